"""The site's own settings, in a home that is thrown away."""

import atexit
import os
import shutil
import socket
import tempfile

os.environ["ARMYBUILDER_HOME"] = tempfile.mkdtemp(prefix="armybuilder-tests-")
atexit.register(shutil.rmtree, os.environ["ARMYBUILDER_HOME"], ignore_errors=True)
# A port that is held and never listened on, so that no test or site of one can reach GitHub.
_nowhere = socket.socket()
_nowhere.bind(("127.0.0.1", 0))
atexit.register(_nowhere.close)
os.environ["ARMYBUILDER_GIT_URL"] = f"http://127.0.0.1:{_nowhere.getsockname()[1]}"

from armybuilder.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
API_RATE = PDF_RATE = ACCOUNT_FORM_RATE = FAILED_SIGN_IN_RATE = None
