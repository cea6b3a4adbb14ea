"""Read a companion, and find the one that comes with the product for a game system."""

from functools import cache
from pathlib import Path

from rules.engine.model import Catalogue, Companion
from rules.translation import gettext as _
from units.formats.packs.document import Map, parse_yaml
from units.formats.packs.reader import read_pack_file

COMPANIONS = Path(__file__).parents[2] / "companions"


def read_companion(text: str) -> Companion:
    """Read a companion's YAML. It has the fields of `companion` in a pack's game.yaml."""
    written = parse_yaml(text) or Map(1)
    if not isinstance(written, Map):
        raise Map(1).refusal_at("", _("Write fields as “name: value”."))
    written.pop("system", None)
    file = Map(1).with_items(format="1", game="-", key="-", companion=written)
    return read_pack_file(file, None).companion or Companion()


@cache
def shipped_texts() -> dict[str, str]:
    """Return the YAML of each companion that comes with the product, by its game system's id."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(COMPANIONS.glob("*.yaml")))
    return {parse_yaml(text)["system"]: text for text in texts}


def companion_for(system: Catalogue) -> Companion | None:
    """Return a game system's own companion, or else the one that comes with the product."""
    if system.companion is None and (text := shipped_texts().get(system.key)):
        return read_companion(text)
    return system.companion
