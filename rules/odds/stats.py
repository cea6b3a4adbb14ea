"""Read a stat as the number or the dice that it stands for: 2D6, D3+1, 4+, -1 or 24"."""

import re
from dataclasses import dataclass
from functools import lru_cache

MAX_DICE = 30
MAX_SIDES = 20
DASHES = str.maketrans("\u2011\u2013\u2014\u2212", "----")  # Authors type these for a hyphen.

Chances = dict[int, float]  # The chance of each number.

_BLANKS = ("", "-", "n/a")
_REMARK = re.compile(r"\([^()]*\)|\*\*|\^\^")
_BETWEEN_PARTS = re.compile(r"/|(?<=\d)-(?=\d)")
_DICE = re.compile(r"(\d{0,2})d(\d{1,2})([+-]\d{1,3})?(?:\"|”|cm)?")
_NUMBER = re.compile(r"([+-]?\d{1,4})\+?(?:\"|”|''|cm)?\+?")


@dataclass(frozen=True, slots=True)
class Amount:
    """A whole number, plus the total of any dice."""

    flat: int = 0
    dice: tuple[int, ...] = ()  # The sides of each die.

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(self.flat + other.flat, self.dice + other.dice)

    def __str__(self) -> str:
        counts = {sides: self.dice.count(sides) for sides in self.dice}
        dice = "+".join(f"{n if n > 1 else ''}D{sides}" for sides, n in counts.items())
        return (f"{dice}{self.flat:+}" if self.flat else dice) if dice else str(self.flat)

    @property
    def highest(self) -> int:
        return self.flat + sum(self.dice)

    @property
    def mean(self) -> float:
        return self.flat + sum(sides + 1 for sides in self.dice) / 2

    def times(self, count: int) -> "Amount":
        """Return the total of rolling this `count` times."""
        return Amount(self.flat * count, self.dice * count)


def is_blank(text: str) -> bool:
    """Return whether a stat says that there is none, as a dash does."""
    return text.translate(DASHES).strip().casefold() in _BLANKS


@lru_cache(maxsize=4096)
def read_stat(text: str, part: int | None = None) -> Amount | None:
    """Return a stat's amount, or None if it is not one. A score such as 4+ is its number.

    `part` is the index of one figure in a stat that has several, such as 2/1 or 6-4-1.
    """
    text = "".join(_REMARK.sub("", text[:100]).translate(DASHES).casefold().split())
    if part is not None:
        parts = [text] if _DICE.fullmatch(text) else _BETWEEN_PARTS.split(text)
        text = parts[part] if part < len(parts) else ""
    if number := _NUMBER.fullmatch(text):
        return Amount(int(number[1]))
    if dice := _DICE.fullmatch(text):
        count, sides = int(dice[1] or 1), int(dice[2])
        if count <= MAX_DICE and 1 < sides <= MAX_SIDES:
            return Amount(int(dice[3] or 0), (sides,) * count)
    return None


@lru_cache(maxsize=1024)
def chances_of(amount: Amount) -> Chances:
    """Return the chance of each total. A total below 0 counts as 0. The result is shared."""
    totals = [1.0]  # By how far the total is above the lowest.
    for sides in amount.dice:
        windows = (totals[max(0, at - sides + 1) : at + 1] for at in range(len(totals) + sides - 1))
        totals = [sum(window) / sides for window in windows]
    chances: Chances = {}
    for total, chance in enumerate(totals, amount.flat + len(amount.dice)):
        chances[max(0, total)] = chances.get(max(0, total), 0) + chance
    return chances
