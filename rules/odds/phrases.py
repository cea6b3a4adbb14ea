"""Names that stay in English for the API, and that a page can still translate.

`makemessages` finds the two functions by their names.
"""


class Phrase(str):
    """English text that keeps its message and parameters, so that it can be translated later."""

    message: str
    plural: str  # Used unless the `count` in `params` is 1.
    params: dict[str, object]


def gettext_lazy(message: str, **params: object) -> Phrase:
    return _make_phrase(message % params, message, "", params)


def ngettext_lazy(message: str, plural: str, count: int) -> Phrase:
    params: dict[str, object] = {"count": count}
    return _make_phrase((message if count == 1 else plural) % params, message, plural, params)


def _make_phrase(english: str, message: str, plural: str, params: dict[str, object]) -> Phrase:
    phrase = Phrase(english)
    phrase.message, phrase.plural, phrase.params = message, plural, params
    return phrase
