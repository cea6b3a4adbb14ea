from django.urls import path

from armybuilder.collection import views

app_name = "collection"
urlpatterns = [
    path("", views.shelves, name="mine"),
    path("<slug:slug>/", views.factions, name="factions"),
    path("<slug:slug>/<path:faction_key>/", views.shelf_page, name="shelf"),
    path("<slug:slug>/<path:faction_key>.csv", views.download, name="csv"),
]
