"""Take over two models from the publishing app. Their tables stay as they are."""

import uuid
from typing import Any

import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def relabel_content_types(old: str, new: str) -> Any:
    def relabel(apps: Any, schema_editor: Any) -> None:
        content_types = apps.get_model("contenttypes", "ContentType").objects
        content_types.filter(app_label=old, model__in=("job", "jobfile")).update(app_label=new)

    return relabel


KINDS = [("import", "Import"), ("impact", "Impact on saved lists")]
STATES = [("waiting", "Waiting"), ("running", "Running"), ("done", "Done"), ("failed", "Failed")]
MODELS = [
    migrations.CreateModel(
        name="Job",
        fields=[
            (
                "id",
                models.UUIDField(
                    default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                ),
            ),
            ("kind", models.CharField(choices=KINDS)),
            ("arguments", models.JSONField(default=dict)),
            ("state", models.CharField(choices=STATES, default="waiting")),
            ("doing", models.CharField(blank=True)),
            ("done", models.PositiveIntegerField(default=0)),
            ("total", models.PositiveIntegerField(default=0)),
            ("result", models.JSONField(default=dict)),
            ("error", models.TextField(blank=True)),
            ("worker", models.CharField(blank=True)),
            ("heard", models.DateTimeField(default=django.utils.timezone.now)),
            ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ("game", models.ForeignKey("rules.game", models.CASCADE, "jobs", null=True)),
            ("user", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")),
        ],
        options={"db_table": "publishing_job", "ordering": ("-created",)},
    ),
    migrations.CreateModel(
        name="JobFile",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            ("name", models.CharField()),
            ("data", models.BinaryField()),
            ("job", models.ForeignKey("jobs.job", models.CASCADE, "files")),
        ],
        options={"db_table": "publishing_jobfile"},
    ),
]


class Migration(migrations.Migration):
    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("publishing", "0001_initial"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=MODELS),
        migrations.RunPython(
            relabel_content_types("publishing", "jobs"), relabel_content_types("jobs", "publishing")
        ),
    ]
