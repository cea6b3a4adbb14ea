import pytest

from tests.armybuilder.publishing.sources.upstream import REPOSITORY, add
from tests.drafts import pack
from tests.forge import serve_forge


@pytest.fixture
def forge(tmp_path, settings, db):
    with serve_forge(tmp_path) as forge:
        settings.GIT_URL = forge.url
        yield forge


@pytest.fixture
def game(forge):
    """Moor War, which follows a repository."""
    forge.commit(REPOSITORY, pack())
    return add(REPOSITORY).game
