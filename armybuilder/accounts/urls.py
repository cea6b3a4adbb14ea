from django.urls import path

from armybuilder.accounts.first_admin import first_admin

urlpatterns = [path("setup/<token>/", first_admin, name="first-admin")]
