import json

from hypothesis import given
from hypothesis import strategies as st

from tests.units.formats.samples import refusal, screen
from units.formats.screening.scanning import PIECE

START = '{"catalogue": {"a": '


@given(st.lists(st.text('"\\[]{}|a\n', max_size=6), max_size=4), st.integers(0, 30))
def test_201_brackets_may_be_open_whatever_the_strings_hold(strings, overhang):
    def document(lists):
        values = json.dumps(strings)[1:-1] + ", " * bool(strings)
        start = (START + "[" * (lists - 1)).ljust(PIECE - overhang)
        return f"{start}{values}[]{']' * (lists - 1)}}}}}"

    assert json.loads(document(199))
    screen(document(199))
    assert "100 levels" in refusal(screen, document(200)).message


def test_a_string_may_be_longer_than_a_piece():
    start = START + "[" + json.dumps("\\" * PIECE + "[" * PIECE + '"') + ",\n"

    screen(start + "[" * 198 + "]" * 199 + "}}")
    assert refusal(screen, start + "[" * 199).message.startswith("0: line 2: A game file may")


def test_countless_values_are_refused():
    assert "or values" in refusal(screen, START + "[" + "0," * 3_300_000).message
