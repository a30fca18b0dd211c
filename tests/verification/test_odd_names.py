"""Whatever a lemma is called, its name stays one file's name, and text in every output."""

import ast
import re
import shutil
import unicodedata
from pathlib import Path

import pytest

from qifproof.coq.project import Project
from qifproof.filenames import is_portable
from qifproof.lemmas.loading import select
from qifproof.provers.smt.script import expected_answers
from qifproof.report.pages import _file_names
from qifproof.verification import store

MAKER = """
def state(name, number, expect="proved"):
    def claim(x):
        return x * x <= x + number if expect == "proved" else x * x < x
    claim.__name__ = name
    source = Work("A 2020").states(f"Lemma {number}")
    return lemma(x=reals(0, 1), source=source, expect=expect)(claim)
"""
MARKUP = 'a`<script>` *) """\0\n(check-sat)'
NAMES = [
    *("share_2/3", "share_2:3", "share_2_3", "./share_2_3", "../../above", "/rooted", "..", ""),
    *("Upper", "UPPER", "upper", "caf\u00e9", "cafe\u0301", "<lambda>", "nul", "-x", "back\\slash"),
    *("w" * 5000 + "a", "w" * 5000 + "b", "λ" * 150, MARKUP),
]


def stating(names, expect="proved"):
    return MAKER + "".join(f"state({n!a}, {i}, {expect!r})\n" for i, n in enumerate(names))


def paths():
    return {path for path in Path().rglob("*") if path.is_file()}


def test_every_command_keeps_each_name_to_a_file_of_its_own(qifproof, write):
    source = write(stating(NAMES), name="paper/lemmas.py").relative_to(Path.cwd())
    assert qifproof("verify", "paper").exit_code == 0
    evidence = paths() - {source}
    assert len(evidence) == 2 * len(NAMES)
    assert {path.parent for path in evidence} == {
        Path("paper", k, "lemmas") for k in store.SUFFIXES
    }
    for command in (
        "replay paper",
        "verify paper --frozen",
        "export paper --coq -o coq",
        "report paper -o site --quick",
    ):
        assert qifproof(*command.split()).exit_code == 0, command
    assert {path.name for path in Path().iterdir()} == {"paper", "coq", "site"}
    assert len(list(Path("coq").glob("*.v"))) == len(NAMES) + 3
    pages = list(Path("site/claims").iterdir())
    assert len(pages) == len(NAMES)
    assert not any("<script>`" in page.read_text("utf-8") for page in pages)
    assert len({unicodedata.normalize("NFC", str(p)).casefold() for p in paths()}) == len(paths())
    assert not [path for path in paths() if re.search(r'[<>:"\\|?*\n]|^-|^nul\.', path.name)]

    write(stating(NAMES[:1]), name="paper/lemmas.py")
    assert qifproof("verify", "paper", "--prune").exit_code == 0
    left = paths() & evidence
    assert len(left) == 2 and all(path.name.startswith("share_2_3~") for path in left)


@pytest.mark.parametrize("name", ["plain", "H_bound", "α_flow", "_private", "at_0.5", "a-b c"])
def test_an_ordinary_name_is_its_files_name(write, name):
    [claim] = select([str(path := write(stating([name])))])
    assert store.certificate_path(claim) == path.parent / "symbolic/lemmas" / f"{name}.json"


def test_a_name_does_not_take_the_place_of_anothers_variant(write):
    sized = "@lemma(p=distributions('n'), sizes=[2])\ndef a(p):\n    return p[0] <= 1\n"
    odd, ordinary = map(store.file_stem, select([str(write(stating(["a.2"]), sized))]))
    assert odd != ordinary == "a.2"


@pytest.mark.parametrize("kinds", [["symbolic"], ["symbolic", "smt"]])
def test_evidence_under_a_name_that_is_not_portable_stays_in_use(qifproof, write, kinds):
    write(stating(["-x"]))
    qifproof("verify", "lemmas.py")
    for kind, suffix in store.SUFFIXES.items():
        [file] = Path(kind, "lemmas").iterdir()
        file.rename(file.with_name(f"-x{suffix}"))
        if kind not in kinds:
            shutil.rmtree(kind)
    assert qifproof("replay", "lemmas.py").exit_code == 0
    assert qifproof("verify", "lemmas.py", "--prune").exit_code == 0
    assert {path.stem for path in paths()} == {"lemmas", "-x"}


def test_a_name_adds_no_query_to_a_script(qifproof, write):
    path = write(stating([MARKUP, "(check-sat)", "plain"]))
    qifproof("verify", "lemmas.py")
    scripts = [store.read_script(claim) for claim in select([str(path)])]
    assert all(script.split("\n")[2].startswith(("(", ";")) for script in scripts)
    assert [expected_answers(script) for script in scripts] == [["unsat"]] * 3


def test_a_name_stays_text_in_errata_and_repairs(qifproof, write):
    write(stating([MARKUP, "ﬁt", "fit"], "refuted"))
    qifproof("audit", "lemmas.py", "--errata", "errata.md")
    entry = Path("errata.md").read_text("utf-8").splitlines()[-2]
    assert entry.startswith("- **") and "(`a`\\<script>" in entry
    assert qifproof("repair", "lemmas.py", "-o", "out.py").exit_code == 0
    module = ast.parse(Path("out.py").read_bytes())
    names = [each.name for each in module.body if isinstance(each, ast.FunctionDef)]
    assert len(set(names)) == len(names) and any("script" in name for name in names)


def test_any_number_of_namesakes_get_a_page_and_a_module_each(write):
    claims = select([str(write(stating([f"a{chr(0x2200 + n)}b" for n in range(256)], "refuted")))])
    project = Project({claim: {"counterexample": {"values": [0]}} for claim in claims})
    for claim in claims:
        project.add(claim)
    modules = [each.module for each in project.exported.values()]
    for names in modules, _file_names({claim: claim.name for claim in claims}).values():
        assert len(set(names)) == len(claims) and all(map(is_portable, names))


@pytest.mark.parametrize("name", ["share_2/3", "helper.py", "w" * 300], ids=["slash", "py", "long"])
def test_a_claim_is_selected_by_its_id(qifproof, write, name):
    write(stating([name, "other"]))
    for command in ["verify"], ["replay"], ["show"], ["export", "--coq", "-o", "coq"]:
        done = qifproof(*command, "lemmas.py", name)
        assert (done.exit_code, "other" in done.stdout) == (0, False), command
