"""Walk what an option leads to, through links that may form a loop."""

from collections.abc import Iterable, Iterator

from rules.engine.model.data import INFO, LINK, Entry
from rules.engine.model.game import FactionData
from rules.engine.model.options import Option


def walk_forces(holder: Option, *, skip_hidden: bool = False) -> Iterator[Option]:
    """Yield the forces offered under `holder` at any depth, outermost first.

    A force that several links offer is yielded for each of them, but opened only once.
    """
    pending, opened = list(holder.forces), set()
    for force in pending:
        if skip_hidden and force.hidden:
            continue
        yield force
        if id(force.entry) not in opened:
            opened.add(id(force.entry))
            pending += force.forces


def walk_reachable(option: Option) -> Iterator[Entry]:
    """Yield an option's entries and all inside them, through links, except what starts hidden."""
    pending, seen = list(option.sources), set()
    for entry in pending:
        yield entry
        pending += [inner for inner in entry.entries if not inner.starts_hidden]
        links = [(INFO, r.target) for r in entry.references if r.type == INFO]
        for link in [*links, (LINK, entry.target)] if entry.target else links:
            target = None if link in seen else option.faction.target(*link)
            seen.add(link)
            if target and not target.starts_hidden:
                pending.append(target)


def walk_through_links(faction: FactionData, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Yield the entries and all inside them, hidden or not, following each link's target once."""
    pending, seen = list(entries), set()
    for entry in pending:
        yield entry
        pending += entry.entries
        if entry.type == LINK and entry.target not in seen:
            seen.add(entry.target)
            pending += filter(None, [faction.target(LINK, entry.target)])
