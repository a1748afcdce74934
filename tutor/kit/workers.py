"""Long thinking, done in a few low-priority processes so that it never holds up another visitor's tap.

The function must be at the top of a module, and best one that does not import Streamlit. Its arguments and
its result are pickled, so it can't change them in place. With no server, it is simply called.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from threading import local
from typing import Any, TypeVar, TypeVarTuple, cast

from streamlit import runtime

from tutor.kit.one_at_a_time import let_others_go
from tutor.kit.worker import receive, send

WORKERS = min(max(os.cpu_count() or 1, 2), 4)  # each starts when it is first needed

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_waiters = ThreadPoolExecutor(WORKERS, "worker")  # each thread has one process, and waits on its pipe
_batches = ThreadPoolExecutor(WORKERS - 1, "batch")  # so all batches together leave one worker to `think`
_own = local()


def think(function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Return `function(*arguments)`, or raise what it raises. The first to ask is served first."""
    let_others_go()
    return _in_a_worker(function, arguments) if runtime.exists() else function(*arguments)


def think_each(
    function: Callable[..., Result], jobs: Iterable[tuple[Any, ...]]
) -> Iterator[tuple[int, Result]]:
    """Yield each job's index and `function(*job)`, as they finish.

    Only a few jobs are handed out at a time, so visitors' batches take turns, and one that is left stops.
    """
    waiting = enumerate(jobs)
    if not runtime.exists():
        yield from ((index, function(*job)) for index, job in waiting)
        return
    running: dict[Future[Result], int] = {}
    try:
        while True:
            for index, job in islice(waiting, WORKERS - len(running)):
                running[_batches.submit(_in_a_worker, function, job)] = index
            if not running:
                return
            let_others_go()
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(done), done.result()
    finally:
        for left in running:
            left.cancel()


def _in_a_worker(function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    result, error = pickle.loads(_waiters.submit(_ask, pickle.dumps((function, arguments))).result())
    if error:
        raise error
    return cast(Result, result)


def _ask(call: bytes) -> bytes:
    """If the worker has died, a new one gets the call. If that dies too, the call itself is the cause."""
    for _ in range(2):
        worker = _own.worker = getattr(_own, "worker", None) or _start()
        assert worker.stdin and worker.stdout
        try:
            send(worker.stdin, call)
            return receive(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _own.worker = None
            with suppress(OSError), worker:
                worker.kill()
    raise ChildProcessError("Two workers in a row died on one call.")


def _start() -> subprocess.Popen[bytes]:
    # The server's own path, as a host may run the tutor without installing it.
    settings = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", "tutor.kit.worker"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | settings)
