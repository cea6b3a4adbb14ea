"""Have a real LibreOffice open sheets and save them again, all in one run of it."""

import shutil
import subprocess
from xml.sax.saxutils import escape

import pytest

# Each way of saving, as LibreOffice's filter and its options: separator, quote and encoding.
FILTERS = {
    "xlsx": ("Calc MS Excel 2007 XML", ""),
    "csv": ("Text - txt - csv (StarCalc)", "44,34,76"),
    "windows.csv": ("Text - txt - csv (StarCalc)", "59,34,1"),
    "unicode.txt": ("Text - txt - csv (StarCalc)", "9,34,65535"),
    "ods": ("calc8", ""),
    "xls": ("MS Excel 97", ""),
}
_HELPERS = """
Function Pair(key, value)
    Dim made As New com.sun.star.beans.PropertyValue
    made.Name = key : made.Value = value : Pair = made
End Function
"""
_SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/Office">
  <prop oor:name="ooSetupInstCompleted"><value>true</value></prop></item>
<item oor:path="/org.openoffice.Setup/L10N">
  <prop oor:name="ooSetupSystemLocale"><value>de-DE</value></prop></item>
</oor:items>"""
_LIBRARY = 'xmlns:library="http://openoffice.org/2000/library"'


def save_in_every_way(folder, sheets):
    """Return what a German LibreOffice saves, by each sheet's name and each key of `FILTERS`.

    `sheets` gives each name a file's content, and what to type into its cells, by address.
    Its command line converts to only one format at a time, so a macro does the work.
    """
    if not shutil.which("soffice"):
        pytest.skip("soffice is not on PATH. Install libreoffice-calc-nogui.")
    steps = []
    for name, (content, typed) in sheets.items():
        (folder / name).write_bytes(content)
        steps += _write_steps((folder / name).as_uri(), typed)
    _write_profile(folder / "profile/user", "\n".join(["Sub Main", *steps, "End Sub", _HELPERS]))
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "macro:///Standard.Sheets.Main"]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return {(n, way): (folder / f"{n}.{way}").read_bytes() for n in sheets for way in FILTERS}


def _write_steps(url, typed):
    options = f'Pair("FilterOptions", "{FILTERS["csv"][1] if url.endswith(".csv") else ""}")'
    options += ', Pair("Hidden", True)'
    yield f'book = StarDesktop.loadComponentFromURL("{url}", "_blank", 0, Array({options}))'
    for cell, text in typed.items():
        yield f'book.Sheets(0).getCellRangeByName("{cell}").FormulaLocal = "{text}"'
    for way, (name, options) in FILTERS.items():
        pairs = f'Pair("FilterName", "{name}"), Pair("FilterOptions", "{options}")'
        yield f'book.storeToURL("{url}.{way}", Array({pairs}))'
    yield "book.close(True)"


def _write_profile(user, macro):
    files = {
        "registrymodifications.xcu": _SETTINGS,
        "basic/script.xlc": f"""<library:libraries {_LIBRARY}>
            <library:library library:name="Standard" library:link="false"/></library:libraries>""",
        "basic/Standard/script.xlb": f"""<library:library {_LIBRARY} library:name="Standard">
            <library:element library:name="Sheets"/></library:library>""",
        "basic/Standard/Sheets.xba": f"""<script:module script:name="Sheets"
            xmlns:script="http://openoffice.org/2000/script">{escape(macro)}</script:module>""",
    }
    (user / "basic/Standard").mkdir(parents=True)
    for name, text in files.items():
        (user / name).write_text(text, encoding="utf-8")
