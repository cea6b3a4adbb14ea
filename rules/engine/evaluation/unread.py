"""Tell what may be different about an option whose file said something that was not read.

The reader describes each such thing in `Entry.unsupported`: "element x" or "attribute x" where it
is on the entry itself, and with "on a category link" or the like after it where it is on a part.
"""

from rules.engine.model import Option


def is_partly_read(option: Option) -> bool:
    """Return whether it has an unknown element or attribute, which could change anything in it."""
    return any(
        what.startswith(("element ", "attribute ")) and " on a" not in what
        for what in option.unsupported
    )


def has_unsure_categories(option: Option) -> bool:
    """Return whether what was not read could take away a category that the option links to."""
    is_on_link = any(what.endswith("on a category link") for what in option.unsupported)
    return is_on_link or is_partly_read(option)


def has_unsure_hosts(option: Option) -> bool:
    """Return whether what was not read could change which units the option may or must join."""
    return any("association" in what for what in option.unsupported) or is_partly_read(option)
