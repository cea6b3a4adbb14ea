"""Draft a unit that accounts for its mentions, by the limits as they are written.

The text says "4 troopers: 3 pistols, 1 flamer", and the data may have a flamer as a trooper's
option, as a kind of trooper, or inside "Flamer and knife". Each mention is placed where it costs
least, the one with fewest places first. The engine then judges the draft.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.engine.model import MAX_COUNT
from rules.engine.pasting.mentions import Mention
from rules.engine.pasting.menus import MAX_PATH_LENGTH, Menu, Path, menu_of
from rules.engine.pasting.moves import TOO_MANY, UNEVEN, Move, MoveFinder
from rules.engine.pasting.picks import Pick, Stock
from rules.engine.pasting.spellings import Rank

MAX_MOVES = 150  # In one draft. What is left after that is unread.


class Draft:
    """One reading of a unit, made by taking the cheapest move each time.

    `alternatives` overrides that: `{3: 1}` takes the second cheapest at the fourth move.
    """

    def __init__(
        self, menu: Menu, mentions: list[Mention], alternatives: Mapping[int, int]
    ) -> None:
        self.menu, self.mentions, self.alternatives = menu, mentions, alternatives
        self.root = Pick(menu.option)
        self.cost = 0.0
        self.ways: list[int] = []  # How many ways each move had.
        self.unplaced: list[Mention] = []
        self.borrowed: dict[Mention, Pick] = {}  # The data has them only on other models.
        self.stock = Stock(mentions)
        self.finder = MoveFinder(self.root, self.stock)
        for mention in sorted(mentions, key=self._rank):
            self._place(mention)
        for mention in list(self.unplaced):
            self._place_elsewhere(mention)
        self.root.merge_alike()

    def _rank(self, mention: Mention) -> tuple[bool, int, bool, int, int]:
        """Sort what is inside before its holder, then the mentions with fewest places first."""
        depth = sum(holder.is_model == mention.is_model for holder in mention.holders)
        places = len(mention.find_paths(self.menu))
        return mention.is_model, -depth, not mention.key, places, mention.count

    @property
    def faults(self) -> int:
        """How many mentions it leaves out, or has more models for than the text counts."""
        extra = sum(self.stock.left[m] < 0 for m in self.mentions if m.is_model and m.is_counted)
        return len(self.unplaced) + extra

    def _place(self, mention: Mention) -> None:
        """Make moves until all of a mention is accounted for, or else note it as unplaced."""
        while self.stock.left[mention] > 0:
            moves = self.finder.list_moves(mention) if len(self.ways) < MAX_MOVES else []
            if not mention.is_counted and self.stock.left[mention] < mention.count:
                moves = [m for m in moves if m.cost < UNEVEN and m.is_on_models_of(mention)]
                if not moves:
                    return
            if not moves:
                self.unplaced.append(mention)
                return
            move = moves[min(self.alternatives.get(len(self.ways), 0), len(moves) - 1)]
            self.ways.append(sum(other.cost < moves[0].cost + TOO_MANY + 1 for other in moves))
            self.cost += move.cost
            self._make_move(move, mention)

    def _place_elsewhere(self, mention: Mention) -> None:
        """Give an unplaced option to other models of the unit, if only those can have it."""
        if mention.is_model or not mention.models:
            return
        kinds = [menu_of(path[-1]) for path in self.menu.model_paths]
        issued = sum(any(mention.key in menu_of(o).names for o in m.compulsory) for m in kinds)
        if issued > max(1, len(kinds) / 2):
            self.unplaced.remove(mention)  # Basic kit, which data often omits from a leader.
            return
        free = replace(mention, within=None, each=0)
        self.stock.left[free] = self.stock.left[mention]
        while self.stock.left[free] > 0:
            moves = [move for move in self.finder.list_moves(free) if move.host is not self.root]
            move = min(moves, key=lambda move: move.cost, default=None)
            if move is None or move.cost > UNEVEN:
                return
            self._make_move(move, free)
        self.unplaced.remove(mention)
        self.borrowed.update((mention, pick) for pick in self.root.walk() if free in pick.mentions)

    def _make_move(self, move: Move, mention: Mention) -> None:
        host, before = move.host, self.stock.left[mention]
        if not move.path:
            spelling = menu_of(host.option).spellings[mention.key]
            is_all = spelling.rank is Rank.CARRIED or host is self.root
            self.stock.spend(mention, host, before if is_all else host.number * spelling.count)
        for at in range(len(move.path)):
            host = self._add(host, move.path[at:], mention)
            if self.stock.left[mention] < before:
                return

    def _add(self, host: Pick, path: Path, mention: Mention) -> Pick:
        """Add the first option of a path, to as many of the host's copies as need it."""
        named = self.finder.name_path(mention, host, path)[0]
        wanted = self._count_wanted(host, path, mention, named)
        count = self._count_each(host, path, mention, named, wanted)
        host.split(max(1, wanted // count))
        pick = Pick(path[0], min(count, MAX_COUNT), host)
        host.children.append(pick)
        self._account_for(pick, named, mention, 0)
        return pick

    def _count_wanted(self, host: Pick, path: Path, mention: Mention, named: Mention | None) -> int:
        """Return how many of a path's first option the unspent mentions call for in all."""
        if not (mention.is_counted or Move(0, host, path).is_on_models_of(mention)):
            return 1
        left, spelling = self.stock.left, menu_of(path[-1]).spellings.get(mention.key)
        each = spelling.count if spelling and not mention.is_model else 1
        for inner in path[1:]:
            is_stated = inner is path[-1] and mention.within is named
            each *= max(1, menu_of(inner).limits.least, is_stated * mention.each // each)
        caps = [left[other] // n for other, n in self._list_contents(menu_of(path[0]), mention)]
        caps += [left[named]] if named and named is not mention else []
        return max(1, min([-(-left[mention] // each), *caps]))

    def _count_each(
        self, host: Pick, path: Path, mention: Mention, named: Mention | None, wanted: int
    ) -> int:
        """Return how many of a path's first option one copy of the host takes."""
        menu, count = menu_of(path[0]), max(1, wanted // host.number)
        is_wrapper = len(path) > 1 and not (named or menu.is_model)
        if host is not self.root and named and named.each:
            count = min(count if host.number > 1 and not named.is_counted else wanted, named.each)
        elif is_wrapper and not menu_of(path[1]).limits.least:
            count = 1
        if (room := host.count_room(path[0])) > 0:
            # Unnamed models first make up each minimum, such as the one sergeant.
            lacking = menu.limits.least - host.count_taken(path[0])
            count = min(count, room, lacking if lacking > 0 and not mention.key else count)
        return count if mention.is_counted or menu.is_model else max(count, menu.limits.least)

    def _list_contents(self, menu: Menu, mention: Mention) -> Iterator[tuple[Mention, int]]:
        """Yield the other mentions that one more of an option would spend, and by how much."""
        for key, spelling in menu.contents.items():
            if (other := self.stock.find_unspent([key], mention)) and other is not mention:
                yield other, spelling.count
        for inner in map(menu_of, menu.compulsory):
            if (other := self.stock.find_unspent(inner.names, mention)) and other is not mention:
                yield other, inner.limits.least

    def _account_for(self, pick: Pick, named: Mention | None, mention: Mention, depth: int) -> None:
        """Spend the mentions of a new pick, and add the compulsory choices that the text has."""
        menu = menu_of(pick.option)
        if named:
            self.stock.spend(named, pick, pick.number)
        for key, spelling in menu.contents.items() if menu.is_model or not named else ():
            if (other := self.stock.find_unspent([key], mention)) and not other.is_model:
                self.stock.spend(other, pick, pick.number * spelling.count)
        for option in menu.compulsory if depth < MAX_PATH_LENGTH else ():
            inner = menu_of(option)
            other = self.stock.find_unspent(inner.names, named or mention)
            if other or self.stock.find_unspent(list(inner.contents), mention):
                child = Pick(option, inner.limits.least, pick)
                pick.children.append(child)
                self._account_for(child, other, mention, depth + 1)
