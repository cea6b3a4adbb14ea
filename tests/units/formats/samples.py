"""Small files, and the ways in which people and their programs save them."""

import codecs
import io
import zipfile

import pytest

from rules.errors import Refusal
from tests.rules.engine import games as g

SYSTEM = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<gameSystem id="system" name="Skirmish" revision="3" battleScribeVersion="2.03"
    xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
  <costTypes><costType id="pts" name=" pts" defaultCostLimit="-1"/></costTypes>
  <forceEntries><forceEntry id="band" name="Band"/></forceEntries>
</gameSystem>
"""
CATALOGUE = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<catalogue id="reds" name="Reds" revision="2" gameSystemId="system"
    xmlns="http://www.battlescribe.net/schema/catalogueSchema">
  <selectionEntries>
    <selectionEntry id="squad" name="Jäger" type="unit" hidden="false">
      <constraints>
        <constraint id="max" type="max" value="2" field="selections" scope="parent" shared="true"/>
      </constraints>
      <rules><rule id="bold" name="Bold"><description>Never
flees.</description></rule></rules>
      <costs><cost name="pts" typeId="pts" value="10.5"/></costs>
    </selectionEntry>
  </selectionEntries>
</catalogue>
"""
SQUAD = '<selection id="s" name="Jäger" entryId="squad" number="1" customName="Bärbel"/>'
ENTITIES = '<!DOCTYPE r [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;&a;&a;">]>'
SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "blank lines first": lambda text: f"\n\n{text}".encode(),
}


def ros(selections=SQUAD):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<roster name="Raid" gameSystemId="system" gameSystemName="Skirmish"
    xmlns="http://www.battlescribe.net/schema/rosterSchema">
  <costs><cost name=" pts" typeId="pts" value="99.0"/></costs>
  <costLimits><costLimit name=" pts" typeId="pts" value="500.0"/></costLimits>
  <forces><force id="f" name="Band" entryId="band" catalogueId="reds" catalogueName="Reds">
    <customNotes>Two
lines</customNotes>
    <selections>{selections}</selections>
  </force></forces>
</roster>
"""


def with_doctype(xml, doctype=ENTITIES):
    return xml.replace("?>", f"?>{doctype}", 1)


def zip_claiming(size, files):
    """An archive whose directory gives `size` for each member, whatever is in it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
            archive.getinfo(name).file_size = size
    return buffer.getvalue()


def refusal(read, *arguments):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    return refused.value


def modern_game():
    """A game with each of New Recruit's constructs that has a field of its own."""
    is_scout = g.when("instanceOf", 1, "scout", "self")
    pony = g.entry(
        "pony",
        g.limit("max", 1, automatic=True, traverseAssociationGroup=True),
        g.modifier("append", "name", "(old)", skipIfPresent="old", automatic=True),
        type="model",
        subType="mount",
    )
    is_hero = g.when("instanceOf", 1, "hero", "self", queryFromSelf=True, sortIndex=2)
    chief = g.unit(
        "chief",
        g.association("leading", is_scout, is_hero, label="Leader"),
        g.modifier("increment", "pts", 1, g.local_group("atLeast", 2, is_scout, repeats=3)),
        g.modifier("increment", "pts", 2, g.local_group("always", 1, is_scout)),
        g.modifier("increment", "pts", 4, g.gate("and", g.local_group("atLeast", 1, is_scout))),
        g.modifier("increment", "pts", 8, g.gate("not", is_scout, g.each("pony", "self"))),
        g.profile("Chief", Move="4"),
        g.rule("swims", "Crosses rivers.", alias=["SWIM", "Swimmer"]),
        pony,
        pts=10,
    )
    system = {
        "categoryEntries": [g.category("hero", description="They lead.")[1]],
        "forceEntries": [g.force_entry("band", readme="Pick a chief.")[1]],
        "profileTypes": [g.stat_type("Move", ("^$", "-"), kind="longText")[1]],
    }
    return g.battlescribe(chief, g.unit("scout", g.entry("rider", step=5)), system=system)
