from django.urls import path

from armybuilder.jobs import views

app_name = "jobs"
urlpatterns = [
    path("<uuid:job_id>/", views.job_page, name="job"),
    path("<uuid:job_id>/download/", views.download, name="download"),
]
