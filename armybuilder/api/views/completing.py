"""Repair or fill a roster. Nothing is stored."""

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples
from armybuilder.api.openapi import describe
from armybuilder.api.serializers.base import validate
from armybuilder.api.serializers.checks import CheckQuery
from armybuilder.api.serializers.completing import (
    CompleteSerializer,
    CompletionsSerializer,
    WishesSerializer,
)
from armybuilder.api.uploads import build_report, check_with_options, read_options, split_roster
from armybuilder.api.views.base import ApiView
from armybuilder.checking.advice import edit_to_json
from armybuilder.checking.completing import add_terms, complete_roster
from armybuilder.checking.terms import find_terms
from armybuilder.common.ratelimit import caller_of
from armybuilder.printouts.exports import roster_to_json
from rules.engine.advice import MAX_RESULTS, Wishes


class CompleteView(ApiView):
    access = "anyone"

    @describe(
        "Make a roster legal, and spend its points",
        CompletionsSerializer,
        CheckQuery,
        request=CompleteSerializer,
        examples=[examples.request_example("From one squad", {"roster": examples.ROSTER})],
    )
    def post(self, request: Request) -> Response:
        """A result is legal and fits the limit. Nothing is claimed about its strength."""
        upload, body = split_roster(request, if_missing=_("Send the roster to complete."))
        options = read_options(request, CheckQuery)
        asked = validate(WishesSerializer, body)
        checked = check_with_options(upload, options, with_ids=True)
        wishes = Wishes(
            avoid=tuple(asked["avoid"]),
            prefer=tuple(asked["prefer"]),
            keep=tuple(asked["keep"]),
            collection=asked["collection"],
            seed=asked["seed"],
        )
        wishes = add_terms(wishes, find_terms(upload), upload.house_rules)
        faction, fill = asked.get("faction", ""), MAX_RESULTS if asked["fill"] else 0
        found = complete_roster(checked, faction, wishes, caller_of(request), fill=fill)
        results = [
            {
                "roster": roster_to_json(
                    each.checked.roster, checked.game.slug, checked.release_id
                ),
                "report": build_report(each.checked, options),
                "edits": [edit_to_json(edit) for edit in each.edits],
            }
            for each in found.results
        ]
        return Response(
            {"results": results, "reason": found.reason or None, "ignored": found.ignored}
        )
