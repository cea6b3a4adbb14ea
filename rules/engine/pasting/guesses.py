"""Guess which option of a unit some loosely typed words mean."""

from collections.abc import Callable

from rules.engine.pasting.dialects import FILLER_WORDS
from rules.engine.pasting.faction_index import is_name_in_data
from rules.engine.pasting.likeness import Guess
from rules.engine.pasting.menus import Menu, Path, menu_of
from rules.engine.pasting.results import Candidate
from rules.engine.pasting.spellings import Rank
from rules.engine.pasting.state import ReadingState
from rules.engine.pasting.words import key_of, words_of

MAX_CANDIDATES = 5
CLEAR_LEAD = 0.06  # A guess this much likelier than the next is not in doubt.
_CARRIED_LIKENESS = 0.75  # A word from the name of a rule or weapon does not choose its bearer.


class OptionGuesser:
    """Guesses among the names in one menu. `is_available` tells whether the list offers a path."""

    def __init__(
        self,
        menu: Menu,
        state: ReadingState,
        is_available: Callable[[Path], bool] = lambda path: True,
        *,
        is_setup: bool = False,
    ) -> None:
        self.menu, self.state, self.is_available = menu, state, is_available
        self.is_setup = is_setup
        self.names = menu.vocabulary.names

    def find_keys(self, words: tuple[str, ...]) -> list[str]:
        """Return the one or two names that some words surely mean, or else none."""
        for parts in ([words], *([words[:at], words[at:]] for at in range(1, len(words)))):
            keys = [self.find_sure_key(" ".join(part)) for part in parts]
            if all(keys):
                return keys
        return []

    def find_sure_key(self, typed: str) -> str:
        key = key_of(typed)
        if key in self.names:
            return key if self.menu.find_paths(key) else ""
        guesses = self.guess(typed)
        return guesses[0].key if len(guesses) == 1 else ""

    def guess(self, typed: str) -> list[Guess]:
        """Return the likeliest names that are on offer: one, or several that mean different things.

        A name from elsewhere in the data is no slip: it is something that the unit cannot have.
        """
        is_real = is_name_in_data(self.menu.option.faction, key_of(typed))
        own = set(words_of(self.menu.option.entry.name)) if self.is_setup else set()
        found: dict[frozenset[Path], Guess] = {}
        for guess in self.state.guess(self.menu.vocabulary, typed):
            paths = self.menu.find_paths(guess.key)
            is_carried = all(
                menu_of(p[-1]).spellings[guess.key].rank is Rank.CARRIED for p in paths
            )
            is_own = not paths and guess.key in self.menu.names  # "Sherman HQ (75mm)"
            if is_carried and not is_own and guess.likeness < _CARRIED_LIKENESS:
                continue
            if not own.issuperset(guess.spare) or (
                is_real and guess.likeness < 1 and not has_models(paths)
            ):
                continue
            if found and guess.likeness < next(iter(found.values())).likeness - CLEAR_LEAD:
                break
            if not paths or any(map(self.is_available, paths)):
                found.setdefault(frozenset(paths), guess)
        return [guess for paths, guess in found.items() if paths] or list(found.values())

    def guess_without_filler(self, typed: str) -> list[Guess]:
        """Return the name that is typed with a needless last word, as "Bren gun" is."""
        *words, last = words_of(typed) or ("",)
        key, is_real = "".join(words), is_name_in_data(self.menu.option.faction, key_of(typed))
        is_needless = last == "each" or (last in FILLER_WORDS and not is_real)
        return [Guess(key, 1)] if is_needless and key in self.names else []

    def guess_reworded(self, typed: str) -> list[Guess]:
        """Return the names that differ from a long one by a word in the middle."""
        words = words_of(typed)
        return [
            guess
            for guess in self.state.guess(self.menu.vocabulary, typed)
            if len(name := words_of(self.names[guess.key])) == len(words) > 2
            if len(guess.spare) == 1 and (name[0], name[-1]) == (words[0], words[-1])
            if any(map(self.is_available, self.menu.find_paths(guess.key)))
        ]

    def suggest(self, typed: str) -> tuple[Candidate, ...]:
        """Return the names on offer that an unread text is most like."""
        if not self.state.can_guess:
            return ()
        vocabulary = self.menu.vocabulary
        keys = [guess.key for guess in self.state.guess(vocabulary, typed)]
        keys = list(dict.fromkeys((*keys, *vocabulary.suggest(typed, 2 * MAX_CANDIDATES))))
        offered = (key for key in keys if any(map(self.is_available, self.menu.find_paths(key))))
        return self.list_candidates([Guess(key, 0) for key in offered])

    def list_candidates(self, guesses: list[Guess]) -> tuple[Candidate, ...]:
        return tuple(Candidate(g.key, self.names[g.key]) for g in guesses[:MAX_CANDIDATES])


def has_models(paths: list[Path]) -> bool:
    return any(menu_of(path[-1]).is_model for path in paths)
