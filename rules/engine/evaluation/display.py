"""What a node shows after modifiers: its name, stats and rules. None of it affects a verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.engine.evaluation import modifiers
from rules.engine.evaluation.modifiers import ActiveStep
from rules.engine.evaluation.stat_formats import format_profile
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.model import (
    INFO,
    RULES,
    Entry,
    FactionData,
    Option,
    Profile,
    Reference,
    Rule,
    Stat,
    Step,
    Steps,
    cache_per_option,
    has_modifier_for,
    steps_of,
    walk_reachable,
)
from rules.translation import gettext as _


@dataclass(slots=True)
class Info:
    """The profiles and rules that a node shows."""

    profiles: list[Profile] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)


def text_of(node: Node, name: str, declared: str = "") -> str:
    """Return the node's text field `name` after modifiers, starting from `declared`."""
    if not modifiers.can_change(node, name):
        return declared
    return modifiers.modify_text(
        declared, modifiers.active_steps_of(node, name, affects_verdict=False)
    )


def name_of(node: Node) -> str:
    return text_of(node, "name", node.option.entry.name)


def title_of(node: Node) -> str:
    """Return the node's name with its annotation, as a player reads it.

    A write-in's annotation says that it is one, so it is marked wherever it is named.
    """
    name = name_of(node).strip()
    annotation = _("write-in") if node.write_in else text_of(node, "annotation")
    return f"{name} ({annotation})" if annotation else name


def name_and_count_of(node: Node, name: str) -> tuple[str, int]:
    """Return the name and count to show. A measurement, such as 150 mm, has a count of 1."""
    measure = node.option.text_of("measure")
    return (f"{node.amount} {measure}", 1) if measure else (name, node.amount)


def label_of(node: Node) -> str:
    """Return the player's own name for the node, or else its title."""
    return (node.part and node.part.name) or title_of(node)


def is_setup(node: Node) -> bool:
    """Return whether the node sets the army up, as a battle size does, and is not fielded."""
    if (
        node.parent is None
        or node.parent.kind is not Kind.FORCE
        or not _is_free_upgrade(node.option)
    ):
        return False
    return not node.tree.main_cost(node)


@cache_per_option
def _is_free_upgrade(option: Option) -> bool:
    """Return whether this is an upgrade with no stats, and no models or points inside it."""
    profiles = (r for source in option.sources for r in source.references if r.type == "profile")
    if option.type != "upgrade" or any(profiles) or any(s.profiles for s in option.sources):
        return False
    points = option.faction.game.main_cost_type
    return not any(
        entry.type in ("unit", "model")
        or any(cost.type == points and cost.value for cost in entry.costs)
        or has_modifier_for(entry.modifiers, points)
        for entry in walk_reachable(option)
    )


def shown_cost_types(tree: Tree) -> list[str]:
    """Return the keys of the cost types that are not hidden for this roster."""
    node = tree.root.forces[0] if tree.root.forces else tree.root
    return [
        key
        for key, cost_type in tree.game.cost_types.items()
        if not _InfoModifiers(node, steps_of(cost_type.modifiers)).is_hidden(cost_type.hidden)
    ]


class _InfoModifiers:
    """Applies the modifiers of a profile or rule, as seen from the node that shows it."""

    def __init__(self, node: Node, own: Steps, profile_type: str = "") -> None:
        self.node = node
        self.own = own
        self.profile_type = profile_type

    def active_steps(self, name: str) -> list[ActiveStep]:
        pairs: list[tuple[Step, Node]] = [(s, self.node) for s in self.own.by_field.get(name, ())]
        if self.profile_type:
            pairs += modifiers.incoming_steps(self.node, name, self.profile_type)
        pairs.sort(key=lambda pair: pair[0].stage)
        with_times = (
            (step, modifiers.count_applications(source, step, affects_verdict=False))
            for step, source in pairs
        )
        return [(step, times) for step, times in with_times if times]

    def is_hidden(self, declared: bool) -> bool:
        if not modifiers.can_change(self.node, "hidden", self.own):
            return declared
        return modifiers.modify_flag(declared, self.active_steps("hidden"))

    def modify_text(self, name: str, declared: str) -> str:
        if not modifiers.can_change(self.node, name, self.own):
            return declared
        return modifiers.modify_text(declared, self.active_steps(name))

    def modify_name(self, declared: str) -> str:
        """Return the name after modifiers, with any annotation."""
        name, annotation = self.modify_text("name", declared), self.modify_text("annotation", "")
        return f"{name} ({annotation})" if annotation else name

    def modify_stat(self, stat: Stat) -> Stat:
        if not modifiers.can_change(self.node, stat.key, self.own):
            return stat
        return replace(stat, value=modifiers.modify_text(stat.value, self.active_steps(stat.key)))


