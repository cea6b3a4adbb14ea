"""The base of every view, and the caching of published data."""

from collections.abc import Iterable
from typing import Any, Literal

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import (
    add_never_cache_headers,
    get_conditional_response,
    patch_cache_control,
    set_response_etag,
)
from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner, owner_of, user_of
from armybuilder.api.serializers.base import Json, Serializer, validate
from rules.errors import Refusal

PINNED_SECONDS = 7 * 86400


class _IgnoreAccept(DefaultContentNegotiation):
    """Ignores the Accept header: each route has its own format, and a refusal is always JSON."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _is_successful_read(request: Request, response: HttpResponseBase) -> bool:
    return request.method in ("GET", "HEAD") and response.status_code == 200


class ApiView(GenericAPIView[Any]):
    content_negotiation_class = _IgnoreAccept
    # Who may call it. With "link", anyone who has the id may read, and writing needs an account.
    access: Literal["account", "link", "anyone"] = "account"

    def get_permissions(self) -> list[IsAuthenticated]:
        is_read_by_link = self.access == "link" and self.request.method in SAFE_METHODS
        return [] if self.access == "anyone" or is_read_by_link else [IsAuthenticated()]

    @property
    def user(self) -> User:
        return user_of(self.request)

    @property
    def owner(self) -> Owner:
        return owner_of(self.request)

    def read_query(self, serializer_class: type[Serializer]) -> Json:
        """Return the validated query string."""
        return validate(serializer_class, self.request.query_params.dict())

    def read_body(self, serializer_class: type[Serializer]) -> Json:
        """Return the validated body."""
        return validate(serializer_class, self.request.data)

    def matches_etag(self, etag: str) -> bool:
        """Return whether the request's If-Match, if it has one, names this ETag."""
        # Compression marks an ETag as weak, but it still names the same version.
        sent = parse_etags(self.request.headers.get("If-Match", "*"))
        return not {each.removeprefix("W/") for each in sent}.isdisjoint(("*", etag))

    def refuse_changes(self, **current: object) -> None:
        """Refuse a body that changes these read-only fields, which a caller may expect to set."""
        for name, value in current.items():
            if dict(self.request.data).get(name, value) != value:
                raise Refusal("invalid_request", _("This cannot be changed here."), name)

    def respond(
        self, serializer_class: type[Serializer], instance: Any, status: int = 200, **context: Any
    ) -> Response:
        """Return a response that holds one object. `context` goes to the serializer."""
        serializer = serializer_class(context={"request": self.request, **context})
        return Response(serializer.to_representation(instance), status)

    def respond_with_page(
        self, serializer_class: type[Serializer], items: Any, **context: Any
    ) -> Response:
        """Return a response that holds the requested page of a list or queryset."""
        serializer = serializer_class(many=True, context={"request": self.request, **context})
        return self.get_paginated_response(
            serializer.to_representation(self.paginate_queryset(items))
        )

    @extend_schema(exclude=True)
    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        """Send only the `Allow` header. DRF's own answer would need a `serializer_class`."""
        return Response(status=204)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        """Add the caching headers, and answer 304 if the caller holds the response's ETag."""
        response = super().finalize_response(request, response, *args, **kwargs)
        self.set_caching(request, response)
        if _is_successful_read(request, response) and "ETag" in response:
            for header in ("HTTP_IF_MATCH", "HTTP_IF_UNMODIFIED_SINCE"):
                request.META.pop(header, None)  # Django would answer 412, and a read never does.
            response = get_conditional_response(request, response["ETag"], response=response)
            response["Allow"] = self.headers["Allow"]
        return response

    def set_caching(self, request: Request, response: HttpResponseBase) -> None:
        add_never_cache_headers(response)


class DataView(ApiView):
    """Published data, which any cache may keep if it asks before using it again."""

    access = "anyone"
    pinned_by = ""  # The query parameter that, if given, makes the response permanent.

    def set_caching(self, request: Request, response: HttpResponseBase) -> None:
        if not _is_successful_read(request, response):
            return super().set_caching(request, response)
        if "ETag" not in response:
            set_response_etag(response.render() if isinstance(response, Response) else response)
        if self.pinned_by and request.query_params.get(self.pinned_by, "").strip():
            return patch_cache_control(response, public=True, max_age=PINNED_SECONDS)
        return patch_cache_control(response, public=True, no_cache=True)


class ReleaseDataView(DataView):
    """A release never changes, so a cache need not ask about a request that names one."""

    pinned_by = "release"
