"""What the API's views share: options, paging, caching and their entry in the schema."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers, patch_cache_control, set_response_etag
from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import IsAuthenticated
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import shapes

F = TypeVar("F", bound=Callable[..., Any])

PINNED_SECONDS = 7 * 86400
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", str, OpenApiParameter.HEADER, description="An ETag that you hold."
)


def options_of(request: Request, shape: type[shapes.Shape]) -> dict[str, Any]:
    return validated(shape, request.query_params.dict())


def validated(shape: type[shapes.Shape], data: Any) -> dict[str, Any]:
    reader = shape(data=data)
    reader.is_valid(raise_exception=True)
    return dict(reader.validated_data)


def reply_header(name: str, description: str, *statuses: int) -> OpenApiParameter:
    return OpenApiParameter(name, str, "header", description=description, response=list(statuses))


def documented(
    summary: str, response: Any, *parameters: Any, status: int = 200, **more: Any
) -> Callable[[F], F]:
    """`response` is a shape, or a dictionary of them by status and media type."""
    responses = response if isinstance(response, dict) else {status: response}
    if IF_NONE_MATCH in parameters:
        responses = {**responses, 304: OpenApiResponse(description="It has not changed.")}
    more.setdefault("request", None)
    responses = {**responses, "4XX": shapes.Error}
    return extend_schema(summary=summary, parameters=list(parameters), responses=responses, **more)


def cacheable(summary: str, response: Any, *parameters: Any, **more: Any) -> Callable[[F], F]:
    etag = reply_header("ETag", "Changes when the answer does.", 200)
    return documented(summary, response, *parameters, IF_NONE_MATCH, etag, **more)


def names_etag(header: str, etag: str) -> bool:
    """Compressing an answer marks its ETag as weak, and it still means the same."""
    sent = {tag.removeprefix("W/") for tag in parse_etags(header)}
    return not sent.isdisjoint(("*", etag))


class _OneFormat(DefaultContentNegotiation):
    """Each route has its own format, and a refusal is always JSON."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class ApiView(GenericAPIView[Any]):
    content_negotiation_class = _OneFormat

    @extend_schema(exclude=True)
    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        """Only the `Allow` header. DRF's own answer describes a serializer, and these have none."""
        return Response(status=204)

    def page(self, items: Sequence[Any] | Any, as_json: Callable[[Any], Any]) -> Response:
        shown = self.paginate_queryset(items) or []
        return self.get_paginated_response([as_json(item) for item in shown])

    def finalize_response(
        self, request: Request, response: Any, *args: Any, **kwargs: Any
    ) -> Response:
        response = super().finalize_response(request, response, *args, **kwargs)
        self.set_caching(request, response)
        is_read = request.method in ("GET", "HEAD") and response.status_code == 200
        held = request.headers.get("If-None-Match", "")
        if is_read and "ETag" in response and names_etag(held, response["ETag"]):
            response.status_code, response.content = 304, b""
            del response["Content-Type"]
        return response  # type: ignore[no-any-return]

    def set_caching(self, request: Request, response: HttpResponseBase) -> None:
        add_never_cache_headers(response)


class AccountView(ApiView):
    permission_classes = (IsAuthenticated,)


class DataView(ApiView):
    """Published data, which any cache may keep if it asks before using it again."""

    def set_caching(self, request: Request, response: HttpResponseBase) -> None:
        if request.method not in ("GET", "HEAD") or response.status_code != 200:
            return super().set_caching(request, response)
        set_response_etag(response.render() if isinstance(response, Response) else response)
        if self.is_pinned(request):
            return patch_cache_control(response, public=True, max_age=PINNED_SECONDS)
        return patch_cache_control(response, public=True, no_cache=True)

    def is_pinned(self, request: Request) -> bool:
        return False


class ReleaseDataView(DataView):
    """A release never changes, so a cache need not ask about a request that names one."""

    def is_pinned(self, request: Request) -> bool:
        return bool(request.query_params.get("release", "").strip())
