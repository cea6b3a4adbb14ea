"""Small files, and the ways in which people and their programs save them."""

import codecs
import io
import zipfile

import pytest

from rules.errors import Refusal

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
