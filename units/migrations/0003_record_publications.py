from typing import Any

from django.db import migrations


def record_publications(apps: Any, schema_editor: Any) -> None:
    """Give each listed release the one publication that is known of it."""
    publications = apps.get_model("units", "Publication").objects
    listed = apps.get_model("units", "Release").objects.filter(listed=True).order_by("created")
    for row in listed.values("id", "previous_id", "note", "created"):
        publications.create(release_id=row.pop("id"), **row)


class Migration(migrations.Migration):
    dependencies = [("units", "0002_publication")]

    operations = [migrations.RunPython(record_publications, migrations.RunPython.noop)]
