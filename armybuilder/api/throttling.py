"""The rate limit of the API."""

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from armybuilder.common import counters
from armybuilder.common.ratelimit import caller_of


class Throttle(BaseThrottle):
    """Limits each caller's rate. A request counts as its view's `request_cost`, by default 1."""

    wait_seconds = 0

    def allow_request(self, request: Request, view: object) -> bool:
        if settings.API_RATE:
            cost = getattr(view, "request_cost", 1)
            self.wait_seconds = counters.count(f"api {caller_of(request)}", settings.API_RATE, cost)
        return not self.wait_seconds

    def wait(self) -> int:
        return self.wait_seconds
