"""Store a checked list as a receipt, and read it back without running the engine."""

import json
from dataclasses import replace
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from armybuilder.accounts.owners import Owner
from armybuilder.checking.report_json import report_to_json
from armybuilder.checking.services import CheckedRoster
from armybuilder.common.addresses import public_url
from armybuilder.events.models import Event, Receipt, Submission
from armybuilder.events.packing import pack_texts
from armybuilder.lists import services as lists
from armybuilder.lists.models import ArmyList
from armybuilder.printouts.exports import roster_to_json
from armybuilder.printouts.joining import join_parts
from armybuilder.printouts.printout import Printout, build_printout, format_house_rules
from rules.errors import Refusal

_PRINTOUT = msgspec.json.Decoder(Printout)


def build_receipt(checked: CheckedRoster, *, notes: bool, **columns: Any) -> Receipt:
    """Return an unsaved receipt, so that the work is done before any lock is taken."""
    roster = roster_to_json(checked.roster, checked.game.slug, checked.release_id)
    printout = msgspec.json.encode(build_printout(checked)).decode()
    texts = [json.dumps(roster), json.dumps(report_to_json(checked)), printout]
    packed = pack_texts(texts if notes else _remove_notes(*texts))
    return Receipt(name=checked.roster.name, packed=packed, has_notes=notes, **columns)


def store_printout(receipt: Receipt, printout: Printout) -> None:
    receipt.printout_json = msgspec.json.encode(printout).decode()


def blank_notes(value: Any) -> Any:
    """Return a roster's or a printout's JSON with all the player's notes made empty."""
    if isinstance(value, list | tuple):
        return [blank_notes(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: "" if key == "notes" and isinstance(item, str) else blank_notes(item)
        for key, item in value.items()
    }


def _remove_notes(roster: str, report: str, printout: str) -> list[str]:
    """Return a receipt's three JSON texts without the player's notes. A report has none."""

    def blank(text: str) -> str:
        return text and msgspec.json.encode(blank_notes(msgspec.json.decode(text))).decode()

    return [blank(roster), report, blank(printout)]


def anonymise(receipt: Receipt) -> None:
    """Take the player's name and notes off a receipt."""
    texts = _remove_notes(receipt.roster_json, receipt.report_json, receipt.printout_json)
    receipt.player, receipt.has_notes, receipt.packed = "", False, pack_texts(texts)
    receipt.save()


def get_or_create_receipt(owner: Owner, list_id: UUID, *, notes: bool) -> Receipt:
    """Return the receipt for the list's current version, making it if there is none."""
    army = lists.get_own_list(owner, list_id)
    receipt = army.receipts.filter(army_version=army.version, has_notes=notes).first()
    if receipt is None:
        receipt = build_receipt(lists.check_list(army), notes=notes, army_version=army.version)
        receipt.army, receipt.user, receipt.guest = army, owner.user, owner.guest
        receipt.save()
    return receipt


def receipts_of(army: ArmyList) -> QuerySet[Receipt]:
    return army.receipts.only("name", "created", "army").order_by("-created")


def find_receipt(receipt_id: UUID) -> Receipt:
    receipt = Receipt.objects.filter(pk=receipt_id).first()
    if receipt is None:
        raise Refusal("not_found", _("This site has no such receipt."))
    return receipt


def end_receipt(receipt_id: UUID, fate: Receipt.Fate) -> None:
    """Record what became of a receipt, if it still stands."""
    standing = Receipt.objects.filter(pk=receipt_id, fate=Receipt.Fate.STANDING)
    standing.update(fate=fate, ended=timezone.now())


def find_successor(owner: Owner, receipt: Receipt) -> UUID | None:
    """Return the id of the receipt that now stands in a replaced one's place, if it may be seen.

    Whoever holds a receipt may see the same list checked again. Another list is as private as
    the event's lists are.
    """
    if receipt.fate != Receipt.Fate.REPLACED or receipt.submission_id is None:
        return None
    entries = Submission.objects.select_related("event").defer("sent_json", "text")
    entry = entries.filter(pk=receipt.submission_id).first()
    if entry is None:
        return None
    may_see_entry = entry.is_owned_by(owner) or entry.event.shows_lists_to(owner)
    is_same_list = entry.submitted <= receipt.created
    return entry.receipt_id if is_same_list or may_see_entry else None


def site_of(request: HttpRequest) -> str:
    """Return the site's public address, to which a path can be added."""
    return public_url(request, "/").removesuffix("/")


def load_printout(receipt: Receipt, site: str, remark: str = "") -> Printout:
    """Return a receipt's stored printout, with its heading and link added."""
    fate = receipt.get_fate_display() if receipt.ended else ""
    return replace(
        _PRINTOUT.decode(receipt.printout_json),
        heading=join_parts(fate, receipt.player, receipt.event_name, remark),
        link=site + receipt.get_absolute_url(),
        link_label=_("Receipt, %(time)s UTC") % {"time": f"{receipt.created:%Y-%m-%d %H:%M}"},
    )


def load_entry_printout(event: Event, entry: Submission, site: str, remark: str = "") -> Printout:
    """Return an entry's printout, under the name that its event has now."""
    receipt = Receipt.objects.get(pk=entry.receipt_id)
    is_renamed, receipt.event_name = receipt.event_name != event.name, event.name
    printout = load_printout(receipt, site, remark)
    if not is_renamed or entry.pending:
        return printout
    problems = [reason for reason in entry.reasons if reason not in printout.warnings]
    rules = event.house_rules
    label = format_house_rules(rules.name, rules.number) if rules else ""
    return replace(printout, problems=problems, house_rules=label)


def load_report(receipt: Receipt) -> dict[str, Any]:
    """Return a receipt's stored report."""
    report: dict[str, Any] = json.loads(receipt.report_json)
    return report
