"""The result of an evaluation, as codes and values. `armybuilder.checking` words it for players."""

from dataclasses import dataclass, field
from decimal import Decimal

from rules.engine.evaluation.bounds import Bound
from rules.engine.evaluation.tree import Node, Tree
from rules.engine.model import Part


@dataclass(slots=True)
class Finding:
    """A violation or a warning."""

    code: str  # Programs match on this, never on the sentence.
    place: Node  # Where the builder shows it.
    subjects: list[Node]  # The selections, groups or untaken options that raised it.
    bounds: list[Bound] = field(default_factory=list)  # One for each subject, if it is a limit.
    message: str = ""  # In the words of the game's author.
    rule: str = ""
    cost_type: str = ""
    found: Decimal | int = 0
    allowed: Decimal | int = 0

    @property
    def gap(self) -> Decimal:
        """How far `found` is from `allowed`."""
        return abs(Decimal(self.found) - self.allowed)


@dataclass(frozen=True, slots=True)
class Unmatched:
    """A part of the roster that the game data does not have."""

    parent: Node
    path: str
    part: Part


@dataclass(frozen=True, slots=True)
class Unchecked:
    """Logic that affects the list and that we cannot evaluate, such as `modifier triangular`."""

    place: Node
    entry_name: str
    construct: str
    message: str = ""  # A whole sentence to show, where the cause is not a rule.
    finding: Finding | None = None  # A violation that something unchecked or unmatched may lift.


@dataclass(slots=True)
class Report:
    tree: Tree
    costs: dict[str, Decimal]  # By the cost type's key.
    violations: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    unchecked: list[Unchecked] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        if self.violations:
            return "illegal"
        return "unverified" if self.unmatched or self.unchecked else "legal"
