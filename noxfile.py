"""The project's tasks. `nox` alone runs the quick ones, and `nox --list` shows them all."""

import os
import re
import shutil
from pathlib import Path

import nox

nox.needs_version = ">=2025.2.9"
nox.options.sessions = ["lint", "typecheck", "tests", "verify"]
nox.options.reuse_venv = "yes"
nox.options.default_venv_backend = "uv|virtualenv"

PROJECT = nox.project.load_toml("pyproject.toml")
SLOW = ("--strict", "--slow", "--timeout", "300")
# A file's tests stay together, so that its costly fixtures are built once.
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")
STANDARD_AXIOMS = ("ClassicalDedekindReals.", "Classical_Prop.", "FunctionalExtensionality.")
ERRATA = ("qifproof", "audit", "--errata", "docs/errata.md")


def keep_bytecode(session: nox.Session) -> None:
    """uv compiles nothing, so without this each new process might compile sympy again."""
    session.env["PYTHONDONTWRITEBYTECODE"] = ""


def install(session: nox.Session, *groups: str, extras: str = "") -> None:
    keep_bytecode(session)
    session.install("--editable", f".{extras}", *nox.project.dependency_groups(PROJECT, *groups))


@nox.session
def verify(session: nox.Session) -> None:
    """Check every claim four ways, and fail on stale evidence or errata."""
    install(session)
    session.run("qifproof", "verify", "--strict", *(session.posargs or ["--frozen"]))
    if not session.posargs:
        session.run(*ERRATA, "--frozen", silent=True)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests and the property tests."""
    install(session, "test", extras="[all]")
    session.run("pytest", *(session.posargs or IN_PARALLEL))


@nox.session(python=nox.project.python_versions(PROJECT))
def pythons(session: nox.Session) -> None:
    """Run `tests` and verify the library on each Python that pyproject.toml lists."""
    tests(session)
    session.run("qifproof", "verify", "--strict", "--frozen")


@nox.session
def lint(session: nox.Session) -> None:
    """Check the style of all code, and the direction of imports."""
    install(session, "lint")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")


@nox.session
def typecheck(session: nox.Session) -> None:
    """Run strict mypy on the source."""
    install(session, "typecheck", "test", extras="[all]")
    session.run("mypy")


@nox.session
def browser(session: nox.Session) -> None:
    """Test the report in headless Chromium and Firefox, which must be on the PATH."""
    install(session, "browser")
    session.run("pytest", "-m", "browser", "tests/browser", *session.posargs)


def coq_tool(old: str, new: str) -> list[str]:
    """Rocq 9 has these tools as subcommands, and the old names only in a compatibility package."""
    return [old] if shutil.which(old) else ["rocq", new]


def need_coq(session: nox.Session) -> None:
    needed = ["make"] if shutil.which("rocq") else ["coqc", "coq_makefile", "make"]
    if missing := [name for name in needed if not shutil.which(name)]:
        session.error(
            f"{missing[0]} is not on the PATH. On Debian 12 or Ubuntu, run `sudo apt-get install "
            "coq make`; elsewhere, `opam install coq.8.16.1`. Nothing else in qifproof needs Coq"
        )


@nox.session
def coq(session: nox.Session) -> None:
    """Export the whole library, or the claims after `--`, and have Coq check it."""
    need_coq(session)
    install(session)
    folder = Path(session.create_tmp(), "coq")
    shutil.rmtree(folder, ignore_errors=True)
    session.run("qifproof", "export", *session.posargs, "--coq", "-o", str(folder))
    with session.chdir(folder):
        generator = coq_tool("coq_makefile", "makefile")
        session.run(*generator, "-f", "_CoqProject", "-o", "CoqMakefile", external=True)
        session.run("make", "-f", "CoqMakefile", f"-j{os.cpu_count() or 1}", external=True)
        again = (*coq_tool("coqc", "compile"), "-Q", ".", "Qifproof", "Assumptions.v")
        printed = session.run(*again, external=True, silent=True) or ""
    axioms = re.findall(r"(?m)^([\w.']+)(?: :|$)", printed)
    if foreign := [name for name in axioms if not name.startswith(STANDARD_AXIOMS)]:
        session.error(f"These are assumed, and are not the standard library's: {foreign}")
    session.log(f"Coq accepts every theorem. They rest on {', '.join(axioms)}.")


@nox.session
def coq_sample(session: nox.Session) -> None:
    """Have Coq accept a sample that uses every rule, and refuse false theorems."""
    need_coq(session)
    install(session, "test")
    session.run("pytest", "-m", "coq", "tests/coq", "property_tests/test_coq.py", *session.posargs)


@nox.session
def latex(session: nox.Session) -> None:
    """Have pdflatex compile what `show --latex` prints."""
    if not shutil.which("pdflatex"):
        session.error(
            "pdflatex is not on the PATH. On Debian or Ubuntu, run `sudo apt-get install "
            "texlive-latex-base`. Nothing else in qifproof needs LaTeX"
        )
    install(session, "test")
    session.run("pytest", "-m", "latex", "tests/latex", *session.posargs)


@nox.session
def installed(session: nox.Session) -> None:
    """Build the wheel, install it outside the checkout, and use it there."""
    install(session, "installed")
    session.run("pytest", "-m", "installed", "tests/installed", *session.posargs)


@nox.session(python="3.11")
def floors(session: nox.Session) -> None:
    """Test on the oldest versions that pyproject.toml allows. `-- --all` runs everything."""
    old_pytests = {
        "6.2": ["pytest==6.2.5", "pluggy==0.13.1"],
        "7.4": ["pytest==7.4.4", "pluggy==1.0.0"],
    }
    session.install(*nox.project.dependency_groups(PROJECT, "floors"))
    install_with_uv = ("uv", "pip", "install", "--quiet", "--python", session.virtualenv.location)
    # Without --upgrade, a reused environment would keep whatever it has.
    lowest = ("--resolution=lowest-direct", "--upgrade", "--group=test")
    session.run_install(*install_with_uv, *lowest, "--editable", ".[measure,replicate]")
    folders = [str(Path(session.virtualenv.location, f"pytest-{name}")) for name in old_pytests]
    for folder, pins in zip(folders, old_pytests.values(), strict=True):
        session.run_install(*install_with_uv, "--target", folder, *pins)
    session.env["QIFPROOF_TEST_PYTESTS"] = os.pathsep.join(folders)
    keep_bytecode(session)
    if session.posargs == ["--all"]:
        session.env["QIFPROOF_TEST_PYTESTS"] += os.pathsep  # And the one that is installed.
        session.run("qifproof", "verify", "--strict", "--frozen")
        session.run("pytest", *IN_PARALLEL)
    else:
        sample = [
            "tests/usage/test_pytest_collection.py",
            # A report verifies from scratch and draws, which takes every required package.
            "tests/audit/test_report_command.py::test_every_link_leads_somewhere_in_the_site",
            "tests/verification/test_workers.py",
            "tests/data/test_files.py",
            "tests/replication/test_datasets.py",
            "tests/replication/test_download.py",
            "tests/replication/test_job_processes.py",
        ]
        session.run("pytest", *IN_PARALLEL, *(session.posargs or sample))


@nox.session
def slow(session: nox.Session) -> None:
    """As `verify`, with the claims that are marked slow."""
    install(session)
    session.run("qifproof", "verify", *SLOW, "--frozen")


@nox.session
def evidence(session: nox.Session) -> None:
    """Bring the index, symbolic/, smt/ and the errata up to date. `-- --fresh` searches again."""
    install(session)
    session.run("python", "-m", "qifproof.provers.citing.index")
    session.run("qifproof", "verify", "proofs", *SLOW, "--prune", *session.posargs)
    session.run("qifproof", "verify", "proofs/thesis/_regions", *SLOW, *session.posargs)
    session.run(*ERRATA)


@nox.session
def bench(session: nox.Session) -> None:
    """Measure the speed targets, side by side in one run."""
    install(session, "test", extras="[all]")
    # Linear inequalities need only NumPy and SciPy, and its other dependencies need a compiler.
    session.install("--no-deps", *nox.project.dependency_groups(PROJECT, "bench"))
    session.run("python", "benchmarks/speed.py", *session.posargs)
    if not session.posargs:
        session.run("python", "benchmarks/measure.py")
        session.run("python", "benchmarks/shannon.py")


@nox.session
def repairs(session: nox.Session) -> None:
    """Spoil the library's bounds, and measure how many `repair` mends."""
    install(session)
    session.run("python", "benchmarks/repair.py", *session.posargs)


@nox.session
def reach(session: nox.Session) -> None:
    """Measure what the search certifies unaided, and at what cost."""
    install(session)
    session.run("python", "benchmarks/reach.py", *session.posargs)
