"""A small game to edit, import again and publish, and the admin's forms as a browser sends them."""

import io
import zipfile

import lxml.html

from armybuilder.accounts.owners import Owner
from armybuilder.lists import services
from rules.models import Game
from units.formats.game_files import find_game_files_in
from units.formats.games import no_progress, read_game
from units.formats.rosters.roster_json import read_roster
from units.models import Cost, Entry
from units.services.importing import import_game
from units.services.releases import load_draft_catalogues

OWNER = Owner(guest="player")
GAME = """format: 1
game: Moor War
cost_types: [{name: pts}]
default_rating: green
rules:
  - {key: stubborn, name: Stubborn, text: Never runs.}
  - {key: swift, name: Swift, text: Moves twice.}
categories: [Leader, Troops]
forces:
  - name: Host
    min: 1
    slots: [{use: leader, max: 1}, {use: troops, min: 1}]
upgrades:
  - {name: Green, kind: rating}
  - {name: Veteran, kind: rating}
  - {name: Banner, cost: 5}
"""
CLANS = """format: 1
faction: Clans
units:
  - {name: Laird, category: leader, cost: 50, sample: true, stats: {Move: 6, Nerve: 9}}
  - name: Spears
    category: troops
    ratings: [green, veteran]
    rules: [stubborn]
    models:
      - {name: Spearman, min: 4, max: 10, cost: {green: 10, veteran: 13}}
    options:
      - name: Music
        max: 1
        choose: [{name: Pipes, cost: 3}, {name: Drum, cost: 2}]
  - {name: Scouts, category: troops, cost: 30}
"""
SPEARS = {
    "entry": "Spears",
    "selections": [{"entry": "Veteran"}, {"entry": "Spearman", "count": 5}, {"entry": "Pipes"}],
}
SCOUTS, LAIRD = {"entry": "Scouts"}, {"entry": "Laird"}
NO_PIPES = ("{name: Pipes, cost: 3}, ", "")


def pack(*edits):
    """Its files, with each `(old, new)` text replaced."""
    files = {"game.yaml": GAME, "clans.yaml": CLANS}
    for old, new in edits:
        assert any(old in text for text in files.values()), old
        files = {name: text.replace(old, new) for name, text in files.items()}
    return {name: text.encode() for name, text in files.items()}


def write_pack(folder, *edits):
    folder.mkdir(exist_ok=True)
    for name, data in pack(*edits).items():
        (folder / name).write_bytes(data)
    return folder


def zipped_pack():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in pack().items():
            archive.writestr(f"moor/{name}", content)
    return data.getvalue()


def import_pack(*edits, slug="moor-war", progress=no_progress):
    files = [file for name, data in pack(*edits).items() for file in find_game_files_in(name, data)]
    return import_game(read_game(files), slug, progress)


def entry(name, slug="moor-war"):
    return Entry.objects.get(name=name, faction__game__slug=slug)


def drafted_entry(name):
    catalogues = load_draft_catalogues(Game.objects.get(slug="moor-war"))
    return next(e for catalogue in catalogues for e in catalogue.all_entries() if e.name == name)


def set_price(name, value, rating=""):
    cost = Cost.objects.get(entry=entry(name), rating=rating)
    cost.value = value
    cost.save()


def prices(catalogues):
    entries = (found for catalogue in catalogues for found in catalogue.all_entries())
    return {f"{c.rating} {e.name}".strip(): c.value for e in entries for c in e.costs}


def saved_list(*selections, limit=500, **fields):
    force = {"entry": "Host", "faction": "Clans", "selections": list(selections)}
    roster = {"format": 1, "game": "moor-war", "limits": {"pts": limit}, "forces": [force]}
    checked = services.prepare_upload(read_roster(roster | fields))
    return services.create_list(OWNER, checked, "Made").army


def reloaded(army):
    return services.get_own_list(OWNER, army.pk)


def text_of(response):
    return " ".join(lxml.html.fromstring(response.content.decode()).text_content().split())


def submit(client, url, fields=(), page=None, **rows):
    """Post an admin page back with these fields changed. `page` is one that was opened earlier.

    Each of `rows` is an inline's prefix, with fields by the row's name. A new name adds a row.
    """
    page = page or client.get(url)
    assert page.status_code == 200
    form = lxml.html.fromstring(page.content.decode()).xpath("//*[@id='content-main']//form")[0]
    sent = {}
    for name, value in form.form_values():
        sent.setdefault(name, []).append(value.removeprefix("\n").replace("\n", "\r\n"))
    for prefix, changes in rows.items():
        prefix = prefix.replace("_", "-")
        total = int(sent[f"{prefix}-TOTAL_FORMS"][0])
        for name, values in changes.items():
            known = (n for n in range(total) if sent.get(f"{prefix}-{n}-name") == [name])
            number = next(known, total)
            total = max(total, number + 1)
            sent |= {f"{prefix}-{number}-{k}": v for k, v in {"name": name, **values}.items()}
        sent[f"{prefix}-TOTAL_FORMS"] = total
    return client.post(url, sent | dict(fields))


def save(client, url, fields=(), page=None, **rows):
    """Like `submit`, for a page that must be accepted. Gives the address that it leads to."""
    response = submit(client, url, fields, page, **rows)
    assert response.status_code == 302, response.context["errors"]
    return response.url
