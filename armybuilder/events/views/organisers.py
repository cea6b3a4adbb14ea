"""The pages on which an organiser sets up and runs an event."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.base import ContentFile
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armybuilder.accounts.owners import owner_of, user_of
from armybuilder.common.forms import to_one_line
from armybuilder.common.http import PAGE_METHODS
from armybuilder.common.ratelimit import throttle_typesetting
from armybuilder.events import (
    bundles,
    exports,
    jobs,
    pdfs,
    rechecks,
    services,
    submissions,
    uploads,
)
from armybuilder.events.check import find_event
from armybuilder.events.forms import EventForm
from armybuilder.events.models import Event, Submission
from armybuilder.events.receipts import site_of
from armybuilder.events.stale import build_edit_form
from armybuilder.house_rules.pages import handle_form
from armybuilder.house_rules.services import latest_versions_of
from armybuilder.printouts.switches import Switches

FORM_TEMPLATE = "events/event_form.html"


@never_cache
@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    """List the events that the visitor runs or has entered, and their house rules."""
    owner = owner_of(request)
    entered = (
        Submission.objects.filter(owner.owns).select_related("event").defer("sent_json", "text")
    )
    context: dict[str, object] = {"entered": entered.order_by("-submitted")[:50]}
    if owner.user:
        events = Paginator(services.events_of(owner.user), 50)
        context["events"] = events.get_page(request.GET.get("page"))
        context["house_rules"] = latest_versions_of(owner.user)[:200]
    return render(request, "events/mine.html", context)


@login_required
@require_http_methods(PAGE_METHODS)
def new(request: HttpRequest) -> HttpResponse:
    initial = {name: request.GET.get(name, "") for name in ("game", "house_rules")}
    form = EventForm(request, initial)

    def save() -> Event:
        return services.create_event(user_of(request), form.chosen_game, form.build_settings())

    return handle_form(request, FORM_TEMPLATE, form, save)


@login_required
@require_http_methods(PAGE_METHODS)
def edit(request: HttpRequest, event_id: UUID) -> HttpResponse:
    owner, event = owner_of(request), find_event(event_id)
    submissions.require_organiser(owner, event)
    form, changed = build_edit_form(request, event)
    if changed:
        message = _(
            "Not saved yet. These were changed after you opened the page: %(names)s. The form has "
            "those changes now, with your own on top. Check it, and save again."
        )
        messages.warning(request, message % {"names": ", ".join(changed)})
        return render(request, FORM_TEMPLATE, {"form": form, "event": event}, status=409)

    def save() -> Event:
        return services.change_event(owner, event, form.build_settings())

    response = handle_form(request, FORM_TEMPLATE, form, save, event=event)
    return _recheck(find_event(event_id)) if response.status_code == 302 else response


def _recheck(event: Event) -> HttpResponse:
    """Check the pending lists again, a few at once or more as a job, and redirect to the result."""
    pending = rechecks.list_pending(event)
    if len(pending) > jobs.MAX_LISTS_AT_ONCE:
        return redirect(jobs.queue_event_job(jobs.RECHECK, event))
    rechecks.recheck_pending(event, pending)
    return redirect(event)


@require_POST
def recheck(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """Resume a re-check that was interrupted."""
    event = find_event(event_id)
    submissions.require_organiser(owner_of(request), event)
    return _recheck(event)


@require_POST
def upload(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """Submit the players' files that the organiser uploaded, a few at once or more as a job."""
    event, files = find_event(event_id), request.FILES.getlist("files")
    submissions.require_organiser(owner_of(request), event)
    submissions.require_unlocked(event)
    bundles.check_limits(len(files), sum(file.size or 0 for file in files))
    named = [(to_one_line(file.name or ""), file.read()) for file in files]
    if sum(bundles.count_possible_lists(data) for _name, data in named) > jobs.MAX_LISTS_AT_ONCE:
        return redirect(jobs.queue_event_job(jobs.UPLOAD, event, uploads=named))
    sent = (ContentFile(data, name) for name, data in named)
    summary = jobs.summarise_upload(uploads.submit_files(event, sent, notes=False))
    if count := summary["count"]:
        message = ngettext("Checked %(count)d list.", "Checked %(count)d lists.", count)
        messages.success(request, message % {"count": count})
    for level, key in ((messages.WARNING, "warnings"), (messages.ERROR, "errors")):
        for message in summary[key]:
            messages.add_message(request, level, message)
    return redirect(event)


@require_POST
def reveal(request: HttpRequest, event_id: UUID) -> HttpResponse:
    event = services.reveal_lists(owner_of(request), find_event(event_id))
    messages.success(request, _("Anyone who has the event's link now sees its lists."))
    return redirect(event)


@require_POST
def lock(request: HttpRequest, event_id: UUID) -> HttpResponse:
    locked = request.POST.get("locked") == "1"
    return redirect(services.set_locked(owner_of(request), find_event(event_id), locked))


@require_POST
def delete(request: HttpRequest, event_id: UUID) -> HttpResponse:
    event = find_event(event_id)
    services.delete_event(owner_of(request), event)
    messages.success(request, _("Deleted “%(name)s”.") % {"name": event.name})
    return redirect("events:mine")


@never_cache
@require_safe
def table_csv(request: HttpRequest, event_id: UUID) -> HttpResponse:
    return exports.export_table_csv(request, owner_of(request), find_event(event_id))


@never_cache
@require_http_methods(PAGE_METHODS)
def lists_pdf(request: HttpRequest, event_id: UUID) -> HttpResponse:
    """Return the PDF of every list. A POST, which the event's page sends, makes it as a job."""
    owner, event = owner_of(request), find_event(event_id)
    if request.method != "POST":
        return pdfs.export_lists_pdf(request, owner, event)
    throttle_typesetting(request, len(pdfs.list_entries(owner, event)))
    switches = Switches.read(request.POST)
    options = {"site": site_of(request), "form": switches.form, "paper": switches.paper}
    return redirect(jobs.queue_event_job(jobs.PDF, event, **options))
