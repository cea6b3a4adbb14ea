"""Apply the edits that a program writes, which may give a name wherever an `Edit` has a key.

A refusal says which edit and which field is wrong, and what would be right.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.engine.editing.dispatch import Edit, apply_edit, apply_edits_unfitted
from rules.engine.editing.matching import ambiguity_refusal, describe_option, narrow
from rules.engine.editing.menus import menu_of
from rules.engine.editing.operations import fit_automatic_limits
from rules.engine.evaluation import Kind, Node, Tree, force_options, is_offered, make_hypothetical
from rules.engine.model import FactionData, GameData, Option, Roster, fold, suggest_names
from rules.errors import Refusal
from rules.translation import gettext as _

_NEEDS_NO_PART = ("add_force", "insert", "describe", "limit")
_TAKES_OPTION = ("add", "set", "step", "toggle", "pick")
_MAX_LISTED = 12
_MAX_QUOTED = 100


def apply_named_edits(
    game: GameData, roster: Roster, edits: Sequence[Edit]
) -> tuple[Roster, str, list[Edit]]:
    """Return what `apply_edits` does, and the edits with keys in place of their names."""
    matched: list[Edit] = []

    def match_and_apply(game: GameData, roster: Roster, edit: Edit) -> tuple[Roster, str]:
        try:
            edit = _match_edit(Tree(game, roster), edit)
            result = apply_edit(game, roster, edit)
        except Refusal as refusal:
            raise refusal.at(f"edits/{len(matched)}" if len(edits) > 1 else "") from None
        matched.append(edit)
        return result

    edited, added = apply_edits_unfitted(game, roster, edits, match_and_apply)
    keyed = [replace(edit, part=given.part) for edit, given in zip(matched, edits, strict=True)]
    kept = [(edit.part, edit.key) for edit in keyed]
    return fit_automatic_limits(game, roster, edited, kept), added, keyed


def _match_edit(tree: Tree, edit: Edit) -> Edit:
    if edit.action == "add_force":
        parent = _find_node(tree, edit.part) if edit.part else tree.root
        faction = _find_faction(parent, edit.faction)
        return replace(edit, faction=faction.key, key=_find_force(parent, faction, edit.key).key)
    if not edit.part and edit.action not in _NEEDS_NO_PART:
        raise Refusal("not_in_list", _("Give the id of a force or a selection."), "part")
    if edit.action not in _TAKES_OPTION or (not edit.key and edit.action in ("step", "pick")):
        return edit
    parent = _find_node(tree, edit.part)
    option = _find_option(parent, edit.key, "key")
    if edit.instead_of:
        edit = replace(edit, instead_of=_find_option(parent, edit.instead_of, "instead_of").key)
    if edit.action == "pick":
        edit = replace(edit, group=_find_group_key(parent, option, edit.group))
    return replace(edit, key=option.key)


def _find_node(tree: Tree, part_id: str) -> Node:
    try:
        return tree.node(part_id)
    except Refusal as refusal:
        message = _("The list has no force or selection with the id “%s”.") % part_id[:_MAX_QUOTED]
        raise Refusal(refusal.code, message, "part") from None


def _find_faction(parent: Node, wanted: str) -> FactionData:
    """Return the faction with this key or name. The default is the parent's, or the only one."""
    game = parent.tree.game
    if not wanted and parent.kind is Kind.FORCE and parent.faction:
        return parent.faction
    if faction := game.faction(wanted):
        return faction
    named = game.factions_by_name.find(wanted) if wanted else game.playable
    if len(named) == 1 and (faction := game.faction(named[0].key)):
        return faction
    if wanted and named:
        raise ambiguity_refusal(wanted, [heading.key for heading in named], "faction")
    names = ", ".join(heading.name for heading in game.playable)
    raise Refusal("unknown_faction", _("Name one faction of these: %s.") % names, "faction")


def _find_force(parent: Node, faction: FactionData, wanted: str) -> Option:
    options = force_options(parent, faction)
    found = [option for option in options if option.key == wanted][:1]
    found = found or [option for option in options if fold(wanted) in option.folded_names]
    if not found:
        raise _unknown_entry_refusal(faction.name, wanted, options, "key")
    return _require_one(narrow(found, lambda option: not option.hidden), wanted, "key")


def _find_option(parent: Node, wanted: str, field: str) -> Option:
    if exact := parent.menu.find(wanted):
        return exact
    found = parent.menu.choice_index.find(wanted)
    if not found:
        raise _unknown_entry_refusal(parent.option.entry.name, wanted, parent.menu.choices(), field)
    found = narrow(found, lambda option: is_offered(make_hypothetical(parent, option)))
    return _require_one(found, wanted, field)


def _find_group_key(parent: Node, option: Option, wanted: str) -> str:
    """Return the key of the group around `option` with this key or name.

    With none given, it is the group that allows only one choice, or else the innermost.
    """
    if not wanted:
        same = (choice for choice in menu_of(parent).choices() if choice.option.key == option.key)
        innermost = option.groups[-1].key if option.groups else ""
        return next((choice.radio_group for choice in same), "") or innermost
    found = [group for group in option.groups if group.key == wanted]
    found += [group for group in option.groups if fold(wanted) in group.folded_names]
    if not found:
        params = {"option": option.entry.name, "group": wanted[:_MAX_QUOTED]}
        raise Refusal(
            "unknown_entry", _("%(option)s is in no group “%(group)s”.") % params, "group"
        )
    return found[0].key


def _require_one(found: list[Option], wanted: str, field: str) -> Option:
    if len(found) > 1:
        raise ambiguity_refusal(wanted, [describe_option(option) for option in found], field)
    return found[0]


def _unknown_entry_refusal(
    holder: str, wanted: str, options: Iterable[Option], field: str
) -> Refusal:
    """Return a refusal that lists a few options in full, and of many only the nearest."""
    names = list(dict.fromkeys(option.entry.name for option in options))
    params = {"holder": holder, "name": wanted[:_MAX_QUOTED]}
    message = _("%(holder)s has no option “%(name)s”.") % params
    if 0 < len(names) <= _MAX_LISTED:
        message += " " + _("It has: %s.") % ", ".join(names)
    elif nearest := suggest_names(wanted, names):
        message += " " + _("Did you mean “%s”?") % nearest[0]
    return Refusal("unknown_entry", message, field)
