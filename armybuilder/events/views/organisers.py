"""Set an event up and run it."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armybuilder.accounts.owners import owner_of, user_of
from armybuilder.common.http import PAGE_METHODS
from armybuilder.events import exports, organising, submissions
from armybuilder.events.check import find_event
from armybuilder.events.forms import EventForm, typed_event
from armybuilder.events.models import Event, Submission
from armybuilder.house_rules import services
from armybuilder.house_rules.pages import form_page, is_saving, typed_in
from rules.errors import Refusal

FORM = "events/event_form.html"


@never_cache
@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    entered = Submission.objects.filter(owner.owns).select_related("event").defer("sent_json")
    context: dict[str, object] = {"entered": entered.order_by("-submitted")[:50]}
    if owner.user:
        events = Paginator(organising.events_of(owner.user), 50)
        context["events"] = events.get_page(request.GET.get("page"))
        context["house_rules"] = services.rules_of(owner.user)[:200]
    return render(request, "events/mine.html", context)


@login_required
@require_http_methods(PAGE_METHODS)
def new(request: HttpRequest) -> HttpResponse:
    start = {name: request.GET.get(name, "") for name in ("game", "house_rules")}
    user = user_of(request)
    form = EventForm(user, typed_in(request, start), saving=is_saving(request))
    return form_page(request, FORM, form, lambda: organising.create(user, form.chosen, form.plan()))


@login_required
@require_http_methods(PAGE_METHODS)
def edit(request: HttpRequest, event_id: UUID) -> HttpResponse:
    owner, event = owner_of(request), find_event(event_id)
    submissions.require_organiser(owner, event)
    form = EventForm(
        user_of(request),
        typed_in(request, typed_event(event)),
        saving=is_saving(request),
        game=event.game,
        lines=() if request.method == "POST" else event.lines,
    )

    def save() -> Event:
        return organising.change(owner, event, form.plan())

    return form_page(request, FORM, form, save, event=event)


@require_POST
def upload(request: HttpRequest, event_id: UUID) -> HttpResponse:
    event = find_event(event_id)
    results = submissions.submit_files(owner_of(request), event, request.FILES.getlist("files"))
    if taken := sum(isinstance(result, Submission) for result in results):
        said = ngettext("Checked %(count)d list.", "Checked %(count)d lists.", taken)
        messages.success(request, said % {"count": taken})
    for result in results:
        if isinstance(result, Refusal):
            messages.error(request, result.message)
    return redirect(event)


@require_POST
def lock(request: HttpRequest, event_id: UUID) -> HttpResponse:
    locked = request.POST.get("locked") == "1"
    return redirect(organising.set_locked(owner_of(request), find_event(event_id), locked))


@require_POST
def delete(request: HttpRequest, event_id: UUID) -> HttpResponse:
    event = find_event(event_id)
    organising.delete(owner_of(request), event)
    messages.success(request, _("Deleted “%(name)s”.") % {"name": event.name})
    return redirect("events:mine")


@never_cache
@require_safe
def table_csv(request: HttpRequest, event_id: UUID) -> HttpResponse:
    return exports.table_csv(request, owner_of(request), find_event(event_id))


@never_cache
@require_safe
def lists_pdf(request: HttpRequest, event_id: UUID) -> HttpResponse:
    return exports.lists_pdf(request, owner_of(request), find_event(event_id))
