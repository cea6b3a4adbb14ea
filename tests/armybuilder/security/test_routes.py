import io
import re

from django.contrib.messages import get_messages
from django.db import connection, transaction

from armybuilder.lists.models import ArmyList
from tests.armybuilder.security.expectations import EXPECTED
from tests.armybuilder.security.world import ROLES, routes

WRITE = re.compile(r'(INSERT INTO|UPDATE|DELETE FROM) "(?!accounts_token" SET "last_used)')


def key_of(route):
    """A list's pages have the same names under its share link."""
    shared = f"s/{route.name}"
    return shared if route.text.startswith("s/") and shared in EXPECTED else route.name


def is_old_admin_address(route):
    """Django redirects these to a row's change page, and looks nothing up."""
    return route.name == route.text and route.text.endswith("<path:object_id>/")


def walked():
    return [route for route in routes() if not is_old_admin_address(route)]


def methods_of(route):
    if view := getattr(route.view, "cls", None):
        return [m for m in ("GET", "POST", "PUT", "PATCH", "DELETE") if hasattr(view, m.lower())]
    return ["GET", "POST"]


def body_for(world, name, method):
    """Sound enough that it is permission which refuses it, and not validation."""
    bodies = {
        "api:house-rules": world.rules | {"version": 1},
        "api:event": world.event,
        "api:event-lock": {"locked": True},
        "api:decision": world.decision,
        "api:list": world.roster,
        "api:list-edits": {"edits": [{"action": "describe", "name": "Taken"}]},
        "api:list-house-rules": {"version": 1},
        "api:submission-files": {"file": io.BytesIO(b"{}")},
        "events:submission": world.decision | {"receipt": world.values["receipt_id"]},
        "publishing:roll-back": {"release": world.values["release_id"]},
    }
    return None if method == "GET" else bodies.get(name)


def is_refusal(response):
    sent_to = response.get("Location", "")
    if sent_to == "/admin/":
        # How the admin says that there is no such row.
        return any("doesn’t exist" in str(said) for said in get_messages(response.wsgi_request))
    return response.status_code in (401, 403, 404) or "/login/?next=" in sent_to


def attempt(world, role, method, route, path):
    """The response, and whether the request wrote anything. Whatever it did is then undone."""
    statements = []

    def record(execute, statement, *rest):
        statements.append(statement)
        return execute(statement, *rest)

    with transaction.atomic():
        if route.name in ("builder:undelete", "api:list-restore"):
            ArmyList.objects.update(deleted="2999-01-01T00:00Z")
        with connection.execute_wrapper(record):
            response = world.send(role, method, path, body_for(world, route.name, method))
        transaction.set_rollback(True)
    return response, any(map(WRITE.match, statements))


def fault_in(response, wrote, admitted):
    if response.status_code >= 500:
        return "fails"
    policy = response.get("Content-Security-Policy", "")
    if "default-src 'self'" not in policy or "unsafe-" in policy:
        return "has no strict Content-Security-Policy"
    if response.status_code == 405:
        return None
    if admitted:
        return "is refused" if is_refusal(response) else None
    if not is_refusal(response):
        return "is let in"
    return "writes or leaks" if wrote or b"x-evil" in response.content else None


def test_every_route_has_an_expectation():
    assert {key_of(route) for route in walked()} == set(EXPECTED)


def test_every_route_admits_exactly_its_audience(world):
    faults = []
    for route in walked():
        path, (readers, writers) = world.path_of(route), EXPECTED[key_of(route)]
        for method in methods_of(route):
            for role in ROLES:
                response, wrote = attempt(world, role, method, route, path)
                admitted = role in (readers if method == "GET" else writers)
                if fault := fault_in(response, wrote, admitted):
                    faults.append(
                        f"{route.name}: {role}'s {method} {fault} ({response.status_code})"
                    )
    assert not faults, "\n".join(faults)


def test_what_others_may_open_shows_nothing_private_of_the_owners(world):
    """These answer anyone with an account, each with their own things."""
    event = f"events/{world.values['event_id']}"
    private = [
        str(world.values[name]) for name in ("list_id", "submission_id", "receipt_id", "token")
    ]
    listings = ("/", "/lists/", f"/{event}/", f"/{event}/enter/")
    for path in (*listings, "/api/v1/lists/", f"/api/v1/{event}/submissions/"):
        seen = {r for r in ROLES if any(p in world.send(r, "GET", path).text for p in private)}
        assert seen == {"owner"}, path
    assert {r for r in ROLES if event in world.send(r, "GET", "/events/").text} == {"owner"}
    for route in routes():
        if route.name.endswith("_changelist"):
            assert "x-evil" not in world.send("maintainer", "GET", world.path_of(route)).text
