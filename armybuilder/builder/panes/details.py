"""The builder's pane for one unit or force."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Hashable

from django.utils.translation import gettext as _

from armybuilder.builder.offers import Menu, Offer, OfferGroup
from armybuilder.builder.page import Context, Page
from armybuilder.builder.panes.outline import build_unmatched_rows
from armybuilder.builder.panes.stats import build_stat_tables
from armybuilder.builder.panes.write_ins import list_written_upgrades
from armybuilder.checking.advice import format_price, format_price_change
from armybuilder.checking.cards import card_of_option, cards_of, is_fielded_apart, is_formation
from armybuilder.checking.labels import unique_label_of
from armybuilder.games.reach import usual_force_for
from armybuilder.printouts.summary import format_main_cost, summarise_choices
from rules.engine.advice import Costs, Trials
from rules.engine.editing import Budget, Choice, destinations_of
from rules.engine.evaluation import (
    Kind,
    Node,
    associations_allowing,
    associations_of,
    hosts_for,
    is_setup,
    joins_another_unit,
    label_of,
    root_selection_of,
    seats_in,
    seats_used,
    slot_of,
    title_of,
)
from rules.engine.model import ZERO, Association

MAX_LOADOUTS = 60  # Of one kind of model. Each has its own menu, which is slow to price.


def build_details(page: Page, node: Node) -> Context:
    """Return the pane of a unit or force: its options, its cards and the ways to move it."""
    assert node.parent
    is_force = node.kind is Kind.FORCE
    siblings = node.parent.forces if is_force else _slot_siblings_of(node)
    position = siblings.index(node)
    return {
        "node": node,
        "is_force": is_force,
        "is_setup": is_setup(node),
        "is_stack": not is_force and node.amount > 1,
        "name": label_of(node),
        "entry_name": title_of(node),
        "inside": node.faction.name if is_force else label_of(node.parent),
        "cost": format_main_cost(node),
        "menu": None if is_force else _MenuRenderer(page).render_menu(node),
        "write_ins": [] if is_force else list_written_upgrades(node),
        "cards": [
            page.build_card(card)
            | {
                "is_apart": is_fielded_apart(card.node),
                "tables": build_stat_tables(card, page.rule_url),
            }
            for unit in (node.children if is_formation(node) else [node])
            for card in cards_of(unit)
        ],
        "datasheet_url": page.datasheet_url(node.faction.key, node.option.key)
        if not (is_force or node.write_in) and usual_force_for(node.option)
        else "",
        "previous": siblings[position - 1].id if position else "",
        "following": siblings[position + 1].id if position + 1 < len(siblings) else "",
        "destinations": []
        if is_force
        else [(f.id, unique_label_of(f)) for f in destinations_of(node)],
        **({} if is_force else _describe_assignments(node)),
    }


def _slot_siblings_of(unit: Node) -> list[Node]:
    """Return the units in the same category of the same force, this unit included."""
    slot = slot_of(unit)
    siblings = unit.parent.children if unit.parent else []
    return [other for other in siblings if slot_of(other) == slot]


def _describe_assignments(unit: Node) -> Context:
    """Return what the unit could be assigned to, and the seats and passengers that it has."""
    tree = unit.tree
    seats = seats_in(unit) if unit.option.carries else None
    members = (node for node in unit.walk() if node is unit or _joins_of(node))
    return {
        "assignments": [row for node in members if (row := _describe_hosts(node, unit))],
        "seats": None if seats is None else Budget(seats_used(unit), seats, seats),
        "passengers": [label_of(node) for node in tree.passengers.get(unit, ())],
        "attached": [
            (_role_of(member, host), _name_with_unit(member))
            for host in unit.walk()
            for member in tree.passengers.get(host, ())
            if _joins_of(member) and not host.option.carries
        ],
    }


def _role_of(member: Node, host: Node) -> str:
    """Return what the data calls a member on its host, such as "Leader"."""
    labels = (each.label for each in associations_allowing(member, host) or _joins_of(member))
    return next(filter(None, labels), _("Attached"))


def _joins_of(node: Node) -> list[Association]:
    return [each for each in associations_of(node) if joins_another_unit(node, each)]


def _describe_hosts(node: Node, unit: Node) -> Context | None:
    """Return the choice of a selection's host or carrier, or None if there is nothing to choose."""
    joins, current = _joins_of(node), node.tree.carriers.get(node)
    assigned_to, allowed = getattr(node.part, "assigned_to", ""), hosts_for(node)
    if not (joins or allowed or assigned_to):
        return None
    words = " / ".join(dict.fromkeys(filter(None, (each.name or each.label for each in joins))))
    words = words or (_("Attached to") if joins else _("Assigned to"))
    return {
        "id": node.id,
        "label": words if node is unit or words == label_of(node) else f"{label_of(node)}: {words}",
        "hosts": [(host.id, _name_with_unit(host)) for host in allowed],
        "assigned_to": assigned_to,
        "wrong_host": _name_with_unit(current) if current and current not in allowed else "",
    }


def _name_with_unit(node: Node) -> str:
    """Return a selection's label, after that of its unit if it is only a part of one."""
    unit = root_selection_of(node) or node
    return unique_label_of(node) if unit is node else f"{unique_label_of(unit)} › {label_of(node)}"


