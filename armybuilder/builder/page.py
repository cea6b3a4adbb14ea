"""What every pane of the builder knows about the list that it shows."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from armybuilder.checking.cards import Card
from armybuilder.checking.services import Checked
from armybuilder.common.formatting import figure
from armybuilder.games.odds import inputs_from
from armybuilder.lists.models import ArmyList
from rules.engine.evaluation import (
    Finding,
    Kind,
    Node,
    is_setup,
    label_of,
    root_selection,
    shown_cost_types,
)
from rules.engine.model import ZERO, Rule

Context = dict[str, Any]


@dataclass
class Page:
    army: ArmyList
    checked: Checked

    def __post_init__(self) -> None:
        self.report, self.data = self.checked.report, self.checked.data
        self.tree = self.report.tree
        self.url = self.army.get_absolute_url()
        self.main_cost = self.data.main_cost_type
        self.cost_name = self.data.cost_names.get(self.main_cost or "", "")

    @cached_property
    def cost_types(self) -> list[str]:
        """Those that are shown, the main one first."""
        shown = [*shown_cost_types(self.tree), *self.tree.roster.limits]
        keys = dict.fromkeys(filter(None, (self.main_cost, *shown)))
        return [key for key in keys if key in self.data.cost_types]

    @cached_property
    def violations(self) -> list[Finding]:
        """Set-up first, since other limits may follow from it."""
        return sorted(self.report.violations, key=lambda finding: not is_setup(finding.place))

    @cached_property
    def faulty(self) -> dict[Node, list[Finding]]:
        """The violations at each node, or inside it if it is a selection."""
        found = defaultdict(list)
        for finding in self.report.violations:
            for node in finding.place.upwards():
                if node is finding.place or node.kind is Kind.SELECTION:
                    found[node].append(finding)
        return found

    def url_of(self, node: Node) -> str:
        unit = root_selection(node)
        if unit and unit is not node:
            return f"{self.url}at/{unit.id}/#part-{node.id}"
        return f"{self.url}at/{node.id}/" if node.part else self.url

    def picker_url(self, force: Node, slot: str = "") -> str:
        return f"{self.url}add/{force.id}/" + (f"?{urlencode({'slot': slot})}" if slot else "")

    def cost_of(self, node: Node) -> str:
        cost = self.tree.total(node).get(self.main_cost or "", ZERO)
        return f"{figure(cost)} {self.cost_name}" if cost else ""

    def rule_url(self, key: str, **inputs: str) -> str:
        current = getattr(self.army.game, "current", None)  # A draft's game may have none yet.
        pinned = current is None or self.checked.release_id != current.release_id
        query = urlencode(inputs | ({"release": self.checked.release_id} if pinned else {}))
        return reverse("games:rule", args=[self.army.game.slug, key]) + (
            f"?{query}" if query else ""
        )

    def rule_link(self, rule: Rule, card: Card | None = None) -> Context:
        inputs = {}
        if card and rule.odds:
            models = sum(node.number for node in card.node.walk() if node.option.type == "model")
            inputs = inputs_from(rule, card.profiles, models)
        return {"name": rule.name, "url": self.rule_url(rule.key, **inputs), "odds": rule.odds}

    def card(self, card: Card) -> Context:
        rules = [self.rule_link(rule, card) for rule in card.rules]
        return {"card": card, "name": label_of(card.node), "rules": rules}

    def totals(self) -> list[Context]:
        limits, costs = self.tree.roster.limits, self.report.costs
        return [
            {
                "key": key,
                "name": self.data.cost_names[key],
                "spent": costs[key],
                "limit": limits.get(key),
                "left": limits[key] - costs[key] if key in limits else None,
                "is_over": key in limits and costs[key] > limits[key],
            }
            for key in self.cost_types
            if key in limits or not self.data.cost_types[key].per_force
        ]
