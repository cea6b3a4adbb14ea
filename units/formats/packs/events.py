"""A YAML text as the parser's events, held to the limits on depth and on aliases."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from rules.errors import Refusal
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.formats.files import limits
from units.formats.files.text import UNSTORABLE, on_line

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# The screen sees only ASCII, so nothing else may shape a file. The parser would end a line at a
# Unicode separator and skip a byte-order mark, and a control character that was just dropped could
# join two marks. Each goes through the parser as a noncharacter, which is plain text to it.
SEPARATORS = "\x85\u2028\u2029"
_STAND_INS, _DROPPED = "\ufdd0\ufdd1\ufdd2", "\ufdd3"
_RESTORED = str.maketrans(_STAND_INS, SEPARATORS, _DROPPED)
_CONTROLS = f"{UNSTORABLE}\ufeff"
_ODD = re.compile(f"[{_CONTROLS}{SEPARATORS}]")
_OUTSIDE_WORDS = re.compile(rf"(?<![^\s:?-]){_DROPPED}++(?!\w)")
_INVISIBLE = gettext_noop("The file has an invisible control character.")
_HINTS = {
    "\t": gettext_noop("Indent with spaces, not tabs."),
    "\xa0": gettext_noop("The file has a no-break space."),
    f"[{_CONTROLS}]": _INVISIBLE,
}


def read_events(text: str) -> Iterator[tuple[Any, int]]:
    """Each with the number of values so far, counting those that aliases stand for."""
    try:
        yield from _within_limits(_parsed(text))
    except (yaml.YAMLError, UnicodeDecodeError) as error:  # The last, for escapes in a tag.
        mark, reason = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        where = on_line(mark and mark.line + 1)
        if "nesting depth" in str(reason):  # The parser looks ahead, and has a limit too.
            raise limits.too_deep(where) from None
        hints = [_(hint) for sign, hint in _HINTS.items() if re.search(sign, text)]
        if not hints and "mapping values" in str(error):
            hints = [_("Check the indent, and put text with a colon in quotes.")]
        problem = _("Not valid YAML (%(reason)s).") % {"reason": reason}
        raise Refusal("malformed_file", " ".join((problem, *hints)), where) from None


def line_of(event: Any) -> int:
    line: int = event.start_mark.line + 1
    return line


def _parsed(text: str) -> Iterator[Any]:
    if not _ODD.search(text):
        return iter(_LOADER(text).get_event, None)
    for separator, stand_in in zip(SEPARATORS, _STAND_INS, strict=True):
        text = text.replace(separator, stand_in)
    return map(_restored, iter(_LOADER(_ODD.sub(_DROPPED, text)).get_event, None))


def _restored(event: Any) -> Any:
    if isinstance(event, yaml.ScalarEvent):
        if not event.style and _OUTSIDE_WORDS.search(event.value):  # It has changed the structure.
            raise Refusal("malformed_file", _(_INVISIBLE), on_line(line_of(event)))
        event.value = event.value.translate(_RESTORED)
    return event


def _within_limits(events: Iterable[Any]) -> Iterator[tuple[Any, int]]:
    """A field's list is no level of its own, just as a plural wrapper is none in XML."""
    values = aliased = level = deepest = 0
    in_mapping = False
    outer: list[tuple[str, int, int, int, bool]] = []  # As things stood when each value opened.
    anchors: dict[str | None, tuple[int, int, bool]] = {}  # Values, levels, and if it is a list.
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            size = 1 + len(event.value) // 100
            values += size
            anchors[event.anchor] = size, 0, False
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            outer.append((event.anchor, values, level, deepest, in_mapping))
            level = deepest = level + (kind is yaml.MappingStartEvent or not in_mapping)
            values, in_mapping = values + 1, kind is yaml.MappingStartEvent
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            anchor, values_before, level, deepest_before, in_mapping = outer.pop()
            is_list = kind is yaml.SequenceEndEvent
            levels = deepest - level - (is_list and not in_mapping)
            anchors[anchor] = values - values_before, levels, is_list
            deepest = max(deepest, deepest_before)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                message = _("No anchor &%(name)s is above.") % {"name": event.anchor}
                raise Refusal("malformed_file", message, on_line(line_of(event)))
            size, levels, is_list = anchors[event.anchor]
            values, aliased = values + size, aliased + size
            if aliased > limits.PACK_ALIASED_VALUES:
                raise limits.too_much_aliased(on_line(line_of(event)))
            deepest = max(deepest, level + levels + (is_list and not in_mapping))
        if deepest > limits.GAME_FILE_DEPTH:
            raise limits.too_deep(on_line(line_of(event)))
        yield event, values
