from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api import event_shapes
from armybuilder.api.base import documented, options_of
from armybuilder.api.event_base import View
from armybuilder.events import exports, receipts
from armybuilder.lists.services import own_list


class ReceiptView(View):
    is_shared_by_link = True

    @documented("Read a receipt", event_shapes.Receipt)
    def get(self, request: Request, receipt_id: UUID) -> Response:
        return self.answer(event_shapes.Receipt, receipts.find_receipt(receipt_id))


class ReceiptPdfView(View):
    is_shared_by_link = True

    @documented(
        "A receipt's list on paper, with its QR code",
        {(200, exports.PDF): OpenApiTypes.BINARY},
        event_shapes.PaperQuery,
    )
    def get(self, request: Request, receipt_id: UUID) -> HttpResponse:
        options_of(request, event_shapes.PaperQuery)
        return exports.receipt_pdf(request, receipts.find_receipt(receipt_id))


class ListReceiptsView(View):
    @documented("A list's receipts", event_shapes.ReceiptHeading(many=True))
    def get(self, request: Request, list_id: UUID) -> Response:
        army = own_list(self.owner, list_id)
        return self.page_of(event_shapes.ReceiptHeading, receipts.receipts_of(army))

    @documented("Freeze a list as it is", {201: event_shapes.Receipt})
    def post(self, request: Request, list_id: UUID) -> Response:
        return self.answer(
            event_shapes.Receipt, receipts.receipt_for_list(self.owner, list_id), 201
        )
