"""Receipts: frozen copies of a list with its report."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response

from armybuilder.api.openapi import describe
from armybuilder.api.serializers.exports import PaperQuery
from armybuilder.api.serializers.receipts import (
    IncludeNotesSerializer,
    ReceiptHeadingSerializer,
    ReceiptSerializer,
)
from armybuilder.api.uploads import read_notes_choice
from armybuilder.api.views.base import ApiView
from armybuilder.events import pdfs, receipts
from armybuilder.lists.services import get_own_list


class ReceiptView(ApiView):
    access = "link"

    @describe("Read a receipt", ReceiptSerializer)
    def get(self, request: Request, receipt_id: UUID) -> Response:
        return self.respond(ReceiptSerializer, receipts.find_receipt(receipt_id))


class ReceiptPdfView(ApiView):
    access = "link"

    @describe(
        "A receipt's list on paper, with its QR code",
        {(200, pdfs.PDF): OpenApiTypes.BINARY},
        PaperQuery,
    )
    def get(self, request: Request, receipt_id: UUID) -> HttpResponse:
        self.read_query(PaperQuery)  # Only to refuse a wrong option: the export reads its own.
        return pdfs.export_receipt_pdf(request, receipts.find_receipt(receipt_id))


class ListReceiptsView(ApiView):
    @describe("A list's receipts", ReceiptHeadingSerializer(many=True))
    def get(self, request: Request, list_id: UUID) -> Response:
        army = get_own_list(self.owner, list_id)
        return self.respond_with_page(ReceiptHeadingSerializer, receipts.receipts_of(army))

    @describe("Freeze a list as it is", {201: ReceiptSerializer}, request=IncludeNotesSerializer)
    def post(self, request: Request, list_id: UUID) -> Response:
        notes = read_notes_choice(request)
        receipt = receipts.get_or_create_receipt(self.owner, list_id, notes=notes)
        return self.respond(ReceiptSerializer, receipt, 201)
