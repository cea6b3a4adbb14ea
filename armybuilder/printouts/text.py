"""A list as plain text or Markdown, for forums and chats."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from armybuilder.checking.services import Checked
from armybuilder.printouts.forces import Unit
from armybuilder.printouts.printout import Printout, printout_of

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&^]")
_LIST_MARK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")


def as_text(checked: Checked, markdown: bool = False, *, link: str = "") -> str:
    printout = printout_of(checked, link=link)
    return "\n".join(_markdown(printout) if markdown else _plain(printout)) + "\n"


def _line(text: str) -> str:
    return " ".join(text.split())


def _escaped(text: str) -> str:
    return _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", _line(text)))


def _joined(*parts: str, by: str = " · ") -> str:
    return by.join(filter(None, parts))


def _facts(printout: Printout) -> list[str]:
    totals = _joined(printout.total, *printout.other_totals, printout.verdict_name)
    return [printout.about, totals, _joined(printout.release, printout.house_rules)]


def _after_name(unit: Unit) -> str:
    entry_name = f" ({unit.entry_name})" if unit.entry_name else ""
    cost = _joined(unit.cost, _("sample") if unit.is_sample else "", by=", ")
    return entry_name + (f" – {cost}" if cost else "")


def _below_name(unit: Unit) -> list[str]:
    return list(filter(None, (unit.summary, *unit.remarks, unit.notes)))


def _plain(printout: Printout) -> Iterator[str]:
    yield from map(_line, filter(None, (printout.name, *_facts(printout), printout.notes)))
    for force in printout.forces:
        indent = "  " * force.depth
        yield ""
        yield f"{indent}== {_line(_joined(force.name, force.about, force.cost))} =="
        yield from (indent + _line(text) for text in (force.setup, force.notes) if text)
        for unit in force.units:
            yield f"{indent}- {_line(unit.name + _after_name(unit))}"
            yield from (f"{indent}    {_line(text)}" for text in _below_name(unit))
    if printout.problems:
        yield from ("", f"== {printout.verdict_name} ==")
        yield from (f"- {_line(problem)}" for problem in printout.problems)
    if ending := list(filter(None, (printout.sample_note, printout.link))):
        yield from ("", *ending)


def _markdown(printout: Printout) -> Iterator[str]:
    yield from (f"# {_escaped(printout.name)}", "")
    yield "  \n".join(map(_escaped, _facts(printout)))
    yield from ("", _escaped(printout.notes)) if printout.notes else ()
    for force in printout.forces:
        title = _escaped(_joined(force.name, force.about, force.cost))
        yield from ("", f"{'#' * min(6, 2 + force.depth)} {title}")
        for text in filter(None, (force.setup, force.notes)):
            yield from ("", _escaped(text))
        yield from [""] if force.units else ()
        for unit in force.units:
            yield _joined(f"- **{_escaped(unit.name)}**", _escaped(_after_name(unit)), by=" ")
            yield from (f"  - {_escaped(text)}" for text in _below_name(unit))
    if printout.problems:
        yield from ("", f"## {printout.verdict_name}", "")
        yield from (f"- {_escaped(problem)}" for problem in printout.problems)
    yield from ("", printout.sample_note) if printout.sample_note else ()
    yield from ("", f"<{printout.link}>") if printout.link else ()
