"""Find what newer data would do to each of a player's lists, and upgrade the unaffected ones.

A list's outlook is worked out once for each of its versions and each release, and kept on its row.
"""

import time
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import msgspec
from django.db.models import F, Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armybuilder.accounts.owners import Owner
from armybuilder.common.formatting import format_change
from armybuilder.common.turns import write_if_free
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from armybuilder.lists.upgrades import UpgradePreview, newer_release_of, preview_upgrade
from rules.engine.model import ZERO, Value
from rules.errors import Refusal


class Outlook(Value, frozen=True):
    """What moving one version of a list to one release would change."""

    version: int
    release: str
    cost_change: Decimal = ZERO
    cost_name: str = ""
    verdict: str = ""  # Only if it changes.
    lost: int = 0  # Choices that the release does not have.
    # If nothing changes for the player: the `Snapshot` columns that upgrading writes.
    columns: dict[str, Any] = {}

    @property
    def is_unchanged(self) -> bool:
        return bool(self.columns)

    @property
    def is_harmful(self) -> bool:
        return self.verdict == "illegal" or self.lost > 0

    @property
    def summary(self) -> str:
        """The changes in a few words, such as "+35 pts, now illegal"."""
        lost = ngettext("loses %d choice", "loses %d choices", self.lost) % self.lost
        verdicts = {
            "legal": _("now legal"),
            "illegal": _("now illegal"),
            "unverified": _("now unverified"),
        }
        parts = (
            self.cost_change and f"{format_change(self.cost_change)} {self.cost_name}",
            self.lost and lost,
            verdicts.get(self.verdict),
        )
        return ", ".join(str(part) for part in parts if part) or _("some details change")


@dataclass(frozen=True, slots=True)
class Outlooks:
    """The outlooks of a player's outdated lists, by id, and how many are not yet worked out."""

    known: dict[Any, Outlook]
    waiting: int

    @property
    def unchanged(self) -> list[Any]:
        return [pk for pk, outlook in self.known.items() if outlook.is_unchanged]

    @property
    def changed_count(self) -> int:
        return len(self.known) - len(self.unchanged)


def find_outlooks(owner: Owner, *, seconds: float) -> Outlooks:
    """Return the outlooks of the owner's lists, newest first. Start no new one after `seconds`."""
    is_published = Q(release__listed=True) | Q(release__base__listed=True)  # Not a draft's trial.
    others = services.lists_of(owner).filter(is_published, ~Q(release=F("game__current__release")))
    known, waiting, deadline = {}, 0, time.monotonic() + seconds
    for army in others.defer("roster_json", "undo", "redo", "game__conflicts").order_by("-updated"):
        if not (offered := newer_release_of(army)):
            continue
        stored = msgspec.convert(army.outlook, Outlook | None)
        if stored and (stored.version, stored.release) == (army.version, offered):
            known[army.pk] = stored
        elif time.monotonic() < deadline:
            known[army.pk] = _store_outlook(army, offered)
        else:
            waiting += 1
    return Outlooks(known, waiting)


def _store_outlook(army: ArmyList, offered: str) -> Outlook:
    outlook = Outlook(army.version, offered)
    with suppress(Refusal):  # A list that is too large to check is left to its own preview.
        if preview := preview_upgrade(army):
            outlook = _summarise(army, preview)
    row = ArmyList.objects.filter(pk=army.pk)
    write_if_free(lambda: row.update(outlook=msgspec.to_builtins(outlook)))
    return outlook


def _summarise(army: ArmyList, preview: UpgradePreview) -> Outlook:
    verdict = preview.after.report.verdict
    snapshot = services.snapshot_of(preview.after, army.faction)
    columns = {name: value for name, value in snapshot.items() if getattr(army, name) != value}
    return Outlook(
        army.version,
        preview.after.base_release_id,
        preview.new_total - preview.old_total,
        preview.cost_name,
        "" if verdict == preview.before.report.verdict else verdict,
        len(preview.gone),
        columns if _is_unchanged(preview) else {},
    )


def _is_unchanged(preview: UpgradePreview) -> bool:
    """Return whether every unit keeps its price, and the list its choices, faults and verdict."""
    before, after = (
        (report.verdict, sorted((found.code, found.place.id) for found in report.violations))
        for report in (preview.before.report, preview.after.report)
    )
    prices = [(preview.old_total, preview.new_total), *((u.old, u.new) for u in preview.units)]
    is_repriced = any(old != new for old, new in prices)
    return before == after and not (is_repriced or preview.gone or preview.notes)


def upgrade_unchanged_lists(owner: Owner) -> int:
    """Upgrade the lists whose stored outlook is no change, and return how many. It checks none."""
    outlooks, count = find_outlooks(owner, seconds=0), 0
    # Oldest first, so that they keep their order in My lists.
    for army in services.lists_of(owner).filter(pk__in=outlooks.unchanged).order_by("updated"):
        outlook = outlooks.known[army.pk]
        change = _("Updated to release %(release)s") % {"release": outlook.release}
        if army.version == outlook.version:
            with suppress(Refusal):  # It was edited meanwhile.
                services.append_snapshot(army, outlook.columns, change)
                count += 1
    return count
