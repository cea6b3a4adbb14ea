"""What a node shows after modifiers: its name, stats and rules. None of it affects a verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.engine.evaluation import modifiers
from rules.engine.evaluation.modifiers import Applied
from rules.engine.evaluation.tree import Kind, Node, Tree
from rules.engine.model import (
    INFO,
    Entry,
    FactionData,
    Option,
    Profile,
    Reference,
    Rule,
    Stat,
    Step,
    Steps,
    changes_field,
    for_each_option,
    reachable,
    steps_of,
)


@dataclass(slots=True)
class Info:
    profiles: list[Profile] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)


def text_of(node: Node, name: str, declared: str = "") -> str:
    if not modifiers.may_change(node, name):
        return declared
    return modifiers.text(declared, modifiers.applied(node, name, decisive=False))


def name_of(node: Node) -> str:
    return text_of(node, "name", node.option.entry.name)


def title_of(node: Node) -> str:
    """The name with its annotation, as a player reads it."""
    name, annotation = name_of(node).strip(), text_of(node, "annotation")
    return f"{name} ({annotation})" if annotation else name


def name_and_count(node: Node, name: str) -> tuple[str, int]:
    """A measurement, such as 150 mm, is one thing."""
    measure = node.option.declared("measure")
    return (f"{node.amount} {measure}", 1) if measure else (name, node.amount)


def label_of(node: Node) -> str:
    """The player's own name for it, if there is one."""
    return (node.part and node.part.name) or title_of(node)


def is_setup(node: Node) -> bool:
    """Whether it sets the army up, as a battle size or a doctrine does, and is not fielded."""
    if node.parent is None or node.parent.kind is not Kind.FORCE or not _is_free(node.option):
        return False
    return not node.tree.total(node).get(node.tree.game.main_cost_type or "")


@for_each_option
def _is_free(option: Option) -> bool:
    """An upgrade with no stats of its own, and with no models or points anywhere inside it."""
    shown = (r for source in option.sources for r in source.references if r.type == "profile")
    if option.type != "upgrade" or any(shown) or any(s.profiles for s in option.sources):
        return False
    points = option.faction.game.main_cost_type or ""
    return not any(
        entry.type in ("unit", "model")
        or any(cost.type == points and cost.value for cost in entry.costs)
        or changes_field(entry.modifiers, points)
        for entry in reachable(option)
    )


def shown_cost_types(tree: Tree) -> list[str]:
    asker = tree.root.forces[0] if tree.root.forces else tree.root
    return [
        key
        for key, cost_type in tree.game.cost_types.items()
        if not _Changes(asker, steps_of(cost_type.modifiers)).hidden(cost_type.hidden)
    ]


class _Changes:
    """The modifiers of a profile or rule, evaluated from the node that shows it."""

    def __init__(self, node: Node, own: Steps, profile_type: str = "") -> None:
        self.node = node
        self.own = own
        self.profile_type = profile_type

    def of(self, name: str) -> list[Applied]:
        pairs: list[tuple[Step, Node]] = [(s, self.node) for s in self.own.by_field.get(name, ())]
        if self.profile_type:
            pairs += modifiers.received(self.node, name, self.profile_type)
        pairs.sort(key=lambda pair: pair[0].stage)
        counted = ((step, modifiers.times(source, step, decisive=False)) for step, source in pairs)
        return [(step, times) for step, times in counted if times]

    def hidden(self, declared: bool) -> bool:
        if not modifiers.may_change(self.node, "hidden", self.own):
            return declared
        return modifiers.flag(declared, self.of("hidden"))

    def text(self, name: str, declared: str) -> str:
        if not modifiers.may_change(self.node, name, self.own):
            return declared
        return modifiers.text(declared, self.of(name))

    def stat(self, stat: Stat) -> Stat:
        if not modifiers.may_change(self.node, stat.key, self.own):
            return stat
        return replace(stat, value=modifiers.text(stat.value, self.of(stat.key)))


@dataclass(frozen=True, slots=True)
class _Shown:
    """A profile, a rule or an info group, with what its reference adds."""

    what: Profile | Rule | Entry
    hidden: bool
    steps: Steps


def _shown_by(faction: FactionData, entry: Entry) -> list[_Shown]:
    """Profiles and rules, and then groups of more."""
    own: list[Profile | Entry] = [*entry.profiles, *(e for e in entry.entries if e.type == INFO)]
    found = [_Shown(each, each.hidden, steps_of(each.modifiers)) for each in own]
    for reference in entry.references:
        if what := _target(faction, reference):
            steps = steps_of(what.modifiers + reference.modifiers)
            found.append(_Shown(what, what.hidden or reference.hidden, steps))
    return sorted(found, key=lambda each: isinstance(each.what, Entry))


def _target(faction: FactionData, reference: Reference) -> Profile | Rule | Entry | None:
    if reference.type == "rule":
        return faction.rule(reference.target)
    if reference.type == "profile":
        return faction.profile(reference.target)
    return faction.target(INFO, reference.target) if reference.type == INFO else None


@for_each_option
def _shown_for(option: Option) -> list[list[_Shown]]:
    return [shown for source in option.sources if (shown := _shown_by(option.faction, source))]


def info_of(node: Node) -> Info:
    info = Info()
    for shown in _shown_for(node.option):
        _gather(node, shown, info)
    for index in node.faction.own if node.kind is Kind.FORCE else ():
        root = Entry("", references=index.catalogue.references)
        _gather(node, _shown_by(node.faction, root), info)
    return info


def _gather(node: Node, shown: list[_Shown], info: Info) -> None:
    stack, opened = shown[::-1], set()
    while stack:
        each = stack.pop()
        what = each.what
        changes = _Changes(node, each.steps, what.type_name if isinstance(what, Profile) else "")
        if changes.hidden(each.hidden):
            continue
        if isinstance(what, Profile):
            info.profiles.append(_profile(what, changes))
        elif isinstance(what, Rule):
            info.rules += [_rule(what, changes)] if what.status != "retired" else []
        elif id(what) not in opened:
            opened.add(id(what))
            stack += reversed(_shown_by(node.faction, what))


def _profile(profile: Profile, changes: _Changes) -> Profile:
    if not (changes.own.by_field or changes.node.tree.broadcast_fields):
        return profile
    name, annotation = changes.text("name", profile.name), changes.text("annotation", "")
    return replace(
        profile,
        name=f"{name} ({annotation})" if annotation else name,
        page=changes.text("page", profile.page),
        stats=tuple(map(changes.stat, profile.stats)),
        modifiers=(),
    )


def _rule(rule: Rule, changes: _Changes) -> Rule:
    if not changes.own.by_field:
        return rule
    return replace(
        rule,
        name=changes.text("name", rule.name),
        text=changes.text("description", rule.text),
        page=changes.text("page", rule.page),
        modifiers=(),
    )


def info_within(nodes: Iterable[Node]) -> Info:
    """All that some nodes show, each thing once."""
    infos = [info_of(node) for node in nodes]
    profiles = {(p.type_name, p.name, p.stats): p for info in infos for p in info.profiles}
    rules = {(rule.name, rule.text): rule for info in infos for rule in info.rules}
    return Info(list(profiles.values()), list(rules.values()))
