"""List the places in a draft where a mention could go, and what each would cost.

A cost measures how far a place is from what the text says and what the limits allow. Only the
order of the sums matters.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from rules.engine.model import Option
from rules.engine.pasting.mentions import Mention
from rules.engine.pasting.menus import Menu, Path, menu_of
from rules.engine.pasting.picks import Pick, Stock
from rules.engine.pasting.spellings import Rank
from rules.engine.pasting.words import words_of

MAX_CARRIED = 4  # Of a weapon that the data shows only as a profile, for each selection.
_EXTRA_MODEL = 14.0
TOO_MANY = 10.0
_REPEATED = 5.0
UNEVEN = 3.5
_OTHER_MODEL = 2.5
_OUTSIDE_ITS_HOLDER = 1.5
_ALREADY_CARRIED = 1.0
_UNSTATED = 0.6
_OVER_VARIABLE_LIMIT = 0.45
_SLIGHT = 0.1


@dataclass(frozen=True, slots=True)
class Move:
    """One place where a mention could go."""

    cost: float
    host: Pick
    path: Path  # The options to add under `host`. With none, `host` accounts for the mention.

    def is_on_models_of(self, mention: Mention) -> bool:
        """Whether it gives something to models, and not once to the whole unit."""
        if mention.within and mention.within in self.host.list_mentions_above():
            return True
        return any(menu_of(option).is_model for option in self.path[:-1])


class MoveFinder:
    def __init__(self, root: Pick, stock: Stock) -> None:
        self.root, self.stock, self.menu = root, stock, menu_of(root.option)

    def list_moves(self, mention: Mention) -> list[Move]:
        """Return the ways to account for more of a mention, cheapest first."""
        moves = []
        for path in mention.find_paths(self.menu):
            hosts = [self.root]
            for at, option in enumerate(path):
                moves += [(self._cost_of(mention, h, path[at:]), h, path[at:]) for h in hosts]
                hosts = [child for h in hosts for child in h.children if child.option is option]
            moves += [(self._cost_of_claim(mention, host), host, ()) for host in hosts]
        if mention.key in self.menu.spellings and not mention.is_model:
            moves.append((self._cost_of_claim(mention, self.root), self.root, ()))
        possible = (Move(cost, host, path) for cost, host, path in moves if cost is not None)
        return sorted(possible, key=lambda move: move.cost)

    def _cost_of_claim(self, mention: Mention, pick: Pick) -> float | None:
        """Return what it costs to say that a pick accounts for a mention as it is."""
        spelling = menu_of(pick.option).spellings.get(mention.key)
        if spelling is None or mention.is_model:
            return None
        if spelling.rank is Rank.CARRIED or pick is self.root:
            fits = self.stock.left[mention] <= MAX_CARRIED * pick.number or pick is self.root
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

    def name_path(self, mention: Mention, host: Pick, path: Path) -> list[Mention | None]:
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
            elif self.stock.left[holder] <= 0:
                continue
            if places:
                stop = places[-1]
                is_vague = holder.is_model and holder.item is None
                named[stop] = (is_vague and self.stock.find_model(menus[stop].names)) or holder
        return [
            m or self.stock.find_unspent(menu.names, mention)
            for m, menu in zip(named, menus, strict=True)
        ]

    def _cost_of(self, mention: Mention, host: Pick, path: Path) -> float | None:
        named = self.name_path(mention, host, path)
        cost = self._cost_of_host(mention, host, named)
        if cost is None:
            return None
        cost += _cost_of_room(host, path[0])
        if mention.each and len(path) == 1 and host is not self.root:
            own = sum(child.count for child in host.children if mention in child.mentions)
            cost += UNEVEN * (own >= mention.each)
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
            spelling, left = menu_of(path[-1]).spellings[mention.key], self.stock.left[mention]
            cost += spelling.rank * 2 * _SLIGHT
            cost += UNEVEN * bool(left % spelling.count and mention.is_counted)
            cost -= 3 * _SLIGHT * (1 < spelling.count == left)
        if mention.item and not any(name in mention.item.text for name in path[-1].names):
            cost += _SLIGHT / 4
        return cost

    def _cost_of_naming(self, models: Mention, menu: Menu, *, is_sure: bool) -> float | None:
        """Return what it costs to take an option as one of the models that a mention counts."""
        cost = _EXTRA_MODEL * (self.stock.left[models] <= 0)
        if spelling := menu.spellings.get(models.key):
            return cost + min(spelling.rank, Rank.SHORT) * 3 * _SLIGHT
        is_rival = any(m.is_model for key in menu.names for m in self.stock.by_key.get(key, ()))
        if models.item is None:
            return cost + _SLIGHT + is_rival * _OUTSIDE_ITS_HOLDER
        own = (menu_of(path[-1]) for path in self.menu.find_paths(models.key))
        is_leader = (is_rival and menu.is_leader) or all(each.is_leader for each in own)
        if is_sure and models.key and is_leader:
            return None
        typed, name = set(words_of(models.item.text)), set(words_of(menu.option.entry.name))
        return cost + is_rival + _OTHER_MODEL - 2 * len(typed & name) / len(typed | name or {""})

    def _cost_of_contents(self, menu: Menu, mention: Mention, depth: int) -> float:
        """Return the cost of what comes with an option: less if the text has it, more if not."""
        cost, models = 0.0, mention if mention.is_model else mention.models
        is_listed = models is None or bool(models.inside)
        if not self.stock.find_unspent(menu.names, mention) or menu.is_model:
            for key, spelling in menu.contents.items():
                if self.stock.find_unspent([key], mention):
                    cost -= _SLIGHT * (key != mention.key)
                elif spelling.rank is Rank.PART and is_listed:
                    cost += _UNSTATED
        for option in menu.compulsory if depth < 2 else ():
            inner = menu_of(option)
            if self.stock.find_unspent([*inner.names, *inner.contents], mention):
                cost -= 2 * _SLIGHT
            elif is_listed and not inner.compulsory:
                cost += _UNSTATED
            if inner.compulsory:
                cost += self._cost_of_contents(inner, mention, depth + 1)
        return cost


def _is_repeated(mention: Mention, pick: Pick) -> bool:
    """Whether a builder has listed what an upgrade comes with twice: in it, and beside it."""
    parent = pick.parent
    if parent is None or parent.parent is None or menu_of(parent.option).is_model:
        return False
    is_named = any(other.key in menu_of(parent.option).names for other in parent.mentions)
    is_once = [other.key for other in pick.mentions] == [mention.key]
    return is_named and is_once and pick.option in menu_of(parent.option).compulsory


def _cost_of_room(host: Pick, option: Option) -> float:
    cost = 0.0
    for each in (option, *option.groups):
        limits, taken = menu_of(each).limits, host.count_taken(each)
        if taken >= limits.most:
            too_many = TOO_MANY + _OTHER_MODEL * menu_of(each).is_leader
            cost += too_many if limits.is_most_fixed else _OVER_VARIABLE_LIMIT
        elif taken < limits.least:
            cost -= (4 if each is option else 1) * _SLIGHT
    return cost - _SLIGHT / 2 * any(g.text_of("default") in option.ids for g in option.groups)
