from django.urls import URLPattern, path

from armybuilder.lists import builder, views


def _pane(route: str, name: str) -> URLPattern:
    return path(f"<uuid:list_id>/{route}", builder.builder, {"pane": name}, name=name)


app_name = "lists"
urlpatterns = [
    path("", views.my_lists, name="mine"),
    path("open/", views.open_file, name="open"),
    path("download/", views.download_all, name="download-all"),
    _pane("", "builder"),
    _pane("at/<slug:part>/", "part"),
    _pane("add/<slug:part>/", "picker"),
    _pane("plan/<slug:part>/", "planner"),
    *(
        _pane(f"{name}/", name)
        for name in ("check", "more", "forces", "breakdown", "fits", "history")
    ),
    path("<uuid:list_id>/fixes/", builder.fixes, name="fixes"),
    path("<uuid:list_id>/add/<slug:part>/offers/", builder.offers, name="offers"),
    path("<uuid:list_id>/copy/", views.copy, name="copy"),
    path("<uuid:list_id>/delete/", views.delete, name="delete"),
    path("<uuid:list_id>/undelete/", views.undelete, name="undelete"),
    path("<uuid:list_id>/export.<slug:kind>", views.export, name="export"),
]
