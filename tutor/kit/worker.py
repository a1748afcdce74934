"""A worker process. It answers the calls that come down its input, and ends the moment that input closes.

It is not one of `multiprocessing`'s, which would run Streamlit's `__main__`, the app, again in each worker.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import IO

import psutil


def send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Wait for one whole message. A closed pipe raises EOFError, or UnpicklingError in mid-message."""
    return bytes(pickle.load(pipe))


def _answer(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _listen(pipe: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    try:
        while True:
            calls.put(receive(pipe))
    finally:  # the server has gone, however it went
        os._exit(0)


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer
    psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else 19)
    # The pipes move off the standard streams, where a stray print would spoil them.
    asked, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[asked, calls], daemon=True).start()
    while True:
        send(answers, _answer(calls.get()))


if __name__ == "__main__":
    _work()
