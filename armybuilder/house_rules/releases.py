"""Find versions of house rules, and apply them to a release to make another, unlisted one."""

import hashlib
import re
from collections.abc import Sequence
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from armybuilder.common.addresses import UUID_PATTERN
from armybuilder.house_rules.messages import describe_line
from armybuilder.house_rules.models import HouseRulesVersion, Layer
from armybuilder.house_rules.subjects import load_subjects
from rules.engine.house_rules import ADDING, RULE_PREFIX, Clause, Line, apply_clauses
from rules.engine.model import Rule
from rules.errors import Refusal
from rules.models import Game
from units.formats.packs.shorthand import compile_catalogue
from units.models import Blob, Release
from units.services.releases import (
    base_and_house_rules_of,
    freeze_catalogues,
    store_blobs,
    system_of,
)

# An id, id@version, or the address of their page.
_REFERENCE = re.compile(
    rf"(?:\S*/)?({UUID_PATTERN})/?(?:(?:@|\?version=)([0-9]{{1,9}}))?", re.IGNORECASE | re.ASCII
)


def look_up_version(reference: str) -> HouseRulesVersion | None:
    """Return the version that an id, id@version or link names, or None.

    A reference with no version number names the latest.
    """
    match = _REFERENCE.fullmatch(reference.strip()[:500])
    if match is None:
        return None
    number = int(match[2]) if match[2] else F("rules__version")
    versions = HouseRulesVersion.objects.select_related("rules__game__current")
    return versions.filter(rules=UUID(match[1]), number=number).first()


def find_version(reference: str, game: Game | None = None) -> HouseRulesVersion:
    """Return the version that `reference` names. Refuse an unknown one, or another game's."""
    version = look_up_version(reference)
    if version is None:
        raise Refusal("unknown_house_rules", _("This site has no such house rules."))
    if game and version.rules.game != game:
        message = _("The house rules “%(name)s” are for %(theirs)s, not for %(game)s.")
        params = {"name": version.name, "theirs": version.rules.game, "game": game}
        raise Refusal("wrong_game", message % params)
    return version


def reference_of(release_id: str) -> str:
    """Return the house rules in a release as id@version, or an empty string if it has none."""
    heading = base_and_house_rules_of(release_id)[1]
    return f"{heading['id']}@{heading['version']}" if heading else ""


def _build_clauses(name: str, lines: Sequence[Line]) -> list[Clause]:
    """Give each line the rule reference and the message that players read."""
    clauses = []
    for number, line in enumerate(lines, start=1):
        params = {"name": name, "line": describe_line(line)}
        message = _("House rule of “%(name)s”: %(line)s.") % params
        rule = Rule(
            f"{RULE_PREFIX}{number}",
            _("House rule: %(line)s") % params,
            f"{message} {line.note}".strip(),
            kind="reference" if line.action in ADDING else "list",
        )
        clauses.append(Clause(line, rule, message))
    return clauses


def get_or_create_layer(version: HouseRulesVersion, base_id: str) -> Layer:
    """Return the layer that applies a version to a release, storing it on first use."""
    layer = Layer.objects.filter(version=version, release__base=base_id).first()
    return layer or _create_layer(version, base_id)


def _create_layer(version: HouseRulesVersion, base_id: str) -> Layer:
    # Processes cache a release by its id. After a restore, one id@version can have other lines.
    content = msgspec.json.encode([base_id, version.reference, version.name, version.lines])
    release_id = hashlib.sha256(content).hexdigest()[:12]
    base, written = Release.objects.get(pk=base_id), load_subjects(base_id)
    applied = apply_clauses(written, _build_clauses(version.name, version.lines), compile_catalogue)
    pairs = zip(applied.catalogues, written.catalogues, strict=True)
    changed = {new.key: new for new, old in pairs if new is not old or new.type == "system"}
    kept = [item for item in base.manifest if item["heading"]["key"] not in changed]
    companion = system_of(base).companion  # The one shipped now may differ from the release's.
    frozen = freeze_catalogues(
        list(changed.values()),
        kept,
        find_companion=lambda system: companion,
        encode=Blob.of_any_digest,
    )
    manifest = frozen.manifest
    heading = {"id": str(version.rules_id), "version": version.number, "name": version.name}
    columns = {
        "game_id": base.game_id,
        "manifest": manifest,
        "listed": False,
        "base": base,
        "house_rules": heading,
    }
    with transaction.atomic():
        store_blobs(frozen.blobs)
        release, is_new = Release.objects.get_or_create(pk=release_id, defaults=columns)
        if is_new:
            release.blobs.set({item[form] for item in manifest for form in ("written", "compiled")})
        defaults = {"version": version, "reach": applied.reach}
        return Layer.objects.get_or_create(release=release, defaults=defaults)[0]


def apply_house_rules(version: HouseRulesVersion | None, base_id: str) -> str:
    """Return the id of the release with `version` applied, or `base_id` if that is None."""
    return get_or_create_layer(version, base_id).release_id if version else base_id


def describe_unapplied_lines(version: HouseRulesVersion, base_id: str) -> list[str]:
    """Return a sentence for each line that has nothing to apply to in this release."""
    message = _(
        "The house rule “%(line)s” does not apply: this release has nothing for it to change."
    )
    reach = zip(version.lines, get_or_create_layer(version, base_id).reach, strict=True)
    return [message % {"line": describe_line(line)} for line, names in reach if not names]


def reapply_house_rules(release_id: str, new_base_id: str) -> tuple[str, list[str]]:
    """Apply the house rules in one release, if it has any, to another base release.

    Return the resulting release's id, and a sentence for each line that no longer applies.
    """
    reference = reference_of(release_id)
    if not reference:
        return new_base_id, []
    version = find_version(reference)
    return apply_house_rules(version, new_base_id), describe_unapplied_lines(version, new_base_id)
