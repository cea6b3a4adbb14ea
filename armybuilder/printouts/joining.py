"""Join words into one line of a printout."""


def collapse_spaces(text: str) -> str:
    return " ".join(text.split())


def join_parts(*parts: str, by: str = " · ") -> str:
    """Join the parts that are not empty."""
    return by.join(filter(None, parts))
