"""Saved house rules, and a list's choice of them."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.serializers.house_rules import (
    ChosenHouseRulesSerializer,
    HouseRulesQuery,
    HouseRulesVersionSerializer,
    ListUnderRulesSerializer,
    NewHouseRulesSerializer,
)
from armybuilder.api.views.base import ApiView
from armybuilder.games.lookup import find_game
from armybuilder.house_rules import services
from armybuilder.lists.house_rules import set_house_rules


class MyHouseRulesView(ApiView):
    @describe("Your house rules", HouseRulesVersionSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.respond_with_page(
            HouseRulesVersionSerializer, services.latest_versions_of(self.user)
        )

    @describe(
        "Write house rules", {201: HouseRulesVersionSerializer}, request=NewHouseRulesSerializer
    )
    def post(self, request: Request) -> Response:
        body = self.read_body(NewHouseRulesSerializer)
        version = services.create_house_rules(
            self.user, find_game(body["game"]), body["name"], body["lines"]
        )
        return self.respond(HouseRulesVersionSerializer, version, 201)


class HouseRulesView(ApiView):
    access = "link"

    @describe("Read house rules", HouseRulesVersionSerializer, HouseRulesQuery)
    def get(self, request: Request, rules_id: UUID) -> Response:
        number = str(self.read_query(HouseRulesQuery).get("version", ""))
        return self.respond(
            HouseRulesVersionSerializer, services.find_public_version(rules_id, number)
        )

    @describe(
        "Save the next version", HouseRulesVersionSerializer, request=HouseRulesVersionSerializer
    )
    def put(self, request: Request, rules_id: UUID) -> Response:
        body = self.read_body(HouseRulesVersionSerializer)
        self.refuse_changes(game=services.find_own_version(self.user, rules_id).rules.game.slug)
        name, lines, seen = body["name"], body["lines"], body["number"]
        version = services.revise_house_rules(self.user, rules_id, name, lines, seen=seen)
        return self.respond(HouseRulesVersionSerializer, version)


class ListHouseRulesView(ApiView):
    @describe(
        "Give a list house rules, or drop them",
        ListUnderRulesSerializer,
        request=ChosenHouseRulesSerializer,
    )
    def put(self, request: Request, list_id: UUID) -> Response:
        body = self.read_body(ChosenHouseRulesSerializer)
        saved = set_house_rules(
            self.owner, list_id, body["house_rules"] or "", seen=body["version"]
        )
        return self.respond(ListUnderRulesSerializer, saved)
