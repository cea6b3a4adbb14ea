"""Resolve the names in a new line against a game, and refuse a line that makes no sense."""

import re
from decimal import Decimal

from msgspec.structs import replace

from rules.engine.house_rules.lines import (
    ADDING,
    COUNTING,
    EXCEPTION_KINDS,
    LIFTING,
    LIMITING,
    PLACE_KINDS,
    PRICING,
    SHARING,
    SUBJECT_KINDS,
    WITH_AMOUNT,
    WITHOUT_SUBJECT,
    Line,
    Term,
    find_cost_type,
    find_subjects,
    find_term,
    narrow_kinds,
)
from rules.engine.house_rules.subjects import COST, ENTRY, FACTION, STAT, WORDS, Subjects, names_of
from rules.engine.model import CATEGORY, FORCE, fold
from rules.errors import Refusal
from rules.translation import gettext as _

MAX_TERMS = 40  # Of a line's subjects, and of its exceptions.
_MAX_PINS = 200
_MAX_STATS_NAMED = 20
_NUMBER_OR_REMARK = re.compile(r"^\d+[.)]|\([^()]*\)|\[[^\[\]]*\]")
_LOOKS_LIKE_STAT = re.compile(r"[0-9] ?(\+|or \w+)$|[<>≤≥=]")


def resolve_line(subjects: Subjects, line: Line) -> Line:
    """Return the line in the game's own spelling, with only the fields that its action uses.

    Raise Refusal if a name matches nothing, or if the amount or place is missing or wrong.
    """
    _validate_shape(line)
    line = _read_plural_ban(subjects, line)
    action = line.action
    resolved = Line(action, line.what, amount=_validate_amount(line), note=line.note)
    if action in (*PRICING, *ADDING, *SHARING):
        cost_type = find_cost_type(subjects, line)
        if cost_type is None:
            raise _unknown_name_error(subjects, line.cost_type or "pts", (COST,))
        resolved = replace(resolved, cost_type=subjects.game.cost_names[cost_type])
    if line.where:
        place = _resolve_place(subjects, line)
        resolved = replace(resolved, where=place.what, where_kind=place.kind)
    if action in ADDING:
        return resolved
    terms = (_resolve_subject(subjects, action, term) for term in line.terms)
    exceptions = (
        _resolve_term(subjects, _read_name(subjects, term, EXCEPTION_KINDS), EXCEPTION_KINDS)
        for term in line.excluding
    )
    resolved = resolved.with_terms(list(dict.fromkeys(terms)))
    resolved = replace(resolved, excluding=tuple(dict.fromkeys(exceptions)))
    _validate_kinds(resolved)
    return _validate_units(subjects, resolved)


def _validate_shape(line: Line) -> None:
    """Raise Refusal if the line lacks a name that its action needs, or has one that it ignores."""
    action = line.action
    if not line.terms and action not in WITHOUT_SUBJECT:
        raise _line_error(_("Say what this line is about."))
    if max(len(line.terms), len(line.excluding)) > MAX_TERMS:
        raise _line_error(_("A line may have at most %d names.") % MAX_TERMS)
    if action in ADDING and line.also:
        raise _line_error(_("Add one thing in each line."))
    if action in ADDING and not line.where:
        raise _line_error(_("Name the unit or category that it goes with."))
    if action == "ban_write_ins" and line.terms:
        raise _line_error(_("This rule bans every write-in, so it takes no name."))
    if line.where and action not in PLACE_KINDS:
        raise _line_error(_("This rule holds everywhere, so it takes no “where”."))
    if line.excluding and action not in LIMITING:
        raise _line_error(_("Only a limit or a ban can have exceptions."))


def _validate_amount(line: Line) -> Decimal | None:
    """Return the amount if the action takes one. Raise Refusal if it is missing or out of range."""
    if line.action not in WITH_AMOUNT:
        return None
    if line.amount is None:
        raise _line_error(_("Give an amount."))
    if line.amount < 0 and line.action != "adjust_price":
        raise _line_error(_("The amount must be 0 or more."))
    if not line.amount and line.action in ("require", "require_share", "cap_each"):
        raise _line_error(_("The amount must be more than 0."))
    if line.amount > 100 and line.action in SHARING:
        raise _line_error(_("The amount is a percentage, so it must be 100 or less."))
    return line.amount


