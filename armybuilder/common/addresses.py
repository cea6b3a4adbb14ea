"""Where a request came from, and where other people find this site."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

UUID_PATTERN = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_LOOPBACK_CLIENTS = ("127.0.0.1", "::1", "::ffff:127.0.0.1")


def client_address(request: HttpRequest) -> str:
    """Return the client's IP address, or its /64 network for IPv6.

    Each trusted proxy appends to X-Forwarded-For. Anything before those entries may be forged.
    """
    hops = request.headers.get("X-Forwarded-For", "").split(",")
    claimed = hops[-settings.PROXIES] if 0 < settings.PROXIES <= len(hops) else ""
    return _parse_address(claimed.strip()) or _parse_address(request.META.get("REMOTE_ADDR", ""))


def _parse_address(text: str) -> str:
    """Parse an address, with or without a port. IPv6 gives its /64, which is one customer."""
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
    """Return an absolute link that works for other people, even if this request is local."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL + path
    host, port = split_domain_port(request.get_host())
    # Through a container's published port, the host is loopback and the client is not.
    client = request.META.get("REMOTE_ADDR")
    is_here = host in settings.LOOPBACK_HOSTS and client in _LOOPBACK_CLIENTS
    if is_here and (address := _find_network_address()):
        return f"http://{address}:{port or 80}{path}"
    return request.build_absolute_uri(path)


def _find_network_address() -> str:
    """Return this machine's network address, which `serve --host 0.0.0.0` adds to the hosts."""
    for host in settings.ALLOWED_HOSTS:
        with suppress(ValueError):
            if not IPv4Address(host).is_loopback:
                return str(host)
    return ""
