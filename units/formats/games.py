"""Read a whole game from its files, and say what is wrong in it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from rules.engine.evaluation import Fault, find_unknown_keys, lint_catalogue
from rules.engine.model import CATEGORY, Catalogue, CostType, Entry, GameData, Rule, fold
from rules.errors import Refusal, refusals_at
from rules.translation import gettext as _
from units.formats.battlescribe.catalogues import CatalogueFile, read_catalogue
from units.formats.files import limits
from units.formats.files.numbers import parse_number
from units.formats.files.sniffing import Content
from units.formats.files.text import decode
from units.formats.game_files import GameFile
from units.formats.packs.document import Map
from units.formats.packs.folder import read_pack_folder
from units.formats.packs.reader import parse_pack_file
from units.formats.packs.shorthand import compile_catalogues

T = TypeVar("T")
Progress = Callable[[Sequence[T], str], Iterable[T]]  # Wraps items, given a label for the work.
_NamedFile = tuple[str, CatalogueFile]


def no_progress(items: Sequence[T], label: str) -> Iterable[T]:
    """Return `items` as they are: a Progress that shows nothing."""
    return items


class SeveralSystems(Refusal):
    """The files hold several game systems, and none was chosen."""

    def __init__(self, systems: Sequence[Catalogue]) -> None:
        self.systems = systems
        names = "; ".join(f"“{system.name}” ({system.key})" for system in systems)
        message = _("There are %(count)d game systems here: %(names)s. Choose one with --system.")
        super().__init__("several_systems", message % {"count": len(systems), "names": names})


@dataclass(slots=True)
class SourceGame:
    """A game as its files give it."""

    catalogues: list[Catalogue]  # As written, shorthand and all. The system is first.
    is_pack: bool
    file_names: dict[str, str]  # By catalogue key.
    faults: list[Fault] = field(default_factory=list)

    @property
    def system(self) -> Catalogue:
        return self.catalogues[0]

    def compile_catalogues(self) -> list[Catalogue]:
        """Return the catalogues with their shorthand written out."""
        return compile_catalogues(self.catalogues)


def read_game(
    files: Sequence[GameFile], system: str = "", progress: Progress[GameFile] = no_progress
) -> SourceGame:
    """Read a game. `system` is a name or an id, needed only where the files hold several games."""
    packs = [file for file in files if file.content is Content.PACK]
    if packs and len(packs) < len(files):
        raise Refusal("mixed_formats", _("There are both pack files and BattleScribe files here."))
    if packs:
        return _assemble_game(_read_pack(packs, progress), system, is_pack=True)
    read = [(file.name, _read_file(file, read_catalogue)) for file in progress(files, _("Reading"))]
    if shared := {key: item for _name, file in read for key, item in file.associations.items()}:
        # Which associations the game shares is known only now, so files that need them read again.
        for index, file in enumerate(files):
            if read[index][1].lacks_association:
                read[index] = file.name, _read_file(file, lambda text: read_catalogue(text, shared))
    return _assemble_game(read, system, is_pack=False)


def find_faults(source: SourceGame, game: GameData) -> list[Fault]:
    """Return what is wrong in `source`, whose compiled form is `game`."""
    faults = list(source.faults)
    for key in game.headings:
        found = lint_catalogue(game, key)
        if source.is_pack:  # A pack's keys come from names, and need only differ among siblings.
            found = [fault for fault in found if fault.code != "repeated_id"]
            found += [
                *_find_repeated_keys(game.index(key).catalogue),
                *find_unknown_keys(game, key),
            ]
        faults += found
    return faults


def _find_repeated_keys(catalogue: Catalogue) -> Iterator[Fault]:
    lists: list[Sequence[Entry | Rule]] = [catalogue.rules, catalogue.shared, catalogue.entries]
    lists += (entry.entries for entry in catalogue.all_entries())
    for siblings in lists:
        seen = set()
        for item in siblings:
            # A unit may well have the name of its category.
            identity = item.key, isinstance(item, Entry) and item.type == CATEGORY
            if item.key and identity in seen:
                yield Fault("repeated_id", catalogue.key, item.name, item.key)
            seen.add(identity)


def _read_file(file: GameFile, reader: Callable[[str], T]) -> T:
    with refusals_at(file.name):
        return reader(decode(file.read(None)))


def _read_pack(files: Sequence[GameFile], progress: Progress[GameFile]) -> list[_NamedFile]:
    documents: dict[str, Map] = {}
    aliased_values, pack_bytes = 0, sum(file.size for file in files)
    for file in progress(files, _("Reading")):
        documents[file.name] = _read_file(file, parse_pack_file)
        aliased_values += documents[file.name].aliased_values
        with refusals_at(file.name):  # Aliases are only expanded below, once all have been counted.
            limits.check_pack_aliases(aliased_values, pack_bytes)
    read = read_pack_folder(documents, pack_bytes)
    return [(name, CatalogueFile(catalogue, read[0][1].key)) for name, catalogue in read]


def _assemble_game(read: list[_NamedFile], wanted: str, *, is_pack: bool) -> SourceGame:
    """Gather the `wanted` system and its catalogues. Each file left out is noted as a fault."""
    kept, source = _keep_newest(read), SourceGame([], is_pack, {})
    systems = [file.catalogue for _name, file in kept if file.catalogue.type == "system"]
    system = _choose_system(systems, wanted)
    for name, file in sorted(read, key=lambda pair: pair[1].catalogue is not system):
        catalogue = file.catalogue
        if file.system_key not in ("", system.key):
            source.faults.append(Fault("other_system", "", name))
        elif not any(file is other for _name, other in kept):
            source.faults.append(Fault("older_copy", "", name))
        elif file.old_format:
            message = _(
                "This is BattleScribe format %(version)s, and only format 2 can be read. "
                "Save it again in BattleScribe's Data Editor 2, or use newer data."
            )
            with refusals_at(name):
                raise Refusal("malformed_file", message % {"version": file.old_format})
        else:
            if catalogue.key in source.file_names:
                source.faults.append(Fault("repeated_id", catalogue.key, catalogue.name))
                catalogue = replace(catalogue, key=f"{catalogue.key}~{len(source.catalogues)}")
            source.catalogues.append(catalogue)
            source.file_names[catalogue.key] = name
            source.faults += _list_unknowns(catalogue, file.ignored)
    return source


def _list_unknowns(catalogue: Catalogue, ignored: Iterable[tuple[str, str]]) -> Iterator[Fault]:
    """Yield a fault for each thing outside a catalogue's entries that we do not know."""
    holders: list[Catalogue | CostType] = [catalogue, *catalogue.cost_types]
    for holder in holders:
        for what in holder.unsupported:
            yield Fault("unsupported", catalogue.key, holder.name, what)
    yield from (Fault("ignored", catalogue.key, name, what) for name, what in ignored)


