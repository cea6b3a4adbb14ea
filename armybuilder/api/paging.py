"""The pages of a collection: `{"next", "results"}`."""

from typing import Any

from rest_framework import serializers as s
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response


class _PageSizeQuery(s.Serializer[Any]):
    page_size = s.IntegerField(min_value=1, required=False)


class Pagination(PageNumberPagination):
    page_size = 200
    page_size_query_param = "page_size"
    max_page_size = 1000

    def get_page_size(self, request: Request) -> int | None:
        """Return the page size, and refuse a wrong one, which DRF would ignore."""
        _PageSizeQuery(data=request.query_params.dict()).is_valid(raise_exception=True)
        return super().get_page_size(request)

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"next": self.get_next_link(), "results": data})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "required": ["next", "results"],
            "properties": {"next": {"type": "string", "nullable": True}, "results": schema},
        }
