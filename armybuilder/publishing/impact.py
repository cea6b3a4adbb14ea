"""What publishing a draft would do to saved lists, if their owners all accepted it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from armybuilder.house_rules.releases import reapply_house_rules
from armybuilder.lists.models import ArmyList
from armybuilder.lists.upgrades import shown_costs_of
from armybuilder.publishing.affected_lists import find_affected_lists
from rules.engine.editing import move_to_release
from rules.engine.evaluation import evaluate
from rules.engine.model import GameData, Roster
from rules.errors import Refusal
from units.formats.games import Progress, no_progress
from units.models import Release
from units.services.releases import load_release

BATCH = 50
MAX_LISTS_IN_A_REQUEST = 200


@dataclass(slots=True)
class Impact:
    """How many saved lists there are, and how many a draft would affect in each way."""

    lists: int = 0
    evaluated: int = 0
    repriced: int = 0
    illegal: int = 0
    losing: int = 0
    unknown: int = 0  # Too large to check.

    def add(self, roster: Roster, old: GameData, new: GameData) -> None:
        """Check a roster on both releases, and count what changes."""
        before, after = evaluate(old, roster), evaluate(new, move_to_release(roster, old, new))
        old_ids = {node.id for node in before.tree.root.walk()}
        self.evaluated += 1
        self.repriced += shown_costs_of(after) != shown_costs_of(before)
        self.illegal += after.verdict == "illegal" != before.verdict
        self.losing += any(item.part.id in old_ids for item in after.unmatched)


def saved_lists(game_id: int) -> QuerySet[ArmyList]:
    """Return a game's lists, without deleted lists and maintainers' trials of a draft."""
    kept = ArmyList.objects.filter(game_id=game_id, deleted=None)
    return kept.exclude(release__listed=False, release__base=None)


def is_quick_to_measure(game_id: int) -> bool:
    """Return whether a request can wait for the impact: few lists, none with house rules."""
    lists = saved_lists(game_id)
    return (
        lists.count() <= MAX_LISTS_IN_A_REQUEST and not lists.exclude(release__base=None).exists()
    )


def measure_impact(
    current: Release, draft: Release, progress: Progress[Any] = no_progress
) -> Impact:
    """Check each saved list on `current` and on `draft`, under its own house rules."""
    ids = list(saved_lists(draft.game_id).order_by("release").values_list("pk", flat=True))
    impact, affected = Impact(len(ids)), find_affected_lists(current, draft)

    @cache
    def release_ids_for(release_id: str) -> tuple[str, str]:
        """Return the ids of `current` and `draft` with that release's house rules applied."""
        before_id = reapply_house_rules(release_id, current.pk)[0]
        return before_id, reapply_house_rules(release_id, draft.pk)[0]

    batches = [ids[at : at + BATCH] for at in range(0, len(ids), BATCH)]
    for batch in progress(batches, _("Checking saved lists")):
        for army in ArmyList.objects.filter(pk__in=batch).defer("undo", "redo"):
            try:
                before_id, after_id = release_ids_for(army.release_id)
                old, roster = load_release(before_id), army.roster
                if army.release_id != before_id:
                    roster = move_to_release(roster, load_release(army.release_id), old)
                # House rules find their subjects by name, so any change may bear on them.
                if before_id != current.pk or affected.includes(roster):
                    impact.add(roster, old, load_release(after_id))
            except Refusal:
                impact.unknown += 1
    return impact
