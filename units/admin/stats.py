"""The form of a stat line, which is edited as one "Name: value" to a line."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from units.admin.fields import MultilineField, sample_field
from units.admin.vocabulary import LAST_POSITION
from units.formats.packs.reader import make_key
from units.models import Profile
from units.services.drafts import make_unique_key


class ProfileForm(forms.ModelForm[Profile]):
    stats = MultilineField(
        rows=4, label=_("Stats"), help_text=_("One to a line, such as “Move: 6”.")
    )
    sample = sample_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.old_stats = self.instance.logic.get("stats", [])
        lines = (f"{stat['name']}: {stat.get('value', '')}".rstrip() for stat in self.old_stats)
        self.initial["stats"] = "\n".join(line.replace("\n", "\n  ") for line in lines)
        self.fields["stats"].widget.attrs["rows"] = min(10, max(3, len(self.old_stats)))

    def clean_stats(self) -> list[dict[str, str]]:
        if "stats" not in self.changed_data:
            return list(self.old_stats)
        keys, stats = {stat["name"]: stat["key"] for stat in self.old_stats}, list[dict[str, str]]()
        for number, line in enumerate(self.cleaned_data["stats"].split("\n"), start=1):
            known = [name for name in keys if line.startswith(f"{name}:")]
            name = max(known, key=len, default=line.partition(":")[0])
            if stats and line.startswith("  ") and not known:
                stats[-1]["value"] += "\n" + line[2:]
            elif name.strip() and ":" in line:
                value = line[len(name) + 1 :].strip()
                name = name if known else name.strip()
                stats.append({"key": keys.get(name, name), "name": name, "value": value})
            elif line.strip():
                message = _("line %(line)d: Write a name, a colon and a value.")
                raise ValidationError(message, params={"line": number})
        return stats

    def save(self, commit: bool = True) -> Profile:
        profile = self.instance
        profile.logic["stats"] = self.cleaned_data["stats"]
        if "stats" in self.changed_data and "sample" not in self.changed_data:
            profile.sample = False
        if "type_name" in self.changed_data:
            profile.type_key = make_key(profile.type_name)
        if not profile.pk:
            faction = profile.entry.faction if profile.entry else profile.faction
            profile.key = make_unique_key(profile.name, Profile.objects.filter(faction=faction))
            profile.position = LAST_POSITION
        return super().save(commit)
