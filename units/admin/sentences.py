"""Describe an entry's logic in sentences, for its admin page."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.model import (
    RULES,
    STAGES,
    Association,
    Condition,
    Constraint,
    Entry,
    Modifier,
    Query,
    Reach,
    Repeat,
    flatten_modifiers,
    walk_conditions,
)
from units.prices.conditions import ConditionWording, describe_comparison, describe_joined

SCOPES = {
    "parent": gettext_lazy("its parent"),
    "self": gettext_lazy("itself"),
    "unit": gettext_lazy("the unit"),
    "root-entry": gettext_lazy("the whole unit"),
    "force": gettext_lazy("the force"),
    "roster": gettext_lazy("the army"),
}
PLACES = SCOPES | {
    "unit-self": gettext_lazy("the unit"),
    "ancestor": gettext_lazy("something around it"),
    "carrier": gettext_lazy("its carrier"),
    "primary-catalogue": gettext_lazy("the faction"),
    "primary-category": gettext_lazy("its category"),
}
_BOUNDS = {
    "min": gettext_lazy("At least %(amount)s"),
    "max": gettext_lazy("At most %(amount)s"),
    "exactly": gettext_lazy("Exactly %(amount)s"),
}
_FIELDS = {
    "name": gettext_lazy("the name"),
    "defaultAmount": gettext_lazy("the number at the start"),
    "defaultSelectionEntryId": gettext_lazy("the choice at the start"),
}
_OPERATIONS = {
    "set": gettext_lazy("Set %(field)s to %(value)s"),
    "increment": gettext_lazy("Raise %(field)s by %(value)s"),
    "decrement": gettext_lazy("Lower %(field)s by %(value)s"),
    "multiply": gettext_lazy("Multiply %(field)s by %(value)s"),
    "divide": gettext_lazy("Divide %(field)s by %(value)s"),
    "modulo": gettext_lazy("Keep the remainder of %(field)s divided by %(value)s"),
    "power": gettext_lazy("Raise %(field)s to the power %(value)s"),
    "add": gettext_lazy("Add the %(field)s “%(value)s”"),
    "remove": gettext_lazy("Remove the %(field)s “%(value)s”"),
    "append": gettext_lazy("Put “%(value)s” after %(field)s"),
    "prepend": gettext_lazy("Put “%(value)s” before %(field)s"),
    "floor": gettext_lazy("Keep %(field)s at %(value)s or more"),
    "ceil": gettext_lazy("Keep %(field)s at %(value)s or less"),
    "set-primary": gettext_lazy("File it under %(value)s"),
    "unset-primary": gettext_lazy("Do not file it under %(value)s"),
}


def describe_logic(entry: Entry, names: Mapping[str, str]) -> list[str]:
    """Return a sentence for each of an entry's limits, requirements, associations and modifiers."""
    describer, quoted = _Describer({**names, **PLACES}), _("the limit “%(limit)s”")
    limits = {
        limit.key: quoted % {"limit": describer.describe_limit(limit)}
        for limit in entry.constraints
        if limit.key
    }
    return [f"{text}." for text in _Describer({**names, **limits, **PLACES}).describe_entry(entry)]


