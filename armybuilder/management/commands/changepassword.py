from typing import Any

from django.contrib.auth.management.commands import changepassword

from armybuilder.management.base import SiteCommand


class Command(SiteCommand, changepassword.Command):
    requires_migrations_checks = False

    def run(self, **options: Any) -> None:
        if outcome := changepassword.Command.handle(self, **options):
            self.stdout.write(outcome)
