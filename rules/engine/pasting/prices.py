"""Find the price in a line, however it is written."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from rules.engine.pasting.dialects import POINTS

_ALONE = r"(?<![\w.,/])"
_NUMBER = r"(?:\d{1,3}(?:[,.']\d{3})+(?!\d)|\d{1,9}(?:[.,]\d{1,2}(?!\d))?)"


@dataclass(frozen=True, slots=True)
class Price:
    figure: Decimal
    limit: Decimal | None  # "1990/2000 pts"
    is_surcharge: bool  # "+25 pts"
    is_bracketed: bool
    may_be_size: bool  # "(4)"


class PriceFinder:
    """Finds prices in points or in `cost_name`. A figure in one of `priced_names` is no price."""

    def __init__(self, cost_name: str = "", priced_names: tuple[str, ...] = ()) -> None:
        self._named, self._bare = _compile_patterns(cost_name.strip())
        self._priced_names = priced_names

    def has_price(self, text: str) -> bool:
        """Whether a text has a price that is not a surcharge."""
        match = self._named.search(text) or self._bare.search(text)
        return match is not None and not match["plus"]

    def take_price(self, text: str) -> tuple[Price | None, str]:
        """Return a line's price, and its text with " ; " in place of every price."""
        masked = text
        for name in self._priced_names:
            masked = masked.replace(name, "_" * len(name))
        found = list(self._named.finditer(masked))
        if all(match["plus"] for match in found):
            found += [m for m in self._bare.finditer(masked) if not (found and m["open"])]
        if not found:
            return None, text
        found.sort(key=lambda match: match.start())
        whole = [match for match in found if not match["plus"]] or found
        last = whole[-1]
        is_sum = "=" in text[max(0, last.start() - 2) : last.start() + 1] or not text[last.end() :]
        if is_sum and not last["open"]:  # In "Squad (4) - 24" the first figure is no price.
            found = [match for match in found if not _read_price(match).may_be_size]
        kept, start = [], 0
        for match in found:
            kept.append(text[start : match.start()] + _unclosed_bracket_of(match[0]))
            start = match.end()
        return _read_price(last if is_sum else whole[0]), " ; ".join([*kept, text[start:]])


def _read_price(match: re.Match[str]) -> Price:
    figure = next(filter(None, map(match.groupdict().get, ("price", "a", "b", "c"))))
    limit = parse_number(match["limit"]) if match["limit"] else None
    may_be_size = figure.isdecimal() and match[0][1:-1] == figure and bool(match["open"])
    return Price(parse_number(figure), limit, bool(match["plus"]), bool(match["open"]), may_be_size)


@lru_cache(maxsize=64)
def _compile_patterns(cost_name: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Return the patterns of a figure with a word for points, and of one set off without."""
    unit = "|".join(map(re.escape, filter(None, (cost_name, *POINTS))))
    named = (
        rf"(?P<open>[(\[] ?)?(?P<plus>\+ ?)?{_ALONE}(?P<price>(?:(?<![\w-])-)?{_NUMBER})"
        rf"(?: ?(?:/|of) ?(?P<limit>{_NUMBER}))?[)\]]? ?(?:{unit})(?!\w)"
        r"\.?(?! limit)(?: each| ea\b)?"
        r"(?(open)(?:(?:, ?-?\d[^()\[\]]{0,30})? ?[)\]])?)"
    )
    bare = (
        rf"(?P<open>[(\[])(?P<plus>\+)?(?P<a>{_NUMBER})(?:, sample)?[)\]]"
        r"|(?:[=@:–—]|(?<= )-|\.\.) ?"
        rf"(?P<b>{_NUMBER})(?: ?/ ?(?P<limit>{_NUMBER}))?$|^(?P<c>{_NUMBER}) [-–—] "
    )
    return re.compile(named, re.IGNORECASE), re.compile(bare)


def _unclosed_bracket_of(price: str) -> str:
    return price[0] if price[0] in "([" and set(price).isdisjoint(")]") else ""


def parse_number(text: str) -> Decimal:
    """Read "2,000" and "2.000" as two thousand, and "2,5" as two and a half."""
    return Decimal(re.sub(r"[,.'](?=\d{3})", "", text).replace(",", "."))
