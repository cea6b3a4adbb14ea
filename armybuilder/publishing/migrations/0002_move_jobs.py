"""Hand both models to the jobs app. No table changes."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("publishing", "0001_initial"), ("jobs", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("JobFile"), migrations.DeleteModel("Job")]
        )
    ]
