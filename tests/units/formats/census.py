"""List the distinct things that game files say, without the help of our reader.

The corpus is 400 MB of XML. Parsing it all takes half a minute, so it is scanned as bytes.
"""

import html
import io
import json
import re
import zipfile
from dataclasses import dataclass, field

KEYWORDS = ("type", "subType", "scope", "field", "childId", "affects", "action")
_ID = re.compile(r"\b[0-9a-f]{1,8}(?:-[0-9a-f]{1,12})+(?:-min|-max)*\b")
_TAG = re.compile(r'(/?\w+)((?:\s+[\w:]+="")*)\s*(/?)>')


@dataclass
class Census:
    """Elements go by their singular tags, and wrappers by their plural ones."""

    names: set = field(default_factory=set)  # (tag, attribute or child element)
    words: set = field(default_factory=set)  # (tag, attribute, value), with `ID` for each id

    def note(self, tag, name, value=""):
        self.names.add((tag, name))
        if name in KEYWORDS and value:
            self.words.add((tag, name, _ID.sub("ID", value)))


class _Tags(dict):
    """Maps the text from one "<" to the next to its tag, or to "" if that holds nothing.

    Each distinct text is noted in the census as it is first looked up.
    """

    def __init__(self, census):
        self.census, self.shapes, self.words = census, {}, set()

    def __missing__(self, text):
        parts = text.split(b'"')
        shape = b'""'.join(parts[::2])
        if shape not in self.shapes:
            self.shapes[shape] = self._note_shape(shape.decode())
        self[text], keywords = self.shapes[shape]
        for where, index in keywords:
            self.words.add((where, parts[index]))
        return self[text]

    def _note_shape(self, shape):
        if shape.startswith(("?", "!")):
            return "", []
        tag, attributes, is_empty = _TAG.match(shape).groups()
        names = re.findall(r"[\w:]+", attributes)
        self.census.names.update((tag, name) for name in names)
        keywords = [((tag, n), 2 * at + 1) for at, n in enumerate(names) if n in KEYWORDS]
        return "" if is_empty else tag, keywords


def take_census(paths):
    census = Census()
    tags = _Tags(census)
    for content in _read_distinct(paths):
        if content.lstrip().startswith(b"{"):
            ((tag, root),) = json.loads(content).items()
            _note_json(census, tag, root)
        else:
            _note_children(census, filter(None, map(tags.__getitem__, content.split(b"<")[1:])))
    for where, value in tags.words:
        census.note(*where, html.unescape(value.decode()))
    return census


def _read_distinct(paths):
    seen = set()
    for path in paths:
        content = path.read_bytes()
        if not content.startswith(b"PK"):
            yield content
            continue
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for member in archive.infolist():
                if (member.CRC, member.file_size) not in seen:
                    seen.add((member.CRC, member.file_size))
                    yield archive.read(member)


def _note_children(census, tags):
    """Note the wrappers and texts in each element. They are at every second level."""
    open_tags = []
    for tag in tags:
        if tag[0] == "/":
            open_tags.pop()
        else:
            if len(open_tags) % 2:
                census.names.add((open_tags[-1], tag))
            open_tags.append(tag)
    assert not open_tags


def _note_json(census, tag, item):
    for name, value in item.items():
        census.note(tag, name, value if isinstance(value, str) else "")
        for inner in value if isinstance(value, list) else ():
            if isinstance(inner, dict):
                _note_json(census, tag_in(name), inner)


def tag_in(wrapper):
    """Return the tag of a wrapper's items: `selectionEntry` for `sharedSelectionEntries`."""
    tag = re.sub("ies$", "y", wrapper.removeprefix("shared")).removesuffix("s")
    return tag[0].lower() + tag[1:]
