"""A list to take along: shared, as text, on paper or at the table."""

from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.page import Page
from armybuilder.builder.play.page import play_view
from armybuilder.common.http import attachment, file_stem
from armybuilder.common.ratelimit import spend_on_typesetting
from armybuilder.printouts import pictures
from armybuilder.printouts.pdf import render_pdf
from armybuilder.printouts.printout import qr_code
from armybuilder.printouts.switches import Switches, trimmed
from armybuilder.printouts.text import as_text
from armybuilder.sharing import services
from armybuilder.sharing.access import Reading, reads_list


@reads_list
def sharing(request: HttpRequest, reading: Reading) -> HttpResponse:
    context = {
        "reading": reading,
        "qr_code": reading.link and qr_code(reading.link),
        "is_local": split_domain_port(urlsplit(reading.link).netloc)[0] in settings.LOOPBACK_HOSTS,
    }
    return render(request, "takeaway/sharing.html", context)


@require_POST
def share(request: HttpRequest, list_id: UUID) -> HttpResponse:
    services.share_list(owner_of(request), list_id)
    return redirect("sharing:sharing", list_id)


@require_POST
def revoke(request: HttpRequest, list_id: UUID) -> HttpResponse:
    services.revoke_share(owner_of(request), list_id)
    messages.success(request, _("The link no longer works, and nor do its QR codes."))
    return redirect("sharing:sharing", list_id)


@reads_list
def shared(request: HttpRequest, reading: Reading) -> HttpResponse:
    printout = reading.printout
    facts = (printout.total, printout.verdict_name, printout.about, pictures.unit_names(printout))
    description = Truncator(" · ".join(filter(None, facts))).chars(280)
    context = {"reading": reading, "printout": printout, "description": description}
    return render(request, "takeaway/shared.html", context)


@reads_list
def card(request: HttpRequest, reading: Reading) -> HttpResponse:
    spend_on_typesetting(request)
    return HttpResponse(pictures.preview_card(reading.printout), "image/png")


@require_POST
def copy(request: HttpRequest, token: str) -> HttpResponse:
    army = services.copy_shared(owner_of(request), token)
    messages.success(request, _("This is your own copy. Change it as you like."))
    return redirect(army)


@reads_list
def text_page(request: HttpRequest, reading: Reading) -> HttpResponse:
    markdown = "markdown" in request.GET
    text = as_text(reading.checked, markdown, link=reading.link)
    context = {"reading": reading, "text": text, "markdown": markdown}
    return render(request, "takeaway/text.html", context)


@reads_list
def text_file(request: HttpRequest, reading: Reading, markdown: bool) -> HttpResponse:
    text = as_text(reading.checked, markdown, link=reading.link)
    kind, suffix = ("markdown", "md") if markdown else ("plain", "txt")
    return _file(reading, text.encode(), f"text/{kind}; charset=utf-8", suffix)


@reads_list
def print_page(request: HttpRequest, reading: Reading) -> HttpResponse:
    switches = Switches.read(request.GET)
    printout = trimmed(reading.printout, switches)
    context = {"reading": reading, "printout": printout, "switches": switches}
    return render(request, "takeaway/print.html", context)


@reads_list
def pdf(request: HttpRequest, reading: Reading) -> HttpResponse:
    spend_on_typesetting(request)
    switches = Switches.read(request.GET)
    printouts = [trimmed(reading.printout, switches)]
    content = render_pdf(printouts, form=switches.form, paper=switches.paper)
    return _file(reading, content, "application/pdf", "pdf")


def _file(reading: Reading, content: bytes, content_type: str, suffix: str) -> HttpResponse:
    name = f"{file_stem(reading.army.name)}.{suffix}"
    return attachment(name, content, content_type, inline=True)


@reads_list
def play(request: HttpRequest, reading: Reading) -> HttpResponse:
    context = {"reading": reading, "printout": reading.printout, "kept_offline": True}
    context |= play_view(Page(reading.army, reading.checked), reading.printout.forces)
    response = render(request, "takeaway/play.html", context)
    response["List-Version"] = reading.army.version
    return response
