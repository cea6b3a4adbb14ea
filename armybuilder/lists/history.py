"""Describe edits for a list's history."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules.engine.editing import Edit
from rules.engine.evaluation import Node, Tree, force_options, title_of
from rules.engine.model import ZERO, GameData, Roster, format_decimal
from units.formats.files.text import make_storable


def describe_edits(data: GameData, before: Roster, edits: Sequence[Edit]) -> str:
    """Describe the first five edits in one line. `before` is the roster that they were made on."""
    tree = Tree(data, before)
    return "; ".join(dict.fromkeys(_describe_edit(tree, edit) for edit in edits[:5]))[:300]


def _describe_edit(tree: Tree, edit: Edit) -> str:
    nodes = {node.id: node for node in tree.root.walk()}
    node = nodes.get(edit.part)
    option = node.menu.find(edit.key) if node and node.part else None
    if node and edit.action == "add_force" and (faction := tree.game.faction(edit.faction)):
        option = next((o for o in force_options(node, faction) if o.key == edit.key), None)
    amount = edit.amount or ZERO
    sentences = {
        "add_force": _("Added %(option)s"),
        "add": _("Added %(option)s"),
        "add_write_in": _("Wrote in %(write_in)s"),
        "change_write_in": _("Changed %(part)s"),
        "duplicate": _("Duplicated %(part)s"),
        "set": _("%(part)s: %(amount)s × %(option)s"),
        "step": _("%(part)s: added %(amount)s × %(option)s")
        if amount > 0
        else _("%(part)s: removed %(amount)s × %(option)s"),
        "toggle": _("%(part)s: removed %(option)s")
        if node and any(child.option.key == edit.key for child in node.children)
        else _("%(part)s: added %(option)s"),
        "pick": _("%(part)s: chose %(option)s"),
        "count": _("%(amount)s × %(part)s"),
        "remove": _("Removed %(part)s"),
        "reorder": _("Reordered %(part)s"),
        "move": _("Moved %(part)s"),
        "assign": _("Assigned %(part)s") if edit.target else _("Unassigned %(part)s"),
        "describe": _("Named or annotated %(part)s")
        if edit.part
        else _("Changed the list's details"),
        "limit": _("Set the limit to %(amount)s")
        if edit.amount is not None
        else _("Took off a limit"),
    }
    return sentences[edit.action] % {
        "part": _name_part(node),
        "write_in": " ".join(make_storable(edit.write_in.name).split()) if edit.write_in else "",
        "option": option.entry.name if option else _("nothing"),
        "amount": format_decimal(abs(amount)),
    }


def _name_part(node: Node | None) -> str:
    if not (node and node.part):
        return _("an entry")
    return node.part.name or (title_of(node) if node.write_in else node.option.entry.name)
