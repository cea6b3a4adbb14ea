"""A site with one of everything, all of it the owner's, and all of it named to do harm."""

import copy
import json
import re
from datetime import timedelta
from types import SimpleNamespace

import yaml
from django.contrib import admin
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from armybuilder.accounts.admin import reset_path
from armybuilder.accounts.tokens import create_token
from armybuilder.events.models import SentPdf, Submission
from armybuilder.jobs.models import Job
from armybuilder.lists.models import ArmyList
from rules.models import Game, Rule
from tests.armybuilder.accounts.players import GAME, member, new_list
from units.formats.game_files import find_game_files
from units.formats.games import read_game
from units.services import releases
from units.services.importing import import_game

# A formula, HTML, a template, a format string, Typst, Markdown and a path.
HOSTILE = (
    "=1+1 \"'></textarea></title><x-evil x-evil=1> {{7*7}} %s #panic(1) [a](javascript:b) ../\\"
)
ROLES = ("stranger", "guest", "player", "maintainer", "owner")
SLUG = "hostile"


def hostile(word):
    return f"{HOSTILE} {word}"


def named(key, **fields):
    return {"key": key, "name": hostile(key), **fields}


def write_pack(folder, cost):
    said = {"message": HOSTILE, "rule": "rule"}
    task = {"name": hostile("task"), "cost_type": "pts", "cost": 1}
    game = {
        "game": hostile("game"),
        "note": HOSTILE,
        "cost_types": [{"name": "pts"}, named("coin", per_unit=1)],
        "books": [named("book")],
        "rules": [named("rule", text=HOSTILE, book="book", page=HOSTILE, task=task)],
        "profiles": [named("profile", type=HOSTILE, stats={"Move": HOSTILE})],
        "categories": [named("category")],
        "forces": [named("force", slots=[{"use": "category", "min": 2}])],
        "upgrades": [named("upgrade", cost=1, rules=["rule"])],
    }
    unit = named("unit", category="category", cost=cost, options=["upgrade"], rules=["rule"])
    unit |= {"note": HOSTILE, "stats": {hostile("stat"): HOSTILE}}
    unit |= {"limits": {"max": 0, "in": "roster", **said}}
    example = {"name": HOSTILE, "forces": [{"entry": "force", "selections": [{"entry": "unit"}]}]}
    faction = {"faction": hostile("faction"), "key": "faction", "units": [unit]}
    (folder / "game.yaml").write_text(yaml.safe_dump({"format": 1, **game}))
    (folder / "faction.yaml").write_text(
        yaml.safe_dump({"format": 1, **faction, "examples": [example]})
    )
    import_game(read_game(find_game_files(folder)), SLUG)


def _roster():
    words = {"name": HOSTILE, "notes": HOSTILE}
    unit = {"entry": "unit", "id": "unit", "selections": [{"entry": "upgrade"}], **words}
    typed = {"name": HOSTILE, "costs": {"pts": 1}, "stats": {HOSTILE[:60]: HOSTILE}}
    unit["selections"].append({"entry": "write-in", "id": "typed", "write_in": typed})
    force = {"entry": "force", "faction": "faction", "id": "force", "selections": [unit], **words}
    return {"format": 1, "game": SLUG, "forces": [force], **words}


