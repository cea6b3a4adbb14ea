"""What is shared while one text is read: its items, the player's decisions, and the work left."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.engine.pasting.likeness import Guess, Vocabulary
from rules.engine.pasting.lines import Line
from rules.engine.pasting.results import Assumption, Decision, Item, ReadLine, Role, Status

# Guesses and trials cost far more than exact names do. A real list needs a few dozen of each.
MAX_GUESSES = 1_500
MAX_TRIALS = 600


@dataclass(slots=True)
class ReadingState:
    decisions: Mapping[str, Decision]
    items: dict[str, Item] = field(default_factory=dict)
    assumptions: list[Assumption] = field(default_factory=list)
    trials_left: int = MAX_TRIALS
    _guesses: dict[tuple[Vocabulary, str], list[Guess]] = field(default_factory=dict)

    @property
    def can_guess(self) -> bool:
        return len(self._guesses) < MAX_GUESSES

    def guess(self, vocabulary: Vocabulary, typed: str) -> list[Guess]:
        """Return the vocabulary's guesses, or none once this text has had its share."""
        if (vocabulary, typed) not in self._guesses and self.can_guess:
            self._guesses[vocabulary, typed] = vocabulary.guess(typed)
        return self._guesses.get((vocabulary, typed), [])

    def record(self, item: Item) -> Item:
        self.items[item.key] = item
        return item

    def record_line(self, line: Line, role: Role, name: str = "") -> Item:
        """Record that a whole line stands for one thing, or is ignored."""
        is_ignored = role in (Role.TITLE, Role.HEADING, Role.REMARK, Role.DISMISSED)
        status = Status.IGNORED if is_ignored else Status.READ
        is_part = line.phrases and (
            line.offset or line.phrases[-1].end < len(line.body.rstrip(" ;)]"))
        )
        text = line.text_between(0, len(line.phrases)) if is_part else line.text.strip()
        return self.record(Item(line.key_at(), line.number, text, role, status, name))

    def list_lines(self, lines: list[Line]) -> list[ReadLine]:
        """Return each line of the text with its items, in the order in which they were typed."""
        found = {line.number: ReadLine(line.number, line.text, []) for line in lines}
        for item in sorted(self.items.values(), key=lambda item: item.position):
            found[item.line].items.append(item)
        return list(found.values())
