"""A checked roster as a file."""

import json
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from armybuilder.checking.services import Checked
from armybuilder.common.http import attachment, file_stem
from rules.engine.model import Roster
from units.formats.battlescribe.roster_writer import lost_in_ros, write_ros
from units.formats.files.archives import zipped
from units.formats.rosters.roster_json import write_roster
from units.services.releases import layering_of, load_release

CONTENT_TYPES = {"json": "application/json", "ros": "application/xml", "rosz": "application/zip"}


@dataclass(frozen=True, slots=True)
class RosterFile:
    name: str
    content: bytes
    content_type: str
    lost: list[str]  # The fields of the roster that the format cannot hold.


def roster_json(roster: Roster, slug: str, release_id: str) -> dict[str, Any]:
    base_id, layer = layering_of(release_id)
    house_rules = f"{layer['id']}@{layer['version']}" if layer else ""
    return write_roster(roster, load_release(release_id), slug, base_id, house_rules)


def json_file(value: Any) -> bytes:
    return json.dumps(value, indent=1, ensure_ascii=False).encode()


def lost_in_battlescribe(checked: Checked) -> list[str]:
    return lost_in_ros(checked.roster) + (["house_rules"] if checked.house_rules else [])


def roster_file(checked: Checked, kind: str) -> RosterFile:
    stem, slug = file_stem(checked.roster.name), checked.game.slug
    if kind == "json":
        content, lost = json_file(roster_json(checked.roster, slug, checked.release_id)), []
    else:
        content, lost = write_ros(checked.report, slug), lost_in_battlescribe(checked)
        content = zipped({f"{stem}.ros": content}) if kind == "rosz" else content
    return RosterFile(f"{stem}.{kind}", content, CONTENT_TYPES[kind], lost)


def loss_sentence(lost: list[str]) -> str:
    names = {
        "release": _("the release that the list is pinned to"),
        "house_rules": _("its house rules"),
        "assigned_to": _("which unit is assigned to which"),
    }
    return _("BattleScribe's format cannot hold %s.") % _(", or ").join(
        names.get(n, n) for n in lost
    )


def download(file: RosterFile) -> HttpResponse:
    response = attachment(file.name, file.content, file.content_type)
    if file.lost:
        response["Not-Exported"] = ", ".join(file.lost)
    return response
