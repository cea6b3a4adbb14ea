"""Find an event, and check a list under its terms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.utils.translation import gettext as _

from armybuilder.checking.services import CheckedRoster, check_upload
from armybuilder.checking.terms import Terms
from armybuilder.common.addresses import UUID_PATTERN
from armybuilder.common.formatting import join_names
from armybuilder.events.models import Event
from armybuilder.house_rules.messages import describe_version
from armybuilder.house_rules.releases import apply_house_rules, look_up_version
from rules.engine.evaluation import Finding, Node, Tree
from rules.errors import Refusal
from units.formats.uploads import Upload


@dataclass(slots=True)
class Breach(Finding):
    """A violation of an event's own terms, which the game's data knows nothing of."""

    term: str = ""  # Which term is broken, as a key that is never translated.


def find_event(event_id: UUID | str, code: str = "not_found") -> Event:
    """Return the event with this id, or raise a Refusal with `code`."""
    related = ("game__current", "house_rules", "adopted")
    is_id = re.fullmatch(UUID_PATTERN, str(event_id), re.IGNORECASE | re.ASCII)
    if is_id and (event := Event.objects.select_related(*related).filter(pk=event_id).first()):
        return event
    raise Refusal(code, _("This site has no such event."))


def look_up_terms(event_id: str) -> Terms:
    """Return the terms of the event that an upload names."""
    return build_terms(find_event(event_id, "unknown_event"))


def build_terms(event: Event) -> Terms:
    """Return the release, limit and extra checks that an event puts on every list."""
    limits = {} if event.points is None else {event.cost_type: event.points}
    release_id = apply_house_rules(event.house_rules, event.release_id)
    return Terms(event.game, release_id, limits, partial(find_event_violations, event))


def check_for_event(event: Event, upload: Upload) -> CheckedRoster:
    return check_upload(upload, terms=build_terms(event))


def find_event_violations(event: Event, tree: Tree, house_rules: str) -> Iterator[Finding]:
    """Yield a violation for house rules or a faction that the event does not allow.

    `house_rules` names those that the list was built with. Any version of any that the event
    has ever used is allowed, since the list is checked under the present ones.
    """
    allowed_ids = {event.own_rules_id, event.adopted and event.adopted.rules_id}
    allowed_ids.update(map(UUID, event.former_rules))
    version = look_up_version(house_rules)
    if house_rules and not (version and version.rules_id in allowed_ids):
        message = _("Built with the house rules %(rules)s, which %(event)s does not allow.")
        name = describe_version(version) if version else f"“{house_rules[:100]}”"
        yield build_breach(tree.root, "house_rules", message % {"rules": name, "event": event.name})
    if event.factions:
        headings = tree.game.headings
        allowed = join_names([headings[key].name for key in event.factions])
        forces = {force.faction: force for force in reversed(tree.root.forces_inside(nested=True))}
        for faction, force in forces.items():
            if faction.key not in event.factions:
                message = _("%(event)s does not allow %(faction)s. It allows %(wanted)s.")
                params = {"event": event.name, "faction": faction.name, "wanted": allowed}
                yield build_breach(force, faction.key, message % params)


def build_breach(place: Node, term: str, message: str) -> Breach:
    return Breach("rule_broken", place, [place], message=message, term=term)
