import os
import subprocess
import sys
from importlib import import_module

import pytest

from tutor.cli import SUBCOMMANDS, main

TIMUR = [sys.executable, "-m", "tutor", "timur", "--mongols", "0,0,6", "--units", "0,0,0"]


@pytest.mark.parametrize(("word", "hint"), [("odd", "Did you mean “odds”?"), ("help", "Choose from odds,")])
def test_an_unknown_command_is_named_and_starts_no_server(word, hint, capsys):
    assert main([word, "--json"]) == 2
    assert f"“{word}” is not a command. {hint}" in capsys.readouterr().err


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_each_help_fits_a_terminal(name, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    text = capsys.readouterr().out
    assert import_module(f"tutor.cli.{name}").__doc__.strip() in text
    assert max(map(len, text.splitlines())) <= 80


def test_no_subcommand_imports_streamlit():
    modules = ", ".join(f"tutor.cli.{name}" for name in SUBCOMMANDS)
    script = f"import sys, {modules}; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_minus_sign_survives_a_windows_pipe():
    done = subprocess.run(TIMUR, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert done.stdout.decode().startswith("Timur: −3.00")


def test_a_closed_pipe_gives_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(TIMUR, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")
