"""The forms that add a game from an address, and that say how a game follows its source."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from armybuilder.publishing.sources.addresses import MAX_ADDRESS, parse_source
from armybuilder.publishing.sources.models import Source
from rules.errors import Refusal

BRANCH, TAGS, PAUSED = "branch", "tags", "paused"


class _AddressForm(forms.Form):
    source = forms.CharField(
        label=_("Source"),
        max_length=MAX_ADDRESS,
        help_text=_(
            "OWNER/REPO, the address of a repository or a zip, or New Recruit's install link."
        ),
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
    )

    def clean_source(self) -> str:
        text: str = self.cleaned_data["source"]
        try:
            parse_source(text)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None
        return text


class AddForm(_AddressForm):
    slug = forms.SlugField(
        label=_("Slug"),
        required=False,
        max_length=80,
        help_text=_(
            "Its name in this site's addresses. Left empty, it comes from the game's name."
        ),
    )


class SourceForm(_AddressForm):
    follows = forms.ChoiceField(
        label=_("Follow"),
        choices=[
            (BRANCH, _("Every change to a branch, or to the zip")),
            (TAGS, _("The tag with the highest version")),
            (PAUSED, _("Nothing for now: pause")),
        ],
        initial=BRANCH,
        widget=forms.RadioSelect,
    )
    branch = forms.CharField(
        label=_("Branch"),
        required=False,
        max_length=200,
        help_text=_("Left empty, the default branch. A tag's name keeps the game at that tag."),
    )
    needs_review = forms.BooleanField(
        label=_("Hold every update for review"),
        required=False,
        help_text=_("Otherwise an update is published by itself, unless it looks harmful."),
    )

    def __init__(self, saved: Source | None, suggestion: str, *args: Any) -> None:
        super().__init__(*args)
        self.saved, self.initial = saved, {"source": suggestion}
        if saved:
            follows = PAUSED if saved.is_paused else TAGS if saved.follows_tags else BRANCH
            self.initial = {"source": saved.location, "follows": follows}
            self.initial |= {"branch": saved.branch, "needs_review": saved.needs_review}

    def build_source(self) -> Source:
        """Return the source that was filled in. A pause keeps what was followed before."""
        source, follows = parse_source(self.cleaned_data["source"]), self.cleaned_data["follows"]
        source.branch = source.branch or self.cleaned_data["branch"]
        followed_tags = follows == PAUSED and bool(self.saved and self.saved.follows_tags)
        source.follows_tags = source.follows_tags or follows == TAGS or followed_tags
        source.is_paused, source.needs_review = follows == PAUSED, self.cleaned_data["needs_review"]
        return source
