"""The route of the prices page."""

from django.contrib import admin
from django.urls import path

from armybuilder.publishing.prices import views

urlpatterns = [
    path("publish/<slug:slug>/prices/", admin.site.admin_view(views.prices), name="prices"),
]
