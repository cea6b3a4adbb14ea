from typing import Any

from django.db import migrations, models

from armybuilder.events.packing import pack_texts

TEXTS = ("roster_json", "report_json", "printout_json")


def compress_receipts(apps: Any, schema_editor: Any) -> None:
    receipts = apps.get_model("events.Receipt").objects
    for key in list(receipts.values_list("pk", flat=True)):
        row = receipts.filter(pk=key)
        row.update(packed=pack_texts(row.values_list(*TEXTS).get()))


class Migration(migrations.Migration):
    dependencies = [("events", "0004_fill_entries")]

    operations = [
        migrations.AddField(
            model_name="receipt", name="packed", field=models.BinaryField(default=b"")
        ),
        migrations.RunPython(compress_receipts),
        *(migrations.RemoveField(model_name="receipt", name=name) for name in TEXTS),
    ]
