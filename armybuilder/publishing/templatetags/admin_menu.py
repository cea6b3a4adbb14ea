"""The admin's pages, in the order in which a maintainer needs them."""

from typing import Any

from django import template
from django.utils.translation import gettext_lazy as _

register = template.Library()
_GAME_DATA = (
    *("Game", "Unit", "Upgrade", "Force", "Category", "Faction"),
    *("Rule", "Profile", "Book", "Release"),
)
_ORDER = {name: place for place, name in enumerate((*_GAME_DATA, "User"))}


@register.filter
def by_purpose(apps: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Regroup the admin's pages as game data and the rest. Django groups them by app."""
    pages = [page for app in apps or () for page in app["models"]]
    pages.sort(key=lambda page: _ORDER.get(page["object_name"], len(_ORDER)))
    data = [page for page in pages if page["object_name"] in _GAME_DATA]
    others = [page for page in pages if page not in data]
    return [
        {"app_label": label, "name": name, "app_url": own[0]["admin_url"], "models": own}
        for label, name, own in (("data", _("Game data"), data), ("site", _("This site"), others))
        if own
    ]
