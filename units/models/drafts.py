"""The editable rows of a game. Players see none of it until it is published."""

from typing import Any

from django.db import models
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from rules.engine import model as data
from rules.models import Game, catalogue_edited
from rules.rows import StructRow
from units.models.releases import Blob


def _decimal_field(name: Any, **options: Any) -> "models.DecimalField[Any, Any]":
    return models.DecimalField(name, max_digits=28, decimal_places=12, **options)


class Faction(StructRow):
    """A catalogue: one army, a library, or the system that all of a game's armies share."""

    class Type(models.TextChoices):
        FACTION = "faction", _("Faction")
        LIBRARY = "library", _("Library")
        SYSTEM = "system", _("Shared by every faction")

    struct = data.Catalogue
    own_rows = ("cost_types", "books", "entries", "references", "shared", "profiles", "rules")

    game = models.ForeignKey(Game, models.CASCADE, related_name="factions", verbose_name=_("game"))
    key = models.CharField(_("key"))
    name = models.CharField(_("name"))
    type = models.CharField(_("type"), choices=Type, default=Type.FACTION)
    revision = models.CharField(_("revision"), blank=True)
    note = models.TextField(_("note for players"), blank=True)
    default_rating = models.CharField(_("default rating"), blank=True)
    # The catalogue as last imported: the base of the next import's three-way merge.
    imported = models.ForeignKey(Blob, models.PROTECT, "+", null=True, editable=False)
    # A cache of the rows as one catalogue, so publishing need not read them. Any edit clears it.
    snapshot = models.ForeignKey(Blob, models.PROTECT, "+", null=True, editable=False)
    edits = models.PositiveIntegerField(default=0, editable=False)

    class Meta(StructRow.Meta):
        constraints = (models.UniqueConstraint(fields=("game", "key"), name="one_faction_per_key"),)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        mark_edited(pk=self.pk)


class DeletedFaction(models.Model):
    """An imported faction that a maintainer deleted, so that the next import leaves it out."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="deleted_factions")
    key = models.CharField()
    name = models.CharField()
    imported = models.ForeignKey(Blob, models.PROTECT, "+")

    class Meta:
        ordering = ("name",)
        constraints = (models.UniqueConstraint(fields=("game", "key"), name="deleted_once"),)

    def __str__(self) -> str:
        return self.name


def mark_edited(**faction: Any) -> None:
    """Count an edit to the factions that match the filter, and clear their snapshots.

    Saving or deleting a row calls this. So must any bulk change to a draft's rows.
    """
    Faction.objects.filter(**faction).update(snapshot=None, edits=models.F("edits") + 1)


@receiver(catalogue_edited)
def _mark_catalogue_edited(game_id: int, catalogue: str, **_others: Any) -> None:
    mark_edited(game_id=game_id, key=catalogue)


class FactionRow(StructRow):
    """A row of a faction's draft. Saving or deleting one marks the faction as edited."""

    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))

    class Meta(StructRow.Meta):
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if holder := getattr(self, "entry", None) or getattr(self, "parent", None):
            self.faction_id = holder.faction_id
        super().save(*args, **kwargs)
        mark_edited(pk=self.faction_id)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        mark_edited(pk=self.faction_id)
        return super().delete(*args, **kwargs)


class CostType(FactionRow):
    struct = data.CostType

    key = models.CharField(_("key"))
    name = models.CharField(_("name"))
    default_limit = _decimal_field(_("default limit"), null=True, blank=True)
    per_unit = _decimal_field(_("cost of each unit"), default=0)
    per_force = models.BooleanField(_("shown for each force"), default=False)
    hidden = models.BooleanField(_("hidden"), default=False)

    def __str__(self) -> str:
        return self.name


