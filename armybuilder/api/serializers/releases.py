"""A game's releases, and their changes."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import (
    OutputSerializer,
    Serializer,
    optional_text_field,
    text_field,
)
from units.models import Publication, Release

CHANGE_KINDS = ("added", "removed", "renamed", "price", "limit", "stat", "rule", "other")


class PublicationSerializer(OutputSerializer):
    published = s.DateTimeField(source="created")
    note = text_field()
    previous = s.CharField(
        source="previous_id", allow_null=True, help_text="The release that it replaced."
    )


# The context holds the `game`.
class ReleaseSerializer(OutputSerializer):
    id = s.CharField()
    published = s.DateTimeField(source="created", help_text="When it was first published.")
    note = text_field()
    previous = s.CharField(
        source="previous_id", allow_null=True, help_text="The release that it last replaced."
    )
    current = s.BooleanField()
    publications = PublicationSerializer(
        many=True, help_text="Each time that it was published, newest first."
    )

    def publications_of(self, release: Release) -> list[Publication]:
        return list(release.publications.all())

    def current_of(self, release: Release) -> bool:
        return bool(release.pk == self.context["game"].current.release_id)


class ChangeSerializer(OutputSerializer):
    kind = s.ChoiceField(CHANGE_KINDS)
    faction = text_field("Its name.")
    subject = text_field()
    text = s.CharField()
    old = text_field()
    new = text_field()


class ChangeQuery(Serializer):
    since = optional_text_field("Another release. The default is the one that it replaced.")
    kind = s.ChoiceField(CHANGE_KINDS, required=False)
