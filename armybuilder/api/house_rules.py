from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import event_shapes
from armybuilder.api.base import documented, options_of
from armybuilder.api.event_base import View
from armybuilder.api.shapes import Json
from armybuilder.checking.report_json import report_json
from armybuilder.games.lookup import find_game
from armybuilder.house_rules import services
from armybuilder.house_rules.releases import lapsed, reference_in, version_named
from armybuilder.lists.house_rules import set_on_list
from armybuilder.lists.services import Saved

Version = event_shapes.HouseRulesVersion


class MyHouseRulesView(View):
    @documented("Your house rules", Version(many=True))
    def get(self, request: Request) -> Response:
        return self.page_of(Version, services.rules_of(self.user))

    @documented("Write house rules", {201: Version}, request=event_shapes.NewHouseRules)
    def post(self, request: Request) -> Response:
        sent = self.sent(event_shapes.NewHouseRules)
        game, lines = find_game(sent["game"]), event_shapes.lines_in(sent)
        return self.answer(Version, services.create(self.user, game, sent["name"], lines), 201)


class HouseRulesView(View):
    is_shared_by_link = True

    @documented("Read house rules", Version, event_shapes.HouseRulesQuery)
    def get(self, request: Request, rules_id: UUID) -> Response:
        number = str(options_of(request, event_shapes.HouseRulesQuery).get("version", ""))
        return self.answer(Version, services.public_version(rules_id, number))

    @documented("Save the next version", Version, request=Version)
    def put(self, request: Request, rules_id: UUID) -> Response:
        sent = self.sent(Version)
        self.refuse_changes(game=services.own_rules(self.user, rules_id).rules.game.slug)
        name, lines, seen = sent["name"], event_shapes.lines_in(sent), sent["number"]
        return self.answer(Version, services.revise(self.user, rules_id, name, lines, seen=seen))


class ListRulesView(View):
    @documented(
        "Give a list house rules, or drop them",
        event_shapes.ListUnderRules,
        request=event_shapes.ChosenHouseRules,
    )
    def put(self, request: Request, list_id: UUID) -> Response:
        sent = self.sent(event_shapes.ChosenHouseRules)
        saved = set_on_list(self.owner, list_id, sent["house_rules"] or "", seen=sent["version"])
        return Response(list_json(saved))


def list_json(saved: Saved) -> Json:
    version = version_named(reference_in(saved.checked.release_id))
    return {
        "id": saved.army.pk,
        "version": saved.army.version,
        "lapsed": lapsed(version, saved.checked.base_release_id) if version else [],
        "report": report_json(saved.checked),
    }
