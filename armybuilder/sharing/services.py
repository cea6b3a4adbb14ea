"""Create, find and revoke share links."""

from uuid import UUID

from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.lists import services as lists
from armybuilder.lists.models import ArmyList
from armybuilder.sharing.models import Share
from rules.errors import Refusal


def share_list(owner: Owner, list_id: UUID) -> Share:
    """Return the list's share link, creating it if need be. A list has one link at a time."""
    return Share.objects.get_or_create(army=lists.get_own_list(owner, list_id))[0]


def revoke_share(owner: Owner, list_id: UUID) -> None:
    Share.objects.filter(army=lists.get_own_list(owner, list_id)).delete()


def share_of(army: ArmyList) -> Share | None:
    return Share.objects.filter(army=army).first()


def find_share(token: str) -> Share:
    shares = Share.objects.select_related("army__game__current")
    if share := shares.filter(token=token, army__deleted=None).first():
        return share
    raise Refusal("not_found", _("This list is not shared any more. Ask its owner for a new link."))


def copy_shared_list(owner: Owner, token: str) -> ArmyList:
    source = find_share(token).army
    return lists.copy_list(owner, source, name=source.name).army
