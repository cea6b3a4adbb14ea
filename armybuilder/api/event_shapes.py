"""House rules, events, submissions and receipts, as the API reads and writes them."""

import json
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from armybuilder.accounts.owners import owner_of
from armybuilder.api import shapes
from armybuilder.api.shapes import Closed, Json, Shape, any_text
from armybuilder.common.addresses import public_url
from armybuilder.common.forms import MAX_NAME, MAX_NOTE, MOST_AMOUNT
from armybuilder.events import models
from armybuilder.house_rules.forms import name_and_kind
from armybuilder.house_rules.messages import sentence
from armybuilder.house_rules.validation import MOST_LINES
from rules.engine.house_rules import ABOUT, KINDS, Line


def text(most: int = MAX_NAME, help_text: str | None = None, **options: Any) -> s.CharField:
    options |= {"allow_blank": True, "default": ""}
    return s.CharField(max_length=most, help_text=help_text, **options)


def amount(least: Any, help_text: str, **options: Any) -> s.DecimalField:
    options |= {"min_value": least, "max_value": MOST_AMOUNT}
    return s.DecimalField(12, 2, allow_null=True, default=None, help_text=help_text, **options)


def reference(help_text: str, **options: Any) -> s.CharField:
    """To house rules."""
    options |= {"allow_blank": True, "allow_null": True, "default": None}
    return s.CharField(max_length=MAX_NAME, help_text=help_text, **options)


class Moment(s.DateTimeField):
    """Left to itself, DRF would take a time without an offset for UTC."""

    def enforce_timezone(self, value: datetime) -> datetime:
        if value.tzinfo is None:
            raise s.ValidationError(_("Give the offset too, as in 2027-03-01T18:00:00+01:00."))
        return super().enforce_timezone(value)


@extend_schema_field({"type": "string", "format": "uri"})
class Address(s.ReadOnlyField):
    def to_representation(self, value: str) -> str:
        return public_url(self.context["request"], value)


class StoredJson(s.JSONField):
    def to_representation(self, value: Any) -> Any:
        return json.loads(value)


@extend_schema_field(shapes.Report)
class StoredReport(StoredJson):
    pass


@extend_schema_field(shapes.Roster)
class StoredRoster(StoredJson):
    pass


@extend_schema_field(shapes.Roster)
class SentRoster(s.JSONField):
    """`read_roster` judges it."""

    def to_internal_value(self, data: Any) -> Any:
        return data


class HouseRuleLine(Closed):
    action = s.ChoiceField(tuple(ABOUT))
    what = s.CharField(max_length=MAX_NAME, help_text="A name or key, or the name of an addition.")
    kind = s.ChoiceField(("", *KINDS), default="", help_text="Where the name has two meanings.")
    amount = amount(-MOST_AMOUNT, "The cap, or the price.")
    cost_type = text(help_text="Of a price. The default is the game's points.")
    where = text(help_text="The faction, unit or rating of a price; where an addition goes.")
    where_kind = s.ChoiceField(("", *KINDS), default="")
    note = text(MAX_NOTE)
    sentence = s.SerializerMethodField()

    def get_sentence(self, line: Line) -> str:
        return sentence(line)


def lines_field(**options: Any) -> s.ListField:
    return s.ListField(child=HouseRuleLine(), max_length=MOST_LINES, **options)


def lines_in(sent: Json) -> list[Line]:
    return [_line(**fields) for fields in sent["lines"]]


def _line(what: str, kind: str, where: str, where_kind: str, **fields: Any) -> Line:
    """A kind may also follow its name in brackets, as it does in the form."""
    (what, said), (where, where_said) = name_and_kind(what), name_and_kind(where)
    kind, where_kind = kind or said, where_kind or where_said
    return Line(what=what, kind=kind, where=where, where_kind=where_kind, **fields)


class _Written(Closed):
    name = s.CharField(max_length=MAX_NAME)
    lines = lines_field()


class NewHouseRules(_Written):
    game = s.CharField(max_length=MAX_NAME, help_text="The game's slug.")


class HouseRulesQuery(Shape):
    version = s.IntegerField(min_value=1, required=False, help_text="The default is the latest.")


class HouseRulesVersion(_Written):
    """It can be sent back as it came, and then its read-only fields are ignored."""

    id = s.UUIDField(source="rules_id", read_only=True)
    version = s.IntegerField(source="number", min_value=1, help_text="Send the one you change.")
    latest_version = s.IntegerField(source="rules.version", read_only=True)
    game = s.CharField(source="rules.game.slug", read_only=True)
    created = s.DateTimeField(read_only=True)
    url = Address(source="get_absolute_url")


class ChosenHouseRules(Closed):
    version = s.IntegerField(min_value=1, help_text="The list's version that you have seen.")
    house_rules = reference("Their id, or id@version. Null drops them.")


