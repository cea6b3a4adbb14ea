"""Rewrite stats for display by their type's format rules, such as 6 to 6".

The rules are JavaScript regexes from game data. RE2 runs them, as no pattern can make it hang.
"""

import re
from functools import lru_cache
from typing import Any

import re2
from msgspec.structs import replace

from rules.engine.model import FactionData, FormatRule, Option, Profile, StatType, cache_per_option

_MAX_LENGTH = 2_000  # Of a pattern, and of a stat before and after.
_MAX_RULES = 20  # For one type of stat.
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|.)")
_PLACEHOLDER = re.compile(r"\$(?:[$&`']|[0-9]{1,2}|<\w+>)")


def stat_types_of(faction: FactionData) -> dict[str, StatType]:
    """Return, by key, the types of stat that a faction can see."""
    return _stat_types_under(faction.root)


@cache_per_option
def _stat_types_under(root: Option) -> dict[str, StatType]:
    indexes = reversed(root.faction.indexes)
    return {kind.key: kind for index in indexes for kind in index.catalogue.stat_types}


def format_profile(faction: FactionData, profile: Profile) -> Profile:
    """Return a profile with its stats as they are shown."""
    types = stat_types_of(faction)
    if not any(stat.key in types for stat in profile.stats):
        return profile
    stats = (
        replace(stat, value=format_stat(stat.value, types[stat.key].format_rules))
        if stat.key in types
        else stat
        for stat in profile.stats
    )
    return replace(profile, stats=tuple(stats))


def format_stat(value: str, rules: tuple[FormatRule, ...]) -> str:
    """Apply the rules in order, passing over any that cannot be used."""
    for rule in rules[:_MAX_RULES]:
        if max(len(value), len(rule.match), len(rule.replace)) <= _MAX_LENGTH:
            value = _replace_all(value, rule.match, rule.replace)
    return value


@lru_cache(maxsize=4096)
def _replace_all(value: str, written: str, replacement: str) -> str:
    pattern = _compile(written)
    result, done = "", None
    for match in pattern.finditer(value) if pattern else ():
        # `.*` also matches the nothing after the whole stat, which no author means.
        if match.end() != done:
            result += value[done or 0 : match.start()] + _expand(replacement, match)
            done = match.end()
        if len(result) > _MAX_LENGTH:
            return value
    return result + value[done or 0 :]


@lru_cache(maxsize=64)
def _compile(written: str) -> Any:
    """Return the pattern, or None if it is empty, is faulty, or looks ahead, behind or back."""
    options = re2.Options()
    options.log_errors, options.max_mem = False, 1 << 18
    translated = _ESCAPE.sub(lambda m: rf"\x{{{m[1]}}}" if m[1] else m[0], written)
    try:
        return re2.compile(translated, options) if written else None
    except re2.error:
        return None


def _expand(replacement: str, match: Any) -> str:
    """Fill in JavaScript's placeholders, such as `$1` and `$&`, from a match."""
    groups = {f"<{name}>": text or "" for name, text in match.groupdict().items()}
    for number, text in enumerate(match.groups(""), 1):
        groups[f"{number}"] = groups[f"{number:02}"] = text
    before, after = match.string[: match.start()], match.string[match.end() :]
    groups |= {"$": "$", "&": match[0], "`": before, "'": after}

    def fill(placeholder: re.Match[str]) -> str:
        name = placeholder[0][1:]
        if name not in groups and name[0] in groups:  # With one group, `$10` is `$1` and a 0.
            return groups[name[0]] + name[1:]
        return groups.get(name, placeholder[0])

    return _PLACEHOLDER.sub(fill, replacement)
