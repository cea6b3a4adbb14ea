"""The site's own settings, in a home that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["ARMYBUILDER_HOME"] = tempfile.mkdtemp(prefix="armybuilder-tests-")
atexit.register(shutil.rmtree, os.environ["ARMYBUILDER_HOME"], ignore_errors=True)

from armybuilder.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
API_RATE = PDF_RATE = ACCOUNT_FORM_RATE = FAILED_SIGN_IN_RATE = None
