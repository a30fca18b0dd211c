from pathlib import Path
from xml.etree import ElementTree

import pytest

from qifproof.lemmas.loading import select

HEAD = "from qifproof import distributions, lemma, reals\n"
TRUE = "@lemma(x=reals(0, 1))\ndef holds(x):\n    return x * x <= x\n"
MIXED = f"""{HEAD}from ._shared import ONE
{TRUE}
@lemma(x=reals(0, 1))
def fails(x):
    return x < ONE

@lemma(x=reals(0, 1), expect="refuted")
def misprint(x):
    return x < ONE

@lemma(x=reals(0, 1))
def slips(x):
    return x <= 0.5

@lemma(p=distributions("n"), sizes=[2, 3], slow=True)
def sized(p):
    return p[0] <= ONE
"""
EXPLODES = "raise SystemExit('this file was imported')\n"


@pytest.fixture
def project(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())

    write({"pytest.ini": "[pytest]\n", "proofs/_shared.py": "ONE = 1\n"})
    return write


@pytest.fixture
def collected(python):
    def run(*arguments):
        done = python("-m", "pytest", "--collect-only", "-q", *arguments)
        assert done.returncode in (0, 5), done.stdout
        return [line for line in done.stdout.splitlines() if "::" in line]

    return run


def test_outcomes_reach_junit_through_xdist(project, python, tmp_path):
    pytest.importorskip("xdist")
    project({"proofs/mixed.py": MIXED})
    done = python("-m", "pytest", "-n", "2", "--qifproof-strict", "--junitxml", "out.xml")
    cases = {c.get("name"): c for c in ElementTree.parse(tmp_path / "out.xml").iter("testcase")}
    outcomes = {
        name: [c.tag for c in case if c.tag != "properties"] for name, case in cases.items()
    }
    assert done.returncode == 1
    assert outcomes == {
        "holds": [],
        "misprint": [],
        "fails": ["failure"],
        "slips": ["failure"],
        "sized[2]": ["skipped"],
        "sized[3]": ["skipped"],
    }
    assert "fails is refuted, but should be proved\n  x = 1" in cases["fails"].findtext("failure")
    assert "mixed.py:17: 0.5 is a float" in cases["slips"].findtext("failure")
    assert cases["misprint"].find(".//property[@name='verdict']").get("value") == "refuted"
    assert not list(tmp_path.rglob("symbolic"))


def test_a_slow_claim_runs_on_request_within_the_time_out(project, python):
    project({"proofs/mixed.py": MIXED})
    call = ["-m", "pytest", "proofs/mixed.py::sized[3]", "--qifproof-slow", "--qifproof-timeout"]
    assert " 1 passed" in python(*call, "60").stdout
    assert "the time-out is a number of seconds above 0" in python(*call, "0").stdout


def test_a_claim_fails_at_the_limit_for_the_whole_claim(project, python):
    project({"laws.py": f"from qifproof import *\n{TRUE}"})
    output = python("-m", "pytest", "--qifproof-claim-timeout", "0.001").stdout
    assert "1 failed" in output and "The limit for the whole claim ended its checks" in output


def test_pytest_says_what_python_decided_and_finds_a_conflict(project, python):
    spent = TRUE.replace("holds", "spent").replace("x * x <= x", "all_of()")
    stateful = "KS = iter([0])\n" + TRUE.replace("x * x <= x", "x <= next(KS, 1)")
    project({"laws.py": f"from qifproof import *\n{spent}{stateful}"})
    output = python("-m", "pytest").stdout
    assert "2 failed" in output and "holds is conflict" in output
    assert "spent is misstated" in output
    assert "laws.py:4: Python gave all_of() no condition" in output


def test_claims_are_selected_like_tests(project, collected):
    project({"proofs/mixed.py": MIXED, "test_plain.py": "def test_plain(): assert True"})
    assert collected("-k", "sized and 3") == ["proofs/mixed.py::sized[3]"]
    assert collected("-m", "not qifproof") == ["test_plain.py::test_plain"]


def test_a_test_module_gives_its_own_lemmas_and_is_imported_once(project, collected, python):
    module = f"{HEAD}from other import holds as borrowed\nprint('importing')\n"
    module += TRUE.replace("holds", "test_holds") + "def test_plain(): assert True"
    project({"other.py": HEAD + TRUE, "test_both.py": module})
    expected = ["other.py::holds", "test_both.py::test_holds", "test_both.py::test_plain"]
    assert collected("-W", "error") == expected
    assert python("-m", "pytest", "--collect-only", "-s").stdout.count("importing") == 1


def test_every_way_to_import_the_decorator_counts(project, collected):
    files = {
        "a.py": "import qifproof as q\n"
        + TRUE.replace("lemma", "q.lemma").replace("re", "q.re", 1),
        "b.py": "from qifproof import lemma as law, reals\n" + TRUE.replace("lemma", "law"),
        "c.py": "from qifproof import *\n" + TRUE,
        "d.py": "\ufeff" + (HEAD + TRUE).replace("\n", "\r\n"),
    }
    project(files)
    assert collected() == [f"{name}::holds" for name in files]


def test_a_lemma_made_by_a_helper_belongs_to_the_file_that_asks_for_it(project, collected):
    maker = f"{HEAD}def make(function):\n    return lemma(x=reals())(function)"
    user = "from ._make import make\n@make\ndef made(x):\n    return x == x"
    project({"_make.py": maker, "user.py": user})
    assert collected() == ["user.py::made"]


def test_files_that_state_no_lemma_are_not_imported(project, collected):
    project(
        {
            "script.py": EXPLODES,
            "broken.py": "def (",
            "kernel_user.py": "from qifproof import Joint, lemma\n" + EXPLODES,
            "prose.py": f'"""{HEAD}{TRUE}"""\n{EXPLODES}',
            "linguistics.py": f"import qifproof\nfrom words import lemma\nlemma('ran')\n{EXPLODES}",
            "_draft.py": HEAD + EXPLODES + TRUE,
        }
    )
    assert collected() == []


def test_files_can_be_limited_by_pattern(project, collected):
    files = dict.fromkeys(["proofs/kept.py", "other.py", "test_fixtures.py"], HEAD + TRUE)
    project(files | {"pytest.ini": "[pytest]\nqifproof_files = proofs/*\n"})
    assert collected() == ["proofs/kept.py::holds"]


def test_a_file_that_does_not_load_fails_the_run(project, python):
    project({"twice.py": HEAD + TRUE + TRUE, "typo.py": HEAD + TRUE + "def ("})
    done = python("-m", "pytest")
    assert done.returncode == 2
    assert "holds is also defined at" in done.stdout
    assert "typo.py:5: SyntaxError" in done.stdout


def test_no_prover_is_imported_until_a_lemma_runs(project, third_party_imports):
    project({"test_plain.py": "def test_plain(): assert True", "lemmas.py": HEAD + TRUE})
    code = "import pytest; assert pytest.main(['-k', 'plain', '-p', 'no:hypothesispytest']) == 0"
    imported = third_party_imports(code)
    assert "qifproof" in imported
    assert not imported & {"cvc5", "highspy", "hypothesis", "loky", "numpy", "rich", "sympy", "z3"}


def test_this_project_verifies_its_library_only_on_request(collected):
    root = Path(__file__).parents[2]
    ids = [line.partition("::")[2] for line in collected(root / "proofs")]
    assert sorted(ids) == sorted(claim.id for claim in select([], slow=True))
    assert (
        collected(
            root, "--ignore", root / "tests", "--ignore", root / "property_tests", "-k", "proofs/"
        )
        == []
    )
