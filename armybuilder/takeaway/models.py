"""The first migration, which may never change, imports `new_token` from here."""

from armybuilder.sharing.models import new_token

__all__ = ["new_token"]
