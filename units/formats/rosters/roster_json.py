"""Our own roster format, which the API speaks too."""

from decimal import Decimal
from typing import Any

from rules.engine.model import (
    MAX_SELECTIONS,
    Force,
    GameData,
    Part,
    Roster,
    Selection,
    SlotLabel,
    check_count,
    check_depth,
    check_size,
)
from rules.errors import Refusal
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.formats.files.limits import MAX_TEXT, too_long
from units.formats.files.text import parse_number, storable, with_guess
from units.formats.uploads import Upload

FORMAT = 1
_DESCRIBED = ("id", "name", "notes", "label")
_AGAINST = ("game", "release", "house_rules", "event")
_FIELDS = {
    "roster": (*_AGAINST, "format", "name", "notes", "limits", "costs", "forces"),
    "force": (
        "entry",
        "faction",
        "faction_label",
        *_DESCRIBED,
        "categories",
        "selections",
        "forces",
    ),
    "selection": ("entry", "count", *_DESCRIBED, "assigned_to", "selections"),
    "category": ("category", "name", "notes"),
}
_NO_SUCH_FIELD = {
    "roster": gettext_noop("A roster has no such field."),
    "force": gettext_noop("A force has no such field."),
    "selection": gettext_noop("A selection has no such field."),
    "category": gettext_noop("A category has no such field."),
}


def json_number(number: Decimal | int) -> int | float:
    return int(number) if number == int(number) else float(number)


def read_roster(value: Any) -> Upload:
    if isinstance(value, dict) and isinstance(value.get("roster"), dict):
        message = _("This is another builder's JSON. Export the list from it as .rosz or .ros.")
        raise Refusal("not_a_roster", message)
    roster = _Object(value, "roster", "")
    if parse_number(roster.get("format", FORMAT)) != FORMAT:
        message = _("This version of Army Builder reads format %(format)d only.") % {
            "format": FORMAT
        }
        raise Refusal("invalid_roster", message, "format")
    if "forces" not in value:
        raise Refusal("invalid_roster", _("A roster needs this list."), "forces")
    return Upload(
        Roster(
            name=roster.text("name"),
            notes=roster.text("notes"),
            limits=roster.numbers("limits"),
            forces=_Reader().forces(roster, 1),
        ),
        slug=roster.text("game"),
        release=roster.text("release"),
        house_rules=roster.text("house_rules"),
        event=roster.text("event"),
        stated_costs=roster.numbers("costs") if "costs" in value else None,
    )


class _Object:
    """One JSON object, whose every complaint names the field."""

    def __init__(self, value: Any, kind: str, path: str) -> None:
        if not isinstance(value, dict):
            message = (
                _("This must be a JSON object.") if path else _("A roster must be a JSON object.")
            )
            raise Refusal("invalid_roster", message, path)
        self.value, self.path = value, path
        for name in value:
            if name not in _FIELDS[kind]:
                message = with_guess(_(_NO_SUCH_FIELD[kind]), name, _FIELDS[kind])
                raise self.refuse(storable(name[:50]), message)

    def where(self, name: str) -> str:
        return f"{self.path}/{name}".lstrip("/")

    def refuse(self, name: str, message: str) -> Refusal:
        return Refusal("invalid_roster", message, self.where(name))

    def get(self, name: str, default: Any) -> Any:
        value = self.value.get(name)
        return default if value is None else value

    def text(self, name: str, *, required: bool = False) -> str:
        if name not in self.value and not required:
            return ""
        value = self.get(name, "")
        if type(value) is int and name in ("id", "assigned_to"):
            value = str(value)
        if not isinstance(value, str):
            raise self.refuse(name, _("This must be text."))
        if required and not value.strip():
            raise self.refuse(name, _("This is required."))
        if len(value) > MAX_TEXT:
            raise too_long(self.where(name))
        return storable(value)

    def count(self) -> int:
        value = self.get("count", 1)
        if type(value) in (int, float, Decimal) and value > 0:
            check_count(value, self.where("count"))
            if value == int(value):
                return int(value)
        raise self.refuse("count", _("This must be a whole number, 1 or more."))

    def numbers(self, name: str) -> dict[str, Decimal]:
        values = self.get(name, {})
        if not isinstance(values, dict):
            raise self.refuse(name, _('This must be an object, such as {"pts": 1000}.'))
        if len(values) > MAX_SELECTIONS:
            raise self.refuse(name, _("No game has so many cost types."))
        numbers = {}
        for key, value in values.items():
            if (number := parse_number(value)) is not None:
                numbers[storable(key)] = number
            elif value is not None:
                message = _("This must be a number, up to 10¹⁵.")
                raise self.refuse(f"{name}/{storable(key)}", message)
        return numbers

    def objects(self, name: str, kind: str) -> list["_Object"]:
        values = self.get(name, [])
        if not isinstance(values, list):
            raise self.refuse(name, _("This must be a list."))
        check_size(len(values))
        return [_Object(value, kind, self.where(f"{name}/{at}")) for at, value in enumerate(values)]

    def described(self) -> dict[str, Any]:
        texts = {name: self.text(name) for name in _DESCRIBED}
        return texts | {"entry": self.text("entry", required=True)}


class _Reader:
    def __init__(self) -> None:
        self.made = {"force": 0, "selection": 0, "category": 0}

    def _inside(self, holder: _Object, kind: str, depth: int) -> list[_Object]:
        if found := holder.objects("categories" if kind == "category" else f"{kind}s", kind):
            self.made[kind] += len(found)
            check_size(self.made[kind])
            check_depth(depth, "/".join([*holder.path.split("/")[:4], "…"]))
        return found

    def forces(self, holder: _Object, depth: int) -> tuple[Force, ...]:
        return tuple(
            Force(
                faction=force.text("faction"),
                faction_label=force.text("faction_label"),
                slots=tuple(
                    SlotLabel(c.text("category", required=True), c.text("name"), c.text("notes"))
                    for c in self._inside(force, "category", depth)
                ),
                selections=self.selections(force, depth + 1),
                forces=self.forces(force, depth + 1),
                **force.described(),
            )
            for force in self._inside(holder, "force", depth)
        )

    def selections(self, holder: _Object, depth: int) -> tuple[Selection, ...]:
        return tuple(
            Selection(
                count=selection.count(),
                assigned_to=selection.text("assigned_to"),
                selections=self.selections(selection, depth + 1),
                **selection.described(),
            )
            for selection in self._inside(holder, "selection", depth)
        )


def write_roster(
    roster: Roster, game: GameData, slug: str, release: str = "", house_rules: str = ""
) -> dict[str, Any]:
    names = game.cost_names
    limits = {names.get(key, key): json_number(limit) for key, limit in roster.limits.items()}
    against = {"game": slug, "release": release, "house_rules": house_rules}
    heading = {**against, "name": roster.name, "notes": roster.notes}
    forces = [_part(force) for force in roster.forces]
    return {"format": FORMAT, **_filled(heading), "limits": limits, "forces": forces}


def _part(part: Part) -> dict[str, Any]:
    fields: dict[str, Any] = {name: getattr(part, name) for name in ("entry", *_DESCRIBED)}
    if isinstance(part, Force):
        fields["faction"], fields["faction_label"] = part.faction, part.faction_label
        fields["categories"] = [
            _filled({"category": slot.category, "name": slot.name, "notes": slot.notes})
            for slot in part.slots
        ]
        fields["forces"] = [_part(force) for force in part.forces]
    else:
        fields["count"] = part.count if part.count != 1 else None
        fields["assigned_to"] = part.assigned_to
    return _filled(fields | {"selections": [_part(inner) for inner in part.selections]})


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
