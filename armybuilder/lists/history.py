"""Describe edits for a list's history."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number
from rules.engine.editing import Edit, match_cost_type
from rules.engine.evaluation import Node, Tree, force_options, root_selection_of, title_of
from rules.engine.model import ZERO, GameData, Roster, format_decimal
from units.formats.files.text import make_storable

MAX_CHANGES = 5  # In one line of history.


def describe_edits(data: GameData, before: Roster, edits: Sequence[Edit]) -> str:
    """Describe in one line what some edits changed. `before` is the roster that they were made on.

    A form posts all of its fields, so an edit that sets what is already there is left out.
    """
    tree = Tree(data, before)
    nodes = {node.id: node for node in tree.root.walk()}
    changes = (change for edit in edits for change in _list_changes(tree, nodes, edit))
    return "; ".join(dict.fromkeys(islice(changes, MAX_CHANGES)))[:300] or _("Edited the list")


def _list_changes(tree: Tree, nodes: dict[str, Node], edit: Edit) -> list[str]:
    node = nodes.get(edit.part)
    if edit.action == "limit":
        return _describe_limit(tree, edit)
    if edit.action == "describe":
        return _describe_texts(tree, node, edit)
    if node and node.parent and edit.action in ("count", "step") and not edit.key:
        change = int(edit.amount or 0) - (node.amount if edit.action == "count" else 0)
        return [_describe_count(node, max(change, -node.amount))] if change else []
    return [_describe_edit(tree, node, edit)]


def _describe_limit(tree: Tree, edit: Edit) -> list[str]:
    key = match_cost_type(tree.game, edit.key) or ""
    limit = None if edit.amount is None or edit.amount < 0 else edit.amount
    if limit == tree.roster.limits.get(key):
        return []
    name = tree.game.cost_names[key]
    if limit is None:
        return [_("Took off the limit on %s") % name]
    return [
        _("Set the limit to %(limit)s %(name)s") % {"limit": format_number(limit), "name": name}
    ]


def _describe_texts(tree: Tree, node: Node | None, edit: Edit) -> list[str]:
    old = node.part if node and node.part else tree.roster
    params = {"part": _name_part(node) if edit.part else _("the list"), "name": edit.name}
    changes = []
    if edit.name not in (None, old.name):
        renamed = _("Renamed %(part)s to “%(name)s”")
        changes.append((renamed if edit.name else _("Took the name off %(part)s")) % params)
    if edit.notes not in (None, old.notes):
        changes.append(_("Changed the notes on %(part)s") % params)
    return changes


def _describe_count(node: Node, change: int) -> str:
    """Describe a change in a selection's own count, naming the unit that holds it."""
    params = {"amount": abs(change), "option": _name_part(node), "part": _name_place(node.parent)}
    return _choose_step_sentence(change) % params


def _choose_step_sentence(change: Decimal | int) -> str:
    if change > 0:
        return _("%(part)s: added %(amount)s × %(option)s")
    return _("%(part)s: removed %(amount)s × %(option)s")


def _describe_edit(tree: Tree, node: Node | None, edit: Edit) -> str:
    option = node.menu.find(edit.key) if node and node.part else None
    if node and edit.action == "add_force" and (faction := tree.game.faction(edit.faction)):
        option = next((o for o in force_options(node, faction) if o.key == edit.key), None)
    amount = edit.amount or ZERO
    sentences = {
        "add_force": _("Added %(option)s"),
        "add": _("Added %(option)s"),
        "add_write_in": _("Wrote in %(write_in)s"),
        "change_write_in": _("Changed %(part)s"),
        "insert": _("Added %(inserted)s"),
        "duplicate": _("Duplicated %(part)s"),
        "set": _("%(part)s: %(amount)s × %(option)s"),
        "step": _choose_step_sentence(amount),
        "toggle": _("%(part)s: removed %(option)s")
        if node and any(child.option.key == edit.key for child in node.children)
        else _("%(part)s: added %(option)s"),
        "pick": _("%(part)s: chose %(option)s") if edit.key else _("%(part)s: cleared a choice"),
        "count": _("Changed the count of %(part)s"),
        "remove": _("Removed %(part)s"),
        "reorder": _("Reordered %(part)s"),
        "move": _("Moved %(part)s"),
        "assign": _("Assigned %(part)s") if edit.target else _("Unassigned %(part)s"),
    }
    return sentences[edit.action] % {
        "part": _name_place(node),
        "write_in": " ".join(make_storable(edit.write_in.name).split()) if edit.write_in else "",
        "inserted": ", ".join(_name_inserted(node, edit)),
        "option": option.entry.name if option else _("nothing"),
        "amount": format_decimal(abs(amount)),
    }


def _name_inserted(parent: Node | None, edit: Edit) -> Iterator[str]:
    """Yield the names of the parts that an edit inserts."""
    for selection in edit.selections:
        option = parent.menu.find(selection.entry) if parent else None
        yield option.entry.name if option else _("an entry")
    yield from [_("a force")] * len(edit.forces)


def _name_place(node: Node | None) -> str:
    """Return a part's name, after that of its unit if it is inside one."""
    unit = node and root_selection_of(node)
    return (
        f"{_name_part(unit)} › {_name_part(node)}"
        if unit and unit is not node
        else _name_part(node)
    )


def _name_part(node: Node | None) -> str:
    if not (node and node.part):
        return _("an entry")
    return node.part.name or (title_of(node) if node.write_in else node.option.entry.name)
