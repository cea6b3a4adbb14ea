"""An entry's logic, read out in sentences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.model import Condition, Constraint, Entry, Modifier, Query, plain

SCOPES = {
    "parent": gettext_lazy("its parent"),
    "self": gettext_lazy("itself"),
    "unit": gettext_lazy("the unit"),
    "root-entry": gettext_lazy("the whole unit"),
    "force": gettext_lazy("the force"),
    "roster": gettext_lazy("the army"),
}
PLACES = SCOPES | {
    "ancestor": gettext_lazy("something around it"),
    "carrier": gettext_lazy("its carrier"),
    "primary-catalogue": gettext_lazy("the faction"),
    "primary-category": gettext_lazy("its category"),
}
_COMPARISONS = {
    "atLeast": gettext_lazy("at least %(amount)s"),
    "atMost": gettext_lazy("at most %(amount)s"),
    "equalTo": gettext_lazy("exactly %(amount)s"),
    "notEqualTo": gettext_lazy("other than %(amount)s"),
    "greaterThan": gettext_lazy("more than %(amount)s"),
    "lessThan": gettext_lazy("fewer than %(amount)s"),
    "min": gettext_lazy("At least %(amount)s"),
    "max": gettext_lazy("At most %(amount)s"),
}
_OPERATIONS = {
    "set": gettext_lazy("Set %(field)s to %(value)s"),
    "increment": gettext_lazy("Raise %(field)s by %(value)s"),
    "decrement": gettext_lazy("Lower %(field)s by %(value)s"),
    "multiply": gettext_lazy("Multiply %(field)s by %(value)s"),
    "divide": gettext_lazy("Divide %(field)s by %(value)s"),
    "add": gettext_lazy("Add the %(field)s “%(value)s”"),
    "remove": gettext_lazy("Remove the %(field)s “%(value)s”"),
    "append": gettext_lazy("Put “%(value)s” after %(field)s"),
    "prepend": gettext_lazy("Put “%(value)s” before %(field)s"),
    "floor": gettext_lazy("Keep %(field)s at %(value)s or more"),
    "ceil": gettext_lazy("Keep %(field)s at %(value)s or less"),
    "set-primary": gettext_lazy("File it under %(value)s"),
    "unset-primary": gettext_lazy("Do not file it under %(value)s"),
}


def sentences(entry: Entry, names: Mapping[str, str]) -> list[str]:
    reader = _Reader({**names, **PLACES})
    quoted = _("the limit “%(limit)s”")
    own = {one.key: quoted % {"limit": reader.limit(one)} for one in entry.constraints if one.key}
    return [f"{sentence}." for sentence in _Reader({**names, **own, **PLACES}).entry(entry)]


def _compared(comparison: str, amount: str) -> str:
    said = _COMPARISONS.get(comparison)
    return said % {"amount": amount} if said else f"{comparison} {amount}"


def _joined(joint: str, texts: Iterable[str]) -> str:
    said = _("%(one)s and %(other)s") if joint == "and" else _("%(one)s or %(other)s")
    first, *others = list(texts) or [""]
    return reduce(lambda one, other: said % {"one": one, "other": other}, others, first)


class _Reader:
    def __init__(self, names: Mapping[str, object]) -> None:
        self.names = names

    def name(self, *keys: str) -> str:
        return _joined("or", (str(self.names.get(key, key)) for key in keys))

    def entry(self, entry: Entry) -> Iterator[str]:
        yield from map(self.limit, entry.constraints)
        for need in entry.requires:
            yield _("Offered only while %(when)s") % {"when": self.all_of(need.conditions)}
        if entry.carries:
            facts = {"seats": entry.carries.seats, "what": self.name(*entry.carries.accepts)}
            yield _("Has %(seats)d seats, for %(what)s") % facts
        for modifier in entry.modifiers:
            yield from self.modifier(modifier, ())

    def amount(self, query: Query, what: str) -> str:
        figure = plain(query.value) + ("%" if query.percent else "")
        if query.field in ("selections", "forces"):
            return f"{figure} × {what}" if what else figure
        figure = f"{figure} {self.name(query.field)}"
        return _("%(figure)s of %(what)s") % {"figure": figure, "what": what} if what else figure

    def counted(self, query: Query) -> str:
        return self.amount(query, "" if query.child == "any" else self.name(query.child))

    def limit(self, limit: Constraint) -> str:
        amount = self.amount(limit, self.name(*limit.counts))
        facts = {"bound": _compared(limit.type, amount), "scope": self.name(limit.scope)}
        facts |= {
            "each": f"{limit.every} × {self.name(*limit.per)}",
            "less": self.name(*limit.less),
        }
        if not limit.per:
            return _("%(bound)s in %(scope)s") % facts
        if not limit.less:
            return _("%(bound)s for each %(each)s in %(scope)s") % facts
        return _("%(bound)s for each %(each)s, not counting %(less)s, in %(scope)s") % facts

    def all_of(self, conditions: Sequence[Condition]) -> str:
        match conditions:
            case [Condition(type="and" | "or") as group]:  # Alone, it needs no brackets.
                return _joined(group.type, map(self.condition, group.conditions))
        return _joined("and", map(self.condition, conditions))

    def condition(self, found: Condition) -> str:
        if found.type in ("and", "or"):
            text = _joined(found.type, map(self.condition, found.conditions))
            return f"({text})" if len(found.conditions) > 1 else text
        if found.type == "count":
            most = len(found.conditions) if found.max is None else found.max
            each = "; ".join(map(self.condition, found.conditions))
            facts = {"low": found.min or 0, "high": most, "each": each}
            return _("%(low)d to %(high)d of these hold (%(each)s)") % facts
        scope = _("it") if found.scope == "self" else self.name(found.scope)
        words = {"scope": scope, "what": self.name(found.child)}
        if found.type == "instanceOf":
            return _("%(scope)s is %(what)s") % words
        if found.type == "notInstanceOf":
            return _("%(scope)s is not %(what)s") % words
        words["what"] = _compared(found.type, self.counted(found))
        if not found.conditions:
            return _("%(scope)s has %(what)s") % words
        words["when"] = self.all_of(found.conditions)
        return _("%(scope)s has %(what)s for which %(when)s") % words

    def modifier(self, change: Modifier, gates: tuple[Condition, ...]) -> Iterator[str]:
        gates += change.conditions
        for inner in change.modifiers:
            yield from self.modifier(inner, gates)
        if change.type != "group":
            facts = {"change": self.action(change), "scope": self.name(change.scope)}
            if change.scope:
                facts["change"] = _("%(change)s on %(scope)s") % facts
            for repeat in change.repeats:
                facts |= {"each": self.counted(repeat), "scope": self.name(repeat.scope)}
                facts["change"] = _("%(change)s for each %(each)s in %(scope)s") % facts
            facts["when"] = self.all_of(gates)
            yield _("%(change)s when %(when)s") % facts if gates else facts["change"]

    def action(self, change: Modifier) -> str:
        if change.field == "hidden":
            return _("Not offered") if change.value == "true" else _("Offered")
        if change.field == "error":
            return _("Illegal (“%(message)s”)") % {"message": change.value}
        value = self.name(change.value) if change.field == "category" else change.value
        said = _OPERATIONS.get(change.type, _("Change %(field)s with “%(value)s”"))
        return said % {"field": self.name(change.field), "value": value}
