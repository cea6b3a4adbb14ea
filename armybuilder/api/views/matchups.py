"""Exact odds for every pair of two rosters' units. Nothing is stored."""

from types import SimpleNamespace

from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples
from armybuilder.api.openapi import describe
from armybuilder.api.serializers.matchups import (
    MatchupsBodySerializer,
    MatchupsQuery,
    MatchupsRequestSerializer,
    MatchupsSerializer,
)
from armybuilder.api.views.base import ApiView
from armybuilder.checking.services import CheckedRoster, check_upload
from armybuilder.matchups import services
from rules.errors import refusals_at
from rules.odds.attacks import MAX_UNITS
from units.formats.rosters.roster_files import read_json_roster

PAIRS_PER_REQUEST = 25  # So many count against the rate as one request.


class MatchupsView(ApiView):
    access = "anyone"
    request_cost = 1

    @describe(
        "Work out what each unit of one roster does to each unit of another",
        MatchupsSerializer,
        MatchupsQuery,
        request=MatchupsRequestSerializer,
        examples=[
            examples.request_example(
                "A squad against its like", {"attacker": examples.ROSTER, "target": examples.ROSTER}
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """The rosters need not be legal. An attached leader counts as part of his unit."""
        body, query = self.read_body(MatchupsBodySerializer), self.read_query(MatchupsQuery)

        def check_side(side: str, game: str) -> CheckedRoster:
            with refusals_at(side):
                upload = read_json_roster(body[side])
                slug = query.get("game") or ("" if upload.slug or upload.hints else game)
                return check_upload(upload, slug=slug, defaults=query["defaults"], with_ids=True)

        attacker = check_side("attacker", "")
        target = check_side("target", attacker.game.slug)
        procedure, attackers, targets = services.read_sides(attacker, target)
        with refusals_at("situation"):
            situation = services.read_situation(procedure, body.get("situation") or {})
        if cost := min(len(attackers) * len(targets), MAX_UNITS**2) // PAIRS_PER_REQUEST:
            self.request_cost = cost
            self.check_throttles(request)
        rows = services.work_out_pairs(procedure, attackers, targets, situation)
        answer = SimpleNamespace(
            results=[pair for row in rows for pair in row],
            unmatched=[*_list_unmatched("attacker", attacker), *_list_unmatched("target", target)],
            situation=situation,
            switches=procedure.switches,
            sample=procedure.is_sample,
            note=procedure.note,
        )
        return self.respond(MatchupsSerializer, answer)


def _list_unmatched(side: str, checked: CheckedRoster) -> list[str]:
    return [f"{side}/{item.path}" for item in checked.report.unmatched]
