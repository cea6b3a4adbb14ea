import atexit
import gc
import os
import sys


def main() -> None:
    # Searching the code for garbage, as it loads and at exit, is a quarter of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would spin.
    os.environ["DJANGO_SETTINGS_MODULE"] = "armybuilder.settings"

    from django.core.management import execute_from_command_line

    execute_from_command_line(sys.argv)
