"""The count of open brackets is never below the parser's."""

import random

import pytest
import yaml

from units.formats.packs.events import read_events
from units.formats.screening.budget import Budget
from units.formats.screening.pack_brackets import first_over
from units.formats.screening.pack_marks import marks_in

NOISE = [*"]]]}[{,:? a#!&'\"\\\x01\x85", "''", "[]", " #", ": "]


def noise(chance):
    return "".join(chance.choices(NOISE, k=chance.randrange(5)))


def value(chance, depth):
    if depth and chance.random() < 0.6:
        items = [value(chance, depth - 1) for _ in range(chance.randint(1, 2))]
        gap = chance.choice(["", "", " ", "\n", f"#{noise(chance)}\n"])
        key = chance.choice(["k: ", '"k":', "? k : ", "?"])
        return chance.choice([f"[{gap}{','.join(items)}]", f"{{{gap}{key}{items[0]}}}"])
    text = noise(chance) + chance.choice(["", "\n"]) + noise(chance)
    single, double = text.replace("'", "''"), text.replace("\\", "\\\\").replace('"', '\\"')
    plain = chance.choice(["a", "it's", '6"', "a 'b", 'a "b', "a?", "a:'b", "a\x01'", "a\x85#"])
    before = chance.choice(["", "", "", "&a ", "!<]> ", "!t "])
    comment = chance.choice(["", "", f"#{noise(chance)}\n"])
    ways = [f"'{single}'{comment}", f'"{double}"{comment}', f"{plain} {comment}", f"[]{comment}"]
    return before + chance.choice(ways)


def deepest(text):
    depth = most = 0
    for event, _values in read_events(text):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        most = max(most, depth)
    return most - 1  # The file's own mapping has no bracket.


@pytest.mark.parametrize("seed", range(4))
def test_no_text_hides_an_open_bracket(seed):
    chance = random.Random(seed)
    for _ in range(1_000):
        nest = chance.randint(2, 5)
        steps = "".join(f"[{value(chance, 2)}," for _ in range(nest))
        text = f"#{noise(chance)}\na: {steps}[[[[]]]]{']' * nest}\n"
        data, budget = text.encode(), Budget()

        assert deepest(text) == nest + 4
        assert first_over(nest + 3, data, marks_in(data, budget), budget) is not None, text
