"""Tell a maintainer what an import did and what faults it found."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rules.engine.evaluation import Fault
from units.formats.games import SourceGame
from units.services.importing import ImportResult
from units.services.merge import describe_conflict

MAX_SHOWN_OF_A_KIND = 10  # In each file. Real games repeat thousands of ids.
# One cause or one habit shows in many files, so these are cut short across the whole game.
_COUNTED_TOGETHER = {"unknown_key", "undeclared_cost", "idle_maximum", "group_with_category"}


def describe_import(
    source: SourceGame, imported: ImportResult, *, everything: bool
) -> Iterator[str]:
    """Yield the report's lines. Long runs of one fault are cut short, unless `everything`."""

    def file_prefix(fault: Fault) -> str:
        file = source.file_names.get(fault.catalogue)
        return f"{file}: " if file else ""

    by_file: defaultdict[tuple[str, str], list[Fault]] = defaultdict(list)
    for fault in imported.faults:
        file = "" if fault.code in _COUNTED_TOGETHER else file_prefix(fault)
        by_file[file, fault.code].append(fault)
    for (file, code), faults in by_file.items():
        shown = faults if everything or code == "unsupported" else faults[:MAX_SHOWN_OF_A_KIND]
        yield from (file_prefix(fault) + describe_fault(fault) for fault in shown)
        if more := len(faults) - len(shown):
            rest = _("and %(more)d more of that kind; import_game -v 2 lists them all.")
            yield file + rest % {"more": more} if file else capfirst(rest % {"more": more})
    for conflict in imported.conflicts:
        yield f"{source.file_names.get(conflict.catalogue, '')}: {describe_conflict(conflict)}"
    for other in imported.copy_of:
        yield _(
            "This game was already here as “%(slug)s”, so the site now has both. "
            "To update that one, import the files under its slug."
        ) % {"slug": other.slug}
    done = (
        _("Published %(name)s as “%(slug)s”, release %(release)s.")
        if imported.changed
        else _("%(name)s (“%(slug)s”) is unchanged, at release %(release)s.")
    )
    yield done % {
        "name": imported.game.name,
        "slug": imported.game.slug,
        "release": imported.release,
    }


def describe_fault(fault: Fault) -> str:
    """Return the sentence for a fault in game data."""
    if fault.code == "dangling_link":
        return _describe_dangling_link(fault)
    sentences = {
        "missing_library": _("The library “%(name)s” is missing, and so is all that is in it."),
        "link_cycle": _("“%(name)s” links back to itself, in a cycle."),
        "repeated_id": _("“%(name)s” has a repeated id (%(detail)s)."),
        "unsupported": _(
            "“%(name)s” uses %(detail)s, which cannot be evaluated. "
            "A list that it bears on is unverified."
        ),
        "unknown_key": _("“%(name)s” names “%(detail)s”, which the game does not have."),
        "ignored": _(
            "“%(name)s” has the unknown %(detail)s, which is ignored. It bears on no verdict."
        ),
        "crossed_limits": _("“%(name)s” has a minimum of %(low)s, above its maximum of %(high)s."),
        "stale_companion": _(
            "The game's companion names “%(name)s”, which the data does not have. "
            "That part of the companion does nothing."
        ),
        "no_force": _("There is no force to put units in."),
        "empty_slot": _("“%(name)s” needs “%(detail)s”, and there is nothing to pick."),
        "no_slot": _("“%(name)s” has no category that a force has a slot for."),
        "undeclared_cost": _(
            "“%(name)s” has a price in “%(detail)s”, a cost type that the game does not have. "
            "The price is left out."
        ),
        "idle_maximum": _(
            "“%(name)s” has an army-wide maximum that never applies: it is taken inside units, "
            "and the limit does not include child selections."
        ),
        "group_with_category": _(
            "The group “%(name)s” has a category, which its members do not get."
        ),
        "category_key": _(
            "“%(name)s” has the key of the category “%(detail)s”, so each one counts as one more "
            "of that category. Give it a key of its own, or in the admin add it again."
        ),
        "other_system": _("%(name)s belongs to another game system, and is left out."),
        "older_copy": _("%(name)s is another copy of a catalogue, and is left out."),
    }
    sentence = sentences.get(fault.code, "“%(name)s”: %(detail)s")
    low, high = fault.limits
    return sentence % {"name": fault.name, "detail": fault.detail, "low": low, "high": high}


def _describe_dangling_link(fault: Fault) -> str:
    holders = (*fault.within, fault.name) if fault.reference else fault.within
    if fault.reference == "rule":
        sentence = _("“%(holder)s” has a rule link to nothing (%(target)s), which is left out.")
    elif fault.reference == "profile":
        sentence = _("“%(holder)s” has a profile link to nothing (%(target)s), which is left out.")
    elif fault.reference:
        sentence = _("“%(holder)s” has an info link to nothing (%(target)s), which is left out.")
    elif not holders:
        sentence = _("“%(name)s” is a link to nothing (%(target)s), and is left out.")
    elif fault.name == fault.detail:  # The link has no name of its own.
        sentence = _("“%(holder)s” has a link to nothing (%(target)s), which is left out.")
    else:
        sentence = _(
            "“%(name)s” in “%(holder)s” is a link to nothing (%(target)s), and is left out."
        )
    return sentence % {"name": fault.name, "holder": " › ".join(holders), "target": fault.detail}
