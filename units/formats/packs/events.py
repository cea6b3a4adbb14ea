"""Stream a YAML text as parser events, held to the limits on depth and on aliases."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from rules.errors import Refusal
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.formats.files import limits
from units.formats.files.messages import format_line_number
from units.formats.files.text import make_storable

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HINTS = {
    "\t": gettext_noop("Indent with spaces, not tabs."),
    "\xa0": gettext_noop("The file has a no-break space."),
    "[\x7f-\x9f]": gettext_noop("The file has an invisible control character."),
}
# These come with pasted text, and editors show them as part of a line, but YAML 1.1 ends a line at
# each. So noncharacters stand in for them while a file is parsed.
LINE_SEPARATORS, _STAND_INS = "\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2"


def read_events(text: str) -> Iterator[tuple[Any, int]]:
    """Yield each event, with the number of values that aliases have stood for so far."""
    text = make_storable(text).replace("\ufeff", "")
    try:
        yield from _enforce_limits(_parse(text))
    except (yaml.YAMLError, UnicodeDecodeError) as error:  # Escapes in a tag raise the second.
        mark, reason = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        where = format_line_number(mark and mark.line + 1)
        if "nesting depth" in str(reason):  # The parser looks ahead, and has a limit too.
            raise limits.too_deep(where) from None
        hints = [_(hint) for pattern, hint in _HINTS.items() if re.search(pattern, text)]
        if not hints and "mapping values" in str(error):
            hints = [_("Check the indent, and put text with a colon in quotes.")]
        problem = _("Not valid YAML (%(reason)s).") % {"reason": reason}
        raise Refusal("malformed_file", " ".join((problem, *hints)), where) from None


def _parse(text: str) -> Iterator[Any]:
    if not any(separator in text for separator in LINE_SEPARATORS):
        yield from iter(_LOADER(text).get_event, None)
        return
    for event in _parse(text.translate(str.maketrans(LINE_SEPARATORS, _STAND_INS))):
        if type(event) is yaml.ScalarEvent:
            event.value = event.value.translate(str.maketrans(_STAND_INS, LINE_SEPARATORS))
        yield event


def line_of(event: Any) -> int:
    line: int = event.start_mark.line + 1
    return line


def _enforce_limits(events: Iterable[Any]) -> Iterator[tuple[Any, int]]:
    """Pass events on, and refuse the first one that is too deep or expands aliases too far.

    Stopping there matters: the parser's time grows with the square of the depth of brackets.
    A field's list is not a level of its own, just as a plural wrapper is not one in XML.
    """
    values = aliased = level = deepest = 0
    in_mapping = False
    stack: list[tuple[str, int, int, int, bool]] = []  # The state when each open value started.
    anchors: dict[str | None, tuple[int, int, bool]] = {}  # Values, levels, and if it is a list.
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            size = 1 + len(event.value) // 100
            values += size
            anchors[event.anchor] = size, 0, False
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append((event.anchor, values, level, deepest, in_mapping))
            level = deepest = level + (kind is yaml.MappingStartEvent or not in_mapping)
            values, in_mapping = values + 1, kind is yaml.MappingStartEvent
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            anchor, values_before, level, deepest_before, in_mapping = stack.pop()
            is_list = kind is yaml.SequenceEndEvent
            levels = deepest - level - (is_list and not in_mapping)
            anchors[anchor] = values - values_before, levels, is_list
            deepest = max(deepest, deepest_before)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                message = _("No anchor &%(name)s is above.") % {"name": event.anchor}
                raise Refusal("malformed_file", message, format_line_number(line_of(event)))
            size, levels, is_list = anchors[event.anchor]
            values, aliased = values + size, aliased + size
            if aliased > limits.MAX_FILE_ALIASED_VALUES:
                raise limits.too_many_aliased_values(format_line_number(line_of(event)))
            deepest = max(deepest, level + levels + (is_list and not in_mapping))
        if deepest > limits.MAX_GAME_FILE_DEPTH:
            raise limits.too_deep(format_line_number(line_of(event)))
        yield event, aliased
