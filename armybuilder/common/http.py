"""Helpers for requests and responses."""

import re
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from rules.errors import Refusal

PAGE_METHODS = ["GET", "HEAD", "POST"]
_ACTED = "armybuilder_has_acted"


class HtmxRequest(HttpRequest):
    """The type of a request in a view that reads `htmx`, which django-htmx's middleware sets."""

    htmx: HtmxDetails


def mark_as_acted(response: HttpResponse) -> HttpResponse:
    """Mark a page as the answer to a form that acted, so that reloading it does not act again.

    A redirect needs no mark. See `operations.repeats`.
    """
    setattr(response, _ACTED, True)
    return response


def has_acted(response: HttpResponse) -> bool:
    return hasattr(response, _ACTED)


def file_stem_of(name: str) -> str:
    """Return `name` made safe as a file name, without a suffix."""
    return re.sub(r"[^\w,()' -]+", "-", name).strip(" -")[:80] or "list"


def send_file(
    name: str, content: bytes, content_type: str, *, inline: bool = False
) -> HttpResponse:
    """Return a response that downloads a file or, with `inline`, shows it in the browser."""
    disposition = content_disposition_header(as_attachment=not inline, filename=name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def read_posted_id(request: HttpRequest, field: str) -> UUID:
    """Return the list id in a posted field. Raise Refusal if it is not a UUID."""
    try:
        return UUID(request.POST.get(field, ""))
    except ValueError:
        raise Refusal("invalid_request", _("Choose a list.")) from None


def read_posted_version(request: HttpRequest, field: str = "version") -> int:
    """Return the version number in a posted field, or 0, which no list has, if it is invalid."""
    text = request.POST.get(field, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0
