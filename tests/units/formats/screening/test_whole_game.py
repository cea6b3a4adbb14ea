import pytest

from tests.units.formats.samples import SAVED_AS, refusal, screen
from tests.units.formats.screening.test_pack_files import START, nest
from units.formats.files import limits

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


@pytest.mark.parametrize(
    ("start", "padding"),
    [
        ("<catalogue>", "<b/>"),
        ("<catalogue>", "<!--<b>-->".ljust(500)),
        ('{"catalogue": {"a": [', "[],"),
        (START, "- [[]]\n"),
        (START + "a: *a\n", "- &b".ljust(500) + "\n"),
        (START, "- [', ']".ljust(500) + "\n"),
    ],
    ids=["tags", "comments", "JSON", "pack", "anchors", "quotes"],
)
def test_the_marks_of_all_files_count_together(start, padding, monkeypatch):
    monkeypatch.setattr(limits, "GAME_MARKS", 50_000)
    end = {"<": "</catalogue>", "{": "0]}}"}.get(start[0], "")
    text = start + padding * (30_000 // len(padding)) + end

    screen(text)
    assert "too many tags, brackets" in refusal(screen, *[text] * 10).message
