"""Fill in the entries that are written `like` a template."""

from collections.abc import Iterable
from typing import Any

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits
from units.formats.files.messages import add_suggestion, format_line_number
from units.formats.packs.document import Map, as_list
from units.formats.packs.structs import convert_scalar, require_mapping

ENTRY_LISTS = ("slots", "forces", "units", "models", "options", "choose", "entries")
_FILE_LISTS = ("categories", "forces", "units", "upgrades", "entries", "shared")
# Both sides' items are kept in these, even where a list of one has no brackets.
_JOINED = frozenset(
    {*ENTRY_LISTS, "categories", "aliases", "rules", "profiles", "removes", "accepts"}
    | {"limits", "requires", "checks", "changes", "associations"}
)
_MERGED = frozenset({"stats", "sets", "costs", "carries"})


def pop_templates(file: Map) -> dict[str, Map]:
    """Remove a file's `templates`, and return them by name."""
    written = require_mapping(file, "templates", file.pop("templates", None) or Map(file.line))
    return {name: require_mapping(written, name, fields) for name, fields in written.items()}


class TemplateFiller:
    """Applies templates to one file, and counts the values that they add to it."""

    def __init__(self, templates: dict[str, Map]) -> None:
        self.templates = templates
        self.added_values = 0

    def fill_file(self, file: Map) -> Map:
        """Return the file with every `like` replaced by its templates' fields."""
        return self._fill_lists(file, _FILE_LISTS, 0)

    def _fill_lists(self, holder: Map, words: Iterable[str], depth: int) -> Map:
        if depth > limits.MAX_GAME_FILE_DEPTH:
            raise limits.too_deep(format_line_number(holder.line))
        filled = holder.with_items(**holder)
        for word in filter(holder.get, words):
            filled[word] = [
                self._fill_lists(self._fill_entry(item), ENTRY_LISTS, depth + 1)
                if isinstance(item, Map)
                else item
                for item in as_list(holder[word])
            ]
        return filled

    def _fill_entry(self, entry: Map) -> Map:
        if "like" not in entry:
            return entry
        filled, used = entry.with_items(), {"like"}
        for name in self._list_templates(entry):
            fields = {word: value for word, value in self.templates[name].items() if word != "like"}
            _merge(filled, {word: self._copy(v, entry, used) for word, v in fields.items()})
        _merge(filled, {word: value for word, value in entry.items() if word not in used})
        return filled

    def _list_templates(self, entry: Map) -> list[str]:
        """Return the entry's templates, each once, and after those that it is like itself."""
        found: dict[str, None] = {}

        def visit(holder: Map, trail: tuple[str, ...]) -> None:
            for written in as_list(holder.get("like")):
                name = convert_scalar(str, written, entry, "like")
                self._count(entry)
                if name not in self.templates:
                    message = _("There is no template “%(name)s”.") % {"name": name}
                    raise entry.refusal_at("like", add_suggestion(message, name, self.templates))
                if name in trail:
                    message = _("The template “%(name)s” is like itself.")
                    raise entry.format_refusal("like", message, name=name)
                if len(trail) > limits.MAX_GAME_FILE_DEPTH:
                    raise limits.too_deep(format_line_number(entry.line))
                if name not in found:
                    visit(self.templates[name], (*trail, name))
                    found[name] = None

        visit(entry, ())
        return list(found)

    def _copy(self, value: Any, entry: Map, used: set[str]) -> Any:
        """Copy a template's value to the entry's line, with its blanks filled in from the entry.

        The template may be in another file, so its own lines would mislead in an error.
        """
        self._count(entry)
        if isinstance(value, Map):
            return Map(entry.line, ((k, self._copy(v, entry, used)) for k, v in value.items()))
        if isinstance(value, list):
            return [self._copy(item, entry, used) for item in value]
        if type(value) is not str or not value.startswith("$"):
            return value
        blank = value[1:]
        if entry.get(blank) is None:
            raise entry.format_refusal(blank, _("This needs a “%(field)s”."))
        used.add(blank)
        return convert_scalar(str, entry[blank], entry, blank)

    def _count(self, entry: Map) -> None:
        self.added_values += 1
        if self.added_values > limits.MAX_FILE_ALIASED_VALUES:
            message = _("Templates add more than %(most)s values to this file. Split it in parts.")
            most = f"{limits.MAX_FILE_ALIASED_VALUES:,}"
            raise Refusal("too_large", message % {"most": most}, format_line_number(entry.line))


def _merge(base: Map, fields: dict[str, Any]) -> None:
    """Lay `fields` over `base`: join lists, merge mappings, and replace anything else."""
    for word, value in fields.items():
        below = base.get(word)
        if word in _JOINED:
            base[word] = [*as_list(below), *as_list(value)]
        elif word in _MERGED and isinstance(below, Map) and isinstance(value, Map):
            base[word] = value.with_items(**below)
            _merge(base[word], value)
        else:
            base[word] = value
