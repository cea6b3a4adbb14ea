"""Read one file of a pack."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

import re2

from rules import odds
from rules.engine import model as data
from rules.engine.model import (
    RULE_KINDS,
    RULE_STATUSES,
    UPGRADE_KINDS,
    Book,
    Catalogue,
    Companion,
    CostType,
    Counter,
    Entry,
    Leaders,
    OddsChoice,
    Profile,
    Rule,
    Transports,
)
from rules.errors import Refusal
from rules.odds.attacks import read_procedure
from rules.translation import gettext as _
from units.formats.files.numbers import parse_number
from units.formats.packs import logic
from units.formats.packs.document import Map, as_list, parse_yaml, to_json_value
from units.formats.packs.references import (
    Removals,
    expand_references,
    index_removals,
    walk_options,
)
from units.formats.packs.shorthand import MAX_TAKEN
from units.formats.packs.structs import Converter, Syntax, convert_scalar, require_mapping
from units.formats.rosters.roster_json import read_roster

FORMAT = 1
FILE_TYPES = {"game": "system", "faction": "faction", "library": "library"}
# The lists that hold entries, and the type that an entry in each has unless it says otherwise.
_ROOT_LISTS = {"categories": data.CATEGORY, "forces": data.FORCE, "units": "unit"}
_INNER_LISTS = {
    "slots": data.SLOT,
    "forces": data.FORCE,
    "units": "unit",
    "models": "model",
    "options": "upgrade",
    "choose": "upgrade",
}
_LINK_TYPES = {data.FORCE: data.FORCE_LINK, data.SLOT: data.SLOT}
_ENTRY_WORDS = (
    *_INNER_LISTS,
    *("use", "cost", "min", "max", "limits", "category", "rules", "stats", "sample"),
    *("changes", "sets", "checks", "refused", "removes", "like"),
)
_REMOVALS = "\0removals"  # A field that no file can write.


def make_key(name: str) -> str:
    """Make a key from a name: "Rifle Squad" becomes "rifle-squad"."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\W_]+", "-", letters).strip("-")


def parse_pack_file(text: str) -> Map:
    """Parse a file's YAML, and check its format and that it is a game, faction or library."""
    document = parse_yaml(text)
    if not isinstance(document, Map) or len(FILE_TYPES.keys() & document.keys()) != 1:
        raise Refusal("invalid_pack", _("A pack file names one “game”, “faction” or “library”."))
    if "format" not in document:
        raise document.format_refusal(
            "", _("A pack file needs the line “format: %(format)d”."), format=FORMAT
        )
    if parse_number(document["format"]) != FORMAT:
        message = _("This version reads packs of format %(format)d only.")
        raise document.format_refusal("format", message, format=FORMAT)
    return document


def read_pack_file(document: Map, system: Catalogue | None) -> Catalogue:
    """Convert a parsed file to a catalogue. `system` is the game's own file, read first."""
    main_cost = system.cost_types[0].key if system and system.cost_types else ""
    ratings = [entry.key for entry in system.shared if entry.kind == "rating"] if system else []
    expander = _Expander(main_cost, ratings)
    return Converter(expander.syntaxes()).convert(Catalogue, document)


def _ensure_key(mapping: Map) -> Map:
    """Give the mapping a key made from its name, unless it has one."""
    if "key" not in mapping and mapping.get("name"):
        mapping["key"] = make_key(convert_scalar(str, mapping["name"], mapping, "name"))
        if not mapping["key"]:
            raise mapping.refusal_at("name", _("A name with no letters or digits needs a “key”."))
    if not mapping.get("key") and "name" not in mapping:
        raise mapping.format_refusal("name", _("This needs a “%(field)s”."))
    return mapping


def _check_choice(mapping: Map, field: str, allowed: tuple[str, ...]) -> None:
    if mapping.get(field) and mapping[field] not in allowed:
        raise mapping.format_refusal(
            field, _("“%(field)s” is one of: %(words)s."), words=", ".join(allowed)
        )


def _pop_entries(holder: Map, lists: dict[str, str]) -> list[Map]:
    """Remove the named lists from `holder`, and return their entries in the file's order."""
    entries = []
    for word in [word for word in holder if word in lists]:
        kind = lists[word]
        for item in as_list(holder.pop(word)):
            if isinstance(item, str):
                item = holder.with_items(**{"name" if kind == data.CATEGORY else "use": item})
            entry = require_mapping(holder, word, item).with_items(**item)
            if "use" in entry:
                entry.setdefault("type", _LINK_TYPES.get(kind, data.LINK))
            elif kind == data.SLOT:
                raise entry.refusal_at("", _("A slot needs “use” and a category."))
            elif kind == data.FORCE:
                entry.setdefault("strict", True)
            entry.setdefault("type", data.GROUP if "choose" in entry else kind)
            entries.append(entry)
    return entries


