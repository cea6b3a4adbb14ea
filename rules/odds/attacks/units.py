"""A unit as an attack sees it: its models, its weapons and its rules."""

from dataclasses import dataclass

from rules.odds.attacks.traits import Traits

Stats = dict[str, str]  # As written, by the stat's name in lower case.
_NO_TRAITS = Traits()


@dataclass(frozen=True, slots=True)
class Model:
    """Some models that are alike."""

    name: str
    count: int
    stats: Stats
    traits: Traits = _NO_TRAITS


@dataclass(frozen=True, slots=True)
class Weapon:
    """Some weapons that are alike. A weapon with several profiles is one of these for each."""

    name: str
    count: int
    stats: Stats
    traits: Traits = _NO_TRAITS
    type: str = ""  # Of its profile.
    bearer: int = 0  # The same for weapons that the same models carry, and choose between.
    bearer_traits: Traits = _NO_TRAITS  # The rules of those models alone.
    is_usual: bool = False  # The models carry it unless another weapon takes them.
    takes: int = 0  # How many models each of these takes from their usual weapon.


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    models: tuple[Model, ...]  # In the order in which they fall.
    weapons: tuple[Weapon, ...] = ()
    traits: Traits = _NO_TRAITS  # Those of all its models.

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)
