"""The shapes of rosters and reports, for the schema. `units.formats` does the reading."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from rest_framework import serializers as s

from armybuilder.checking.messages import CODES
from rules.engine.editing import ACTIONS
from rules.engine.model import MAX_COUNT
from units.formats.files.text import storable
from units.formats.rosters.roster_json import json_number

Json = dict[str, Any]
Shape = s.Serializer[Any]
VERDICTS = ("legal", "illegal", "unverified")


class Closed(Shape):
    """A misspelt field is refused, not ignored."""

    def to_internal_value(self, data: Any) -> Any:
        for name in data if isinstance(data, dict) else ():
            if name not in self.fields:
                message = _("There is no such field. There are: %(fields)s.")
                known = message % {"fields": ", ".join(self.fields)}
                raise s.ValidationError({storable(name[:50]): known})
        return super().to_internal_value(data)


def number_or_null(value: Decimal | None) -> float | None:
    return None if value is None else json_number(value)


def costs_field(**options: Any) -> s.DictField:
    return s.DictField(child=s.FloatField(), **options)


def optional_text(help_text: str | None = None) -> s.CharField:
    return s.CharField(required=False, allow_blank=True, help_text=help_text)


def any_text(help_text: str | None = None) -> s.CharField:
    """Always there, and perhaps empty."""
    return s.CharField(allow_blank=True, help_text=help_text)


class ListOf(s.JSONField):
    """A list of the component that holds it, which a serializer cannot say of itself."""

    def __init__(self, component: str, **options: Any) -> None:
        super().__init__(**options)
        self.component = component


class _ListOfSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = ListOf

    def map_serializer_field(self, auto_schema: Any, direction: str) -> dict[str, Any]:
        name = self.target.component + ("Request" if direction == "request" else "")
        return {"type": "array", "items": {"$ref": f"#/components/schemas/{name}"}}


class ErrorDetail(Shape):
    code = s.CharField()
    message = s.CharField()


class Error(Shape):
    error = ErrorDetail()


class _Described(Closed):
    entry = s.CharField(help_text="A key or, where that is unambiguous, a name in any letter case.")
    id = optional_text("Yours to choose. A violation repeats it.")
    name = optional_text()
    notes = optional_text()
    label = optional_text("What a file called it, if the game has no such entry.")  # type: ignore[assignment]


class Selection(_Described):
    count = s.IntegerField(min_value=1, max_value=MAX_COUNT, default=1, help_text="For one parent.")
    assigned_to = optional_text("The id of its carrier or host.")
    selections = ListOf("Selection", required=False)


class CategoryLabel(Closed):
    category = s.CharField()
    name = optional_text()
    notes = optional_text()


class Force(_Described):
    faction = optional_text("A key or a name. A force inside another has the same by default.")
    faction_label = optional_text("What a file called it, if the game has no such faction.")
    categories = CategoryLabel(many=True, required=False, help_text="Your names for them.")
    selections = Selection(many=True, required=False)
    forces = ListOf("Force", required=False)


class Roster(Closed):
    format = s.IntegerField(min_value=1, max_value=1, default=1)
    game = optional_text("The game's slug. Needed unless something else tells the game.")
    release = optional_text("The default is the game's current release.")
    house_rules = optional_text("Their id, or id@version.")
    event = optional_text("Check against this event's release, limit and house rules.")
    name = optional_text()
    notes = optional_text()
    limits = costs_field(required=False, help_text="By cost type. Absent or below 0 means none.")
    costs = costs_field(required=False, help_text="Totals that you claim, to be compared.")
    forces = Force(many=True)


class Against(Shape):
    game = optional_text("Needed only where a file fits several games.")
    release = optional_text()
    house_rules = optional_text()
    event = optional_text()


class RosterFile(Against):
    file = s.FileField(help_text="Our JSON, .ros or .rosz.")


class Edit(Closed):
    action = s.ChoiceField(ACTIONS)
    part = optional_text("The id of the force or selection that is edited, or added to.")
    key = optional_text("An option's key, or a cost type.")
    group = optional_text()
    faction = optional_text()
    target = optional_text("The id of a second force or selection.")
    amount = s.DecimalField(18, 6, required=False, allow_null=True)
    name = optional_text()
    notes = optional_text()
    instead_of = optional_text("The key of an option that gives way, to keep the unit's size.")


class Fix(Shape):
    label = s.CharField()  # type: ignore[assignment]
    costs = costs_field(help_text="The change to the totals.")
    edits = Edit(many=True)


class _Placed(Shape):
    path = any_text("Such as forces/0/selections/2.")
    id = s.CharField(allow_null=True)


class Finding(_Placed):
    code = s.ChoiceField((*CODES, "stated_cost_differs", "file_doubt"))
    rule = s.CharField(allow_null=True, help_text="The key of the rule behind it.")
    message = s.CharField()
    found = s.FloatField(allow_null=True)
    allowed = s.FloatField(allow_null=True)
    fixes = Fix(many=True, required=False)


class Doubt(_Placed):
    name = any_text()
    message = s.CharField()


class Profile(Shape):
    name = any_text()
    type = any_text()
    stats = s.DictField(child=s.CharField(allow_blank=True))
    sample = s.BooleanField()


class Named(Shape):
    key = s.CharField()
    name = any_text()


class _Priced(_Placed, Named):
    costs = costs_field(help_text="With all that is inside it.")
    own_costs = costs_field()


class PricedSelection(_Priced):
    type = s.CharField()
    count = s.IntegerField()
    sample = s.BooleanField(help_text="Some of its figures have no source.")
    fielded_apart = s.BooleanField()
    profiles = Profile(many=True, help_text="Of a unit, after all its upgrades.")
    rules = Named(many=True)
    selections = ListOf("PricedSelection")


class PricedForce(_Priced):
    faction = s.CharField(help_text="Its name.")
    selections = PricedSelection(many=True)
    forces = ListOf("PricedForce")


class AppliedHouseRules(Shape):
    id = s.CharField()
    version = s.IntegerField()
    name = any_text()


class Report(Shape):
    verdict = s.ChoiceField(VERDICTS)
    game = s.CharField()
    release = s.CharField()
    house_rules = AppliedHouseRules(allow_null=True)
    costs = costs_field()
    limits = costs_field()
    stated_costs = costs_field(allow_null=True, help_text="What an uploaded file claimed.")
    violations = Finding(many=True)
    warnings = Finding(many=True)
    unmatched = Doubt(many=True)
    unchecked = Doubt(many=True)
    forces = PricedForce(many=True, required=False)
    additions = Fix(many=True, required=False)
