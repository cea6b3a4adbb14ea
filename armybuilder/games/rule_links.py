"""Turn the mentions of rules in a stat or text into links."""

import re
from collections.abc import Callable, Iterable, Iterator

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from armybuilder.common.formatting import strip_markup
from rules.engine.model import FactionData, Option, Rule, cache_per_option

_WORD = re.compile(r"\w+|[^\w\s]")
_MARK = re.compile(r"(\*\*|\^\^)")
_CAPITALISED = re.compile(r"[ \xa0]([A-Z][a-z]\w*)")
_MAX_WORDS = 12  # Of a name.


class RuleNames:
    """The rules that have aliases, by name and by alias. The first of two namesakes wins.

    Letter case counts, as authors list "BLAST" as an alias of "Blast".
    """

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._keys: dict[tuple[str, ...], str] = {}
        for rule in rules:
            for name in (rule.name, *rule.aliases) if rule.aliases else ():
                self._keys.setdefault(tuple(_WORD.findall(name)), rule.key)
        self._first_words = {words[0] for words in self._keys if words}

    def find_mentions(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Yield the start, end and rule key of each mention. The longest name wins."""
        matches = list(_WORD.finditer(text)) if self._keys else []
        words, free = tuple(match[0] for match in matches), 0
        for first, word in enumerate(words):
            if first < free or word not in self._first_words:
                continue
            for end in range(min(first + _MAX_WORDS, len(words)), first, -1):
                if key := self._keys.get(words[first:end]):
                    if not self._runs_on(text, matches[end - 1].end()):
                        yield matches[first].start(), matches[end - 1].end(), key
                    free = end
                    break

    def _runs_on(self, text: str, end: int) -> bool:
        """Return whether a mention only starts another name, as "Heavy" does in "Heavy Squad"."""
        following = _CAPITALISED.match(text, end)
        return following is not None and following[1] not in self._first_words


def rule_names_of(faction: FactionData) -> RuleNames:
    """Return the names of the rules that a faction can see."""
    return _rule_names_under(faction.root)


@cache_per_option
def _rule_names_under(root: Option) -> RuleNames:
    return RuleNames(rule for index in root.faction.indexes for rule in index.catalogue.rules)


def link_rules(text: str, names: RuleNames, url_of: Callable[[str], str]) -> SafeString:
    """Return an author's text as HTML, with its marked keywords bold and its mentions linked.

    `url_of` gives the URL for a rule's key, or "" for no link.
    """
    html, open_marks = "", set[str]()
    for piece in _MARK.split(text):
        if _MARK.fullmatch(piece):
            open_marks ^= {piece}
        elif piece:
            linked = _link_mentions(strip_markup(piece), names, url_of)
            html += format_html("<b>{}</b>", linked) if open_marks else linked
    return mark_safe(html)


def _link_mentions(text: str, names: RuleNames, url_of: Callable[[str], str]) -> SafeString:
    html, done = "", 0
    for start, end, key in names.find_mentions(text):
        if url := url_of(key):
            link = '{}<a href="{}" data-dialog>{}</a>'
            html += format_html(link, text[done:start], url, text[start:end])
            done = end
    return mark_safe(html + escape(text[done:]))
