"""Games, and what their rulebooks say."""

from typing import Any

from django.conf import settings
from django.db import models
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from rules.engine import model as data
from rules.rows import StructRow

# Sent with `game_id` and `catalogue` when a book or rule is saved or deleted.
catalogue_edited = Signal()


class Game(models.Model):
    slug = models.SlugField(_("slug"), max_length=80, unique=True)
    name = models.CharField(_("name"))
    # BattleScribe's id for the game, by which a roster file finds it. Games may share one.
    system_key = models.CharField(_("system id"), db_index=True, editable=False)
    built_in = models.BooleanField(_("built in"), default=False, editable=False)
    pack_digest = models.CharField(blank=True, editable=False)  # Of the built-in pack last loaded.
    conflicts = models.JSONField(default=list, editable=False)  # The last import's, in words.
    maintainers = models.ManyToManyField(
        settings.AUTH_USER_MODEL,
        "maintained_games",
        blank=True,
        verbose_name=_("maintainers"),
        help_text=_("They may edit and publish this game, and no other."),
    )

    class Meta:
        ordering = ("-built_in", "name", "slug")

    def __str__(self) -> str:
        return self.name


def maintained_games(user: Any) -> models.QuerySet[Game]:
    """Return the games that the user may edit and publish."""
    if not user.is_active:
        return Game.objects.none()
    return Game.objects.all() if user.is_superuser else Game.objects.filter(maintainers=user)


class CatalogueItem(StructRow):
    """A book or rule of a draft. Saving or deleting one marks its catalogue as edited."""

    game = models.ForeignKey(Game, models.CASCADE, verbose_name=_("game"))
    catalogue = models.CharField(_("catalogue"))  # The key of the faction or system that has it.
    key = models.CharField(_("key"))
    name = models.CharField(_("name"))

    class Meta(StructRow.Meta):
        abstract = True
        indexes = (models.Index(fields=("game", "catalogue")),)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        catalogue_edited.send(type(self), game_id=self.game_id, catalogue=self.catalogue)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        catalogue_edited.send(type(self), game_id=self.game_id, catalogue=self.catalogue)
        return super().delete(*args, **kwargs)


class Book(CatalogueItem):
    struct = data.Book


class Rule(CatalogueItem):
    class Kind(models.TextChoices):
        REFERENCE = "reference", _("Reference")
        LIST = "list", _("Building a list")
        STAT = "stat", _("Changes stats")
        DICE = "dice", _("Dice")

    class Status(models.TextChoices):
        ACTIVE = "active", _("Active")
        RETIRED = "retired", _("Retired")
        MISSING = "missing", _("Missing from the source")

    struct = data.Rule

    text = models.TextField(_("summary"), blank=True)
    kind = models.CharField(_("kind"), choices=Kind, default=Kind.REFERENCE)
    status = models.CharField(_("status"), choices=Status, default=Status.ACTIVE)
    replaced_by = models.TextField(_("replaced by"), blank=True)
    book = models.CharField(_("book"), blank=True)
    page = models.CharField(_("page"), blank=True)
    hidden = models.BooleanField(_("hidden"), default=False)
