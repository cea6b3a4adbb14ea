"""A database look-up that ignores case and accents, alike on SQLite and PostgreSQL.

`name__mentions="ostfront"` finds "Östfront". SQLite's `icontains` folds only ASCII letters, and
PostgreSQL needs an extension for accents, so each letter becomes a class in a regular expression.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.db.models import Lookup, Model, Q, QuerySet
from django.db.models.lookups import Regex

from rules.engine.model import fold_for_search

M = TypeVar("M", bound=Model)
_ACCENTS = "[\u0300-\u036f]*"
_STROKED = str.maketrans("đłø", "dlo")  # Unicode does not treat a stroke as an accent.
_END_OF_ALPHABETS = 0x2100  # Latin, Greek, Cyrillic and the curly apostrophe all come before it.


class Mentions(Lookup[str]):
    lookup_name = "mentions"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return compiler.compile(Regex(self.lhs, _build_pattern(self.rhs)))


def filter_by_words(rows: QuerySet[M], words: str, fields: Sequence[str]) -> QuerySet[M]:
    """Return the rows that mention each of the words in one of `fields`."""
    for word in words.split():
        rows = rows.filter(Q(*((f"{field}__mentions", word) for field in fields), _connector=Q.OR))
    return rows


def _build_pattern(text: str) -> str:
    letters = re.sub(_ACCENTS, "", unicodedata.normalize("NFC", text))
    folded = re.sub("[ßẞ]", "ss", "".join(map(_fold_letter, letters)))
    return "".join(map(_match_letter, re.findall("ss|.", folded, re.S)))


def _match_letter(letter: str) -> str:
    if letter == "ss":
        return f"(?:{_match_letter('s') * 2}|[ßẞ])"
    return f"[{re.escape(letter + _list_variants().get(letter, ''))}]{_ACCENTS}"


def _fold_letter(letter: str) -> str:
    folded = fold_for_search(letter).partition(" ")[0].translate(_STROKED)
    return folded if len(folded) == 1 else letter


@cache
def _list_variants() -> dict[str, str]:
    """Return, for each plain letter, the others that fold to it."""
    variants: dict[str, str] = defaultdict(str)
    for letter in map(chr, range(_END_OF_ALPHABETS)):
        if (plain := _fold_letter(letter)) != letter:
            variants[plain] += letter
    return dict(variants)
