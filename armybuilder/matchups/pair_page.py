"""One matchup as its page shows it: the headline figures, a chart, and the dice behind them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from armybuilder.matchups.services import Pair
from rules.odds.attacks import Volley

MAX_LABELLED_BARS = 13  # With more, only some have room for their figures on a phone.
MIN_BARS = 5
TINY = 0.002  # The chart leaves out its tails below this chance.
_BASELINE, _TALLEST = 150, 128  # In pixels from the top of the chart, and above the baseline.


@dataclass(frozen=True, slots=True)
class Bar:
    """One column of the chart. Places across are in percent, written for an SVG attribute."""

    number: int
    chance: str
    left: str
    middle: str
    width: str
    top: int
    height: int
    is_labelled: bool
    is_last: bool  # The whole unit is lost.


def format_chance(chance: float, places: int = 0) -> str:
    """Write a percentage that is 0% or 100% only when the outcome is impossible or certain."""
    step, percent = 10**-places, chance * 100
    if 0 < percent < step / 2:
        return f"<{number_format(step, places)}%"
    if 100 - step / 2 <= percent < 100 - 1e-9:
        return f">{number_format(round(100 - step, places), places)}%"
    is_certain = chance == 0 or percent > 100 - step / 2
    return f"{number_format(round(percent, places), 0 if is_certain else places)}%"


def build_pair_context(pair: Pair) -> dict[str, Any]:
    matchup = pair.matchup
    has_wounds = len(matchup.wounds) > len(matchup.kills)
    by_wounds = bool(matchup.stop) or (has_wounds and pair.target.unit.size == 1)
    chances = matchup.wounds if by_wounds else matchup.kills
    rolls = matchup.volleys[0].rolls if matchup.volleys else ()
    return {
        "pair": pair,
        "matchup": matchup,
        "has_wounds": has_wounds,
        "by_wounds": by_wounds,
        "chance_destroyed": format_chance(matchup.chance_destroyed, 1),
        "chance_damaged": format_chance(matchup.chance_damaged, 1),
        "bars": _build_bars(chances),
        "outcomes": [
            (number, format_chance(chance, 1), format_chance(sum(chances[number:]), 1))
            for number, chance in enumerate(chances)
            if chance
        ],
        "roll_labels": [each.roll.label for each in rolls],
        "volleys": [(volley, _describe_rolls(volley)) for volley in matchup.volleys],
    }


def _describe_rolls(volley: Volley) -> list[str]:
    """Return the face that each roll needs, after its modifiers."""
    words = {None: "–", 1: _("Always"), 6: "6", 7: _("Never")}
    described = []
    for each in volley.rolls:
        needs = None if each.roll.is_save and each.needs == 7 else each.needs
        text = words.get(needs) or f"{needs}+"
        described.append(text if str(each.times) == "1" else f"{text} ×{each.times}")
    return described


def _build_bars(chances: Sequence[float]) -> list[Bar]:
    likely = [number for number, chance in enumerate(chances) if chance >= TINY]
    first = likely[0] if len(chances) > MAX_LABELLED_BARS and likely[0] > 2 else 0
    end = min(len(chances), max(likely[-1] + 1, first + MIN_BARS))
    first = max(0, min(first, end - MIN_BARS))
    slot, highest = 100 / (end - first), max(chances)
    every, mode = -(-(end - first) // MAX_LABELLED_BARS), chances.index(highest)
    width = min(slot * 0.78, 18)
    bars = []
    for position, number in enumerate(range(first, end)):
        chance, middle = chances[number], slot * (position + 0.5)
        height = max(1, round(chance / highest * _TALLEST)) if chance else 0
        bars.append(
            Bar(
                number,
                format_chance(chance) if chance >= 0.005 else "",
                left=f"{middle - width / 2:.2f}%",
                middle=f"{middle:.2f}%",
                width=f"{width:.2f}%",
                top=_BASELINE - height,
                height=height,
                is_labelled=(number - mode) % every == 0,
                is_last=number == len(chances) - 1,
            )
        )
    return bars
