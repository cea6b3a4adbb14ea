"""The work that screening one game may take, so that no padding can put off a refusal."""

from threading import Lock

from rules.errors import Refusal
from rules.translation import gettext as _
from units.formats.files import limits

# What each costs, against one mark of XML or JSON.
PACK_MARK = BACKSLASH = 2
FAR_COLUMN = 4
READ_SINGLY = 256
PARSED_VALUE = limits.GAME_MARKS // limits.PARSED_VALUES
PARSED_BYTE = limits.GAME_MARKS // limits.PARSED_BYTES
BYTES_PER_MARK = 32  # Bytes cost something too, whatever they are.


class Budget:
    def __init__(self) -> None:
        self.left, self._lock = limits.GAME_MARKS, Lock()

    def spend(self, marks: int) -> None:
        with self._lock:
            self.left -= marks
        if self.left < 0:
            message = _("The game has too many tags, brackets, quotes and comments in all.")
            raise Refusal("too_large", message)
