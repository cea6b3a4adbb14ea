"""What publishing a draft would do to saved lists, if their owners all accepted it."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from armybuilder.lists.models import ArmyList
from armybuilder.publishing.moving import moved
from armybuilder.publishing.reach import Reach, reach_of
from armybuilder.publishing.upgrades import main_cost
from rules.engine.checks import evaluate
from rules.engine.roster import Roster
from rules.engine.tree import Tree
from rules.errors import Refusal
from units.formats.games import Progress, quietly
from units.models import Release
from units.releases import load_release

BATCH = 50


@dataclass(slots=True)
class Impact:
    lists: int = 0
    evaluated: int = 0
    repriced: int = 0
    illegal: int = 0
    losing: int = 0
    unknown: int = 0  # Too large to check.


def saved_lists(game_id: int) -> QuerySet[ArmyList]:
    """All but the deleted ones, and maintainers' trials of a draft."""
    kept = ArmyList.objects.filter(game_id=game_id, deleted=None)
    return kept.exclude(release__listed=False, release__base=None)


def impact_of(current: Release, draft: Release, progress: Progress[Any] = quietly) -> Impact:
    """A list on an older release, or under house rules, is judged as it is on `current`."""
    ids = list(saved_lists(draft.game_id).values_list("pk", flat=True))
    impact, reach = Impact(len(ids)), reach_of(current, draft)
    batches = [ids[at : at + BATCH] for at in range(0, len(ids), BATCH)]
    for batch in progress(batches if reach != Reach() else [], _("Checking saved lists")):
        for army in ArmyList.objects.filter(pk__in=batch).defer("undo", "redo"):
            try:
                _add(impact, army, reach, current.pk, draft.pk)
            except Refusal:
                impact.unknown += 1
    return impact


def _add(impact: Impact, army: ArmyList, reach: Reach, current_id: str, draft_id: str) -> None:
    old, new, roster = load_release(current_id), load_release(draft_id), army.roster
    if army.release_id != current_id:
        roster = moved(roster, load_release(army.release_id), old)
    if not reach.touches(roster):
        return
    total, verdict = army.total or 0.0, army.verdict
    if army.release_id != current_id:
        before = evaluate(old, roster)
        total, verdict = float(main_cost(before.tree.root)), before.verdict
    after = evaluate(new, moved(roster, old, new) if reach.factions else roster)
    impact.evaluated += 1
    impact.repriced += float(main_cost(after.tree.root)) != total
    impact.illegal += after.verdict == "illegal" != verdict
    if after.unmatched:
        had = _matched_ids(current_id, roster)
        impact.losing += any(item.part.id in had for item in after.unmatched)


def _matched_ids(release_id: str, roster: Roster) -> set[str]:
    return {node.id for node in Tree(load_release(release_id), roster).root.walk()}
