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
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples, filters
from armybuilder.api.openapi import IF_NONE_MATCH, Method, describe, response_header
from armybuilder.api.parsers import ROSTER_PARSERS
from armybuilder.api.serializers.checks import ReportQuery
from armybuilder.api.serializers.lists import (
    EditedListSerializer,
    ListedListSerializer,
    ListSerializer,
    ListsQuery,
)
from armybuilder.api.serializers.rosters import (
    ROSTER_OR_FILE,
    DefaultsQuery,
    EditSerializer,
    EditsSerializer,
    RosterQuery,
)
from armybuilder.api.uploads import override_terms, read_options, read_upload
from armybuilder.api.views.base import ApiView
from armybuilder.checking.services import upload_of
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList
from rules.engine.editing import Edit
from rules.errors import Refusal

ETAG = response_header("ETag", "The list's version, in quotes.", 200, 201)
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


def describe_change(summary: str, *parameters: Any, **options: Any) -> Callable[[Method], Method]:
    """Describe a route that changes a list, and answers with the list."""
    response = options.pop("response", ListSerializer)
    return describe(summary, response, ReportQuery, IF_MATCH, ETAG, *parameters, **options)


def _describe_creation(
    summary: str, *parameters: Any, **options: Any
) -> Callable[[Method], Method]:
    location = response_header("Location", "The new list's address.", 201)
    parameters = (ReportQuery, ETAG, location, *parameters)
    return describe(summary, ListSerializer, *parameters, status=201, **options)


def _etag_of(army: ArmyList) -> str:
    return f'"{army.version}"'


# Adds a list's version as its ETag, and the If-Match check on writes.
class OwnListView(ApiView):
    stale_message = gettext_lazy("The list has changed. Read it again, then repeat the request.")

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.report_options = self.read_query(ReportQuery)  # So a wrong one stops any write.

    def find_unchanged_list(self, list_id: UUID, *, deleted: bool = False) -> ArmyList:
        """Return the caller's list, or refuse if If-Match names another version of it."""
        army = services.get_own_list(self.owner, list_id, deleted=deleted)
        if not self.matches_etag(_etag_of(army)):
            raise Refusal("stale_edit", str(self.stale_message))
        return army

    def respond_with_list(
        self, saved: services.SavedList, serializer_class: type[ListSerializer] = ListSerializer
    ) -> Response:
        """Return a response that holds the list with its roster and report."""
        response = self.respond(
            serializer_class,
            saved.army,
            checked=saved.checked,
            added=saved.added,
            report_options=self.report_options,
        )
        response["ETag"] = _etag_of(saved.army)
        return response

    def respond_with_new_list(self, saved: services.SavedList) -> Response:
        response = self.respond_with_list(saved)
        response.status_code = 201
        response["Location"] = reverse("api:list", args=[saved.army.pk])
        return response

    def handle_exception(self, exc: Exception) -> Response:
        """Word a stale edit for API callers, and answer 412 if they sent If-Match."""
        if not (isinstance(exc, Refusal) and exc.code == "stale_edit"):
            return super().handle_exception(exc)
        response = super().handle_exception(Refusal("stale_edit", str(self.stale_message)))
        if "If-Match" in self.request.headers:
            response.status_code = 412
        return response

    def set_caching(self, request: Request, response: HttpResponseBase) -> None:
        patch_cache_control(response, private=True, no_cache=True)


class ListsView(OwnListView):
    parser_classes = ROSTER_PARSERS
    queryset = ArmyList.objects.none()
    filter_backends, filterset_class = filters.BACKENDS, filters.ListFilter

    @describe(
        "List your lists, the last changed first",
        ListedListSerializer(many=True),
        ListsQuery,
        filters=True,
    )
    def get(self, request: Request) -> Response:
        armies = services.lists_of(self.owner, **self.read_query(ListsQuery))
        armies = self.filter_queryset(armies.defer("roster_json").order_by("-updated"))
        # Lists that tie must keep their order from one page to the next.
        armies = armies.order_by(*armies.query.order_by, "pk")
        return self.respond_with_page(ListedListSerializer, armies)

    @_describe_creation(
        "Save a roster or a file as a list",
        RosterQuery,
        request=ROSTER_OR_FILE,
        examples=[examples.request_example("One squad", examples.ROSTER)],
    )
    def post(self, request: Request) -> Response:
        """A list that breaks a game rule is saved all the same."""
        upload, options = read_upload(request), read_options(request, RosterQuery)
        override_terms(upload, options, "release", "house_rules", "event")
        slug = options.get("game", "")
        if slug and options.get("release"):  # An upload's release counts only for its own game.
            upload.slug = slug
        checked = services.prepare_upload(upload, slug, defaults=options["defaults"])
        saved = services.create_list(self.owner, checked, _("Saved through the API"))
        return self.respond_with_new_list(saved)


