"""Hand three models to the house_rules app. No table changes."""

from typing import Any

from django.db import migrations, models


def version_key() -> Any:
    return models.ForeignKey(
        "house_rules.houserulesversion", models.PROTECT, related_name="+", null=True
    )


class Migration(migrations.Migration):
    dependencies = [("events", "0001_initial"), ("house_rules", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("event", "adopted", version_key()),
                migrations.AlterField("event", "house_rules", version_key()),
                migrations.AlterField(
                    "event",
                    "own_rules",
                    models.OneToOneField(
                        "house_rules.houserules", models.PROTECT, related_name="event", null=True
                    ),
                ),
                migrations.DeleteModel("Layer"),
                migrations.DeleteModel("HouseRulesVersion"),
                migrations.DeleteModel("HouseRules"),
            ]
        )
    ]
