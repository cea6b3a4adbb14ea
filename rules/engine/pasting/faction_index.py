"""The names of what a faction offers: its units, set-up choices, forces and categories."""

from collections import defaultdict
from functools import cached_property

from rules.engine.model import (
    CATEGORY,
    SELECTABLE,
    FactionData,
    Option,
    cache_per_option,
    walk_forces,
)
from rules.engine.pasting.likeness import Vocabulary
from rules.engine.pasting.menus import menu_of
from rules.engine.pasting.prices import PriceFinder
from rules.engine.pasting.spellings import list_names, shorten
from rules.engine.pasting.words import key_of, words_of


class OptionNames(Vocabulary):
    """Options by the keys of their names. Under one key, those whose own name it is come first."""

    def __init__(self, options: list[Option]) -> None:
        self.options: defaultdict[str, list[Option]] = defaultdict(list)
        names: dict[str, str] = {}
        own = [(o, name) for o in options for source in o.sources for name in list_names(source)]
        own.sort(key=lambda pair: pair[1] not in pair[0].names)
        short = [(option, each) for option, name in own for each in shorten(name, "unit")]
        for option, name in (*own, *short):
            if (key := key_of(name)) and option not in self.options[key]:
                self.options[key].append(option)
                names.setdefault(key, name)
        super().__init__(names)


class FactionIndex:
    """The names of what one faction offers. Get one with `faction_index_of`."""

    def __init__(self, root: Option) -> None:
        self.root = root
        self.faction = root.faction

    @cached_property
    def units(self) -> OptionNames:
        """All that a force can hold, set-up included."""
        return OptionNames(list(self.root.choices()))

    @cached_property
    def unit_words(self) -> frozenset[str]:
        return frozenset(word for name in self.units.names.values() for word in words_of(name))

    @cached_property
    def numbers_beside(self) -> dict[str, set[str]]:
        """For each word of a unit's name, the words in that name that start with a digit."""
        found: dict[str, set[str]] = {}
        for words in map(words_of, self.units.names.values()):
            for word in words:
                found.setdefault(word, set()).update(w for w in words if w[0].isdigit())
        return found

    @cached_property
    def force_words(self) -> frozenset[str]:
        """The last word of each force's name, such as "platoon"."""
        return frozenset(w for name in self.forces.names.values() for w in words_of(name)[-1:])

    @cached_property
    def setup(self) -> list[Option]:
        return list(filter(is_setup_option, self.root.choices()))

    @cached_property
    def setup_choices(self) -> Vocabulary:
        """The names of the choices directly inside set-up, such as each battle size."""
        menus = (menu_of(choice) for option in self.setup for choice in option.choices())
        return Vocabulary({key: menu.spellings[key].text for menu in menus for key in menu.names})

    @cached_property
    def priced_names(self) -> list[str]:
        """The names that seem to hold a price, longest first."""
        inside = (menu_of(option).vocabulary for option in self.setup)
        names = {
            name for each in (self.units, self.forces, *inside) for name in each.names.values()
        }
        return sorted(filter(PriceFinder().has_price, names), key=len, reverse=True)

    def find_setup_holding(self, key: str) -> list[Option]:
        """Return the set-up options that have a choice with this spelling inside them."""
        return [option for option in self.setup if menu_of(option).holds(key)]

    @cached_property
    def all_forces(self) -> list[Option]:
        return list(walk_forces(self.root))

    @cached_property
    def forces(self) -> OptionNames:
        return OptionNames(self.all_forces)

    @cached_property
    def categories(self) -> dict[str, str]:
        """The key of each category, by the key of its name."""
        entries = (entry for each in self.faction.indexes for entry in each.catalogue.entries)
        found = {key_of(entry.name): entry.key for entry in entries if entry.type == CATEGORY}
        slots = (slot for force in self.all_forces for slot in force.slots)
        return found | {key_of(name): slot.key for slot in slots for name in slot.names}

    @cached_property
    def every_key(self) -> frozenset[str]:
        """The keys of the names of all that can be selected, in any unit."""
        entries = (e for each in self.faction.indexes for e in each.catalogue.all_entries())
        return frozenset(map(key_of, {e.name for e in entries if e.type in SELECTABLE}))


_index_of_root = cache_per_option(FactionIndex)


def faction_index_of(faction: FactionData) -> FactionIndex:
    return _index_of_root(faction.root)


def is_name_in_data(faction: FactionData, key: str) -> bool:
    """Whether anything that the faction can see, in any unit, has this name."""
    return key in faction_index_of(faction).every_key


@cache_per_option
def is_setup_option(option: Option) -> bool:
    """Whether a force's choice sets the army up, even at a price, and is not fielded."""
    if option.type != "upgrade" or any(source.profiles for source in option.sources):
        return False
    is_priced = option.costs.get(option.faction.game.main_cost_type)
    paths = menu_of(option).model_paths  # A lore may bring free models, such as summoned ones.
    return not is_priced and all(len(p) > 1 and not any(p[-1].costs.values()) for p in paths)
