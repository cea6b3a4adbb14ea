"""Allow any kind of job, jobs with no user, retries, and a file to download."""

import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

STATES = [("waiting", "Waiting"), ("running", "Running"), ("done", "Done"), ("failed", "Failed")]


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial"), ("publishing", "0002_move_jobs")]

    operations = [
        migrations.AlterField("job", "kind", models.CharField()),
        migrations.AlterField(
            "job", "state", models.CharField(choices=STATES, default="waiting", db_index=True)
        ),
        migrations.AlterField(
            "job",
            "user",
            models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", null=True),
        ),
        migrations.AddField(
            "job", "run_after", models.DateTimeField(default=django.utils.timezone.now)
        ),
        migrations.AddField("job", "retries", models.PositiveIntegerField(default=0)),
        migrations.AddField("job", "can_retry", models.BooleanField(default=False)),
        migrations.AddField("jobfile", "is_result", models.BooleanField(default=False)),
    ]
