"""The worker processes, as a server uses them."""

import os
import subprocess
import sys

import psutil
import pytest

from tutor.errors import BadInput
from tutor.kit import workers
from tutor.kit.workers import WORKERS, think, think_each


@pytest.fixture
def thinking_here():
    """Here the workers are real."""


@pytest.fixture
def serving(monkeypatch):
    monkeypatch.setattr(workers.runtime, "exists", lambda: True)


def test_with_no_server_the_function_is_simply_called():
    assert think(lambda: os.getpid()) == os.getpid()
    assert list(think_each(pow, [(2, 3), (3, 2)])) == [(0, 8), (1, 9)]


def test_thinking_is_done_elsewhere_at_low_priority(serving):
    worker = think(os.getpid)
    assert worker != os.getpid()
    assert psutil.Process(worker).nice() == getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19)
    assert think(print, "This must not spoil the pipe.") is None
    assert dict(think_each(pow, [(2, power) for power in range(9)])) == {n: 2**n for n in range(9)}


def test_an_error_comes_back_whole(serving):
    with pytest.raises(BadInput) as caught:
        think(exec, "from tutor.errors import BadInput; raise BadInput('One.', 'Two.')")
    assert caught.value.faults == ("One.", "Two.")


def test_a_dead_worker_is_replaced(serving):
    psutil.Process(think(os.getpid)).kill()
    assert [think(pow, 2, 3) for _ in range(WORKERS)] == [8] * WORKERS
    with pytest.raises(ChildProcessError):
        think(os._exit, 1)
    assert think(pow, 2, 3) == 8


def test_batches_leave_a_worker_free_and_stop_when_left(serving, tmp_path):
    gate = tmp_path / "gate"
    held = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.01)"
    jobs = iter([("pass",), *[(held,)] * 50])
    batch = think_each(exec, jobs)
    try:
        assert next(batch) == (0, None)
        assert think(pow, 2, 3) == 8
        batch.close()
    finally:
        gate.touch()
    assert len(list(jobs)) == 51 - WORKERS


def test_a_busy_worker_ends_when_the_server_is_killed():
    job = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"
    script = f"from tutor.kit import workers; workers._in_a_worker(exec, ({job!r},))"
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as server:
        assert int(server.stderr.readline()) != server.pid
        server.kill()
        server.communicate(timeout=60)  # the worker shares this pipe, which closes only when both have ended