class ListUnderRules(Shape):
    id = s.UUIDField()
    version = s.IntegerField()
    lapsed = s.ListField(child=s.CharField(), help_text="Lines that do not apply to its release.")
    report = shapes.Report()


class _EventPlan(Closed):
    name = s.CharField(max_length=MAX_NAME)
    notes = text(MAX_NOTE)
    release = text(
        help_text="The default is the event's own, or else the game's current one.",
        source="release_id",
    )
    limit = amount(0, "In the game's main cost type. Null is none.", source="points")
    factions = s.ListField(
        child=s.CharField(max_length=MAX_NAME),
        max_length=500,
        default=list,
        help_text="Keys or names. None at all allows any.",
    )
    house_rules = reference(
        "Saved ones to start from: their id, or id@version.", source="adopted_reference"
    )
    lines = lines_field(default=list, help_text="The event's own house rules.")
    deadline = Moment()
    time_zone = s.CharField(max_length=MAX_NAME, default="UTC", help_text="Such as Europe/London.")
    public_from = Moment(allow_null=True, default=None, help_text="Null is never.")


class NewEvent(_EventPlan):
    game = s.CharField(max_length=MAX_NAME, help_text="The game's slug.")


class Event(_EventPlan):
    """It can be sent back as it came, and then its read-only fields are ignored."""

    id = s.UUIDField(read_only=True)
    game = s.CharField(source="game.slug", read_only=True)
    cost_type = s.CharField(source="cost_name", read_only=True, help_text="Of `limit` and totals.")
    house_rules_in_force = s.CharField(
        source="house_rules.reference",
        read_only=True,
        allow_null=True,
        help_text="`house_rules` and `lines` together, as id@version.",
    )
    locked = s.BooleanField(read_only=True, help_text="Changed at lock/.")
    open = s.BooleanField(source="is_open", read_only=True)
    created = s.DateTimeField(read_only=True)
    url = Address(source="get_absolute_url")


class EventLock(Closed):
    locked = s.BooleanField()


class NewEventList(Closed):
    faction = s.CharField(max_length=MAX_NAME, help_text="A key or a name.")
    name = text()


class _Entered(Shape):
    player = text(help_text="The default is your username.")


class NewSubmission(_Entered, Closed):
    list = s.UUIDField(required=False, help_text="One of your saved lists. Or else give a roster.")
    roster = SentRoster(required=False)


class SubmissionFile(_Entered):
    file = s.FileField(help_text="Our JSON, .ros or .rosz.")


class SubmissionFiles(Shape):
    file = s.ListField(child=s.FileField(), help_text="Each named after its player, or a zip.")


class Decision(Closed):
    status = s.ChoiceField(models.Submission.Status.values)
    note = text(MAX_NOTE, "Why it is sent back, or what is waived.")
    receipt = s.UUIDField(required=False, help_text="Refuse if the list has since been replaced.")


class PastDecision(Shape):
    status = s.ChoiceField(models.Submission.Status.values)
    note = any_text()
    created = s.DateTimeField(source="time")
    receipt = s.UUIDField()


class Submission(Shape):
    id = s.UUIDField()
    player = s.CharField()
    name = any_text()
    faction_names = s.CharField(source="factions", allow_blank=True, help_text="Comma-separated.")
    total = s.FloatField(allow_null=True)
    verdict = s.ChoiceField(shapes.VERDICTS)
    flagged = s.BooleanField(source="is_flagged", help_text="It has reasons, and no waiver.")
    reasons = s.ListField(child=s.CharField())
    status = s.ChoiceField(models.Submission.Status.values)
    waiver = any_text()
    decisions = s.SerializerMethodField(help_text="For the organiser and the player alone.")
    submitted = s.DateTimeField()
    receipt = s.UUIDField(source="receipt_id", help_text="It holds the roster and the report.")
    url = Address(source="get_absolute_url")

    @extend_schema_field(PastDecision(many=True))
    def get_decisions(self, submission: models.Submission) -> Any:
        owner = owner_of(self.context["request"])
        is_party = submission.is_of(owner) or submission.event.is_run_by(owner)
        return PastDecision(submission.decisions if is_party else [], many=True).data


class SubmittedFile(Shape):
    submission = Submission(required=False)
    error = shapes.ErrorDetail(required=False)


class SubmittedFiles(Shape):
    results = SubmittedFile(many=True)


class PaperQuery(Shape):
    form = s.ChoiceField(("short", "full"), default="short")
    paper = s.ChoiceField(("a4", "letter"), default="a4")


class ReceiptHeading(Shape):
    id = s.UUIDField()
    created = s.DateTimeField()
    name = any_text()
    url = Address(source="get_absolute_url")


class Receipt(ReceiptHeading):
    player = any_text()
    event_name = any_text()
    fate = s.ChoiceField(models.Receipt.Fate.values)
    ended = s.DateTimeField(allow_null=True, help_text="When it was replaced or withdrawn.")
    roster = StoredRoster(source="roster_json")
    report = StoredReport(source="report_json")
