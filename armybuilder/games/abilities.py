"""Read as rules the abilities and enhancements that many games write as profiles."""

from collections.abc import Iterator

from rules.engine.model import Catalogue, Profile, Rule

_MIN_WORDS = 6  # Of a sentence.
_MAX_FIGURES = 2  # A profile with more is a model's or a weapon's.


def _is_ability(profile: Profile) -> bool:
    values = [stat.value.strip() for stat in profile.stats]
    has_sentence = any("." in value and len(value.split()) >= _MIN_WORDS for value in values)
    return has_sentence and sum(value[:1].isdigit() for value in values) <= _MAX_FIGURES


def read_abilities(catalogue: Catalogue) -> Iterator[Rule]:
    """Yield a rule, with the profile's key, for each profile of a catalogue that is prose."""
    inner = (profile for entry in catalogue.all_entries() for profile in entry.profiles)
    for profile in filter(_is_ability, (*catalogue.profiles, *inner)):
        stats = [stat for stat in profile.stats if stat.value.strip("- ")]
        lines = (f"**{s.name}:** {s.value}" if len(stats) > 1 else s.value for s in stats)
        text = "\n".join(lines)
        yield Rule(profile.key, profile.name, text, book=profile.book, page=profile.page)
