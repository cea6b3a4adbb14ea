"""Move a list to its game's current release: first as a preview, then when its owner accepts."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from uuid import UUID

from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.checking.messages import unmatched_name_of
from armybuilder.checking.services import CheckedRoster, check_roster
from armybuilder.common.formatting import format_number
from armybuilder.house_rules.releases import reapply_house_rules
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from rules.engine.editing import move_to_release
from rules.engine.evaluation import Kind, Node, Report, label_of
from rules.engine.model import ZERO
from rules.errors import Refusal
from units.services.releases import base_and_house_rules_of, load_release


@dataclass(frozen=True, slots=True)
class UnitPrice:
    id: str
    name: str
    old: Decimal | None  # None where that release does not have the unit.
    new: Decimal | None


@dataclass(frozen=True, slots=True)
class LostPart:
    """A force or selection that the new release lacks, and the name of its parent."""

    id: str
    name: str
    inside: str


@dataclass(frozen=True, slots=True)
class UpgradePreview:
    """A list before and after it moves to the current release."""

    before: CheckedRoster
    after: CheckedRoster
    cost_name: str
    old_total: Decimal
    new_total: Decimal
    units: list[UnitPrice]
    gone: list[LostPart]
    notes: list[str]  # What moved, other costs that change, and what no longer applies.


def newer_release_of(army: ArmyList) -> str:
    """Return the id of the game's current release if the list is on another, or else ""."""
    current = getattr(army.game, "current", None)
    if current is None or current.release_id in (
        army.release_id,
        base_and_house_rules_of(army.release_id)[0],
    ):
        return ""
    return str(current.release_id)


def preview_upgrade(army: ArmyList) -> UpgradePreview | None:
    """Return what upgrading would change, or None if the list is up to date. Save nothing."""
    if not (offered := newer_release_of(army)):
        return None
    release_id, notes = reapply_house_rules(army.release_id, offered)
    before = services.check_list(army)
    roster = move_to_release(before.roster, before.data, load_release(release_id))
    after = check_roster(army.game, release_id, roster)
    if len(roster.limits) < len(before.roster.limits):
        notes = [*notes, _("A limit is dropped, since the game no longer has its cost type.")]
    old, new = ({n.id: n for n in side.report.tree.root.walk()} for side in (before, after))
    notes = [
        *notes,
        *dict.fromkeys(_describe_moves(old, new)),
        *_describe_other_costs(before, after),
    ]
    units = [
        UnitPrice(id_, label_of(node), _cost_or_none(old.get(id_)), _cost_or_none(new.get(id_)))
        for id_, node in (_units_of(before) | _units_of(after)).items()
    ]
    gone = [
        LostPart(item.part.id, unmatched_name_of(item), label_of(item.parent))
        for item in after.report.unmatched
        if item.part.id in old
    ]
    cost_name = after.data.main_cost_name
    old_total, new_total = (
        tree.main_cost(tree.root) for tree in (before.report.tree, after.report.tree)
    )
    return UpgradePreview(before, after, cost_name, old_total, new_total, units, gone, notes)


def accept_upgrade(
    owner: Owner, list_id: UUID, *, seen: int, release_id: str = ""
) -> services.SavedList:
    """Move a list to its game's current release.

    `seen` is the list's version, and `release_id` the release, that the preview showed.
    """
    army = services.get_own_list(owner, list_id)
    upgrade = preview_upgrade(army)
    if upgrade is None:
        raise Refusal("up_to_date", _("This list already uses the current data."))
    after = upgrade.after
    if release_id not in ("", after.base_release_id):
        raise Refusal("stale_edit", _("The game's data has changed again. Read the new preview."))
    change = _("Updated to release %(release)s") % {"release": after.base_release_id}
    return services.replace_roster(
        owner, list_id, after.roster, after.release_id, change, seen=seen
    )


def shown_costs_of(report: Report) -> dict[str, Decimal]:
    """Return the non-zero costs that players see, by name, since a release may change a key."""
    game = report.tree.game
    return {
        game.cost_names[key]: value
        for key, value in report.costs.items()
        if value and not game.cost_types[key].is_never_shown
    }


def _describe_other_costs(before: CheckedRoster, after: CheckedRoster) -> Iterator[str]:
    """Yield a note for each total that changes, apart from the main cost."""
    old, new = shown_costs_of(before.report), shown_costs_of(after.report)
    main = {side.data.main_cost_name for side in (before, after)}
    for name in old | new:
        if name not in main and old.get(name) != new.get(name):
            was, now = format_number(old.get(name, ZERO)), format_number(new.get(name, ZERO))
            yield f"{name}: {was} → {now}"


def _describe_moves(old: dict[str, Node], new: dict[str, Node]) -> Iterator[str]:
    """Yield a note for each part that now has another parent."""
    message = _("“%(name)s” has moved from “%(old)s” to “%(new)s”.")
    for id_, node in new.items():
        old_parent = old[id_].parent if id_ in old else None
        if old_parent and node.parent and old_parent.id != node.parent.id:
            yield message % {
                "name": label_of(node),
                "old": label_of(old_parent),
                "new": label_of(node.parent),
            }


def _cost_or_none(node: Node | None) -> Decimal | None:
    return node.tree.main_cost(node) if node else None


def _units_of(checked: CheckedRoster) -> dict[str, Node]:
    forces = (node for node in checked.report.tree.root.walk() if node.kind is Kind.FORCE)
    return {unit.id: unit for force in forces for unit in force.children}
