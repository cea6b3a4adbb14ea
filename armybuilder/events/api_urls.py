from django.urls import path

from armybuilder.events.api import events, house_rules, receipts, submissions

EVENT = "events/<uuid:event_id>/"
SUBMISSION = f"{EVENT}submissions/<uuid:submission_id>/"

urlpatterns = [
    path(route, view.as_view(), name=name)
    for route, view, name in (
        ("house-rules/", house_rules.MyHouseRulesView, "my-house-rules"),
        ("house-rules/<uuid:rules_id>/", house_rules.HouseRulesView, "house-rules"),
        ("lists/<uuid:list_id>/house-rules/", house_rules.ListRulesView, "list-house-rules"),
        ("lists/<uuid:list_id>/receipts/", receipts.ListReceiptsView, "list-receipts"),
        ("events/", events.EventsView, "events"),
        (EVENT, events.EventView, "event"),
        (f"{EVENT}lock/", events.LockView, "event-lock"),
        (f"{EVENT}lists/", events.StartView, "event-start"),
        (f"{EVENT}csv/", events.CsvView, "event-csv"),
        (f"{EVENT}pdf/", events.PdfView, "event-pdf"),
        (f"{EVENT}submissions/", submissions.SubmissionsView, "submissions"),
        (f"{EVENT}submissions/batch/", submissions.FilesView, "submission-files"),
        (SUBMISSION, submissions.SubmissionView, "submission"),
        (f"{SUBMISSION}decision/", submissions.DecisionView, "decision"),
        ("receipts/<uuid:receipt_id>/", receipts.ReceiptView, "receipt"),
        ("receipts/<uuid:receipt_id>/pdf/", receipts.ReceiptPdfView, "receipt-pdf"),
    )
]
