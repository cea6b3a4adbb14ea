"""An account's saved lists. `armybuilder.lists.services` does every write."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpResponseBase
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from drf_spectacular.utils import OpenApiParameter, PolymorphicProxySerializer
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.accounts.owners import Owner, owner_of
from armybuilder.api import base, examples, filters, list_json, shapes
from armybuilder.api.base import F, documented, options_of, reply_header, validated
from armybuilder.api.checks import (
    ROSTER_OR_FILE,
    DefaultsOptions,
    ReportOptions,
    RosterOptions,
    roster_options,
    upload_in,
)
from armybuilder.api.parsers import JSON_OR_FILES
from armybuilder.checking.services import Checked, upload_of
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from rules.engine.editing import Edit
from rules.errors import Refusal

MAX_EDITS = 100
ETAG = reply_header("ETag", "The list's version, in quotes.", 200, 201)
IF_MATCH = OpenApiParameter(
    "If-Match",
    str,
    OpenApiParameter.HEADER,
    description="The list's ETag as you last saw it. If it has changed, the answer is 412.",
)
IF_MATCH_REQUIRED = OpenApiParameter(
    "If-Match",
    str,
    OpenApiParameter.HEADER,
    required=True,
    description="The list's ETag as you last saw it, or * to replace whatever it now holds.",
)


def changes_list(summary: str, *parameters: Any, **more: Any) -> Callable[[F], F]:
    response = more.pop("response", list_json.List)
    return documented(summary, response, ReportOptions, IF_MATCH, ETAG, *parameters, **more)


def creates_list(summary: str, *parameters: Any, **more: Any) -> Callable[[F], F]:
    location = reply_header("Location", "The new list's address.", 201)
    parameters = (ReportOptions, ETAG, location, *parameters)
    return documented(summary, list_json.List, *parameters, status=201, **more)


def etag_of(army: ArmyList) -> str:
    return f'"{army.version}"'


class OwnListView(base.AccountView):
    stale_message = gettext_lazy("The list has changed. Read it again, then repeat the request.")

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.report_options = options_of(request, ReportOptions)  # Refused before any write.

    @property
    def owner(self) -> Owner:
        return owner_of(self.request)

    def _stale(self) -> Refusal:
        return Refusal("stale_edit", str(self.stale_message))

    def unchanged(self, list_id: UUID, *, deleted: bool = False) -> ArmyList:
        """The list, if it is still as the caller last saw it."""
        army = services.own_list(self.owner, list_id, deleted=deleted)
        if not base.names_etag(self.request.headers.get("If-Match", "*"), etag_of(army)):
            raise self._stale()
        return army

    def answer(self, army: ArmyList, checked: Checked, **more: Any) -> Response:
        body = list_json.whole(army, checked, self.report_options) | more
        return Response(body, headers={"ETag": etag_of(army)})

    def saved(self, saved: services.Saved) -> Response:
        return self.answer(saved.army, saved.checked)

    def created(self, saved: services.Saved) -> Response:
        response = self.saved(saved)
        response.status_code = 201
        response["Location"] = reverse("api:list", args=[saved.army.pk])
        return response

    def handle_exception(self, exc: Exception) -> Response:
        is_stale = isinstance(exc, Refusal) and exc.code == "stale_edit"
        response = super().handle_exception(self._stale() if is_stale else exc)
        if is_stale and "If-Match" in self.request.headers:
            response.status_code = 412
        return response

    def set_caching(self, request: Request, response: HttpResponseBase) -> None:
        patch_cache_control(response, private=True, no_cache=True)


class ListingOptions(shapes.Shape):
    deleted = s.BooleanField(default=False, help_text="List the deleted ones instead.")


class ListsView(OwnListView):
    parser_classes = JSON_OR_FILES
    queryset = ArmyList.objects.none()
    filter_backends, filterset_class = filters.BACKENDS, filters.ListFilter

    @documented(
        "List your lists, the last changed first",
        list_json.ListedList(many=True),
        ListingOptions,
        filters=True,
    )
    def get(self, request: Request) -> Response:
        own = services.lists_of(self.owner, **options_of(request, ListingOptions))
        found = self.filter_queryset(own.defer("roster_json").order_by("-updated"))
        # Lists that tie must keep their order from one page to the next.
        return self.page(found.order_by(*found.query.order_by, "pk"), list_json.listed)

    @creates_list(
        "Save a roster or a file as a list",
        RosterOptions,
        request=ROSTER_OR_FILE,
        examples=[examples.sent("One squad", examples.ROSTER)],
    )
    def post(self, request: Request) -> Response:
        """A list that breaks a game rule is saved all the same."""
        upload, options = upload_in(request), roster_options(request, RosterOptions)
        for option in ("release", "house_rules", "event"):
            setattr(upload, option, options.get(option) or getattr(upload, option))
        slug = options.get("game", "")
        upload.slug = slug if slug and options.get("release") else upload.slug
        checked = services.checked_upload(upload, slug, defaults=options["defaults"])
        return self.created(services.create(self.owner, checked, _("Saved through the API")))


class ListView(OwnListView):
    parser_classes = JSON_OR_FILES

    @documented("Read a list", list_json.List, ReportOptions, base.IF_NONE_MATCH, ETAG)
    def get(self, request: Request, list_id: UUID) -> Response:
        army = services.own_list(self.owner, list_id)
        return self.answer(army, services.check_list(army))

    @changes_list(
        "Replace a list's roster",
        DefaultsOptions,
        IF_MATCH_REQUIRED,
        request=ROSTER_OR_FILE,
        examples=[examples.sent("One squad", examples.ROSTER)],
    )
    def put(self, request: Request, list_id: UUID) -> Response:
        """The list keeps its release and house rules, unless the roster names others."""
        army = self.unchanged(list_id)
        if "If-Match" not in request.headers:
            message = _("Send the list's ETag as If-Match, or * to replace whatever it now holds.")
            raise Refusal("precondition_required", message)
        upload = upload_in(request)
        own = upload_of(services.check_list(army))
        if upload.slug.strip().lower() not in ("", own.slug.lower()) and not upload.hints:
            message = _("This list is for %(game)s.") % {"game": army.game.name}
            raise Refusal("wrong_game", message, "game")
        upload.slug, upload.release = own.slug, upload.release or own.release
        upload.house_rules = upload.house_rules or own.house_rules
        new = services.checked_upload(upload, own.slug, **options_of(request, DefaultsOptions))
        change = _("Replaced through the API")
        return self.saved(
            services.replace_roster(
                self.owner, list_id, new.roster, new.release_id, change, seen=army.version
            )
        )

    @documented("Delete a list, which can be restored", None, IF_MATCH, status=204)
    def delete(self, request: Request, list_id: UUID) -> Response:
        services.delete_list(self.owner, self.unchanged(list_id).pk)
        return Response(status=204)


class RestoreView(OwnListView):
    @changes_list("Restore a deleted list")
    def post(self, request: Request, list_id: UUID) -> Response:
        army = services.undelete_list(self.owner, self.unchanged(list_id, deleted=True).pk)
        return self.answer(army, services.check_list(army))


class CopyView(OwnListView):
    @creates_list("Copy a list")
    def post(self, request: Request, list_id: UUID) -> Response:
        army = services.own_list(self.owner, list_id)
        return self.created(services.copy_list(self.owner, army, name=army.name))


class Edits(shapes.Closed):
    edits = s.ListField(child=shapes.Edit(), min_length=1, max_length=MAX_EDITS)


class EditsView(OwnListView):
    @changes_list(
        "Edit a list",
        response=list_json.EditedList,
        request=PolymorphicProxySerializer("EditOrEdits", [shapes.Edit, Edits], None),
        examples=[
            examples.sent("One more rifleman", examples.EDIT),
            examples.sent("Two edits as one version", examples.EDITS),
        ],
    )
    def post(self, request: Request, list_id: UUID) -> Response:
        """Several edits make one version. If one is refused, none is made."""
        army, body = self.unchanged(list_id), request.data
        is_several = isinstance(body, dict) and "edits" in body
        asked = validated(Edits, body)["edits"] if is_several else [validated(shapes.Edit, body)]
        edits = [Edit(**fields) for fields in asked]
        saved = services.edit_list(self.owner, list_id, edits, seen=army.version)
        return self.answer(saved.army, saved.checked, added=saved.added or None)
