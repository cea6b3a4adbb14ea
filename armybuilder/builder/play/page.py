"""The play view: each unit's stats and rules, and the counters that its game declares."""

from collections.abc import Sequence
from dataclasses import replace

from armybuilder.builder.page import Context, Page
from armybuilder.builder.play.casualties import stages_of
from armybuilder.builder.play.counters import dials_of, models_in
from armybuilder.checking.cards import Card, cards_of, is_fielded_apart, members
from armybuilder.printouts.datasheets import Datasheet, Passage, datasheet_of, passage_of
from armybuilder.printouts.forces import Force
from armybuilder.printouts.sections import sections_of
from rules.engine.evaluation import Kind, Node, label_of, task_rules


def play_view(page: Page, forces: Sequence[Force]) -> Context:
    view = _PlayView(page)
    shown = [view.force(force) for force in forces]
    return {
        "dials": dials_of(page.tree.root),
        "forces": shown,
        "list_rules": Datasheet("", [], [], list(view.list_rules), []),
    }


class _PlayView:
    def __init__(self, page: Page) -> None:
        self.page, root = page, page.tree.root
        sections = list(sections_of(root))
        self.sections = {s.head.path: s for s in sections if isinstance(s.head, Node)}
        self.cards = {unit.path: cards_of(unit) for s in sections for unit, _slot in s.units}
        units = (card.node for cards in self.cards.values() for card in cards)
        self.stages = stages_of([u for u in units if any(d.counts_models for d in dials_of(u))])
        self.pools = {rule.task.cost_type for rule in task_rules(page.data) if rule.task}
        self.list_rules: dict[Passage, None] = {}

    def force(self, force: Force) -> Context:
        shown: Context = {"force": force}
        if section := self.sections.get(force.path):
            shown["sheets"] = [self._sheet(card) for card in section.cards]
            if isinstance(node := section.head, Node) and node.kind is Kind.FORCE:
                shown |= {"dials": dials_of(node), "planner_url": self._planner_url(node)}
        pieces = (self._pieces(self.cards.get(unit.path, [])) for unit in force.units)
        return shown | {"units": list(zip(force.units, pieces, strict=True))}

    def _planner_url(self, force: Node) -> str:
        has_points = any(self.page.tree.total(force).get(pool) for pool in self.pools)
        return f"{self.page.url}plan/{force.id}/" if has_points else ""

    def _pieces(self, cards: list[Card]) -> list[Context]:
        """The unit, then each unit inside it that is fielded apart."""
        fielded: set[Node] = set()
        pieces = []
        for card in cards:
            node, sheet, is_apart = card.node, self._sheet(card), card is not cards[0]
            if _is_fielded(card, inside_one=not fielded.isdisjoint(node.upwards())):
                fielded.add(node)
            elif is_apart and not sheet["sheet"]:
                continue
            stages = [(stage, self._sheet(stage.card)) for stage in self.stages.get(node, ())]
            pieces.append(
                {
                    "id": node.id,
                    "name": label_of(node),
                    "is_apart": is_apart,
                    "is_fielded": node in fielded,
                    "dials": dials_of(node),
                    "whole": sheet,
                    "stages": stages,
                }
            )
        return pieces

    def _sheet(self, card: Card) -> Context:
        """The rules for building a list are put by, to be shown once at the end."""
        self.list_rules |= {passage_of(rule): None for rule in card.rules if rule.kind == "list"}
        rules = [rule for rule in card.rules if rule.kind != "list"]
        odds = {passage_of(r).name: self.page.rule_link(r, card)["url"] for r in rules if r.odds}
        return {"sheet": datasheet_of(replace(card, rules=rules)), "odds": odds}


def _is_fielded(card: Card, *, inside_one: bool) -> bool:
    """Some data writes a mere wrapper of units as a unit, and some the choice of a unit's size."""
    node = card.node
    if datasheet_of(card).tables:
        return True
    if inside_one:
        return False
    holds_units = any(is_fielded_apart(child) for each in members(node) for child in each.children)
    is_bought = bool(node.children and any(node.tree.total(node).values()))
    return bool(models_in(node)) or (not holds_units and (node.option.type == "unit" or is_bought))
