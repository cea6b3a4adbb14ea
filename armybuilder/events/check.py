"""What an event asks of a list, beyond the game and its house rules."""

import re
from collections.abc import Iterator
from functools import partial
from uuid import UUID

from django.utils.translation import gettext as _

from armybuilder.checking.services import Checked, check_upload
from armybuilder.checking.terms import Terms
from armybuilder.common.addresses import UUID_PATTERN
from armybuilder.common.formatting import names
from armybuilder.events.models import Event
from armybuilder.house_rules.messages import titled
from armybuilder.house_rules.releases import release_under, version_named
from rules.engine.evaluation import Finding, Node, Tree
from rules.errors import Refusal
from units.formats.uploads import Upload


def find_event(event_id: UUID | str, code: str = "not_found") -> Event:
    related = ("game__current", "house_rules", "adopted")
    is_id = re.fullmatch(UUID_PATTERN, str(event_id), re.IGNORECASE | re.ASCII)
    if is_id and (event := Event.objects.select_related(*related).filter(pk=event_id).first()):
        return event
    raise Refusal(code, _("This site has no such event."))


def look_up_terms(event_id: str) -> Terms:
    return terms_of(find_event(event_id, "unknown_event"))


def terms_of(event: Event) -> Terms:
    limits = {} if event.points is None else {event.cost_type: event.points}
    release_id = release_under(event.house_rules, event.release_id)
    return Terms(event.game, release_id, limits, partial(breaches, event))


def check_for_event(event: Event, upload: Upload) -> Checked:
    return check_upload(upload, terms=terms_of(event))


def breaches(event: Event, tree: Tree, house_rules: str) -> Iterator[Finding]:
    """`house_rules` are those that the list was built with. The event's own may be any version."""
    allowed = {event.own_rules_id, event.adopted and event.adopted.rules_id}
    version = version_named(house_rules)
    if house_rules and not (version and version.rules_id in allowed):
        said = _("Built with the house rules %(rules)s, which %(event)s does not allow.")
        name = titled(version) if version else f"“{house_rules[:100]}”"
        yield _breach(tree.root, said % {"rules": name, "event": event.name})
    if event.factions:
        headings = tree.game.headings
        wanted = names([headings[key].name for key in event.factions])
        forces = {force.faction: force for force in reversed(tree.root.forces_inside(nested=True))}
        for faction, force in forces.items():
            if faction.key not in event.factions:
                said = _("%(event)s does not allow %(faction)s. It allows %(wanted)s.")
                facts = {"event": event.name, "faction": faction.name, "wanted": wanted}
                yield _breach(force, said % facts)


def _breach(place: Node, message: str) -> Finding:
    return Finding("rule_broken", place, [place], message=message)
