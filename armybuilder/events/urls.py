from django.urls import path

from armybuilder.events.views import entries, events, organisers, receipts, stats

EVENT = "events/<uuid:event_id>/"
SUBMISSION = f"{EVENT}lists/<uuid:submission_id>/"

app_name = "events"
urlpatterns = [
    path("lists/<uuid:list_id>/receipts/", receipts.of_list, name="list-receipts"),
    path("lists/<uuid:list_id>/event/", events.list_terms, name="list-terms"),
    path("events/", organisers.mine, name="mine"),
    path("events/new/", organisers.new, name="new"),
    path(EVENT, events.show, name="event"),
    path(f"{EVENT}start/", events.start, name="start"),
    path(f"{EVENT}enter/", events.enter, name="enter"),
    path(f"{EVENT}stats/", stats.show, name="stats"),
    path(f"{EVENT}edit/", organisers.edit, name="edit"),
    path(f"{EVENT}upload/", organisers.upload, name="upload"),
    path(f"{EVENT}recheck/", organisers.recheck, name="recheck"),
    path(f"{EVENT}reveal/", organisers.reveal, name="reveal"),
    path(f"{EVENT}lock/", organisers.lock, name="lock"),
    path(f"{EVENT}delete/", organisers.delete, name="delete"),
    path(f"{EVENT}lists.csv", organisers.table_csv, name="csv"),
    path(f"{EVENT}lists.pdf", organisers.lists_pdf, name="pdf"),
    path(SUBMISSION, entries.submission, name="submission"),
    path(f"{SUBMISSION}withdraw/", entries.withdraw, name="withdraw"),
    path(f"{SUBMISSION}lines/", entries.settle, name="settle"),
    path(f"{SUBMISSION}sent.pdf", entries.sent_pdf, name="sent-pdf"),
    path("receipts/<uuid:receipt_id>/", receipts.show, name="receipt"),
    path("receipts/<uuid:receipt_id>/list.pdf", receipts.pdf, name="receipt-pdf"),
]
