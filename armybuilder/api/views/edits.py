"""Edit a roster without an account. Nothing is stored."""

from django.utils.translation import gettext as _
from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import examples
from armybuilder.api.openapi import describe
from armybuilder.api.serializers.base import validate
from armybuilder.api.serializers.checks import CheckQuery
from armybuilder.api.serializers.edits import EditedRosterSerializer, RosterEditsSerializer
from armybuilder.api.serializers.rosters import EditsSerializer
from armybuilder.api.uploads import build_report, check_with_options, read_options, split_roster
from armybuilder.api.views.base import ApiView
from armybuilder.checking.services import check_roster
from armybuilder.checking.terms import find_terms
from armybuilder.lists.services import clean_edit
from armybuilder.printouts.exports import roster_to_json
from rules.engine.editing import Edit, apply_named_edits
from rules.engine.model import Roster, ensure_path_ids, map_parts, walk_parts


def _replace_paths_with_ids(edits: list[Edit], roster: Roster) -> list[Edit]:
    """Return the edits with each part that they name by its path named by its id instead."""
    by_path = ensure_path_ids(map_parts(roster, lambda part: replace(part, id="")))
    pairs = zip(walk_parts(by_path), walk_parts(roster), strict=True)
    ids = {path.id: part.id or path.id for (path, _depth), (part, _same) in pairs}
    return [
        replace(edit, part=ids.get(edit.part, edit.part), target=ids.get(edit.target, edit.target))
        for edit in edits
    ]


class RosterEditsView(ApiView):
    access = "anyone"

    @describe(
        "Edit a roster, and check the result",
        EditedRosterSerializer,
        CheckQuery,
        request=RosterEditsSerializer,
        examples=[
            examples.request_example(
                "Set the limit",
                {
                    "roster": examples.ROSTER,
                    "edits": [{"action": "limit", "key": "pts", "amount": 500}],
                },
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """A part with no id is named by its path. If one edit is refused, none is made."""
        upload, body = split_roster(request, if_missing=_("Send the roster to edit."))
        options = read_options(request, CheckQuery)
        edits = [clean_edit(Edit(**each)) for each in validate(EditsSerializer, body)["edits"]]
        before = check_with_options(upload, options)
        if upload.pasted:  # Its ids are made as it is read, so the caller knows only its paths.
            edits = _replace_paths_with_ids(edits, before.roster)
        roster, added, _keyed = apply_named_edits(
            before.data, ensure_path_ids(before.roster), edits
        )
        terms = find_terms(upload)
        roster = replace(roster, limits=terms.limits) if terms else roster
        after = check_roster(before.game, before.release_id, roster)
        if terms:
            after.report.violations[:0] = terms.find_breaches(after.report.tree, upload.house_rules)
        return Response(
            {
                "roster": roster_to_json(roster, after.game.slug, after.release_id),
                "report": build_report(after, options),
                "added": added or None,
            }
        )
