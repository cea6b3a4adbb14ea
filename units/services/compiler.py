"""Tell one version of the pack compiler from another, so that a fix to it reaches every game."""

import hashlib
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_SOURCES = (
    "units/formats/packs/*.py",
    "units/companions/*.yaml",
    "units/packs/*/*rules.yaml",  # A companion may borrow these.
    "rules/engine/model/*.py",
)


@cache
def compiler_version() -> str:
    """Return a hash of the code and the companions that turn a game's files into a release."""
    files = (path for pattern in _SOURCES for path in sorted(_ROOT.glob(pattern)))
    texts = (path.read_text(encoding="utf-8") for path in files)  # With any line endings.
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:12]
