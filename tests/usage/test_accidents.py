"""Ctrl-C, crashes, closed pipes and narrow encodings."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from qifproof.cli import main

AS_MODULE = "import runpy; runpy.run_module('qifproof', run_name='__main__', alter_sys=True)"
AS_SCRIPT = "script()"
COUNTS = Path(__file__).parents[2] / "examples" / "compas_counts.csv"


def at_import(condition, action, start):
    """A program that does something at the first import that meets the condition."""
    return f"""
import _signal, sys
from importlib.metadata import entry_points
(entry,) = entry_points(group="console_scripts", name="qifproof")
script = lambda: entry.load()()
_signal.signal(_signal.SIGINT, _signal.default_int_handler)

def ctrl_c():
    _signal.raise_signal(_signal.SIGINT)

def ctrl_c_in_disguise():
    try:
        ctrl_c()
    except KeyboardInterrupt:
        pass
    raise ImportError("as an extension module reports it")

class Hook:
    def find_spec(self, name, *_):
        if {condition}:
            sys.meta_path.remove(self)
            {action}

sys.meta_path.insert(0, Hook())
{start}
"""


FIRST = "'qifproof' in sys.modules and name != 'qifproof.__main__'"


@pytest.mark.parametrize(
    ("condition", "action", "start", "argument"),
    [
        (FIRST, "ctrl_c()", AS_MODULE, "list"),
        (FIRST, "ctrl_c()", AS_SCRIPT, "list"),
        ("name == 'click'", "ctrl_c()", AS_SCRIPT, "list"),
        ("name == 'qifproof.kernel.flow'", "ctrl_c()", AS_MODULE, "list"),
        ("name == 'qifproof.cli.verify'", "ctrl_c()", AS_SCRIPT, "--help"),
        ("name == 'loky'", "ctrl_c_in_disguise()", AS_SCRIPT, "verify"),
    ],
    ids=["module", "script", "click", "kernel", "help", "disguised"],
)
def test_ctrl_c_during_start_up(python, condition, action, start, argument):
    done = python("-c", at_import(condition, action, start), argument)
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")


def test_the_library_leaves_signals_alone(python):
    handler = "signal.getsignal(signal.SIGINT)"
    code = f"import signal; before = {handler}; from qifproof import *; import qifproof.__main__"
    assert python("-c", f"{code}; print({handler} is before)").stdout == "True\n"


def test_a_crash_before_any_command_is_no_verdict(python):
    done = python("-c", at_import("name == 'click'", "raise ImportError('gone')", AS_SCRIPT))
    assert done.returncode == 70
    assert "ImportError: gone" in done.stderr


@pytest.mark.parametrize("error", [KeyError, EOFError, MemoryError, BaseException])
def test_a_crash_in_a_command_is_no_verdict(monkeypatch, error):
    def crash(*arguments, **options):
        raise error("unforeseen")

    monkeypatch.setattr(main.get_command(None, "list"), "callback", crash)
    done = CliRunner().invoke(main, ["list"])
    assert done.exit_code == 70
    assert "unforeseen" in done.stderr and "qifproof crashed" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports another error")
@pytest.mark.parametrize("arguments", [["--help"], ["replay", "conjecture_as_printed"]])
def test_a_closed_pipe_is_no_verdict(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        command = [sys.executable, "-m", "qifproof", *arguments]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, timeout=300)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    "arguments",
    [
        ["list", "caps_direct_flow"],
        ["show", "reverse_flow_caps_direct_flow"],
        ["region", "--help"],
        ["measure", str(COUNTS), "--group=race", "--prediction=score", "--weight=people"],
        ["verify", "α≤β.py"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_output_is_utf_8_whatever_the_stream_was(encoding, arguments):
    wide, narrow = (CliRunner(charset).invoke(main, arguments) for charset in ("utf-8", encoding))
    assert not wide.output.isascii()
    assert (narrow.exit_code, narrow.output_bytes) == (wide.exit_code, wide.output_bytes)


def test_output_in_the_c_locale():
    settings = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "qifproof", "show", "reverse_flow_caps_direct_flow"]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, timeout=300)
    assert done.returncode == 0
    assert "≤" in done.stdout.decode()
