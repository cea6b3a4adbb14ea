from django.apps import AppConfig


class SharingConfig(AppConfig):
    name = "armybuilder.sharing"
    label = "takeaway"  # Databases and backups know the app by this label.
