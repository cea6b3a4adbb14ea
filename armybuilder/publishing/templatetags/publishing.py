"""A filter for the banner that says when a list is not on the current release."""

from django import template

from armybuilder.lists.models import ArmyList
from armybuilder.lists.upgrades import newer_release_of
from units.models import Release

register = template.Library()


@register.filter
def data_status(army: ArmyList) -> str:
    """Return `draft` for a maintainer's trial, `behind` if an upgrade is offered, or ""."""
    if hasattr(army.game, "current") and not newer_release_of(army):
        return ""
    is_trial = Release.objects.filter(pk=army.release_id, listed=False, base=None).exists()
    return "draft" if is_trial else "behind"
