"""Fill in what older receipts and submissions can tell of their owners, costs and fates."""

import json
from collections import Counter
from typing import Any

from django.db import migrations
from django.utils import timezone


def fill_entries(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    receipts = apps.get_model("events", "Receipt").objects.using(alias)
    submissions = apps.get_model("events", "Submission").objects.using(alias)
    for pk, user, guest in receipts.exclude(army=None).values_list(
        "pk", "army__user", "army__guest"
    ):
        receipts.filter(pk=pk).update(user=user, guest=guest)
    rows = list(submissions.select_related("event").defer("sent_json"))
    namesakes = Counter((row.player, row.event.name) for row in rows)
    for row in rows:
        owner = {"submission_id": row.pk, "user": row.user_id, "guest": row.guest}
        decided = [decision["receipt"] for decision in row.decisions]
        receipts.filter(pk__in=[row.receipt_id, *decided]).update(**owner)
        # Nothing but these names ties a replaced receipt to its submission.
        if namesakes[row.player, row.event.name] == 1:
            named = receipts.filter(player=row.player, event_name=row.event.name, fate="replaced")
            named.filter(created__gte=row.event.created, submission_id=None).update(**owner)
        report = receipts.values_list("report_json", flat=True).get(pk=row.receipt_id)
        submissions.filter(pk=row.pk).update(costs=json.loads(report or "{}").get("costs", {}))
    orphans = receipts.filter(fate="standing", submission_id=None).exclude(event_name="")
    orphans.update(fate="cancelled", ended=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("events", "0003_track_entries")]

    operations = [migrations.RunPython(fill_entries, migrations.RunPython.noop)]
