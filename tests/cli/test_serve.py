"""`tutor` itself. Nothing here listens on, or speaks to, anything but loopback."""

import asyncio
import errno
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from tests.benchmarks.load.crowd import Record, together
from tests.benchmarks.load.visitors import MIX
from tests.browser.harness import Server, free_port
from tutor.cli import main, serve
from tutor.errors import BadInput

# `tutor`, kept on loopback even with --lan, with every attempt to reach out stopped and printed.
WATCHED = """
import sys
from tutor.cli import main, serve

def stop(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("REACHED OUT", event, arguments, flush=True)
        raise OSError("stopped by the test")
    if event == "import" and arguments[0] in ("pandas", "pyarrow"):
        print("LOADED", arguments[0], flush=True)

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


def test_small_messages_are_not_held_back():
    async def no_delay():
        accepted = asyncio.Queue()
        listener = serve.listen(free_port(), lan=False)
        async with await asyncio.start_server(lambda _, writer: accepted.put_nowait(writer), sock=listener):
            with socket.create_connection(listener.getsockname()), closing(await accepted.get()) as writer:
                return writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, no_delay()).result()


def test_a_busy_port_is_named_and_no_other_is_taken():
    port = free_port()
    with serve.listen(port, lan=False), pytest.raises(BadInput, match=f"Port {port} is busy") as refusal:
        serve.listen(port, lan=False)
    assert "Saved games belong to the address" in str(refusal.value)


@pytest.mark.parametrize("port", [0, -1, 65536])
def test_an_impossible_port_is_refused(port):
    with pytest.raises(BadInput, match="from 1 to 65535"):
        serve.listen(port, lan=False)


def offered(monkeypatch, cards):
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
    monkeypatch.setattr(serve.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        serve.psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "off") for n in cards}
    )
    return serve.lan_addresses()


def test_the_home_network_is_offered_first(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
        "off": "10.9.9.9",
    }
    assert offered(monkeypatch, cards) == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


@pytest.mark.parametrize("name", ["Wi-Fi", "en0", "Ethernet"])
@pytest.mark.parametrize("real", ["172.20.10.2", "10.0.0.23"])
def test_no_virtual_adapter_comes_before_the_real_one(monkeypatch, name, real):
    others = {
        "Tailscale": "100.101.102.103",
        "utun4": "100.64.0.7",
        "en5": "169.254.3.4",
        "VMware Network Adapter VMnet8": "192.168.132.1",
        "Ethernet 2": "192.168.56.1",
        "Ethernet 3": "192.168.80.1",
        "vEthernet (WSL)": "192.168.16.5",
        "br-4f2a": "192.168.32.1",
    }
    assert offered(monkeypatch, {**others, name: real})[0] == real


@pytest.mark.parametrize("lan", [False, True])
@pytest.mark.parametrize("taken", ["127.0.0.1", "0.0.0.0", "::"])
def test_on_macos_a_port_is_busy_whichever_address_holds_it(monkeypatch, taken, lan):
    def bind(address):  # with SO_REUSEADDR, macOS refuses only the very same address
        if address == (taken, 8501):
            raise OSError(errno.EADDRINUSE, "Address already in use")

    fake = MagicMock(bind=bind)
    fake.__enter__.return_value = fake
    monkeypatch.setattr(serve.socket, "socket", lambda *_, **__: fake)
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="darwin"))
    with pytest.raises(BadInput, match="Port 8501 is busy"):
        serve.listen(8501, lan=lan)
    assert serve.listen(8502, lan=lan) is fake


def test_the_invitation_has_an_address_a_code_and_who_can_reach_it():
    text = serve.invitation(["192.168.1.20", "10.0.0.5"], 8501)
    assert "open http://192.168.1.20:8501" in text and "try http://10.0.0.5:8501" in text
    assert len(text.splitlines()) > 15
    assert "Anyone on the same network" in text and "whole internet" not in text
    assert "no network" in serve.invitation([], 8501)


@pytest.mark.parametrize("lan", [False, True])
def test_only_lan_prints_the_invitation(monkeypatch, capsys, lan):
    monkeypatch.setattr(serve, "listen", MagicMock())
    monkeypatch.setattr(serve, "lan_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setattr("tutor.host.server.serve", lambda _, on_ready: on_ready())
    serve.run(SimpleNamespace(port=8501, lan=lan, no_browser=True))
    assert ("http://192.168.1.20:8501" in capsys.readouterr().out) == lan


def test_visitors_get_their_own_answers_and_the_server_contacts_nobody():
    server, record = Server(command=[sys.executable, "-c", WATCHED]).start("--lan"), Record()
    one_of_each = {script: number for number, script in enumerate(MIX)}.values()
    # An unknown origin is what would make Streamlit look up this machine's public address.
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    stranger = {**upgrade, "Sec-WebSocket-Key": "A" * 22 + "==", "Origin": "http://stranger.invalid"}
    try:
        # In a thread of its own, as Playwright may have left an event loop running in this one.
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, together(server.port, one_of_each, record, 4, pause=0)).result()
        refused, _ = get(server, "/_stcore/stream", stranger)
    finally:
        server.stop()
    assert record.run_checks() > 10
    assert record.faults == []
    assert refused.status == 403
    assert f"http://192.168.1.20:{server.port}" in server.output
    assert "Traceback" not in server.output and "REACHED OUT" not in server.output
    assert "LOADED" not in server.output, "Nothing needs these, and they take 70 MB."


def get(server, path, headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read()


@pytest.mark.parametrize("words", [["--\x1b[2J"], ["verify", "\x1b]0;title\x07"]])
def test_an_unknown_argument_gets_the_usage_and_none_of_its_escape_codes(words, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(words)
    printed = capsys.readouterr().err
    assert stopped.value.code == 2
    assert printed.startswith("usage: tutor") and "unrecognized arguments" in printed
    assert not {"\x1b", "\x07"} & set(printed)
