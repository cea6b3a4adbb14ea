"""The form that sets an event up."""

from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from armybuilder.accounts.models import User
from armybuilder.common.forms import MAX_NOTE, AmountField
from armybuilder.events.models import Event
from armybuilder.events.organising import Plan, time_zones
from armybuilder.house_rules.forms import WithLines
from armybuilder.house_rules.messages import titled
from armybuilder.house_rules.releases import version_named
from armybuilder.house_rules.services import rules_of
from rules.engine.model import plain
from units.services.releases import current_release_id, load_release


def _moment(**options: Any) -> forms.DateTimeField:
    return forms.DateTimeField(widget=forms.TextInput({"type": "datetime-local"}), **options)


class EventForm(WithLines):
    release = forms.ChoiceField(label=_("Release"), widget=forms.Select({"data-refresh": ""}))
    points = AmountField(
        label=_("Points"), min_value=0, widget=forms.TextInput({"inputmode": "decimal"})
    )
    house_rules = forms.ChoiceField(label=_("Start from saved house rules"), required=False)
    factions = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    deadline = _moment(label=_("Deadline"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(z, z.replace("_", " ")) for z in time_zones()]
    )
    public_from = _moment(
        label=_("Lists become public"),
        required=False,
        help_text=_("Leave it empty, and only you see them."),
    )
    notes = forms.CharField(
        label=_("Notes for players"),
        required=False,
        max_length=MAX_NOTE,
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, user: User, typed: dict[str, Any], **options: Any) -> None:
        super().__init__(typed, **options)
        data = load_release(self.release_id)
        self.choose("factions", [(heading.key, heading.name) for heading in data.playable])
        versions = [*rules_of(user)[:100], version_named(typed.get("house_rules", ""))]
        usable = {v.reference: v for v in versions if v and v.rules.game == self.chosen}
        named = [(reference, titled(v)) for reference, v in usable.items()]
        self.choose("house_rules", [("", gettext("None")), *named])
        if not usable:
            del self.fields["house_rules"]
        if data.main_cost_type is None:
            del self.fields["points"]
        if "time_zone" not in typed:
            self.fields["time_zone"].widget.attrs["data-local-zone"] = ""

    def chosen_release(self, typed: dict[str, Any]) -> str:
        current = current_release_id(self.chosen)
        listed = self.chosen.releases.filter(listed=True).values_list("pk", "created")
        names = {pk: f"{created:%Y-%m-%d} · {pk}" for pk, created in listed}
        names = {current: ""} | names | {current: gettext("Current: %(id)s") % {"id": current}}
        self.choose("release", list(names.items()))
        return typed["release"] if typed.get("release") in names else current

    def full_clean(self) -> None:
        zone = self.data.get("time_zone")
        with timezone.override(zone if zone in time_zones() else "UTC"):
            super().full_clean()

    def plan(self) -> Plan:
        said = {name: value for name, value in self.cleaned_data.items() if name != "game"}
        return Plan(**said, lines=self.lines())


def typed_event(event: Event) -> dict[str, Any]:
    moments = {"deadline": event.deadline, "public_from": event.public_from}
    return {
        "name": event.name,
        "notes": event.notes,
        "release": event.release_id,
        "points": "" if event.points is None else plain(event.points),
        "house_rules": event.adopted_reference or "",
        "factions": event.factions,
        "time_zone": event.time_zone,
        **{name: f"{event.local(at):%Y-%m-%dT%H:%M}" for name, at in moments.items() if at},
    }
