"""Export a whole game as files, and list what those files cannot hold."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.engine.model import Catalogue, Entry, GameData, flatten_modifiers
from rules.translation import gettext as _
from units.formats.battlescribe.extensions import NOTE_TAGS
from units.formats.battlescribe.game_writer import CatalogueWriter, is_extension
from units.formats.packs.reader import make_key
from units.formats.packs.shorthand import compile_catalogues
from units.formats.packs.writer import write_pack_file

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_BATTLESCRIBE_OPERATIONS = {
    *("set", "increment", "decrement", "append"),
    *("add", "remove", "set-primary", "unset-primary"),
}


@dataclass(frozen=True, slots=True)
class Export:
    """File contents by name, and a sentence for each thing that they lose."""

    files: dict[str, bytes]
    losses: list[str]


def export_files(catalogues: Sequence[Catalogue], kind: Literal["pack", "battlescribe"]) -> Export:
    """Write a game's files. `catalogues` are uncompiled, with the system first."""
    if kind == "pack":
        stems = _file_stems(["game", *(catalogue.name for catalogue in catalogues[1:])])
        files = zip(stems, map(write_pack_file, catalogues), strict=True)
        return Export({f"{stem}.yaml": content for stem, content in files}, [])
    compiled = compile_catalogues(catalogues)
    game = GameData.of(compiled)
    export = Export(
        {}, [*_describe_lost_data(catalogues, compiled), *_describe_ignored_features(compiled)]
    )
    for stem, catalogue in zip(_file_stems([c.name for c in compiled]), compiled, strict=True):
        writer = CatalogueWriter(game, catalogue.key)
        export.files[stem + (".gst" if catalogue.type == "system" else ".cat")] = writer.write()
        message = _(
            "“%(name)s” of %(catalogue)s is left out: the format has no place for it there."
        )
        export.losses.extend(
            message % {"name": entry.name or entry.target, "catalogue": catalogue.name}
            for entry in writer.left_out
        )
    return export


def _file_stems(names: Sequence[str]) -> list[str]:
    """Return a distinct file name for each name, without a suffix, that is safe on Windows."""
    stems: dict[str, None] = {}
    for name in names:
        stem = first = make_key(name).casefold()[:50].strip("-") or "catalogue"
        copy = 1
        while stem in stems or _RESERVED_ON_WINDOWS.fullmatch(stem):
            copy += 1
            stem = f"{first}-{copy}"
        stems[stem] = None
    return list(stems)


def _describe_lost_data(
    written: Sequence[Catalogue], compiled: Sequence[Catalogue]
) -> Iterator[str]:
    rules = [rule for catalogue in written for rule in catalogue.rules]
    if list(written) != list(compiled):
        yield _(
            "Shorthand, such as ratings and ratios, is written out as constraints and modifiers."
        )
    if any(catalogue.examples for catalogue in written):
        yield _("Example lists are left out.")
    if any(entry.aliases for catalogue in written for entry in catalogue.all_entries()):
        yield _("The aliases of units and upgrades are left out.")
    if any(rule.odds or rule.task or rule.tags for rule in rules):
        yield _("The odds calculators, planner tasks and tags of rules are left out.")


def _describe_ignored_features(compiled: Sequence[Catalogue]) -> Iterator[str]:
    """Yield a sentence for each feature that we read back and other programs ignore."""
    entries = [entry for catalogue in compiled for entry in catalogue.all_entries()]
    uses = Counter(entry.key for entry in entries if entry.key)
    for applies, message in (
        (
            _has_extended_limit,
            _("Other programs will not check limits that count others or only warn."),
        ),
        (_has_sum, _("Other programs will not count more than the first thing in a ratio.")),
        (lambda e: e.carries, _("Other programs will not check seats in carriers.")),
        (
            lambda e: e.strict,
            _("Other programs will not fill a slot by any of a unit's categories."),
        ),
        (_has_sample, _("Other programs will not show which figures are samples.")),
        (
            lambda e: e.cite or (e.note and e.type not in NOTE_TAGS),
            _("Other programs will not show notes, or cited rules."),
        ),
        (_needs_new_recruit, _("Some modifiers are New Recruit's, which BattleScribe lacks.")),
        (
            lambda e: uses[e.key] > 1,
            _("Some entries share an id, which other programs may report."),
        ),
    ):
        if found := list(filter(applies, entries)):
            yield f"{message} {_cite_example(found)}"


def _has_extended_limit(entry: Entry) -> bool:
    return any(map(is_extension, entry.constraints))


def _has_sample(entry: Entry) -> bool:
    return any(cost.sample for cost in entry.costs) or any(p.sample for p in entry.profiles)


def _has_sum(entry: Entry) -> bool:
    levels = (level for step in flatten_modifiers(entry.modifiers) for level in step.repeats)
    return any(repeat.plus or repeat.less for level in levels for repeat in level)


def _needs_new_recruit(entry: Entry) -> bool:
    return any(
        step.reach
        or step.modifier.type not in _BATTLESCRIBE_OPERATIONS
        or step.modifier.field in ("error", "warning", "info", "annotation")
        for step in flatten_modifiers(entry.modifiers)
    )


def _cite_example(entries: Sequence[Entry]) -> str:
    params = {"name": entries[0].name or entries[0].target, "count": f"{len(entries) - 1:,}"}
    return (
        _("See “%(name)s” and %(count)s more.") if entries[1:] else _("See “%(name)s”.")
    ) % params
