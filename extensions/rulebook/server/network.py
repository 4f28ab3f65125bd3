"""Listening, and where a phone finds this computer. Nothing is sent to learn that."""

import re
import socket
from ipaddress import ip_address

from rulebook.support.errors import InputError

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = re.compile(r"(?i)^(?:docker|br-|virbr|veth|vmnet|vbox|u?tun|tap|wg|zt)|virtual|vpn")


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Raises InputError if the address cannot be used."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0].lower()
        raise InputError(f"Cannot listen on {host} port {port}: {cause}. Try --port.") from None
    # Its connections inherit this. Without it, each short answer waits 40 ms behind its header.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def own_origin(listener: socket.socket) -> str:
    """Where this computer's browser finds the listener."""
    host, port = listener.getsockname()[:2]
    return _origin({EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host), port)


def network_origins(listener: socket.socket) -> list[str]:
    """Where another device may find the listener, the likeliest first."""
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [] if is_loopback(listener) else [_origin(host, port)]
    return [_origin(each, port) for each in _own_addresses(ip_address(host).version)]


def _own_addresses(version: int) -> list[str]:
    import ifaddr

    ranks = {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
                is_usual_at_home = str(address).startswith("192.168.")
                ranks[str(address)] = is_virtual, not address.is_private, not is_usual_at_home
    return sorted(ranks, key=ranks.__getitem__)


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
