"""Decorators that describe a view's methods in the OpenAPI schema."""

from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema

from armybuilder.api.serializers.base import ErrorSerializer

Method = TypeVar("Method", bound=Callable[..., Any])
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", str, OpenApiParameter.HEADER, description="An ETag that you hold."
)


def describe(
    summary: str, response: Any, *parameters: Any, status: int = 200, **options: Any
) -> Callable[[Method], Method]:
    """Describe a route. `response` is a serializer, or a dict of them by status and media type."""
    responses = response if isinstance(response, dict) else {status: response}
    if IF_NONE_MATCH in parameters:
        responses = {**responses, 304: OpenApiResponse(description="It has not changed.")}
    options.setdefault("request", None)
    responses = {**responses, "4XX": ErrorSerializer}
    return extend_schema(
        summary=summary, parameters=list(parameters), responses=responses, **options
    )


def describe_cacheable(
    summary: str, response: Any, *parameters: Any, **options: Any
) -> Callable[[Method], Method]:
    """Describe a route of a `DataView`, which has an ETag and may answer 304."""
    etag = response_header("ETag", "Changes when the answer does.", 200)
    return describe(summary, response, *parameters, IF_NONE_MATCH, etag, **options)


def response_header(name: str, description: str, *statuses: int) -> OpenApiParameter:
    """Return the description of a header that is sent with these statuses."""
    return OpenApiParameter(name, str, "header", description=description, response=list(statuses))


def free_form_query(name: str, value_type: str) -> OpenApiParameter:
    """Return the description of query parameters whose names come from the game's data."""
    schema = {"type": "object", "additionalProperties": {"type": value_type}}
    return OpenApiParameter(name, schema, style="form", explode=True)
