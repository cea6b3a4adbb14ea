"""Helpers for requests and responses."""

import re
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from rules.errors import Refusal


def file_stem(name: str) -> str:
    return re.sub(r"[^\w,()' -]+", "-", name).strip(" -")[:80] or "list"


def attachment(
    name: str, content: bytes, content_type: str, *, inline: bool = False
) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=not inline, filename=name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


PAGE_METHODS = ["GET", "HEAD", "POST"]


def posted_id(request: HttpRequest, field: str) -> UUID:
    try:
        return UUID(request.POST.get(field, ""))
    except ValueError:
        raise Refusal("invalid_request", _("Choose a list.")) from None


def posted_version(request: HttpRequest) -> int:
    text = request.POST.get("version", "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0
