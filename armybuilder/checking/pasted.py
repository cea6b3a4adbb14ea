"""Read a pasted list against its game, which is found among those installed if none is named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from armybuilder.common.formatting import join_names
from armybuilder.games.directory import guess_game
from armybuilder.games.lookup import MissingGame, is_missing, published_games
from armybuilder.games.shortlist import shortlist_games
from rules.engine.editing import match_limits
from rules.engine.model import fold
from rules.engine.pasting import Reading, Status, read_text
from rules.errors import Refusal
from rules.models import Game
from units.formats.rosters.pdf_refusals import not_a_roster_pdf
from units.formats.uploads import PastedText, Upload
from units.services.releases import load_release

_NEAR_FIT = 0.9  # A game that fits this much as well as the best is its rival.
_SURE_FIT = 2  # One unit's name may turn up in any text by chance.
_POOR_FIT = 1  # Less than one unit, after those that were not read.
_PRICE = re.compile(r"\d ?(?:pts|points)\b|[(\[]\d{2,4}[)\]]", re.IGNORECASE)
_MIN_PRICES = 3  # So many make a text a list, whatever its game.
_OUR_RELEASE = re.compile(r"\bRelease ([0-9a-f]{12})\b")


class AmbiguousGame(Refusal):
    """A text fits several games about as well."""

    def __init__(self, games: list[Game]) -> None:
        message = _("The list fits more than one game here. Choose one of: %s.")
        super().__init__("ambiguous_game", message % ", ".join(game.slug for game in games))
        self.games = games


@dataclass(frozen=True, slots=True)
class _Fit:
    game: Game
    reading: Reading

    @property
    def doubts(self) -> int:
        return sum(item.status in (Status.UNREAD, Status.DOUBTFUL) for item in self.reading.items)


def find_game_of_text(pasted: PastedText) -> tuple[Game, Reading | None]:
    """Return the one installed game that a text fits, with the reading that showed it, if any."""
    ours = _OUR_RELEASE.search(pasted.text)
    if game := ours and published_games().filter(releases=ours[1]).first():
        return game, None
    fits = sorted(_try_likely_games(pasted), key=lambda fit: (-fit.reading.fit, fit.doubts))
    if not fits:
        raise make_no_game_refusal(pasted)
    best = fits[0]
    rivals = [
        fit
        for fit in fits
        if fit.reading.fit >= best.reading.fit * _NEAR_FIT and fit.doubts * _NEAR_FIT <= best.doubts
    ]
    stated = {fold(part) for part in re.split(r"\n|: | · ", pasted.text)}
    rivals = [fit for fit in rivals if fold(fit.game.name) in stated] or rivals
    if len(rivals) > 1:
        raise AmbiguousGame([fit.game for fit in rivals])
    return rivals[0].game, rivals[0].reading


def _try_likely_games(pasted: PastedText) -> Iterator[_Fit]:
    for game in shortlist_games(pasted.text):
        try:
            reading = read_text(load_release(game.current.release_id), pasted.text)
        except Refusal as refusal:
            if refusal.code != "not_a_roster":
                raise
        else:
            if reading.fit > 0:
                yield _Fit(game, reading)


def make_no_game_refusal(pasted: PastedText) -> Refusal:
    """Return the refusal of a text that fits no installed game."""
    if (listed := guess_game(pasted.text)) and is_missing(listed):
        return MissingGame(listed)
    if len(_PRICE.findall(pasted.text)) >= _MIN_PRICES:
        message = _("This looks like a list, but not for a game that this site has.")
        return Refusal("unknown_game", message)
    if pasted.is_from_pdf:
        return not_a_roster_pdf(_("This is a PDF in which no army list was found."))
    message = _("No army list was found in this text. Put each unit on a line of its own.")
    return Refusal("not_a_roster", message)


def read_pasted(upload: Upload, game: Game, release_id: str) -> Reading:
    """Read an upload's text against a release, with its limits and the player's decisions."""
    pasted, data = upload.pasted, load_release(release_id)
    assert pasted
    faction = pasted.faction if pasted.faction in data.headings else ""
    limits = match_limits(data, upload.roster.limits)
    try:
        reading = read_text(data, pasted.text, pasted.decisions, faction=faction, limits=limits)
    except Refusal as refusal:
        if refusal.code != "not_a_roster":
            raise
        _refuse_another_games_list(pasted, game)
        raise not_a_roster_pdf(refusal.message) if pasted.is_from_pdf else refusal from None
    if reading.fit < _POOR_FIT and not pasted.decisions:
        _refuse_another_games_list(pasted, game)
    return reading


def _refuse_another_games_list(pasted: PastedText, game: Game) -> None:
    others = (fit.game for fit in _try_likely_games(pasted) if fit.reading.fit >= _SURE_FIT)
    if other := next((each for each in others if each != game), None):
        message = _("This list seems to be for “%(system)s”, not for %(game)s.")
        raise Refusal("wrong_game", message % {"system": other, "game": game}) from None


def describe_guesses(reading: Reading) -> dict[str, str]:
    """Return a sentence, by the text in question, for each thing that was read in doubt."""
    message = _("Line %(line)d: “%(text)s” was read as %(name)s. Check it.")
    return {
        item.text: message % {"line": item.line, "text": item.text, "name": item.name}
        for item in reading.items
        if item.status is Status.DOUBTFUL
    }


def describe_assumptions(reading: Reading | None) -> tuple[str, ...]:
    """Return a sentence that names the choices which the text implies but does not state."""
    names = [assumption.name for assumption in reading.assumptions] if reading else []
    message = _("The text does not state these, so they were inferred: %s.")
    return (message % join_names(names),) if names else ()
