from django.http import HttpRequest
from django.template import Context, Library
from django.urls import reverse

register = Library()


@register.simple_tag(takes_context=True)
def sign_in_url(context: Context) -> str:
    """Return the address of the sign-in page, which then leads back to the present one."""
    request: HttpRequest = context["request"]
    if request.path.startswith(reverse("account")):
        back = request.GET.get("next", "")  # These pages are themselves on the way somewhere.
    else:
        back = request.get_full_path() if request.method == "GET" else ""
    return reverse("account_login", query={"next": back} if back else None)
