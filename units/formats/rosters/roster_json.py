"""Read and write our JSON roster format, which the API uses too.

The `Wire` structs are its schema. They are converted one object at a time, so that a roster that is
too deep or too large is refused before the rest of it is read.
"""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any, ClassVar, TypeVar

import msgspec
from msgspec import UNSET, Meta, UnsetType

from rules.engine.model import (
    MAX_SELECTIONS,
    WRITE_IN,
    Force,
    GameData,
    Part,
    Roster,
    Selection,
    SlotLabel,
    WriteIn,
    clean_write_in,
    validate_count,
    validate_depth,
    validate_part_count,
    validate_write_in_count,
)
from rules.errors import Refusal
from rules.translation import gettext as _
from rules.translation import gettext_noop
from units.formats.files.limits import MAX_TEXT, too_long
from units.formats.files.messages import add_suggestion
from units.formats.files.numbers import parse_number
from units.formats.files.text import make_storable
from units.formats.uploads import Upload

FORMAT = 1
# Any field may be null, which counts as empty.
Text = Annotated[str, Meta(max_length=MAX_TEXT)] | None
Costs = Annotated[dict[str, Any], Meta(max_length=MAX_SELECTIONS)] | None
Objects = list[Any] | None


class Wire(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    no_such_field: ClassVar[str]


class WireCategory(Wire):
    no_such_field = gettext_noop("A category has no such field.")

    category: Text = ""
    name: Text = ""
    notes: Text = ""


class WireWriteIn(Wire):
    no_such_field = gettext_noop("A write-in has no such field.")

    name: Text = ""
    costs: Costs = None
    slot: Text = ""
    stats: dict[str, Any] | None = None


class WirePart(Wire):
    entry: Text = ""
    id: Text | int = ""
    name: Text = ""
    notes: Text = ""
    label: Text = ""


class WireSelection(WirePart):
    no_such_field = gettext_noop("A selection has no such field.")

    count: Any = 1  # 2.0 is a count too, and "2" is not.
    assigned_to: Text | int = ""
    write_in: Any = None
    selections: Objects = []


class WireForce(WirePart):
    no_such_field = gettext_noop("A force has no such field.")

    faction: Text = ""
    faction_label: Text = ""
    categories: Objects = []
    forces: Objects = []
    selections: Objects = []


class WireRoster(Wire):
    no_such_field = gettext_noop("A roster has no such field.")

    format: Any = None
    game: Text = ""
    release: Text = ""
    house_rules: Text = ""
    event: Text = ""
    name: Text = ""
    notes: Text = ""
    limits: Costs = None
    costs: Costs | UnsetType = UNSET
    forces: Objects | UnsetType = UNSET


W = TypeVar("W", bound=Wire)


def to_json_number(number: Decimal | int) -> int | float:
    return int(number) if number == int(number) else float(number)


def read_roster(value: Any) -> Upload:
    """Turn parsed JSON into an upload. A refusal names the path of the faulty field."""
    wire = _convert(value, WireRoster, "")
    if wire.format is not None and parse_number(wire.format) != FORMAT:
        message = _("This version of Army Builder reads format %(format)d only.")
        raise _invalid(message % {"format": FORMAT}, "format")
    if wire.forces is UNSET:
        raise _invalid(_("A roster needs this list."), "forces")
    return Upload(
        Roster(
            name=_clean(wire.name),
            notes=_clean(wire.notes),
            limits=_read_costs(wire.limits, "limits"),
            forces=_Reader().read_forces(wire.forces, "", 1),
        ),
        slug=_clean(wire.game),
        release=_clean(wire.release),
        house_rules=_clean(wire.house_rules),
        event=_clean(wire.event),
        stated_costs=None if wire.costs is UNSET else _read_costs(wire.costs, "costs"),
    )


def _convert(value: Any, struct: type[W], path: str) -> W:
    """Convert the object at `path`, which is empty or ends with a slash."""
    if not isinstance(value, dict):
        message = _("This must be a JSON object.") if path else _("A roster must be a JSON object.")
        raise _invalid(message, path.rstrip("/"))
    if (converted := _try_convert(value, struct)) is None:
        # msgspec's own message cannot be translated, so find the field and word the fault here.
        name = next(name for name in value if _try_convert({name: value[name]}, struct) is None)
        raise _field_refusal(struct, name, value[name], path)
    return converted


def _try_convert(value: dict[str, Any], struct: type[W]) -> W | None:
    try:
        return msgspec.convert(value, struct)
    except (msgspec.ValidationError, UnicodeEncodeError):  # JSON can spell a lone surrogate.
        return None


def _field_refusal(struct: type[Wire], name: str, value: Any, path: str) -> Refusal:
    if name not in struct.__struct_fields__:
        message = add_suggestion(_(struct.no_such_field), name, struct.__struct_fields__)
        return _invalid(message, (path + make_storable(name[:50])).lstrip("/"))
    if name in ("forces", "selections", "categories"):
        return _invalid(_("This must be a list."), path + name)
    if name in ("limits", "costs"):
        if isinstance(value, dict):
            return _invalid(_("No game has so many cost types."), path + name)
        return _invalid(_('This must be an object, such as {"pts": 1000}.'), path + name)
    if name == "stats":
        return _invalid(_('This must be an object, such as {"Move": "6"}.'), path + name)
    if isinstance(value, str):
        return too_long(path + name)
    return _invalid(_("This must be text."), path + name)


def _invalid(message: str, where: str) -> Refusal:
    return Refusal("invalid_roster", message, where)


def _clean(text: str | int | None) -> str:
    return "" if text is None else make_storable(str(text))


def _require(text: str | None, where: str) -> str:
    if not text or text.isspace():
        raise _invalid(_("This is required."), where)
    return make_storable(text)


def _read_count(value: Any, where: str) -> int:
    if value is None:
        return 1
    if type(value) in (int, float, Decimal) and value > 0:
        validate_count(value, where)
        if value == int(value):
            return int(value)
    raise _invalid(_("This must be a whole number, 1 or more."), where)


def _read_costs(values: Costs, where: str) -> dict[str, Decimal]:
    costs = {}
    for key, value in (values or {}).items():
        if (number := parse_number(value)) is not None:
            costs[make_storable(key)] = number
        elif value is not None:
            raise _invalid(_("This must be a number, up to 10¹⁵."), f"{where}/{make_storable(key)}")
    return costs


def read_write_in(value: Any, code: str, where: str) -> WriteIn:
    """Turn parsed JSON into a write-in, or refuse it with `code`. `where` is its path."""
    try:
        wire = _convert(value, WireWriteIn, f"{where}/")
        costs = _read_costs(wire.costs, f"{where}/costs")
    except Refusal as refusal:
        raise Refusal(code, refusal.message) from None
    stats = {name: stat for name, stat in (wire.stats or {}).items() if stat is not None}
    if any(isinstance(stat, bool | list | dict) for stat in stats.values()):
        raise Refusal(code, _("Each stat must be text or a number."), f"{where}/stats")
    texts = {name: str(stat) for name, stat in stats.items()}
    return clean_write_in(WriteIn(wire.name or "", costs, wire.slot or "", texts), code, where)


def _read_common_fields(part: WirePart, path: str) -> dict[str, Any]:
    texts = {name: _clean(getattr(part, name)) for name in WirePart.__struct_fields__}
    return texts | {"entry": _require(part.entry, f"{path}entry")}


class _Reader:
    """Builds the engine's tree, counting each kind of object against the roster's limits."""

    def __init__(self) -> None:
        self.counts: Counter[type[Wire]] = Counter()

    def read_forces(self, values: Objects, parent: str, depth: int) -> tuple[Force, ...]:
        return tuple(
            Force(
                faction=_clean(force.faction),
                faction_label=_clean(force.faction_label),
                slots=self._read_slots(force.categories, path, depth),
                selections=self._read_selections(force.selections, path, depth + 1),
                forces=self.read_forces(force.forces, path, depth + 1),
                **_read_common_fields(force, path),
            )
            for path, force in self._convert_all(values, WireForce, parent, "forces", depth)
        )

    def _read_slots(self, values: Objects, parent: str, depth: int) -> tuple[SlotLabel, ...]:
        return tuple(
            SlotLabel(_require(c.category, f"{path}category"), _clean(c.name), _clean(c.notes))
            for path, c in self._convert_all(values, WireCategory, parent, "categories", depth)
        )

    def _read_selections(self, values: Objects, parent: str, depth: int) -> tuple[Selection, ...]:
        return tuple(
            self._read_selection(part, path, depth)
            for path, part in self._convert_all(values, WireSelection, parent, "selections", depth)
        )

    def _read_selection(self, part: WireSelection, path: str, depth: int) -> Selection:
        write_in = None
        if part.write_in is not None:
            if part.entry and part.entry != WRITE_IN:
                raise _invalid(_("A write-in’s entry is “%s”.") % WRITE_IN, f"{path}entry")
            self.counts[WireWriteIn] += 1
            validate_write_in_count(self.counts[WireWriteIn])
            write_in = read_write_in(part.write_in, "invalid_roster", f"{path}write_in")
            part.entry, part.label = WRITE_IN, write_in.name
        return Selection(
            count=_read_count(part.count, f"{path}count"),
            assigned_to=_clean(part.assigned_to),
            selections=self._read_selections(part.selections, path, depth + 1),
            write_in=write_in,
            **_read_common_fields(part, path),
        )

    def _convert_all(
        self, values: Objects, struct: type[W], parent: str, field: str, depth: int
    ) -> list[tuple[str, W]]:
        """Return the path and the struct of each object in a list."""
        if not values:
            return []
        self.counts[struct] += len(values)
        validate_part_count(self.counts[struct])
        validate_depth(depth, "/".join([*parent.split("/")[:4], "…"]))
        paths = (f"{parent}{field}/{position}/" for position in range(len(values)))
        return [(path, _convert(v, struct, path)) for path, v in zip(paths, values, strict=True)]


def write_roster(
    roster: Roster, game: GameData, slug: str, release: str = "", house_rules: str = ""
) -> dict[str, Any]:
    """Return the roster as JSON values, without its empty fields."""
    wire = WireRoster(
        format=FORMAT,
        game=slug,
        release=release,
        house_rules=house_rules,
        name=roster.name,
        notes=roster.notes,
        limits=costs_to_json(game, roster.limits),
        forces=[_to_wire(force, game) for force in roster.forces],
    )
    written: dict[str, Any] = msgspec.to_builtins(wire)
    return written


def costs_to_json(game: GameData, costs: Mapping[str, Decimal]) -> dict[str, int | float]:
    """Return costs as JSON, keyed by the names of their cost types."""
    return {game.cost_names.get(key, key): to_json_number(cost) for key, cost in costs.items()}


def _to_wire(part: Part, game: GameData) -> WirePart:
    common = {name: getattr(part, name) for name in WirePart.__struct_fields__}
    common["selections"] = [_to_wire(child, game) for child in part.selections]
    if isinstance(part, Selection):
        if typed := part.write_in:
            costs = costs_to_json(game, typed.costs)
            common["write_in"] = WireWriteIn(typed.name, costs, typed.slot, typed.stats or None)
        return WireSelection(**common, count=part.count, assigned_to=part.assigned_to)
    return WireForce(
        **common,
        faction=part.faction,
        faction_label=part.faction_label,
        categories=[WireCategory(slot.category, slot.name, slot.notes) for slot in part.slots],
        forces=[_to_wire(force, game) for force in part.forces],
    )
