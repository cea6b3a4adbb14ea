"""What a 40k list of 15 units adds to the database, against the same text stored whole."""

from collections.abc import Iterator
from decimal import Decimal
from statistics import mean

from django.db import connection
from msgspec.structs import replace

from armybuilder.accounts.owners import Owner
from armybuilder.checking.services import check_roster
from armybuilder.events.receipts import get_or_create_receipt
from armybuilder.lists import services
from armybuilder.lists.models import ArmyList, ListVersion
from benchmarks.armies import draw_fifteen_units
from benchmarks.measuring import BIGGEST, Result
from benchmarks.processes import ensure_imported
from rules.engine.editing import Edit
from rules.engine.model import Roster
from rules.models import Game

FACTIONS = ("Adeptus Astartes - Space Marines", "Orks", "Astra Militarum", "Necrons")
OWNER = Owner(guest="storage")


def _build_by_taps(wanted: Roster) -> ArmyList:
    """Add each unit, take one of its choices off and put it back, then copy and remove it."""

    def tap(edit: Edit) -> None:
        nonlocal saved
        saved = services.edit_list(OWNER, saved.army.pk, [edit], seen=saved.army.version)

    (force,), game = wanted.forces, Game.objects.get(slug=f"corpus-{BIGGEST}")
    empty = replace(wanted, forces=(replace(force, selections=()),))
    saved = services.create_list(OWNER, check_roster(game, game.current.release_id, empty), "")
    for selection in force.selections:
        tap(Edit("add", part=force.id, key=selection.entry))
        unit = saved.checked.report.tree.node(saved.added)
        for choice in unit.children[:1]:
            for amount in (-1, 1):
                tap(Edit("step", part=unit.id, key=choice.option.key, amount=Decimal(amount)))
        tap(Edit("duplicate", part=unit.id))
        tap(Edit("remove", part=saved.added))
    return saved.army


def _count_version_bytes() -> int:
    """Return the bytes in use in the table of versions and its indexes."""
    query = "SELECT sum(pgsize - unused) FROM dbstat JOIN sqlite_master USING (name)"
    with connection.cursor() as cursor:
        cursor.execute(f"{query} WHERE tbl_name = %s", [ListVersion._meta.db_table])
        return cursor.fetchone()[0]


def measure() -> Iterator[Result]:
    data, before = ensure_imported(BIGGEST), _count_version_bytes()
    armies = [_build_by_taps(draw_fifteen_units(data, name, "Army Roster")) for name in FACTIONS]
    versions = list(ListVersion.objects.filter(army__in=armies))
    whole = mean(len(version.roster_json.encode()) for version in versions)
    delta = mean(len(version.roster_delta) for version in versions)
    row = (_count_version_bytes() - before) / len(versions)
    detail = f"{delta:,.0f} of {whole:,.0f} bytes, over {len(versions)} versions"
    yield Result("A version's roster", delta / whole, 0.1, "×", detail)
    old_row = row - delta + whole
    detail = f"{row:,.0f} of {old_row:,.0f} bytes"
    yield Result("… with the rest of its row, and indexes", row / old_row, 0.1, "×", detail)

    for name, army in zip(FACTIONS, armies, strict=True):
        receipt = get_or_create_receipt(OWNER, army.pk, notes=True)
        whole = len((receipt.roster_json + receipt.report_json + receipt.printout_json).encode())
        detail = f"{len(receipt.packed):,} of {whole:,} bytes"
        yield Result(f"A receipt: {name}", len(receipt.packed) / whole, 0.1, "×", detail)
