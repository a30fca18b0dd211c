import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from qifproof.cli import main
from qifproof.verification import solving
from qifproof.verification.citations import Known

MOCKS = Path(__file__).parent / "mock_solvers"


@pytest.fixture
def qifproof(monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    def write(*texts, name="lemmas.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        parts = ["from fractions import Fraction\nfrom qifproof import *\n", *texts]
        path.write_text("".join(map(textwrap.dedent, parts)), encoding="utf-8")
        return path

    return write


@pytest.fixture
def mock_solvers(monkeypatch):
    """Puts modules of mock_solvers/ in the place of z3 or cvc5."""
    monkeypatch.syspath_prepend(MOCKS)

    def substitute(**modules):
        for name, module in modules.items():
            monkeypatch.setitem(solving.SOLVERS, name, module)

    return substitute


@pytest.fixture
def from_first_principles(monkeypatch):
    """The search is given no lemma to cite."""
    monkeypatch.setattr(Known, "background", lambda *_: None)
