from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    pass


class Token(models.Model):
    """A secret that lets a program use the API as its user. Only its hash is stored."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(_("name"), max_length=100)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    last_used = models.DateField(_("last used"), null=True, editable=False)

    class Meta:
        verbose_name = _("API token")
        ordering = ("-created",)

    def __str__(self) -> str:
        return self.name


class Visit(models.Model):
    """The last day on which a guest came back."""

    guest = models.CharField(primary_key=True, max_length=64)
    day = models.DateField()

    def __str__(self) -> str:
        return str(self.day)
