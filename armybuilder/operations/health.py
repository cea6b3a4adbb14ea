"""The health check, for load balancers and monitors."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armybuilder.common.faults import DATABASE_ERRORS
from rules.models import Game


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Answer 200 when this process can read the database, and 503 when it cannot."""
    try:
        Game.objects.exists()
    except DATABASE_ERRORS:
        return JsonResponse({"status": "unavailable"}, status=503)
    return JsonResponse({"status": "ok"})
