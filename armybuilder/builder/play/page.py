"""The play view: each unit's stats and rules, and the counters that its game declares."""

from collections.abc import Sequence
from dataclasses import replace

from armybuilder.builder.page import Context, Page
from armybuilder.builder.play.casualties import find_stages
from armybuilder.builder.play.counters import counters_of, models_of
from armybuilder.checking.cards import Card, cards_of, is_fielded_apart, members_of
from armybuilder.checking.labels import unique_label_of
from armybuilder.printouts.datasheets import Datasheet, Passage, datasheet_of, passage_of
from armybuilder.printouts.forces import ForceBlock, UnitBlock, group_attached
from armybuilder.printouts.sections import sections_of
from rules.engine.evaluation import Kind, Node, task_rules_of


def build_play_view(page: Page, forces: Sequence[ForceBlock]) -> Context:
    """Build the play view's context. `forces` are those of the list's printout."""
    builder = _PlayBuilder(page, forces)
    shown = [builder.build_force(force) for force in forces]
    return {
        "counters": counters_of(page.tree.root, builder.units),
        "forces": shown,
        "list_rules": Datasheet("", [], [], list(builder.list_rules), []),
    }


class _PlayBuilder:
    """Build the context of each force, gathering the list-building rules on the way."""

    def __init__(self, page: Page, forces: Sequence[ForceBlock]) -> None:
        self.page, root = page, page.tree.root
        sections = list(sections_of(root))
        self.sections = {s.head.path: s for s in sections if isinstance(s.head, Node)}
        self.cards = {unit.path: cards_of(unit) for s in sections for unit, _slot in s.units}
        self.units = [card.node for cards in self.cards.values() for card in cards]
        self.counters = {unit: counters_of(unit) for unit in self.units}
        groups = group_attached(unit for force in forces for unit in force.units)
        self.groups = {id(group[0]): group for group in groups}
        counted = [unit for unit in self.units if any(c.counts_models for c in self.counters[unit])]
        self.stages = find_stages(counted)
        self.pools = {rule.task.cost_type for rule in task_rules_of(page.data) if rule.task}
        self.list_rules: dict[Passage, None] = {}

    def build_force(self, force: ForceBlock) -> Context:
        shown: Context = {"force": force}
        if section := self.sections.get(force.path):
            sheets = map(self._build_sheet, section.cards)
            shown["sheets"] = [each for each in sheets if each["sheet"]]
            if isinstance(node := section.head, Node) and node.kind is Kind.FORCE:
                shown["counters"] = counters_of(node, self.units)
                shown["planner_url"] = self._planner_url_of(node)
        groups = filter(None, (self.groups.get(id(unit)) for unit in force.units))
        return shown | {"cards": [self._build_card(group) for group in groups]}

    def _build_card(self, group: list[UnitBlock]) -> Context:
        """Build the card of a unit and its attached leaders."""
        pieces = (self._build_pieces(self.cards.get(unit.path, [])) for unit in group)
        return {
            "name": " + ".join(unit.name for unit in group),
            "members": list(zip(group, pieces, strict=True)),
        }

    def _planner_url_of(self, force: Node) -> str:
        has_points = any(self.page.tree.total(force).get(pool) for pool in self.pools)
        return f"{self.page.url}plan/{force.id}/" if has_points else ""

    def _build_pieces(self, cards: list[Card]) -> list[Context]:
        """Build a unit's pieces: the unit itself, then each unit in it that is fielded apart."""
        fielded: set[Node] = set()
        pieces = []
        for card in cards:
            node, sheet, is_apart = card.node, self._build_sheet(card), card is not cards[0]
            if _is_fielded(
                card, is_inside_fielded=not fielded.isdisjoint(node.self_and_ancestors())
            ):
                fielded.add(node)
            elif is_apart and not sheet["sheet"]:
                continue
            stages = [(stage, self._build_sheet(stage.card)) for stage in self.stages.get(node, ())]
            pieces.append(
                {
                    "id": node.id,
                    "name": unique_label_of(node),
                    "is_apart": is_apart,
                    "is_fielded": node in fielded,
                    "counters": self.counters[node],
                    "full_strength": sheet,
                    "stages": stages,
                }
            )
        return pieces

    def _build_sheet(self, card: Card) -> Context:
        """Build a card's datasheet. List-building rules go to `list_rules`, to be shown once."""
        self.list_rules |= {passage_of(rule): None for rule in card.rules if rule.kind == "list"}
        rules = [rule for rule in card.rules if rule.kind != "list"]
        odds = {
            passage_of(r).name: self.page.build_rule_link(r, card)["url"] for r in rules if r.odds
        }
        return {"sheet": datasheet_of(replace(card, rules=rules)), "odds": odds}


def _is_fielded(card: Card, *, is_inside_fielded: bool) -> bool:
    """Return whether a card's unit stands on the table, and so has counters.

    Some data gives the type "unit" to a mere wrapper of units, or to the choice of a unit's size.
    """
    node = card.node
    if datasheet_of(card).tables:
        return True
    if is_inside_fielded:
        return False
    children = (child for member in members_of(node) for child in member.children)
    holds_units = any(map(is_fielded_apart, children))
    is_bought = bool(node.children and any(node.tree.total(node).values()))
    return bool(models_of(node)) or (not holds_units and (node.option.type == "unit" or is_bought))
