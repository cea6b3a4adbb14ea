"""Where a request came from, and where other people find this site."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_LOOPBACK_CLIENTS = ("127.0.0.1", "::1", "::ffff:127.0.0.1")


def client_address(request: HttpRequest) -> str:
    """Each trusted proxy appends to X-Forwarded-For. What stands before that is anyone's claim."""
    hops = request.headers.get("X-Forwarded-For", "").split(",")
    claimed = hops[-settings.PROXIES] if 0 < settings.PROXIES <= len(hops) else ""
    return _network(claimed.strip()) or _network(request.META.get("REMOTE_ADDR", ""))


def _network(text: str) -> str:
    """One IPv6 customer has a whole /64. Some proxies add a port."""
    if text.startswith("[") or text.count(":") == 1:
        text = text[1:].partition("]")[0] if text.startswith("[") else text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def public_url(request: HttpRequest, path: str) -> str:
    """A link to hand to others, even when the site is being used on the machine that runs it."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL + path
    host, port = split_domain_port(request.get_host())
    # Through a container's published port, the host is loopback and the client is not.
    client = request.META.get("REMOTE_ADDR")
    is_here = host in settings.LOOPBACK_HOSTS and client in _LOOPBACK_CLIENTS
    if is_here and (address := _address_on_network()):
        return f"http://{address}:{port or 80}{path}"
    return request.build_absolute_uri(path)


def _address_on_network() -> str:
    """`serve --host 0.0.0.0` puts the machine's own addresses among the hosts."""
    for host in settings.ALLOWED_HOSTS:
        with suppress(ValueError):
            if not IPv4Address(host).is_loopback:
                return str(host)
    return ""


UUID_PATTERN = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
