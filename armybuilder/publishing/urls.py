from django.urls import URLPattern, URLResolver, include, path

from armybuilder.publishing import public, views

app_name = "publishing"
urlpatterns: list[URLPattern | URLResolver] = [
    path("publish/<slug:slug>/", views.review, name="review"),
    path("publish/<slug:slug>/confirm/", views.publish, name="publish"),
    path("publish/<slug:slug>/try/", views.try_draft, name="try"),
    path("publish/<slug:slug>/roll-back/", views.roll_back, name="roll-back"),
    path("publish/<slug:slug>/update/", views.import_game, name="update"),
    path("", include("armybuilder.publishing.prices.urls")),
    path("import/", views.import_game, name="import"),
    path("games/<slug:slug>/releases/", public.releases, name="releases"),
    path("games/<slug:slug>/releases/<slug:release_id>/", public.release, name="release"),
    path("lists/<uuid:list_id>/upgrade/", public.upgrade, name="upgrade"),
]
