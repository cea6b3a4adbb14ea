"""Read and write lists. Pages, the API and commands all come here for permission and locking.

A function that takes `seen` refuses with `stale_edit` unless the list is still at that version.
`token` is the browser's id for the edit: see `was_saved`.
"""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from armybuilder.accounts.owners import Owner
from armybuilder.checking.services import (
    CheckedRoster,
    add_file_facts,
    check_roster,
    describe_match_doubts,
    match_upload,
)
from armybuilder.checking.terms import find_terms
from armybuilder.common.forms import MAX_NAME
from armybuilder.lists.attachments import settle_attachments
from armybuilder.lists.deltas import make_delta
from armybuilder.lists.history import describe_edits
from armybuilder.lists.models import ArmyList, ListVersion, Snapshot
from rules.engine.editing import Edit, apply_edits, apply_named_edits, default_limits, start_roster
from rules.engine.evaluation import limits_in_force
from rules.engine.model import Roster, ensure_ids, set_limit
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.limits import MAX_TEXT
from units.formats.files.numbers import parse_number
from units.formats.files.text import make_storable
from units.formats.uploads import Upload
from units.services.releases import current_release_id, load_release

UNDO_DEPTH = 200
OPENED = gettext_lazy("Opened from a file")


@dataclass(frozen=True, slots=True)
class SavedList:
    """A list after a write, with its report."""

    army: ArmyList
    checked: CheckedRoster
    added: str = ""  # The id of what the edit added.


def lists_of(owner: Owner, *, deleted: bool = False) -> QuerySet[ArmyList]:
    own = ArmyList.objects.filter(owner.owns, deleted__isnull=not deleted)
    return own.select_related("game", "game__current")


def recent_lists_of(owner: Owner, game: Game) -> list[ArmyList]:
    """Return the owner's 100 most recently changed lists for a game."""
    return list(lists_of(owner).filter(game=game).defer("roster_json").order_by("-updated")[:100])


def get_own_list(owner: Owner, list_id: UUID, *, deleted: bool = False) -> ArmyList:
    """Return one of the owner's lists. Another player's is refused as `not_found`."""
    army = lists_of(owner, deleted=deleted).filter(pk=list_id).first()
    if army is None:
        raise Refusal("not_found", _explain_missing_list(owner, list_id))
    return army


def _explain_missing_list(owner: Owner, list_id: UUID) -> str:
    """Say why a list cannot be opened, in words that do not tell whether another player has it."""
    if lists_of(owner, deleted=True).filter(pk=list_id).exists():
        return _("You deleted this list. You can restore it from Deleted lists, in My lists.")
    if owner.user is None:
        return _("You are not signed in. If this list is in your account, sign in to open it.")
    return _("You have no such list. It may have been deleted.")


def check_list(army: ArmyList) -> CheckedRoster:
    stated = army.stated_costs and {k: Decimal(v) for k, v in army.stated_costs.items()}
    return dataclasses.replace(
        check_roster(army.game, army.release_id, army.roster), stated_costs=stated
    )


def start_list(
    owner: Owner,
    game: Game,
    faction: str,
    *,
    name: str,
    limit: Decimal | None,
    release_id: str = "",
) -> SavedList:
    """Create a list with the forces that its faction must have, or with the usual kind."""
    release_id = release_id or current_release_id(game)
    data = load_release(release_id)
    # Some games declare a default limit of 0, and mean none.
    limits = {key: value for key, value in default_limits(data).items() if value}
    roster = Roster(name=name, limits=limits)
    if cost_type := data.main_cost_type:
        roster = set_limit(roster, cost_type, limit)
    roster = start_roster(data, roster, faction)
    return create_list(
        owner, check_roster(game, release_id, roster), _("Started the list"), faction
    )


def prepare_upload(upload: Upload, slug: str = "", *, defaults: bool = False) -> CheckedRoster:
    """Check an upload as it would be saved: matched, named, attached, and with ids throughout."""
    game, release_id, roster = match_upload(upload, slug, "", find_terms(upload), defaults=defaults)
    roster = ensure_ids(replace(roster, name=roster.name[:MAX_NAME] or game.name))
    roster, notices = settle_attachments(load_release(release_id), roster)
    checked = check_roster(game, release_id, roster)
    doubts = (*describe_match_doubts(upload, checked.data).values(), *notices)
    return add_file_facts(checked, upload, *doubts)


