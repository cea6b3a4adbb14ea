"""Put house rules into words."""

from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number
from armybuilder.house_rules.models import HouseRulesVersion
from rules.engine.house_rules import STAT, WORDS, Line, Term


def describe_line(line: Line) -> str:
    """Return a line as a sentence, such as "At most 14 Order dice"."""
    amount = line.amount or Decimal(0)
    templates = {
        "cap": _("At most %(amount)s × %(either)s"),
        "cap cost": _("At most %(amount)s %(either)s"),
        "cap together": _("At most %(amount)s × %(either)s in all"),
        "require": _("At least %(amount)s × %(either)s"),
        "require cost": _("At least %(amount)s %(either)s"),
        "cap_each": _("At most %(amount)s of each %(every)s")
        if line.terms
        else _("At most %(amount)s of each unit"),
        "cap_share": _("At most %(amount)s%% of the %(cost)s on %(every)s"),
        "require_share": _("At least %(amount)s%% of the %(cost)s on %(every)s"),
        "ban": _("No %(either)s"),
        "ban_matching": _("Nothing with “%(words)s” in its name"),
        "ban_write_ins": _("No write-ins"),
        "fix": _("Every army is set up with %(either)s"),
        "unit_price": _("%(either)s costs %(amount)s %(cost)s in all, before any extras"),
        "price": _("%(either)s costs %(amount)s %(cost)s"),
        "adjust_price": _("%(either)s costs %(amount)s %(cost)s more")
        if amount >= 0
        else _("%(either)s costs %(amount)s %(cost)s less"),
        "lift": _("No upper limit on %(either)s"),
        "lift_minimum": _("No minimum for %(either)s"),
        "add_unit": _("New unit %(either)s, for %(amount)s %(cost)s"),
        "add_upgrade": _("New upgrade %(either)s, for %(amount)s %(cost)s"),
    }
    names = [_describe_term(term) for term in line.terms]
    params = {
        "either": _join(names, _("%(others)s or %(last)s")),
        "every": _join(names, _("%(others)s and %(last)s")),
        "words": _("” or “").join(term.what for term in line.terms),
        "amount": format_number(abs(amount)),
        "cost": line.cost_type,
    }
    variant = "together" if line.also else line.kind
    text = templates.get(f"{line.action} {variant}", templates[line.action]) % params
    if line.where:
        text = _("%(line)s (%(where)s)") % {"line": text, "where": line.where}
    if line.excluding:
        others = _join([_describe_term(t) for t in line.excluding], _("%(others)s and %(last)s"))
        text = _("%(line)s, except %(others)s") % {"line": text, "others": others}
    return text


def _describe_term(term: Term) -> str:
    templates = {STAT: _("unit with %s"), WORDS: _("unit or upgrade with “%s” in its name")}
    return templates.get(term.kind, "%s") % term.what


def _join(names: list[str], template: str) -> str:
    """Join names with commas, and the last as `template` says."""
    if len(names) < 2:
        return "".join(names)
    return template % {"others": ", ".join(names[:-1]), "last": names[-1]}


def describe_version(version: HouseRulesVersion) -> str:
    """Return a version's name and number, for use in a message."""
    return _("“%(name)s”, version %(version)d") % {"name": version.name, "version": version.number}
