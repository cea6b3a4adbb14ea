import pytest
from lxml import etree

from rules.engine.evaluation import evaluate
from rules.engine.model import ensure_ids
from rules.errors import Refusal
from tests.rules.engine.games import pack, roster_of
from tests.rules.engine.test_write_ins import FACTION, GAME, typed
from tests.units.formats.test_schema import errors_in
from units.formats.battlescribe.roster_writer import write_ros
from units.formats.rosters.roster_files import read_roster_file


@pytest.fixture(scope="module")
def written():
    flags = typed("Flag", "", -0.35) | {"count": 3}
    militia = typed(stats={"Move": '6"', "Save": "<4+>"}) | {"count": 2, "selections": [flags]}
    free = typed("Cook", "", costs={"Dice": 0})
    raiders = {"entry": "raiders", "selections": [flags]}
    game, roster = roster_of(pack(FACTION, GAME), militia, free, raiders)
    roster = ensure_ids(roster)
    return game, roster, write_ros(evaluate(game, roster))


def test_write_ins_are_marked_in_a_valid_ros_file_and_read_back_the_same(written):
    game, roster, content = written

    assert errors_in(etree.XML(content)) == []
    assert b'name="Militia (write-in)"' in content
    assert read_roster_file(content).match_to(game).forces == roster.forces


def test_a_faulty_write_in_is_refused_with_its_line(written):
    content = written[2].replace(b'name="Cook (write-in)"', b'name=""')

    with pytest.raises(Refusal, match=r"line \d+: A write-in needs a name"):
        read_roster_file(content)
