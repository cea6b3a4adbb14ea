"""A list beside its player's collection: the shopping list, and the picker's shelf filter."""

from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.page import Context, Page
from armybuilder.collection.needs import add_list_to_collection, compare_with_collection
from armybuilder.common.http import file_stem_of, send_file
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from rules.engine.evaluation import Node

SHELF_FILTER = "shelf"  # The name of the picker's checkbox, and of the cookie that remembers it.


def is_shelf_only(request: HttpRequest) -> bool:
    """Return whether the picker is to offer only what is left on the shelf."""
    return request.GET.get(SHELF_FILTER, request.COOKIES.get(SHELF_FILTER)) == "only"


def remember_shelf_filter(
    request: HttpRequest, response: HttpResponse, army: ArmyList
) -> HttpResponse:
    """Keep the filter as it was just set for this list, since the picker closes with each unit."""
    path = army.get_absolute_url()
    if SHELF_FILTER in request.GET and is_shelf_only(request):
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(
            SHELF_FILTER, "only", path=path, secure=secure, httponly=True, samesite="Lax"
        )
    elif SHELF_FILTER in request.GET:
        response.delete_cookie(SHELF_FILTER, path=path, samesite="Lax")
    return response


def build_shopping_list(request: HttpRequest, page: Page, node: Node) -> Context:
    needs = compare_with_collection(owner_of(request), page.checked)
    missing = [need for need in needs if need.missing]
    forces = page.tree.root.forces_inside(nested=True)
    return {
        "missing": missing,
        "covered": [need for need in needs if not need.missing],
        "needed_models": sum(need.needed for need in needs),
        "missing_models": sum(need.missing for need in missing),
        "factions": list({force.faction.key: force.faction for force in forces}.values()),
    }


@require_POST
def own_all(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """Add to the player's collection whatever it lacks for a list."""
    owner = owner_of(request)
    add_list_to_collection(owner, services.check_list(services.get_own_list(owner, list_id)))
    return redirect("builder:shopping", list_id)


@never_cache
@require_safe
def download(request: HttpRequest, list_id: UUID) -> HttpResponse:
    owner = owner_of(request)
    army = services.get_own_list(owner, list_id)
    needs = compare_with_collection(owner, services.check_list(army))
    text = "".join(f"{need.missing} × {need.name}\n" for need in needs if need.missing)
    name = f"{file_stem_of(army.name)} (to buy).txt"
    return send_file(name, text.encode(), "text/plain; charset=utf-8")