def routes(patterns=None, prefix="", namespace=""):
    """Every route: its name (or, without one, its pattern), its parameters and its view."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        text = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            inner = f"{entry.namespace}:" if entry.namespace else namespace
            yield from routes(entry.url_patterns, text, inner)
        else:
            name = namespace + entry.name if entry.name else text
            parameters = re.findall(r"<(?:\w+:)?(\w+)>", text)
            yield SimpleNamespace(name=name, text=text, parameters=parameters, view=entry.callback)


class World:
    def __init__(self, folder):
        write_pack(folder, cost=10)
        self.game = Game.objects.get(slug=SLUG)
        self.users = {role: member(role, is_staff=role != "player") for role in ROLES[2:]}
        self.users["administrator"] = member(
            "administrator", is_staff=True, is_superuser=True, first_name=HOSTILE
        )
        self.owner = self.users["owner"]
        self.game.maintainers.add(self.owner)
        Game.objects.get(slug=GAME).maintainers.add(self.users["maintainer"])
        self.tokens = {role: create_token(user, HOSTILE) for role, user in self.users.items()}
        self.client = Client(raise_request_exception=False)
        self.cookies = {"stranger": Client().cookies}
        for role in ("guest", *self.users):
            client = Client()
            if role in self.users:
                client.force_login(self.users[role])
            new_list(client)
            self.cookies[role] = client.cookies
        self._furnish()
        # So that there is an update to offer, and a draft to review.
        write_pack(folder, cost=12)
        self.values["release_id"] = releases.current_release_id(Game.objects.get(slug=SLUG))
        rule = Rule.objects.get(game=self.game)
        rule.text = hostile("edited")
        rule.save()

    def _furnish(self):
        def made(path, **body):
            response = self.send("owner", "POST", f"/api/v1/{path}/", body)
            assert response.status_code in (200, 201), response.text
            return response.json()

        self.roster = _roster()
        army = ArmyList.objects.get(pk=made("lists", **self.roster)["id"])
        made(f"lists/{army.pk}/own")
        lines = [{"action": "add_unit", "what": HOSTILE, "where": "category", "amount": 1}]
        self.rules = {"name": HOSTILE, "lines": [line | {"note": HOSTILE} for line in lines]}
        self.event = self.rules | {
            "notes": HOSTILE,
            "deadline": str(timezone.now() + timedelta(days=7)),
        }
        event_id = made("events", game=SLUG, **self.event)["id"]
        entered = made(f"events/{event_id}/submissions", player=HOSTILE, list=str(army.pk))
        # As if it had come as a PDF, so that it has lines to settle and a file to download.
        Submission.objects.update(text=HOSTILE)
        SentPdf.objects.create(submission_id=entered["id"], data=b"%PDF-1.7")
        decision = f"/api/v1/events/{event_id}/submissions/{entered['id']}/decision/"
        self.decision = {"status": "accepted", "note": HOSTILE}
        assert self.send("owner", "PUT", decision, self.decision).status_code == 200
        job = Job.objects.create(
            kind="import", user=self.owner, game=self.game, state="failed", error=HOSTILE
        )
        job.files.create(name="result.txt", data=HOSTILE.encode(), is_result=True)
        self.values = {
            "slug": SLUG,
            "key": "rule",
            "unit_key": "unit",
            "faction_key": "faction",
            "part": "force",
            "kind": "json",
            "size": 192,
            "number": 1,
            "app_label": "units",
            "list_id": army.pk,
            "token": made(f"lists/{army.pk}/share")["token"],
            "token_id": self.owner.tokens.get().pk,
            "rules_id": made("house-rules", game=SLUG, **self.rules)["id"],
            "event_id": event_id,
            "submission_id": entered["id"],
            "receipt_id": entered["receipt"],
            "job_id": job.pk,
        }

    def path_of(self, route):
        if route.name == "account_reset_password_from_key":
            return reset_path(self.owner)
        if route.name == "api:odds":
            rule = Rule.objects.filter(game__slug=GAME, kind=Rule.Kind.DICE).earliest("pk")
            return reverse(route.name, args=[GAME, rule.key])
        values = self.values | {"content_type_id": 1, "object_id": 1, "url": "x/"}
        values |= {"builder:example": {"number": 0}, "builder:part": {"part": "unit"}}.get(
            route.name, {}
        )
        if route.name == "builder:change-write-in":
            values["part"] = "typed"
        if model_admin := self._admin_of(route):
            values["object_id"] = values["id"] = self._row_in(model_admin)
        if route.name == route.text:
            return "/" + re.sub(r"\(\?P<.*|<.*>", "nothing", route.text)
        return reverse(route.name, kwargs={name: values[name] for name in route.parameters})

    def _admin_of(self, route):
        for model, model_admin in admin.site._registry.items():
            if route.text.startswith(f"admin/{model._meta.app_label}/{model._meta.model_name}/"):
                return model_admin
        return None

    def _row_in(self, model_admin):
        """One of the owner's game, where the model belongs to a game."""
        rows = model_admin.get_queryset(SimpleNamespace(user=self.owner, GET={}))
        return rows.values_list("pk", flat=True).first() or 1

    def send(self, role, method, path, body=None):
        """With the role's cookies as they were at the start, and with its token for the API."""
        client = self.client
        client.cookies = copy.deepcopy(self.cookies[role])
        if not path.startswith("/api/"):
            return getattr(client, method.lower())(path, body)
        headers = {"Authorization": f"Bearer {self.tokens[role]}"} if role in self.tokens else {}
        if method == "GET":
            return client.get(path, body, headers=headers)
        headers["If-Match"] = "*"
        if body and "file" in body:
            return client.post(path, body, headers=headers)
        return client.generic(
            method, path, json.dumps(body or {}), "application/json", headers=headers
        )
