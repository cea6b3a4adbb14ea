"""The exception for a request or file that we refuse."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """A request or file that we will not act on. Programs match on `code`, never on the text."""

    def __init__(self, code: str, message: str, where: str = "") -> None:
        self.code = code
        self.message = f"{where}: {message}" if where else message
        super().__init__(self.message)

    def at(self, where: str) -> "Refusal":
        """Return a copy whose message starts with `where`."""
        return Refusal(self.code, self.message, where)


@contextmanager
def refusals_at(where: str) -> Iterator[None]:
    """Prefix `where` to the message of any refusal raised in the block."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.at(where) from None
