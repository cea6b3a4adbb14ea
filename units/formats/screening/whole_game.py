"""Screen all the files of a game."""

import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain

from rules.errors import refusals_at
from units.formats import limits
from units.formats.battlescribe.document import read_document
from units.formats.game_files import GameFile
from units.formats.screening.json_files import screen_json
from units.formats.screening.pack_files import Doubt, screen_pack, survey_pack
from units.formats.screening.xml_files import screen_xml
from units.formats.sniffing import Content
from units.formats.text import decode, narrowed

_THREADS = 2  # Each holds a whole file, so more would pass the bound on memory.
_WORTH_A_THREAD = 2 * limits.MB  # Over smaller files, threads lose more time than they gain.
_STARTS_AS_JSON = re.compile(rb"[^<{]*+\{")


def screen_game(files: Sequence[GameFile]) -> None:
    """A scan may leave doubt, which it takes a parser to settle: the likeliest go first."""
    # Once glibc has freed a block this large, it keeps smaller ones for reuse: a third less time.
    bytes(16 * limits.MB)
    files, doubted, aliases = sorted(files, key=lambda file: file.size), [], 0
    with _scanning(files) as doubts:
        for file, doubt in zip(files, doubts, strict=True):
            aliases += doubt.aliases
            if aliases > limits.GAME_ALIASES:
                raise limits.too_many_aliases()
            if doubt.nearness:
                doubted.append((doubt.nearness, file))
    for _nearness, file in sorted(doubted, key=lambda pair: -pair[0]):
        with refusals_at(file.name):
            if file.content is Content.PACK:
                screen_pack(narrowed(file.read(None)))
            else:
                read_document(decode(file.read(None)))  # To say where it is damaged.


@contextmanager
def _scanning(by_size: Sequence[GameFile]) -> Iterator[Iterable[Doubt]]:
    small = sum(file.size < _WORTH_A_THREAD for file in by_size)
    pool = ThreadPoolExecutor(_THREADS)
    try:
        yield chain(map(_scan, by_size[:small]), pool.map(_scan, by_size[small:]))
    finally:
        pool.shutdown(cancel_futures=True)


def _scan(file: GameFile) -> Doubt:
    with refusals_at(file.name):
        text = narrowed(file.read(None))
        if file.content is Content.PACK:
            return survey_pack(text)
        is_whole = (screen_json if _STARTS_AS_JSON.match(text) else screen_xml)(text)
        return Doubt(nearness=0 if is_whole else 1)
