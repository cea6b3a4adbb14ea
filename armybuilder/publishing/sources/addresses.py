"""Read what an administrator gives as a game's source. Nothing is fetched here."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from armybuilder.games.directory import listed_games, search_directory
from armybuilder.publishing.sources.models import Source
from rules.errors import Refusal
from units.formats.download import check_address
from units.formats.files.text import make_storable

MAX_ADDRESS = 2_000
MAX_SUGGESTIONS = 5
_NAME = r"(?P<name>[A-Za-z0-9][\w-]*/(?!\.+(?:/|$))[\w.-]+?)(?:\.git)?"
_OWNER_AND_REPOSITORY = re.compile(rf"{_NAME}/?", re.ASCII)
_GITHUB_PAGE = re.compile(
    rf"(?:(?:https?://)?(?:www\.)?github\.com/|git@github\.com:){_NAME}"
    r"(?:/tree/(?P<branch>[^?#]+?)|/(?P<tags>tags|releases(?:/latest)?))?/?(?:[?#].*)?",
    re.ASCII | re.IGNORECASE,
)


def parse_source(text: str) -> Source:
    """Return an unsaved source for a directory slug, OWNER/REPO, an address or an install link."""
    text = make_storable(text).strip().strip("<>\"'")
    if len(text) > MAX_ADDRESS:
        message = _("An address may be at most %(most)d characters long.")
        raise Refusal("invalid_address", message % {"most": MAX_ADDRESS})
    if listed := listed_games().get(text.lower()):
        return _name_repository(listed.repository, listed_as=listed.slug)
    query = parse_qs(text.partition("?")[2].partition("#")[0])
    if "addSystem" in query:  # New Recruit's install link.
        source, ref = parse_source(query["addSystem"][0]), query.get("ref", ["HEAD"])[0]
        source.branch = "" if ref == "HEAD" else make_storable(ref)
        return source
    if page := _GITHUB_PAGE.fullmatch(text):
        branch = make_storable(unquote(page["branch"] or ""))
        return _name_repository(page["name"], branch=branch, follows_tags=bool(page["tags"]))
    if short := _OWNER_AND_REPOSITORY.fullmatch(text):
        return _name_repository(short["name"])
    if "://" not in text:
        raise _unknown_source_refusal(text)
    check_address(text)
    address = urlsplit(text)
    if address.query or address.path.lower().endswith((".zip", ".bsr")):
        return Source(location=text, kind=Source.Kind.ZIP)
    return Source(location=text.partition("#")[0])


def shorten_address(address: str) -> str:
    """Return OWNER/REPO for a repository under the site's base address, or else the address."""
    short = _OWNER_AND_REPOSITORY.fullmatch(address.removeprefix(f"{settings.GIT_URL}/"))
    return short["name"] if short else address


def _name_repository(name: str, **fields: str | bool) -> Source:
    return Source(location=name, kind=Source.Kind.REPOSITORY, **fields)


def _unknown_source_refusal(text: str) -> Refusal:
    message = _(
        "“%(text)s” is not a slug in the directory, OWNER/REPO, "
        "or the https address of a repository or zip."
    ) % {"text": text[:100]}
    if similar := search_directory(text)[:MAX_SUGGESTIONS] if text else []:
        slugs = ", ".join(listed.slug for listed in similar)
        message += " " + _("The directory has: %(slugs)s.") % {"slugs": slugs}
    return Refusal("invalid_address", message)
