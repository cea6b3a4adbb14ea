"""Run the benchmarks that are named, or all of them, and print a table."""

import os
import sys
import tempfile
from importlib import import_module

import django

# They run in this order, in one scratch site.
GROUPS = {
    "import": "processes.measure_import",
    "engine": "engine.measure",
    "first-check": "processes.measure_first_check",
    "session": "session.measure",
    "advice": "advice.measure",
    "house-rules": "advice.measure_house_rules",
    "queries": "pages.measure_queries",
    "first-load": "pages.measure_first_load",
    "publishing": "pages.measure_publishing",
    "requests": "processes.measure_requests",
    "memory": "processes.measure_memory",
    "pdf-memory": "memory.measure_pdfs",
    "site-memory": "memory.measure_mixed_use",
    "storage": "storage.measure",
    "datasheets": "datasheets.measure",
    "matchups": "matchups.measure",
    "games": "games.measure",
    "listings": "listings.measure",
    "refusals": "refusals.measure",
    "pasting": "pasting.measure",
    "events": "events.measure",
    "completing": "completing.measure",
}


def main(names: list[str]) -> int:
    if unknown := set(names) - GROUPS.keys():
        raise SystemExit(f"There is no {', '.join(unknown)}. There are: {', '.join(GROUPS)}.")
    missed = 0
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(ARMYBUILDER_HOME=home, DJANGO_SETTINGS_MODULE="benchmarks.settings")
        django.setup()
        import_module("armybuilder.management.base").prepare_site()
        print("| Work | Measured | Goal | | Detail |\n|---|---|---|---|---|")
        for name in (name for name in GROUPS if name in (names or GROUPS)):
            module, function = GROUPS[name].split(".")
            for result in getattr(import_module(f"benchmarks.{module}"), function)():
                print(result, flush=True)
                missed += not result.met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
