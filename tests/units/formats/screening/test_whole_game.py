import pytest

from tests.units.formats.samples import SAVED_AS, refusal, screen
from tests.units.formats.screening.test_pack_files import BOMB, START, nest
from units.formats import limits
from units.formats.screening import whole_game

LARGE = " " * 3 * limits.MB
DEEP = {
    "xml": '<catalogue name="Jäger">\n' + "<a>" * 200,
    "json": '{"catalogue": {"Jäger":\n' + "[" * 200,
    "pack": START + "note: Jäger\n\n" + nest(100, 0),
}


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("form", DEEP)
def test_a_fault_is_found_however_the_file_was_saved(form, way):
    assert "100 levels" in refusal(screen, SAVED_AS[way](DEEP[form])).message


def test_of_several_faulty_files_the_smallest_is_named():
    sound, deep = "<catalogue/>", DEEP["xml"]

    refused = refusal(screen, sound + LARGE, deep + LARGE * 2, deep + LARGE, sound)

    assert refused.message.startswith("2: line 2")


@pytest.mark.parametrize("fault", [BOMB, nest(100, 0), nest(0, 100)])
def test_the_pack_file_that_looks_worst_is_parsed_first(fault, monkeypatch):
    parsed, parse = [], whole_game.screen_pack
    monkeypatch.setattr(whole_game, "screen_pack", lambda text: (parsed.append(text), parse(text)))
    sound = START + "x: &x [1, 2]\ny: *x\n" + nest(27, 13)

    refused = refusal(screen, sound, START + fault + "#" * len(sound), sound)

    assert refused.message.startswith("1: ") and len(parsed) == 1


def test_a_pack_may_have_25000_aliases():
    def using(aliases):
        return START + "note: &a x\nlist:\n" + "- *a\n" * aliases

    screen(*[using(5_000)] * 5)
    assert "25,000 in all" in refusal(screen, using(1), *[using(5_000)] * 5).message
    assert "5,000 YAML aliases in a file" in refusal(screen, using(5_001)).message


@pytest.mark.parametrize("mark", "&*")
def test_countless_words_like_anchors_or_aliases_are_refused(mark):
    start = START + "a: &a x\nb: *a\nnote: |\n"

    screen(start + f"  {mark}word\n" * 99_999)
    assert f"start with {mark}" in refusal(screen, start + f"  {mark}word\n" * 100_000).message