def _validate_kinds(line: Line) -> None:
    """Raise Refusal if the resolved names cannot go together, or with the amount."""
    kinds = {term.kind for term in line.terms}
    if line.action in ("cap", "require", "cap_each"):
        if COST in kinds and line.also:
            raise _line_error(_("A cost cannot be counted with anything else. Give it a line."))
        if FORCE in kinds and len(kinds) > 1:
            raise _line_error(_("A force can only be counted together with other forces."))
        if COST not in kinds and (line.amount or 0) % 1:
            raise _line_error(_("The amount must be a whole number."))
    if FACTION in kinds and (line.where or line.excluding):
        raise _line_error(_("A faction is banned whole, with no “where” and no exceptions."))
    narrowing = {term.kind for term in line.excluding} | {line.where_kind}
    if FORCE in kinds and narrowing - {"", FACTION, FORCE}:
        raise _line_error(_("A rule on a force can only be narrowed by a faction or a force."))
    if COST in kinds and any(term.kind != FACTION for term in line.excluding):
        raise _line_error(_("Only a faction can be an exception to a limit on a cost."))


def _validate_units(subjects: Subjects, line: Line) -> Line:
    """Refuse a `fix` of a unit. Turn a `unit_price` of what is no unit into a `price`."""
    if line.action not in ("fix", "unit_price"):
        return line
    units = set(subjects.units())
    found = find_subjects(subjects, line)
    are_units = [not units.isdisjoint(subject.items) for subject in found]
    if line.action == "fix" and any(are_units):
        message = _("“%s” is a unit, not a set-up choice. To demand it, use “At least”.")
        raise _line_error(message % found[are_units.index(True)].name)
    if line.action == "fix" or all(are_units):
        return line
    if any(are_units):
        message = _("“%s” is not a unit. Price it in a line of its own.")
        raise _line_error(message % found[are_units.index(False)].name)
    return replace(line, action="price")


def _resolve_place(subjects: Subjects, line: Line) -> Term:
    kinds, place = PLACE_KINDS[line.action], Term(line.where, line.where_kind)
    if line.action in PRICING:
        return _resolve_term(subjects, place, kinds)
    preferred = _prefer_category(subjects, _read_plural(subjects, place, kinds), kinds)
    if line.action == "add_unit" and preferred.kind != place.kind:
        category = subjects.find_by_name(preferred.what, (CATEGORY,))
        if not (category and subjects.slots_for(category)):  # No force would offer the new unit.
            preferred = replace(preferred, kind=place.kind)
    return _resolve_term(subjects, preferred, kinds)


def _resolve_subject(subjects: Subjects, action: str, term: Term) -> Term:
    kinds = SUBJECT_KINDS[action]
    if action == "ban_matching":
        if not subjects.find_containing(term.what):
            raise _unknown_name_error(subjects, term.what, kinds)
        return Term(term.what)
    if action == "fix":
        term = _read_bare_choice(subjects, term)
    read = _read_name if action in (*COUNTING, "cap_each") else _read_plural
    resolved = _resolve_term(subjects, read(subjects, term, kinds), kinds)
    return replace(resolved, kind=term.kind) if action in LIFTING else resolved


def _resolve_term(subjects: Subjects, term: Term, kinds: tuple[str, ...]) -> Term:
    subject = find_term(subjects, term, kinds)
    if subject is None:
        raise _unknown_name_error(subjects, term.what, kinds)
    if subject.kind == STAT and not subject.items:
        raise _line_error(_("No unit has %s.") % subject.name)
    return Term(subject.name, subject.kind, subject.pins[:_MAX_PINS])


def _read_bare_choice(subjects: Subjects, term: Term) -> Term:
    """Read "Patrol" as "1. Patrol (500 points)", if only that name shortens to it."""
    if subjects.find_by_name(term.what, (ENTRY,)):
        return term
    names = (name for kind, name in subjects.names() if kind == ENTRY)
    found = [name for name in names if fold(_NUMBER_OR_REMARK.sub("", name)) == fold(term.what)]
    return replace(term, what=found[0]) if len(found) == 1 else term


