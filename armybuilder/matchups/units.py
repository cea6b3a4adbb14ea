"""Read a list's units as an attack sees them: models, weapons, ratings and leaders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.checking.cards import card_of, is_fielded_apart, members_of, sort_by_fit
from armybuilder.common.formatting import strip_markup
from rules.engine.evaluation import Kind, Node, Tree, info_of, is_setup, joins_in, label_of, name_of
from rules.engine.model import ZERO, Profile
from rules.odds.attacks import Model, Reading, Trait, Traits, Unit, Weapon, is_named
from rules.odds.stats import is_blank, read_stat
from units.formats.packs.shorthand import REPLACES


@dataclass(frozen=True, slots=True)
class ListedUnit:
    """A unit of a list, with any leaders attached to it."""

    id: str
    unit: Unit
    cost: Decimal  # In the game's main cost.
    leader_ids: tuple[str, ...] = ()


def read_units(tree: Tree, reading: Reading) -> list[ListedUnit]:
    """Return a list's units, in its order. An attached leader is part of his unit."""
    tops = (n for n in tree.root.walk() if _is_top_level(n) and not is_setup(n))
    found = {reader.node: reader for top in tops for reader in _find_readers(top, reading)}
    groups = {node: [reader] for node, reader in found.items()}
    for member, host in joins_in(tree):
        leader, led = (
            next(filter(found.get, n.self_and_ancestors()), None) for n in (member, host)
        )
        if leader in groups and led in groups and leader is not led:
            groups[led] += groups.pop(leader)
    return [_join(readers) for readers in groups.values()]


def _is_top_level(node: Node) -> bool:
    return node.kind is Kind.SELECTION and bool(node.parent and node.parent.kind is Kind.FORCE)


def _find_readers(top: Node, reading: Reading) -> list["_UnitReader"]:
    """Return a reader for a selection, and for each unit in it that is fielded apart."""
    nodes = (node for node in top.walk() if node is top or is_fielded_apart(node))
    readers = [_UnitReader(node, reading) for node in nodes]
    if with_stats := [reader for reader in readers if reader.stats]:
        return with_stats
    return readers[:1] if top.option.type in ("unit", "model") or top.write_in else []


def _join(readers: list["_UnitReader"]) -> ListedUnit:
    host, *leaders = readers
    keywords = [keyword for reader in readers for keyword in reader.keywords]
    unit = Unit(
        " + ".join(label_of(reader.node) for reader in readers),
        tuple(model for reader in readers for model in reader.read_models(keywords)),
        tuple(weapon for reader in readers for weapon in reader.read_weapons()),
        _gather(keywords, *(traits for reader in readers for traits in reader.traits.values())),
    )
    cost = sum((reader.cost for reader in readers), ZERO)
    return ListedUnit(host.node.id, unit, cost, tuple(leader.node.id for leader in leaders))