def copy_list(owner: Owner, source: ArmyList, *, name: str) -> SavedList:
    """Copy `source` into the owner's lists. The caller must check that the owner may read it."""
    checked = check_roster(source.game, source.release_id, replace(source.roster, name=name))
    return create_list(owner, checked, _("Copied from “%s”") % source.name, source.faction)


@transaction.atomic
def create_list(
    owner: Owner, checked: CheckedRoster, change: StrOrPromise, faction: str = ""
) -> SavedList:
    """Save a checked roster as a new list. `change` is the first line of its history."""
    forces, stated = checked.report.tree.root.forces, checked.stated_costs
    army = ArmyList.objects.create(
        user=owner.user,
        guest=owner.guest,
        game=checked.game,
        faction=faction or (forces[0].faction.key if forces else ""),
        stated_costs=stated and {name: str(value) for name, value in stated.items()},
        **snapshot_of(checked, faction),
    )
    _record_version(army, str(change))
    return SavedList(army, checked)


def edit_list(
    owner: Owner,
    list_id: UUID,
    edits: Sequence[Edit],
    *,
    seen: int,
    token: str = "",
    by_name: bool = False,
) -> SavedList:
    """Save the edits as the list's next version, even when they break a game rule.

    With `by_name`, they may give names for keys, and a refusal is worded for a programmer.
    """
    army = _get_list_at_version(owner, list_id, seen)
    data, before = load_release(army.release_id), army.roster
    edits = [clean_edit(edit) for edit in edits]
    if by_name:
        roster, added, edits = apply_named_edits(data, before, edits)
    else:
        roster, added = apply_edits(data, before, edits)
    checked = check_roster(army.game, army.release_id, roster)
    if roster != before:
        append_version(army, checked, describe_edits(data, before, edits), token=token)
    return SavedList(army, checked, added)


def clean_edit(edit: Edit) -> Edit:
    """Return the edit with its text made storable. Refuse overlong text or an invalid amount."""
    texts = {field: make_storable(text).strip() for field, text in edit.texts().items()}
    for field, longest in (("name", MAX_NAME), ("notes", MAX_TEXT)):
        if len(texts.get(field, "")) > longest:
            raise Refusal(
                "invalid_edit", _("This may be at most %d characters long.") % longest, field
            )
    amount = None if edit.amount is None else parse_number(edit.amount)
    if amount is None and edit.amount is not None:
        raise Refusal("invalid_edit", _("This must be a number."), "amount")
    return replace(edit, amount=amount, **texts)


def replace_roster(
    owner: Owner, list_id: UUID, roster: Roster, release_id: str, change: str, *, seen: int
) -> SavedList:
    """Save `roster` as the next version. It must be matched to this release of the list's game."""
    army = _get_list_at_version(owner, list_id, seen)
    return append_version(army, check_roster(army.game, release_id, ensure_ids(roster)), change)


def restore_version(
    owner: Owner, list_id: UUID, number: int, *, seen: int, token: str = ""
) -> SavedList:
    army = _get_list_at_version(owner, list_id, seen)
    return append_version(
        army, check_version(army, number), _("Restored version %d") % number, token=token
    )


def undo(owner: Owner, list_id: UUID, *, seen: int, token: str = "") -> SavedList:
    army = _get_list_at_version(owner, list_id, seen)
    if not army.undo:
        return SavedList(army, check_list(army))
    stacks = (army.undo[:-1], [*army.redo, army.version])
    return append_version(army, check_version(army, army.undo[-1]), _("Undo"), stacks, token=token)


def redo(owner: Owner, list_id: UUID, *, seen: int, token: str = "") -> SavedList:
    army = _get_list_at_version(owner, list_id, seen)
    if not army.redo:
        return SavedList(army, check_list(army))
    stacks = ([*army.undo, army.version], army.redo[:-1])
    return append_version(army, check_version(army, army.redo[-1]), _("Redo"), stacks, token=token)


