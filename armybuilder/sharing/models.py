import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from armybuilder.lists.models import ArmyList


def new_token() -> str:
    """Return a random token for a share link.

    It is hexadecimal because chat apps take `_` for markup and leave a final `-` off a link.
    """
    return secrets.token_hex(12)


class Share(models.Model):
    """A share link. Whoever has the token may read the current list. Revoking deletes the row."""

    army = models.OneToOneField(ArmyList, models.CASCADE, related_name="share")
    token = models.CharField(max_length=24, unique=True, default=new_token)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.army)

    def get_absolute_url(self) -> str:
        return reverse("sharing:shared", args=[self.token])
