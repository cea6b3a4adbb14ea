from django.contrib import admin
from django.urls import include, path

from armybuilder.builder.my_lists import home
from armybuilder.common import faults

admin.site.site_header = admin.site.site_title = "Army Builder"

handler400, handler500 = faults.bad_request, faults.server_error
urlpatterns = [
    path("", home, name="home"),
    path("", include("armybuilder.builder.urls")),
    path("games/", include("armybuilder.games.urls")),
    path("games/", include("armybuilder.datasheets.urls")),
    path("collection/", include("armybuilder.collection.urls")),
    path("jobs/", include("armybuilder.jobs.urls")),
    path("api/v1/", include("armybuilder.api.urls")),
    path("", include("armybuilder.accounts.urls")),
    path("", include("armybuilder.events.urls")),
    path("", include("armybuilder.publishing.urls")),
    path("", include("armybuilder.publishing.sources.urls")),
    path("", include("armybuilder.sharing.urls")),
    path("", include("armybuilder.matchups.urls")),
    path("", include("armybuilder.operations.urls")),
    path("admin/", admin.site.urls),
]
