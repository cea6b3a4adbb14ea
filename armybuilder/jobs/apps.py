from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class JobsConfig(AppConfig):
    name = "armybuilder.jobs"

    def ready(self) -> None:
        """Import each app's `jobs` module, which registers its kinds."""
        autodiscover_modules("jobs")
