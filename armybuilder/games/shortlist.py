"""Shortlist the games that a pasted list may be for, without loading any game."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Q

from armybuilder.games.lookup import published_games
from rules.engine.model import CATEGORY, GROUP, INFO
from rules.engine.pasting import words_of
from rules.models import Game
from units.models import Entry, Faction

MAX_SHORTLISTED = 4
_MIN_SHARE_OF_BEST = 0.5
_MAX_WORD_LENGTH = 40
_ASIDE = re.compile(r"\[[^\]]*\]|\([^)]*\)")


@dataclass(frozen=True, slots=True)
class _Vocabulary:
    """The names of a game's units, forces and factions, each as its words."""

    names: tuple[tuple[str, ...], ...]
    words: frozenset[str]


def shortlist_games(text: str) -> list[Game]:
    """Return the few games whose names the text uses most, likeliest first.

    A whole name counts for each of its words. A word alone counts less, the more games use it.
    """
    words = _words_of(text)
    games = {game: _load_vocabulary(game.pk, game.current.release_id) for game in published_games()}
    users = Counter(word for vocabulary in games.values() for word in words & vocabulary.words)
    scores = {
        game: sum(len(name) for name in vocabulary.names if words.issuperset(name))
        + sum(users[word] ** -0.5 for word in sorted(words & vocabulary.words))
        for game, vocabulary in games.items()
    }
    least = max(scores.values(), default=0) * _MIN_SHARE_OF_BEST
    likely = (game for game, score in scores.items() if score and score >= least)
    return sorted(likely, key=lambda game: (-scores[game], game.slug))[:MAX_SHORTLISTED]


def _words_of(text: str) -> set[str]:
    """Return the words of a text as the reader compares them, without bare numbers."""
    tokens = {token[:_MAX_WORD_LENGTH] for token in re.split(r"[\s,;:]+", text)}
    return {word for token in tokens for word in words_of(token) if not word.isdigit()}


@lru_cache(maxsize=512)
def _load_vocabulary(game_id: int, release_id: str) -> _Vocabulary:
    """Read a game's names from its draft's rows, once for each release.

    The draft is near enough to the release for a shortlist, and far quicker to ask.
    """
    is_offered = Q(parent=None, shared=False) & ~Q(type__in=(CATEGORY, GROUP, INFO))
    entries = Entry.objects.filter(is_offered | Q(type="unit"), faction__game=game_id)
    factions = Faction.objects.filter(game=game_id)
    written = {
        *entries.order_by().values_list("name", flat=True),
        *(part for name in factions.values_list("name", flat=True) for part in name.split(" - ")),
    }
    names = {tuple(sorted(_words_of(_ASIDE.sub("", name)))) for name in written}
    return _Vocabulary(tuple(names), frozenset().union(*names))
