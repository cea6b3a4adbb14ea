"""Keep the history of a game's data when the account that made it is deleted."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password

from armybuilder.accounts.models import User

# Nobody can sign up with this name, since it has a space.
DELETED_ACCOUNT = "Deleted account"


def anonymise_edits(instance: User, **signal: Any) -> None:
    """Hand a user's edits of game data to a stand-in account, which cannot sign in."""
    edits = LogEntry.objects.filter(user=instance, content_type__app_label__in=("rules", "units"))
    if edits.exists():
        locked = {"is_active": False, "password": make_password(None)}
        edits.update(user=User.objects.get_or_create(username=DELETED_ACCOUNT, defaults=locked)[0])
