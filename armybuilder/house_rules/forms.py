"""Forms with lines of house rules. Their choices follow the game that is chosen in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from armybuilder.common.forms import MAX_NAME
from armybuilder.games.lookup import published_games
from armybuilder.house_rules.line_form import NAME_LISTS, LineForm, format_line
from armybuilder.house_rules.previews import Preview, load_matcher, preview_lines
from armybuilder.house_rules.validation import MAX_LINES, LineRefused
from rules.engine.house_rules import ENTRY, Line
from rules.engine.model import fold
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.text import make_storable
from units.services.releases import current_release_id

SPARE_LINES = 3
_REDRAW_BUTTONS = frozenset({"refresh", "more", "matches"})


@lru_cache(maxsize=8)
def list_suggestions(release_id: str) -> list[str]:
    """Return the names that a line can use. Each later meaning of a name has its [kind] added."""
    found: dict[str, str] = {}
    for kind, name in load_matcher(release_id).subjects.names():
        text = f"{name} [{kind}]" if fold(name) in found else name
        found[fold(text)] = text
    return sorted(found.values(), key=fold)


@dataclass(frozen=True, slots=True)
class ShownRow:
    """A line's fields, with what it matches."""

    form: LineForm
    prefix: str  # Of its fields on the page that shows it.
    preview: Preview | None
    ticked: list[str]  # The similar names that it is to cover too.


class BaseLineFormSet(forms.BaseFormSet[LineForm]):
    def add_prefix(self, index: int | str) -> str:
        """Name the fields `line0-what`, `line1-what` and so on."""
        return f"line{index}"


def _build_formset(
    rows: list[dict[str, str]], spare: int, *, bound: bool
) -> forms.BaseFormSet[LineForm]:
    """Return a formset of `rows`, numbered from 0, followed by `spare` empty forms."""
    factory = forms.formset_factory(LineForm, BaseLineFormSet, extra=spare, max_num=MAX_LINES)
    shown = factory(initial=rows)
    if not bound:
        return shown
    fields = chain(shown.management_form, *shown)
    return factory({field.html_name: field.value() for field in fields}, initial=rows)


def _read_values(posted: QueryDict) -> dict[str, Any]:
    """Return the posted fields as storable text, with a list for each group of checkboxes."""
    values = {name: make_storable(str(posted[name])) for name in posted}
    checkboxes = ("factions", "also_banned")
    return values | {name: list(map(make_storable, posted.getlist(name))) for name in checkboxes}


def _read_rows(posted: QueryDict) -> dict[str, dict[str, str]]:
    """Return the values of each posted line that is not empty, by its prefix.

    A name that is ticked under a cap joins that line, unless only the matches are asked for.
    """
    rows = {}
    for prefix in (f"line{index}" for index in range(MAX_LINES)):
        row = {n: make_storable(posted.get(f"{prefix}-{n}", "")) for n in LineForm.base_fields}
        for name in NAME_LISTS:
            texts = [row[name], *posted.getlist(f"{prefix}-{name}-more")]
            if name == "what" and "matches" not in posted:
                texts += [f"{each} [{ENTRY}]" for each in posted.getlist(f"{prefix}-also")]
            row[name] = "\n".join(make_storable(text).strip() for text in texts if text.strip())
        if row["what"] or row["amount"] or row["action"] == "ban_write_ins":
            rows[prefix] = row
    return rows


class FormWithLines(forms.Form):
    """A form with a name, a game and a formset of lines, for house rules or an event.

    It is bound only when the user saves. Its other buttons just draw it, or a part of it, again.
    Empty lines are dropped each time, and spare ones added at the end.
    """

    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    game = forms.ChoiceField(label=_("Game"), widget=forms.Select({"data-refresh": ""}))

    def __init__(
        self,
        request: HttpRequest,
        initial: dict[str, Any],
        *,
        game: Game | None = None,
        lines: Sequence[Line] = (),
    ) -> None:
        """Show what was posted, or else `initial` and `lines`. With `game`, offer no other."""
        is_post = request.method == "POST"
        values, lines = (_read_values(request.POST), ()) if is_post else (initial, lines)
        saving = is_post and _REDRAW_BUTTONS.isdisjoint(request.POST)
        super().__init__(values if saving else None, initial=values)
        games = {game.slug: game} if game else {each.slug: each for each in published_games()}
        self.chosen_game = games.get(values.get("game", "")) or next(iter(games.values()))
        self.set_choices("game", [(slug, each.name) for slug, each in games.items()])
        if game:
            del self.fields["game"]
        self.release_id = self.choose_release(values)
        self.suggestions = list_suggestions(self.release_id)
        known = set(map(fold, self.suggestions)) if lines else set()
        posted = _read_rows(request.POST) if is_post else {}
        rows = [format_line(line, known) for line in lines] or list(posted.values())
        # The page keeps its numbering when only the matches are drawn again.
        is_partial = is_post and "matches" in request.POST
        self._ticked = {p: request.POST.getlist(f"{p}-also") for p in posted} if is_partial else {}
        self.also_banned: list[str] = values.get("also_banned", [])[:MAX_LINES]
        spare = SPARE_LINES if len(rows) < SPARE_LINES or "more" in values else 1
        self.rows = _build_formset(rows, spare, bound=saving)
        self.filled_rows = self.rows.initial_forms

    def set_choices(self, field: str, choices: Sequence[tuple[str, str]]) -> None:
        self.fields[field].choices = choices  # type: ignore[attr-defined]

    def choose_release(self, values: dict[str, Any]) -> str:
        """Return the id of the release whose names the lines may use."""
        return current_release_id(self.chosen_game)

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.rows.is_valid()])

    def build_lines(self) -> list[Line]:
        """Return the valid form's lines, then a ban for each related name that was ticked."""
        ticked = (Line("ban", name, ENTRY) for name in self.also_banned)
        return [*(row.build_line() for row in self.filled_rows), *ticked]

    @cached_property
    def shown_rows(self) -> list[ShownRow]:
        """Each line with what it matches as it is typed, whether or not the form is valid."""
        previews = preview_lines(self.release_id, [row.build_draft() for row in self.filled_rows])
        prefixes = list(self._ticked) or [str(row.prefix) for row in self.rows]
        return [
            ShownRow(
                row,
                prefix,
                preview,
                self.also_banned if preview and preview.is_ban else self._ticked.get(prefix, []),
            )
            for row, prefix, preview in zip(
                self.rows, prefixes, chain(previews, repeat(None)), strict=False
            )
        ]

    def add_refusal(self, refusal: Refusal) -> None:
        """Show a refusal on the line that it is about, or else at the top of the form."""
        if not isinstance(refusal, LineRefused):
            self.add_error(None, refusal.message)
        elif refusal.position < len(self.filled_rows):
            self.filled_rows[refusal.position].add_error("what", refusal.reason)
        else:
            self.add_error(None, refusal.reason)


class HouseRulesForm(FormWithLines):
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)
