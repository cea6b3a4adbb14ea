from django.urls import path

from armybuilder.publishing.sources import views

app_name = "sources"
urlpatterns = [
    path("directory/", views.directory, name="directory"),
    path("directory/welcome/", views.welcome, name="welcome"),
    path("directory/add/", views.add, name="add"),
    path("directory/progress/", views.progress, name="progress"),
    path("directory/ask/", views.ask, name="ask"),
    path("directory/dismiss/", views.dismiss, name="dismiss"),
    path("publish/<slug:slug>/source/", views.source_page, name="source"),
    path("publish/<slug:slug>/source/check/", views.check, name="check"),
    path("publish/<slug:slug>/source/publish/", views.publish_held, name="publish-held"),
    path("publish/<slug:slug>/source/remove/", views.unfollow, name="unfollow"),
]
