"""The builder's pages. Each shows the list, its verdict and one pane; each takes edits by POST."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from armybuilder.accounts.owners import Owner, owner_of
from armybuilder.builder.forms import edits_in
from armybuilder.builder.page import Context, Page
from armybuilder.builder.panes import picker, sums
from armybuilder.builder.panes.details import details
from armybuilder.builder.panes.outline import outline
from armybuilder.builder.panes.verdict import nearest_problem, verdict, what_fits
from armybuilder.checking.exports import loss_sentence, lost_in_battlescribe
from armybuilder.common.errors import status_of
from armybuilder.lists import services
from rules.engine.evaluation import Kind, Node, root_selection, task_rules
from rules.errors import Refusal
from units.formats.files.text import storable


@dataclass(frozen=True, slots=True)
class Pane:
    template: str
    context: Callable[[HttpRequest, Page, Node], Context]
    on_phone: str = "detail"  # Which of the three panes a narrow screen shows.
    needs_force: bool = False


def _overview(request: HttpRequest, page: Page, node: Node) -> Context:
    return {"ros_losses": loss_sentence(lost_in_battlescribe(page.checked))}


def _picker(request: HttpRequest, page: Page, force: Node, *, with_marks: bool = False) -> Context:
    slot, search = request.GET.get("slot", ""), request.GET.get("q", "")[:200]
    return picker.picker(page, force, slot, search, with_marks=with_marks or "marks" in request.GET)


def _history(request: HttpRequest, page: Page, node: Node) -> Context:
    versions = page.army.versions.defer("roster_json")
    return {"versions": Paginator(versions, 50).get_page(request.GET.get("page"))}


PANES = {
    "builder": Pane("overview", _overview, on_phone="list"),
    "check": Pane("overview", _overview, on_phone="check"),
    "more": Pane("overview", _overview),
    "part": Pane("details", lambda request, page, node: details(page, node)),
    "picker": Pane("picker", _picker, needs_force=True),
    "forces": Pane(
        "forces",
        lambda request, page, node: picker.force_picker(page, node, request.GET.get("faction", "")),
    ),
    "breakdown": Pane("breakdown", lambda request, page, node: sums.breakdown(page)),
    "planner": Pane(
        "planner",
        lambda request, page, node: sums.planner(page, node, request.GET.dict()),
        needs_force=True,
    ),
    "fits": Pane("fits", lambda request, page, node: what_fits(page)),
    "history": Pane("history", _history),
}


def _page(owner: Owner, list_id: UUID) -> Page:
    army = services.own_list(owner, list_id)
    return Page(army, services.check_list(army))


def _node(page: Page, part_id: str, pane: Pane) -> Node | None:
    node = next((node for node in page.tree.root.walk() if node.id == part_id), None)
    if node and node.kind is Kind.SELECTION:
        return root_selection(node) if pane.template == "details" else None
    return None if node and pane.needs_force and node.kind is not Kind.FORCE else node


def _version_in(post: QueryDict, name: str) -> int:
    text = post.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _save(post: QueryDict, owner: Owner, list_id: UUID, seen: int, token: str) -> services.Saved:
    if "undo" in post:
        return services.undo(owner, list_id, seen=seen, token=token)
    if "redo" in post:
        return services.redo(owner, list_id, seen=seen, token=token)
    if "restore" in post:
        number = _version_in(post, "restore")
        return services.restore_version(owner, list_id, number, seen=seen, token=token)
    return services.edit_list(owner, list_id, edits_in(post), seen=seen, token=token)


def _go(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if "HX-Request" in request.headers else redirect(url)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def builder(request: HttpRequest, list_id: UUID, pane: str, part: str = "") -> HttpResponse:
    owner, refusal, url, version = owner_of(request), None, "", 0
    part = part or (request.GET.get("inside", "") if pane == "forces" else "")
    if request.method != "POST":
        page = _page(owner, list_id)
    else:
        seen = _version_in(request.POST, "version")
        token = storable(request.POST.get("token", ""))[:32]
        try:
            saved = _save(request.POST, owner, list_id, seen, token)
        except Refusal as error:
            page = _page(owner, list_id)
            if services.was_saved(page.army, seen=seen, token=token):
                version = seen + 1  # The edits queued behind it were made on that one.
            else:
                refusal = error
        else:
            page = Page(saved.army, saved.checked)
            url = _after_edit(request, page, saved.added)
    node = _node(page, part, PANES[pane])
    if url or not (node or refusal):
        response = _go(request, url or page.url)
    else:
        response = _render(request, page, pane if node else "builder", node, refusal)
    response["List-Version"] = version or page.army.version
    return response


def _after_edit(request: HttpRequest, page: Page, added: str) -> str:
    """A new unit opens, to be fitted out. A new force shows in the list, to be filled."""
    node = page.tree.node(added) if added else None
    if node and node.parent and node.parent.kind is not Kind.SELECTION:
        anchor = "force" if node.kind is Kind.FORCE else "unit"
        opens = node.kind is Kind.SELECTION and node.option.members
        return page.url_of(node) if opens else f"{page.url}#{anchor}-{node.id}"
    return "" if "HX-Request" in request.headers else request.get_full_path()


def _render(
    request: HttpRequest, page: Page, name: str, node: Node | None, refusal: Refusal | None
) -> HttpResponse:
    pane, in_place = PANES[name], "HX-Request" in request.headers
    node = node or page.tree.root
    context = _shared(page) | {
        "on_phone": pane.on_phone,
        "pane_name": name,
        "pane_template": f"builder/{pane.template}.html",
        "pane": pane.context(request, page, node),
        "open_id": node.id,
        "outline": outline(page),
        # A tap never waits for fixes. They come with the page only where they are the page.
        "check": verdict(page, with_fixes=name == "check" and not in_place),
        "problem": nearest_problem(page, node),
        "has_planner": bool(task_rules(page.data)),
        "refusal": refusal,
    }
    template = "builder/builder.html" if in_place else "builder/page.html"
    return render(request, template, context, status=status_of(refusal) if refusal else 200)


def _shared(page: Page) -> Context:
    totals = page.totals()
    main = totals[0] if totals and totals[0]["key"] == page.main_cost else None
    return {"page": page, "army": page.army, "totals": totals, "main": main}


@never_cache
@require_GET
def fixes(request: HttpRequest, list_id: UUID) -> HttpResponse:
    page = _page(owner_of(request), list_id)
    context = _shared(page) | {"check": verdict(page, with_fixes=True)}
    return render(request, "builder/violations.html", context)


@never_cache
@require_GET
def offers(request: HttpRequest, list_id: UUID, part: str) -> HttpResponse:
    page = _page(owner_of(request), list_id)
    force = _node(page, part, PANES["picker"])
    if force is None:
        raise Refusal("not_found", _("That force is no longer in the list."))
    context = _shared(page) | {"pane": _picker(request, page, force, with_marks=True)}
    return render(request, "builder/offers.html", context)
