"""The `armybuilder` command."""

import atexit
import gc
import io
import os
import sys


def main() -> None:
    # Importing a game makes millions of objects and little garbage, so look for garbage seldom.
    # Web workers set their own threshold, in wsgi.py.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Collecting at exit would be a quarter of a short command's time.
    os.environ["DJANGO_SETTINGS_MODULE"] = "armybuilder.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows, output is in a code page that lacks most of the world's letters.
        sys.stdout.reconfigure(errors="backslashreplace")

    from django.core.management import execute_from_command_line

    execute_from_command_line(sys.argv)
