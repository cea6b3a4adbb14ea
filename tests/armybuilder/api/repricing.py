from rules.models import Game
from tests.releases import publish
from units.models import Cost


def reprice_riflemen(value):
    """Publish a price for the men of a Soviet Rifle Squad, and give the old and new releases."""
    game = Game.objects.get(slug="bolt-action-3")
    old = game.current.release_id
    cost = Cost.objects.get(
        faction__game=game,
        faction__name="Soviet Union",
        entry__parent__name="Rifle Squad",
        entry__target="rifleman",
    )
    cost.value = value
    cost.save()
    return old, publish(game).pk
