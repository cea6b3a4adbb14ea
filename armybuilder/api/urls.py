"""The routes under /api/v1/."""

from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularSwaggerSplitView

from armybuilder.api import schema
from armybuilder.api.errors import no_such_route
from armybuilder.api.views import (
    checks,
    choices,
    collection,
    completing,
    directory,
    edits,
    event_stats,
    events,
    exports,
    games,
    history,
    house_rules,
    lists,
    matchups,
    odds,
    planner,
    receipts,
    releases,
    sharing,
    submissions,
    upgrades,
)

app_name = "api"
docs = SpectacularSwaggerSplitView.as_view(url_name="api:schema", template_name="api/docs.html")
_release = "games/<slug:slug>/releases/<slug:release_id>/"
_event = "events/<uuid:event_id>/"
_submission = f"{_event}submissions/<uuid:submission_id>/"
_list_routes = [
    path("", lists.ListView.as_view(), name="list"),
    path("restore/", lists.UndeleteView.as_view(), name="list-restore"),
    path("copy/", lists.CopyView.as_view(), name="list-copy"),
    path("edits/", lists.EditsView.as_view(), name="list-edits"),
    path("choices/", choices.ChoicesView.as_view(), name="list-choices"),
    path("undo/", history.UndoView.as_view(), name="list-undo"),
    path("redo/", history.RedoView.as_view(), name="list-redo"),
    path("versions/", history.VersionsView.as_view(), name="list-versions"),
    path("versions/<int:number>/", history.VersionView.as_view(), name="list-version"),
    path(
        "versions/<int:number>/restore/", history.RestoreVersionView.as_view(), name="list-revert"
    ),
    path("upgrade/", upgrades.ListUpgradeView.as_view(), name="list-upgrade"),
    path("shopping-list/", collection.ShoppingListView.as_view(), name="list-shopping"),
    path("own/", collection.OwnView.as_view(), name="list-own"),
    path("share/", sharing.ShareView.as_view(), name="list-share"),
    path("export/", exports.ListExportView.as_view(), name="list-export"),
]
urlpatterns = [
    path("check/", checks.CheckView.as_view(), name="check"),
    path("check/batch/", checks.BatchView.as_view(), name="check-batch"),
    path("matchups/", matchups.MatchupsView.as_view(), name="matchups"),
    path("edits/", edits.RosterEditsView.as_view(), name="edits"),
    path("complete/", completing.CompleteView.as_view(), name="complete"),
    path("export/", exports.ExportView.as_view(), name="export"),
    path("directory/", directory.DirectoryView.as_view(), name="directory"),
    path("games/", games.GamesView.as_view(), name="games"),
    path("games/<slug:slug>/", games.GameView.as_view(), name="game"),
    path("games/<slug:slug>/factions/", games.FactionsView.as_view(), name="factions"),
    path("games/<slug:slug>/units/", games.UnitsView.as_view(), name="units"),
    path("games/<slug:slug>/units/<path:unit_key>/", games.DatasheetView.as_view(), name="unit"),
    path("games/<slug:slug>/upgrades/", games.UpgradesView.as_view(), name="upgrades"),
    path("games/<slug:slug>/rules/", games.RulesView.as_view(), name="rules"),
    path("games/<slug:slug>/rules/<path:key>/odds/", odds.OddsView.as_view(), name="odds"),
    path("games/<slug:slug>/rules/<path:key>/", games.RuleView.as_view(), name="rule"),
    path("games/<slug:slug>/planner/", planner.PlannerView.as_view(), name="planner"),
    path("games/<slug:slug>/releases/", releases.ReleasesView.as_view(), name="releases"),
    path(_release, releases.ReleaseView.as_view(), name="release"),
    path(f"{_release}changes/", releases.ChangesView.as_view(), name="release-changes"),
    path("lists/", lists.ListsView.as_view(), name="lists"),
    path("lists/<uuid:list_id>/", include(_list_routes)),
    path("collection/", collection.CollectionView.as_view(), name="collection"),
    path(
        "collection/<slug:slug>/<path:faction_key>/", collection.ShelfView.as_view(), name="shelf"
    ),
    path("shared/<slug:token>/", sharing.SharedView.as_view(), name="shared"),
    path("house-rules/", house_rules.MyHouseRulesView.as_view(), name="my-house-rules"),
    path("house-rules/<uuid:rules_id>/", house_rules.HouseRulesView.as_view(), name="house-rules"),
    path(
        "lists/<uuid:list_id>/house-rules/",
        house_rules.ListHouseRulesView.as_view(),
        name="list-house-rules",
    ),
    path(
        "lists/<uuid:list_id>/receipts/", receipts.ListReceiptsView.as_view(), name="list-receipts"
    ),
    path("events/", events.EventsView.as_view(), name="events"),
    path(_event, events.EventView.as_view(), name="event"),
    path(f"{_event}lock/", events.LockView.as_view(), name="event-lock"),
    path(f"{_event}lists/", events.StartListView.as_view(), name="event-start"),
    path(f"{_event}stats/", event_stats.EventStatsView.as_view(), name="event-stats"),
    path(f"{_event}csv/", events.CsvView.as_view(), name="event-csv"),
    path(f"{_event}pdf/", events.PdfView.as_view(), name="event-pdf"),
    path(f"{_event}submissions/", submissions.SubmissionsView.as_view(), name="submissions"),
    path(
        f"{_event}submissions/batch/",
        submissions.SubmissionFilesView.as_view(),
        name="submission-files",
    ),
    path(_submission, submissions.SubmissionView.as_view(), name="submission"),
    path(f"{_submission}decision/", submissions.DecisionView.as_view(), name="decision"),
    path("receipts/<uuid:receipt_id>/", receipts.ReceiptView.as_view(), name="receipt"),
    path("receipts/<uuid:receipt_id>/pdf/", receipts.ReceiptPdfView.as_view(), name="receipt-pdf"),
    path("schema/", schema.SchemaView.as_view(), name="schema"),
    path("docs/", docs, name="docs"),
    re_path("", no_such_route),
]
