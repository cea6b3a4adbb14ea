"""Write a list as plain text or Markdown, for forums and chats."""

import re
from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from armybuilder.checking.services import CheckedRoster
from armybuilder.printouts.forces import UnitBlock
from armybuilder.printouts.joining import collapse_spaces, join_parts
from armybuilder.printouts.printout import Printout, build_printout

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&^]")
_LIST_MARK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")


def render_text(checked: CheckedRoster, markdown: bool = False, *, link: str = "") -> str:
    printout = _label_notes(build_printout(checked, link=link))
    return "\n".join(_write_markdown(printout) if markdown else _write_plain(printout)) + "\n"


def _escape(text: str) -> str:
    return _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", collapse_spaces(text)))


def _format_header(printout: Printout) -> list[str]:
    totals = join_parts(printout.total, *printout.other_totals, printout.verdict_name)
    return [printout.about, totals, join_parts(printout.release, printout.house_rules)]


def _format_name_suffix(unit: UnitBlock) -> str:
    entry_name = f" ({unit.entry_name})" if unit.entry_name else ""
    cost = join_parts(unit.cost, _("sample") if unit.is_sample else "", by=", ")
    return entry_name + (f" – {cost}" if cost else "")


def _format_details(unit: UnitBlock) -> list[str]:
    return list(filter(None, (unit.summary, *unit.remarks, unit.notes)))


def _label_notes(printout: Printout) -> Printout:
    """Start each of the player's notes with "Note:", so that none is read back as a choice."""

    def label(notes: str) -> str:
        return notes and _("Note: %s") % notes

    forces = [
        replace(
            force,
            notes=label(force.notes),
            units=[replace(unit, notes=label(unit.notes)) for unit in force.units],
        )
        for force in printout.forces
    ]
    return replace(printout, notes=label(printout.notes), forces=forces)


def _write_plain(printout: Printout) -> Iterator[str]:
    yield from map(
        collapse_spaces, filter(None, (printout.name, *_format_header(printout), printout.notes))
    )
    for force in printout.forces:
        indent = "  " * force.depth
        yield ""
        yield f"{indent}== {collapse_spaces(join_parts(force.name, force.about, force.cost))} =="
        yield from (indent + collapse_spaces(text) for text in (force.setup, force.notes) if text)
        for unit in force.units:
            yield f"{indent}- {collapse_spaces(unit.name + _format_name_suffix(unit))}"
            yield from (f"{indent}    {collapse_spaces(text)}" for text in _format_details(unit))
    if printout.problems:
        yield from ("", f"== {printout.verdict_name} ==")
        yield from (f"- {collapse_spaces(problem)}" for problem in printout.problems)
    if ending := list(filter(None, (printout.sample_note, printout.link))):
        yield from ("", *ending)


def _write_markdown(printout: Printout) -> Iterator[str]:
    yield from (f"# {_escape(printout.name)}", "")
    yield "  \n".join(map(_escape, _format_header(printout)))
    yield from ("", _escape(printout.notes)) if printout.notes else ()
    for force in printout.forces:
        title = _escape(join_parts(force.name, force.about, force.cost))
        yield from ("", f"{'#' * min(6, 2 + force.depth)} {title}")
        for text in filter(None, (force.setup, force.notes)):
            yield from ("", _escape(text))
        yield from [""] if force.units else ()
        for unit in force.units:
            yield join_parts(
                f"- **{_escape(unit.name)}**", _escape(_format_name_suffix(unit)), by=" "
            )
            yield from (f"  - {_escape(text)}" for text in _format_details(unit))
    if printout.problems:
        yield from ("", f"## {printout.verdict_name}", "")
        yield from (f"- {_escape(problem)}" for problem in printout.problems)
    yield from ("", printout.sample_note) if printout.sample_note else ()
    yield from ("", f"<{printout.link}>") if printout.link else ()