class Entry(FactionRow):
    """A unit, model, upgrade, group, force, category, slot or link."""

    class Kind(models.TextChoices):
        EQUIPMENT = "equipment", _("Equipment")
        RATING = "rating", _("Rating")
        ENGINEER = "engineer", _("Engineer")
        WARRIOR = "warrior", _("Warrior")

    struct = data.Entry
    own_rows = ("costs", "constraints", "profiles", "references", "entries")

    parent = models.ForeignKey(
        "self", models.CASCADE, "children", null=True, blank=True, verbose_name=_("inside")
    )
    shared = models.BooleanField(_("offered only through links"), default=False)
    key = models.CharField(_("key"), blank=True)
    name = models.CharField(_("name"), blank=True)
    type = models.CharField(_("type"), default="upgrade")
    target = models.CharField(_("stands for"), blank=True)
    kind = models.CharField(_("kind"), choices=Kind, blank=True)
    primary = models.CharField(_("category"), blank=True)
    hidden = models.BooleanField(_("hidden"), default=False)
    unique = models.BooleanField(_("at most one in an army"), default=False)
    default = models.CharField(_("default choice"), blank=True)
    per = models.CharField(_("priced per"), blank=True)
    replaces = models.CharField(_("replaces"), blank=True)
    cite = models.CharField(_("rule behind its limits"), blank=True)
    book = models.CharField(_("book"), blank=True)
    page = models.CharField(_("page"), blank=True)
    note = models.TextField(_("note"), blank=True)

    class Meta(FactionRow.Meta):
        verbose_name_plural = _("entries")

    def __str__(self) -> str:
        return self.name or self.target


class Unit(Entry):
    class Meta:
        proxy = True


class Upgrade(Entry):
    class Meta:
        proxy = True


class Force(Entry):
    class Meta:
        proxy = True


class Category(Entry):
    class Meta:
        proxy = True
        verbose_name_plural = _("categories")


class Cost(FactionRow):
    struct = data.Cost

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="costs")
    type = models.CharField(_("cost type"))
    rating = models.CharField(_("at rating"), blank=True)
    value = _decimal_field(_("price"))
    sample = models.BooleanField(_("a sample, with no source"), default=False)

    def __str__(self) -> str:
        return f"{data.format_decimal(self.value)} {self.type} {self.rating}".strip()


class Limit(FactionRow):
    """A constraint on an entry."""

    struct = data.Constraint

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="limits")
    key = models.CharField(_("key"), blank=True)
    type = models.CharField(_("type"), default="max")
    value = _decimal_field(_("bound"))
    field = models.CharField(_("of"), default="selections")
    scope = models.CharField(_("within"), default="parent")
    deep = models.BooleanField(_("at any depth"), default=False)
    child_forces = models.BooleanField(_("and in forces inside"), default=False)
    message = models.TextField(_("message"), blank=True)
    rule = models.CharField(_("rule"), blank=True)

    def __str__(self) -> str:
        return f"{self.type} {data.format_decimal(self.value)}"


class Profile(FactionRow):
    """A stat line. With no entry, it is shared and reached by references."""

    struct = data.Profile

    entry = models.ForeignKey(Entry, models.CASCADE, "profiles", null=True, blank=True)
    key = models.CharField(_("key"), blank=True)
    name = models.CharField(_("name"))
    type_key = models.CharField(blank=True)
    type_name = models.CharField(_("type"), blank=True)
    sample = models.BooleanField(_("a sample, with no source"), default=False)

    class Meta(FactionRow.Meta):
        verbose_name = _("stat line")

    def __str__(self) -> str:
        return self.name


class Reference(FactionRow):
    """An entry's use of a rule or a shared stat line. With no entry, every force shows it."""

    struct = data.Reference

    entry = models.ForeignKey(Entry, models.CASCADE, "references", null=True, blank=True)
    type = models.CharField(_("type"), default="rule")
    target = models.CharField(_("key"))

    class Meta(FactionRow.Meta):
        verbose_name = _("rule reference")

    def __str__(self) -> str:
        return self.target
