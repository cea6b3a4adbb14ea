"""The read-only pages of a list (shared, text, print, files and play), and its share link."""

from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from armybuilder.accounts.owners import owner_of
from armybuilder.builder.page import Page
from armybuilder.builder.play.page import build_play_view
from armybuilder.common.ratelimit import throttle_typesetting
from armybuilder.printouts import pictures
from armybuilder.printouts.dialects import MAX_CHAT_CHARACTERS
from armybuilder.printouts.exports import ExportOptions, export_list, send_export
from armybuilder.printouts.joining import join_parts
from armybuilder.printouts.printout import render_qr_code
from armybuilder.printouts.switches import Switches, apply_switches
from armybuilder.printouts.unit_cards import build_unit_cards
from armybuilder.sharing import services
from armybuilder.sharing.access import ListAccess, require_list_access

_TEXT_LAYOUTS = {
    "text": gettext_lazy("Plain text"),
    "compact": gettext_lazy("Compact"),
    "wtc": gettext_lazy("WTC"),
    "app": gettext_lazy("App style"),
    "markdown": gettext_lazy("Markdown"),
}


@require_list_access
def sharing(request: HttpRequest, access: ListAccess) -> HttpResponse:
    """Show the owner the list's share link, or a button to create one."""
    context = {
        "access": access,
        "qr_code": access.link and render_qr_code(access.link),
        "is_local": split_domain_port(urlsplit(access.link).netloc)[0] in settings.LOOPBACK_HOSTS,
    }
    return render(request, "sharing/sharing.html", context)


@require_POST
def share(request: HttpRequest, list_id: UUID) -> HttpResponse:
    services.share_list(owner_of(request), list_id)
    return redirect("sharing:sharing", list_id)


@require_POST
def revoke(request: HttpRequest, list_id: UUID) -> HttpResponse:
    services.revoke_share(owner_of(request), list_id)
    messages.success(request, _("The link no longer works, and nor do its QR codes."))
    return redirect("sharing:sharing", list_id)


@require_list_access
def shared(request: HttpRequest, access: ListAccess) -> HttpResponse:
    """Show the list that a share link opens."""
    printout = access.printout
    units = pictures.join_unit_names(printout)
    summary = join_parts(printout.total, printout.verdict_name, printout.about, units)
    description = Truncator(summary).chars(280)
    context = {"access": access, "printout": printout, "description": description}
    return render(request, "sharing/shared.html", context)


@require_list_access
def card(request: HttpRequest, access: ListAccess) -> HttpResponse:
    """Return the picture that chat apps show for a share link."""
    throttle_typesetting(request)
    return HttpResponse(pictures.render_preview_card(access.printout), "image/png")


@require_POST
def copy(request: HttpRequest, token: str) -> HttpResponse:
    army = services.copy_shared_list(owner_of(request), token)
    messages.success(request, _("This is your own copy. Change it as you like."))
    return redirect(army)


@require_list_access
def text_page(request: HttpRequest, access: ListAccess) -> HttpResponse:
    """Show the list as text to copy. `?compact` chooses a layout, and `&download` saves it."""
    kind = next((kind for kind in _TEXT_LAYOUTS if kind in request.GET), "text")
    options = ExportOptions(access.link)
    if "download" in request.GET:
        return send_export(request, access.checked, kind, options)
    text = export_list(access.checked, kind, options).content.decode()
    context = {
        "access": access,
        "text": text,
        "kind": kind,
        "layouts": _TEXT_LAYOUTS,
        "is_too_long": kind == "compact" and len(text) > MAX_CHAT_CHARACTERS,
    }
    return render(request, "sharing/text.html", context)


@require_list_access
def print_page(request: HttpRequest, access: ListAccess) -> HttpResponse:
    switches = Switches.read(request.GET)
    printout = apply_switches(access.printout, switches)
    context = {"access": access, "printout": printout, "switches": switches}
    if switches.form == "cards":
        context["cards"] = build_unit_cards(access.printout, switches)
    return render(request, "sharing/print.html", context)


@require_list_access
def export(request: HttpRequest, access: ListAccess, kind: str) -> HttpResponse:
    options = ExportOptions(access.link, Switches.read(request.GET))
    return send_export(request, access.checked, kind, options, inline=True)


@require_list_access
def play(request: HttpRequest, access: ListAccess) -> HttpResponse:
    context = {"access": access, "printout": access.printout, "kept_offline": True}
    context |= build_play_view(Page(access.army, access.checked), access.printout.forces)
    response = render(request, "builder/play/page.html", context)
    response["List-Version"] = access.army.version
    return response
