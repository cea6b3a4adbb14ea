"""Put house rules on a saved list, or take them off."""

from uuid import UUID

from django.utils.translation import gettext as _
from msgspec.structs import replace

from armybuilder.accounts.owners import Owner
from armybuilder.checking.services import Checked
from armybuilder.house_rules.messages import titled
from armybuilder.house_rules.releases import find_version, release_under
from armybuilder.lists import services as lists
from rules.engine.evaluation import Tree, title_of
from rules.engine.model import Part, Roster, rebuild
from units.services.releases import layering_of, load_release


def set_on_list(owner: Owner, list_id: UUID, reference: str, *, seen: int) -> lists.Saved:
    """An empty `reference` drops the list's house rules. Its release stays the same."""
    army = lists.own_list(owner, list_id)
    version = find_version(reference, army.game) if reference.strip() else None
    release_id = release_under(version, layering_of(army.release_id)[0])
    if version:
        change = _("Took the house rules %(rules)s") % {"rules": titled(version)}
    else:
        change = _("Dropped the house rules")
    if release_id == army.release_id:
        return lists.Saved(army, lists.check_list(army))
    roster = moved(lists.check_list(army), release_id)
    return lists.replace_roster(owner, list_id, roster, release_id, change, seen=seen)


def moved(checked: Checked, release_id: str) -> Roster:
    """What the other release lacks stays in the roster, under the name that it had here."""
    names = {node.id: title_of(node) for node in checked.report.tree.root.walk() if node.part}
    there = {node.id for node in Tree(load_release(release_id), checked.roster).root.walk()}

    def labelled(part: Part) -> Part:
        return replace(part, label="" if part.id in there else names.get(part.id, part.label))

    return rebuild(checked.roster, labelled)
