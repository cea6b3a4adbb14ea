"""Recognise the headings that name a force, and work out which force each is inside."""

from rules.engine.model import FactionData, Option, walk_queries
from rules.engine.pasting.blocks import Outline, Section
from rules.engine.pasting.dialects import HEADINGS
from rules.engine.pasting.faction_index import FactionIndex, faction_index_of
from rules.engine.pasting.factions import FactionNames, load_faction
from rules.engine.pasting.layout import looks_like_heading
from rules.engine.pasting.likeness import compare_words
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import find_exact_matches
from rules.engine.pasting.results import Role
from rules.engine.pasting.spans import find_span
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import key_of, words_of

MAX_HEADING_LENGTH = 200
_ORDINALS = frozenset({"first", "second", "third", "fourth", "fifth", "no", "a", "b", "c"})
_LIKENESS = 0.6
_LEAD = 0.15


class SectionReader:
    """Keeps track of the force and the category that the next line is listed under.

    A hired force has one price for its fixed units, which may come from another faction.
    """

    def __init__(self, outline: Outline, factions: FactionNames, state: ReadingState) -> None:
        self.outline, self.factions, self.state = outline, factions, state
        self.current: Section | None = None
        self.is_in_hired_force = False
        self._heading: Line | None = None  # The last that names no force.
        self.category = ""  # The key of the category that it names.

    @property
    def faction(self) -> FactionData:
        return self.current.faction if self.current else self.outline.faction

    @property
    def index(self) -> FactionIndex:
        return faction_index_of(self.faction)

    def is_heading(self, line: Line) -> bool:
        """Whether a line spells the name of a force or a category."""
        return self.is_category(line) or bool(self.find_exact(line)[0])

    def is_category(self, line: Line) -> bool:
        """Whether a line names a category, or a faction whose forces are hired."""
        if line.has_bullet or line.count or not (line.price is None or looks_like_heading(line)):
            return False
        name = line.body.strip(" :;")[:MAX_HEADING_LENGTH]
        is_known = key_of(name) in self.index.categories or key_of(name) in self.factions.names
        return is_known or bool(HEADINGS.fullmatch(name))

    def read_category(self, line: Line) -> None:
        self.state.record_line(line, Role.HEADING)
        self.leave_hired_force()
        self._heading = line
        key, categories = key_of(line.body[:MAX_HEADING_LENGTH]), self.index.categories
        self.category = categories.get(key) or categories.get(key.removesuffix("unit"), "")

    def is_just_after_heading(self, line: Line) -> bool:
        return self._heading is not None and self._heading.number == line.number - 1

    def is_hired(self, kind: Option, unit: Option) -> bool:
        """Whether a name means a force with one price for its units, and not the unit so named."""
        cost = self.factions.game.main_cost_type
        is_announced = self._heading is not None and any(self.factions.find_in(self._heading))
        return bool(kind.costs.get(cost)) and (is_announced or not unit.costs.get(cost))

    def find_exact(self, line: Line) -> tuple[list[Option], int]:
        """Return the forces that a line names, and where. A player's own name may come first."""
        forces = faction_index_of(self._find_named_faction(line) or self.outline.faction).forces
        places = [
            at for at, p in enumerate(line.phrases[:8]) if p.separator in ("·", "(", "-", "–", ":")
        ]
        for at in [*places, 0] if line.is_heading else [0, *places[:1]]:
            span = find_span(line, at, forces.names)
            if span and not any(p.continues and p.key for p in line.phrases[span.stop :][:1]):
                return forces.options[span.key], at
        return [], 0

    def guess(self, line: Line) -> list[Option]:
        """Return the forces that a heading such as "2nd Platoon" or "General's Regiment" means."""
        index, first = faction_index_of(self.outline.faction), line.phrases[0]
        typed, forces = words_of(first.text), index.forces
        words = [word for word in typed if not (word[0].isdigit() or word in _ORDINALS)]
        if not 0 < len(words) < 5 or first.has_times_sign or line.has_bullet:
            return []
        is_numbered = len(words) < len(typed) or any(not p.key for p in line.phrases[1:2])
        is_marked = is_numbered or looks_like_heading(line)
        guesses = [
            guess
            for guess in self.state.guess(forces, " ".join(words))
            if guess.likeness >= _LIKENESS and not guess.spare
            if looks_like_heading(line)
            or compare_words(words[-1], words_of(forces.names[guess.key])[-1])
        ]
        keys = [guess.key for guess in guesses if guess.likeness > guesses[0].likeness - _LEAD]
        if not keys and len(words) < 4 and (is_marked or line.price is None):
            keys = [key for key, name in forces.names.items() if words_of(name)[-1] == words[-1]]
            keys = [key for key in keys if key == words[-1]] or keys
        rest = [word for phrase in line.phrases[1:3] for word in words_of(phrase.text)]
        described = [  # "Detachment 2 - Armour"
            key
            for key in keys
            if any(compare_words(word, words_of(forces.names[key])[0]) for word in rest)
        ]
        return [option for key in described or keys for option in forces.options[key]]

    def open(self, line: Line, kinds: list[Option], at: int, following: Line | None) -> Section:
        """Start a section. Its parent is the nearest open section that can hold such a force."""
        keys = {kind.entry.key for kind in kinds}
        is_root = any(force.entry.key in keys for force in kinds[0].faction.root.forces)
        parent = self.current
        while parent and not _can_hold(parent, keys, line, is_root):
            parent = parent.parent
        faction = self._find_named_faction(line)
        self.is_in_hired_force = not faction and bool(
            kinds[0].costs.get(self.factions.game.main_cost_type)
        )
        faction = self._find_lender(kinds[0], following) if self.is_in_hired_force else faction
        item = self.state.record_line(line, Role.FORCE, kinds[0].entry.name)
        item.price = line.price
        nickname = line.text_between(0, at) if at else ""
        faction = faction or (parent.faction if parent else self.outline.faction)
        self.current = Section(line, item, faction, kinds, parent, nickname)
        self.outline.sections.append(self.current)
        self.category = ""
        return self.current

    def leave_hired_force(self) -> None:
        """End a force that has one price for its fixed units, if that is the open one."""
        if self.current and self.is_in_hired_force:
            self.current, self.is_in_hired_force = self.current.parent, False

    def _find_named_faction(self, line: Line) -> FactionData | None:
        named = self.factions.list_named([line.cut(1)]) if len(line.phrases) > 1 else []
        if self.outline.faction.key in named[:1]:
            return self.outline.faction
        return load_faction(self.factions.game, named[0]) if named else None

    def _find_lender(self, kind: Option, following: Line | None) -> FactionData | None:
        """Return the faction that has the units of a hired force."""
        game = self.factions.game
        if not (following and following.phrases) or following.price is not None:
            return None
        named = self.factions.list_named([self._heading] if self._heading else [])
        for key in dict.fromkeys((self.faction.key, *named, *(h.key for h in game.playable))):
            faction = load_faction(game, key)
            matches = find_exact_matches(following, faction_index_of(faction))
            if any(_asks_about(match.option, kind) for match in matches):
                return faction
        return None


def _can_hold(parent: Section, keys: set[str], line: Line, is_root: bool) -> bool:
    if line.is_heading and parent.line.is_heading and line.depth != parent.line.depth:
        return line.depth > parent.line.depth
    if line.is_our_heading and is_root:
        return False
    return any(force.entry.key in keys for kind in parent.kinds for force in kind.forces)


def _asks_about(unit: Option, force: Option) -> bool:
    """Whether a unit is shown or hidden according to whether it is in a kind of force."""
    steps = unit.steps.by_field.get("hidden", ())
    return any(query.child in force.ids for s in steps for query in walk_queries(s.conditions))
