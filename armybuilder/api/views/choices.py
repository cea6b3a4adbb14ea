"""The choices that are open at one place in a list."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.lookup import find_faction_keys
from armybuilder.api.openapi import describe
from armybuilder.api.serializers.choices import ChoicesSerializer, PlaceQuery
from armybuilder.api.views.lists import OwnListView
from armybuilder.builder.offers import Menu, default_faction_of
from armybuilder.lists import services
from rules.engine.advice import Trials
from rules.engine.evaluation import Kind
from rules.engine.model import not_in_list_refusal


class ChoicesView(OwnListView):
    @describe("List the choices open at a place in a list", ChoicesSerializer, PlaceQuery)
    def get(self, request: Request, list_id: UUID) -> Response:
        """The army offers forces, a force offers forces and units, and a selection its options."""
        army, query = services.get_own_list(self.owner, list_id), self.read_query(PlaceQuery)
        tree, at = services.check_list(army).report.tree, query.get("at", "")
        place = next((node for node in tree.root.walk() if node.id == at), None)
        if place is None:
            raise not_in_list_refusal().at("at")
        menu = Menu(place, Trials(tree))
        if place.kind is Kind.SELECTION:
            menu.add_options()
        else:
            wanted = query.get("faction")
            named = tree.game.faction(find_faction_keys(tree.game, wanted)[0]) if wanted else None
            menu.add_forces(named or default_faction_of(place, army))
        if place.kind is Kind.FORCE:
            menu.add_units()
        return self.respond(ChoicesSerializer, menu, data=tree.game)
