"""Delete the draft previews and the blobs that nothing needs."""

from contextlib import suppress
from itertools import islice

from django.db import IntegrityError, models, transaction
from django.db.models import Exists, OuterRef, QuerySet

from units.models import Blob, Release

BATCH = 50  # Blobs to a transaction, so that players' edits get in between.


def delete_unused_previews(among: QuerySet[Release]) -> None:
    """Delete the previews that no list, event or held update uses, and their house-rule releases.

    A published release is never deleted, nor is one made from it by house rules.
    """
    unlisted = among.filter(listed=False).defer("manifest")
    of_previews = unlisted.filter(base__in=Release.objects.filter(listed=False))
    for selection in (of_previews, unlisted.filter(base=None)):
        for release_id in list(selection.values_list("pk", flat=True)):
            with transaction.atomic():  # Check again under a lock: it may have been published.
                preview = selection.filter(pk=release_id).select_for_update().first()
                if preview and not preview.is_in_use:
                    preview.delete()


def delete_unused_blobs() -> int:
    """Delete the blobs that no release or draft refers to, and return how many."""
    unused = Blob.objects.all()
    for relation in Blob._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel):
            users = relation.field.model._base_manager
            unused = unused.filter(~Exists(users.filter(**{relation.field.name: OuterRef("pk")})))
    digests, count = iter(list(unused.values_list("pk", flat=True))), 0
    while batch := list(islice(digests, BATCH)):
        # `delete` would cascade to a release that has just come to use one. This fails instead.
        with suppress(IntegrityError):
            count += unused.filter(pk__in=batch)._raw_delete(unused.db)
    return count
