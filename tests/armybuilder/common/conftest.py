from tests.armybuilder.operations.conftest import clock

__all__ = ["clock"]
