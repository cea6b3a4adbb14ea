import sys
import weakref

from rules.engine.model.recently_used import BYTES_PER_BLOCK, RecentlyUsed


class Faction:
    def __init__(self):
        self.itself = self


def test_the_older_objects_go_when_memory_grows_and_not_again_until_it_grows_more(monkeypatch):
    def load_with(megabytes):
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: megabytes * 2**20 / BYTES_PER_BLOCK)
        kept.add(faction := Faction())
        loaded.append(weakref.ref(faction))
        return [reference() is not None for reference in loaded], len(releases)

    monkeypatch.setattr("rules.engine.model.recently_used.CHECK_SECONDS", 0)
    kept, loaded, releases = RecentlyUsed(10), [], []
    load_with(50)
    kept.limit_memory(100)
    kept.empty_when_full(lambda: releases.append(None))

    assert load_with(150) == ([True, True], 0)
    assert load_with(151) == ([False, False, True], 1)
    assert load_with(160) == ([False, False, True, True], 1)
    assert load_with(180) == ([False, False, False, False, True], 2)


def test_nothing_is_let_go_when_collecting_garbage_is_enough(monkeypatch):
    blocks = iter([0, 200, 50, 50])  # At the start, when it is full, and after the collection.
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: next(blocks) * 2**20 / BYTES_PER_BLOCK)
    kept, releases = RecentlyUsed(10), []
    kept.limit_memory(100)
    kept.empty_when_full(lambda: releases.append(None))

    kept.add(Faction())

    assert next(blocks, None) is None and releases == []
