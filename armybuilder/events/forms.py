"""The form that sets an event up."""

from datetime import datetime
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


class _TimeField(forms.DateTimeField):
    """A time that keeps its saved value while the form shows it unchanged.

    The text alone would lose its seconds, and which of a repeated clock-change hour it is in.
    """

    saved: tuple[str, datetime] | None = None

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.TextInput({"type": "datetime-local"}), **options)

    def to_python(self, value: Any) -> datetime | None:
        return self.saved[1] if self.saved and value == self.saved[0] else super().to_python(value)


class EventForm(FormWithLines):
    release = forms.ChoiceField(label=_("Release"), widget=forms.Select({"data-refresh": ""}))
    points = AmountField(
        label=_("Points"), min_value=0, widget=forms.TextInput({"inputmode": "decimal"})
    )
    house_rules = forms.ChoiceField(label=_("Start from saved house rules"), required=False)
    factions = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    deadline = _TimeField(label=_("Deadline"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(z, z.replace("_", " ")) for z in list_time_zones()]
    )
    public_from = _TimeField(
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

    def __init__(
        self,
        request: HttpRequest,
        initial: dict[str, Any],
        *,
        event: Event | None = None,
        **options: Any,
    ) -> None:
        """Show what was posted, or else `initial`. `event` is the one being changed, if any."""
        super().__init__(request, initial, game=event.game if event else None, **options)
        self.event = event
        self.date_doubts: list[str] = []
        data = load_release(self.release_id)
        self.set_choices("factions", [(heading.key, heading.name) for heading in data.playable])
        own = latest_versions_of(user_of(request))[:100]
        versions = [*own, look_up_version(self.initial.get("house_rules", ""))]
        usable = {v.reference: v for v in versions if v and v.rules.game == self.chosen_game}
        choices = [(reference, describe_version(v)) for reference, v in usable.items()]
        self.set_choices("house_rules", [("", gettext("None")), *choices])
        if not usable:
            del self.fields["house_rules"]
        if not data.main_cost_type:
            del self.fields["points"]
        if "time_zone" not in self.initial:
            self.fields["time_zone"].widget.attrs["data-local-zone"] = ""

    def choose_release(self, values: dict[str, Any]) -> str:
        """Offer the game's listed releases, and return the chosen one or else the current one."""
        current = current_release_id(self.chosen_game)
        listed = self.chosen_game.releases.filter(listed=True).values_list("pk", "created")
        names = {pk: f"{created:%Y-%m-%d} · {pk}" for pk, created in listed}
        # The current release comes first, whatever its date.
        names = {current: ""} | names | {current: gettext("Current: %(id)s") % {"id": current}}
        self.set_choices("release", list(names.items()))
        return values["release"] if values.get("release") in names else current

    def full_clean(self) -> None:
        """Validate the form, reading its times in the event's time zone."""
        zone = self.data.get("time_zone")
        if self.event and zone == self.event.time_zone:
            for name, text in _format_times(self.event).items():
                self.fields[name].saved = text, getattr(self.event, name)  # type: ignore[attr-defined]
        with timezone.override(zone if zone in list_time_zones() else "UTC"):
            super().full_clean()

    def is_valid(self) -> bool:
        """Return whether the form can be saved. Unlikely dates must first be confirmed."""
        is_valid = super().is_valid()
        self.date_doubts = self._find_date_doubts() if self.is_bound else []
        is_confirmed = self.data.get("dates_meant") == self.dates
        return is_valid and (is_confirmed or not self.date_doubts)

    @property
    def dates(self) -> str:
        """The dates as typed. A confirmation holds for these alone."""
        return " ".join(self.data.get(name, "") for name in ("deadline", "public_from"))

    def _find_date_doubts(self) -> list[str]:
        """Return what is unlikely about dates that have just been set."""
        deadline, public_from = map(self.cleaned_data.get, ("deadline", "public_from"))
        saved = (self.event.deadline, self.event.public_from) if self.event else (None, None)
        doubts = []
        if deadline and deadline != saved[0] and deadline < timezone.now():
            doubts.append(gettext("The deadline has already passed, so no player can submit."))
        if deadline and public_from and public_from < deadline and (deadline, public_from) != saved:
            doubts.append(
                gettext(
                    "The lists become public before the deadline, so players can change theirs "
                    "after seeing the others."
                )
            )
        return doubts

    def build_settings(self) -> EventSettings:
        values = {k: v for k, v in self.cleaned_data.items() if k not in ("game", "seen")}
        return EventSettings(**values, lines=self.build_lines())


def _format_times(event: Event) -> dict[str, str]:
    times = {"deadline": event.deadline, "public_from": event.public_from}
    return {name: f"{event.to_local_time(t):%Y-%m-%dT%H:%M}" for name, t in times.items() if t}


def form_values_of(event: Event) -> dict[str, Any]:
    """Return the values that the form starts with when an event is edited."""
    return {
        "name": event.name,
        "notes": event.notes,
        "release": event.release_id,
        "points": "" if event.points is None else format_decimal(event.points),
        "house_rules": event.adopted_reference or "",
        "factions": event.factions,
        "time_zone": event.time_zone,
        **_format_times(event),
    }
