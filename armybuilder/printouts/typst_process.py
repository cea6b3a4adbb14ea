"""Run one typst program: JSON on standard input, and the finished file on standard output.

Typst keeps all that it has laid out for as long as its process lives. So `typesetting` runs this
script afresh for each document, and the memory goes back when it ends.
"""

import sys
from typing import Any

import typst

MAX_MEMORY = 400 * 2**20  # Twice what the largest input should need.


def main(program: str, kind: Any, fonts: str) -> None:
    if sys.platform == "linux":  # Windows has no such limit, and macOS does not enforce it.
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if not 0 < hard < MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    result = typst.compile(
        program,
        font_paths=typst.Fonts(include_system_fonts=fonts == "all"),
        sys_inputs={"data": sys.stdin.buffer.read().decode()},
        format=kind,
        ppi=72,
    )
    assert isinstance(result, bytes)  # Each picture is one page.
    sys.stdout.buffer.write(result)


if __name__ == "__main__":
    main(*sys.argv[1:])
