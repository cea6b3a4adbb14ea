"""A plan for reading one unit, and the result of trying it in the tree."""

from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.evaluation import Finding
from rules.engine.pasting.building import Defaults
from rules.engine.pasting.drafts import Draft
from rules.engine.pasting.matches import UnitMatch
from rules.engine.pasting.mentions import Mention, Mentions
from rules.engine.pasting.menus import menu_of


@dataclass(frozen=True, slots=True)
class Plan:
    """One way to read a unit's lines."""

    match: UnitMatch
    mentions: Mentions
    size: int = 0
    copies: int = 1
    alternatives: dict[int, int] = field(default_factory=dict)  # See `Draft`.
    implied: tuple[str, ...] = ()  # The keys of options that the text does not name.
    is_size_implied: bool = False
    is_price_size: bool = False  # What looked like its price is its size.
    defaults: Defaults | None = None  # Unless it is set, the text's own look decides.

    def draft(self) -> Draft:
        mentions = self.mentions.with_size(self.size) + [Mention(key, 1) for key in self.implied]
        return Draft(menu_of(self.match.option), mentions, self.alternatives)


@dataclass(frozen=True, slots=True)
class Trial:
    """A plan that was built in the tree, with what the engine found."""

    plan: Plan
    draft: Draft
    violations: list[Finding]
    price: Decimal
    is_mispriced: bool
    size: int
    defaults: Defaults
    added: int  # How many selections are there by default.
    is_ours: bool  # Then its price is surer evidence than the rules, which the list may break.

    @property
    def name(self) -> str:
        return self.plan.match.option.entry.name

    @property
    def faults(self) -> int:
        return len(self.violations) + self.draft.faults

    @property
    def score(self) -> tuple[int, bool, int, bool]:
        """Lower is better."""
        is_wrong = self.is_ours and self.is_mispriced
        return self.draft.faults, is_wrong, len(self.violations), self.is_mispriced

    @property
    def is_perfect(self) -> bool:
        return not any(self.score)


def rank_trial(trial: Trial) -> tuple[int, bool, bool, bool, bool]:
    """Return a sort key for readings of one line as different units. Broken limits are ignored."""
    plan = trial.plan
    is_hidden = any(
        f.code == "not_available" and f.place.option is plan.match.option for f in trial.violations
    )
    unread = len(plan.mentions.unknown) + trial.draft.faults
    return (
        unread,
        trial.is_mispriced,
        is_hidden,
        plan.copies > 1,
        bool(plan.implied or plan.is_size_implied),
    )
