import csv
import io
import re
import shutil
import subprocess
import zipfile
from email.message import Message

import lxml.etree
import lxml.html
import openpyxl
import pytest

from tests.armybuilder.security.world import HOSTILE, SLUG, hostile, routes

# Where the text must really be, or the test would pass on pages that never show it.
SHOWN_ON = {
    *(
        "home",
        "account",
        "builder:game",
        "games:rules",
        "games:rule",
        "builder:mine",
        "builder:builder",
    ),
    *("builder:part", "builder:picker", "builder:check", "sharing:shared", "sharing:print"),
    *("sharing:play", "sharing:text", "events:event", "events:submission", "events:receipt"),
    *("builder:house-rules", "publishing:review", "publishing:upgrade", "jobs:job"),
    *("admin:units_unit_changelist", "admin:units_unit_change", "admin:rules_rule_change"),
    "admin:accounts_user_changelist",
}
DATA_SCRIPTS = ("application/json", "text/template")


def live_markup(page):
    """What came alive from the text, and whatever else the policy would block."""
    for element in page.iter(lxml.etree.Element):
        inline = element.tag == "script" and not element.get("src")
        if element.tag in ("x-evil", "style") or (
            inline and element.get("type") not in DATA_SCRIPTS
        ):
            yield element.tag
        for name, value in element.items():
            if re.match(r"x-evil|style$|on|hx-on", name) or value.startswith("javascript:"):
                yield f"{element.tag}[{name}]"


def file_name(response):
    header = Message()
    header["Content-Disposition"] = response["Content-Disposition"]
    return header.get_filename()


def get(world, path, **query):
    response = world.send("owner", "GET", path.format(**world.values), query)
    assert response.status_code == 200, path
    return response


def test_it_stays_text_on_every_page_and_out_of_every_file_name(world):
    faults, shown, names = [], set(), []
    for route in routes():
        role = "administrator" if route.text.startswith(("admin/", "import/")) else "owner"
        response = world.send(role, "GET", world.path_of(route))
        assert response.status_code < 500, route.name
        if "Content-Disposition" in response:
            names.append(file_name(response))
        if response.content and response["Content-Type"].startswith("text/html"):
            page = lxml.html.fromstring(response.text)
            faults += [f"{route.name}: {found}" for found in set(live_markup(page))]
            if HOSTILE in page.text_content():
                shown.add(route.name)
    assert not faults, "\n".join(faults)
    assert SHOWN_ON - shown == set()
    assert sum("x-evil" in name for name in names) >= 8
    assert [name for name in names if re.search(r'[/\\<>":]|^[.=]', name)] == []


def test_it_is_typeset_as_written_in_pdfs(world):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext (poppler-utils) is not on PATH.")
    for path in (
        "/lists/{list_id}/list.pdf",
        "/events/{event_id}/lists.pdf",
        "/receipts/{receipt_id}/list.pdf",
    ):
        pdf = get(world, path, form="full").content
        read = subprocess.run(
            ["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True
        )
        assert "".join(hostile("rule").split()) in "".join(read.stdout.decode().split()), path
        assert not re.search(rb"/URI ?\(javascript|/JavaScript", pdf)


def test_it_survives_exports_as_data(world):
    export = "/lists/{list_id}/export."
    assert get(world, export + "json").json()["forces"][0]["notes"] == HOSTILE
    roster = lxml.etree.fromstring(get(world, export + "ros").content)
    assert roster.get("name") == HOSTILE and not roster.xpath("//*[local-name()='x-evil']")
    assert HOSTILE in get(world, "/lists/{list_id}/list.txt").text
    markdown = get(world, "/lists/{list_id}/list.md").text
    assert "x-evil" in markdown and not re.search(r"(?<!\\)(<x-evil|\[a\]\()", markdown)

    for path in (export + "rosz", "/lists/download/", "/accounts/download/"):
        names = zipfile.ZipFile(io.BytesIO(get(world, path).content)).namelist()
        assert any("x-evil" in name for name in names)
        assert [name for name in names if re.search(r"\.\.|\\|^/", name)] == []


def test_no_spreadsheet_cell_is_a_formula(world):
    prices = f"/publish/{SLUG}/prices/"
    for table in (get(world, "/events/{event_id}/lists.csv"), get(world, prices, format="csv")):
        rows = csv.reader(io.StringIO(table.content.decode("utf-8-sig")))
        cells = [cell for row in rows for cell in row if "x-evil" in cell]
        assert cells and not any(cell.startswith("=") for cell in cells)
    book = openpyxl.load_workbook(io.BytesIO(get(world, prices, format="xlsx").content))
    cells = [cell for row in book.active for cell in row if "x-evil" in str(cell.value)]
    assert {cell.data_type for cell in cells} == {"s"}
