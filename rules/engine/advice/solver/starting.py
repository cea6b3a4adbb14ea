"""Give a list its first force and its theme, where the player has left them open."""

from random import Random

from msgspec.structs import replace

from rules.engine.advice.drafts import Draft
from rules.engine.advice.moves import make_add_force
from rules.engine.advice.solver.additions import make_unit_edit
from rules.engine.advice.solver.search import State
from rules.engine.advice.solver.shop import Shop
from rules.engine.advice.solver.taste import Taste
from rules.engine.editing import Edit, forces_on_offer, start_roster
from rules.engine.evaluation import evaluate, is_setup, slot_of
from rules.engine.model import Roster, fold


class Starter:
    """Chooses the state that each attempt starts from."""

    def __init__(self, shop: Shop) -> None:
        self.shop, self.search = shop, shop.search
        self.base = self.search.start  # With any limit that it has been given.
        self._kinds_given_up = 0

    def set_usual_limit(self) -> None:
        """Give a list with no limit the usual one of its game, if there is one."""
        base = self.base
        kind = base.tree.game.cost_types.get(base.cost_type)
        usual = next(iter(kind.usual_limits), kind.default_limit) if kind else None
        if base.limit is None and usual and usual > 0:
            limit = Edit("limit", key=base.cost_type, amount=usual)
            self.base = self.search.try_edits(base, [limit]) or base

    def give_up_force(self) -> None:
        """Start with another kind of force from now on, if the player has put nothing in this."""
        if not (self.base.units or self.search.kept):
            self._kinds_given_up += 1

    def choose_force(self, random: Random) -> State | None:
        """Return the list with a force: its own, the usual one, or else one that is on offer."""
        base, faction = self.base, self.shop.faction
        if base.roster.forces and not self._kinds_given_up:
            return base
        empty = self._check(replace(base.roster, forces=()))
        usual = self._check(start_roster(base.tree.game, empty.roster, faction.key))
        offered = list(filter(self.shop.is_wanted, forces_on_offer(empty.tree.root, faction)))
        if usual.forces:
            offered = [force for force in offered if force.option is not usual.forces[0].option]
        if not offered or (usual.forces and not self._kinds_given_up):
            return usual
        if all(force.option.strict for force in offered):  # A pack's forces are all as good.
            offered = Taste(self.shop, random).order_options(offered)
        offered.sort(
            key=lambda force: (
                force not in self.shop.preferred,
                fold(force.option.entry.name) != fold(faction.name),
            )
        )
        force = offered[(self._kinds_given_up - bool(usual.forces)) % len(offered)]
        return self.search.try_edits(empty, [make_add_force(force).edit])

    def _check(self, roster: Roster) -> State:
        return self.search.make_state(Draft(evaluate(self.base.tree.game, roster)))

    def choose_theme(self, state: State, random: Random) -> State:
        """Make a pack's optional set-up choice, such as a period, so that units belong together.

        A player who has chosen units, or keeps to a collection, has a theme of their own.
        """
        if state.units or self.search.owned is not None or not state.forces:
            return state
        force = state.forces[0]
        offered = self.shop.list_units(state, force) if force.option.strict else []
        taken = set(map(slot_of, force.children))
        themes = [each for each in offered if is_setup(each) and slot_of(each) not in taken]
        preferred = {unit.option for unit in offered if unit in self.shop.preferred}
        for theme in Taste(self.shop, random).order_options(themes) if len(themes) > 1 else ():
            themed = self.search.try_edits(state, [make_unit_edit(theme)])
            if themed and len(themed.problems) <= len(state.problems):
                left = self.shop.list_units(themed, themed.forces[0])
                if preferred <= {unit.option for unit in left}:
                    return themed
        return state
