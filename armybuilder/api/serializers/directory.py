"""The directory of community games."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import OutputSerializer, Serializer, optional_text_field
from armybuilder.games.directory import ListedGame


class DirectoryQuery(Serializer):
    search = optional_text_field("Words that must all occur.")


# The context holds the `installed` games, by the directory's slug.
class ListedGameSerializer(OutputSerializer):
    slug = s.CharField(help_text="What `add_game` takes.")
    name = s.CharField()
    source = s.CharField(source="repository", help_text="OWNER/REPO.")  # type: ignore[assignment]
    installed = s.BooleanField()
    game = s.CharField(allow_null=True, help_text="Its slug under `games/`, if it is installed.")
    tried = s.BooleanField(help_text="Whether we have imported it and built a list.")
    changed = s.DateField(allow_null=True, help_text="The last change that the directory knows of.")

    def installed_of(self, listed: ListedGame) -> bool:
        return listed.slug in self.context["installed"]

    def game_of(self, listed: ListedGame) -> str | None:
        game = self.context["installed"].get(listed.slug)
        return game.slug if game else None
