"""Draft a unit that accounts for its mentions, by the limits as they are written.

The text says "4 troopers: 3 pistols, 1 flamer", and the data may have a flamer as a trooper's
option, as a kind of trooper, or inside "Flamer and knife". Each mention is placed where it costs
least, the one with fewest places first. The engine then judges the draft.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from rules.engine.model import MAX_COUNT, Option
from rules.engine.pasting.mentions import Mention
from rules.engine.pasting.menus import MAX_PATH_LENGTH, Menu, Path, menu_of
from rules.engine.pasting.spellings import Rank
from rules.engine.pasting.words import words_of

MAX_MOVES = 400  # In one draft. What is left after that is unread.
MAX_CARRIED = 4  # Of a weapon that the data shows only as a profile, for each selection.
# What a move costs. Only the order of the sums matters.
_EXTRA_MODEL = 14.0
_TOO_MANY = 10.0
_REPEATED = 5.0
_UNEVEN = 3.5
_OTHER_MODEL = 2.5
_OUTSIDE_ITS_HOLDER = 1.5
_ALREADY_CARRIED = 1.0
_UNSTATED = 0.6
_PAST_A_LIMIT_THAT_MOVES = 0.45
_SLIGHT = 0.1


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

    def count_taken(self, option: Option) -> int:
        """Count the children that are of an option, or from a group."""
        children = self.children
        return sum(c.count for c in children if c.option is option or option in c.option.groups)

    @property
    def shape(self) -> Hashable:
        """A value that is equal for picks that hold the same, whatever their own counts."""
        names = tuple(mention.nickname for mention in self.mentions if mention.nickname)
        inside = sorted(
            (child.option.key, child.count, hash(child.shape)) for child in self.children
        )
        return self.option.key, names, tuple(inside)


@dataclass(frozen=True, slots=True)
class _Move:
    cost: float
    host: Pick
    path: Path  # The options to add under `host`. With none, `host` accounts for the mention.


class Draft:
    """One reading of a unit. `turns` says at which moves to take a dearer way, and which."""

    def __init__(self, menu: Menu, mentions: list[Mention], turns: Mapping[int, int]) -> None:
        self.menu, self.mentions, self.turns = menu, mentions, turns
        self.root = Pick(menu.option)
        self.cost = 0.0
        self.ways: list[int] = []  # How many ways each move had.
        self.unplaced: list[Mention] = []
        self.borrowed: dict[Mention, Pick] = {}  # The data has them only on other models.
        self._left = {mention: mention.count for mention in mentions}
        self._by_key: dict[str, list[Mention]] = {}
        for mention in mentions:
            self._by_key.setdefault(mention.key, []).append(mention)
        for mention in sorted(mentions, key=self._rank):
            self._place(mention)
        for mention in list(self.unplaced):
            self._place_elsewhere(mention)

    def _rank(self, mention: Mention) -> tuple[bool, int, bool, int, int]:
        """Sort what is inside before its holder, then the mentions with fewest places first."""
        depth = sum(holder.is_model == mention.is_model for holder in mention.holders)
        places = len(mention.find_paths(self.menu))
        return mention.is_model, -depth, not mention.key, places, mention.count

    @property
    def faults(self) -> int:
        """How many mentions it leaves out, or has more models for than the text counts."""
        extra = sum(self._left[m] < 0 for m in self.mentions if m.is_model and m.is_counted)
        return len(self.unplaced) + extra

    def _place(self, mention: Mention) -> None:
        while self._left[mention] > 0:
            moves = self._list_moves(mention) if len(self.ways) < MAX_MOVES else []
            if not mention.is_counted and self._left[mention] < mention.count:
                moves = [m for m in moves if m.cost < _UNEVEN and self._is_on_models(m, mention)]
                if not moves:
                    return
            if not moves:
                self.unplaced.append(mention)
                return
            moves.sort(key=lambda move: move.cost)
            move = moves[min(self.turns.get(len(self.ways), 0), len(moves) - 1)]
            self.ways.append(sum(other.cost < moves[0].cost + _TOO_MANY + 1 for other in moves))
            self.cost += move.cost
            self._make(move, mention)

    def _place_elsewhere(self, mention: Mention) -> None:
        """Account for something that the data does not give to the models that the text does."""
        if mention.is_model or not mention.models:
            return
        kinds = [menu_of(path[-1]) for path in self.menu.model_paths]
        issued = sum(any(mention.key in menu_of(o).names for o in m.compulsory) for m in kinds)
        if issued > max(1, len(kinds) / 2):
            self.unplaced.remove(mention)  # Basic kit, which data often omits from a leader.
            return
        free = replace(mention, within=None, each=0)
        self._left[free] = self._left[mention]
        while self._left[free] > 0:
            moves = [move for move in self._list_moves(free) if move.host is not self.root]
            move = min(moves, key=lambda move: move.cost, default=None)
            if move is None or move.cost > _UNEVEN:
                return
            self._make(move, free)
        self.unplaced.remove(mention)
        self.borrowed.update((mention, pick) for pick in self.root.walk() if free in pick.mentions)

    @staticmethod
    def _is_on_models(move: _Move, mention: Mention) -> bool:
        if mention.within and mention.within in move.host.list_mentions_above():
            return True
        return any(menu_of(option).is_model for option in move.path[:-1])

    def _list_moves(self, mention: Mention) -> list[_Move]:
        moves = []
        for path in mention.find_paths(self.menu):
            hosts = [self.root]
            for at, option in enumerate(path):
                moves += [(self._cost_of(mention, h, path[at:]), h, path[at:]) for h in hosts]
                hosts = [child for h in hosts for child in h.children if child.option is option]
            moves += [(self._cost_of_claim(mention, host), host, ()) for host in hosts]
        if mention.key in self.menu.spellings and not mention.is_model:
            moves.append((self._cost_of_claim(mention, self.root), self.root, ()))
        return [_Move(cost, host, path) for cost, host, path in moves if cost is not None]

    def _cost_of_claim(self, mention: Mention, pick: Pick) -> float | None:
        """Return what it costs to say that a pick accounts for a mention as it is."""
        spelling = menu_of(pick.option).spellings.get(mention.key)
        if spelling is None or mention.is_model:
            return None
        if spelling.rank is Rank.CARRIED or pick is self.root:
            fits = self._left[mention] <= MAX_CARRIED * pick.number or pick is self.root
            cost = self._cost_of_host(mention, pick, ()) if fits else None
            return None if cost is None else cost + _ALREADY_CARRIED
        names = menu_of(pick.option).names
        if _is_repeated(mention, pick):
            return _REPEATED if self._cost_of_host(mention, pick, ()) is not None else None
        if any(other.key == mention.key or other.key in names for other in pick.mentions):
            return None
        cost = self._cost_of_host(mention, pick, ())
        return None if cost is None else cost - 1

    def _cost_of_host(
        self, mention: Mention, host: Pick, named: Sequence[Mention | None]
    ) -> float | None:
        """Return what it costs to be under `host`, or None if that belongs to other models."""
        cost, models, holder = 0.0, mention.models, mention.within
        above = host.list_mentions_above()
        if models and any(m.is_model and m not in mention.holders for m in above):
            if mention.is_counted and models.item:
                return None
            cost += _OTHER_MODEL
        if holder and holder not in above and holder not in named:
            cost += 2 * _SLIGHT if holder.is_model else _OUTSIDE_ITS_HOLDER
        if any(m.inside and not m.is_model and m not in mention.holders for m in above):
            cost += _OUTSIDE_ITS_HOLDER
        return cost

    def _name_path(self, mention: Mention, host: Pick, path: Path) -> list[Mention | None]:
        """Return, for each option of a path, the mention that names it, if there is one."""
        menus, above = [menu_of(option) for option in path], host.list_mentions_above()
        named: list[Mention | None] = [None] * len(path)
        stop = len(path)
        if mention.is_model or mention.key in menus[-1].names:
            named[-1], stop = mention, stop - 1
        for holder in takewhile(lambda holder: holder not in above, mention.holders):
            places = [at for at in range(stop) if holder.key in menus[at].names]
            if holder.is_model:
                places = places or [at for at in range(stop) if menus[at].is_model]
            elif self._left[holder] <= 0:
                continue
            if places:
                stop = places[-1]
                named[stop] = holder
        return [
            m or self._find_open(menu.names, mention) for m, menu in zip(named, menus, strict=True)
        ]

    def _cost_of(self, mention: Mention, host: Pick, path: Path) -> float | None:
        named = self._name_path(mention, host, path)
        cost = self._cost_of_host(mention, host, named)
        if cost is None:
            return None
        cost += _cost_of_room(host, path[0])
        if mention.each and len(path) == 1 and host is not self.root:
            own = sum(child.count for child in host.children if mention in child.mentions)
            cost += _UNEVEN * (own >= mention.each)
        for option, name in zip(path, named, strict=True):
            menu = menu_of(option)
            cost += menu.obscurity * _SLIGHT + self._cost_of_contents(menu, mention, 0)
            if name and name.is_model:
                if (naming := self._cost_of_naming(name, menu, is_sure=mention.is_counted)) is None:
                    return None
                cost += naming
            elif not name:
                cost += _SLIGHT
        if not mention.is_model:
            spelling, left = menu_of(path[-1]).spellings[mention.key], self._left[mention]
            cost += spelling.rank * 2 * _SLIGHT
            cost += _UNEVEN * bool(left % spelling.count and mention.is_counted)
            cost -= 3 * _SLIGHT * (1 < spelling.count == left)
        if mention.item and not any(name in mention.item.text for name in path[-1].names):
            cost += _SLIGHT / 4
        return cost

    def _cost_of_naming(self, models: Mention, menu: Menu, *, is_sure: bool) -> float | None:
        """Return what it costs to take an option as one of the models that a mention counts."""
        cost = _EXTRA_MODEL * (self._left[models] <= 0)
        if spelling := menu.spellings.get(models.key):
            return cost + min(spelling.rank, Rank.SHORT) * 3 * _SLIGHT
        is_rival = any(m.is_model for key in menu.names for m in self._by_key.get(key, ()))
        if models.item is None:
            return cost + _SLIGHT + is_rival * _OUTSIDE_ITS_HOLDER
        own = (menu_of(path[-1]) for path in self.menu.find_paths(models.key))
        if (
            is_sure
            and models.key
            and ((is_rival and menu.is_leader) or all(m.is_leader for m in own))
        ):
            return None
        typed, name = set(words_of(models.item.text)), set(words_of(menu.option.entry.name))
        return cost + is_rival + _OTHER_MODEL - 2 * len(typed & name) / len(typed | name or {""})

    def _cost_of_contents(self, menu: Menu, mention: Mention, depth: int) -> float:
        """Return the cost of what comes with an option: less if the text has it, more if not."""
        cost, models = 0.0, mention if mention.is_model else mention.models
        is_listed = models is None or bool(models.inside)
        if not self._find_open(menu.names, mention) or menu.is_model:
            for key, spelling in menu.contents.items():
                if self._find_open([key], mention):
                    cost -= _SLIGHT * (key != mention.key)
                elif spelling.rank is Rank.PART and is_listed:
                    cost += _UNSTATED
        for option in menu.compulsory if depth < 2 else ():
            inner = menu_of(option)
            if self._find_open([*inner.names, *inner.contents], mention):
                cost -= 2 * _SLIGHT
            elif is_listed and not inner.compulsory:
                cost += _UNSTATED
            if inner.compulsory:
                cost += self._cost_of_contents(inner, mention, depth + 1)
        return cost

    def _find_open(self, keys: list[str], mention: Mention) -> Mention | None:
        """Return an unspent mention of one of `keys` that belongs with `mention`."""
        found = [m for key in keys for m in self._by_key.get(key, ()) if self._left[m] > 0]
        if not found:
            return None
        related = [mention, *mention.holders]
        models = mention if mention.is_model else mention.models
        beside = (m for m in found if m.models is models and (m.within in related or not m.within))
        return next((m for m in related if m in found), None) or next(
            (m for m in beside if not m.is_model or not models), None
        )

    def _make(self, move: _Move, mention: Mention) -> None:
        host, before = move.host, self._left[mention]
        if not move.path:
            spelling = menu_of(host.option).spellings[mention.key]
            is_all = spelling.rank is Rank.CARRIED or host is self.root
            self._spend(mention, host, before if is_all else host.number * spelling.count)
        for at in range(len(move.path)):
            host = self._add(host, move.path[at:], mention)
            if self._left[mention] < before:
                return

    def _add(self, host: Pick, path: Path, mention: Mention) -> Pick:
        """Add the first option of a path, as many times as the mention and the limits allow."""
        option, menu = path[0], menu_of(path[0])
        named = self._name_path(mention, host, path)[0]
        spelling = menu_of(path[-1]).spellings.get(mention.key)
        each = spelling.count if spelling and not mention.is_model else 1
        for inner in path[1:]:
            is_told = inner is path[-1] and mention.within is named
            each *= max(1, menu_of(inner).limits.least, is_told * mention.each // each)
        wanted = -(-self._left[mention] // each)
        if not (mention.is_counted or self._is_on_models(_Move(0, host, path), mention)):
            wanted = 1
        if named and named is not mention:
            wanted = min(wanted, max(1, self._left[named]))
        for other, amount in self._list_contents(menu, mention, 0):
            wanted = min(wanted, max(1, self._left[other] // amount))
        count = max(1, wanted // host.number)
        if host is not self.root and named and named.each:
            count = min(count if host.number > 1 and not named.is_counted else wanted, named.each)
        elif (
            len(path) > 1 and not named and not menu.is_model and not menu_of(path[1]).limits.least
        ):
            count = 1
        if (room := _room_of(host, option)) > 0:
            count = min(count, room)
            if (
                mention.is_model
                and not mention.key
                and menu.limits.least > host.count_taken(option)
            ):
                count = min(count, menu.limits.least - host.count_taken(option))
        if not (mention.is_counted or menu.is_model):
            count = max(count, menu.limits.least)
        _split(host, max(1, wanted // count))
        pick = Pick(option, min(count, MAX_COUNT), host)
        host.children.append(pick)
        self._account_for(pick, named, mention, 0)
        return pick

    def _list_contents(
        self, menu: Menu, mention: Mention, depth: int
    ) -> Iterator[tuple[Mention, int]]:
        """Yield the other mentions that one more of an option would spend, and by how much."""
        for key, spelling in menu.contents.items():
            if (other := self._find_open([key], mention)) and other is not mention:
                yield other, spelling.count
        for inner in map(menu_of, menu.compulsory):
            if (other := self._find_open(inner.names, mention)) and other is not mention:
                yield other, inner.limits.least

    def _account_for(self, pick: Pick, named: Mention | None, mention: Mention, depth: int) -> None:
        """Spend the mentions of a new pick, and add the compulsory choices that the text has."""
        menu = menu_of(pick.option)
        if named:
            self._spend(named, pick, pick.number)
        for key, spelling in menu.contents.items() if menu.is_model or not named else ():
            if (other := self._find_open([key], mention)) and not other.is_model:
                self._spend(other, pick, pick.number * spelling.count)
        for option in menu.compulsory if depth < MAX_PATH_LENGTH else ():
            inner = menu_of(option)
            other = self._find_open(inner.names, named or mention)
            if other or self._find_open(list(inner.contents), mention):
                child = Pick(option, inner.limits.least, pick)
                pick.children.append(child)
                self._account_for(child, other, mention, depth + 1)

    def _spend(self, mention: Mention, pick: Pick, amount: int) -> None:
        self._left[mention] -= amount
        pick.mentions.append(mention)


def _is_repeated(mention: Mention, pick: Pick) -> bool:
    """Whether a builder has listed what an upgrade comes with twice: in it, and beside it."""
    parent = pick.parent
    if parent is None or parent.parent is None or menu_of(parent.option).is_model:
        return False
    is_named = any(other.key in menu_of(parent.option).names for other in parent.mentions)
    is_once = [other.key for other in pick.mentions] == [mention.key]
    return is_named and is_once and pick.option in menu_of(parent.option).compulsory


def _room_of(host: Pick, option: Option) -> int:
    """Return how many more of an option the limits as written allow under `host`."""
    return min(menu_of(o).limits.most - host.count_taken(o) for o in (option, *option.groups))


def _cost_of_room(host: Pick, option: Option) -> float:
    cost = 0.0
    for each in (option, *option.groups):
        limits, taken = menu_of(each).limits, host.count_taken(each)
        if taken >= limits.most:
            cost += _TOO_MANY if limits.is_most_fixed else _PAST_A_LIMIT_THAT_MOVES
        elif taken < limits.least:
            cost -= (4 if each is option else 1) * _SLIGHT
    return cost - _SLIGHT / 2 * any(g.text_of("default") in option.ids for g in option.groups)


def _split(host: Pick, number: int) -> None:
    """Set apart `number` of a pick's copies, so that they can differ from the rest."""
    for pick in reversed(host.self_and_ancestors()[:-1]):
        kept = max(1, number // (host.number // pick.number))
        if pick.parent and kept < pick.count:
            rest = pick.copy_under(pick.parent)
            rest.count, pick.count = pick.count - kept, kept
            pick.parent.children.append(rest)
