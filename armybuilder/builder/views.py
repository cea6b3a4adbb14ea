"""The builder's pages. Each shows the list, its verdict and one pane; each takes edits by POST."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from armybuilder.accounts.owners import Owner, owner_of
from armybuilder.builder.event_view import find_event_view
from armybuilder.builder.forms import read_edits
from armybuilder.builder.page import Context, Page
from armybuilder.builder.panes import picker, sums, write_ins
from armybuilder.builder.panes.details import build_details
from armybuilder.builder.panes.outline import build_outline
from armybuilder.builder.panes.verdict import (
    build_additions,
    build_verdict,
    describe_nearest_problem,
)
from armybuilder.builder.reports import borrow_check
from armybuilder.builder.shopping import (
    build_shopping_list,
    is_shelf_only,
    remember_shelf_filter,
)
from armybuilder.checking.services import CheckedRoster
from armybuilder.collection.needs import count_spare_models
from armybuilder.common.errors import status_of
from armybuilder.common.http import PAGE_METHODS, HtmxRequest, read_posted_version
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from armybuilder.printouts.exports import describe_losses, find_ros_losses
from rules.engine.evaluation import Kind, Node, root_selection_of, task_rules_of
from rules.errors import Refusal
from units.formats.files.text import make_storable


@dataclass(frozen=True, slots=True)
class Pane:
    """What the builder's middle pane shows at one URL."""

    template: str
    build_context: Callable[[HttpRequest, Page, Node], Context]
    on_phone: str = "detail"  # Which of the three panes a narrow screen shows.
    opens: Callable[[Node], bool] = lambda node: node.kind is not Kind.SELECTION


def _is_force(node: Node) -> bool:
    return node.kind is Kind.FORCE


def _build_overview(request: HttpRequest, page: Page, node: Node) -> Context:
    return {"ros_losses": describe_losses(find_ros_losses(page.checked))}


def _build_picker(request: HttpRequest, page: Page, force: Node) -> Context:
    slot, search = request.GET.get("slot", ""), request.GET.get("q", "")[:200]
    spares = count_spare_models(owner_of(request), page.army.game, force)
    return picker.build_unit_picker(
        page, force, slot, search, spares, shelf_only=is_shelf_only(request)
    )


def _build_force_picker(request: HttpRequest, page: Page, parent: Node) -> Context:
    """Build the pane that adds a force, with only the factions that the list's event allows."""
    playable = [heading.key for heading in page.data.playable]
    allowed = [key for key in playable if page.event and key in page.event.factions] or playable
    pane = picker.build_force_picker(page, parent, request.GET.get("faction", ""))
    if allowed != playable and pane["faction"].key not in allowed:
        pane = picker.build_force_picker(page, parent, allowed[0])
    return pane | {"factions": [heading for heading in pane["factions"] if heading.key in allowed]}


def _build_history(request: HttpRequest, page: Page, node: Node) -> Context:
    versions = page.army.versions.all()
    return {"versions": Paginator(versions, 50).get_page(request.GET.get("page"))}


PANES = {
    "builder": Pane("overview", _build_overview, on_phone="list"),
    "check": Pane("overview", _build_overview, on_phone="check"),
    "more": Pane("overview", _build_overview),
    "part": Pane("details", lambda request, page, node: build_details(page, node)),
    "picker": Pane("picker", _build_picker, opens=_is_force),
    "write-in": Pane("write_in", write_ins.build_add_form, opens=lambda node: bool(node.part)),
    "change-write-in": Pane(
        "write_in", write_ins.build_change_form, opens=lambda node: bool(node.write_in)
    ),
    "forces": Pane("forces", _build_force_picker),
    "breakdown": Pane("breakdown", lambda request, page, node: sums.build_breakdown(page)),
    "planner": Pane(
        "planner",
        lambda request, page, node: sums.build_planner(page, node, request.GET.dict()),
        opens=_is_force,
    ),
    "fits": Pane("fits", lambda request, page, node: build_additions(page)),
    "shopping": Pane("shopping", build_shopping_list),
    "history": Pane("history", _build_history),
}


@contextmanager
def _open_page(army: ArmyList, fresh: CheckedRoster | None = None) -> Iterator[Page]:
    """Yield a list's page. A list that is for an event shows the event's verdict too."""
    with borrow_check(army, fresh) as checked:
        if event := find_event_view(army, checked):
            army.verdict = event.checked.report.verdict  # Shown, never saved.
        yield Page(army, event.checked if event else checked, event)


def _find_node(page: Page, part_id: str, pane: Pane) -> Node | None:
    """Return the node that a pane opens, or None if it is gone or is of the wrong kind."""
    node = next((node for node in page.tree.root.walk() if node.id == part_id), None)
    if node and node.kind is Kind.SELECTION and pane.template == "details":
        return root_selection_of(node)
    return node if node and pane.opens(node) else None


