"""Published game data, which never changes."""

import hashlib
import zlib
from decimal import Decimal
from functools import cache
from typing import Any, Self

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rules.engine.model import Catalogue, Value, format_decimal
from rules.models import Game

_DECODER = msgspec.json.Decoder(Catalogue)


@cache
def _defaults_of(struct: type[Value]) -> list[tuple[str, Any]]:
    return [
        (field.name, field.default_factory() if callable(field.default_factory) else field.default)
        for field in msgspec.structs.fields(struct)
    ]


def _canonicalize(value: Any) -> Any:
    """Return plain values that encode the same for equal data.

    msgspec alone tells 10.0 from 10, and a default from a value that equals it.
    """
    if isinstance(value, Value):
        pairs = zip(_defaults_of(type(value)), msgspec.structs.astuple(value), strict=True)
        return {
            name: inner if type(inner) is str else _canonicalize(inner)
            for (name, default), inner in pairs
            if inner is not default and inner != default
        }
    if type(value) is tuple:
        return list(map(_canonicalize, value))
    return format_decimal(value) if type(value) is Decimal else value


class Blob(models.Model):
    """One catalogue as compressed JSON, stored once however many releases hold it."""

    digest = models.CharField(primary_key=True, max_length=64)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def of(cls, catalogue: Catalogue) -> Self:
        """Encode a catalogue as an unsaved blob."""
        encoded = msgspec.json.encode(_canonicalize(catalogue), order="deterministic")
        return cls(hashlib.sha256(encoded).hexdigest(), zlib.compress(encoded, 3))

    @classmethod
    def of_any_digest(cls, catalogue: Catalogue) -> Self:
        """Encode a catalogue several times as fast as `of`, but equal ones may differ in digest."""
        encoded = msgspec.json.encode(catalogue)
        return cls(hashlib.sha256(encoded).hexdigest(), zlib.compress(encoded, 1))

    @classmethod
    def load(cls, digest: str) -> Catalogue:
        return _DECODER.decode(zlib.decompress(cls.objects.get(pk=digest).data))


class Release(models.Model):
    """A snapshot of a game's catalogues, which lists are pinned to."""

    id = models.CharField(primary_key=True, max_length=12, editable=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="releases", editable=False)
    # For each catalogue: its heading, and the digests of its compiled and its written form.
    manifest = models.JSONField(editable=False)
    blobs = models.ManyToManyField(Blob, editable=False)
    listed = models.BooleanField(_("listed"), default=True, editable=False)  # A preview is not.
    # Applying house rules to a `base` release makes another release, which is never listed.
    base = models.ForeignKey("self", models.RESTRICT, "layered", null=True, editable=False)
    house_rules = models.JSONField(null=True, editable=False)  # id, version and name
    # The release that was current when this one was last published. Rolling back returns to it.
    previous = models.ForeignKey("self", models.SET_NULL, "+", null=True, editable=False)
    # For each catalogue, the digest of the import that it stems from. The rest is local edits.
    sources = models.JSONField(default=dict, editable=False)
    # The last version of the compiler that made exactly this release from its written catalogues.
    compiler = models.CharField(blank=True, editable=False)
    # The note and the date of its first publication.
    note = models.TextField(_("note"), blank=True)
    created = models.DateTimeField(_("published"), auto_now_add=True)

    class Meta:
        ordering = ("-created",)

    def __str__(self) -> str:
        return self.id

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            kwargs["update_fields"] = ("listed", "note", "previous", "sources", "created")
        super().save(*args, **kwargs)

    @property
    def written(self) -> dict[str, str]:
        """The digest of each uncompiled catalogue, by its key."""
        return {item["heading"]["key"]: item["written"] for item in self.manifest}

    @property
    def is_in_use(self) -> bool:
        return bool(find_deletion_blockers(self, models.PROTECT, models.RESTRICT))


class Publication(models.Model):
    """One publishing of a release. Data that is changed and changed back is published twice."""

    release = models.ForeignKey(Release, models.CASCADE, related_name="publications")
    previous = models.ForeignKey(Release, models.SET_NULL, "+", null=True)  # What it replaced.
    note = models.TextField(_("note"), blank=True)
    created = models.DateTimeField(_("published"), default=timezone.now)

    class Meta:
        ordering = ("-created", "-pk")

    def __str__(self) -> str:
        return f"{self.release_id} {self.created:%Y-%m-%d}"


def find_deletion_blockers(row: models.Model, *on_delete: Any) -> list[str]:
    """Return the plural names of the models that refer to `row` with one of these `on_delete`s."""
    return [
        str(field.field.model._meta.verbose_name_plural)
        for field in row._meta.get_fields(include_hidden=True)
        if isinstance(field, models.ManyToOneRel)
        and field.on_delete in on_delete
        and field.field.model._base_manager.filter(**{field.field.name: row}).exists()
    ]


class CurrentRelease(models.Model):
    """The release that new lists use. Rolling back moves this pointer."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="current")
    release = models.ForeignKey(Release, models.RESTRICT, related_name="+")

    def __str__(self) -> str:
        return self.release_id
