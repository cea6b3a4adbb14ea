"""What is chosen in a unit, as a tree of names and as text."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from armybuilder.common.formatting import format_count
from rules.engine.evaluation import (
    Node,
    label_of,
    name_and_count_of,
    title_of,
)
from rules.engine.model import Part, parts_of


@dataclass(frozen=True, slots=True)
class Choice:
    """A model or an upgrade. Each of the `count` has all that is `inside`."""

    name: str
    count: int
    inside: tuple["Choice", ...]
    is_model: bool = False


def choices_in(
    node: Node, without: Collection[Node] = (), *, with_unmatched: bool = True
) -> tuple[Choice, ...]:
    """Return what is chosen in `node`, with like choices counted together."""

    def build_choice(child: Node) -> Choice:
        name = title_of(child)
        if label_of(child) != name:
            name = f"{name} “{label_of(child)}”"
        name, count = name_and_count_of(child, name)
        is_model = child.option.type in ("model", "unit")
        return Choice(
            name, count, choices_in(child, without, with_unmatched=with_unmatched), is_model
        )

    matched = (build_choice(child) for child in node.children if child not in without)
    unmatched = (_build_unmatched(part) for _at, part in node.unmatched if with_unmatched)
    return _merge_alike([*matched, *unmatched])


def _build_unmatched(part: Part) -> Choice:
    inside = _merge_alike(map(_build_unmatched, parts_of(part)))
    return Choice(part.label or part.entry, getattr(part, "count", 1), inside)


def _merge_alike(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    counts: Counter[Choice] = Counter()
    for choice in choices:
        counts[replace(choice, count=1)] += choice.count
    return tuple(replace(choice, count=count) for choice, count in counts.items())


def list_choices(node: Node) -> list[str]:
    """List what is chosen in `node` from the game data, such as ["Regular", "8 × Rifleman"]."""
    return list(map(_describe, choices_in(node, with_unmatched=False)))


def list_unmatched(parts: Iterable[Part]) -> list[str]:
    """List parts that are not in the game data, as `list_choices` lists those that are."""
    return list(map(_describe, _merge_alike(map(_build_unmatched, parts))))


def _describe(choice: Choice) -> str:
    """Return such words as "4 × Rifleman (Rifle, Knife)", in which each has both weapons."""
    inside = ", ".join(map(_describe, choice.inside))
    return format_count(choice.count, f"{choice.name} ({inside})" if inside else choice.name)


def format_choices(choices: Iterable[Choice]) -> str:
    """Format choices on one line, as "Flag, 4x Raider (Bow, Knife)"."""
    return ", ".join(
        (f"{choice.count}x " if choice.count > 1 else "")
        + choice.name
        + (f" ({format_choices(choice.inside)})" if choice.inside else "")
        for choice in choices
    )
