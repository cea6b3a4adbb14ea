"""What a user has here, in whichever app: take it over from a guest, download it, delete it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.apps import apps
from django.contrib import messages
from django.core.serializers.json import DjangoJSONEncoder
from django.db import IntegrityError, models, transaction
from django.db.models.deletion import get_candidate_relations_to_delete
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armybuilder.accounts.models import User
from armybuilder.accounts.owners import Owner, known_guest
from armybuilder.common.locks import one_at_a_time
from armybuilder.lists.files import list_files
from armybuilder.lists.services import lists_of
from armybuilder.operations.backup.tables import Table, columns_of
from rules.errors import Refusal
from units.formats.files.archives import zipped

_CREDENTIALS = {"accounts.User.password", "accounts.Token.digest", "account.EmailConfirmation.key"}


def take_over_from_guest(request: HttpRequest, user: User, **signal: Any) -> None:
    """On any sign-in. A model says that guests may own it by having `user` and `guest` fields."""
    if not (guest := known_guest(request)):
        return
    with transaction.atomic():
        count = lists_of(Owner(guest=guest)).count()
        for table in apps.get_models():
            if {"user", "guest"} <= {column.name for column in columns_of(table)}:
                _take_over(table._base_manager.filter(user=None, guest=guest), user)
    if count:
        said = ngettext(
            "%(count)d list from this browser is now in your account.",
            "%(count)d lists from this browser are now in your account.",
            count,
        )
        messages.success(request, said % {"count": count}, fail_silently=True)


def _take_over(rows: models.QuerySet[Any], user: User) -> None:
    for key in rows.values_list("pk", flat=True):
        # Where the account may have only one, such as a place in an event, it keeps its own.
        with suppress(IntegrityError), transaction.atomic():
            rows.filter(pk=key).update(user=user, guest="")


def everything_of(user: User) -> bytes:
    """A zip: each list as a file that the site opens, and every record kept for the user."""
    files = {f"lists/{name}": data for name, data in list_files(Owner(user=user)).items()}
    records: dict[str, dict[Any, Any]] = {}
    for rows in _kept_for(User.objects.filter(pk=user.pk), (User,)):
        meta = rows.model._meta
        names = [
            column.attname
            for column in columns_of(rows.model)
            if f"{meta.label}.{column.name}" not in _CREDENTIALS
            and not isinstance(column, models.BinaryField)
        ]
        for key, *values in rows.order_by("pk").values_list("pk", *names):
            records.setdefault(meta.label_lower, {})[key] = dict(zip(names, values, strict=True))
    for label, found in records.items():
        text = json.dumps([*found.values()], cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
        files[f"records/{label}.json"] = text.encode()
    return zipped(files)


def _kept_for(rows: models.QuerySet[Any], way: tuple[Table, ...]) -> Iterator[models.QuerySet[Any]]:
    """Rows that name the user, rows that the user owns, and the parts of those."""
    yield rows
    for column in columns_of(rows.model):
        if isinstance(column, models.OneToOneField) and column.related_model not in way:
            yield column.related_model._base_manager.filter(pk__in=rows.values(column.attname))
    relation: Any
    for relation in get_candidate_relations_to_delete(rows.model._meta):
        table = relation.related_model
        related = table._base_manager.filter(**{f"{relation.field.name}__in": rows})
        owned = relation.on_delete is models.CASCADE or relation.field.name == "user"
        if owned and table not in way:
            yield from _kept_for(related, (*way, table))
        elif rows.model is User:
            yield related


def delete_account(user: User) -> None:
    with one_at_a_time("administrators"):
        others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
        if user.is_superuser and not others.exists():
            message = _("You are the only administrator. Make someone else one first.")
            raise Refusal("last_administrator", message)
        User.objects.filter(pk=user.pk).delete()
