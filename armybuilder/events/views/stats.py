"""An event's statistics page."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.common.formatting import format_number
from armybuilder.common.forms import to_one_line
from armybuilder.events.check import find_event
from armybuilder.events.costs import Spread
from armybuilder.events.stats import Taken, gather_stats
from units.services.releases import current_release_id, load_release

TITLES = {
    "units": _("Most-taken units"),
    "upgrades": _("Most-taken upgrades"),
    "wargear": _("Free choices and wargear"),
    "setup": _("Set-up choices"),
}
_BARS_SHOWN, _MAX_BARS, _MAX_FOUND = 10, 100, 8
_BASELINE, _TALLEST = 110, 90  # In pixels from the top of a histogram, and above its baseline.


@dataclass(frozen=True, slots=True)
class Bar:
    taken: Taken
    width: str  # The share of the lists, written for an SVG attribute.
    percent: int


def _build_chart(rows: list[Taken], lists: int, *, longest: int = 0) -> dict[str, Any]:
    """Return the bars that show at first and those folded away. A full bar is `longest` lists."""
    bars = [
        Bar(row, f"{row.lists / (longest or lists):.1%}", round(100 * row.lists / lists))
        for row in rows[:_MAX_BARS]
    ]
    return {"bars": bars[:_BARS_SHOWN], "more": bars[_BARS_SHOWN:]}


def _build_histogram(spread: Spread) -> dict[str, Any]:
    bins = spread.bins
    slot, tallest = 100 / len(bins), max(each.lists for each in bins)
    width, labels = min(slot * 0.8, 18), [format_number(each.up_to) for each in bins]
    every = 2 if sum(map(len, labels)) > 36 else 1  # More would collide on a phone.
    columns = [
        {
            "bin": each,
            "label": labels[at] if (len(bins) - 1 - at) % every == 0 else "",
            "left": f"{slot * (at + 0.5) - width / 2:.2f}%",
            "middle": f"{slot * (at + 0.5):.2f}%",
            "width": f"{width:.2f}%",
            "height": (height := max(2, round(each.lists / tallest * _TALLEST))),
            "top": _BASELINE - height,
        }
        for at, each in enumerate(bins)
    ]
    return {"spread": spread, "columns": columns, "step": bins[0].up_to - bins[0].above}


@never_cache
@require_safe
def show(request: HttpRequest, event_id: UUID) -> HttpResponse:
    event = find_event(event_id)
    faction, text = (to_one_line(request.GET.get(name, "")) for name in ("faction", "search"))
    stats = gather_stats(owner_of(request), event, faction)
    lists = len(stats.entrants)
    everyone = len({entrant.id for row in stats.factions for entrant, _ in row.brought_by})
    found = [row for rows in stats.search(text).values() for row in rows] if text else []
    releases = (event.release_id, current_release_id(event.game))
    context = {
        "event": event,
        "stats": stats,
        "faction": faction,
        "search": text,
        "found": found[:_MAX_FOUND],
        "more_found": len(found[_MAX_FOUND:]),
        "names": sorted({row.name for rows in stats.taken.values() for row in rows}),
        "factions": stats.factions
        and _build_chart(stats.factions, everyone, longest=stats.factions[0].lists),
        "charts": [
            {"title": TITLES[kind], **_build_chart(rows, lists)}
            for kind, rows in stats.taken.items()
            if rows
        ],
        "histograms": [_build_histogram(spread) for spread in stats.costs],
        "has_matchups": any(load_release(each).companion.attacks for each in releases),
    }
    return render(request, "events/stats.html", context)
