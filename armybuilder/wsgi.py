import gc
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.settings")
application = get_wsgi_application()

from armybuilder.operations.expiry import keep_expiring  # noqa: E402  (It needs the apps loaded.)

keep_expiring()

# A check makes thousands of short-lived objects. Collect them less often, and do not keep
# searching the code that is loaded for good.
gc.freeze()
gc.set_threshold(20_000)
