"""The one writer of house rules, and how a list takes or drops them."""

from collections.abc import Sequence
from decimal import Decimal
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from msgspec.structs import replace

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner
from armybuilder.checking import wording
from armybuilder.checking.services import Checked
from armybuilder.events.layers import find_version, release_under, version_named
from armybuilder.events.models import HouseRules, HouseRulesVersion
from armybuilder.events.wording import sentence, titled
from armybuilder.lists import services as lists
from rules.engine.data import Catalogue, Rule
from rules.engine.display import title_of
from rules.engine.house_rules.laying import Clause, lay_over, with_additions
from rules.engine.house_rules.lines import ADDING, LIFTING, Line, settle, subject_of
from rules.engine.house_rules.subjects import ENTRY, Subjects
from rules.engine.roster import Part, Roster, rebuild
from rules.engine.tree import Tree
from rules.errors import Refusal
from rules.models import Game
from units.formats.text import storable
from units.releases import current_release_id, layering_of, load_release, written_catalogues

MOST_LINES = 100
MOST_AMOUNT = Decimal(1_000_000_000)
MAX_NAME = 200
MAX_NOTE = 2_000


class LineRefused(Refusal):
    def __init__(self, position: int, reason: str) -> None:
        super().__init__("invalid_house_rule", reason, f"lines/{position}")
        self.position, self.reason = position, reason


def one_line(text: str) -> str:
    return " ".join(storable(text).split())[:MAX_NAME]


def required_line(text: str, field: str) -> str:
    if not (text := one_line(text)):
        raise Refusal("invalid_request", _("This is required."), field)
    return text


def settled(release_id: str, lines: Sequence[Line], after: Sequence[Line] = ()) -> list[Line]:
    """The lines in the game's own spelling. One that would change nothing is refused."""
    if len(lines) > MOST_LINES:
        raise LineRefused(MOST_LINES, _("House rules may have at most %d lines.") % MOST_LINES)
    if not lines:
        return []
    result = [
        replace(x, what=one_line(x.what), where=one_line(x.where), note=storable(x.note).strip())
        for x in lines
    ]
    written = written_catalogues(release_id)
    subjects = Subjects(written)
    for adding in (True, False):
        for position, line in enumerate(result):
            if (line.action in ADDING) == adding:
                result[position] = _settled(subjects, line, position)
        if adding and any(line.action in ADDING for line in (*after, *result)):
            subjects = Subjects(with_additions(written, (*after, *result)))
    _refuse_idle(written, result, after)
    return result


def _settled(subjects: Subjects, line: Line, position: int) -> Line:
    if not line.what:
        raise LineRefused(position, _("Say what this line is about."))
    try:
        return settle(subjects, line)
    except Refusal as refusal:
        raise LineRefused(position, refusal.message) from None


def _refuse_idle(written: list[Catalogue], lines: list[Line], after: Sequence[Line]) -> None:
    clauses = [Clause(line, Rule("", ""), "") for line in (*after, *lines)]
    for position, names in enumerate(lay_over(written, clauses).reach[len(after) :]):
        line = lines[position]
        if not names and line.action in LIFTING:
            said = _("“%s” has no such limit of its own. Its category or group may have.")
            raise LineRefused(position, said % line.what)
        if not names:
            said = _("“%s” has no unit that this line could apply to.")
            raise LineRefused(position, said % (line.where or line.what))


def loopholes(release_id: str, lines: Sequence[Line]) -> list[str]:
    """For each ban on one name, a sentence about the like names that stay allowed."""
    bans = [line for line in lines if line.action in ("ban", "ban_matching")]
    narrow = [line for line in bans if line.kind == ENTRY]
    if not narrow:
        return []
    subjects = Subjects(written_catalogues(release_id))

    def covered(line: Line) -> set[str]:
        subject = subject_of(subjects, line)
        return {item.name for item in subject.items} if subject else set()

    banned = {name for line in bans for name in covered(line)}
    said = _("“%(line)s” does not cover %(names)s. To ban those too, use “Ban any name with”.")
    left = [(line, covered(Line("ban_matching", line.what)) - banned) for line in narrow]
    return [
        said % {"line": sentence(line), "names": wording.names(sorted(like))}
        for line, like in left
        if like
    ]


