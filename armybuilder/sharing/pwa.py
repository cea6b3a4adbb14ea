"""Serve the web app's manifest and service worker, to install the site and play offline."""

import hashlib
import json
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from armybuilder.printouts.pictures import find_static_file, render_app_icon

ICON_SIZES = (192, 512)
# Every file that the play view and the offline page load.
OFFLINE_ASSETS = (
    "css/base.css",
    "css/components.css",
    "css/play.css",
    "django_htmx/htmx-4.min.js",
    "icons.svg",
    "js/forms.js",
    "js/play.js",
    "js/site.js",
    "logo.svg",
    "printouts/sheet.css",
    "sharing/app.js",
    "sharing/offline.js",
)


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": reverse("sharing:icon", args=[size]),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    content = {
        "name": "Army Builder",
        "short_name": "Army Builder",
        "description": _("Build army lists, and take them to the table."),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f3f1e9",
        "theme_color": "#26331f",
        "icons": icons,
        "share_target": {
            "action": reverse("builder:paste"),
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"text": "text"},
        },
        "shortcuts": [{"name": _("My lists"), "url": reverse("builder:mine")}],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=86400)
def icon(request: HttpRequest, size: int) -> HttpResponse:
    if size not in ICON_SIZES:
        raise Http404
    return HttpResponse(render_app_icon(size), "image/png")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "sharing/offline.html", {"kept_offline": True})


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Serve the service worker. Its URL is at the root, as it controls only the URLs below it."""
    return HttpResponse(_build_worker_source(), "text/javascript; charset=utf-8")


@cache
def _build_worker_source() -> str:
    """Return worker.js with its `SITE` constant in front.

    `edition` is a hash of the cached files, so a change to any makes browsers fetch them again.
    """
    page = render_to_string("sharing/offline.html", {"kept_offline": True}).encode()
    files = b"".join(find_static_file(name).read_bytes() for name in OFFLINE_ASSETS)
    site = {
        "edition": hashlib.sha256(page + files).hexdigest()[:12],
        "assets": [static(name) for name in OFFLINE_ASSETS],
        "probe": static("logo.svg"),
        "home": [reverse("home"), reverse("builder:mine")],
        "static": settings.STATIC_URL,
        "offline": reverse("sharing:offline"),
    }
    source = find_static_file("sharing/worker.js").read_text(encoding="utf-8")
    return f"const SITE = {json.dumps(site)};\n{source}"
