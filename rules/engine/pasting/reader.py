"""Read a pasted list against one game."""

from collections.abc import Mapping
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.editing import add_force, add_selection, forces_on_offer
from rules.engine.evaluation import Tree
from rules.engine.model import GameData, Option, Roster, Selection, new_id
from rules.engine.pasting.lines import Line, cut_text
from rules.engine.pasting.results import Decision, Item, Reading, ReadLine, Role, Status
from rules.engine.pasting.words import key_of
from rules.errors import Refusal
from rules.translation import gettext as _


def _units_of(game: GameData, key: str) -> dict[str, Option]:
    faction = game.faction(key)
    assert faction
    return {key_of(option.entry.name): option for option in faction.root.choices()}


def _best_faction(game: GameData, lines: list[Line]) -> tuple[int, str]:
    keys = [line.phrases[0].key for line in lines if line.phrases]
    return max(
        (sum(map(_units_of(game, heading.key).__contains__, keys)), heading.key)
        for heading in game.playable
    )


def read_text(
    game: GameData,
    text: str,
    decisions: Mapping[str, Decision] | None = None,
    *,
    faction: str = "",
    limits: Mapping[str, Decimal] | None = None,
) -> Reading:
    """Return the roster that a text describes, and what was made of each line."""
    lines = cut_text(text)
    hits, found = _best_faction(game, lines)
    if not hits:
        raise Refusal("not_a_roster", _("No unit of %s was found in the text.") % game.system.name)
    data = game.faction(faction or found)
    assert data
    force = forces_on_offer(Tree(game, Roster()).root, data)[0].option
    roster, force_id = add_force(
        game, Roster(limits=dict(limits or {}), assignments_unknown=True), data.key, force.key
    )
    units, read, unread = _units_of(game, data.key), [], []
    for line in lines:
        item = Item(line.key_at(), line.number, line.text, Role.UNIT, price=line.price)
        decision = (decisions or {}).get(item.key)
        if decision and decision.action == "ignore":
            item.role, item.status = Role.DISMISSED, Status.IGNORED
        elif line.phrases and (option := units.get(line.phrases[0].key)):
            roster, item.part_id = add_selection(game, roster, force_id, option.key)
            item.name = option.entry.name
        elif line.price is not None and read:
            item.status, item.part_id = Status.UNREAD, new_id()
            unread.append(Selection(line.text, item.part_id, label=line.text))
        else:
            item.role, item.status = Role.REMARK, Status.IGNORED
        read.append(ReadLine(line.number, line.text, [item]))
    main = replace(roster.forces[0], selections=(*roster.forces[0].selections, *unread))
    return Reading(replace(roster, forces=(main,)), None, read)
