"""pytest collects what `qifproof verify` finds, and leaves other projects alone.

`nox -s floors` names folders with old versions of pytest, on which these tests then run.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from qifproof.lemmas.loading import select

FOLDERS = os.environ.get("QIFPROOF_TEST_PYTESTS", "").split(os.pathsep)
HEAD = "from qifproof import lemma, reals\n"
EXPLODES = "raise SystemExit('this file was imported')\n"
TEST = "def test_plain():\n    assert True\n"
MAKE = """
def make(name):
    def claim(x):
        return x == x
    claim.__name__ = name
    return lemma(x=reals())(claim)
"""


def stating(name, decorator="lemma(x=reals())"):
    return f"@{decorator}\ndef {name}(x):\n    return x == x\n"


def kept_anywhere(prefix):
    return f"""{HEAD}{MAKE}
LIST = [make("{prefix}_listed")]
DICT = {{"key": make("{prefix}_keyed")}}
make("{prefix}_unbound")
one = another = make("{prefix}_bound_twice")
class Plain:
    held = make("{prefix}_in_a_class")
class TestBase:
    test_held = make("{prefix}_in_a_test_class")
class TestDerived(TestBase):
    pass
"""


LEMMAS = {
    "plain.py": kept_anywhere("plain"),
    "test_kept.py": kept_anywhere("test"),
    "conftest.py": kept_anywhere("conftest"),
    "inner/conftest.py": HEAD + stating("in_an_inner_conftest"),
    "test_borrowing.py": "from test_kept import LIST, make, one\nmake('borrowed_maker')",
    "_first.py": HEAD + MAKE,
    "_second.py": "from ._first import (\n    lemma as law,  # renamed (once)\n    reals,\n)",
    "_third.py": "from ._second import *\nimport functools\n"
    "on_the_line = functools.partial(law, x=reals())\nTOOLS = {}\nTOOLS['law'] = on_the_line",
    "_package/__init__.py": "from .deep import *",
    "_package/deep.py": "from .._first import lemma, reals",
    "reexported.py": "from ._first import lemma, reals\n" + stating("reexported"),
    "chained.py": "from ._third import *\n" + stating("chained", "law(x=reals())"),
    "partial.py": "from . import _third as t\n" + stating("partial", "t.on_the_line()"),
    "stored.py": "from ._third import TOOLS\n" + stating("stored", "TOOLS['law']()"),
    "packaged.py": "from ._package import lemma, reals\n" + stating("packaged"),
    "lib/kit/__init__.py": "",
    "lib/kit/laws.py": HEAD + MAKE,
    "absolute.py": "import kit.laws\nkit.laws.make('absolute')",
    "_elsewhere/far/remote.py": HEAD,
    "pathed.py": "import pathlib, sys\n"
    "sys.path.append(str(pathlib.Path(__file__).parent / '_elsewhere' / 'far'))\n"
    "from remote import lemma, reals\n" + stating("pathed"),
    "by_name.py": "import importlib\nq = importlib.import_module('qifproof')\n"
    + stating("by_name", "q.lemma(x=q.reals())"),
    "executed.py": f"{HEAD}exec({stating('executed')!r})",
    "_drafts/draft.py": HEAD + stating("draft"),
}


@pytest.fixture
def project(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    write({"pytest.ini": "[pytest]\n"})
    return write


@pytest.fixture(params=FOLDERS, ids=lambda folder: Path(folder).name or "installed")
def run(request, tmp_path):
    """Runs pytest with no other plugin, and gives the finished process."""

    def run(*arguments, status=0):
        path = os.pathsep.join(filter(None, [request.param, str(tmp_path / "lib")]))
        settings = {"PYTHONPATH": path, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}
        code = f"import qifproof, pytest; assert pytest.__file__.startswith({request.param!r})"
        done = subprocess.run(
            [sys.executable, "-c", f"{code}; exit(pytest.main())", "-pqifproof", "-q", *arguments],
            cwd=tmp_path,
            env=os.environ | settings,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account may not make links")


def listed(output):
    return sorted(line for line in output.splitlines() if "::" in line)


def test_pytest_collects_what_verify_finds(project, run, python, tmp_path):
    project(LEMMAS)
    code = "import sys; sys.path.append('lib'); from qifproof.lemmas.loading import select\n"
    done = python("-c", code + "print(*(claim.id for claim in select(['.'])))")
    assert len(found := sorted(done.stdout.split())) == 29, done.stderr
    output = run("--collect-only", "--import-mode=importlib", "-W", "error")
    assert sorted(line.partition("::")[2] for line in listed(output)) == found
    assert "warning" not in output


def test_a_false_lemma_fails_the_run(project, run):
    false = stating("wrong").replace("x == x", "x > 0")
    project({"_common.py": HEAD, "laws.py": f"from ._common import *\n{false}{TEST}"})
    output = run("laws.py", status=1)
    assert "wrong is refuted, but should be proved" in output
    assert "1 failed, 1 passed" in output


def test_a_slip_is_an_error_wherever_it_is(project, run):
    twice = HEAD + stating("twice") * 2
    project(dict.fromkeys(["laws.py", "test_laws.py", "conftest.py"], twice))
    project({"_common.py": HEAD, "typo.py": "from ._common import lemma\ndef ("})
    project({"deep/_near.py": HEAD, "deep/astray.py": "from _near import *\n" + stating("astray")})
    output = run(status=2)
    for name in "laws.py", "test_laws.py", "conftest.py":
        assert f"{os.sep}{name}:5: twice is also defined at" in output
    assert "typo.py:2: SyntaxError" in output
    assert "write `from ._near import ...`" in output


def test_lemmas_that_are_imported_and_not_collected_are_named(project, run):
    inside = f"{HEAD}{MAKE}def test_plain():\n    assert make('made_in_a_test')\n"
    project({"_laws.py": HEAD + stating("in_a_helper"), "other.py": HEAD + stating("unasked")})
    project({"test_it.py": f"import _laws, other\n{inside}"})
    output = run("test_it.py", "-W", "error")
    assert output.count("qifproof did not collect") == 1
    assert "_laws.py: in_a_helper" in output
    assert "unasked" not in output and "made_in_a_test" not in output


def test_a_test_module_runs_the_lemmas_that_it_takes_from_a_helper(project, run):
    project({"_laws.py": HEAD + stating("taken") + stating("left")})
    project({"test_it.py": "from _laws import taken"})
    output = run("--collect-only")
    assert listed(output) == ["test_it.py::taken"]
    assert "_laws.py: left\n" in output


def test_a_file_with_two_names_is_collected_once(project, run, tmp_path):
    project({"b/laws.py": HEAD + stating("linked")})
    link(tmp_path / "b" / "same.py", "laws.py")
    assert len(listed(run("--collect-only"))) == len(select([str(tmp_path)])) == 1


@pytest.mark.parametrize("mode", ["prepend", "append", "importlib"])
def test_an_odd_project_runs_as_it_would_without_the_plugin(project, run, tmp_path, mode):
    project(
        {
            "test_plain.py": TEST,
            "latin.py": b"# qifproof \xe9\nimport os\n",
            "binary.py": b"qifproof\x00\xff",
            "escape.py": "import qifproof\npattern = '\\d'\n" + EXPLODES,
            "nested.py": "import qifproof\nx = 1" + " + 1" * 20_000,
            "folder.py/data.txt": "",
            "locked.py": EXPLODES,
            "above.py": "from " + "." * 99 + " import x\n" + EXPLODES,
            "setup.py": "requires = ['qifproof']\nexec('')\n" + EXPLODES,
            "ping.py": "import qifproof\nfrom pong import x\nx.y()\n" + EXPLODES,
            "pong.py": "import ping.x.z as x\n" + EXPLODES,
        }
    )
    (tmp_path / "locked.py").chmod(0)
    link(tmp_path / "dangling.py", "nowhere.py")
    output = run(f"--import-mode={mode}", "-W", "error", "-p", "no:cacheprovider")
    assert "\n1 passed in" in output


def test_doctests_run_beside_lemmas(project, run):
    doctest = '"""\n>>> 1 + 1\n2\n"""\n'
    project({"_common.py": HEAD, "plain.py": doctest, "both.py": doctest + HEAD + stating("a")})
    project({"relative.py": "from ._common import *\n" + stating("b")})
    project({"test_laws.py": HEAD + stating("c")})
    assert listed(run("--collect-only", "--doctest-modules")) == [
        "both.py::a",
        "both.py::both",
        "plain.py::plain",
        "relative.py::b",
        "test_laws.py::c",
    ]
