"""Build the review of a pasted list: its verdict, and each line beside what was made of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from django.http import QueryDict
from django.utils.translation import gettext as _

from armybuilder.builder.page import Context
from armybuilder.checking.report_json import report_to_json
from armybuilder.checking.services import CheckedRoster, describe_match_doubts
from armybuilder.common.formatting import format_count
from armybuilder.common.forms import parse_amount
from armybuilder.printouts.forces import has_sample
from armybuilder.printouts.printout import collapse_repeats
from rules.engine.evaluation import Node, limits_in_force
from rules.engine.pasting import Decision, Item, ReadLine, Role, Status
from units.formats.files.text import make_storable
from units.formats.uploads import Upload

CHOOSE, IGNORE, WRITE_IN = "choose", "ignore", "write_in"  # The actions of a `Decision`.
_OPEN = (Status.UNREAD, Status.DOUBTFUL)


def build_review(upload: Upload, checked: CheckedRoster) -> Context:
    report, data = report_to_json(checked, breakdown=False), checked.data
    tree, main = checked.report.tree, data.main_cost_type
    cost_name = data.main_cost_name
    nodes = {node.id: node for node in tree.root.walk() if node.id}
    total = checked.report.costs.get(main)
    printed = (checked.stated_costs or {}).get(cost_name)
    decisions = upload.pasted.decisions if upload.pasted else {}
    builder = _LineBuilder(nodes, main, total, printed, decisions)
    lines = [builder.build_line(line) for line in (upload.reading.lines if upload.reading else ())]
    guesses = set(describe_match_doubts(upload, data).values())  # These are shown on their lines.
    doubts = [*report["unchecked"], *(item for item in report["unmatched"] if not item["line"])]
    return {
        "name": checked.roster.name,
        "game": checked.game,
        "factions": list(dict.fromkeys(force.faction.name for force in tree.root.forces)),
        "faction_choices": data.playable,
        "verdict": report["verdict"],
        "total": total,
        "limit": limits_in_force(tree).get(main),
        "printed": printed,
        "cost_name": cost_name,
        "violations": [
            {"message": found["message"], "line": _line_of(finding.place, checked)}
            for found, finding in zip(report["violations"], checked.report.violations, strict=True)
        ],
        "doubts": collapse_repeats(d["message"] for d in doubts if d["message"] not in guesses),
        "warnings": collapse_repeats(
            w["message"] for w in report["warnings"] if w["code"] != "stated_cost_differs"
        ),
        "lines": lines,
        "open_lines": [line["number"] for line in lines if line["status"] in _OPEN],
    }


def read_decisions(post: QueryDict) -> dict[str, Decision]:
    """Return what the fields `item:KEY` and `price:KEY` decide, by the item's key."""
    decisions = {}
    for key in (name.removeprefix("item:") for name in post if name.startswith("item:")):
        action, _colon, candidate = str(post[f"item:{key}"]).partition(":")
        if action in (CHOOSE, IGNORE, WRITE_IN):
            price = parse_amount(str(post.get(f"price:{key}", "")), _("A write-in's price"))
            decisions[make_storable(key)] = Decision(action, make_storable(candidate), price=price)
    return decisions


def _line_of(node: Node, checked: CheckedRoster) -> int | None:
    """Return the line that a node was read from, or else the line of its unit."""
    inside = (n for n in node.self_and_ancestors() if n.force not in (n, None))
    return next(filter(None, (checked.line_numbers.get(n.id) for n in inside)), None)


@dataclass(frozen=True, slots=True)
class _LineBuilder:
    nodes: Mapping[str, Node]
    cost_type: str
    total: Decimal | None
    printed: Decimal | None  # The text's own total.
    decisions: Mapping[str, Decision]

    def build_line(self, line: ReadLine) -> Context:
        statuses = {item.status for item in line.items}
        used = [i for i in line.items if i.status is not Status.IGNORED or i.key in self.decisions]
        return {
            "number": line.number,
            "text": line.text,
            "status": next((s for s in (*_OPEN, Status.READ) if s in statuses), Status.IGNORED),
            "starts_unit": any(item.role in (Role.UNIT, Role.FORCE) for item in used),
            "items": [self._build_item(item) for item in used or line.items[:1]],
        }

    def _build_item(self, item: Item) -> Context:
        node, decision = self.nodes.get(item.part_id), self.decisions.get(item.key)
        price = self._find_price(item, node)
        is_counted = node and item.role is Role.OPTION and item.status is not Status.UNREAD
        copies = 1 + len(item.copy_ids)
        total = None if price is None else price * copies
        return {
            "key": item.key,
            "text": item.text,
            "name": format_count(
                node.number if node and is_counted else copies, _describe(item, price)
            ),
            "is_unit": item.role in (Role.UNIT, Role.FORCE) and item.status is not Status.UNREAD,
            "price": total,
            "is_sample": bool(node and price is not None and has_sample(node)),
            "printed": item.price
            if price is not None and item.price not in (price, total)
            else None,
            "choices": _list_choices(item, decision) if decision or item.status in _OPEN else [],
            "chosen": _value_of(decision) if decision else "",
            "asks_price": bool(decision and decision.action == WRITE_IN and self.cost_type),
            "typed_price": decision.price
            if decision and decision.price is not None
            else item.price,
        }

    def _find_price(self, item: Item, node: Node | None) -> Decimal | None:
        """Return our price for an item, if it is a unit or the text prices it."""
        if item.role is Role.TOTAL:
            return self.total if item.price is not None and item.price == self.printed else None
        if node is None or not self.cost_type or item.status is Status.IGNORED:
            return None
        price = Decimal(node.tree.main_cost(node))
        return price if item.price is not None or item.role is Role.UNIT else None


def _describe(item: Item, price: Decimal | None) -> str:
    """Say what was made of an item."""
    if item.status is Status.UNREAD:
        return _("Not in the game data")
    if item.role is Role.ATTACHMENT and item.name:
        return _("With %s") % item.name
    roles = {
        Role.TOTAL: _("Limit") if price is None else _("Total"),
        Role.TITLE: _("Title"),
        Role.HEADING: _("Heading"),
        Role.DISMISSED: _("Left out"),
    }
    unnamed = _("Not a choice") if item.status is Status.IGNORED else item.text
    return roles.get(item.role) or item.name or unnamed


def _value_of(decision: Decision) -> str:
    return f"{CHOOSE}:{decision.candidate}" if decision.action == CHOOSE else decision.action


def _list_choices(item: Item, decision: Decision | None) -> list[tuple[str, str]]:
    """Return the values and labels of what a player may decide about an item."""
    choices = {"": _("Undo my choice") if decision else _("What is this?")}
    choices |= {f"{CHOOSE}:{candidate.key}": candidate.name for candidate in item.candidates}
    if decision and decision.action == CHOOSE:
        choices.setdefault(_value_of(decision), item.name)
    return [*choices.items(), (WRITE_IN, _("Keep it as a write-in")), (IGNORE, _("Leave it out"))]