class _UnitReader:
    """Reads one unit. A stack of several copies is read as one of them."""

    def __init__(self, node: Node, reading: Reading) -> None:
        self.node, self.reading = node, reading
        self.infos = {member: info_of(member) for member in members_of(node)}
        self.weapons = {member: self._profiles_of(member, reading.weapons) for member in self.infos}
        self.stats = {m: p for m in self.infos if (p := self._profiles_of(m, reading.targets))}
        models = [member for member in self.infos if member.option.type == "model"]
        models = models or [member for member in self.stats if node not in self.stats]
        # Each selection belongs to the nearest model that holds it, or else to the unit.
        self.bearers = {
            member: next((n for n in member.self_and_ancestors() if n in models), node)
            for member in self.infos
        }
        self.models = models or [node]
        card = card_of(node)
        # The card also has the stats that hang on a group of models, or on a keyword.
        owned = [profile for each in self.stats.values() for profile in each]
        loose = [p for p in card.profiles if is_named(p.type_name, reading.targets)]
        if loose := [profile for profile in loose if profile not in owned]:
            self.stats[node] = [*self.stats.get(node, ()), *loose]
        self.keywords = [Trait(name, is_rule=False) for name in card.keywords]
        self.traits: dict[Node, list[Trait]] = {bearer: [] for bearer in (node, *models)}
        abilities = self._list_weapon_abilities()
        for member, bearer in self.bearers.items():
            self.traits[bearer] += self._read_traits(member, abilities)

    @property
    def cost(self) -> Decimal:
        tree = self.node.tree
        costs = (tree.own_costs(m).get(tree.game.main_cost_type, ZERO) for m in self.infos)
        return sum(costs, ZERO) / self.node.number

    def _count(self, member: Node) -> int:
        return member.number // self.node.number

    def _profiles_of(self, member: Node, types: Iterable[str]) -> list[Profile]:
        return [p for p in self.infos[member].profiles if is_named(p.type_name, types)]

    def _list_weapon_abilities(self) -> list[str]:
        profiles = (profile for each in self.weapons.values() for profile in each)
        return [trait.name for profile in profiles for trait in self._abilities_of(profile)]

    def _abilities_of(self, profile: Profile) -> list[Trait]:
        written = _stats_of(profile).get(self.reading.abilities.casefold(), "")
        names = (" ".join(name.split()) for name in strip_markup(written).split(","))
        return [Trait(name) for name in names if not is_blank(name)]

    def _read_traits(self, member: Node, weapon_abilities: list[str]) -> Iterator[Trait]:
        """Yield a selection's abilities and rules. A rating or option counts as a keyword."""
        if member.option.type == "upgrade" and member is not self.node:
            yield Trait(name_of(member), is_rule=False)
        for _position, part in member.unmatched:
            yield Trait(_("%(name)s (not in the data)") % {"name": part.label or part.entry})
        info, types = self.infos[member], (*self.reading.weapons, *self.reading.targets)
        for profile in info.profiles:
            if not is_named(profile.type_name, types):
                yield Trait(strip_markup(profile.name), " ".join(s.value for s in profile.stats))
        for rule in info.rules:
            # The rule that explains a weapon's ability is reported, or not, with that weapon.
            start = rule.name.casefold().partition("-")[0]
            explains = any(name.casefold().startswith(start) for name in weapon_abilities)
            yield Trait(strip_markup(rule.name), is_rule=rule.kind != "list" and not explains)

    def read_models(self, keywords: list[Trait]) -> list[Model]:
        """Return the kinds of model, the commonest first, since a sergeant is kept until last."""
        if not self.stats:
            return []
        shared = [*keywords, *self.traits[self.node]]
        if self.reading.models:
            traits = _gather(shared, *self.traits.values())
            return [
                Model(name_of(self.node), self._count_models(), self._stats_for(self.node), traits)
            ]
        kinds: dict[object, Model] = {}
        for node in self.models:
            stats, own = self._stats_for(node), [t for t in self.traits[node] if t.is_rule]
            key = (*stats.items(), *dict.fromkeys(own))
            model = kinds.get(key) or Model(name_of(node), 0, stats, _gather(shared, own))
            kinds[key] = replace(model, count=model.count + self._count(node))
        return sorted(kinds.values(), key=lambda model: -model.count)

    def _stats_for(self, model: Node) -> dict[str, str]:
        """Return a model's own stats, or else those of the unit's profile that has its name."""
        own = [
            p for member, each in self.stats.items() if self.bearers[member] is model for p in each
        ]
        profiles = own or self.stats.get(self.node) or next(iter(self.stats.values()))
        return _stats_of(sort_by_fit(profiles, model)[0])

    def _count_models(self) -> int:
        """Count the models by the stat or the category that the game names."""
        source = self.reading.models
        if self.stats and (
            amount := read_stat(self._stats_for(self.node).get(source.casefold(), ""))
        ):
            return max(1, amount.flat)
        counted = (member for member in self.infos if source in member.tags)
        return max(1, sum(map(self._count, counted if source else self.models)))

    def read_weapons(self) -> Iterator[Weapon]:
        issued = (p for p in self.weapons[self.node] if is_named(p.name, self.reading.issued))
        usual = next(issued, None)
        armed = (m for m in self.models if m is not self.node and self.weapons[m])
        unarmed = self._count_models() - sum(map(self._count, armed))
        for member, profiles in self.weapons.items():
            bearer = self.bearers[member]
            for profile in profiles:
                is_issued = member is self.node and profile is usual
                yield Weapon(
                    strip_markup(profile.name).lstrip("➤ "),
                    unarmed if is_issued else self._count(member),
                    _stats_of(profile),
                    _gather(self._abilities_of(profile)),
                    profile.type_name,
                    bearer.order,
                    _gather(trait for trait in self.traits[bearer] if trait.is_rule),
                    is_usual=is_issued or (member is bearer and member is not self.node),
                    takes=sum(key.startswith(REPLACES) for key in member.categories),
                )


def _stats_of(profile: Profile) -> dict[str, str]:
    return {stat.name.strip().casefold(): stat.value for stat in profile.stats}


def _gather(*groups: Iterable[Trait]) -> Traits:
    return Traits(tuple(dict.fromkeys(trait for group in groups for trait in group)))
