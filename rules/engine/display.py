"""What a node shows after modifiers: its name, stats and rules. None of it affects a verdict."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.engine import modifiers
from rules.engine.data import INFO, Entry, Modifier, Profile, Reference, Rule
from rules.engine.modifiers import Applied
from rules.engine.options import Option, for_each_option, reachable
from rules.engine.steps import Step, changes_field, steps_of
from rules.engine.tree import Kind, Node, Tree


@dataclass(slots=True)
class Info:
    profiles: list[Profile] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)


def text_of(node: Node, name: str, declared: str = "") -> str:
    steps = modifiers.applied(node, name, decisive=False)
    return modifiers.text(declared, steps) if steps else declared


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
        if not _Changes(asker, cost_type.modifiers).hidden(cost_type.hidden)
    ]


class _Changes:
    """The modifiers of a profile or rule, evaluated from the node that shows it."""

    def __init__(self, node: Node, own: tuple[Modifier, ...], profile_type: str = "") -> None:
        self.node = node
        self.by_field = steps_of(own).by_field
        self.profile_type = profile_type

    def may_change(self, name: str) -> bool:
        return name in self.by_field or name in self.node.tree.broadcast_fields

    def of(self, name: str) -> list[Applied]:
        pairs: list[tuple[Step, Node]] = [(s, self.node) for s in self.by_field.get(name, ())]
        if self.profile_type:
            pairs += modifiers.received(self.node, name, self.profile_type)
        pairs.sort(key=lambda pair: pair[0].stage)
        counted = ((step, modifiers.times(source, step, decisive=False)) for step, source in pairs)
        return [(step, times) for step, times in counted if times]

    def hidden(self, declared: bool) -> bool:
        return (
            modifiers.flag(declared, self.of("hidden")) if self.may_change("hidden") else declared
        )

    def text(self, name: str, declared: str) -> str:
        return modifiers.text(declared, self.of(name)) if self.may_change(name) else declared


def info_of(node: Node) -> Info:
    info = Info()
    for source in node.option.sources:
        _gather(node, source, info)
    if node.kind is Kind.FORCE:
        for index in node.faction.own:
            root = Entry("", references=index.catalogue.references)
            _gather(node, root, info)
    return info


def _gather(node: Node, entry: Entry, info: Info) -> None:
    stack, seen = [entry], set()
    while stack:
        entry = stack.pop()
        if id(entry) not in seen:
            seen.add(id(entry))
            stack += reversed(list(_gather_own(node, entry, info)))


def _gather_own(node: Node, entry: Entry, info: Info) -> Iterator[Entry]:
    """Add what the entry itself shows, and give its visible info groups."""
    for profile in entry.profiles:
        info.profiles += _profile(node, profile, Reference(""))
    groups = [(inner, Reference("")) for inner in entry.entries if inner.type == INFO]
    for reference in entry.references:
        if reference.type == "rule" and (rule := node.faction.rule(reference.target)):
            info.rules += _rule(node, rule, reference)
        elif reference.type == "profile" and (shared := node.faction.profile(reference.target)):
            info.profiles += _profile(node, shared, reference)
        elif reference.type == INFO and (group := node.faction.target(INFO, reference.target)):
            groups.append((group, reference))
    for group, reference in groups:
        changes = _Changes(node, group.modifiers + reference.modifiers)
        if not changes.hidden(group.hidden or reference.hidden):
            yield group


def _profile(node: Node, profile: Profile, reference: Reference) -> Iterator[Profile]:
    changes = _Changes(node, profile.modifiers + reference.modifiers, profile.type_name)
    if not (changes.by_field or any(map(changes.may_change, _fields_of(profile)))):
        yield from () if profile.hidden or reference.hidden else (profile,)
    elif not changes.hidden(profile.hidden or reference.hidden):
        name, annotation = changes.text("name", profile.name), changes.text("annotation", "")
        yield replace(
            profile,
            name=f"{name} ({annotation})" if annotation else name,
            page=changes.text("page", profile.page),
            stats=tuple(replace(s, value=changes.text(s.key, s.value)) for s in profile.stats),
            modifiers=(),
        )


def _fields_of(profile: Profile) -> Iterator[str]:
    yield from ("hidden", "name", "annotation", "page")
    yield from (stat.key for stat in profile.stats)


def _rule(node: Node, rule: Rule, reference: Reference) -> Iterator[Rule]:
    changes = _Changes(node, rule.modifiers + reference.modifiers)
    if rule.status != "retired" and not changes.hidden(rule.hidden or reference.hidden):
        yield replace(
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
