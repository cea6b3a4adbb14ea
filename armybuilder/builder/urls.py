from django.urls import URLPattern, include, path

from armybuilder.builder import completing, house_rules, my_lists, paste, shopping, start, views


def _route_pane(route: str, name: str) -> URLPattern:
    return path(f"<uuid:list_id>/{route}", views.builder, {"pane": name}, name=name)


_lists = [
    path("", my_lists.my_lists, name="mine"),
    path("open/", my_lists.open_file, name="open"),
    path("paste/", paste.paste, name="paste"),
    path("paste/open/", paste.open_pasted, name="open-pasted"),
    path("upgrade/", my_lists.upgrade_unchanged, name="upgrade-unchanged"),
    path("download/", my_lists.download_all, name="download-all"),
    _route_pane("", "builder"),
    _route_pane("at/<slug:part>/", "part"),
    _route_pane("add/<slug:part>/", "picker"),
    _route_pane("write/<slug:part>/", "write-in"),
    _route_pane("rewrite/<slug:part>/", "change-write-in"),
    _route_pane("plan/<slug:part>/", "planner"),
    *(
        _route_pane(f"{name}/", name)
        for name in ("check", "more", "forces", "breakdown", "fits", "history")
    ),
    path("<uuid:list_id>/repair/", completing.suggest, {"fill": False}, name="repair"),
    path("<uuid:list_id>/fill/", completing.suggest, {"fill": True}, name="fill"),
    _route_pane("shopping/", "shopping"),
    path("<uuid:list_id>/shopping.txt", shopping.download, name="shopping-text"),
    path("<uuid:list_id>/own/", shopping.own_all, name="own"),
    path("<uuid:list_id>/fixes/", views.fixes, name="fixes"),
    path("<uuid:list_id>/add/<slug:part>/offers/", views.offers, name="offers"),
    path("<uuid:list_id>/copy/", my_lists.copy, name="copy"),
    path("<uuid:list_id>/delete/", my_lists.delete, name="delete"),
    path("<uuid:list_id>/undelete/", my_lists.undelete, name="undelete"),
    path("<uuid:list_id>/export.<slug:kind>", my_lists.export, name="export"),
]

app_name = "builder"
urlpatterns = [
    path("lists/", include(_lists)),
    path("games/<slug:slug>/", start.game_page, name="game"),
    path("games/<slug:slug>/examples/<int:number>/", start.open_example, name="example"),
    path("house-rules/new/", house_rules.new, name="new-house-rules"),
    path("house-rules/<uuid:rules_id>/", house_rules.show, name="house-rules"),
    path("house-rules/<uuid:rules_id>/edit/", house_rules.edit, name="edit-house-rules"),
    path("lists/<uuid:list_id>/house-rules/", house_rules.of_list, name="list-house-rules"),
]
