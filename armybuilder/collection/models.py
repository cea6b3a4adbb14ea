"""Owned models. Only `armybuilder.collection.services` writes them."""

from django.conf import settings
from django.db import models

from rules.models import Game

_OF_UNIT = ("game", "faction", "key")


class OwnedUnit(models.Model):
    """How many models of one unit a player owns. The player is a user, or else a guest.

    A row belongs to no release. It has both the name and the id of its faction and its unit, so
    that it is still found when an update changes either.
    """

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "owned_units", null=True)
    guest = models.CharField(max_length=64, blank=True)
    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    faction = models.CharField()  # Its key.
    faction_name = models.CharField()
    key = models.CharField()  # See `rules.engine.owned`.
    name = models.CharField()
    entry = models.CharField(blank=True)  # The id of the unit's entry in the game data.
    count = models.PositiveIntegerField()
    updated = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("user", *_OF_UNIT), name="one_count_for_a_user"),
            models.UniqueConstraint(
                fields=("guest", *_OF_UNIT),
                condition=models.Q(user=None),
                name="one_count_for_a_guest",
            ),
        )

    def __str__(self) -> str:
        return f"{self.count} × {self.name}"
