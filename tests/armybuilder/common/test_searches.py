import threading

import pytest

from armybuilder.common import searches
from armybuilder.common.turns import TooBusy


def test_a_search_pauses_until_another_request_is_answered():
    order, started, may_finish = [], threading.Event(), threading.Event()

    def tap():
        searches._note_start()
        started.set()
        may_finish.wait()
        order.append("tap")
        searches._note_finish()

    threading.Thread(target=tap).start()
    started.wait()
    with searches.run_search() as pause:
        threading.Timer(0.05, may_finish.set).start()
        pause()
        order.append("search")

    assert order == ["tap", "search"]


def test_a_search_is_refused_when_too_many_wait(monkeypatch):
    monkeypatch.setattr(searches, "MAX_SEARCHES", {"sqlite": 1, "postgresql": 1})

    with searches.run_search(), pytest.raises(TooBusy), searches.run_search():
        pass
