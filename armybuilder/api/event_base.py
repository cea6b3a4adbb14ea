from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.response import Response

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner, owner_of
from armybuilder.api.base import ApiView, validated
from armybuilder.api.shapes import Shape
from rules.errors import Refusal


class View(ApiView):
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
        return owner_of(self.request)

    def sent(self, shape: type[Shape]) -> dict[str, Any]:
        return validated(shape, self.request.data)

    def refuse_changes(self, **fixed: object) -> None:
        """Read-only fields that someone might well expect a PUT to change."""
        for name, value in fixed.items():
            if dict(self.request.data).get(name, value) != value:
                raise Refusal("invalid_request", _("This cannot be changed here."), name)

    def written(self, shape: type[Shape], value: Any) -> Any:
        return shape(value, context={"request": self.request}).data

    def answer(self, shape: type[Shape], value: Any, status: int = 200) -> Response:
        return Response(self.written(shape, value), status)

    def page_of(self, shape: type[Shape], rows: QuerySet[Any]) -> Response:
        return self.page(rows, shape(context={"request": self.request}).to_representation)
