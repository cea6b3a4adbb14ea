import io
import json

import pytest
from django.core.management import call_command

from tests.armybuilder.pasting.moor import ODD


def test_check_list_reads_a_text_from_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ODD.encode())))
    monkeypatch.setattr("armybuilder.management.base.prepare_site", lambda: None)

    with pytest.raises(SystemExit, match="1"):
        call_command("check_list", "-", json=True)

    report = json.loads(capsys.readouterr().out)
    assert (report["game"], [item["line"] for item in report["unmatched"]]) == ("moor", [5])
