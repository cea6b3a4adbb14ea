"""The pages of receipts. Anyone who has a receipt's address may read it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.accounts.owners import owner_of
from armybuilder.common.http import PAGE_METHODS
from armybuilder.events import pdfs, receipts
from armybuilder.lists.services import get_own_list


@never_cache
@require_safe
def show(request: HttpRequest, receipt_id: UUID) -> HttpResponse:
    receipt = receipts.find_receipt(receipt_id)
    context = {
        "receipt": receipt,
        "printout": receipts.load_printout(receipt, receipts.site_of(request)),
        "successor": receipt.ended and receipts.find_successor(owner_of(request), receipt),
        "house_rules": receipts.load_report(receipt)["house_rules"],
    }
    return render(request, "events/receipt.html", context)


@never_cache
@require_safe
def pdf(request: HttpRequest, receipt_id: UUID) -> HttpResponse:
    return pdfs.export_receipt_pdf(request, receipts.find_receipt(receipt_id))


@never_cache
@require_http_methods(PAGE_METHODS)
def of_list(request: HttpRequest, list_id: UUID) -> HttpResponse:
    """List a saved list's receipts. A POST makes one for its current version."""
    if request.method == "POST":
        notes = "include_notes" in request.POST
        return redirect(receipts.get_or_create_receipt(owner_of(request), list_id, notes=notes))
    army = get_own_list(owner_of(request), list_id)
    earlier = receipts.receipts_of(army)
    return render(request, "events/list_receipts.html", {"army": army, "receipts": earlier[:100]})
