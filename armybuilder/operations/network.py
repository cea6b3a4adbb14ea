"""This machine's own addresses, as its operating system lists them. Nothing is sent."""

import ipaddress
import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress


def network_addresses() -> list[str]:
    """Return the IPv4 addresses at which a phone on the same network may reach this machine."""
    with suppress(OSError):
        found = map(ipaddress.IPv4Address, dict.fromkeys(_list_addresses()))
        return [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return []


def _list_addresses() -> Iterator[str]:
    if sys.platform == "win32":  # Windows resolves its own name without asking a server.
        yield from socket.gethostbyname_ex(socket.gethostname())[2]
        return
    import fcntl  # Windows has no such module.

    get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):  # An interface may have no address.
                answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                yield socket.inet_ntoa(answer[20:24])
