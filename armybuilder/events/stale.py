"""Keep an out-of-date event form from overwriting newer settings.

The form carries a digest of each setting that it was opened with. If one has changed since, the
form comes back unsaved, with the organiser's own edits on top of the newer settings.
"""

import hashlib
from copy import copy
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from armybuilder.events.forms import EventForm, form_values_of
from armybuilder.events.models import Event

_LINES = "lines"


def build_edit_form(request: HttpRequest, event: Event) -> tuple[EventForm, list[str]]:
    """Return the form that edits an event, and the names of settings that changed meanwhile."""
    opening = copy(request)
    opening.method = "GET"
    saved = EventForm(opening, form_values_of(event), event=event, lines=event.lines)
    digests = _digest_settings(saved)
    saved.initial["seen"] = " ".join(f"{name}:{digest}" for name, digest in digests.items())
    if request.method != "POST":
        return saved, []
    posted = EventForm(request, {}, event=event)
    seen = dict(item.partition(":")[::2] for item in request.POST.get("seen", "").split())
    changed = [name for name, digest in digests.items() if seen.get(name, digest) != digest]
    if not (changed and posted.is_bound):
        return posted, []
    typed = _digest_settings(posted)
    merged = request.POST.copy()
    for name in changed:
        if typed.get(name) == seen[name]:
            _copy_setting(name, saved, merged)
    merged["seen"], merged["refresh"] = saved.initial["seen"], ""
    redrawing = copy(request)
    redrawing.POST = merged  # type: ignore[assignment]
    labels = [_("House rules") if name == _LINES else _label_of(saved, name) for name in changed]
    return EventForm(redrawing, {}, event=event), labels


def _label_of(form: EventForm, name: str) -> str:
    return str(form.base_fields[name].label or _("Factions"))


def _digest_settings(form: EventForm) -> dict[str, str]:
    """Return a digest of each setting, the same whether it was saved or a browser sent it back."""
    values = {name: form.initial.get(name) or "" for name in form.base_fields if name != "seen"}
    values["factions"] = sorted(values["factions"])
    values["notes"] = values["notes"].strip()
    values[_LINES] = [sorted(row.initial.items()) for row in form.filled_rows]
    return {name: hashlib.sha256(repr(v).encode()).hexdigest()[:12] for name, v in values.items()}


def _copy_setting(name: str, saved: EventForm, data: Any) -> None:
    if name == _LINES:
        for key in [key for key in data if key.startswith("line")]:
            del data[key]
        data.update({f.html_name: f.value() or "" for row in saved.filled_rows for f in row})
    elif name == "factions":
        data.setlist(name, saved.initial[name])
    else:
        data[name] = saved.initial.get(name, "")
