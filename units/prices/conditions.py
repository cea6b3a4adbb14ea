"""Put conditions into words: in full for the admin, and briefly for sheets and change lists."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from rules.engine.model import Condition, Query, Repeat, format_decimal
from rules.translation import gettext as _
from rules.translation import gettext_noop

_COMPARISONS = {
    "atLeast": ("≥", gettext_noop("at least %(amount)s")),
    "atMost": ("≤", gettext_noop("at most %(amount)s")),
    "equalTo": ("=", gettext_noop("exactly %(amount)s")),
    "notEqualTo": ("≠", gettext_noop("other than %(amount)s")),
    "greaterThan": (">", gettext_noop("more than %(amount)s")),
    "lessThan": ("<", gettext_noop("fewer than %(amount)s")),
}
_PRESENT = {"≥ 1", "> 0", "= 1"}
_ABSENT = {"< 1", "≤ 0", "= 0"}
_COUNTS = ("selections", "forces")


@dataclass(frozen=True, slots=True)
class ConditionWording:
    """Words a condition as "the unit has more than 5 × Man", or if brief as "Man > 5".

    Do not reword the brief form: a downloaded sheet names figures by it, in its When column.
    """

    name_of: Callable[[str], str]
    is_brief: bool = False

    def describe_all(self, conditions: Sequence[Condition]) -> str:
        """Describe conditions that must all hold."""
        match conditions:
            case [Condition(type="and" | "or") as group] if not self.is_brief:
                return self.join(group.type, map(self._describe, group.conditions))  # No brackets.
        return self.join("and", map(self._describe, conditions))

    def join(self, conjunction: str, texts: Iterable[str]) -> str:
        """Join texts with "and", or else with "or"."""
        if self.is_brief:
            return (" & " if conjunction == "and" else " / ").join(texts)
        pair = _("%(one)s and %(other)s") if conjunction == "and" else _("%(one)s or %(other)s")
        first, *others = list(texts) or [""]
        return reduce(lambda one, other: pair % {"one": one, "other": other}, others, first)

    def describe_amount(self, query: Query, what: str | None = None) -> str:
        """Return a query's figure, such as "5 × Man". `what` replaces the name of its child."""
        if what is None:
            inner = query.conditions if isinstance(query, Condition | Repeat) else ()
            anything = _("selection") if inner and query.field == "selections" else ""
            what = anything if query.child == "any" else self.name_of(query.child)
        figure = format_decimal(query.value) + ("%" if query.percent else "")
        if query.field in _COUNTS:
            return f"{figure} × {what}" if what else figure
        if query.field == "associations":
            return _("%s attached") % (f"{figure} × {what}" if what else figure)
        figure = f"{figure} {self.name_of(query.field)}"
        return _("%(figure)s of %(what)s") % {"figure": figure, "what": what} if what else figure

    def _describe(self, condition: Condition) -> str:
        if condition.type in ("always", "never"):
            return _("always") if condition.type == "always" else _("never")
        if condition.type == "not":
            inner = self.describe_all(condition.conditions)
            return (_("not [%s]") if self.is_brief else _("it is not so that (%s)")) % inner
        if condition.type not in ("and", "or", "count"):
            return (self._describe_briefly if self.is_brief else self._describe_fully)(condition)
        texts = [self._describe(inner) for inner in condition.conditions]
        if condition.type == "count" and not self.is_brief:
            high = len(texts) if condition.max is None else condition.max
            params = {"low": condition.min or 0, "high": high, "each": "; ".join(texts)}
            return _("%(low)d to %(high)d of these hold (%(each)s)") % params
        text = self.join(condition.type, texts)
        return text if len(texts) < 2 else f"[{text}]" if self.is_brief else f"({text})"

    def _describe_briefly(self, condition: Condition) -> str:
        name = self.name_of(condition.child if condition.field in _COUNTS else condition.field)
        sign, _phrase = _COMPARISONS.get(condition.type, ("", ""))
        test = f"{sign} {format_decimal(condition.value)}"
        if condition.type == "notInstanceOf" or test in _ABSENT:
            return _("no %(what)s") % {"what": name}
        return f"{name} {test}" if sign and test not in _PRESENT else name

    def _describe_fully(self, condition: Condition) -> str:
        scope = _("it") if condition.scope == "self" else self.name_of(condition.scope)
        if condition.from_self and condition.scope == "self":
            scope = _("what joins it")
        params = {"scope": scope, "what": self.name_of(condition.child)}
        if condition.type == "before":
            return _("it comes earlier in the list")
        if condition.joined:
            params["scope"] = describe_joined(scope)
        if condition.type == "instanceOf":
            return _("%(scope)s is %(what)s") % params
        if condition.type == "notInstanceOf":
            return _("%(scope)s is not %(what)s") % params
        params["what"] = describe_comparison(condition.type, self.describe_amount(condition))
        if not condition.conditions:
            return _("%(scope)s has %(what)s") % params
        params["when"] = self.describe_all(condition.conditions)
        return _("%(scope)s has %(what)s for which %(when)s") % params


def describe_joined(scope: str) -> str:
    """Return words for a scope together with the selections that are joined to it."""
    return _("%(scope)s (with all that is joined to it)") % {"scope": scope}


def describe_comparison(comparison: str, amount: str) -> str:
    """Return words such as "at least 5". An unknown comparison is given as it is written."""
    _sign, phrase = _COMPARISONS.get(comparison, ("", ""))
    return _(phrase) % {"amount": amount} if phrase else f"{comparison} {amount}"
