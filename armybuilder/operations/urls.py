from django.urls import path

from armybuilder.operations import views
from armybuilder.operations.health import health

urlpatterns = [
    path("accounts/download/", views.download, name="download-account"),
    path("accounts/delete/", views.delete, name="delete-account"),
    path("health/", health, name="health"),
    path("health/jobs/", health, {"needs_jobs": True}, name="health-of-jobs"),
]
