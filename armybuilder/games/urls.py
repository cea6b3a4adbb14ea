from django.urls import path

from armybuilder.games import views

app_name = "games"
urlpatterns = [
    path("<slug:slug>/rules/", views.rule_index, name="rules"),
    path("<slug:slug>/rules/<path:key>/", views.rule_page, name="rule"),
]
