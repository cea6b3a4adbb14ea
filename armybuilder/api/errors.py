"""Give every refusal of the API one form: `{"error": {"code", "message"}}`."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import APIException, UnsupportedMediaType, ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from armybuilder.common.errors import error_json, status_of
from rules.errors import Refusal


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Return the response for a refusal, or None for an error that is the site's fault."""
    if isinstance(error, SuspiciousOperation):
        error = Refusal(
            "too_large", _("The request has too many fields or files, or is too large.")
        )
    if isinstance(error, Refusal):
        return Response(error_json(error), status_of(error))
    response = exception_handler(error, context)
    if response is not None:
        if isinstance(error, ValidationError):
            refusal = Refusal("invalid_request", " ".join(_flatten_messages(error.detail, "")))
        elif isinstance(error, UnsupportedMediaType):
            types = ", ".join(parser.media_type for parser in context["request"].parsers)
            advice = _("Set the Content-Type header to one of: %s.") % types
            refusal = Refusal(error.default_code, f"{error.detail} {advice}")
        elif isinstance(error, APIException):
            refusal = Refusal(error.default_code, str(error.detail))
        else:
            refusal = Refusal(response.data["detail"].code, str(response.data["detail"]))
        response.data = error_json(refusal)
    return response


def _flatten_messages(detail: Any, path: str) -> Iterator[str]:
    """Yield each message in DRF's nested errors, after the path of its field."""
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _flatten_messages(
                inner, path if name == "non_field_errors" else f"{path}/{name}"
            )
    elif isinstance(detail, list):
        for position, inner in enumerate(detail):
            yield from _flatten_messages(
                inner, path if isinstance(inner, str) else f"{path}/{position}"
            )
    else:
        yield f"{path.lstrip('/')}: {detail}" if path else str(detail)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    """Answer 404 in JSON for any address that is no route."""
    message = _("There is no such route. Each ends in a slash, and /api/v1/docs/ lists them.")
    return JsonResponse(error_json(Refusal("not_found", message)), status=404)
