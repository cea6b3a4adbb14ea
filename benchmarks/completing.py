"""Fill an empty list for every playable faction, then break each list at random and repair it.

`COMPLETING_SHARE=0.25` takes only that share of each game's factions, drawn with a fixed seed.
"""

import gc
import math
import os
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from random import Random

from benchmarks.measuring import GAMES, ROOT, Result, yardstick
from rules.engine.advice import MAX_RESULTS, Solver, Wishes
from rules.engine.editing import Edit, apply_edits, default_limits, menu_of, units_on_offer
from rules.engine.evaluation import Kind, Node, Report, evaluate
from rules.engine.model import FactionData, GameData, Roster
from rules.errors import Refusal
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.formats.packs.companions import companion_for
from units.formats.packs.overlay import lay_companion

# By a word in the game's folder. Any other game has the first of its own usual limits.
LIMITS = {"bolt-action": 1000, "flames-of-war": 100, "heresy": 3000, "epic-armageddon": 3000}
LIMITS |= dict.fromkeys(("wh40k", "age-of-sigmar", "old-world"), 2000)
YARDSTICK = "wh40k-10e"
CLOSE = Decimal("0.97")


@dataclass
class Tally:
    """One game's results, or all games'."""

    factions: int = 0
    unfilled: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    with_three: int = 0  # Factions that got three different results.
    broken: int = 0
    unrepaired: list[str] = field(default_factory=list)


def measure() -> Iterator[Result]:
    gc.set_threshold(50_000, 2, 2)  # As a web worker has it, in `armybuilder/wsgi.py`.
    total = Tally()
    for folder in _list_games():
        tally = measure_game(folder.name, _read_game(folder))
        name = f"{folder.parent.name}/{folder.name}"
        median = statistics.median(tally.seconds)
        repaired = f"{tally.broken - len(tally.unrepaired)} of {tally.broken} repaired"
        repaired += "".join(f", not {name}" for name in tally.unrepaired)
        detail = f"median {median:.1f} s; {repaired}; not filled: {', '.join(tally.unfilled) or 0}"
        filled = tally.factions - len(tally.unfilled)
        yield Result(f"Fill {name}", filled, 1, f"of {tally.factions}", detail, at_least=True)
        if folder == GAMES / YARDSTICK:
            parsing = yardstick(YARDSTICK, time.process_time)
            detail = f"{median:.1f} s; P is {parsing:.2f} s; both in CPU time"
            yield Result("Fill 40k, median", median / parsing, 4, "P", detail)
        for counted in vars(total):
            setattr(total, counted, getattr(total, counted) + getattr(tally, counted))
    yield _share("Factions filled to within 3%", total.factions, len(total.unfilled))
    detail = f"CPU; longest {max(total.seconds):.1f} s; {total.with_three} got three results"
    yield Result("Fill, median", statistics.median(total.seconds), 2, "s", detail)
    yield _share("Broken lists repaired", total.broken, len(total.unrepaired))


def _share(work: str, tried: int, failed: int) -> Result:
    detail = f"{tried - failed} of {tried}"
    return Result(work, 100 * (tried - failed) / tried, 95, "%", detail, at_least=True)


def _list_games() -> list[Path]:
    """Return the built-in games, and the corpus's whole ones."""
    newest = (path for path in GAMES.iterdir() if "@" not in path.name)
    folders = (ROOT / "units" / "packs").iterdir(), newest, (GAMES.parent / "whole").iterdir()
    return [path for each in folders for path in sorted(each)]


def _read_game(folder: Path) -> GameData:
    source = read_game(find_game_files(folder))
    written = GameData.of(source.catalogues)
    companion = companion_for(written.system)
    compiled = [lay_companion(each, written, companion) for each in source.compile_catalogues()]
    return GameData(compiled, {each.key: each for each in compiled}.__getitem__)


def measure_game(name: str, game: GameData) -> Tally:
    cost_type = game.main_cost_type
    assert cost_type
    usual = (limit for word, limit in LIMITS.items() if word in name)
    limit = Decimal(next(usual, 0) or game.cost_types[cost_type].usual_limits[0])
    limits = {key: value for key, value in default_limits(game).items() if value}
    empty = evaluate(game, Roster(limits=limits | {cost_type: limit}))
    size = math.ceil(len(game.playable) * min(float(os.environ.get("COMPLETING_SHARE") or 1), 1))
    tally = Tally(size)
    for heading in Random(0).sample(game.playable, size):
        faction = game.faction(heading.key)
        assert faction
        start = time.process_time()
        results = Solver(empty, faction, Wishes()).fill().results
        tally.seconds.append(time.process_time() - start)
        tally.with_three += len(results) == MAX_RESULTS
        best = results[0].report if results and results[0].report.verdict == "legal" else None
        if not best or best.costs[cost_type] < limit * CLOSE:
            tally.unfilled.append(heading.name)
        if broken := best and break_list(best, Random(heading.key)):
            tally.broken += 1
            tally.unrepaired += [] if _is_repaired(broken, faction) else [heading.name]
    return tally


def _is_repaired(broken: Report, faction: FactionData) -> bool:
    results = Solver(broken, faction, Wishes()).repair().results
    return bool(results) and results[0].report.verdict == "legal"


def break_list(legal: Report, random: Random) -> Report | None:
    """Return the list after one to three random edits that leave it illegal, if any are found."""
    for _attempt in range(20):
        report = legal
        for _edit in range(random.randint(1, 3)):
            game, parts = report.tree.game, list(report.tree.root.walk())[1:]
            try:
                edits = [_draw_edit(parts, random)] if parts else []
                report = evaluate(game, apply_edits(game, report.tree.roster, edits)[0])
            except Refusal:
                continue
        if report.violations:
            return report
    return None


def _draw_edit(parts: list[Node], random: Random) -> Edit:
    """Draw a force, a unit or a choice, and remove it, copy it, recount it or add to it."""
    levels = [
        [node for node in parts if node.kind is Kind.FORCE],
        [node for node in parts if node.kind is Kind.SELECTION and node.parent is node.force],
        [node for node in parts if node.kind is Kind.SELECTION and node.parent is not node.force],
    ]
    node = random.choice(random.choices(levels, (2, 4, 4))[0] or parts)
    if node.kind is Kind.FORCE:
        offered, actions = units_on_offer(node)[0], ["add"] * 4
    else:
        offered, actions = [choice.node for choice in menu_of(node).choices()], ["add", "count"]
    action = random.choice([*actions, "remove", "duplicate"])
    if action == "add" and offered:
        return Edit("add", node.id, random.choice(offered).option.key)
    if action == "count" and node.parent is not node.force:
        return Edit("count", node.id, amount=Decimal(random.randint(0, 2 * node.amount + 1)))
    return Edit("duplicate" if action == "duplicate" else "remove", node.id)
