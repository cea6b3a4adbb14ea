import pytest

from rules.models import Game
from rules.search import filter_by_words
from tests.armybuilder.builder.tabs import Tab

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("name", "finding", "missing"),
    [
        ("Östfront", ["östfront", "ostfront", "ÖSTFRONT", "O\u0308st"], ["astfront"]),
        ("O\u0308stfront", ["östfront", "ostfront"], ["astfront"]),
        ("Großdeutschland", ["GROSSDEUTSCH", "großd"], ["grosd"]),
        ("Gross", ["groß"], ["große"]),
        ("Żółkiewski", ["zolkiewski", "ŻÓŁ"], ["zoo"]),
        ("Гвардия Σπάρτης", ["гВАРДИЯ", "σπαρτησ гвард"], ["гвардия армия"]),
        ("T’au 近衛が 근위", ["t'au", "衛が", "근위"], ["衛か"]),
        ("100% [a-z] ^b\\ (c)", ["0%", "[a-z]", "^b\\", "(c)"], ["1_0", "1.0", "[0-9]", ".*"]),
    ],
)
def test_words_are_found_in_any_case_and_with_any_accents(name, finding, missing):
    Game.objects.create(slug="mine", name=name)
    mine = Game.objects.filter(slug="mine")

    found = [words for words in finding + missing if filter_by_words(mine, words, ["name"])]

    assert found == finding


def test_the_longest_search_is_answered():
    assert not filter_by_words(Game.objects.all(), "oass" * 50, ["name", "slug"])


def test_lists_the_api_and_the_admin_all_search_that_way(admin_client):
    Tab.start(admin_client, name="Östfront")
    Game.objects.filter(slug="epic-40k").update(name="Épique")

    assert "Östfront" in admin_client.get("/lists/?q=ostfront").text
    assert "Épique" in admin_client.get("/api/v1/games/?search=epique").text
    assert "Épique" in admin_client.get("/admin/rules/game/?q=epique").text
