from django import template

from armybuilder.lists.models import ArmyList
from armybuilder.lists.upgrades import offered_release
from units.models import Release

register = template.Library()


@register.filter
def data_status(army: ArmyList) -> str:
    """`draft` for a maintainer's trial, `behind` when an upgrade is offered, else nothing."""
    if hasattr(army.game, "current") and not offered_release(army):
        return ""
    is_trial = Release.objects.filter(pk=army.release_id, listed=False, base=None).exists()
    return "draft" if is_trial else "behind"
