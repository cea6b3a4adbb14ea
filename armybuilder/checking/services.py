"""Check a roster or an upload against a release."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.checking.pasted import (
    describe_assumptions,
    describe_guesses,
    find_game_of_text,
    read_pasted,
)
from armybuilder.checking.terms import Terms, find_terms
from armybuilder.common.formatting import format_number
from armybuilder.games.lookup import find_game_for_upload, find_release, require_same_game
from armybuilder.house_rules.releases import apply_house_rules, find_version, reference_of
from rules.engine.editing import add_defaults
from rules.engine.evaluation import Report, Unchecked, evaluate
from rules.engine.model import GameData, Roster, ensure_path_ids, set_limit
from rules.engine.pasting import Reading
from rules.models import Game
from units.formats.uploads import Upload
from units.services.releases import base_and_house_rules_of, load_release


@dataclass(frozen=True, slots=True)
class CheckedRoster:
    """A roster's report, with what it was checked against."""

    game: Game
    release_id: str
    report: Report
    base_release_id: str  # The published release, which players and programs are told of.
    house_rules: dict[str, Any] | None = None  # The id, version and name of those applied to it.
    stated_costs: dict[str, Decimal] | None = None  # The totals that an uploaded file gave.
    file_doubts: tuple[str, ...] = ()  # Warnings shown once, when a list is made from a file.
    line_numbers: dict[str, int] = field(default_factory=dict)  # In a pasted text, by part id.

    @property
    def data(self) -> GameData:
        return self.report.tree.game

    @property
    def roster(self) -> Roster:
        return self.report.tree.roster


def check_roster(game: Game, release_id: str, roster: Roster) -> CheckedRoster:
    report = evaluate(load_release(release_id), roster)
    return CheckedRoster(game, release_id, report, *base_and_house_rules_of(release_id))


def check_upload(
    upload: Upload,
    *,
    slug: str = "",
    release_id: str = "",
    terms: Terms | None = None,
    defaults: bool = False,
    with_ids: bool = False,
) -> CheckedRoster:
    """Match an upload to its game, and check it under `terms` or those of the event it names.

    `with_ids` names each part that has no id by its path, so that edits can refer to it.
    """
    terms = terms or find_terms(upload)
    game, release_id, roster = match_upload(upload, slug, release_id, terms, defaults=defaults)
    checked = check_roster(game, release_id, ensure_path_ids(roster) if with_ids else roster)
    report = checked.report
    for name, message in describe_match_doubts(_apply_limits(upload, terms), checked.data).items():
        report.unchecked.append(Unchecked(report.tree.root, name, "", message))
    if terms:
        report.violations[:0] = terms.find_breaches(report.tree, upload.house_rules)
    return add_file_facts(checked, upload)


def add_file_facts(checked: CheckedRoster, upload: Upload, *notices: str) -> CheckedRoster:
    """Add what only the upload knows to its report: its totals, its lines and any `notices`."""
    return replace(
        checked,
        stated_costs=upload.stated_costs,
        file_doubts=(*describe_assumptions(upload.reading), *notices),
        line_numbers=upload.reading.line_numbers if upload.reading else {},
    )


def match_upload(
    upload: Upload, slug: str, release_id: str, terms: Terms | None, *, defaults: bool
) -> tuple[Game, str, Roster]:
    """Return an upload's game, its release, and its roster matched to that release.

    `terms` replace the upload's own release, house rules and limits.
    """
    reading = None
    if terms:
        game, release_id = require_same_game(terms.game, upload, slug), terms.release_id
    else:
        named = (slug, release_id, upload.slug, upload.release, upload.house_rules)
        if upload.pasted and not any(named):
            game, reading = find_game_of_text(upload.pasted)
            slug = game.slug
        game, release_id = _find_game_and_release(upload, slug, release_id)
    if upload.pasted:
        return game, release_id, _match_text(upload, game, release_id, terms, reading)
    data = load_release(release_id)
    roster = _apply_limits(upload, terms).match_to(data)
    return game, release_id, add_defaults(data, roster) if defaults else roster


def _match_text(
    upload: Upload, game: Game, release_id: str, terms: Terms | None, reading: Reading | None
) -> Roster:
    """Return the roster in an upload's text, and note the reading and its totals in the upload.

    `reading` is one already made of the text alone, which serves if nothing is sent beside it.
    """
    pasted, main = upload.pasted, load_release(release_id).main_cost_type
    assert pasted
    if main and pasted.limit is not None:
        upload.roster = set_limit(upload.roster, main, pasted.limit)
    sent = _apply_limits(upload, terms)
    if reading is None or sent.roster.limits or pasted.faction or pasted.decisions:
        reading = read_pasted(sent, game, release_id)
    upload.reading, upload.stated_costs = reading, upload.stated_costs or reading.stated_costs
    return msgspec.structs.replace(
        reading.roster,
        name=upload.roster.name or reading.roster.name,
        notes=upload.roster.notes or reading.roster.notes,
        limits=terms.limits if terms else reading.roster.limits,
    )


def describe_match_doubts(upload: Upload, data: GameData) -> dict[str, str]:
    """Return a warning, by name, for each thing that matching the upload dropped or guessed."""
    if upload.reading:
        return describe_guesses(upload.reading)
    dropped = _(
        "The file sets a limit of %(limit)s “%(name)s”, which is not a cost in this game. "
        "Set the limit again."
    )
    guessed = _("“%s” fits more than one thing in this data. The first was taken: check it.")
    limits = upload.find_lost_limits(data).items()
    return {
        name: dropped % {"name": name, "limit": format_number(limit)} for name, limit in limits
    } | {name: guessed % name for name in upload.list_guesses()}


def upload_of(checked: CheckedRoster) -> Upload:
    """Return a checked list as an upload, so that it can be checked under other terms."""
    return Upload(
        checked.roster,
        slug=checked.game.slug,
        release=checked.base_release_id,
        house_rules=reference_of(checked.release_id),
        stated_costs=checked.stated_costs,
    )


def _apply_limits(upload: Upload, terms: Terms | None) -> Upload:
    """Return the upload with the terms' limits in place of its own."""
    if terms is None:
        return upload
    return replace(upload, roster=msgspec.structs.replace(upload.roster, limits=terms.limits))


def _find_game_and_release(upload: Upload, slug: str, release_id: str) -> tuple[Game, str]:
    """Return the game and release that an upload asks for, with its house rules applied."""
    version = find_version(upload.house_rules) if upload.house_rules else None
    if version:
        game = require_same_game(version.rules.game, upload, slug)
    else:
        game = find_game_for_upload(upload, slug, release_id)
    own_release = upload.release if upload.slug in ("", game.slug) else ""
    release_id = find_release(game, release_id or own_release)
    if version:
        release_id = apply_house_rules(version, base_and_house_rules_of(release_id)[0])
    return game, release_id
