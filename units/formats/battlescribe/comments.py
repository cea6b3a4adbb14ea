"""Keep the fields that only we read in an element's comment, where the schema allows any text."""

import msgspec

from rules.errors import Refusal
from rules.translation import gettext as _

Fields = dict[str, str | list[dict[str, str]]]
MARK = "Read by Army Builder: "


def encode_comment(fields: Fields) -> str:
    return MARK + msgspec.json.encode(fields).decode()


def unpack_comments(root: dict[str, object]) -> None:
    """Give every item of a document the fields that its comment holds."""
    items = [root]
    for item in items:
        lists = (value for value in item.values() if isinstance(value, list))
        items += [inner for each in lists for inner in each if isinstance(inner, dict)]
        comment = item.get("comment")
        if isinstance(comment, str) and MARK in comment:
            item.update(_decode_comment(comment, item.get("name") or item.get("id", "")))


def _decode_comment(comment: str, owner: object) -> Fields:
    line = comment.partition(MARK)[2].partition("\n")[0]  # An author may write around it.
    try:
        return msgspec.json.decode(line, type=Fields)
    except ValueError:
        message = _("The comment that Army Builder wrote on “%(name)s” is damaged.")
        raise Refusal("malformed_file", message % {"name": str(owner)[:100]}) from None
