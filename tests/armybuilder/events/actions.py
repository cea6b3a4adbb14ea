"""What the tests do with an event and its lists."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile

from armybuilder.accounts.owners import Owner
from armybuilder.lists import services as lists
from units.formats.rosters.roster_json import read_roster


def saved(person, roster):
    checked = lists.prepare_upload(read_roster(roster))
    return lists.create_list(Owner(user=person.user), checked, "Made").army


def file_of(roster, name="list.json"):
    return SimpleUploadedFile(name, json.dumps(roster).encode())


def upload(organiser, event, *files):
    route = f"/api/v1/events/{event['id']}/submissions/batch/"
    return organiser.api.post(route, {"file": files}).json()["results"]


def table(person, event):
    return person.ask("get", f"events/{event['id']}/submissions/")["results"]


def decide(organiser, event, entry, status, note="", **more):
    route = f"events/{event['id']}/submissions/{entry['id']}/decision/"
    body = {"status": status, "note": note, **more}
    return organiser.api.put(f"/api/v1/{route}", body, "application/json").json()
