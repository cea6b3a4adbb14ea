"""The builder's panes for adding a unit or a force."""

from django.utils.translation import gettext as _

from armybuilder.builder.page import Context, Page
from armybuilder.checking import messages
from armybuilder.checking.advice import price_change
from rules.engine.advice import Trials
from rules.engine.editing import display_order, forces_on_offer, natural, slots_of, units_on_offer
from rules.engine.evaluation import Node, is_setup, label_of, slot_of, title_of
from rules.engine.model import (
    INFO,
    Option,
    Reference,
    Rule,
    changes_field,
    fold,
    for_each_option,
    reachable,
)
from rules.errors import Refusal


@for_each_option
def _searchable(option: Option) -> str:
    """The names of a unit, its categories, its weapons and its rules."""
    faction = option.faction
    names = {faction.name_of(key) for key in option.categories}
    for entry in reachable(option):
        names.update((entry.name, *(profile.name for profile in entry.profiles)))
        for reference in (r for r in entry.references if r.type != INFO):
            found = faction.rule(reference.target) or faction.profile(reference.target)
            names.add(found.name if found else "")
    return fold(" ".join(names))


def picker(page: Page, force: Node, slot: str, search: str, *, with_marks: bool) -> Context:
    offered, refused = units_on_offer(force)
    words, trials = fold(search).split(), Trials(page.tree)
    slots = {each.key: each for each in slots_of(force)}
    if slot not in slots or words:
        slot = ""
    groups: dict[str, list[Context]] = {key: [] for key in slots}
    for node in offered:
        name, home = title_of(node), slot_of(node) or ""
        if slot and slot != home and slot not in node.categories:
            continue
        if all(word in fold(name) or word in _searchable(node.option) for word in words):
            groups[slot or (home if home in groups else "")].append(
                _offer(page, trials, force, node, name, with_marks)
            )
    return {
        "force_id": force.id,
        "force_name": label_of(force),
        "slot": slot,
        "slot_name": slots[slot].name if slot else "",
        "search": search,
        "has_marks": with_marks,
        "groups": [
            {
                "name": slots[key].name or _("Other"),
                "budgets": [
                    (b, page.data.cost_names.get(b.cost_type, "")) for b in slots[key].budgets
                ],
                "offers": sorted(offers, key=lambda offer: offer["order"]),
            }
            for key, offers in sorted(groups.items(), key=lambda group: _only_setup(group[1]))
            if offers
        ],
        "refused": [pair for pair in refused if all(word in fold(pair[0]) for word in words)],
    }


def _only_setup(offers: list[Context]) -> bool:
    return all(offer["is_setup"] for offer in offers)


def _always(shown: Reference | Rule) -> bool:
    return not (shown.hidden or changes_field(shown.modifiers, "hidden"))


@for_each_option
def _standing_facts(option: Option) -> Context:
    """What is said of a unit in any list."""
    references = (r for source in option.sources for r in source.references if _always(r))
    rules = (option.faction.rule(r.target) for r in references if r.type == "rule")
    return {
        "key": option.key,
        "rules": ", ".join(dict.fromkeys(rule.name for rule in rules if rule and _always(rule))),
        "is_sample": option.is_sample or any(member.is_sample for member in option.members),
        "order": (display_order(option), natural(option.entry.name)),
    }


def _offer(page: Page, trials: Trials, force: Node, node: Node, name: str, marks: bool) -> Context:
    objections = trials.objections(force, node.option) if marks else []
    return _standing_facts(node.option) | {
        "name": name,
        "is_setup": is_setup(node),
        "price": price_change(page.data, trials.price(force, node.option)).lstrip("+"),
        "objection": messages.objection(objections[0]) if objections else "",
    }


def force_picker(page: Page, parent: Node, faction_key: str) -> Context:
    data = page.data
    usual = parent.faction.key if parent.part else page.army.faction
    faction = data.faction(faction_key) or data.faction(usual) or data.faction(data.playable[0].key)
    if faction is None:
        raise Refusal("not_found", _("The game has no factions."))
    return {
        "inside": parent.id,
        "inside_name": label_of(parent) if parent.part else "",
        "faction": faction,
        "factions": data.playable,
        "offers": [
            {
                "key": node.option.key,
                "name": title_of(node),
                "note": node.option.declared("note"),
                "slots": ", ".join(
                    slot.entry.name for slot in node.option.slots if not slot.hidden
                ),
            }
            for node in forces_on_offer(parent, faction)
        ],
    }
