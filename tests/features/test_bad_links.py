"""Hostile text in every parameter that each view reads, and in the files and boxes that the pages take."""

import json
from random import Random
from urllib.parse import parse_qsl

import pytest

from tests.app import open_app, page_text
from tests.views import VIEWS
from tutor.kit.address import Address

MARK = "zqx"  # in each hostile text, to follow it through the page
HOSTILE = (
    f"![{MARK}](//{MARK}.invalid/a.png)",
    f"[{MARK}](http://{MARK}.invalid)",
    f"<img src={MARK} onerror=alert(1)>",
    f'"><a href=//{MARK}.invalid>',
    f"**{MARK}** :red[a] $b$ www.{MARK}.invalid",
    f"{MARK}\x00\u202e{{0}}%s",
    MARK * 10_000,
)
BAD_NUMBERS = ("9" * 5000, "99999999999", "-99999", "1e999", "²")
EMPTY = dict.fromkeys(("table", "progress", "mantua-battle"))
FREE_TEXT = {"q"}
INERT = {"html", "text", "code", "text_input", "text_area"}


@pytest.fixture
def read(monkeypatch):
    """The names that the page asks its link for."""
    names, text = {}, Address.text

    def noting(address, name):
        if name != "switches":
            names[name] = None
        return text(address, name)

    monkeypatch.setattr(Address, "text", noting)
    return names


def assert_text_stays_text(app):
    for element in app._tree:
        shown = str(getattr(element, "proto", ""))
        if MARK not in shown:
            continue
        if element.type == "html":
            tags = [part.split(">")[0] for part in element.proto.body.split("<")[1:]]
            assert not [tag for tag in tags if MARK in tag]
        elif element.type == "bidi_component":
            assert "svg" not in json.loads(element.proto.json)  # the only data that is drawn as markup
        else:
            assert element.type in INERT, shown[:300]
            assert MARK not in getattr(element.proto, "label", "")


def faults_shown(app):
    return " ".join(html.proto.body for html in app.get("html") if 'class="note bad"' in html.proto.body)


@pytest.mark.parametrize("view", VIEWS)
def test_bad_values_are_named_and_the_rest_is_kept(view, read):
    route, _, query = view.partition("?")
    good, rng = dict(parse_qsl(query)), Random(view)
    clean = open_app(route, good, storage=EMPTY)
    assert not faults_shown(clean)
    others = [name for name in read if name not in good and name not in FREE_TEXT]

    # A page lists 30 faults at most.
    for first in range(0, len(others), 25):
        bad = {name: rng.choice(HOSTILE + BAD_NUMBERS) for name in others[first : first + 25]}
        app = open_app(route, good | bad, storage=EMPTY)
        assert_text_stays_text(app)
        assert not [name for name in bad if f" {name} " not in faults_shown(app)], bad
        if route != "/table":  # which drops a link that it has dealt with
            assert good.keys() <= app.query_params.keys()
        if "drills" not in view:  # whose question is random
            assert said(app) == said(clean)

    for name in [*good, *FREE_TEXT.intersection(read)]:
        app = open_app(route, good | {name: rng.choice(HOSTILE)}, storage=EMPTY)
        assert_text_stays_text(app)
        assert name in FREE_TEXT or f" {name} " in faults_shown(app)


def said(app):
    """What the view says, apart from its faults."""
    return [html.proto.body for html in app.get("html") if 'class="note bad"' not in html.proto.body]


@pytest.mark.parametrize("route", ["/", "/glossary", "/rulings", "/cards"])
def test_typed_text_stays_text(route):
    app = open_app(route, storage=EMPTY)
    for text in HOSTILE:
        next(box for box in app.text_input if box.key in ("search", "words")).set_value(f"fort {text}").run()
        assert not app.exception
        assert_text_stays_text(app)


@pytest.mark.parametrize("route", ["/table", "/learn"])
def test_a_files_name_and_contents_stay_text(route):
    app = open_app(route, storage=EMPTY)
    for text in HOSTILE[:5]:
        contents = {"format": 1, text: text, "spaces": {text: text, "malwa": text}}
        for raw in (json.dumps(contents).encode(), text.encode() + b"\xff\n: ["):
            app.file_uploader[0].set_value((f"{text}.json", raw, "application/json")).run()
            assert not app.exception
            assert faults_shown(app), page_text(app)
            assert_text_stays_text(app)
