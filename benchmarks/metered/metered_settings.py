"""Any version's settings, with a log of each request's CPU time. Only its folder is on the path."""

import os
import time
from pathlib import Path

from armybuilder.settings import *  # noqa: F403
from armybuilder.settings import MIDDLEWARE

MIDDLEWARE = [f"{__name__}.meter", *MIDDLEWARE]


def meter(get_response):
    def respond(request):
        start = time.thread_time()
        response = get_response(request)
        seconds, match = time.thread_time() - start, request.resolver_match
        with Path(os.environ["REQUEST_LOG"]).open("a", encoding="utf-8") as log:
            print(seconds, request.method, match.url_name if match else "file", file=log)
        return response

    return respond
