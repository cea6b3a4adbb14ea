from typing import Any

from django.db import migrations, models

from armybuilder.lists.deltas import make_delta


def make_deltas(apps: Any, schema_editor: Any) -> None:
    versions = apps.get_model("lists.ListVersion").objects
    for army_id in list(apps.get_model("lists.ArmyList").objects.values_list("pk", flat=True)):
        history, before = versions.filter(army=army_id).order_by("number"), ""
        for key, number, text in list(history.values_list("pk", "number", "roster_json")):
            versions.filter(pk=key).update(roster_delta=make_delta(number, before, text))
            before = text


class Migration(migrations.Migration):
    dependencies = [("lists", "0002_armylist_outlook")]

    operations = [
        migrations.AddField(
            model_name="listversion", name="roster_delta", field=models.BinaryField(default=b"")
        ),
        migrations.RunPython(make_deltas),
        migrations.RemoveField(model_name="listversion", name="roster_json"),
    ]
