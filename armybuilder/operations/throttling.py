"""The rate limit of the API."""

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from armybuilder.operations import counters
from armybuilder.operations.addresses import client_address


class ApiThrottle(BaseThrottle):
    """An account has an allowance of its own; others share their address's.

    A view that does the work of many requests says how many in `request_cost`.
    """

    seconds = 0

    def allow_request(self, request: Request, view: object) -> bool:
        if settings.API_RATE:
            who = request.user.pk if request.user.is_authenticated else client_address(request)
            cost = getattr(view, "request_cost", 1)
            self.seconds = counters.count(f"api {who}", settings.API_RATE, cost)
        return not self.seconds

    def wait(self) -> int:
        return self.seconds
