from django.urls import include, path

from armybuilder.sharing import pwa, views

# These are under both a list's own URL and its share link. The service worker knows both.
_read_only = [
    path("play/", views.play, name="play"),
    path("print/", views.print_page, name="print"),
    path("text/", views.text_page, name="text"),
    path("list.pdf", views.export, {"kind": "pdf"}, name="pdf"),
    path("list.txt", views.export, {"kind": "text"}, name="txt"),
    path("list.md", views.export, {"kind": "markdown"}, name="md"),
    path("card.png", views.card, name="card"),
]
_own = [
    path("share/", views.sharing, name="sharing"),
    path("share/create/", views.share, name="share"),
    path("share/revoke/", views.revoke, name="revoke"),
]
_shared = [
    path("", views.shared, name="shared"),
    path("copy/", views.copy, name="copy"),
]

app_name = "sharing"
urlpatterns = [
    path("lists/<uuid:list_id>/", include(_own + _read_only)),
    path("s/<slug:token>/", include(_shared + _read_only)),
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("app-icon-<int:size>.png", pwa.icon, name="icon"),
    path("service-worker.js", pwa.worker, name="worker"),
    path("offline/", pwa.offline, name="offline"),
]
