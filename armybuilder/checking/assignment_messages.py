"""Word the findings about units that ride in a carrier, or that join another unit."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from armybuilder.checking.labels import place_name_of
from armybuilder.common.formatting import format_number
from rules.engine.evaluation import Finding

# By code: what is wrong, and what to do about it.
TEMPLATES = {
    "over_capacity": (
        gettext_noop("%(name)s carries %(found)s and has room for %(allowed)s."),
        gettext_noop("Move at least %(gap)s out."),
    ),
    "cannot_carry": (
        gettext_noop("%(name)s cannot be assigned to %(host)s."),
        gettext_noop("Assign it elsewhere, or to nothing."),
    ),
    "unknown_carrier": (
        gettext_noop("%(name)s is assigned to something that is not in the list."),
        gettext_noop("Assign it again, or to nothing."),
    ),
    "needs_host": (
        gettext_noop("%(name)s must join another unit, and none in the list can take it."),
        gettext_noop("Add one, or remove it."),
    ),
    "not_attached": (
        gettext_noop("%(name)s must join another unit."),
        gettext_noop("Attach it to one."),
    ),
    "too_many_attached": (
        gettext_noop("%(name)s has %(found)s × %(what)s attached; the limit is %(allowed)s."),
        gettext_noop("Detach %(gap)s."),
    ),
    "too_few_attached": (
        gettext_noop("%(name)s has %(found)s × %(what)s attached; it needs at least %(allowed)s."),
        gettext_noop("Attach %(gap)s."),
    ),
}


def describe_assignment(finding: Finding) -> tuple[str, str]:
    """Return what is wrong with an assignment, and what to do about it."""
    counted = finding.bounds[0].constraint.child if finding.bounds else "any"
    params = {
        "name": place_name_of(finding.place),
        "host": place_name_of(finding.subjects[-1]),
        "what": _("unit") if counted == "any" else finding.place.faction.name_of(counted),
        "found": format_number(finding.found),
        "allowed": format_number(finding.allowed),
        "gap": format_number(finding.gap),
    }
    problem, advice = TEMPLATES[finding.code]
    return _(problem) % params, _(advice) % params