def _read_name(subjects: Subjects, term: Term, kinds: tuple[str, ...]) -> Term:
    return _prefer_category(subjects, _read_plural(subjects, term, kinds), kinds)


def _prefer_category(subjects: Subjects, term: Term, kinds: tuple[str, ...]) -> Term:
    """Point "Infantry squad" at that category, even if a unit in it has the same name."""
    if term.kind or subjects.find_by_name(term.what, kinds[: kinds.index(ENTRY)]):
        return term
    units, category = (subjects.find_by_name(term.what, (kind,)) for kind in (ENTRY, CATEGORY))
    if units and category and not set(units.items).isdisjoint(subjects.members_of(category)):
        return replace(term, kind=CATEGORY)
    return term


def _read_plural(subjects: Subjects, term: Term, possible: tuple[str, ...]) -> Term:
    """Read a plural that names nothing as its singular, or as a part of several names.

    This comes before the look-up by key, because organisers never see keys.
    """
    kinds = narrow_kinds(term.kind, possible)
    if not term.what.lower().endswith("s") or subjects.find_by_name(term.what, kinds):
        return term
    singular = _singular_of(subjects, term.what, kinds)
    one = subjects.find_by_name(singular, kinds)
    if WORDS in possible and not term.kind and (one is None or one.kind == ENTRY):
        if whole := subjects.find_by_name(singular, [k for k in kinds if k in (FORCE, CATEGORY)]):
            return Term(whole.name, whole.kind)
        words = one.name if one and len(singular) < len(term.what) - 1 else term.what
        parts = subjects.find_containing(words)
        if parts and not (one and names_of(parts.items) == names_of(one.items)):
            return Term(words, WORDS)
    return replace(term, what=singular) if one else term


def _singular_of(subjects: Subjects, plural: str, kinds: tuple[str, ...]) -> str:
    """Return a plural without its "s", or without its "es" if only that gives a known name."""
    stem, shorter = plural[:-1], plural[:-2]
    has_es = plural.lower().endswith("es") and not subjects.find_by_name(stem, kinds)
    return shorter if has_es and subjects.find_by_name(shorter, kinds) else stem


def _read_plural_ban(subjects: Subjects, line: Line) -> Line:
    """Turn a ban on one plural, such as "flamethrowers", into a ban on every name with it."""
    if line.action != "ban" or line.kind or line.also or not line.what.lower().endswith("s"):
        return line
    is_named = subjects.find_by_name(line.what, narrow_kinds("", SUBJECT_KINDS["ban"]))
    wholes = (FORCE, CATEGORY)
    is_named = is_named or subjects.find_by_name(_singular_of(subjects, line.what, wholes), wholes)
    is_part = not is_named and subjects.find_containing(line.what)
    return replace(line, action="ban_matching") if is_part else line


def _unknown_name_error(subjects: Subjects, name: str, kinds: tuple[str, ...]) -> Refusal:
    """Return the refusal for an unknown name, with the nearest names, or the costs or stats."""
    if STAT in kinds and _LOOKS_LIKE_STAT.search(name) and subjects.stats.names:
        message = _("“%(name)s” names no stat of this game. Its stats include: %(known)s.")
        known = subjects.stats.commonest_names(_MAX_STATS_NAMED)
    elif known := subjects.suggest(name, kinds):
        message = _("The game has no “%(name)s” that this can apply to. Did you mean %(known)s?")
        known = [f"“{each}”" for each in known]
    elif kinds[0] == COST and (known := [each for kind, each in subjects.names() if kind == COST]):
        message = _(
            "The game has no “%(name)s” that this can apply to. Its cost types are: %(known)s."
        )
    else:
        message = _("The game has no “%(name)s” that this can apply to.")
    return _line_error(message % {"name": name, "known": ", ".join(known)})


def _line_error(message: str) -> Refusal:
    return Refusal("invalid_house_rule", message)
