"""The package as users get it, away from the checkout: pytest -m installed"""

import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

pytestmark = pytest.mark.installed

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv"]
PROVED, REFUTED = "direct_flow_bounds_reverse_flow", "conjecture_as_printed"


def environment():
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # With bytecode switched off, a command could not be seen to write it.
    return inherited | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUTF8": "1"}


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, env=environment(), capture_output=True, encoding="utf-8", timeout=1200
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installation:
    def __init__(self, folder, *requirements):
        self.environment, self.work = folder / "environment", folder / "work"
        self.work.mkdir()
        run(*UV, "venv", "--python", sys.executable, self.environment, cwd=folder)
        run(*UV, "pip", "install", "--python", self.environment, *requirements, cwd=folder)
        (self.package,) = self.environment.glob("**/site-packages/qifproof")
        self.scripts = self.environment / ("Scripts" if os.name == "nt" else "bin")
        # As pip does, so that Python has no bytecode left to write. Lemma files get none.
        self.run("python", "-m", "compileall", "-q", "-x", r"qifproof.library", self.package)

    def files(self):
        files = (path for path in self.package.rglob("*") if path.is_file())
        return {path.relative_to(self.package): path.stat().st_mtime_ns for path in files}

    def run(self, program, *arguments):
        return run(self.scripts / program, *arguments, cwd=self.work)

    def qifproof(self, *arguments):
        before = self.files()
        output = self.run("qifproof", *arguments)
        assert self.files() == before, "the command wrote into the installation"
        return output


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, without what git ignores, as a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listing.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]:
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*UV, "build", "--sdist", "--out-dir", folder, repository, cwd=folder)
    run(*UV, "build", "--wheel", "--out-dir", folder, *folder.glob("*.tar.gz"), cwd=folder)
    return Installation(folder, *folder.glob("*.whl"), "pytest")


@pytest.fixture(scope="module")
def from_git(repository, tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("git"), f"qifproof @ git+{repository.as_uri()}")


@pytest.fixture(params=["from_wheel", "from_git"])
def installed(request):
    return request.getfixturevalue(request.param)


def test_the_library_and_its_evidence_are_carried_whole(installed, repository):
    def contents(root):
        files = (f for name in ("proofs", "symbolic", "smt") for f in (root / name).rglob("*"))
        return {file.relative_to(root): file.read_bytes() for file in files if file.is_file()}

    assert contents(installed.package / "library") == contents(repository)
    assert (installed.package / "py.typed").is_file()


def test_nothing_but_qifproof_is_importable(installed):
    code = "from importlib.metadata import files; print(*{f.parts[0] for f in files('qifproof')})"
    tops = set(installed.run("python", "-c", code).split())
    assert tops == {"..", "qifproof", f"qifproof-{version('qifproof')}.dist-info"}


def test_version_and_module(installed):
    expected = f"qifproof, version {version('qifproof')}\n"
    assert installed.qifproof("--version") == expected
    assert installed.run("python", "-m", "qifproof", "--version") == expected


def test_verify(installed):
    claims = json.loads(installed.qifproof("verify", PROVED, REFUTED, "--strict", "--json"))[
        "claims"
    ]
    assert [claim["verdict"] for claim in claims] == ["proved", "refuted"]
    assert claims[0]["details"]["sympy"] == "stored certificate"


def test_a_fresh_search_stores_nothing_even_if_given_the_path(from_wheel):
    library = from_wheel.package / "library" / "proofs"
    assert "all as expected" in from_wheel.qifproof("verify", library, REFUTED, "--fresh")


def test_show(installed):
    assert "Conjecture 1" in installed.qifproof("show", REFUTED)


# The two installations hold the same files, so the long commands run on one.
def test_both_installations_hold_the_same_files(from_wheel, from_git):
    assert from_git.files().keys() <= from_wheel.files().keys()
    for name in (name for name in from_wheel.files() if name.suffix != ".pyc"):
        assert (from_wheel.package / name).read_bytes() == (from_git.package / name).read_bytes()


def test_replay(from_wheel):
    assert "all as expected" in from_wheel.qifproof("replay")


def test_audit(from_wheel):
    """Of the shorter work. The report audits the whole library."""
    excerpt = from_wheel.package / "library" / "proofs" / "group_fairness"
    rows = json.loads(from_wheel.qifproof("audit", excerpt, "--json"))["rows"]
    assert {row["key"]: row["status"] for row in rows}["parity-level"] == "holds"


def test_report(from_wheel, monkeypatch, pytestconfig):
    # The library's printouts go by the code's content, so those of the browser tests serve.
    monkeypatch.setenv("QIFPROOF_CACHE_DIR", str(pytestconfig.cache.mkdir("qifproof")))
    from_wheel.qifproof("report", "-o", "site", "--quick")
    assert REFUTED in (from_wheel.work / "site" / "index.html").read_text(encoding="utf-8")


def test_export(from_wheel):
    assert "Wrote 2 theorems" in from_wheel.qifproof(
        "export", PROVED, REFUTED, "--coq", "-o", "coq"
    )
    assert "Lemma gibbs" in (from_wheel.work / "coq" / "Rules.v").read_text(encoding="utf-8")


def test_a_new_lemma_is_proved_by_the_command_and_by_pytest(from_wheel):
    from_wheel.qifproof("new", "first")
    from_wheel.qifproof("verify", "first.py", "--strict")
    assert (from_wheel.work / "symbolic" / "first" / "first.json").is_file()
    assert " 1 passed" in from_wheel.run("pytest")