class _MenuRenderer:
    """Turns a selection's menu, and the menus inside it, into rows for the templates."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.trials = Trials(page.tree)

    def render_menu(self, parent: Node) -> Context:
        menu = Menu(parent, self.trials)
        context = self._render_group(parent, menu.add_options())
        return context | {"refused": menu.refused, "unmatched": build_unmatched_rows(parent)}

    def _render_group(self, parent: Node, group: OfferGroup) -> Context:
        section = group.section
        assert section
        budget, taken = section.budget, section.node.children
        ordinary = next((choice.gives_back for choice in section.choices() if choice.taken), None)
        is_optional = not (budget and budget.minimum)
        saving: Costs = {}
        if section.is_radio and is_optional and taken:
            saving = self.trials.price(parent, ordinary.option if ordinary else None, taken)
        return {
            "is_section": True,
            "id": _element_id_of(parent, section.node.option.key),
            "parent": parent.id,
            "key": section.node.option.key,
            "name": group.name,
            "note": section.node.option.text_of("note"),
            "budget": budget if budget and (budget.minimum or budget.maximum is not None) else None,
            "is_radio": section.is_radio,
            "is_optional": is_optional,
            "price_of_none": format_price_change(self.page.data, saving),
            "is_empty": not taken,
            "gives_back": _key_of(ordinary),
            "is_long": sum(1 for _ in section.choices()) > 8,
            "rows": [
                self._render_offer(item)
                if isinstance(item, Offer)
                else self._render_group(parent, item)
                for item in group.items
            ],
        }

    def _render_offer(self, offer: Offer) -> Context:
        choice = offer.choice
        assert choice
        budget, loadouts = choice.budget, _group_by_loadout(choice.taken)[:MAX_LOADOUTS]
        inner = list(filter(None, (self._render_loadout(alike, choice) for alike in loadouts)))
        is_faulty = any(node in self.page.violations_at for node in choice.taken)
        price = self._format_price(offer, choice)
        return {
            "id": _element_id_of(offer.place, offer.key),
            "parent": offer.place.id,
            "key": offer.key,
            "name": offer.name,
            "control": choice.control,
            "group": choice.radio_group,
            "amount": choice.amount,
            "step": choice.step,
            "can_swap": choice.squad is not None,
            "replaces": _key_of(choice.replaces),
            "replaced_name": choice.replaces.name if choice.replaces and _can_add(choice) else "",
            "gives_back": _key_of(choice.gives_back),
            "budget": budget if budget.minimum or budget.maximum is not None else None,
            "is_wrong": choice.hidden
            or budget.is_over
            or budget.is_short
            or (is_faulty and not inner),
            "is_hidden": choice.hidden,
            "is_sample": offer.option.is_sample,
            "price": price,
            # Many games price a unit in steps of size, so one more may not cost its own price.
            "is_own_price": price
            == format_price_change(self.page.data, self._own_price_of(choice)),
            "inner": inner,
            "text": None if choice.taken else self._render_text(choice.node),
        }

    def _render_text(self, option: Node) -> Context | None:
        """Return the stats and rules of an option that is not taken, or None if it has none."""
        card = card_of_option(option)
        if not (card.profiles or card.rules or card.notes):
            return None
        rules = [self.page.build_rule_link(rule) for rule in card.rules]
        return {"card": card, "rules": rules, "tables": build_stat_tables(card, self.page.rule_url)}

    def _format_price(self, offer: Offer, choice: Choice) -> str:
        """Return what a ticked or fixed option costs, or else what one more would add."""
        if choice.taken and choice.control != "stepper":
            totals = [self.page.tree.total(node) for node in choice.taken]
            costs = {key: sum((t.get(key, ZERO) for t in totals), ZERO) for key in totals[0]}
            return format_price(self.page.data, costs)
        return format_price_change(self.page.data, offer.find_price())

    def _own_price_of(self, choice: Choice) -> Costs:
        node = choice.node
        return self.page.tree.total(node) if node.number == 1 and choice.taken else node.prices

    def _render_loadout(self, alike: list[Node], choice: Choice) -> Context | None:
        """Return the one menu for identical selections, or None if there is nothing to choose."""
        node = alike[-1]
        if not (node.option.members or node.unmatched):
            return None
        menu, problems = self.render_menu(node), len(self.page.violations_at.get(node, ()))
        if not (node.unmatched or _has_choices(menu) or (problems and menu["rows"])):
            return None
        several = len(choice.taken) > 1
        return {
            "id": node.id,
            "name": label_of(node),
            "alike": len(alike),
            "amount": node.amount,
            "summary": summarise_choices(node),
            "problems": problems,
            "several": several,
            # Long menus of fixed models start folded, to keep the unit's size on the first screen.
            "is_open": problems
            or (node.parent and len(node.parent.children) == 1)
            or not (several or (choice.control == "fixed" and _count_rows(menu) > 3)),
            "countable": choice.control == "stepper",
            "menu": menu,
        }


def _group_by_loadout(nodes: list[Node]) -> list[list[Node]]:
    """Group the selections that have the same count, name, notes and contents."""

    def loadout_of(node: Node) -> Hashable:
        inside = frozenset(Counter(map(loadout_of, node.children)).items())
        own = (node.part.name, node.part.notes) if node.part else ()
        return node.option, node.amount, own, inside, node.id if node.unmatched else ""

    groups = defaultdict(list)
    for node in nodes:
        groups[loadout_of(node)].append(node)
    return list(groups.values())


def _key_of(choice: Choice | None) -> str:
    return choice.option.key if choice else ""


def _can_add(choice: Choice) -> bool:
    return choice.control == "stepper" or not (choice.taken or choice.rivals)


def _has_choices(section: Context) -> bool:
    return any(
        _has_choices(row) if row.get("is_section") else row["control"] != "fixed"
        for row in section["rows"]
    )


def _count_rows(section: Context) -> int:
    return sum(1 + (_count_rows(row) if row.get("is_section") else 0) for row in section["rows"])


def _element_id_of(parent: Node, key: str) -> str:
    """Return an HTML id that is the same after an edit, so that focus stays where it was."""
    return f"o-{parent.id}-{zlib.crc32(key.encode()):x}"
