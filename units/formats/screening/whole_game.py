"""Screen all the files of a game."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from rules.errors import refusals_at
from units.formats.battlescribe.document import read_document
from units.formats.files import limits
from units.formats.files.sniffing import Content
from units.formats.files.text import decode
from units.formats.game_files import GameFile
from units.formats.screening.budget import BYTES_PER_MARK, Budget
from units.formats.screening.json_files import screen_json
from units.formats.screening.pack_files import screen_pack, settle
from units.formats.screening.scanning import narrowed
from units.formats.screening.xml_files import screen_xml

_THREADS = 2  # Each holds a whole file, so more would pass the bound on memory.
_WORTH_A_THREAD = 2 * limits.MB  # Over smaller files, threads lose more time than they gain.
_STARTS_AS_JSON = re.compile(rb"[^<{]*+\{")


def screen_game(files: Sequence[GameFile]) -> None:
    """A scan may leave doubt, which it takes a parser to settle. Small files go first in both."""
    # Once glibc has freed a block this large, it keeps smaller ones for reuse: a third less time.
    bytes(16 * limits.MB)
    files, budget = sorted(files, key=lambda file: file.size), Budget()
    small, scan = sum(file.size < _WORTH_A_THREAD for file in files), partial(_scan, budget=budget)
    with ThreadPoolExecutor(_THREADS) as pool:
        left_to_do = [*map(scan, files[:small]), *pool.map(scan, files[small:])]
    for file, settling in zip(files, left_to_do, strict=True):
        if settling:
            with refusals_at(file.name):
                settling()


def _scan(file: GameFile, budget: Budget) -> Callable[[], object] | None:
    """What a parser has yet to do, if anything."""
    with refusals_at(file.name):
        budget.spend(file.size // BYTES_PER_MARK)
        text = narrowed(file.read(None))
        if file.content is Content.PACK:
            doubt = screen_pack(text, budget)
            return partial(settle, file, doubt, budget) if doubt else None
        is_whole = (screen_json if _STARTS_AS_JSON.match(text) else screen_xml)(text, budget)
        # Its reader will say where it is damaged.
        return None if is_whole else lambda: read_document(decode(file.read(None)))
