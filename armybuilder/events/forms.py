"""The form that sets an event up."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from armybuilder.accounts.owners import user_of
from armybuilder.common.forms import MAX_NOTE, AmountField
from armybuilder.events.models import Event
from armybuilder.events.services import EventSettings, list_time_zones
from armybuilder.house_rules.forms import FormWithLines
from armybuilder.house_rules.messages import describe_version
from armybuilder.house_rules.releases import look_up_version
from armybuilder.house_rules.services import latest_versions_of
from rules.engine.model import format_decimal
from units.services.releases import current_release_id, load_release


def _build_time_field(**options: Any) -> forms.DateTimeField:
    return forms.DateTimeField(widget=forms.TextInput({"type": "datetime-local"}), **options)


class EventForm(FormWithLines):
    release = forms.ChoiceField(label=_("Release"), widget=forms.Select({"data-refresh": ""}))
    points = AmountField(
        label=_("Points"), min_value=0, widget=forms.TextInput({"inputmode": "decimal"})
    )
    house_rules = forms.ChoiceField(label=_("Start from saved house rules"), required=False)
    factions = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    deadline = _build_time_field(label=_("Deadline"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(z, z.replace("_", " ")) for z in list_time_zones()]
    )
    public_from = _build_time_field(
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
    seen = forms.CharField(required=False, widget=forms.HiddenInput)  # See `stale`.

    def __init__(self, request: HttpRequest, initial: dict[str, Any], **options: Any) -> None:
        super().__init__(request, initial, **options)
        data = load_release(self.release_id)
        self.set_choices("factions", [(heading.key, heading.name) for heading in data.playable])
        own = latest_versions_of(user_of(request))[:100]
        versions = [*own, look_up_version(self.initial.get("house_rules", ""))]
        usable = {v.reference: v for v in versions if v and v.rules.game == self.chosen_game}
        choices = [(reference, describe_version(v)) for reference, v in usable.items()]
        self.set_choices("house_rules", [("", gettext("None")), *choices])
        if not usable:
            del self.fields["house_rules"]
        if data.main_cost_type is None:
            del self.fields["points"]
        if "time_zone" not in self.initial:
            self.fields["time_zone"].widget.attrs["data-local-zone"] = ""

    def choose_release(self, values: dict[str, Any]) -> str:
        """Offer the game's listed releases, and return the chosen one or else the current one."""
        current = current_release_id(self.chosen_game)
        listed = self.chosen_game.releases.filter(listed=True).values_list("pk", "created")
        names = {pk: f"{created:%Y-%m-%d} · {pk}" for pk, created in listed}
        names = {current: ""} | names | {current: gettext("Current: %(id)s") % {"id": current}}
        self.set_choices("release", list(names.items()))
        return values["release"] if values.get("release") in names else current

    def full_clean(self) -> None:
        """Validate the form, reading its times in the event's time zone."""
        zone = self.data.get("time_zone")
        with timezone.override(zone if zone in list_time_zones() else "UTC"):
            super().full_clean()

    def build_settings(self) -> EventSettings:
        values = {k: v for k, v in self.cleaned_data.items() if k not in ("game", "seen")}
        return EventSettings(**values, lines=self.build_lines())


def form_values_of(event: Event) -> dict[str, Any]:
    """Return the values that the form starts with when an event is edited."""
    times = {"deadline": event.deadline, "public_from": event.public_from}
    local = {name: event.to_local_time(time) for name, time in times.items() if time}
    return {
        "name": event.name,
        "notes": event.notes,
        "release": event.release_id,
        "points": "" if event.points is None else format_decimal(event.points),
        "house_rules": event.adopted_reference or "",
        "factions": event.factions,
        "time_zone": event.time_zone,
        **{name: f"{time:%Y-%m-%dT%H:%M}" for name, time in local.items()},
    }
