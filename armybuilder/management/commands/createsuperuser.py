from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from armybuilder.management.base import SiteCommand


class Command(SiteCommand, createsuperuser.Command):
    requires_migrations_checks = False

    def run(self, **options: Any) -> None:
        createsuperuser.Command.handle(self, **options)
