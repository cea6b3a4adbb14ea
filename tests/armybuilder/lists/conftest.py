from tests.units.admin.conftest import game, maintainer

__all__ = ["game", "maintainer"]
