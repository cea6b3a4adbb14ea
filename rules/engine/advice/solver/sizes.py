"""Find the next size that a person might give a unit."""

from collections.abc import Iterator
from decimal import Decimal

from rules.engine.advice.moves import make_add
from rules.engine.advice.solver.additions import Edits
from rules.engine.advice.solver.search import Search, State
from rules.engine.editing import Choice, Section, menu_of
from rules.engine.evaluation import Node
from rules.engine.model import ZERO

_MAX_GROWTH = 3  # Times its least size, for a unit that the data lets grow without end.


def list_sizes(search: Search, state: State, unit: Node, max_share: Decimal) -> Iterator[Edits]:
    """Yield more of a unit's commonest model: to its full size, or to a round number.

    The unit is to cost no more than `max_share` of the limit, or half that if it has no full size.
    """
    found = [pair for node in unit.walk() for pair in list_growable_models(menu_of(node), None)]
    if not found or unit.parent is None:
        return
    choice, room = max(found, key=lambda pair: pair[0].amount)
    cost = state.cost_of(unit)
    share = max_share / 2 if room is None else max_share
    budget = min(state.spare, (state.limit or ZERO) * share - cost)
    each = state.cost_of(choice.taken[-1]) / choice.taken[-1].amount
    spare_models = search.count_spare_models(state, unit)
    if each <= 0:  # The unit's price goes up in steps, so only its full size is worth having.
        if room and room <= spare_models and cost * Decimal("0.6") <= budget:
            yield (make_add(choice.node, room).edit,)
        return
    most = _find_open_room(choice) if room is None else room
    more = min(most, spare_models, int(budget / each), max(choice.amount * 3 // 2, 4))
    if more != room and (total := choice.amount + more) > 10 and more > total % 5:
        more -= total % 5
    if more > 0:
        yield (make_add(choice.node, more).edit,)


def _find_open_room(choice: Choice) -> int:
    """Return how many to add of a model that has no maximum: about as many again."""
    least = max(int(choice.budget.minimum or 1), 2)
    return min(least * _MAX_GROWTH + 5 * (least >= 5) - choice.amount, max(choice.amount, 2))


def list_growable_models(section: Section, room: int | None) -> Iterator[tuple[Choice, int | None]]:
    """Yield each model that is taken and can be added to, with room for how many if limited."""
    for item in section.items:
        budget, left = item.budget, room
        if budget and budget.maximum is not None:
            own = int(budget.maximum - budget.found)
            left = own if room is None else min(own, room)
        if left is not None and left <= 0:
            continue
        if isinstance(item, Section):
            yield from list_growable_models(item, left)
        elif item.taken and (item.option.type != "upgrade" or item.amount > 1):
            yield item, left
