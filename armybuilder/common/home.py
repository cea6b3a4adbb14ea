"""The folder where a site keeps its SQLite database and its secret key."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path


def find_home() -> Path:
    """Return the site's home folder, creating it if need be."""
    home = Path(os.environ.get("ARMYBUILDER_HOME") or user_data_path("armybuilder")).expanduser()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"ARMYBUILDER_HOME {home} cannot be used: {error.strerror}.") from None
    return home.resolve()


def load_secret_key(home: Path) -> str:
    """Read the site's secret key from its home, creating it on first use."""
    path = home / "secret-key"
    with FileLock(home / "secret-key.lock"):
        if not path.exists() or not path.read_text().strip():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
