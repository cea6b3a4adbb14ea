"""Read New Recruit's JSON roster, which is a `.ros` file's structure under a `roster` key."""

from collections import Counter
from decimal import Decimal
from typing import Any

from lxml import etree

from rules.engine.model import validate_depth, validate_part_count
from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.battlescribe.parsing import Element
from units.formats.battlescribe.rosters import read_ros
from units.formats.files.text import make_storable
from units.formats.uploads import Upload

# What `read_ros` reads. The rest, such as profiles and rules, is never trusted.
_LISTS = ("forces", "selections", "categories", "costs", "costLimits")
_FIELDS = (
    "id", "name", "customName", "customNotes", "number", "entryId", "entryGroupId", "catalogueId",
    "catalogueName", "gameSystemId", "gameSystemName", "typeId", "costTypeId", "value",
)  # fmt: skip


def is_json_ros(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("roster"), dict)


def read_json_ros(value: dict[str, Any]) -> Upload:
    """Turn the parsed JSON into an upload, exactly as the same roster's XML would be."""
    if not {"forces", "gameSystemId"} & value["roster"].keys() or "game" in value["roster"]:
        message = _(
            "This JSON has a “roster” that is not New Recruit's. "
            "Send one of ours without that wrapper, or export the list as .rosz or .ros."
        )
        raise Refusal("not_a_roster", message)
    root = etree.Element("roster")
    _fill_element(root, value["roster"], "roster", 0, Counter())
    return read_ros(root)


def _fill_element(element: Element, item: Any, path: str, depth: int, counts: Counter[str]) -> None:
    if not isinstance(item, dict):
        raise Refusal("invalid_roster", _("This must be a JSON object."), path)
    for name in _FIELDS:
        if type(field := item.get(name)) in (str, int, Decimal):
            element.set(name, make_storable(str(field)))
        elif field is not None:
            raise Refusal("invalid_roster", _("This must be text or a number."), f"{path}/{name}")
    for name in _LISTS:
        children = item.get(name) or []
        if not isinstance(children, list):
            raise Refusal("invalid_roster", _("This must be a list."), f"{path}/{name}")
        if name in ("forces", "selections") and children:
            counts[name] += len(children)
            validate_part_count(counts[name])
            validate_depth(depth + 1)
        elif element.tag not in ("roster", "forces", "selections"):
            continue
        wrapper = etree.SubElement(element, name)
        for position, child in enumerate(children):
            inner = etree.SubElement(wrapper, name)
            _fill_element(inner, child, f"{path}/{name}/{position}", depth + 1, counts)