def was_saved(army: ArmyList, *, seen: int, token: str) -> bool:
    """Return whether the edit with this token is already saved.

    A browser sends an edit again when the answer to it was lost.
    """
    return bool(token) and army.versions.filter(number=seen + 1, token=token).exists()


def check_version(army: ArmyList, number: int) -> CheckedRoster:
    version = army.versions.filter(number=number).first()
    if version is None:
        raise Refusal("not_found", _("The list has no such version."))
    return check_roster(army.game, version.release_id, version.roster)


def delete_list(owner: Owner, list_id: UUID) -> ArmyList:
    """Mark a list as deleted. `undelete_list` restores it until it expires."""
    army = get_own_list(owner, list_id)
    army.deleted = timezone.now()
    army.save(update_fields=["deleted"])
    return army


def undelete_list(owner: Owner, list_id: UUID) -> ArmyList:
    army = get_own_list(owner, list_id, deleted=True)
    army.deleted = None
    army.save(update_fields=["deleted"])
    return army


def _make_stale_refusal() -> Refusal:
    message = _(
        "This list was changed somewhere else, so that edit was not made. This is the list now."
    )
    return Refusal("stale_edit", message)


def _get_list_at_version(owner: Owner, list_id: UUID, seen: int) -> ArmyList:
    army = get_own_list(owner, list_id)
    if army.version != seen:
        raise _make_stale_refusal()
    return army


def append_version(
    army: ArmyList,
    checked: CheckedRoster,
    change: str,
    stacks: tuple[list[int], list[int]] | None = None,
    *,
    token: str = "",
) -> SavedList:
    """Save `checked` as the list's next version. `stacks` replaces the undo and redo stacks."""
    append_snapshot(army, snapshot_of(checked, army.faction), change, stacks, token=token)
    return SavedList(army, checked)


def append_snapshot(
    army: ArmyList,
    snapshot: dict[str, Any],
    change: str,
    stacks: tuple[list[int], list[int]] | None = None,
    *,
    token: str = "",
) -> None:
    """Save these columns as the list's next version. Refuse if another write got there first.

    The engine has already run, so the lock is held only for the write.
    """
    undo_stack, redo_stack = stacks or ([*army.undo, army.version][-UNDO_DEPTH:], [])
    columns = snapshot | {
        "version": army.version + 1,
        "undo": undo_stack,
        "redo": redo_stack,
        "stated_costs": None,
        "outlook": None,
        "updated": timezone.now(),
    }
    before = army.roster_json  # A restored backup could have another roster at this version.
    unchanged = ArmyList.objects.filter(pk=army.pk, version=army.version, roster_json=before)
    with transaction.atomic():
        if not unchanged.update(**columns):
            raise _make_stale_refusal()
        for name, value in columns.items():
            setattr(army, name, value)
        _record_version(army, change, token, before)


def _record_version(army: ArmyList, change: str, token: str = "", before: str = "") -> None:
    """Add the list as it now is to its history. `before` is the last version's roster."""
    snapshot = {field.attname: getattr(army, field.attname) for field in Snapshot._meta.fields}
    delta = make_delta(army.version, before, army.roster_json)
    ListVersion.objects.create(
        army=army, number=army.version, roster_delta=delta, change=change, token=token, **snapshot
    )


def snapshot_of(checked: CheckedRoster, faction: str) -> dict[str, Any]:
    """Return the values of `roster_json` and the `Snapshot` columns for a checked roster."""
    data, roster, report = checked.data, checked.roster, checked.report
    cost_type = data.main_cost_type
    factions = [force.faction.name for force in report.tree.root.forces]
    factions = factions or [h.name for h in data.playable if h.key == faction]
    limit = limits_in_force(report.tree).get(cost_type)
    return {
        "release_id": checked.release_id,
        "roster_json": msgspec.json.encode(roster).decode(),
        "name": roster.name,
        "factions": ", ".join(dict.fromkeys(factions)),
        "total": float(report.costs[cost_type]) if cost_type else None,
        "limit": None if limit is None else float(limit),
        "cost_name": data.main_cost_name,
        "verdict": report.verdict,
    }
