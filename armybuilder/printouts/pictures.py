"""Render the preview card of a shared list, and the app's icon."""

from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from armybuilder.printouts.joining import collapse_spaces
from armybuilder.printouts.printout import Printout
from armybuilder.printouts.typesetting import make_printable, typeset


def find_static_file(name: str) -> Path:
    return Path(str(finders.find(name)))


def _read_logo() -> str:
    return find_static_file("logo.svg").read_text(encoding="utf-8")


def join_unit_names(printout: Printout) -> str:
    names = (unit.plain_name for force in printout.forces for unit in force.units)
    return ", ".join(dict.fromkeys(names))


def render_preview_card(printout: Printout) -> bytes:
    """Return the PNG that chat apps show for a share link."""
    samples = _("Has sample figures") if printout.sample_note else ""
    words = {
        "name": Truncator(printout.name).chars(70),
        "about": Truncator(printout.about).chars(100),
        "units": Truncator(join_unit_names(printout)).chars(190),
        "total": Truncator(printout.total).chars(28),
        "remarks": [_("House rules") if printout.house_rules else "", samples],
        "verdict": printout.verdict,
        "verdict_name": printout.verdict_name,
    }
    one_line = {k: collapse_spaces(v) if isinstance(v, str) else v for k, v in words.items()}
    return typeset("card", {**make_printable(one_line), "logo": _read_logo()}, "png")


@cache
def render_app_icon(size: int) -> bytes:
    return typeset("icon", {"size": size, "logo": _read_logo()}, "png")
