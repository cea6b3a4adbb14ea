"""The options of a downloaded roster."""

from rest_framework import serializers as s

from armybuilder.api.serializers.base import Serializer
from armybuilder.api.serializers.rosters import RosterQuery
from armybuilder.printouts.exports import FORMATS
from armybuilder.printouts.pdf import PAPERS


class FormatQuery(Serializer):
    to = s.ChoiceField(tuple(FORMATS))
    form = s.ChoiceField(("short", "full"), default="short", help_text="Of a PDF.")
    paper = s.ChoiceField(tuple(PAPERS), default="a4", help_text="Of a PDF.")
    stats = s.BooleanField(default=True, help_text="In a full PDF, and on cards.")
    rules = s.BooleanField(default=True, help_text="In a full PDF, and on cards.")
    notes = s.BooleanField(default=True, help_text="In a PDF.")
    points = s.BooleanField(default=True, help_text="In a PDF. Without, it is an opponent's copy.")


class ExportQuery(FormatQuery, RosterQuery):
    pass


# For the PDF of an event or of a receipt.
class PaperQuery(Serializer):
    form = s.ChoiceField(("short", "full"), default="short")
    paper = s.ChoiceField(tuple(PAPERS), default="a4")
