"""Games and their factions."""

from typing import NamedTuple

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    Json,
    Named,
    NamedSerializer,
    OutputSerializer,
    Serializer,
    optional_text_field,
    text_field,
)
from armybuilder.api.serializers.rosters import RosterSerializer
from armybuilder.games.index import examples_of
from rules import models
from rules.engine.model import Catalogue
from units.services.releases import (
    ReleaseSummary,
    current_release_id,
    load_release,
    summarise_release,
)


class GameQuery(Serializer):
    built_in = s.BooleanField(required=False)


class ReleaseQuery(Serializer):
    release = optional_text_field("The default is the game's current release.")


class SearchQuery(ReleaseQuery):
    search = optional_text_field("Words that must all occur.")


class PublishedGame(NamedTuple):
    """A game with its current release."""

    game: models.Game
    release: str
    summary: ReleaseSummary

    @classmethod
    def load(cls, game: models.Game) -> "PublishedGame":
        release_id = current_release_id(game)
        return cls(game, release_id, summarise_release(release_id))


class GameSerializer(OutputSerializer):
    slug = s.CharField(source="game.slug")
    name = s.CharField(source="game.name")
    built_in = s.BooleanField(source="game.built_in")
    release = s.CharField()
    note = text_field(source="summary.note")
    cost_types = NamedSerializer(many=True)

    def to_representation(self, instance: models.Game) -> Json:
        return super().to_representation(PublishedGame.load(instance))

    def cost_types_of(self, published: PublishedGame) -> list[Named]:
        return [Named(key, name) for key, name in published.summary.cost_names.items()]


class GameDetailSerializer(GameSerializer):
    examples = RosterSerializer(many=True, help_text="Legal rosters to start from.")

    def examples_of(self, published: PublishedGame) -> list[Json]:
        examples = examples_of(load_release(published.release))
        return [example | {"game": published.game.slug} for example in examples]


# Writes a faction's heading. The context holds the game's `index`.
class FactionSerializer(NamedSerializer):
    note = text_field()
    forces = NamedSerializer(many=True)

    def forces_of(self, heading: Catalogue) -> list[Named]:
        forces = self.context["index"].faction(heading.key).root.forces
        return [Named(option.key, option.entry.name) for option in forces]
