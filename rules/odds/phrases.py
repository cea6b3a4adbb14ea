"""Names that stay in English for the API, and that a page can still translate.

`makemessages` finds the two functions by their names.
"""


class Phrase(str):
    message: str
    plural: str  # Used unless the `count` in `facts` is 1.
    facts: dict[str, object]


def gettext_lazy(message: str, **facts: object) -> Phrase:
    return _phrase(message % facts, message, "", facts)


def ngettext_lazy(message: str, plural: str, count: int) -> Phrase:
    facts: dict[str, object] = {"count": count}
    return _phrase((message if count == 1 else plural) % facts, message, plural, facts)


def _phrase(english: str, message: str, plural: str, facts: dict[str, object]) -> Phrase:
    phrase = Phrase(english)
    phrase.message, phrase.plural, phrase.facts = message, plural, facts
    return phrase
