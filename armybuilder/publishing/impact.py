"""What publishing a draft would do to saved lists, if their owners all accepted it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from armybuilder.house_rules.releases import carry_over
from armybuilder.lists.models import ArmyList
from armybuilder.lists.upgrades import spent
from armybuilder.publishing.reach import reach_of
from rules.engine.editing import moved
from rules.engine.evaluation import evaluate
from rules.engine.model import GameData, Roster
from rules.errors import Refusal
from units.formats.games import Progress, quietly
from units.models import Release
from units.services.releases import load_release

BATCH = 50
LISTS_IN_A_REQUEST = 200


@dataclass(slots=True)
class Impact:
    lists: int = 0
    evaluated: int = 0
    repriced: int = 0
    illegal: int = 0
    losing: int = 0
    unknown: int = 0  # Too large to check.

    def add(self, roster: Roster, old: GameData, new: GameData) -> None:
        before, after = evaluate(old, roster), evaluate(new, moved(roster, old, new))
        had = {node.id for node in before.tree.root.walk()}
        self.evaluated += 1
        self.repriced += spent(after) != spent(before)
        self.illegal += after.verdict == "illegal" != before.verdict
        self.losing += any(item.part.id in had for item in after.unmatched)


def saved_lists(game_id: int) -> QuerySet[ArmyList]:
    """All but the deleted ones, and maintainers' trials of a draft."""
    kept = ArmyList.objects.filter(game_id=game_id, deleted=None)
    return kept.exclude(release__listed=False, release__base=None)


def is_quick(game_id: int) -> bool:
    """Whether a request can wait for it. House rules must first be laid over the draft."""
    lists = saved_lists(game_id)
    return lists.count() <= LISTS_IN_A_REQUEST and not lists.exclude(release__base=None).exists()


def impact_of(current: Release, draft: Release, progress: Progress[Any] = quietly) -> Impact:
    """Each list is judged on `current` and on `draft`, under its own house rules."""
    ids = list(saved_lists(draft.game_id).order_by("release").values_list("pk", flat=True))
    impact, reach = Impact(len(ids)), reach_of(current, draft)

    @cache
    def ends_of(release_id: str) -> tuple[str, str]:
        return carry_over(release_id, current.pk)[0], carry_over(release_id, draft.pk)[0]

    batches = [ids[at : at + BATCH] for at in range(0, len(ids), BATCH)]
    for batch in progress(batches, _("Checking saved lists")):
        for army in ArmyList.objects.filter(pk__in=batch).defer("undo", "redo"):
            try:
                before_id, after_id = ends_of(army.release_id)
                old, roster = load_release(before_id), army.roster
                if army.release_id != before_id:
                    roster = moved(roster, load_release(army.release_id), old)
                # House rules find their subjects by name, so any change may bear on them.
                if before_id != current.pk or reach.touches(roster):
                    impact.add(roster, old, load_release(after_id))
            except Refusal:
                impact.unknown += 1
    return impact
