"""Requests on SQLite take turns, and must not hold one another up while they wait."""

import threading
from unittest.mock import Mock

import pytest
from django.db import OperationalError, ProgrammingError, connection, connections

from armybuilder.common import turns

pytestmark = [pytest.mark.django_db, pytest.mark.one_database]


def test_a_transaction_that_cannot_begin_leaves_no_open_cursor_for_the_garbage_collector():
    cursor = connection.cursor()

    with pytest.raises(OperationalError):  # The test's own transaction is open.
        turns.TurnsMiddleware(lambda request: cursor.execute("BEGIN IMMEDIATE"))(None)

    with pytest.raises(ProgrammingError, match="closed cursor"):
        cursor.fetchone()


def test_a_request_that_cannot_get_its_turn_back_waits_briefly_and_only_once(monkeypatch):
    def view(request):
        with turns.wait_aside(threading.Lock()):
            for _ in range(3):
                turns._run_statement(Mock(), "SELECT 1", None, False, {})

    monkeypatch.setattr(turns, "_turns", places := Mock(acquire=Mock(side_effect=[True, False])))
    monkeypatch.setattr(connections["default"], "in_atomic_block", False)
    turns.TurnsMiddleware(view)(None)
    monkeypatch.undo()

    waits = [call.kwargs["timeout"] for call in places.acquire.call_args_list]
    assert waits == [turns.MAX_WAIT_SECONDS, turns.MAX_RETURN_SECONDS]
    assert places.release.call_count == 1
