"""HOST:PORT addresses, listening on them, and who may connect."""

import os
import re
import socket
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Annotated
from urllib.parse import unquote

from pydantic import AfterValidator, BeforeValidator

from telephony.line import LineError

LOOPBACK = "127.0.0.1"


def split_address(address: str) -> tuple[str, int]:
    """The host and the port. With no host it is loopback, and port 0 is any free one."""
    host, _, port = address.strip().rpartition(":")
    if not port.isdecimal() or int(port) > 65535 or "/" in host:
        raise ValueError("give HOST:PORT, such as 127.0.0.1:9092")
    return host.strip("[]") or LOOPBACK, int(port)


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


Address = Annotated[str, AfterValidator(lambda address: join_address(*split_address(address)))]


def _network(text: object) -> IPv4Network | IPv6Network:
    try:
        return ip_network(str(text).strip(), strict=False)
    except ValueError:
        raise ValueError("give an IP address or a network, such as 192.0.2.7 or 192.0.2.0/24") from None


Networks = tuple[Annotated[IPv4Network | IPv6Network, BeforeValidator(_network)], ...]


def is_among(host: str, networks: Networks) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return False
    return any((getattr(address, "ipv4_mapped", None) or address) in network for network in networks)


def is_loopback(address: str) -> bool:
    host, _ = split_address(address)
    return host == "localhost" or is_among(host, (ip_network("127.0.0.0/8"), ip_network("::1")))


def listening_socket(address: str) -> socket.socket:
    host, port = split_address(address)
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise LineError(f"Cannot listen on {address}: {why(error)}. Choose another address or port.") from error


def address_of(listener: socket.socket) -> str:
    return join_address(*listener.getsockname()[:2])


def why(error: OSError) -> str:
    """The system's words for it, without what Python adds."""
    return os.strerror(error.errno) if error.errno and error.errno > 0 else "there is no such host"


def caller_number(text: str) -> str | None:
    """The number in a caller ID: a SIP or tel address, or a bare number."""
    if text.startswith("sip") and "@" not in text:
        return None
    user = re.split(r"[@;]", re.sub(r"^(sips?|tel):", "", unquote(text)))[0]
    number = re.sub(r"[\s().-]", "", user)
    return number if re.fullmatch(r"\+?[0-9]{3,17}", number) else None
