from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.events import exports, receipts
from armybuilder.events.api import shapes
from armybuilder.events.api.base import View, route
from armybuilder.lists.services import own_list


class ReceiptView(View):
    is_shared_by_link = True

    @route("receipts_retrieve", "Read a receipt", {200: shapes.Receipt})
    def get(self, request: Request, receipt_id: UUID) -> Response:
        return self.answer(shapes.Receipt, receipts.find_receipt(receipt_id))


class ReceiptPdfView(View):
    is_shared_by_link = True

    @route(
        "receipts_pdf_retrieve",
        "A receipt's list on paper, with its QR code",
        {(200, exports.PDF): OpenApiTypes.BINARY},
        parameters=[shapes.PaperQuery],
    )
    def get(self, request: Request, receipt_id: UUID) -> HttpResponse:
        self.asked(shapes.PaperQuery)
        return exports.receipt_pdf(request, receipts.find_receipt(receipt_id))


class ListReceiptsView(View):
    @route("lists_receipts_list", "A list's receipts", {200: shapes.ReceiptHeading(many=True)})
    def get(self, request: Request, list_id: UUID) -> Response:
        return self.page(shapes.ReceiptHeading, receipts.receipts_of(own_list(self.owner, list_id)))

    @route("lists_receipts_create", "Freeze a list as it is", {201: shapes.Receipt}, request=None)
    def post(self, request: Request, list_id: UUID) -> Response:
        return self.answer(shapes.Receipt, receipts.receipt_for_list(self.owner, list_id), 201)
