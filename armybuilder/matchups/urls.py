from django.urls import path

from armybuilder.matchups import event_views, views

app_name = "matchups"
urlpatterns = [
    path("games/<slug:slug>/matchup/", views.pair, name="pair"),
    path("lists/<uuid:list_id>/matchups/", views.table, name="table"),
    path("lists/<uuid:list_id>/matchups/pair/", views.list_pair, name="list-pair"),
    path("s/<slug:token>/matchups/", views.shared, name="shared"),
    path("events/<uuid:event_id>/matchups/", event_views.table, name="event"),
    path("events/<uuid:event_id>/matchups/pair/", event_views.pair, name="event-pair"),
]
