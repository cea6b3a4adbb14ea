"""What makes the site installable, and a list playable offline."""

import hashlib
import json
from functools import cache

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from armybuilder.printouts.pictures import app_icon, static_file

ICON_SIZES = (192, 512)
# All that the play view and the offline page load.
OFFLINE_ASSETS = (
    "css/base.css",
    "css/components.css",
    "django_htmx/htmx-4.min.js",
    "icons.svg",
    "js/site.js",
    "logo.svg",
    "takeaway/app.js",
    "takeaway/offline.js",
    "takeaway/play.css",
    "takeaway/play.js",
    "takeaway/sheet.css",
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
    described = {
        "name": "Army Builder",
        "short_name": "Army Builder",
        "description": _("Build army lists, and take them to the table."),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f3f1e9",
        "theme_color": "#26331f",
        "icons": icons,
        "shortcuts": [{"name": _("My lists"), "url": reverse("builder:mine")}],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=86400)
def icon(request: HttpRequest, size: int) -> HttpResponse:
    if size not in ICON_SIZES:
        raise Http404
    return HttpResponse(app_icon(size), "image/png")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "takeaway/offline.html", {"kept_offline": True})


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, because a service worker controls only what is beneath it."""
    return HttpResponse(_worker_source(), "text/javascript; charset=utf-8")


@cache
def _worker_source() -> str:
    """It changes with any file that it keeps, which makes browsers fetch them all again."""
    page = render_to_string("takeaway/offline.html", {"kept_offline": True}).encode()
    files = b"".join(static_file(name).read_bytes() for name in OFFLINE_ASSETS)
    site = {
        "edition": hashlib.sha256(page + files).hexdigest()[:12],
        "assets": [static(name) for name in OFFLINE_ASSETS],
        "offline": reverse("sharing:offline"),
    }
    source = static_file("takeaway/worker.js").read_text(encoding="utf-8")
    return f"const SITE = {json.dumps(site)};\n{source}"
