from types import SimpleNamespace

import pytest

from armybuilder.checking import services
from armybuilder.printouts import typesetting


@pytest.fixture
def layering(monkeypatch):
    """Lets a game that was never published stand as release `abc123`."""
    layer = SimpleNamespace(house_rules=None)
    monkeypatch.setattr(services, "layering_of", lambda release: (release, layer.house_rules))
    return layer


@pytest.fixture
def bundled_fonts_only(monkeypatch):
    fonts = typesetting.typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typesetting, "_fonts", lambda: fonts)
