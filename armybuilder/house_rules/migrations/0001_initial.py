"""Take over three models from the events app. Their tables stay as they are."""

import uuid
from typing import Any

import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def relabel_content_types(old: str, new: str) -> Any:
    def relabel(apps: Any, schema_editor: Any) -> None:
        content_types = apps.get_model("contenttypes", "ContentType").objects
        moved = ("houserules", "houserulesversion", "layer")
        content_types.filter(app_label=old, model__in=moved).update(app_label=new)

    return relabel


MODELS = [
    migrations.CreateModel(
        name="HouseRules",
        fields=[
            (
                "id",
                models.UUIDField(
                    default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                ),
            ),
            ("version", models.PositiveIntegerField(default=1)),
            ("game", models.ForeignKey("rules.game", models.PROTECT, related_name="+")),
            (
                "user",
                models.ForeignKey(
                    settings.AUTH_USER_MODEL, models.SET_NULL, related_name="house_rules", null=True
                ),
            ),
        ],
        options={"db_table": "events_houserules", "verbose_name_plural": "house rules"},
    ),
    migrations.CreateModel(
        name="HouseRulesVersion",
        fields=[
            (
                "id",
                models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                ),
            ),
            ("number", models.PositiveIntegerField()),
            ("name", models.CharField()),
            ("lines_json", models.JSONField()),
            ("created", models.DateTimeField(default=django.utils.timezone.now)),
            (
                "rules",
                models.ForeignKey(
                    "house_rules.houserules", models.CASCADE, related_name="versions"
                ),
            ),
        ],
        options={
            "db_table": "events_houserulesversion",
            "constraints": [
                models.UniqueConstraint(fields=("rules", "number"), name="rules_version")
            ],
        },
    ),
    migrations.CreateModel(
        name="Layer",
        fields=[
            (
                "release",
                models.OneToOneField(
                    "units.release",
                    models.CASCADE,
                    primary_key=True,
                    related_name="layer",
                    serialize=False,
                ),
            ),
            ("reach", models.JSONField()),
            (
                "version",
                models.ForeignKey(
                    "house_rules.houserulesversion", models.PROTECT, related_name="+"
                ),
            ),
        ],
        options={"db_table": "events_layer"},
    ),
]


class Migration(migrations.Migration):
    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("events", "0001_initial"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=MODELS),
        migrations.RunPython(
            relabel_content_types("events", "house_rules"),
            relabel_content_types("house_rules", "events"),
        ),
    ]
