"""The checked list that every pane of the builder shows."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar
from urllib.parse import urlencode

import msgspec
from django.urls import reverse
from django.utils.translation import get_language

from armybuilder.builder.event_view import EventView
from armybuilder.checking.cards import Card, members_of
from armybuilder.checking.services import CheckedRoster
from armybuilder.games.odds import fill_inputs
from armybuilder.lists.models import ArmyList
from rules.engine.evaluation import (
    Finding,
    Kind,
    Node,
    is_setup,
    label_of,
    limits_in_force,
    root_selection_of,
    shown_cost_types,
)
from rules.engine.model import RECENTLY_USED, Rule

Context = dict[str, Any]
T = TypeVar("T")


@lru_cache(maxsize=64)
def _memory_of(*version: Hashable) -> dict[Hashable, Any]:
    """Return the same dictionary each time for one version of a list."""
    return {}


RECENTLY_USED.empty_when_full(_memory_of.cache_clear)


@lru_cache(maxsize=4096)  # A picker has one for each unit.
def _reverse_in_game(route: str, slug: str, key: str) -> str:
    return reverse(route, args=[slug, key])


@dataclass
class Page:
    """A list and its report, with the URLs and totals that several panes need."""

    army: ArmyList
    checked: CheckedRoster
    event: EventView | None = None  # If the list is for one.

    def __post_init__(self) -> None:
        self.report, self.data = self.checked.report, self.checked.data
        self.tree = self.report.tree
        self.url = self.army.get_absolute_url()

    @cached_property
    def memory(self) -> dict[Hashable, Any]:
        """What trials on this version have shown. Threads share it, so it must hold no node."""
        content = hashlib.sha256(msgspec.json.encode(self.tree.roster)).digest()
        current = getattr(self.army.game, "current", None)  # Links depend on it.
        releases = self.checked.release_id, current and current.release_id
        return _memory_of(self.army.pk, content, releases, get_language())

    def recall(self, subject: Hashable, work: Callable[[], T]) -> T:
        """Return what `work` returns, running it only once for this version of the list."""
        if subject not in self.memory:
            self.memory[subject] = work()
        found: T = self.memory[subject]
        return found

    @cached_property
    def cost_types(self) -> list[str]:
        """The keys of the cost types to show, the main one first."""
        shown = [*shown_cost_types(self.tree), *self.tree.roster.limits]
        keys = dict.fromkeys(filter(None, (self.data.main_cost_type, *shown)))
        return [key for key in keys if key in self.data.cost_types]

    @cached_property
    def violations(self) -> list[Finding]:
        """The violations, those in set-up first, since other limits may follow from set-up."""
        return sorted(self.report.violations, key=lambda finding: not is_setup(finding.place))

    @cached_property
    def violations_at(self) -> dict[Node, list[Finding]]:
        """The violations at each node. A selection also has those of everything inside it."""
        found = defaultdict(list)
        for finding in self.report.violations:
            for node in finding.place.self_and_ancestors():
                if node is finding.place or node.kind is Kind.SELECTION:
                    found[node].append(finding)
        return found

    def url_of(self, node: Node) -> str:
        """Return the URL that opens a force, a unit, or the unit that holds a selection."""
        unit = root_selection_of(node)
        if unit and unit is not node:
            return f"{self.url}at/{unit.id}/#part-{node.id}"
        return f"{self.url}at/{node.id}/" if node.part else self.url

    def picker_url(self, force: Node, slot: str = "") -> str:
        return f"{self.url}add/{force.id}/" + (f"?{urlencode({'slot': slot})}" if slot else "")

    def rule_url(self, key: str, **inputs: str) -> str:
        """Return the URL of a rule's page, in the list's release, with inputs for its odds."""
        return self._game_url("games:rule", key, inputs)

    def datasheet_url(self, faction_key: str, key: str) -> str:
        """Return the URL of a unit's datasheet, in the list's release."""
        return self._game_url("datasheets:unit", key, {"faction": faction_key})

    def _game_url(self, route: str, key: str, given: dict[str, str]) -> str:
        current = getattr(self.army.game, "current", None)  # A draft's game may have none yet.
        is_pinned = current is None or self.checked.release_id != current.release_id
        query = urlencode(given | ({"release": self.checked.release_id} if is_pinned else {}))
        return _reverse_in_game(route, self.army.game.slug, key) + (f"?{query}" if query else "")

    def build_rule_link(self, rule: Rule, card: Card | None = None) -> Context:
        """Build the context of a link to a rule. A card fills in the inputs of the rule's odds."""
        inputs = {}
        if card and rule.odds:
            inputs = fill_inputs(rule, card.profiles, list(members_of(card.node)))
        return {"name": rule.name, "url": self.rule_url(rule.key, **inputs), "odds": rule.odds}

    def build_card(self, card: Card) -> Context:
        """Build the context of a unit's card, with links to its rules."""
        rules = [self.build_rule_link(rule, card) for rule in card.rules]
        return {"card": card, "name": label_of(card.node), "rules": rules}

    @cached_property
    def totals(self) -> list[Context]:
        """What is spent, allowed and left of each cost type that counts for the whole army."""
        limits, costs = limits_in_force(self.tree), self.report.costs
        return [
            {
                "key": key,
                "name": self.data.cost_names[key],
                "spent": costs[key],
                "limit": limits.get(key),
                "own_limit": self.tree.roster.limits.get(key),
                "left": limits[key] - costs[key] if key in limits else None,
                "is_over": key in limits and costs[key] > limits[key],
            }
            for key in self.cost_types
            if key in limits or not self.data.cost_types[key].per_force
        ]
