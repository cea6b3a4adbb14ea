"""Submit the players' files that an organiser uploads."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from django.core.files import File
from django.db import transaction
from django.utils.translation import gettext as _

from armybuilder.events import submissions
from armybuilder.events.bundles import PlayersFile, unbundle_files
from armybuilder.events.check import check_for_event
from armybuilder.events.judging import CheckedSubmission, check_submission
from armybuilder.events.models import Event, Submission
from armybuilder.events.sent import Sent, read_file
from rules.engine.model import fold
from rules.errors import Refusal
from units.formats.rosters.roster_files import read_roster_file


@dataclass(frozen=True, slots=True)
class CheckedFile:
    name: str
    sent: Sent
    checked: CheckedSubmission


def fold_player(name: str) -> str:
    """Return a player's name as it is compared, so that "ann_smith" is "Ann Smith"."""
    return fold(re.sub(r"[_.-]", " ", name)) or name


def list_players_files(event: Event, files: "Iterable[File[bytes]]") -> Iterator[PlayersFile]:
    """Yield each player's file in the uploads, those in a zip of many included."""
    return unbundle_files(files, partial(_is_list_for, event))


def _is_list_for(event: Event, data: bytes) -> bool:
    try:
        check_for_event(event, read_roster_file(data))
    except Refusal as refusal:
        return refusal.code == "wrong_game"
    return True


def check_files(
    event: Event, files: Iterable[PlayersFile], *, notes: bool
) -> list[CheckedFile | Refusal]:
    """Check each file for the player that it is named after. A bad file stops no other.

    Of two files for one player, the first that can be read is taken.
    """
    results: list[CheckedFile | Refusal] = []
    taken: dict[str, CheckedFile] = {}
    repeated = Refusal("same_player", _("Another of the files is for this player."))
    for file in files:
        player = fold_player(file.player)
        earlier = taken.get(player)
        try:
            if earlier and not earlier.checked.columns["unreadable"]:
                raise repeated
            sent = read_file(file.name, file.read())
            checked = check_submission(event, sent, file.player, notes=notes)
        except Refusal as refusal:
            results.append(refusal.at(file.name))
            continue
        if earlier:
            results = [repeated.at(earlier.name) if r is earlier else r for r in results]
        taken[player] = CheckedFile(file.name, sent, checked)
        results.append(taken[player])
    return results


@transaction.atomic
def save_files(event: Event, files: list[CheckedFile | Refusal]) -> list[Submission | Refusal]:
    """Save each checked file in place of its player's entry, whoever sent that."""
    event = submissions.select_for_writing(event)
    entries = defaultdict(list)
    for entry in event.submissions.defer("sent_json", "text"):
        entries[fold_player(entry.player)].append(entry)

    def save(file: CheckedFile) -> Submission | Refusal:
        namesakes = entries[fold_player(file.checked.columns["player"])]
        if len(namesakes) > 1:
            message = _("More than one entry has this name. Withdraw those that it replaces.")
            return Refusal("same_player", message, file.name)
        entry = namesakes[0] if namesakes else Submission(event=event)
        if entry.user_id or entry.guest:  # They keep the name that they gave.
            file.checked.columns["player"] = file.checked.receipt.player = entry.player
        return submissions.save_new_list(entry, file.sent, file.checked)

    return [save(file) if isinstance(file, CheckedFile) else file for file in files]


def submit_files(
    event: Event, files: "Iterable[File[bytes]]", *, notes: bool
) -> list[Submission | Refusal]:
    """Check and save the files. The caller has checked that the organiser sent them."""
    return save_files(event, check_files(event, list_players_files(event, files), notes=notes))
