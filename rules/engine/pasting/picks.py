"""The selections of a draft, and the mentions that are still to be accounted for."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from rules.engine.model import Option
from rules.engine.pasting.mentions import Mention
from rules.engine.pasting.menus import menu_of


@dataclass(slots=True, eq=False)
class Pick:
    """A selection in a draft."""

    option: Option
    count: int = 1
    parent: Pick | None = None
    children: list[Pick] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)  # Those that it accounts for.

    @property
    def number(self) -> int:
        return self.count * self.parent.number if self.parent else 1

    @property
    def nickname(self) -> str:
        return next((mention.nickname for mention in self.mentions if mention.nickname), "")

    def walk(self) -> Iterator[Pick]:
        yield self
        for child in self.children:
            yield from child.walk()

    def self_and_ancestors(self) -> list[Pick]:
        return [self, *self.parent.self_and_ancestors()] if self.parent else [self]

    def list_mentions_above(self) -> list[Mention]:
        """Return the mentions of this pick and of those around it, inside the unit."""
        return [*self.mentions, *self.parent.list_mentions_above()] if self.parent else []

    def copy_under(self, parent: Pick) -> Pick:
        copy = Pick(self.option, self.count, parent, [], list(self.mentions))
        copy.children = [child.copy_under(copy) for child in self.children]
        return copy

    def merge_alike(self) -> None:
        """Count like children together."""
        first: dict[Hashable, Pick] = {}
        for child in self.children:
            child.merge_alike()
            if (kept := first.setdefault(child.shape, child)) is not child:
                kept.count += child.count
                kept.mentions += (
                    m for pick in child.walk() for m in pick.mentions if not m.nickname
                )
        self.children = sorted(first.values(), key=_place_in_text)

    def count_taken(self, option: Option) -> int:
        """Count the children that are of an option, or from a group."""
        children = self.children
        return sum(c.count for c in children if c.option is option or option in c.option.groups)

    @property
    def shape(self) -> Hashable:
        """A value that is equal for picks that hold the same, whatever their own counts."""
        inside = sorted(
            (child.option.key, child.count, hash(child.shape)) for child in self.children
        )
        return self.option.key, self.nickname, tuple(inside)

    def count_room(self, option: Option) -> int:
        """Return how many more of an option the limits as written allow under it."""
        return min(menu_of(o).limits.most - self.count_taken(o) for o in (option, *option.groups))

    def split(self, number: int) -> None:
        """Set apart `number` of its copies, so that they can differ from the rest."""
        for pick in reversed(self.self_and_ancestors()[:-1]):
            kept = max(1, number // (self.number // pick.number))
            if pick.parent and kept < pick.count:
                rest = pick.copy_under(pick.parent)
                rest.count, pick.count = pick.count - kept, kept
                pick.parent.children.append(rest)


def _place_in_text(pick: Pick) -> list[int]:
    items = (mention.item for each in pick.walk() for mention in each.mentions if mention.item)
    return min((item.position for item in items), default=[])


class Stock:
    """How much of each mention is unspent: not yet accounted for by a pick."""

    def __init__(self, mentions: list[Mention]) -> None:
        self.left = {mention: mention.count for mention in mentions}
        self.by_key: dict[str, list[Mention]] = {}
        for mention in mentions:
            self.by_key.setdefault(mention.key, []).append(mention)

    def find_unspent(self, keys: list[str], mention: Mention) -> Mention | None:
        """Return an unspent mention of one of `keys` that belongs with `mention`."""
        found = [m for key in keys for m in self.by_key.get(key, ()) if self.left[m] > 0]
        if not found:
            return None
        related = [mention, *mention.holders]
        models = mention if mention.is_model else mention.models
        beside = (m for m in found if m.models is models and (m.within in related or not m.within))
        return next((m for m in related if m in found), None) or next(
            (m for m in beside if not m.is_model or not models), None
        )

    def find_model(self, keys: list[str]) -> Mention | None:
        """Return an unspent mention of models by one of `keys`, whatever it is within."""
        found = (m for key in keys for m in self.by_key.get(key, ()) if m.is_model)
        return next((mention for mention in found if self.left[mention] > 0), None)

    def spend(self, mention: Mention, pick: Pick, amount: int) -> None:
        """Have a pick account for some of a mention."""
        self.left[mention] -= amount
        pick.mentions.append(mention)
        for twin in self.by_key[mention.key] if not mention.is_model else ():
            # "2x Cannon" and "1x Cannon" are three, however the data splits them.
            owed = min(-self.left[mention], self.left.get(twin, 0))
            if owed > 0 and twin.within is mention.within:
                self.left[mention] += owed
                self.left[twin] -= owed
                pick.mentions.append(twin)
