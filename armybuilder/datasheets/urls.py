from django.urls import path

from armybuilder.datasheets import views

app_name = "datasheets"
urlpatterns = [
    path("<slug:slug>/units/", views.browse, name="units"),
    path("<slug:slug>/units/<path:unit_key>/", views.datasheet, name="unit"),
    path("<slug:slug>/compare/", views.compare, name="compare"),
]