class ListView(OwnListView):
    parser_classes = ROSTER_PARSERS

    @describe("Read a list", ListSerializer, ReportQuery, IF_NONE_MATCH, ETAG)
    def get(self, request: Request, list_id: UUID) -> Response:
        army = services.get_own_list(self.owner, list_id)
        return self.respond_with_list(services.SavedList(army, services.check_list(army)))

    @describe_change(
        "Replace a list's roster",
        DefaultsQuery,
        IF_MATCH_REQUIRED,
        request=ROSTER_OR_FILE,
        examples=[examples.request_example("One squad", examples.ROSTER)],
    )
    def put(self, request: Request, list_id: UUID) -> Response:
        """The list keeps its release and house rules, unless the roster names others."""
        army = self.find_unchanged_list(list_id)
        if "If-Match" not in request.headers:
            message = _("Send the list's ETag as If-Match, or * to replace whatever it now holds.")
            raise Refusal("precondition_required", message)
        upload = read_upload(request)
        old = upload_of(services.check_list(army))
        if upload.slug.strip().lower() not in ("", old.slug.lower()) and not upload.hints:
            message = _("This list is for %(game)s.") % {"game": army.game.name}
            raise Refusal("wrong_game", message, "game")
        upload.slug, upload.release = old.slug, upload.release or old.release
        upload.house_rules = upload.house_rules or old.house_rules
        new = services.prepare_upload(upload, old.slug, **self.read_query(DefaultsQuery))
        change = _("Replaced through the API")
        saved = services.replace_roster(
            self.owner, list_id, new.roster, new.release_id, change, seen=army.version
        )
        return self.respond_with_list(saved)

    @describe("Delete a list, which can be restored", None, IF_MATCH, status=204)
    def delete(self, request: Request, list_id: UUID) -> Response:
        services.delete_list(self.owner, self.find_unchanged_list(list_id).pk)
        return Response(status=204)


class UndeleteView(OwnListView):
    @describe_change("Restore a deleted list")
    def post(self, request: Request, list_id: UUID) -> Response:
        army = self.find_unchanged_list(list_id, deleted=True)
        army = services.undelete_list(self.owner, army.pk)
        return self.respond_with_list(services.SavedList(army, services.check_list(army)))


class CopyView(OwnListView):
    @_describe_creation("Copy a list")
    def post(self, request: Request, list_id: UUID) -> Response:
        army = services.get_own_list(self.owner, list_id)
        return self.respond_with_new_list(services.copy_list(self.owner, army, name=army.name))


class EditsView(OwnListView):
    @describe_change(
        "Edit a list",
        response=EditedListSerializer,
        request=PolymorphicProxySerializer("EditOrEdits", [EditSerializer, EditsSerializer], None),
        examples=[
            examples.request_example("One more rifleman", examples.EDIT),
            examples.request_example("Two edits as one version", examples.EDITS),
        ],
    )
    def post(self, request: Request, list_id: UUID) -> Response:
        """Several edits make one version. If one is refused, none is made."""
        army = self.find_unchanged_list(list_id)
        if isinstance(request.data, dict) and "edits" in request.data:
            edits = [Edit(**fields) for fields in self.read_body(EditsSerializer)["edits"]]
        else:
            edits = [Edit(**self.read_body(EditSerializer))]
        saved = services.edit_list(self.owner, list_id, edits, seen=army.version, by_name=True)
        return self.respond_with_list(saved, EditedListSerializer)
