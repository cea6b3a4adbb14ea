"""Publish a draft the way a maintainer does."""

from armybuilder.accounts.models import User
from armybuilder.publishing import services


def preview(game):
    """Store the game's draft as an unlisted release, as opening its review does."""
    return services.review_draft(game).draft


def publish(game):
    user, _is_new = User.objects.get_or_create(username="publisher")
    return services.publish(user, game, seen=preview(game).pk)