@dataclass(frozen=True, slots=True)
class _InfoItem:
    """A profile, rule or info group, merged with the reference to it."""

    target: Profile | Rule | Entry
    hidden: bool
    steps: Steps


def _items_of_entry(faction: FactionData, entry: Entry) -> list[_InfoItem]:
    """Return the entry's profiles and rules, followed by its info groups."""
    own: list[Profile | Entry] = [*entry.profiles, *(e for e in entry.entries if e.type == INFO)]
    found = [_InfoItem(item, item.hidden, steps_of(item.modifiers)) for item in own]
    for reference in entry.references:
        if target := _target_of(faction, reference):
            steps = steps_of(target.modifiers + reference.modifiers)
            found.append(_InfoItem(target, target.hidden or reference.hidden, steps))
    return sorted(found, key=lambda item: isinstance(item.target, Entry))


def _target_of(faction: FactionData, reference: Reference) -> Profile | Rule | Entry | None:
    if reference.type == "rule":
        return faction.rule(reference.target)
    if reference.type == "profile":
        return faction.profile(reference.target)
    return faction.target(INFO, reference.target) if reference.type == INFO else None


@cache_per_option
def _items_of_option(option: Option) -> list[list[_InfoItem]]:
    """Return the items of the option's entry and of its link, as separate lists."""
    return [
        items for source in option.sources if (items := _items_of_entry(option.faction, source))
    ]


def info_of(node: Node) -> Info:
    """Return the visible profiles and rules of one node, after modifiers."""
    info = Info()
    for items in _items_of_option(node.option):
        _collect_info(node, items, info)
    for index in node.faction.own if node.kind is Kind.FORCE else ():
        root = Entry("", references=index.catalogue.references)
        _collect_info(node, _items_of_entry(node.faction, root), info)
    return info


def _collect_info(node: Node, items: list[_InfoItem], info: Info) -> None:
    """Add the visible items to `info`, looking inside info groups."""
    stack, opened = items[::-1], set()
    while stack:
        item = stack.pop()
        target = item.target
        applier = _InfoModifiers(node, item.steps, _profile_type_of(target))
        if applier.is_hidden(item.hidden):
            continue
        if isinstance(target, Profile):
            info.profiles.append(format_profile(node.faction, _modify_profile(target, applier)))
        elif isinstance(target, Rule):
            info.rules += [_modify_rule(target, applier)] if target.status != "retired" else []
        elif id(target) not in opened:
            opened.add(id(target))
            stack += reversed(_items_of_entry(node.faction, target))


def _profile_type_of(target: Profile | Rule | Entry) -> str:
    """Return what another entry's modifier must name to reach the target, or "" if none can."""
    if isinstance(target, Profile):
        return target.type_name
    return RULES if isinstance(target, Rule) else ""


def _modify_profile(profile: Profile, applier: _InfoModifiers) -> Profile:
    if not (applier.own.by_field or applier.node.tree.scoped_fields):
        return profile
    return replace(
        profile,
        name=applier.modify_name(profile.name),
        page=applier.modify_text("page", profile.page),
        stats=tuple(map(applier.modify_stat, profile.stats)),
        modifiers=(),
    )


def _modify_rule(rule: Rule, applier: _InfoModifiers) -> Rule:
    if not (applier.own.by_field or applier.node.tree.scoped_fields):
        return rule
    return replace(
        rule,
        name=applier.modify_name(rule.name),
        text=applier.modify_text("description", rule.text),
        page=applier.modify_text("page", rule.page),
        modifiers=(),
    )


def info_within(nodes: Iterable[Node]) -> Info:
    """Return the profiles and rules of several nodes, without duplicates."""
    infos = [info_of(node) for node in nodes]
    profiles = {(p.type_name, p.name, p.stats): p for info in infos for p in info.profiles}
    rules = {(rule.name, rule.text): rule for info in infos for rule in info.rules}
    return Info(list(profiles.values()), list(rules.values()))