class _Describer:
    def __init__(self, names: Mapping[str, object]) -> None:
        self.wording = ConditionWording(lambda key: str(names.get(key, key)))

    def name_of(self, *keys: str) -> str:
        return self.wording.join("or", map(self.wording.name_of, keys))

    def describe_scope(self, query: Query) -> str:
        scope = self.name_of(query.scope)
        return describe_joined(scope) if query.joined else scope

    def describe_entry(self, entry: Entry) -> Iterator[str]:
        yield from map(self.describe_limit, entry.constraints)
        for requirement in entry.requires:
            when = self.wording.describe_all(requirement.conditions)
            yield _("Offered only while %(when)s") % {"when": when}
        if entry.carries:
            params = {"seats": entry.carries.seats, "what": self.name_of(*entry.carries.accepts)}
            yield _("Has %(seats)d seats, for %(what)s") % params
        yield from map(self.describe_association, entry.associations)
        if entry.step > 1:
            yield _("Taken in blocks of %(step)d") % {"step": entry.step}
        for modifier in entry.modifiers:
            yield from self.describe_modifier(modifier, (), ())

    def describe_association(self, association: Association) -> str:
        params = {
            "min": association.min,
            "max": association.max,
            "what": _("unit") if association.child == "unit" else self.name_of(association.child),
            "scope": self.name_of(association.scope),
        }
        if association.max < 0:
            text = _("Joins at least %(min)d × %(what)s in %(scope)s") % params
        elif association.min == association.max:
            text = _("Joins exactly %(min)d × %(what)s in %(scope)s") % params
        else:
            text = _("Joins %(min)d to %(max)d × %(what)s in %(scope)s") % params
        return self.add_filter(text, association.conditions)

    def add_filter(self, text: str, conditions: tuple[Condition, ...]) -> str:
        """Add to the words for some selections the conditions that those must meet."""
        params = {"text": text, "when": self.wording.describe_all(conditions)}
        return _("%(text)s for which %(when)s") % params if conditions else text

    def describe_limit(self, limit: Constraint) -> str:
        child = () if limit.child in ("any", "entry") else (limit.child,)
        amount = self.wording.describe_amount(limit, self.name_of(*limit.counts or child))
        bound = _BOUNDS.get(limit.type)
        params = {
            "bound": bound % {"amount": amount}
            if bound
            else describe_comparison(limit.type, amount),
            "scope": self.describe_scope(limit),
            "each": f"{limit.every} × {self.name_of(*limit.per)}",
            "less": self.name_of(*limit.less),
        }
        if not limit.per:
            return _("%(bound)s in %(scope)s") % params
        if not limit.less:
            return _("%(bound)s for each %(each)s in %(scope)s") % params
        return _("%(bound)s for each %(each)s, not counting %(less)s, in %(scope)s") % params

    def describe_modifier(
        self, modifier: Modifier, conditions: tuple[Condition, ...], repeats: tuple[Repeat, ...]
    ) -> Iterator[str]:
        """Describe a modifier and any inside it, given its groups' conditions and repeats."""
        conditions += tuple(each for each in modifier.conditions if each.type != "always")
        on_groups = (r for each in walk_conditions(modifier.conditions) for r in each.repeats)
        repeats += (*modifier.repeats, *on_groups)
        for inner in modifier.modifiers:
            yield from self.describe_modifier(inner, conditions, repeats)
        if modifier.type != "group":
            params = {"change": self.describe_action(modifier)}
            if reach := next(flatten_modifiers([modifier])).reach:
                params["target"] = self.describe_reach(reach)
                params["change"] = _("%(change)s on %(target)s") % params
            for repeat in repeats:
                params["change"] = self.add_repeat(params["change"], repeat)
            params["when"] = self.wording.describe_all(conditions)
            yield _("%(change)s when %(when)s") % params if conditions else params["change"]

    def describe_reach(self, reach: Reach) -> str:
        """Return words for what a modifier changes, where that is not just its own entry."""
        params = {
            "scope": self.name_of(reach.scope),
            "what": _("selection") if reach.match == "any" else self.name_of(reach.match),
        }
        parts = (
            (reach.itself, params["scope"]),
            (reach.entries, _("each %(what)s in %(scope)s") % params),
            (reach.forces, _("each force in %(scope)s") % params),
            (reach.joined, _("what is joined to %(scope)s") % params),
        )
        params = {"nodes": self.wording.join("and", (text for is_on, text in parts if is_on))}
        if reach.profile_type is None:
            return params["nodes"]
        if reach.profile_type == RULES:
            return _("the rules of %(nodes)s") % params
        return _("the %(type)s stats of %(nodes)s") % (params | {"type": reach.profile_type})

    def add_repeat(self, change: str, repeat: Repeat) -> str:
        params = {
            "change": change,
            "times": repeat.times,
            "each": self.wording.describe_amount(repeat),
            "scope": self.describe_scope(repeat),
        }
        if repeat.times == 1:
            text = _("%(change)s for each %(each)s in %(scope)s") % params
        else:
            text = _("%(change)s, %(times)d times for each %(each)s in %(scope)s") % params
        return self.add_filter(text, repeat.conditions)

    def describe_action(self, modifier: Modifier) -> str:
        if modifier.field == "hidden":
            return _("Not offered") if modifier.value == "true" else _("Offered")
        if modifier.field == "error":
            return _("Illegal (“%(message)s”)") % {"message": modifier.value}
        is_key = modifier.field in ("category", "defaultSelectionEntryId")
        params = {
            "type": modifier.type,
            "field": _FIELDS.get(modifier.field) or self.name_of(modifier.field),
            "value": self.name_of(modifier.value) if is_key else modifier.value,
        }
        if modifier.type not in STAGES:
            return _("Not checked: a “%(type)s” change of %(field)s by %(value)s") % params
        return _OPERATIONS.get(modifier.type, _("Change %(field)s with “%(value)s”")) % params
