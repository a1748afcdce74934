"""Start the Vijayanagara Tutor and open it in your browser."""

import argparse
import errno
import io
import os
import re
import socket
import sys
import threading
import webbrowser
from ipaddress import IPv4Address, IPv4Network

import psutil
import segno

from tutor.errors import BadInput

DEFAULT_PORT = 8501
# Adapters of virtual machines, containers and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL_NAMES = re.compile(
    r"^(br-|bridge|veth|virbr|lx[cd]|cni|u?tun|tap|wg|zt|ppp|ipsec|vnic)"
    r"|docker|podman|vmnet|vmware|vbox|virtual|tailscale|zerotier|wireguard|hamachi|vpn",
    re.IGNORECASE,
)
# Windows may call any of them "Ethernet 2". These are the ranges of Tailscale, VirtualBox and Docker.
_VIRTUAL_RANGES = [IPv4Network(each) for each in ("100.64.0.0/10", "192.168.56.0/24", "172.17.0.0/16")]
_WIFI_NAMES = ("wl", "wi-fi", "wifi")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, metavar="N", help="listen on port N (default %(default)s)"
    )
    parser.add_argument(
        "--lan", action="store_true", help="let phones on your network join: prints an address and a QR code"
    )
    parser.add_argument("--no-browser", action="store_true", help="don't open a browser")


def run(arguments: argparse.Namespace) -> int:
    with listen(arguments.port, lan=arguments.lan) as listener:
        # NumPy's spare threads would spin on the cores that other visitors need.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Streamlit is slow to import, and neither --help nor a busy port should wait for it.
        from tutor.host.server import serve

        def on_ready() -> None:
            address = f"http://localhost:{arguments.port}"
            print(f"The Vijayanagara Tutor is at {address}")
            if arguments.lan:
                print(invitation(lan_addresses(), arguments.port))
            else:
                print("Only this machine can reach it. For phones at the table, use: tutor --lan")
            print("Press Ctrl+C to stop.", flush=True)
            if not arguments.no_browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        serve(listener, on_ready)
    return 0


def listen(port: int, *, lan: bool) -> socket.socket:
    """That port or none: browsers keep saved games by address, so another port would hide them."""
    if not 1 <= port <= 65535:
        raise BadInput(f"The port must be from 1 to 65535, not {port}.")
    # Unless TCP is named, asyncio leaves Nagle's algorithm on, and the end of each answer waits 40 ms.
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    _allow_restart(listener)
    try:
        if sys.platform != "linux":
            _check_unshared(port)
        listener.bind(("0.0.0.0" if lan else "127.0.0.1", port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno != errno.EADDRINUSE:
            raise BadInput(f"Can't listen on port {port}: {error.strerror}. Try another --port.") from None
        raise BadInput(
            f"Port {port} is busy. If the tutor is already running, open http://localhost:{port}",
            "Otherwise stop the program that uses it, or choose another with --port. "
            "Saved games belong to the address, so they won't show on another port.",
        ) from None
    return listener


def _check_unshared(port: int) -> None:
    """macOS and Windows let two servers have one port if their addresses differ, so try each address."""
    for address in ("127.0.0.1", "0.0.0.0", "::1", "::"):
        try:
            with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as trial:
                _allow_restart(trial)
                trial.bind((address, port))  # it never listens, so nothing can reach it
        except OSError as error:
            if error.errno == errno.EADDRINUSE:  # any other means only that IPv6 is off, or will come again
                raise


def _allow_restart(listener: socket.socket) -> None:
    if os.name == "posix":  # on Windows this would let two servers share the very same address
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)


def lan_addresses() -> list[str]:
    """This machine's addresses, read from its interfaces, with the likeliest home network first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (_unlikeliness(name, address), address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not (address := IPv4Address(entry.address)).is_loopback
    ]
    return [str(address) for _, address in sorted(found)]


def _unlikeliness(name: str, address: IPv4Address) -> tuple[bool, ...]:
    """The reasons why a phone might not reach this address, the weightiest first."""
    return (
        address.is_link_local,
        bool(_VIRTUAL_NAMES.search(name)),
        not name.lower().startswith(_WIFI_NAMES),
        any(address in network for network in _VIRTUAL_RANGES),
        address.packed[-1] == 1,  # a host takes .1 on a network of its own making; at home, the router has it
        address.is_global,
        not str(address).startswith("192.168."),
    )


def invitation(addresses: list[str], port: int) -> str:
    if not addresses:
        return "This machine is on no network, so no phone can reach it. Join the Wi-Fi and start again."
    first, *others = (f"http://{address}:{port}" for address in addresses)
    lines = [f"On a phone on the same Wi-Fi, scan this or open {first}", "", _qr_code(first)]
    if others:
        lines.append(f"If that doesn't open, try {' or '.join(others)}")
    lines.append("Anyone on the same network can reach it, with no password. Games stay in each browser.")
    if any(IPv4Address(address).is_global for address in addresses):
        lines.append("This machine has a public address, so the whole internet may reach it too.")
    return "\n".join(lines)


def _qr_code(address: str) -> str:
    code = io.StringIO()
    # Half-height blocks make a smaller code, where the terminal can print them.
    compact = "utf" in (sys.stdout.encoding or "").lower()
    segno.make_qr(address).terminal(code, compact=compact, border=2)
    if compact and os.name == "posix" and sys.stdout.isatty():
        # The blocks are its light squares, so a light terminal would show it in negative.
        return "".join(f"\033[97;40m{line}\033[0m\n" for line in code.getvalue().splitlines())
    return code.getvalue()
