"""Export a checked list as a file. Pages, the API and `check_list` all read `FORMATS`."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from armybuilder.checking.services import CheckedRoster
from armybuilder.common.http import file_stem_of, send_file
from armybuilder.common.ratelimit import throttle_typesetting
from armybuilder.house_rules.releases import reference_of
from armybuilder.printouts.dialects import render_app, render_compact, render_wtc
from armybuilder.printouts.pdf import render_pdf, render_unit_cards
from armybuilder.printouts.printout import build_printout
from armybuilder.printouts.switches import Switches, apply_switches
from armybuilder.printouts.text import render_text
from rules.engine.model import Roster
from units.formats.battlescribe.roster_writer import list_ros_losses, write_ros
from units.formats.files.archives import zip_files
from units.formats.rosters.roster_json import write_roster
from units.services.releases import base_and_house_rules_of, load_release


@dataclass(frozen=True, slots=True)
class ExportOptions:
    link: str = ""  # The list's share link, if it has one.
    switches: Switches = field(default_factory=Switches)


@dataclass(frozen=True, slots=True)
class ExportFormat:
    suffix: str
    content_type: str
    write: Callable[[CheckedRoster, ExportOptions], bytes]
    # Returns the fields of a roster that the format cannot hold.
    find_losses: Callable[[CheckedRoster], list[str]] = lambda checked: []
    is_roster: bool = False  # A roster file, which the builder and `check_list --export` offer.
    is_typeset: bool = False  # Slow to make, so it counts against the caller's PDF rate.


@dataclass(frozen=True, slots=True)
class ExportFile:
    name: str
    content: bytes
    content_type: str
    lost: list[str]  # The fields of the roster that the format cannot hold.


def roster_to_json(roster: Roster, slug: str, release_id: str) -> dict[str, Any]:
    """Return a roster in our JSON format, naming its published release and its house rules."""
    base_id, house_rules = base_and_house_rules_of(release_id)[0], reference_of(release_id)
    return write_roster(roster, load_release(release_id), slug, base_id, house_rules)


def encode_json(value: Any) -> bytes:
    return json.dumps(value, indent=1, ensure_ascii=False).encode()


def _write_json(checked: CheckedRoster, options: ExportOptions) -> bytes:
    return encode_json(roster_to_json(checked.roster, checked.game.slug, checked.release_id))


def _write_ros(checked: CheckedRoster, options: ExportOptions) -> bytes:
    return write_ros(checked.report, checked.game.slug)


def _write_rosz(checked: CheckedRoster, options: ExportOptions) -> bytes:
    return zip_files({f"{file_stem_of(checked.roster.name)}.ros": _write_ros(checked, options)})


def _make_text_format(
    render: Callable[..., str], suffix: str = "txt", media_type: str = "text/plain"
) -> ExportFormat:
    def write(checked: CheckedRoster, options: ExportOptions) -> bytes:
        return render(checked, link=options.link).encode()

    return ExportFormat(suffix, f"{media_type}; charset=utf-8", write)


def _write_pdf(checked: CheckedRoster, options: ExportOptions) -> bytes:
    switches = options.switches
    if switches.form == "cards":
        return _write_cards(checked, options)
    printout = build_printout(checked, link=options.link, link_label=_("Scan to open this list"))
    return render_pdf(
        [apply_switches(printout, switches)], form=switches.form, paper=switches.paper
    )


def _write_cards(checked: CheckedRoster, options: ExportOptions) -> bytes:
    return render_unit_cards(build_printout(checked), replace(options.switches, form="cards"))


def find_ros_losses(checked: CheckedRoster) -> list[str]:
    """Return the fields of a list that BattleScribe's format cannot hold."""
    return list_ros_losses(checked.roster) + (["house_rules"] if checked.house_rules else [])


# The keys are the values of the API's `export/?to=`.
FORMATS = {
    "json": ExportFormat("json", "application/json", _write_json, is_roster=True),
    "ros": ExportFormat("ros", "application/xml", _write_ros, find_ros_losses, is_roster=True),
    "rosz": ExportFormat("rosz", "application/zip", _write_rosz, find_ros_losses, is_roster=True),
    "text": _make_text_format(render_text),
    "markdown": _make_text_format(partial(render_text, markdown=True), "md", "text/markdown"),
    "compact": _make_text_format(render_compact),
    "wtc": _make_text_format(render_wtc),
    "app": _make_text_format(render_app),
    "pdf": ExportFormat("pdf", "application/pdf", _write_pdf, is_typeset=True),
    "cards": ExportFormat("pdf", "application/pdf", _write_cards, is_typeset=True),
}
ROSTER_FORMATS = tuple(kind for kind, each in FORMATS.items() if each.is_roster)


def export_list(
    checked: CheckedRoster, kind: str, options: ExportOptions | None = None
) -> ExportFile:
    """Write a list in the format `kind`, a key of `FORMATS`."""
    chosen = FORMATS[kind]
    name = f"{file_stem_of(checked.roster.name)}.{chosen.suffix}"
    content = chosen.write(checked, options or ExportOptions())
    return ExportFile(name, content, chosen.content_type, chosen.find_losses(checked))


def send_export(
    request: HttpRequest,
    checked: CheckedRoster,
    kind: str,
    options: ExportOptions | None = None,
    *,
    inline: bool = False,
) -> HttpResponse:
    """Return a response with the list as a file. Its `Not-Exported` header names any losses."""
    if FORMATS[kind].is_typeset:
        throttle_typesetting(request)
    file = export_list(checked, kind, options)
    response = send_file(file.name, file.content, file.content_type, inline=inline)
    if file.lost:
        response["Not-Exported"] = ", ".join(file.lost)
    return response


def describe_losses(lost: list[str]) -> str:
    """Return a sentence that names what a BattleScribe export leaves out."""
    names = {
        "release": _("the release that the list is pinned to"),
        "house_rules": _("its house rules"),
        "assigned_to": _("which unit is assigned to which"),
    }
    losses = _(", or ").join(names.get(name, name) for name in lost)
    return _("BattleScribe's format cannot hold %s.") % losses
