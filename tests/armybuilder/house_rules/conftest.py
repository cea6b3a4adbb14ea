from tests.armybuilder.events.conftest import organiser, player

__all__ = ["organiser", "player"]