def _extend(mapping: Map, field: str, items: list[Any]) -> None:
    if items:
        mapping[field] = [*as_list(mapping.get(field)), *items]


class _Expander:
    """Expands the short forms of one file.

    `main_cost` is the cost type that `cost` means, and `ratings` are the game's, in order.
    """

    def __init__(self, main_cost: str, ratings: list[str]) -> None:
        self.main_cost = main_cost
        self.ratings = ratings

    def syntaxes(self) -> dict[type[data.Value], Syntax]:
        return logic.SYNTAXES | {
            Catalogue: Syntax(self._expand_catalogue, (*_ROOT_LISTS, "upgrades", "templates")),
            Entry: Syntax(self._expand_entry, _ENTRY_WORDS),
            Profile: Syntax(_expand_profile, ("type", "changes")),
            Rule: Syntax(_expand_rule),
            OddsChoice: Syntax(_check_odds),
            CostType: Syntax(_ensure_key),
            Counter: Syntax(_check_counter),
            Book: Syntax(_ensure_key),
            Leaders: Syntax(_check_patterns),
            Transports: Syntax(_check_patterns),
            Companion: Syntax(_check_attacks),
        }

    def _expand_catalogue(self, file: Map) -> Map:
        word = next(word for word in FILE_TYPES if word in file)
        file.update(name=file.pop(word), type=FILE_TYPES[word])
        del file["format"]
        if not file["name"]:
            raise file.format_refusal(word, _("“%(field)s” needs a name after it."))
        if word == "game" and (cost_types := as_list(file.get("cost_types"))):
            first = require_mapping(file, "cost_types", cost_types[0])
            self.main_cost = convert_scalar(
                str, _ensure_key(first.with_items(**first)).get("key", ""), first, "key"
            )
        _check_examples(file)
        _extend(file, "entries", _pop_entries(file, _ROOT_LISTS))
        shared = _pop_entries(file, {"upgrades": "upgrade"})
        if word == "game" and not self.ratings:
            ratings = (entry for entry in shared if entry.get("kind") == "rating")
            self.ratings = [str(_ensure_key(entry).get("key")) for entry in ratings]
        _extend(file, "shared", shared)
        return _ensure_key(file)

    def _expand_entry(self, entry: Map) -> Map:
        if "use" in entry:
            entry["target"] = entry.pop("use")
            entry.setdefault("type", data.LINK)
            entry.setdefault("key", "")
        elif "target" not in entry:
            _ensure_key(entry)
        if "choose" in entry:
            entry.setdefault("type", data.GROUP)
        if "category" in entry:
            entry["primary"] = entry.pop("category")
        _check_choice(entry, "kind", UPGRADE_KINDS)
        _check_choice(entry, "takes", tuple(str(models) for models in range(1, MAX_TAKEN + 1)))
        sample = convert_scalar(bool, entry.pop("sample", False), entry, "sample")
        is_force = entry.get("type") in (data.FORCE, data.FORCE_LINK)
        if entry.get("type") == "unit" and "ratings" not in entry:
            priced = (e for e in (entry, *as_list(entry.get("models"))) if isinstance(e, Map))
            entry["ratings"] = list(next(filter(None, map(self._split_cost, priced)), ()))
        if prices := self._split_cost(entry):
            entry["cost"] = prices if len(prices) > 1 else next(iter(prices.values()))
        self._expand_costs(entry, sample)
        expand_references(entry, sample, _pop_removals(entry))
        _extend(entry, "constraints", logic.pop_constraints(entry, of_force=is_force))
        _extend(entry, "modifiers", _pop_modifiers(entry))
        _extend(entry, "entries", _pop_entries(entry, _INNER_LISTS))
        return entry

    def _split_cost(self, entry: Map) -> Map | None:
        """Return a cost written as `-/50/65` by rating, or None if it is written otherwise."""
        cost = entry.get("cost")
        if not (isinstance(cost, str) and "/" in cost and self.ratings):
            return None
        figures = [figure.strip() for figure in cost.split("/")]
        pairs = zip(self.ratings, figures, strict=False)
        prices = {rating: figure for rating, figure in pairs if figure not in ("-", "–")}
        if len(figures) != len(self.ratings) or not prices:
            message = _("“cost” needs a figure or “-” for each of %(ratings)s, and one figure.")
            raise entry.format_refusal("cost", message, ratings="/".join(self.ratings))
        return Map(entry.lines.get("cost", entry.line), prices.items())

    def _expand_costs(self, entry: Map, sample: bool) -> None:
        by_type = entry.pop("costs") if isinstance(entry.get("costs"), Map) else {}
        if "cost" in entry:
            if not self.main_cost:
                raise entry.refusal_at("cost", _("The game has no “cost_types” to put a cost in."))
            by_type = {self.main_cost: entry.pop("cost"), **by_type}
        costs = []
        for key, price in by_type.items():
            for rating, value in price.items() if isinstance(price, Map) else [("", price)]:
                word = "cost" if key == self.main_cost else "costs"
                number = convert_scalar(Decimal, value, entry, word)
                is_sample = sample and key == self.main_cost
                costs.append(
                    entry.with_items(type=key, value=number, rating=rating, sample=is_sample)
                )
        _extend(entry, "costs", costs)


