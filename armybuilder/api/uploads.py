"""Read a request's rosters, as JSON or as files, and the options to check them with."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.request import Request

from armybuilder.api.serializers.base import Json, validate
from armybuilder.api.serializers.checks import MAX_BATCH
from armybuilder.api.serializers.receipts import IncludeNotesSerializer
from armybuilder.api.serializers.rosters import RosterQuery
from armybuilder.checking.advice import report_with_advice_to_json
from armybuilder.checking.services import CheckedRoster, check_upload
from rules.errors import Refusal
from units.formats.files.limits import MAX_ROSTER_BYTES
from units.formats.files.text import make_storable
from units.formats.rosters.roster_files import read_json_roster, read_roster_file
from units.formats.uploads import Upload

_FORM_OPTIONS = ("game", "release", "house_rules", "event")


def is_multipart(request: Request) -> bool:
    return request.content_type.lower().startswith("multipart/")


def _read_file(file: "UploadedFile[bytes]") -> Upload:
    return read_roster_file(file.read(MAX_ROSTER_BYTES + 1))


def read_upload(request: Request) -> Upload:
    """Return the request's one roster: its body of JSON or text, or its uploaded file."""
    if not is_multipart(request):
        return read_json_roster(request.data)
    if len(files := request.FILES.getlist("file")) != 1:
        raise Refusal("invalid_request", _("Send one roster as an uploaded file."), "file")
    return _read_file(files[0])


def split_roster(request: Request, *, if_missing: str) -> tuple[Upload, Json]:
    """Return the `roster` in a JSON body, and the body's other fields."""
    body = dict(request.data) if isinstance(request.data, dict) else {}
    if "roster" not in body:
        raise Refusal("invalid_request", if_missing, "roster")
    return read_json_roster(body.pop("roster")), body


def split_batch(request: Request) -> list[tuple[Json, Callable[[], Upload]]]:
    """Return, for each roster of a batch, its result's label and a function that reads it."""
    if is_multipart(request):
        if files := [file for _name, found in request.FILES.lists() for file in found]:
            return [({"file": file.name}, partial(_read_file, file)) for file in files]
        raise Refusal("invalid_request", _("Send the rosters as uploaded files."), "file")
    body = request.data if isinstance(request.data, dict) else {}
    if not isinstance(rosters := body.get("rosters"), list):
        raise Refusal("invalid_request", _("This must be a list of rosters."), "rosters")
    if other := next((name for name in body if name != "rosters"), None):
        message = _("A batch has only “rosters”. Options go in the query string.")
        raise Refusal("invalid_request", message, make_storable(other[:50]))
    return [({}, partial(read_json_roster, roster)) for roster in rosters[: MAX_BATCH + 1]]


def read_options(request: Request, serializer_class: type[RosterQuery]) -> Json:
    """Return the validated query string, with the options that a form may send beside a file."""
    in_form = {name: request.POST[name] for name in _FORM_OPTIONS if name in request.POST}
    in_query = {name: value for name, value in request.query_params.items() if value}
    return validate(serializer_class, in_form | in_query)


def override_terms(upload: Upload, options: Json, *names: str) -> None:
    """Replace the named fields of an upload with the request's options, where it gives them."""
    for name in names:
        setattr(upload, name, options.get(name) or getattr(upload, name))


def check_with_options(upload: Upload, options: Json, *, with_ids: bool = False) -> CheckedRoster:
    """Check a roster, letting the request's options override what it names itself."""
    override_terms(upload, options, "house_rules", "event")
    return check_upload(
        upload,
        slug=options.get("game", ""),
        release_id=options.get("release", ""),
        defaults=options["defaults"],
        with_ids=with_ids or bool(options.get("fixes") or options.get("additions")),
    )


def build_report(checked: CheckedRoster, options: Json, seconds: float = math.inf) -> Json:
    """Return a roster's report, with the parts that the request's options ask for."""
    wanted = {name: options[name] for name in ("breakdown", "fixes", "additions")}
    return report_with_advice_to_json(checked, **wanted, seconds=seconds)


def read_notes_choice(request: Request) -> bool:
    """Return `include_notes` from the body or the query. Notes are included unless it is false."""
    given = request.query_params.get("include_notes", True)
    with suppress(UnsupportedMediaType):  # A receipt needs no body, so its type may be anything.
        if isinstance(body := request.data, Mapping):
            given = body.get("include_notes", given)
    return bool(validate(IncludeNotesSerializer, {"include_notes": given})["include_notes"])
