from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.response import Response

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner
from armybuilder.api.shapes import Error, Shape


def route(name: str, summary: str, answers: dict[Any, Any], **more: Any) -> Any:
    responses = {**answers, "4XX": Error}
    return extend_schema(operation_id=name, summary=summary, responses=responses, **more)


class View(GenericAPIView[Any]):
    filter_backends = ()
    is_shared_by_link = False  # Then anyone who has the id may read it.

    def get_permissions(self) -> list[IsAuthenticated]:
        is_open = self.is_shared_by_link and self.request.method in SAFE_METHODS
        return [] if is_open else [IsAuthenticated()]

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user

    @property
    def owner(self) -> Owner:
        return Owner(user=self.user)

    def sent(self, shape: type[Shape]) -> dict[str, Any]:
        body = shape(data=self.request.data)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def asked(self, shape: type[Shape]) -> dict[str, Any]:
        query = shape(data=self.request.query_params.dict())
        query.is_valid(raise_exception=True)
        return dict(query.validated_data)

    def written(self, shape: type[Shape], value: Any, *, many: bool = False) -> Any:
        owner = self.owner if self.request.user.is_authenticated else None
        return shape(value, many=many, context={"request": self.request, "owner": owner}).data

    def answer(self, shape: type[Shape], value: Any, status: int = 200) -> Response:
        return Response(self.written(shape, value), status)

    def page(self, shape: type[Shape], rows: QuerySet[Any]) -> Response:
        return self.get_paginated_response(
            self.written(shape, self.paginate_queryset(rows), many=True)
        )
