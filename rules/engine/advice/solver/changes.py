"""Turn the difference between two rosters into edits."""

from collections.abc import Iterator
from decimal import Decimal
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from rules.engine.editing import Edit
from rules.engine.model import Force, Part, Roster, Selection, parts_of

P = TypeVar("P", Force, Selection)
_Places = dict[str, tuple[Part, str]]  # Each part and the id of its parent, by its own id.


def list_edits(before: Roster, after: Roster, random: Random) -> list[Edit]:
    """Return the edits that make `after` of `before`, but with new ids drawn from `random`."""
    old, new = dict(_walk_places(before, "")), dict(_walk_places(after, ""))
    ids = {"": ""} | {id_: id_ if id_ in old else _draw_id(random, old) for id_ in new}
    limits = [
        Edit("limit", key=key, amount=limit)
        for key, limit in after.limits.items()
        if limit != before.limits.get(key)
    ]
    gone = [part for part, at in old.values() if part.id not in new and (not at or at in new)]
    moves = [
        Edit("move", id_, target=ids[at])
        for id_, (_, at) in new.items()
        if id_ in old and old[id_][1] != at
    ]
    return [
        *limits,
        *(Edit("remove", part.id) for part in gone if isinstance(part, Selection)),
        *_list_insertions(after, old, new, ids),
        *moves,
        *(Edit("remove", part.id) for part in gone if isinstance(part, Force)),
        *_list_counts_and_hosts(old, new, ids),
    ]


def _walk_places(holder: Roster | Part, at: str) -> Iterator[tuple[str, tuple[Part, str]]]:
    for part in parts_of(holder):
        yield part.id, (part, at)
        yield from _walk_places(part, part.id)


def _draw_id(random: Random, taken: _Places) -> str:
    while (drawn := random.randbytes(5).hex()) in taken:
        pass
    return drawn


def _list_insertions(
    after: Roster, old: _Places, new: _Places, ids: dict[str, str]
) -> Iterator[Edit]:
    """Yield one edit for the roster, and for each old part, that has new parts."""

    def copy_new(parts: tuple[P, ...]) -> tuple[P, ...]:
        return tuple(copy(part) for part in parts if part.id not in old)

    def copy(part: P) -> P:
        part = replace(part, id=ids[part.id], selections=copy_new(part.selections))
        if isinstance(part, Force):
            return replace(part, forces=copy_new(part.forces))
        return replace(part, assigned_to="")

    holders = {"": after} | {id_: part for id_, (part, _) in new.items() if id_ in old}
    for id_, holder in holders.items():
        selections = copy_new(getattr(holder, "selections", ()))
        if (forces := copy_new(getattr(holder, "forces", ()))) or selections:
            yield Edit("insert", id_, selections=selections, forces=forces)


def _list_counts_and_hosts(old: _Places, new: _Places, ids: dict[str, str]) -> Iterator[Edit]:
    for id_, (part, _) in new.items():
        if isinstance(part, Selection):
            was = old[id_][0] if id_ in old else replace(part, assigned_to="")
            assert isinstance(was, Selection)
            if part.count != was.count:
                yield Edit("count", id_, amount=Decimal(part.count))
            if part.assigned_to != was.assigned_to:
                yield Edit("assign", ids[id_], target=ids[part.assigned_to])
