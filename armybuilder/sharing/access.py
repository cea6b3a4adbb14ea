"""Open a list for reading. Each read-only page has two URLs: the owner's, and a share link's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.addresses import public_url
from armybuilder.lists import services as lists
from armybuilder.lists.models import ArmyList
from armybuilder.printouts.printout import Printout, build_printout
from armybuilder.sharing import services
from armybuilder.sharing.models import Share

View = Callable[..., HttpResponse]


@dataclass
class ListAccess:
    """A list that the visitor may read, and the URL by which they reached it."""

    army: ArmyList
    url: str  # The owner's URL or the share link's path. The list's other pages are under it.
    link: str  # The absolute share link, if the list has one.
    is_own: bool

    @cached_property
    def checked(self) -> CheckedRoster:
        return lists.check_list(self.army)

    @cached_property
    def printout(self) -> Printout:
        return build_printout(self.checked, link=self.link, link_label=_("Scan to open this list"))


def _open_list(request: HttpRequest, list_id: UUID | None, token: str) -> ListAccess:
    """Open the visitor's own list by its id, or else a shared list by its token."""
    share: Share | None
    if list_id:
        army = lists.get_own_list(owner_of(request), list_id)
        share, url = services.share_of(army), army.get_absolute_url()
    else:
        share = services.find_share(token)
        army, url = share.army, share.get_absolute_url()
    link = public_url(request, share.get_absolute_url()) if share else ""
    return ListAccess(army, url, link, is_own=bool(list_id))


def require_list_access(view: View) -> View:
    """Decorate a view so that it is given a `ListAccess` for the list id or token in its URL.

    Responses are never cached, so that a revoked link stops working at once.
    """

    @never_cache
    @require_safe
    @wraps(view)
    def serve(
        request: HttpRequest, list_id: UUID | None = None, token: str = "", **arguments: Any
    ) -> HttpResponse:
        response = view(request, _open_list(request, list_id, token), **arguments)
        response["X-Robots-Tag"] = "noindex"
        return response

    return serve
