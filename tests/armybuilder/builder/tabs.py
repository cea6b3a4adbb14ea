"""A list open in a browser without scripts."""

import json

from armybuilder.lists.models import ArmyList


class Tab:
    def __init__(self, client, url):
        self.client, self.url = client, url

    @classmethod
    def start(cls, client, slug="bolt-action-3", faction="germany", **fields):
        response = client.post(f"/games/{slug}/", {"faction": faction, "limit": "1000", **fields})
        return cls(client, response.url.removesuffix("forces/"))

    @classmethod
    def example(cls, client, slug="bolt-action-3", number=0):
        return cls(client, client.post(f"/games/{slug}/examples/{number}/").url)

    @property
    def army(self):
        return ArmyList.objects.get(pk=self.url.split("/")[2])

    def post(self, pane="", **fields):
        return self.client.post(self.url + pane, {"version": self.army.version, **fields})

    def edit(self, action, **fields):
        return self.post(edit=json.dumps([{"action": action, **fields}]))

    def add(self, key, force=0):
        self.edit("add", part=self.army.roster.forces[force].id, key=key)
        return self.army.roster.forces[force].selections[-1].id

    def text(self, pane=""):
        response = self.client.get(self.url + pane)
        assert response.status_code == 200
        return response.text