def rules_of(user: User) -> QuerySet[HouseRulesVersion]:
    """The latest version of each. Those of an event are changed with the event."""
    own = HouseRulesVersion.objects.filter(rules__user=user, rules__event=None)
    latest = own.filter(number=F("rules__version")).select_related("rules__game__current")
    return latest.order_by("-created", "pk")


def public_version(rules_id: UUID, number: str = "") -> HouseRulesVersion:
    version = version_named(f"{rules_id}@{number}" if number else str(rules_id))
    if version is None:
        raise Refusal("not_found", _("This site has no such house rules."))
    return version


def own_rules(user: User, rules_id: UUID) -> HouseRulesVersion:
    version = rules_of(user).filter(rules=rules_id).first()
    if version is None:
        raise Refusal("not_found", _("You have no such house rules."))
    return version


def create(user: User, game: Game, name: str, lines: Sequence[Line]) -> HouseRulesVersion:
    name, lines = required_line(name, "name"), settled(current_release_id(game), lines)
    return write_first(user, game, name, lines)


def revise(
    user: User, rules_id: UUID, name: str, lines: Sequence[Line], *, seen: int
) -> HouseRulesVersion:
    """Lists stay on the version that they have until their owners move them."""
    latest = own_rules(user, rules_id)
    if latest.number != seen:
        raise _stale()
    lines = settled(current_release_id(latest.rules.game), lines)
    return write_next(latest, required_line(name, "name"), lines)


@transaction.atomic
def write_first(user: User, game: Game, name: str, lines: Sequence[Line]) -> HouseRulesVersion:
    rules = HouseRules.objects.create(user=user, game=game)
    return rules.versions.create(number=1, name=name, lines_json=msgspec.to_builtins(lines))


@transaction.atomic
def write_next(latest: HouseRulesVersion, name: str, lines: Sequence[Line]) -> HouseRulesVersion:
    if (name, list(lines)) == (latest.name, latest.lines):
        return latest
    rules, number = latest.rules, latest.number + 1
    if not HouseRules.objects.filter(pk=rules.pk, version=latest.number).update(version=number):
        raise _stale()
    rules.version = number
    return rules.versions.create(number=number, name=name, lines_json=msgspec.to_builtins(lines))


def _stale() -> Refusal:
    return Refusal("stale_edit", _("These house rules were changed somewhere else. Reload them."))


def set_on_list(owner: Owner, list_id: UUID, reference: str, *, seen: int) -> lists.Saved:
    """An empty `reference` drops the list's house rules. Its release stays the same."""
    army = lists.own_list(owner, list_id)
    version = find_version(reference, army.game) if reference.strip() else None
    release_id = release_under(version, layering_of(army.release_id)[0])
    if version:
        change = _("Took the house rules %s") % titled(version.name, version.number)
    else:
        change = _("Dropped the house rules")
    if release_id == army.release_id:
        return lists.Saved(army, lists.check_list(army))
    roster = moved(lists.check_list(army), release_id)
    return lists.replace_roster(owner, list_id, roster, release_id, change, seen=seen)


def moved(checked: Checked, release_id: str) -> Roster:
    """What the other release lacks stays in the roster, under the name that it had here."""
    names = {node.id: title_of(node) for node in checked.report.tree.root.walk() if node.part}
    there = {node.id for node in Tree(load_release(release_id), checked.roster).root.walk()}

    def labelled(part: Part) -> Part:
        return replace(part, label="" if part.id in there else names.get(part.id, part.label))

    return rebuild(checked.roster, labelled)
