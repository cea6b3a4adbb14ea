"""Work out with the engine what players pay before and after a release.

Only what an edit can reach is priced. Each unit is taken with its defaults, at each of its ratings.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from itertools import islice

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number
from armybuilder.publishing.edits import EditedEntry, Route, RouteFinder, find_edited_entries
from rules.engine.evaluation import Node, active_steps_of, bound_of, is_hidden
from rules.engine.model import ZERO, Cost, FactionData, GameData, Option, catalogues_that_see
from rules.errors import Refusal
from units.formats.packs.shorthand import RATING_GROUP
from units.models import Release
from units.prices.price_list import TRAIL
from units.prices.trial_lists import TrialLists, price_of_one
from units.services.releases import load_release, load_written_game

MAX_TRIALS = 150  # How many units and options are priced for one page.
MAX_UNITS_PER_EDIT = 12  # A shared upgrade may be in hundreds.
MAX_ROUTES_PER_UNIT = 25


@dataclass(frozen=True, slots=True)
class Figure:
    """A price at one rating, or at all. `old` is empty for something new."""

    rating: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class PaidPrice:
    """What a unit, or one of something in it, costs in one cost type."""

    faction: str
    subject: str
    cost_name: str
    figures: tuple[Figure, ...]


@dataclass(slots=True)
class PaidPrices:
    prices: list[PaidPrice] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # Where an edit does not do what it says.
    is_partial: bool = False  # A limit above left something unpriced.


@lru_cache(maxsize=64)
def compare_prices(old_id: str | None, new_id: str) -> PaidPrices:
    """Return the prices that differ between two releases. It is cached, since neither changes."""
    old, new = Release.objects.filter(pk=old_id).first(), Release.objects.get(pk=new_id)
    games = load_release(old.pk) if old else None, load_release(new.pk)
    written = load_written_game(old) if old else None, load_written_game(new)
    unchanged = {item["compiled"] for item in old.manifest} if old else set()
    keys = [item["heading"]["key"] for item in new.manifest if item["compiled"] not in unchanged]
    return _Comparison(*games).run(keys, written)


def _ratings_of(unit: Option) -> list[Option]:
    groups = (member for member in unit.members if member.key == RATING_GROUP)
    return [rating for group in groups for rating in group.members if not rating.hidden]


def _is_never_offered(option: Option) -> bool:
    """Whether it is hidden whatever else the list holds."""
    steps = option.steps.by_field.get("hidden", ())
    if not steps:
        return option.hidden
    return not steps[-1].conditions and steps[-1].modifier.value == "true"


def _take(lists: TrialLists, node: Node, keys: Sequence[str]) -> Node | None:
    """Choose each option inside the one before, even one that waits for another choice."""
    for key in keys:
        option = node.option.find(key)
        if option is None or _is_never_offered(option):
            return None
        node = lists.choose(node, option)
    return node


def _take_at_each_rating(
    lists: TrialLists, faction: FactionData | None, key: str
) -> dict[str, Node]:
    """Return a new unit by the key of each rating that it may have, or by "" if it has none."""
    option = faction.root.find(key) if faction else None
    unit = lists.add_unit(faction, option) if faction and option else None
    if unit is None:
        return {}
    chosen = (lists.choose(unit, rating) for rating in _ratings_of(unit.option))
    return {n.option.key: n.parent for n in chosen if n.parent and not is_hidden(n)} or {"": unit}


def _format_price(node: Node, cost_type: str) -> str:
    return format_number(price_of_one(node, cost_type))


def _count_charges(node: Node, cost_type: str) -> set[int]:
    """Return how often a figure could rightly be paid: once, or once for each thing counted."""
    return {1, *(times for step, times in active_steps_of(node, cost_type) if step.repeats)}


class _Comparison:
    """Prices what some edits reach, in the releases before and after them."""

    def __init__(self, before: GameData | None, after: GameData) -> None:
        self.game, self.result, self.trials = after, PaidPrices(), 0
        self.old_lists, self.new_lists = TrialLists(before) if before else None, TrialLists(after)
        self.seen_units: set[tuple[int, ...]] = set()
        self.units_shown: Counter[EditedEntry] = Counter()
        self.finished: set[EditedEntry] = set()
        # For each typed figure: a warning from where it is first not paid, or "" once it is paid.
        self.unpaid: dict[tuple[EditedEntry, Cost], str] = {}

    def run(self, keys: list[str], written: tuple[GameData | None, GameData]) -> PaidPrices:
        """Price the edits in these catalogues, loading only the factions that it takes."""
        game, before = self.game, self.old_lists.game if self.old_lists else None
        visible_to = {key: catalogues_that_see(game, key) for key in keys}
        edits: dict[str, list[EditedEntry]] = {}
        held = []  # Entries are told apart by identity, so their catalogues must stay loaded.
        for heading in sorted(game.playable, key=lambda heading: heading.key not in keys):
            visible = [key for key in keys if heading.key in visible_to[key]]
            if visible and self._is_out_of_trials():
                break
            for key in visible:
                if key not in edits:
                    held.append(game.index(key))
                    edits[key] = list(find_edited_entries(key, (before, game), written))
            pending = [edit for key in visible for edit in edits[key] if edit not in self.finished]
            if pending and (faction := game.faction(heading.key)):
                held += faction.indexes
                self._price_faction(RouteFinder(faction, pending))
        self.result.warnings += filter(None, self.unpaid.values())
        return self.result

    def _is_out_of_trials(self) -> bool:
        self.result.is_partial |= self.trials >= MAX_TRIALS
        return self.trials >= MAX_TRIALS

    def _price_faction(self, finder: RouteFinder) -> None:
        for unit in finder.find_units():
            identity = tuple(map(id, unit.sources))
            if identity in self.seen_units:
                continue
            if self._is_out_of_trials():
                return
            self.seen_units.add(identity)
            routes: defaultdict[Route, list[EditedEntry]] = defaultdict(list)
            for route, edits in islice(finder.find_routes(unit), MAX_ROUTES_PER_UNIT):
                if any(self.units_shown[edit] < MAX_UNITS_PER_EDIT for edit in edits):
                    routes[route] += edits
            if routes:
                try:
                    self._price_unit(finder.faction, unit, routes)
                except Refusal:  # The builder refuses it too: it is too large.
                    self.result.is_partial = True

    def _price_unit(
        self, faction: FactionData, unit: Option, routes: dict[Route, list[EditedEntry]]
    ) -> None:
        old_lists, shown = self.old_lists, len(self.result.prices)
        old_faction = old_lists.game.faction(faction.key) if old_lists else None
        old_units = _take_at_each_rating(old_lists, old_faction, unit.key) if old_lists else {}
        new_units = _take_at_each_rating(self.new_lists, faction, unit.key)
        for route in dict.fromkeys([(), *routes]):
            if route and route[-1].entry.kind == "rating":
                continue  # The unit's own prices show it.
            self.trials += 1
            keys = [option.key for option in route]
            old = _take_in_each(old_lists, old_units, keys) if old_lists else {}
            if new := _take_in_each(self.new_lists, new_units, keys):
                subject = TRAIL.join(option.text_of("name") for option in (unit, *route))
                prices = list(self._list_prices(faction, subject, old, new))
                self.result.prices += prices
                self._check_figures(subject, new, routes.get(route, []), has_effect=bool(prices))
                if route and not old:
                    found = _find_faults_of_option(subject, next(iter(new.values())))
                    self.result.warnings += (f"{faction.name}: {fault}" for fault in found)
        for edit in dict.fromkeys(edit for edits in routes.values() for edit in edits):
            self.units_shown[edit] += len(self.result.prices) > shown
            is_full = self.units_shown[edit] >= MAX_UNITS_PER_EDIT
            self.result.is_partial |= is_full
            if is_full or any(edit.top is source for source in unit.sources[-1:]):
                self.finished.add(edit)

    def _list_prices(
        self, faction: FactionData, subject: str, old: dict[str, Node], new: dict[str, Node]
    ) -> Iterator[PaidPrice]:
        """Yield a row for each cost type that differs. What is new has one for the main cost."""
        for key, cost_type in self.game.cost_types.items():
            if cost_type.is_never_shown or not (old or key == self.game.main_cost_type):
                continue
            figures = [
                Figure(
                    faction.name_of(rating) if rating else "",
                    _format_price(old[rating], key) if rating in old else "",
                    _format_price(node, key),
                )
                for rating, node in new.items()
                if rating in old or key == self.game.main_cost_type
            ]
            if any(figure.old != figure.new for figure in figures):
                if len(figures) > 1 and len({(each.old, each.new) for each in figures}) == 1:
                    figures = [Figure("", figures[0].old, figures[0].new)]
                yield PaidPrice(faction.name, subject, self.game.cost_names[key], tuple(figures))

    def _check_figures(
        self, subject: str, taken: dict[str, Node], edits: list[EditedEntry], *, has_effect: bool
    ) -> None:
        """Note whether each typed figure is what the engine charges at a rating that it is for."""
        sources = next(iter(taken.values())).option.sources
        own = (edit for edit in edits if any(edit.entry is source for source in sources))
        typed = [(edit, cost) for edit in own for cost in edit.typed]
        for edit, cost in typed:
            if cost.type not in self.game.cost_types:
                continue
            if any(
                node.prices.get(cost.type, ZERO) == cost.value * times
                for rating, node in taken.items()
                if cost.rating in ("", rating)
                for times in _count_charges(node, cost.type)
            ):
                self.unpaid[edit, cost] = ""
            else:
                warning = _describe_unpaid(subject, cost, taken, has_effect)
                self.unpaid.setdefault((edit, cost), warning)


def _take_in_each(lists: TrialLists, units: dict[str, Node], keys: list[str]) -> dict[str, Node]:
    return {rating: node for rating, unit in units.items() if (node := _take(lists, unit, keys))}


def _describe_unpaid(subject: str, cost: Cost, taken: dict[str, Node], has_effect: bool) -> str:
    faction = next(iter(taken.values())).faction

    def describe(rating: str, value: Decimal) -> str:
        return f"{faction.name_of(rating) if rating else ''} {format_number(value)}".strip()

    paid = (describe(rating, node.prices.get(cost.type, ZERO)) for rating, node in taken.items())
    message = (
        _("%(faction)s: “%(name)s” was given %(typed)s %(unit)s, but costs %(paid)s %(unit)s.")
        if has_effect
        else _(
            "%(faction)s: “%(name)s” was given %(typed)s %(unit)s, which has no effect. "
            "It still costs %(paid)s %(unit)s."
        )
    )
    return message % {
        "faction": faction.name,
        "name": subject,
        "typed": describe(cost.rating, cost.value),
        "paid": ", ".join(paid),
        "unit": faction.game.cost_names[cost.type],
    }


def _find_faults_of_option(subject: str, node: Node) -> Iterator[str]:
    """Yield what is wrong with a newly offered option, taken once in a new unit."""
    if is_hidden(node):
        return
    main = node.tree.game.main_cost_type
    steps = node.option.steps.by_field.get(main, ())
    is_counted = any(step.repeats and step.number for step in steps)
    if is_counted and not node.prices.get(main) and not active_steps_of(node, main):
        message = _("“%(name)s” is free, since the unit starts with none of what it is priced for.")
        yield message % {"name": subject}
    bounds = (bound_of(node, limit) for limit in node.option.constraints if limit.type == "max")
    if any(bound and not bound.allowed and bound.field == "selections" for bound in bounds):
        message = _("“%(name)s” is illegal in the unit as it starts: its limit leaves no room.")
        yield message % {"name": subject}
