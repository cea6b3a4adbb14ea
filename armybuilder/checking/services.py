from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from armybuilder.checking.terms import Terms, find_terms
from armybuilder.common.formatting import figure
from armybuilder.games.lookup import find_release, game_for, same_game
from armybuilder.house_rules.releases import find_version, reference_in, release_under
from rules.engine.editing import add_defaults
from rules.engine.evaluation import Report, Unchecked, evaluate
from rules.engine.model import GameData, Roster, with_path_ids
from rules.models import Game
from units.formats.uploads import Upload
from units.services.releases import layering_of, load_release


@dataclass(frozen=True, slots=True)
class Checked:
    """A roster's report, with what it was checked against."""

    game: Game
    release_id: str
    report: Report
    stated_costs: dict[str, Decimal] | None = None
    file_doubts: tuple[str, ...] = ()  # Told once, as a list is made from a file.

    @property
    def base_release_id(self) -> str:
        """The release that players and programs are told of."""
        return layering_of(self.release_id)[0]

    @property
    def house_rules(self) -> dict[str, Any] | None:
        return layering_of(self.release_id)[1]

    @property
    def data(self) -> GameData:
        return self.report.tree.game

    @property
    def roster(self) -> Roster:
        return self.report.tree.roster


def check(game: Game, release_id: str, roster: Roster) -> Checked:
    return Checked(game, release_id, evaluate(load_release(release_id), roster))


def check_upload(
    upload: Upload,
    *,
    slug: str = "",
    release_id: str = "",
    terms: Terms | None = None,
    defaults: bool = False,
    with_ids: bool = False,
) -> Checked:
    """Match an upload to its game, and check it under `terms` or those of the event it names.

    `with_ids` names each part that has no id by its path, so that edits can refer to it.
    """
    terms = terms or find_terms(upload)
    placed = _placed_at(terms, upload, slug) if terms else _placed(upload, slug, release_id)
    checked = _checked(placed, defaults, with_ids)
    if terms:
        checked.report.violations[:0] = terms.find_breaches(checked.report.tree, upload.house_rules)
    return checked


def match_upload(upload: Upload, slug: str, *, defaults: bool) -> tuple[Game, str, Roster]:
    """Return the game, release and roster that `check_upload` would judge."""
    terms = find_terms(upload)
    placed = _placed_at(terms, upload, slug) if terms else _placed(upload, slug, "")
    return placed.game, placed.release_id, placed.roster(defaults)


def doubts_about(upload: Upload, data: GameData) -> dict[str, str]:
    """What matching an upload has had to drop or guess: a sentence for each name."""
    if not upload.hints:
        return {}
    dropped = _(
        "The file sets a limit of %(limit)s “%(name)s”, which is not a cost in this game. "
        "Set the limit again."
    )
    guessed = _("“%s” fits more than one thing in this data. The first was taken: check it.")
    limits = upload.lost_limits(data).items()
    return {name: dropped % {"name": name, "limit": figure(limit)} for name, limit in limits} | {
        name: guessed % name for name in sorted(upload.hints.guessed)
    }


def upload_of(checked: Checked) -> Upload:
    """A list that is here already, to be checked against something else."""
    return Upload(
        checked.roster,
        slug=checked.game.slug,
        release=checked.base_release_id,
        house_rules=reference_in(checked.release_id),
        stated_costs=checked.stated_costs,
    )


@dataclass(frozen=True, slots=True)
class _Placed:
    """An upload, with the game and release that it is read against."""

    upload: Upload
    game: Game
    release_id: str

    def roster(self, defaults: bool) -> Roster:
        data = load_release(self.release_id)
        roster = self.upload.matched(data)
        return add_defaults(data, roster) if defaults else roster


def _placed(upload: Upload, slug: str, release_id: str) -> _Placed:
    version = find_version(upload.house_rules) if upload.house_rules else None
    if version:
        game = same_game(version.rules.game, upload, slug)
    else:
        game = game_for(upload, slug, release_id)
    own_release = upload.release if upload.slug in ("", game.slug) else ""
    release_id = find_release(game, release_id or own_release)
    if version:
        release_id = release_under(version, layering_of(release_id)[0])
    return _Placed(upload, game, release_id)


def _placed_at(terms: Terms, upload: Upload, slug: str) -> _Placed:
    """The event's release, house rules and limit take the place of the list's own."""
    game = same_game(terms.game, upload, slug)
    upload = replace(upload, roster=msgspec.structs.replace(upload.roster, limits=terms.limits))
    return _Placed(upload, game, terms.release_id)


def _checked(placed: _Placed, defaults: bool, with_ids: bool) -> Checked:
    roster = placed.roster(defaults)
    checked = check(placed.game, placed.release_id, with_path_ids(roster) if with_ids else roster)
    report = checked.report
    for name, said in doubts_about(placed.upload, checked.data).items():
        report.unchecked.append(Unchecked(report.tree.root, name, "", said))
    return replace(checked, stated_costs=placed.upload.stated_costs)