def _keep_newest(read: list[_NamedFile]) -> list[_NamedFile]:
    """Keep one copy of each catalogue: the highest revision, then the least deep in folders.

    Repositories keep backups, and a `.cat` beside its `.catz`.
    """
    copies = defaultdict(list)
    for name, file in read:
        catalogue = file.catalogue
        named = "" if catalogue.type == "system" else catalogue.name
        copies[file.system_key, catalogue.key, named].append((name, file))

    def rank(pair: _NamedFile) -> tuple[object, int]:
        return parse_number(pair[1].catalogue.revision) or 0, -pair[0].count("/")

    return [max(same, key=rank) for same in copies.values()]


def _choose_system(systems: list[Catalogue], wanted: str) -> Catalogue:
    if not systems:
        message = _(
            "There is no game system here: a .gst or .gstz file, its JSON, or a pack's game."
        )
        raise Refusal("no_game_system", message)
    if wanted:
        named = [one for one in systems if fold(wanted) == fold(one.name) or wanted == one.key]
        if not named:
            names = "; ".join(system.name for system in systems)
            message = _("No game system is “%(wanted)s”. There are: %(names)s.")
            raise Refusal("no_game_system", message % {"wanted": wanted, "names": names})
        systems = named
    if len(systems) > 1:
        raise SeveralSystems(systems)
    return systems[0]
