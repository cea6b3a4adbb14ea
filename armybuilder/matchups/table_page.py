"""Every pair of two lists' units, as a coloured table. Each row is a target."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isclose
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from armybuilder.matchups.pair_page import format_chance
from armybuilder.matchups.services import Pair
from armybuilder.matchups.units import ListedUnit

_HEAT_STEPS = (0.05, 0.15, 0.3, 0.5, 0.75)  # The strengths at which a cell's colour deepens.


@dataclass(frozen=True, slots=True)
class Measure:
    """A figure that the table can show."""

    label: StrOrPromise
    strength_of: Callable[[Pair], float]  # From 0 to about 1, for the colour and the best answer.
    format: Callable[[Pair], str]


def _return_of(pair: Pair) -> float:
    return pair.points_destroyed / float(pair.attacker.cost) if pair.attacker.cost > 0 else 0


MEASURES = {
    "share": Measure(
        _("Share of the target destroyed"),
        lambda pair: pair.matchup.share_lost,
        lambda pair: format_chance(pair.matchup.share_lost),
    ),
    "kills": Measure(
        _("Casualties, on average"),
        lambda pair: pair.matchup.mean_kills / max(1, pair.target.unit.size),
        lambda pair: number_format(round(pair.matchup.mean_kills, 1), 1),
    ),
    "destroyed": Measure(
        _("Chance to destroy"),
        lambda pair: pair.matchup.chance_destroyed,
        lambda pair: format_chance(pair.matchup.chance_destroyed),
    ),
    "value": Measure(
        _("Points destroyed per 100 spent"),
        _return_of,
        lambda pair: f"{_return_of(pair) * 100:.0f}",
    ),
}


def build_table_context(
    by_attacker: Sequence[Sequence[Pair]], measure: Measure, url_of: Callable[[Pair], str]
) -> dict[str, Any]:
    attackers = name_units([row[0].attacker for row in by_attacker])
    targets = name_units([pair.target for pair in by_attacker[0]])
    by_target = list(zip(*by_attacker, strict=True))
    rows = []
    for name, pairs in zip(targets, by_target, strict=True):
        cells = [_build_cell(pair, measure, url_of(pair)) for pair in pairs]
        best = max(range(len(cells)), key=[cell["strength"] for cell in cells].__getitem__)
        is_useful = cells[best]["strength"] > 0
        for cell in cells:
            cell["is_best"] = is_useful and isclose(cell["strength"], cells[best]["strength"])
        rows.append({"name": name, "cells": cells, "best": attackers[best] if is_useful else ""})
    matchups = [pair.matchup for row in by_attacker for pair in row]
    ignored = [
        *(
            (name, [rule for pair in row for rule in pair.matchup.ignored_on_attacker])
            for name, row in zip(attackers, by_attacker, strict=True)
        ),
        *(
            (name, pairs[0].matchup.ignored_on_target)
            for name, pairs in zip(targets, by_target, strict=True)
        ),
    ]
    # A list against itself has each unit on both sides.
    distinct = dict.fromkeys((name, tuple(dict.fromkeys(rules))) for name, rules in ignored)
    return {
        "attackers": attackers,
        "rows": rows,
        "stops": sorted({matchup.stop for matchup in matchups} - {""}),
        "notes": list(dict.fromkeys(note for matchup in matchups for note in matchup.notes)),
        "missing": sorted({name for row in by_attacker for pair in row for name in pair.missing}),
        "ignored": [(name, list(rules)) for name, rules in distinct if rules],
    }


def name_units(units: Sequence[ListedUnit]) -> list[str]:
    """Return each unit's name. Namesakes are numbered."""
    totals, seen = Counter(each.unit.name for each in units), Counter[str]()
    names = []
    for name in (each.unit.name for each in units):
        seen[name] += 1
        names.append(f"{name} #{seen[name]}" if totals[name] > 1 else name)
    return names


def _build_cell(pair: Pair, measure: Measure, url: str) -> dict[str, Any]:
    """Build a cell. Where only the chance of damage is known, it shows that for any measure."""
    matchup = pair.matchup
    strength = matchup.chance_damaged if matchup.stop else measure.strength_of(pair)
    text = format_chance(strength) if matchup.stop else measure.format(pair)
    return {
        "url": url,
        "text": text if matchup.chance_damaged else "",
        "strength": strength,
        "heat": bisect_right(_HEAT_STEPS, strength),
        "is_partial": bool(matchup.stop),
    }
