"""Find a text's faction: by its name if the text gives one, and by the units that it has."""

from collections.abc import Iterator

from rules.engine.model import FactionData, GameData, fold
from rules.engine.pasting.dialects import Label
from rules.engine.pasting.faction_index import faction_index_of
from rules.engine.pasting.lines import Line
from rules.engine.pasting.matches import find_exact_matches
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.origins import find_origin
from rules.engine.pasting.spans import find_span
from rules.engine.pasting.spellings import shorten
from rules.engine.pasting.words import key_of, words_of

MAX_SAMPLED_LINES = 150
MAX_COMPARED = 20
_CLOSE = 1.5  # Lines.
_HEADER_LINES = 6  # A title that mentions the faction in passing is among the first.
_ENOUGH = 0.6  # The share of the priced lines that bears out a faction that is named.


class FactionNames:
    """A game's factions, by their whole names and by the parts of "Order - Elves - Wardens"."""

    def __init__(self, game: GameData) -> None:
        self.game = game
        self.names: dict[str, str] = {}
        self._factions: dict[str, list[str]] = {}  # Those whose names end so.
        self._parts: dict[str, list[str]] = {}
        aliases = {fold(name): others for name, others in game.companion.aliases.items()}
        for heading in game.playable:
            parts = list(shorten(heading.name, ""))[-1].split(" - ")
            self._parts[heading.key] = [key_of(part) for part in parts]
            endings = (" - ".join(parts[at:]) for at in range(len(parts)))
            others = aliases.get(fold(heading.name), ())
            for name in (*parts, *endings, heading.name, *others):
                self.names.setdefault(key_of(name), name)
                is_own = parts[-1] in name or name in others
                if is_own and heading.key not in self._factions.get(key_of(name), ()):
                    self._factions.setdefault(key_of(name), []).append(heading.key)
        self.names.pop("", None)

    def find_in(self, line: Line) -> Iterator[tuple[range, str]]:
        """Yield the runs of a line's phrases that are a faction's name or a part of one."""
        at = 0
        while at < min(len(line.phrases), 20):
            span = find_span(line, at, self.names)
            edges = line.phrases[at : at + 1] + line.phrases[span.stop :][:1] if span else []
            if span and span.count is None and not any(p.continues and p.key for p in edges):
                yield range(span.start, span.stop), span.key
            at = span.stop if span else at + 1

    def list_named(self, lines: list[Line]) -> list[str]:
        """Return the factions that the lines name, the most fully named first, then the last."""
        keys = [key for line in lines for _span, key in self.find_in(line)]
        named = dict.fromkeys(f for key in reversed(keys) for f in self._factions.get(key, ()))
        said = " ".join(keys)
        return sorted(
            named,
            key=lambda f: (
                -sum(part in said for part in self._parts[f][-2:]) if self._is_variant(f) else -1
            ),
        )

    def _is_variant(self, faction: str) -> bool:
        """Whether its name starts with another faction's."""
        return self._parts[faction][0] in self._factions and len(self._parts[faction]) > 1

    def list_hinted(self, lines: list[Line]) -> list[str]:
        """Return the factions that a title hints at, as "US" or "Late war Germans" does."""
        words = {word for line in lines[:_HEADER_LINES] for word in words_of(line.body[:200])}
        hinted = []
        for heading in self.game.playable:
            own = words_of(heading.name.rpartition(" - ")[2])
            initials = "".join(word[0] for word in own)
            is_alike = any(len(a) > 3 and a[:4] == b[:4] for a in own for b in words)
            if is_alike or (len(own) > 1 and not words.isdisjoint((initials, f"{initials}a"))):
                hinted.append(heading.key)
        return hinted


def find_faction(names: FactionNames, lines: list[Line]) -> FactionData:
    """Return the faction that fits the lines best. Only those named are loaded, if one fits."""
    game, is_ours = names.game, find_origin(lines).is_ours
    lines = [line for line in lines if line.phrases and line.label is not Label.REMARK]
    lines = lines[:MAX_SAMPLED_LINES]
    priced = [line for line in lines if line.price is not None and not line.is_surcharge]
    sample = priced if len(priced) > 2 else lines
    scores: dict[str, float] = {}

    def choose(keys: list[str]) -> str:
        for key in keys:
            if key not in scores:
                scores[key] = _score(load_faction(game, key), sample)
        return max(keys, key=scores.__getitem__, default="")

    header = [line for line in lines if line.label is Label.FACTION] or _list_header(lines)
    named = choose(names.list_named(header)) or choose(names.list_hinted(lines))
    if named and (is_ours or 0 < scores[named] >= _ENOUGH * (len(sample) - 2)):
        return load_faction(game, named)
    best = choose([heading.key for heading in game.playable])
    if named and scores[best] <= 1.5 * scores[named] + 1:
        return load_faction(game, named)
    close = [key for key in scores if scores[key] >= scores[best] - _CLOSE][:MAX_COMPARED]

    def rank(faction: FactionData) -> tuple[float, int]:
        return scores[faction.key] + _score_choices(faction, lines), -len(faction.indexes)

    return max((load_faction(game, key) for key in dict.fromkeys((best, *close))), key=rank)


def _list_header(lines: list[Line]) -> list[Line]:
    """Return the lines before the fifth price, or before a counted bullet that follows a price."""
    prices = 0
    for at, line in enumerate(lines):
        prices += line.price is not None
        if prices > 4 or (prices and line.has_bullet and line.count):
            return lines[:at]
    return lines


def load_faction(game: GameData, key: str) -> FactionData:
    faction = game.faction(key)
    assert faction
    return faction


def _score(faction: FactionData, lines: list[Line]) -> float:
    """Count the lines that name one of the faction's units, and in part those that nearly do."""
    index, score = faction_index_of(faction), 0.0
    for line in lines:
        if find_exact_matches(line, index):
            score += 1
        elif words := words_of(line.phrases[0].text):
            score += 0.8 * (sum(word in index.unit_words for word in words) / len(words)) ** 2
    return score


def _score_choices(faction: FactionData, lines: list[Line]) -> float:
    """Score the set-up and the options that the lines name, which tell like factions apart."""
    index, score = faction_index_of(faction), 0.0
    for line in lines:
        matches = find_exact_matches(line, index)
        names = (
            menu_of(matches[0].option).vocabulary.names if matches else index.setup_choices.names
        )
        phrases = line.phrases[matches[0].stop if matches else 0 :][:MAX_COMPARED]
        score += sum(phrase.key in names for phrase in phrases) / 2
    return score
