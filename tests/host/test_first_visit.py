"""What `tutor` sends a browser before any page has run."""

import gzip
import io
import json
import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin

import pytest
from PIL import Image
from websockets.sync.client import connect

from tests.browser.harness import Server
from tutor.host import insides

GZIP = {"Accept-Encoding": "gzip"}
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
COMPRESSED = {
    f"Mozilla/5.0 (iPhone) {WEBKIT} Version/17.0 Mobile/15E148 Safari/604.1": False,
    f"Mozilla/5.0 (iPhone) {WEBKIT} CriOS/140.0 Mobile/15E148 Safari/604.1": False,
    f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/26.0 Safari/605.1.15": False,
    "Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36": True,
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:140.0) Gecko/20100101 Firefox/140.0": True,
}


@pytest.fixture(scope="module")
def server():
    running = Server().start()
    yield running
    running.stop()


def get(server, path, headers=GZIP):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.sent = response.read()
    assert response.status == 200, path
    response.body = (
        gzip.decompress(response.sent) if response.getheader("Content-Encoding") else response.sent
    )
    return response


def test_a_first_visit_is_compressed_and_asks_only_this_host(server):
    page = get(server, "/odds")
    wanted = re.findall(r'(?:src|href)="\.(/static/[^"]+)"', page.body.decode())
    files = [get(server, path) for path in wanted]
    assert page.getheader("Content-Security-Policy").startswith("default-src 'self'")
    assert {path.split("/")[-1].split(".")[0] for path in wanted} >= {"index", *insides.SOON_NEEDED}
    assert all(file.getheader("Content-Encoding") == "gzip" for file in files)
    assert sum(len(file.sent) for file in files) < 700_000
    assert not any(b"SourceSans" in file.body for file in [page, *files])
    assert get(server, "/odsd", {"Accept": "text/html"}).body == page.body


def test_streamlits_own_addresses_give_its_own_files(server):
    for path in [*insides.files_named("PlotlyChart"), *insides.files_named("index", ".css")]:
        assert get(server, path).body == get(server, path, {}).body == insides.FILES[path].read_bytes()


def test_the_manifest_makes_an_app_with_its_icons(server):
    links = dict(re.findall(r'<link rel="([\w-]+)"[^>]* href="\.([^"]+)"', get(server, "/").body.decode()))
    manifest = json.loads(get(server, links["manifest"]).body)
    assert (manifest["display"], urljoin(links["manifest"], manifest["start_url"])) == ("standalone", "/")
    icons = {urljoin(links["manifest"], icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    assert icons[links["apple-touch-icon"]] == "180x180" and {"192x192", "512x512"} < set(icons.values())
    for path, size in icons.items():
        assert "{}x{}".format(*Image.open(io.BytesIO(get(server, path).body)).size) == size


def test_websockets_are_compressed_for_all_but_apples_browsers(server):
    stream = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    for agent, wanted in COMPRESSED.items():
        with connect(
            stream, origin=server.url, user_agent_header=agent, proxy=None, open_timeout=90
        ) as socket:
            assert ("Sec-WebSocket-Extensions" in socket.response.headers) == wanted, agent