def _save(
    request: HttpRequest, owner: Owner, list_id: UUID, seen: int, token: str
) -> services.SavedList:
    """Make the posted change: an undo, a redo, a restore or some edits."""
    post = request.POST
    if "undo" in post:
        return services.undo(owner, list_id, seen=seen, token=token)
    if "redo" in post:
        return services.redo(owner, list_id, seen=seen, token=token)
    if "restore" in post:
        number = read_posted_version(request, "restore")
        return services.restore_version(owner, list_id, number, seen=seen, token=token)
    return services.edit_list(owner, list_id, read_edits(post), seen=seen, token=token)


def _redirect(request: HtmxRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


@never_cache
@require_http_methods(PAGE_METHODS)
def builder(request: HtmxRequest, list_id: UUID, pane: str, part: str = "") -> HttpResponse:
    """Show a list with one pane open. On POST, save the posted change first."""
    owner, saved, refusal, version = owner_of(request), None, None, 0
    part = part or (request.GET.get("inside", "") if pane == "forces" else "")
    if request.method == "POST":
        seen = read_posted_version(request)
        token = make_storable(request.POST.get("token", ""))[:32]
        try:
            saved = _save(request, owner, list_id, seen, token)
        except Refusal as error:
            refusal = error
    army = saved.army if saved else services.get_own_list(owner, list_id)
    if refusal and services.was_saved(army, seen=seen, token=token):
        refusal, version = None, seen + 1  # The browser's queued edits follow on from that version.
    with _open_page(army, saved.checked if saved else None) as page:
        url = _choose_next_url(request, page, saved.added, part) if saved else ""
        node = _find_node(page, part, PANES[pane])
        if url or not (node or refusal):
            response = _redirect(request, url or page.url)
        else:
            response = _render(request, page, pane if node else "builder", node, refusal)
    response["List-Version"] = version or army.version
    return remember_shelf_filter(request, response, army)


def _choose_next_url(request: HtmxRequest, page: Page, added: str, part: str) -> str:
    """Return the URL to go to after an edit, or "" to redraw the page in place.

    A new unit with options opens. Any other new unit, or a new force, is shown in the list.
    The form for a write-in in `part` closes once it is saved.
    """
    node = page.tree.node(added) if added else None
    if node and node.parent and node.parent.kind is not Kind.SELECTION:
        anchor = "force" if node.kind is Kind.FORCE else "unit"
        opens = node.kind is Kind.SELECTION and node.option.members
        return page.url_of(node) if opens else f"{page.url}#{anchor}-{node.id}"
    if write_ins.NAME_FIELD in request.POST and (unit := _find_node(page, part, PANES["part"])):
        return page.url_of(unit)
    return "" if request.htmx else request.get_full_path()


def _render(
    request: HtmxRequest, page: Page, name: str, node: Node | None, refusal: Refusal | None
) -> HttpResponse:
    pane = PANES[name]
    node = node or page.tree.root
    # Fixes are slow. Only a full load of the check page waits; other pages fetch them later.
    waits_for_fixes = name == "check" and not request.htmx
    context = _build_common_context(page) | {
        "on_phone": pane.on_phone,
        "pane_name": name,
        "pane_template": f"builder/{pane.template}.html",
        "pane": pane.build_context(request, page, node),
        "open_id": node.id,
        "outline": build_outline(page),
        "check": build_verdict(
            page, with_fixes=range(len(page.violations)) if waits_for_fixes else ()
        ),
        "problem": describe_nearest_problem(page, node),
        "has_planner": bool(task_rules_of(page.data)),
        "refusal": refusal,
    }
    template = "builder/builder.html" if request.htmx else "builder/page.html"
    return render(request, template, context, status=status_of(refusal) if refusal else 200)


def _build_common_context(page: Page) -> Context:
    totals = page.totals
    main = totals[0] if totals and totals[0]["key"] == page.data.main_cost_type else None
    return {"page": page, "army": page.army, "totals": totals, "main": main}


@never_cache
@require_GET
def fixes(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """Return the violations with fixes: for all, or for the positions in `at`."""
    with _open_page(services.get_own_list(owner_of(request), list_id)) as page:
        asked = set(request.GET.get("at", "").split(",")) - {""}
        wanted = {at for at in range(len(page.violations)) if not asked or str(at) in asked}
        context = {"page": page, "army": page.army, "check": build_verdict(page, with_fixes=wanted)}
        return render(request, "builder/violations.html", context)


@never_cache
@require_GET
def offers(request: HttpRequest, list_id: UUID, part: str) -> HttpResponse:
    """Return the picker's units that match a search."""
    army = services.get_own_list(owner_of(request), list_id)
    with borrow_check(army) as checked:
        page = Page(army, checked)
        force = _find_node(page, part, PANES["picker"])
        if force is None:
            raise Refusal("not_found", _("That force is no longer in the list."))
        context = {"page": page, "pane": _build_picker(request, page, force)}
        return remember_shelf_filter(request, render(request, "builder/offers.html", context), army)