def _check_examples(file: Map) -> None:
    for example in as_list(file.get("examples")):
        written = require_mapping(file, "examples", example)
        try:
            read_roster(to_json_value(written))
        except Refusal as refusal:
            raise written.refusal_at("", refusal.message) from None


def _pop_removals(entry: Map) -> Removals:
    """Return what options remove in the entry's unit, and hand that on to the options."""
    removals: Removals = entry.pop(_REMOVALS, None) or {}
    if entry.pop("removes", None) and not removals:
        raise entry.refusal_at("removes", _("“removes” goes on an option inside its unit."))
    removers = [] if removals else [each for each in walk_options(entry) if each.get("removes")]
    if removers:
        keys = (each.get("use") or _ensure_key(each.with_items(**each))["key"] for each in removers)
        removals = index_removals(entry, list(zip(keys, removers, strict=True)))
    for word in filter(entry.get, ("options", "choose") if removals else ()):
        entry[word] = [
            item.with_items(**{**item, _REMOVALS: removals}) if isinstance(item, Map) else item
            for item in as_list(entry[word])
        ]
    return removals


def _pop_modifiers(entry: Map) -> list[Any]:
    changes = list(as_list(entry.pop("changes", None)))
    if "sets" in entry:
        changes.append(entry.with_items(set=entry.pop("sets"), stats_of="unit"))
    if "refused" in entry:
        reason = entry.pop("refused")
        changes.append(entry.with_items(type="set", field="hidden", value="true", message=reason))
    checks = (
        require_mapping(entry, "checks", check) for check in as_list(entry.pop("checks", None))
    )
    return changes + [logic.expand_check(check) for check in checks]


def _expand_profile(profile: Map) -> Map:
    if "type" in profile:
        kind = convert_scalar(str, profile.pop("type"), profile, "type")
        profile.update(type_name=kind, type_key=make_key(kind))
    if isinstance(stats := profile.get("stats"), Map):
        profile["stats"] = [
            stats.with_items(key=name, name=name, value=v) for name, v in stats.items()
        ]
    _extend(profile, "modifiers", as_list(profile.pop("changes", None)))
    return _ensure_key(profile)


def _expand_rule(rule: Map) -> Map:
    _check_choice(rule, "kind", RULE_KINDS)
    _check_choice(rule, "status", RULE_STATUSES)
    return _ensure_key(rule)


def _check_counter(counter: Map) -> Map:
    _check_choice(counter, "per", ("unit", "force", "army"))
    return counter


def _check_patterns(block: Map) -> Map:
    for field in filter(block.get, ("hosts", "stand_in", "takes", "refuses")):
        try:
            groups = re2.compile(convert_scalar(str, block[field], block, field)).groups
        except re2.error:
            groups = 0
        if groups != 1:
            message = _("“%(field)s” must be a regular expression with one group in ( ).")
            raise block.format_refusal(field, message)
    return block


def _check_attacks(companion: Map) -> Map:
    if written := companion.get("attacks"):
        try:
            read_procedure(to_json_value(require_mapping(companion, "attacks", written)))
        except odds.OddsError as error:
            raise companion.refusal_at("attacks", error.message) from None
    return companion


def _check_odds(choice: Map) -> Map:
    name = convert_scalar(str, choice.get("calculator"), choice, "calculator")
    fixed, defaults, stats, counts = (
        to_json_value(require_mapping(choice, word, choice.get(word) or choice.with_items()))
        for word in ("fixed", "defaults", "stats", "counts")
    )
    try:
        odds.prepare(name, fixed, defaults).answer(dict.fromkeys(stats | counts, ""))
    except odds.OddsError as error:
        raise choice.refusal_at("calculator", error.message) from None
    return choice
