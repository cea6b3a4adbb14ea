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
from armybuilder.events.models import Receipt
from armybuilder.lists import services as lists
from armybuilder.lists.models import ArmyList
from armybuilder.printouts.exports import roster_to_json
from armybuilder.printouts.printout import Printout, build_printout
from rules.errors import Refusal

_PRINTOUT = msgspec.json.Decoder(Printout)


def build_receipt(checked: CheckedRoster, **columns: Any) -> Receipt:
    """Return an unsaved receipt, so that the work is done before any lock is taken."""
    roster = roster_to_json(checked.roster, checked.game.slug, checked.release_id)
    return Receipt(
        name=checked.roster.name,
        roster_json=json.dumps(roster),
        report_json=json.dumps(report_to_json(checked)),
        printout_json=msgspec.json.encode(build_printout(checked)).decode(),
        **columns,
    )


def get_or_create_receipt(owner: Owner, list_id: UUID) -> Receipt:
    """Return the receipt for the list's current version, making it if there is none."""
    army = lists.get_own_list(owner, list_id)
    receipt = army.receipts.filter(army_version=army.version).first()
    if receipt is None:
        receipt = build_receipt(lists.check_list(army), army=army, army_version=army.version)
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
    """Mark a receipt as replaced or withdrawn, if it still stands."""
    standing = Receipt.objects.filter(pk=receipt_id, fate=Receipt.Fate.STANDING)
    standing.update(fate=fate, ended=timezone.now())


def load_printout(receipt: Receipt, request: HttpRequest, remark: str = "") -> Printout:
    """Return a receipt's stored printout, with its heading and link added."""
    fate = receipt.get_fate_display() if receipt.ended else ""
    heading = (fate, receipt.player, receipt.event_name, remark)
    return replace(
        _PRINTOUT.decode(receipt.printout_json),
        heading=" · ".join(filter(None, heading)),
        link=public_url(request, receipt.get_absolute_url()),
        link_label=_("Receipt, %(time)s UTC") % {"time": f"{receipt.created:%Y-%m-%d %H:%M}"},
    )


def load_report(receipt: Receipt) -> dict[str, Any]:
    """Return a receipt's stored report."""
    report: dict[str, Any] = json.loads(receipt.report_json)
    return report
