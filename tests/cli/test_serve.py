"""`tutor` itself. Nothing here listens on, or speaks to, anything but loopback."""

import socket
import sys
from http.client import HTTPConnection
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from tests.browser.harness import Server, free_port
from tutor.cli import serve
from tutor.errors import BadInput

# `tutor --lan`, kept on loopback, with every attempt to reach out stopped and printed.
WATCHED = """
import sys
from tutor.cli import main, serve

def stop(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("REACHED OUT", event, arguments, flush=True)
        raise OSError("stopped by the test")

listen = serve.listen
serve.listen = lambda port, lan: listen(port, lan=False)
serve.lan_addresses = lambda: ["192.168.1.20"]
sys.addaudithook(stop)
main()
"""


@pytest.mark.parametrize(("lan", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_this_machine(monkeypatch, lan, address):
    monkeypatch.setattr(serve.socket, "socket", MagicMock())
    serve.listen(8501, lan=lan).bind.assert_called_once_with((address, 8501))


def test_a_busy_port_is_named_and_no_other_is_taken():
    port = free_port()
    with serve.listen(port, lan=False), pytest.raises(BadInput, match=f"Port {port} is busy") as refusal:
        serve.listen(port, lan=False)
    assert "Saved games belong to the address" in str(refusal.value)


@pytest.mark.parametrize("port", [0, -1, 65536])
def test_an_impossible_port_is_refused(port):
    with pytest.raises(BadInput, match="from 1 to 65535"):
        serve.listen(port, lan=False)


def test_the_home_network_is_offered_first(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
        "off": "10.9.9.9",
    }
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
    monkeypatch.setattr(serve.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        serve.psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "off") for n in cards}
    )
    assert serve.lan_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_the_invitation_has_an_address_a_code_and_who_can_reach_it():
    text = serve.invitation(["192.168.1.20", "10.0.0.5"], 8501)
    assert "open http://192.168.1.20:8501" in text and "try http://10.0.0.5:8501" in text
    assert len(text.splitlines()) > 15
    assert "Anyone on the same network" in text and "whole internet" not in text
    assert "no network" in serve.invitation([], 8501)


def test_the_server_compresses_and_contacts_nobody():
    server = Server(command=[sys.executable, "-c", WATCHED]).start("--lan")

    def get(path, headers):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        connection.close()
        return response

    try:
        page = get("/", {"Accept-Encoding": "gzip"})
        # An unknown origin is what would make Streamlit look up this machine's public address.
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
        stranger = {**upgrade, "Sec-WebSocket-Key": "A" * 22 + "==", "Origin": "http://stranger.invalid"}
        refused = get("/_stcore/stream", stranger)
    finally:
        server.stop()
    assert page.getheader("Content-Encoding") == "gzip"
    assert page.getheader("Content-Security-Policy").startswith("default-src 'self'")
    assert refused.status == 403
    assert f"http://192.168.1.20:{server.port}" in server.output
    assert "REACHED OUT" not in server.output
