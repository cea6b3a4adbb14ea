"""Read a pack's files together: they share templates, and several may make one catalogue."""

from collections import defaultdict

from msgspec.structs import replace

from rules.engine.model import Catalogue
from rules.errors import Refusal, refusals_at
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.packs.document import Map
from units.formats.packs.reader import FILE_TYPES, read_pack_file
from units.formats.packs.structs import convert_scalar
from units.formats.packs.templates import TemplateFiller, pop_templates

_PART_FIELDS = (
    *("format", "part", "templates", "books", "rules", "profiles", "examples"),
    *("categories", "forces", "units", "upgrades"),
)
_PART_LISTS = ("books", "rules", "profiles", "examples", "entries", "shared")
_Owner = tuple[str, str]  # A file's heading, such as ("faction", "Reivers").


def read_pack_folder(documents: dict[str, Map], pack_bytes: int) -> list[tuple[str, Catalogue]]:
    """Return each catalogue with the name of its main file, the game's first.

    `documents` are the parsed files by name. With no game among them, there are no catalogues.
    """
    owners = {name: _owner_of(name, document) for name, document in documents.items()}
    mains = [name for name, document in documents.items() if "part" not in document]
    games = [name for name in mains if "game" in documents[name]]
    if len(games) > 1:
        message = _("A pack has one game file, and here are %(names)s. Import one folder.")
        raise Refusal("several_systems", message % {"names": ", ".join(games)})
    if not games:
        return []
    parts = _group_parts(documents, owners, {owners[name] for name in mains})
    _fill_templates(documents, owners, owners[games[0]], pack_bytes)
    read: list[tuple[str, Catalogue]] = []
    for main in sorted(mains, key=lambda name: name not in games):
        with refusals_at(main):
            catalogue = read_pack_file(documents[main], read[0][1] if read else None)
        for name in parts[owners[main]]:
            with refusals_at(name):
                part = read_pack_file(documents[name], read[0][1] if read else catalogue)
            joined = {word: getattr(catalogue, word) + getattr(part, word) for word in _PART_LISTS}
            catalogue = replace(catalogue, **joined)
        read.append((main, catalogue))
    return read


def _owner_of(name: str, document: Map) -> _Owner:
    word = next(word for word in FILE_TYPES if word in document)
    with refusals_at(name):
        return word, convert_scalar(str, document[word] or "", document, word)


def _group_parts(
    documents: dict[str, Map], owners: dict[str, _Owner], known: set[_Owner]
) -> defaultdict[_Owner, list[str]]:
    """Check the files that have a `part`, remove that field, and return their names by owner."""
    parts = defaultdict(list)
    for name in sorted(name for name, document in documents.items() if "part" in document):
        document, (word, owner) = documents[name], owners[name]
        with refusals_at(name):
            if owners[name] not in known:
                message = _("No main file, without a “part”, has “%(field)s: %(name)s”.")
                raise document.format_refusal(word, message, name=owner)
            for field in document:
                if field not in (word, *_PART_FIELDS):
                    message = _("A part cannot have “%(field)s”. It may have: %(all)s.")
                    raise document.format_refusal(field, message, all=", ".join(_PART_FIELDS[2:]))
        del document["part"]
        parts[owners[name]].append(name)
    return parts


def _fill_templates(
    documents: dict[str, Map], owners: dict[str, _Owner], game: _Owner, pack_bytes: int
) -> None:
    """Fill in each document from its owner's templates, or else the game's."""
    templates: defaultdict[_Owner, dict[str, Map]] = defaultdict(dict)
    for name, document in documents.items():
        with refusals_at(name):
            templates[owners[name]] |= pop_templates(document)
    values = sum(document.aliased_values for document in documents.values())
    for name, document in documents.items():
        filler = TemplateFiller(templates[game] | templates[owners[name]])
        with refusals_at(name):
            documents[name] = filler.fill_file(document)
            values += filler.added_values
            limits.check_pack_aliases(values, pack_bytes)
