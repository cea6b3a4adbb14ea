"""Find, create and revise house rules. Nothing else writes them."""

from collections.abc import Sequence
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from armybuilder.accounts.models import User
from armybuilder.common.forms import require_line
from armybuilder.house_rules.models import HouseRules, HouseRulesVersion
from armybuilder.house_rules.releases import look_up_version
from armybuilder.house_rules.validation import validate_lines
from rules.engine.house_rules import Line
from rules.errors import Refusal
from rules.models import Game
from units.services.releases import current_release_id


def latest_versions_of(user: User) -> QuerySet[HouseRulesVersion]:
    """Return the latest version of each of the user's sets.

    An event's own set is left out, because it is changed with the event.
    """
    own = HouseRulesVersion.objects.filter(rules__user=user, rules__event=None)
    latest = own.filter(number=F("rules__version")).select_related("rules__game__current")
    return latest.order_by("-created", "pk")


def find_public_version(rules_id: UUID, number: str = "") -> HouseRulesVersion:
    """Return a version of anyone's house rules, by default the latest, or refuse."""
    version = look_up_version(f"{rules_id}@{number}" if number else str(rules_id))
    if version is None:
        raise Refusal("not_found", _("This site has no such house rules."))
    return version


def find_own_version(user: User, rules_id: UUID) -> HouseRulesVersion:
    """Return the latest version of one of the user's own sets, or refuse."""
    version = latest_versions_of(user).filter(rules=rules_id).first()
    if version is None:
        raise Refusal("not_found", _("You have no such house rules."))
    return version


def create_house_rules(
    user: User, game: Game, name: str, lines: Sequence[Line]
) -> HouseRulesVersion:
    """Validate the lines, and save them as version 1 of a new set."""
    name, lines = require_line(name, "name"), validate_lines(current_release_id(game), lines)
    return save_first_version(user, game, name, lines)


def revise_house_rules(
    user: User, rules_id: UUID, name: str, lines: Sequence[Line], *, seen: int
) -> HouseRulesVersion:
    """Validate the lines and save the next version, unless `seen` is no longer the latest.

    Lists stay on the version that they have until their owners move them.
    """
    latest = find_own_version(user, rules_id)
    if latest.number != seen:
        raise _make_stale_refusal()
    lines = validate_lines(current_release_id(latest.rules.game), lines)
    return save_next_version(latest, require_line(name, "name"), lines)


@transaction.atomic
def save_first_version(
    user: User, game: Game, name: str, lines: Sequence[Line]
) -> HouseRulesVersion:
    """Save validated lines as a new set."""
    rules = HouseRules.objects.create(user=user, game=game)
    return rules.versions.create(number=1, name=name, lines_json=msgspec.to_builtins(lines))


@transaction.atomic
def save_next_version(
    latest: HouseRulesVersion, name: str, lines: Sequence[Line]
) -> HouseRulesVersion:
    """Save validated lines as the next version. Return `latest` if nothing has changed."""
    if (name, list(lines)) == (latest.name, latest.lines):
        return latest
    rules, number = latest.rules, latest.number + 1
    if not HouseRules.objects.filter(pk=rules.pk, version=latest.number).update(version=number):
        raise _make_stale_refusal()
    rules.version = number
    return rules.versions.create(number=number, name=name, lines_json=msgspec.to_builtins(lines))


def _make_stale_refusal() -> Refusal:
    return Refusal("stale_edit", _("These house rules were changed somewhere else. Reload them."))
