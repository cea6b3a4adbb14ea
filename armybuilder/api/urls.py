from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from armybuilder.api import checks, games, tools
from armybuilder.api.errors import no_such_route

app_name = "api"
docs = SpectacularSwaggerSplitView.as_view(url_name="api:schema", template_name="api/docs.html")
urlpatterns = [
    path("check/", checks.CheckView.as_view(), name="check"),
    path("export/", checks.ExportView.as_view(), name="export"),
    path("games/", games.GamesView.as_view(), name="games"),
    path("games/<slug:slug>/", games.GameView.as_view(), name="game"),
    path("games/<slug:slug>/factions/", games.FactionsView.as_view(), name="factions"),
    path("games/<slug:slug>/units/", games.UnitsView.as_view(), name="units"),
    path("games/<slug:slug>/upgrades/", games.UpgradesView.as_view(), name="upgrades"),
    path("games/<slug:slug>/rules/", games.RulesView.as_view(), name="rules"),
    path("games/<slug:slug>/rules/<path:key>/odds/", tools.OddsView.as_view(), name="odds"),
    path("games/<slug:slug>/rules/<path:key>/", games.RuleView.as_view(), name="rule"),
    path("games/<slug:slug>/planner/", tools.PlannerView.as_view(), name="planner"),
    path("", include("armybuilder.events.api_urls")),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", docs, name="docs"),
    re_path("", no_such_route),
]
