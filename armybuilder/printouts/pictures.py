"""The preview card of a shared list, and the app's icon."""

from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from armybuilder.printouts.printout import Printout
from armybuilder.printouts.typesetting import printable, typeset


def static_file(name: str) -> Path:
    return Path(str(finders.find(name)))


def _logo() -> str:
    return static_file("logo.svg").read_text(encoding="utf-8")


def unit_names(printout: Printout) -> str:
    return ", ".join(dict.fromkeys(unit.name for force in printout.forces for unit in force.units))


def preview_card(printout: Printout) -> bytes:
    samples = _("Has sample figures") if printout.sample_note else ""
    words = {
        "name": Truncator(printout.name).chars(70),
        "about": Truncator(printout.about).chars(100),
        "units": Truncator(unit_names(printout)).chars(190),
        "total": Truncator(printout.total).chars(28),
        "remarks": [_("House rules") if printout.house_rules else "", samples],
        "verdict": printout.verdict,
        "verdict_name": printout.verdict_name,
    }
    one_line = {k: " ".join(v.split()) if isinstance(v, str) else v for k, v in words.items()}
    return typeset("card", {**printable(one_line), "logo": _logo()}, "png")


@cache
def app_icon(size: int) -> bytes:
    return typeset("icon", {"size": size, "logo": _logo()}, "png")
