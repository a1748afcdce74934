from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tutor.kit import one_at_a_time as module
from tutor.kit.one_at_a_time import let_others_go, one_at_a_time

LONG = 60  # only a failure waits this long


@pytest.fixture
def visitor(monkeypatch):
    """Ask for a page in another thread, and get the event of its being drawn."""
    monkeypatch.setattr(module, "PATIENCE_SECONDS", LONG * 2)
    with ThreadPoolExecutor() as threads:

        def ask():
            drawn = Event()
            threads.submit(one_at_a_time()(drawn.set))
            return drawn

        yield ask


def test_a_page_waits_for_the_one_ahead_even_if_that_one_fails(visitor):
    with pytest.raises(ZeroDivisionError), one_at_a_time():
        drawn = visitor()
        with one_at_a_time():  # a fragment
            pass
        assert not drawn.wait(0.05)
        raise ZeroDivisionError
    assert drawn.wait(LONG)


def test_nobody_waits_for_a_page_that_is_thinking(visitor):
    with one_at_a_time():
        drawn = visitor()
        let_others_go()
        assert drawn.wait(LONG)


def test_nobody_waits_for_the_end_of_a_slow_page(visitor, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 0.01)
    with one_at_a_time():
        assert all(drawn.wait(LONG) for drawn in [visitor(), visitor()])
