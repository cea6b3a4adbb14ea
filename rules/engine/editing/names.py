"""What searches and messages need beside a `NameIndex`."""

from collections.abc import Iterable

from rules.engine.model import (
    INFO,
    NameIndex,
    Option,
    cache_per_option,
    fold_for_search,
    walk_reachable,
)


def suggest_names(
    typed: str, known: Iterable[str], *, limit: int = 1, min_likeness: int = 60
) -> list[str]:
    """Return the known names most like `typed`, best first, for a "did you mean".

    Likeness runs from 0 to 100. To ask often of many names, keep a `NameIndex` of them.
    """
    return NameIndex(known).suggest(typed, limit=limit, min_likeness=min_likeness)


@cache_per_option
def secondary_words_of(option: Option) -> str:
    """Return the names of a unit's categories, parts, weapons and rules, as an index's `words`."""
    faction = option.faction
    names = {faction.name_of(key) for key in option.categories}
    for entry in walk_reachable(option):
        names.update((entry.name, *(profile.name for profile in entry.profiles)))
        for reference in (r for r in entry.references if r.type != INFO):
            found = faction.rule(reference.target) or faction.profile(reference.target)
            names.add(found.name if found else "")
    return fold_for_search(" ".join(names))
