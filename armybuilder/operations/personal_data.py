"""A user's data across all apps: take it over from a guest, download it, or delete it."""

import json
from contextlib import suppress
from typing import Any

from allauth.account.models import EmailAddress, EmailConfirmation
from django.apps import apps
from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.core.serializers.json import DjangoJSONEncoder
from django.db import IntegrityError, models, transaction
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armybuilder.accounts.models import Token, User
from armybuilder.accounts.owners import Owner, returning_guest_of
from armybuilder.collection.models import OwnedUnit
from armybuilder.collection.services import merge_guest_counts
from armybuilder.common.locks import hold_lock
from armybuilder.events.lifecycle import merge_entries
from armybuilder.events.models import Event, EventList, Receipt, SentPdf, Submission
from armybuilder.house_rules.models import HouseRules, HouseRulesVersion
from armybuilder.jobs.models import Job, JobFile
from armybuilder.lists.files import export_list_files
from armybuilder.lists.models import ArmyList, ListVersion
from armybuilder.lists.services import lists_of
from armybuilder.operations.backup.tables import columns_of
from armybuilder.publishing.sources.models import GameRequest
from armybuilder.sharing.models import Share
from rules.errors import Refusal
from rules.models import Game
from units.formats.files.archives import zip_files

_COMPRESSED_TEXTS: dict[Any, tuple[str, ...]] = {
    ListVersion: ("roster_json",),
    Receipt: ("roster_json", "report_json", "printout_json"),
}
_CREDENTIALS = {"accounts.User.password", "accounts.Token.digest", "account.EmailConfirmation.key"}


def take_over_from_guest(request: HttpRequest, user: User, **signal: Any) -> None:
    """Move a guest's rows into the account that has just signed in.

    A model says that guests may own it by having `user` and `guest` fields.
    """
    if not (guest := returning_guest_of(request)):
        return
    with transaction.atomic():
        count = lists_of(Owner(guest=guest)).count()
        merged = merge_entries(guest, user)
        merge_guest_counts(guest, user)
        for table in apps.get_models():
            if {"user", "guest"} <= {column.name for column in columns_of(table)}:
                _transfer_rows(table._base_manager.filter(user=None, guest=guest), user)
    if count:
        message = ngettext(
            "%(count)d list from this browser is now in your account.",
            "%(count)d lists from this browser are now in your account.",
            count,
        )
        messages.success(request, message % {"count": count}, fail_silently=True)
    for entry in merged:
        message = _("You had entered %(event)s twice. The list that you sent last now stands.")
        messages.warning(request, message % {"event": entry.event.name}, fail_silently=True)


def _transfer_rows(rows: models.QuerySet[Any], user: User) -> None:
    for key in rows.values_list("pk", flat=True):
        # Where the account may have only one, it keeps its own.
        with suppress(IntegrityError), transaction.atomic():
            rows.filter(pk=key).update(user=user, guest="")


def build_download(user: User) -> bytes:
    """Return a zip of the user's lists, as files that the site opens, and of all their records."""
    files = {f"lists/{name}": data for name, data in export_list_files(Owner(user=user)).items()}
    for name, rows in records_of(user).items():
        columns = [
            column.attname
            for column in columns_of(rows.model)
            if f"{rows.model._meta.label}.{column.name}" not in _CREDENTIALS
            and not isinstance(column, models.BinaryField)
        ]
        if texts := _COMPRESSED_TEXTS.get(rows.model):
            found = rows.order_by("pk").iterator()
            records = [{key: getattr(row, key) for key in (*columns, *texts)} for row in found]
        else:
            records = list(rows.order_by("pk").values(*columns))
        if records:
            text = json.dumps(records, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
            files[f"records/{name}.json"] = text.encode()
    return zip_files(files)


def records_of(user: User) -> dict[str, models.QuerySet[Any]]:
    """Return the rows that are kept for a user, by the name of their file in the download.

    A file keeps its name when its model moves to another app.
    """
    events = Event.objects.filter(organiser=user)
    submissions = Submission.objects.filter(Q(user=user) | Q(event__in=events))
    own_rules = Q(pk__in=events.values("own_rules"))
    return {
        "accounts.user": User.objects.filter(pk=user.pk),
        "accounts.user_groups": User.groups.through.objects.filter(user=user),
        "accounts.user_user_permissions": User.user_permissions.through.objects.filter(user=user),
        "accounts.token": Token.objects.filter(user=user),
        "account.emailaddress": EmailAddress.objects.filter(user=user),
        "account.emailconfirmation": EmailConfirmation.objects.filter(email_address__user=user),
        "admin.logentry": LogEntry.objects.filter(user=user),
        "collection.ownedunit": OwnedUnit.objects.filter(user=user),
        "events.event": events,
        "events.eventlist": EventList.objects.filter(Q(army__user=user) | Q(event__in=events)),
        "events.submission": submissions,
        "events.sentpdf": SentPdf.objects.filter(submission__in=submissions),
        "events.receipt": Receipt.objects.filter(
            Q(user=user) | Q(pk__in=submissions.values("receipt"))
        ),
        "events.houserules": HouseRules.objects.filter(Q(user=user) | own_rules),
        "events.houserulesversion": HouseRulesVersion.objects.filter(rules__user=user),
        "lists.armylist": ArmyList.objects.filter(user=user),
        "lists.listversion": ListVersion.objects.filter(army__user=user),
        "publishing.job": Job.objects.filter(user=user),
        "publishing.jobfile": JobFile.objects.filter(job__user=user),
        "rules.game_maintainers": Game.maintainers.through.objects.filter(user=user),
        "sources.gamerequest": GameRequest.objects.filter(user=user),
        "takeaway.share": Share.objects.filter(army__user=user),
    }


def delete_account(user: User) -> None:
    """Delete a user and what they own. Refuse to delete the last administrator."""
    with hold_lock("administrators"):
        others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
        if user.is_superuser and not others.exists():
            message = _("You are the only administrator. Make someone else one first.")
            raise Refusal("last_administrator", message)
        User.objects.filter(pk=user.pk).delete()
