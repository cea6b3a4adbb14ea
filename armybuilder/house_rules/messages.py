"""Put house rules into words."""

from decimal import Decimal

from django.utils.translation import gettext as _

from armybuilder.common.formatting import format_number
from armybuilder.house_rules.models import HouseRulesVersion
from rules.engine.house_rules import Line


def describe_line(line: Line) -> str:
    """Return a line as a sentence, such as "At most 14 Order dice"."""
    amount = line.amount or Decimal(0)
    templates = {
        "cap": _("At most %(amount)s × %(what)s"),
        "cap cost": _("At most %(amount)s %(what)s"),
        "ban": _("No %(what)s"),
        "ban_matching": _("Nothing with “%(what)s” in its name"),
        "price": _("%(what)s costs %(amount)s %(cost)s"),
        "adjust_price": _("%(what)s costs %(amount)s %(cost)s more")
        if amount >= 0
        else _("%(what)s costs %(amount)s %(cost)s less"),
        "lift": _("No upper limit on %(what)s"),
        "lift_minimum": _("No minimum for %(what)s"),
        "add_unit": _("New unit %(what)s, for %(amount)s %(cost)s"),
        "add_upgrade": _("New upgrade %(what)s, for %(amount)s %(cost)s"),
    }
    params = {"what": line.what, "amount": format_number(abs(amount)), "cost": line.cost_type}
    text = templates.get(f"{line.action} {line.kind}", templates[line.action]) % params
    if line.where:
        return _("%(line)s (%(where)s)") % {"line": text, "where": line.where}
    return text


def describe_version(version: HouseRulesVersion) -> str:
    """Return a version's name and number, for use in a message."""
    return _("“%(name)s”, version %(version)d") % {"name": version.name, "version": version.number}
