"""Attach the units of a list that is opened from a file which does not say who is attached."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from armybuilder.checking.labels import unique_label_of
from rules.engine.evaluation import (
    Node,
    build_tree,
    find_only_hosts,
    hosts_for,
    required_associations_of,
    root_selection_of,
)
from rules.engine.model import GameData, Part, Roster, Selection, map_parts


def settle_attachments(game: GameData, roster: Roster) -> tuple[Roster, list[str]]:
    """Attach each unit that must be and has only one way to be. Return notices for the player too.

    Every part of `roster` must have an id.
    """
    if not roster.assignments_unknown:
        return roster, []
    roster = replace(roster, assignments_unknown=False)
    tree = build_tree(game, roster)
    hosts = find_only_hosts(tree)
    attached = _("%(unit)s is now attached to %(host)s, the only way to attach it.")
    asked = _("The file does not say what %(unit)s is attached to. Open it and choose.")
    notices = []
    for node in tree.root.walk():
        if node in hosts:
            notices.append(attached % {"unit": _name_unit(node), "host": _name_unit(hosts[node])})
        elif required_associations_of(node) and node not in tree.carriers and hosts_for(node):
            notices.append(asked % {"unit": _name_unit(node)})
    host_ids = {member.id: host.id for member, host in hosts.items()}

    def attach(part: Part) -> Part:
        if isinstance(part, Selection) and part.id in host_ids:
            return replace(part, assigned_to=host_ids[part.id])
        return part

    return map_parts(roster, attach), notices


def _name_unit(node: Node) -> str:
    return unique_label_of(root_selection_of(node) or node)
