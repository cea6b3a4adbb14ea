"""Put house rules on a saved list, or take them off."""

from uuid import UUID

from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.house_rules.messages import describe_version
from armybuilder.house_rules.releases import apply_house_rules, find_version
from armybuilder.lists import services as lists
from rules.engine.editing import move_to_release
from units.services.releases import base_and_house_rules_of, load_release


def set_house_rules(owner: Owner, list_id: UUID, reference: str, *, seen: int) -> lists.SavedList:
    """Give a list the house rules that `reference` names, or drop them if it is empty.

    The list stays on the same published release.
    """
    army = lists.get_own_list(owner, list_id)
    version = find_version(reference, army.game) if reference.strip() else None
    release_id = apply_house_rules(version, base_and_house_rules_of(army.release_id)[0])
    if version:
        change = _("Took the house rules %(rules)s") % {"rules": describe_version(version)}
    else:
        change = _("Dropped the house rules")
    if release_id == army.release_id:
        return lists.SavedList(army, lists.check_list(army))
    roster = move_to_release(army.roster, load_release(army.release_id), load_release(release_id))
    return lists.replace_roster(owner, list_id, roster, release_id, change, seen=seen)
