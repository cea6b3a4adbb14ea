"""The site as a WSGI application. Run `armybuilder work` beside it for background jobs."""

import gc
import os

from django.core.wsgi import get_wsgi_application

from armybuilder.common.chunked import accept_chunked_bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.settings")
application = accept_chunked_bodies(get_wsgi_application())

from armybuilder.operations.memory import limit_loaded_game_data  # noqa: E402 (it needs the models)

limit_loaded_game_data()

# A check makes thousands of short-lived objects. Collect them far less often than usual, the
# old ones (factions that are no longer used) nearly as often, and never search the code itself.
gc.freeze()
gc.set_threshold(50_000, 2, 2)
