"""Translation for the code that imports no Django. `makemessages` finds these calls by name."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def gettext(message: str) -> str:
    return _translate(message)


def gettext_noop(message: str) -> str:
    """Mark a constant for translators. Pass it through `gettext` where it is shown."""
    return message


def translate_with(translate: Callable[[str], str]) -> None:
    """Set the function that `gettext` calls."""
    global _translate
    _translate = translate
