"""Apply house rules to a game's catalogues. The result is ordinary game data."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from rules.engine.evaluation import LIMIT_PREFIX
from rules.engine.house_rules import limits, prices
from rules.engine.house_rules.editor import CatalogueEditor, Clause
from rules.engine.house_rules.lines import (
    ADDING,
    BANNING,
    LIFTING,
    SHARING,
    SUBJECT_KINDS,
    Line,
    find_cost_type,
    find_place,
    find_term,
)
from rules.engine.house_rules.subjects import (
    COST,
    Subject,
    Subjects,
    drop_duplicate_links,
    names_of,
)
from rules.engine.house_rules.tags import ONE, counted_items_of
from rules.engine.model import (
    CATEGORY,
    ZERO,
    Catalogue,
    Constraint,
    Cost,
    Entry,
    Reference,
    Rule,
    fold,
)


@dataclass(frozen=True, slots=True)
class AppliedRules:
    """The catalogues with house rules applied, and what each clause applied to."""

    catalogues: list[Catalogue]  # A catalogue that no line changes is the same object as before.
    reach: list[list[str]]  # For each clause, the names that it applies to, if any.


def apply_clauses(
    catalogues: Sequence[Catalogue] | Subjects,
    clauses: Sequence[Clause],
    compiler: prices.Compiler | None = None,
) -> AppliedRules:
    """Apply the clauses to uncompiled catalogues.

    Additions go first, so that other lines can name them. The prices of whole units go last, since
    they depend on all other prices. Only they need the `compiler`. A caller that has built
    the catalogues' `Subjects`, which is slow, gives those instead.
    """
    reach: list[list[str]] = [[] for _ in clauses]
    known = catalogues if isinstance(catalogues, Subjects) else None
    result = list(catalogues.catalogues if isinstance(catalogues, Subjects) else catalogues)
    for stage in sorted({_stage_of(clause.line) for clause in clauses}):
        editor, known = CatalogueEditor(known or Subjects(result)), None
        pricer = prices.UnitPriceSetter(editor, compiler)
        batch = [at for at, clause in enumerate(clauses) if _stage_of(clause.line) == stage]
        if stage == _UNIT_PRICES:  # A line with a place wins over one without, then the later.
            batch.sort(key=lambda at: (not clauses[at].line.where, -at))
        for at in batch:
            clause, line = clauses[at], clauses[at].line
            if line.where and not find_place(editor.subjects, line):
                continue
            if stage == _UNIT_PRICES:
                reach[at] = pricer.set_price(clause)
            else:
                reach[at] = _APPLIERS[line.action](editor, clause)
            editor.rules += [clause.rule] if reach[at] else []
        result = editor.build_catalogues()
    return AppliedRules(result, reach)


def try_lines(catalogues: Sequence[Catalogue] | Subjects, lines: Iterable[Line]) -> AppliedRules:
    """Apply lines that have no wording yet, to see what they would do."""
    return apply_clauses(catalogues, [Clause(line, Rule("", ""), "") for line in lines])


_ADDITIONS, _CHANGES, _UNIT_PRICES = range(3)


def _stage_of(line: Line) -> int:
    if line.action in ADDING:
        return _ADDITIONS
    return _UNIT_PRICES if line.action == "unit_price" else _CHANGES


def _lift_limits(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Remove the subjects' maximums or minimums, and return the names that had any.

    A unit's limit is often on a category of the same name, so every meaning is lifted.
    """
    line, subjects = clause.line, editor.subjects
    bound, kinds, names = LIFTING[line.action], SUBJECT_KINDS[line.action], set()
    meanings = (find_term(subjects, term, (kind,)) for term in line.terms for kind in kinds)
    for subject in filter(None, meanings):
        own = set(subject.items)
        for item in subjects.items:
            written = (c for c in item.entry.constraints if c.type == bound)
            lifted = [c for c in written if _is_about(c, subject, is_on_subject=item in own)]
            unique = item.entry.unique and bound == "max" and item in own
            if lifted or unique:
                editor.queue_change(item, partial(_remove_limits, lifted=lifted, unique=unique))
                names.add(subject.name)
    return sorted(names)


def _is_about(limit: Constraint, subject: Subject, *, is_on_subject: bool) -> bool:
    """Return whether the constraint limits the subject."""
    if subject.kind == COST:
        return limit.field.removeprefix(LIMIT_PREFIX) in subject.keys
    return subject.keys.issuperset(limit.counts) if limit.counts else is_on_subject


def _remove_limits(entry: Entry, lifted: list[Constraint], unique: bool) -> Entry:
    kept = tuple(constraint for constraint in entry.constraints if constraint not in lifted)
    return replace(entry, constraints=kept, unique=entry.unique and not unique)


def _add_entry(editor: CatalogueEditor, clause: Clause) -> list[str]:
    """Add the line's unit or upgrade, and return the names of where it went."""
    line, subjects = clause.line, editor.subjects
    cost_type, place = find_cost_type(subjects, line), find_place(subjects, line)
    if cost_type is None or place is None:
        return []
    # The key depends only on the name, so lists keep the entry from version to version.
    key = "house-" + hashlib.sha256(fold(line.what).encode()).hexdigest()[:10]
    costs = (Cost(cost_type, line.amount or ZERO),)
    new = Entry(key, line.what, costs=costs, references=(Reference(clause.rule.key),))
    if line.action == "add_unit":
        return [place.name] if _add_unit(editor, replace(new, type="unit"), place) else []
    once = Constraint(type="max", value=ONE, message=clause.message, rule=clause.rule.key)
    holders = counted_items_of(subjects, place)
    editor.extend(drop_duplicate_links(holders), entries=(replace(new, constraints=(once,)),))
    return names_of(holders)


def _add_unit(editor: CatalogueEditor, unit: Entry, place: Subject) -> bool:
    """Add the unit to a category or beside another unit, and return whether it was added."""
    if place.kind == CATEGORY:
        for key in sorted(place.keys):
            new = replace(unit, key=f"{unit.key}-{key}", primary=key)
            editor.new_roots[editor.system].append(new)
        return True
    root_ids = {id(entry) for each in editor.subjects.catalogues for entry in each.entries}
    siblings = {item.catalogue: item for item in place.items if id(item.entry) in root_ids}
    for key, item in siblings.items():
        primary = item.entry.primary or item.target.primary
        editor.new_roots[key].append(replace(unit, primary=primary, categories=item.categories))
    return bool(siblings)


_APPLIERS: dict[str, Callable[[CatalogueEditor, Clause], list[str]]] = {
    **dict.fromkeys(("cap", "require"), limits.limit_count),
    **dict.fromkeys(SHARING, limits.limit_share),
    "cap_each": limits.limit_each,
    **dict.fromkeys(BANNING, limits.ban),
    "ban_write_ins": limits.ban_write_ins,
    "fix": limits.fix_choice,
    **dict.fromkeys(("price", "adjust_price"), prices.change_price),
    **dict.fromkeys(LIFTING, _lift_limits),
    **dict.fromkeys(ADDING, _add_entry),
}
