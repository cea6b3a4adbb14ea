"""The picker's row for each unit, worked out once for each version of a list."""

import time
from operator import itemgetter

from armybuilder.builder.offers import Menu, Offer, OfferGroup
from armybuilder.builder.page import Context, Page
from armybuilder.checking import messages
from armybuilder.checking.advice import format_price
from armybuilder.games.reach import usual_force_for
from rules.engine.advice import Trials
from rules.engine.editing import display_sort_key, natural_sort_key
from rules.engine.evaluation import Node, is_setup
from rules.engine.model import Option, Reference, Rule, cache_per_option, has_modifier_for

MAX_SECONDS = 2  # Of CPU time for one request. After that, units are priced but not marked.


class UnitRows:
    """The units that one force offers."""

    def __init__(self, page: Page, force: Node) -> None:
        self._page, self._force, self._trials = page, force, Trials(page.tree)
        self._deadline = time.thread_time() + MAX_SECONDS
        self.gave_up = False  # Whether time ran out, so that some units lack their marks.
        self.groups, self.by_key, self.refused = page.recall((UnitRows, force.id), self._list_units)

    def _list_units(self) -> tuple[list[OfferGroup], dict[str, Context], list[tuple[str, str]]]:
        menu = Menu(self._force, self._trials)
        menu.add_units()
        rows = sorted(map(self._describe, menu.offers), key=itemgetter("order"))
        return menu.groups, {row["key"]: row for row in rows}, menu.refused

    def _describe(self, offer: Offer) -> Context:
        url = self._page.datasheet_url(self._force.faction.key, offer.key)
        return _constant_fields_of(offer.option) | {
            "name": offer.name,
            "group_key": offer.group_key,
            "categories": offer.node.categories,
            "is_setup": is_setup(offer.node),
            "url": url if usual_force_for(offer.option) else "",
        }

    def find_option(self, key: str) -> Option:
        option = self._force.menu.find(key)
        assert option
        return option

    def try_unit(self, key: str) -> Context:
        """Return a unit's row, with its price and the first limit that it would break."""
        row, force, trials = self.by_key[key], self._force, self._trials
        if "objection" in row:
            return row
        option = self.find_option(key)
        row["price"] = format_price(self._page.data, trials.price(force, option))
        if time.thread_time() < self._deadline:
            broken = trials.find_broken_limits(force, option)
            row["objection"] = messages.describe_misfit(broken[0]) if broken else ""
        else:
            self.gave_up = True
        return row


def _is_always_shown(item: Reference | Rule) -> bool:
    return not (item.hidden or has_modifier_for(item.modifiers, "hidden"))


@cache_per_option
def _constant_fields_of(option: Option) -> Context:
    """Return the fields of a unit's row that are the same in every list."""
    references = (r for source in option.sources for r in source.references if _is_always_shown(r))
    rules = (option.faction.rule(r.target) for r in references if r.type == "rule")
    rule_names = (rule.name for rule in rules if rule and _is_always_shown(rule))
    return {
        "key": option.key,
        "rules": ", ".join(dict.fromkeys(rule_names)),
        "is_sample": option.is_sample or any(member.is_sample for member in option.members),
        "order": (display_sort_key(option), natural_sort_key(option.entry.name)),
    }
