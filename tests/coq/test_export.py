"""What `qifproof export` writes and says. None of this needs Coq."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from qifproof import assume, distributions, f_divergence, lemma, log, reals
from qifproof.checker import proofs
from qifproof.checker.arguments import Argument
from qifproof.coq import expressions
from qifproof.coq.names import RULES, rules
from qifproof.coq.prelude import prelude
from qifproof.coq.project import CHECK, Project
from qifproof.coq.signatures import functions_of_tables
from qifproof.kernel import flow
from qifproof.kernel.rows import smallest
from qifproof.lemmas.tracing import trace
from qifproof.logic.functions import LAWS, PRIMITIVES
from qifproof.verification.replay import Replay

from .drawn import theorem_of

SAMPLE = Path(__file__).with_name("sample")
LEMMAS = """
from qifproof import lemma, reals, use

@lemma(x=reals(0, 1))
def square_is_smaller(x):
    return x**2 <= x

@lemma(x=reals(0, 1))
def fourth_power_is_smaller(x):
    use(square_is_smaller, x=x**2)
    return x**4 <= x**2

@lemma(x=reals(0), expect="refuted")
def two_has_no_root(x):
    return x * x != 2

@lemma(x=reals(0))
def doubling_shrinks(x):
    return 2 * x <= x
"""


@pytest.fixture(scope="module")
def verified(run, tmp_path_factory):
    (folder := tmp_path_factory.mktemp("lemmas") / "mine").mkdir()
    (folder / "mine.py").write_text(LEMMAS, encoding="utf-8")
    run("verify", folder)
    return folder


@pytest.fixture
def mine(verified, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(verified, tmp_path / "mine"))


@pytest.fixture(scope="module")
def files(sample):
    return sample.files()


def without_comments(text):
    return re.sub(r"(?s)\(\*.*?\*\)", "", text)


def exported(stated):
    [claim] = stated.claims
    project = Project({claim: Replay().searched(claim, 30).evidence.certificate})
    project.add(claim)
    return project.failed.get(claim) or project.exported[claim].text


def test_a_general_theorem_reads_like_its_lemma(files, statement):
    assert statement(files["miracle.v"]) == (
        "forall (n m w : size) (prior : n -> R) (channel : n -> m -> R) (gain : w -> n -> R), "
        "is_prior prior -> is_channel channel -> (forall (z : w) (x : n), gain z x >= 0) -> "
        "vulnerability_with_gain prior gain > 0 -> (* defined *) "
        "vulnerability_with_gain (Joint.prior (Joint.from_channel prior channel)) gain <> 0 /\\ "
        "g_flow (Joint.from_channel prior channel) gain <= capacity channel"
    )


def test_a_false_claim_gives_its_negation_with_the_divisor(files, statement):
    text = files["a_quotient_undoes_a_product.v"]
    assert "\nTheorem a_quotient_undoes_a_product_is_false :" in text
    assert statement(text) == "~ (forall (x : R), (* defined *) x <> 0 /\\ x * x / x = x)"


def test_a_convex_function_is_any_function_with_a_hypothesis(files, statement):
    assert statement(files["midpoint_anywhere.v"]) == (
        "forall (f : R -> R) (x y : R), convex_on all_reals f -> 2 * f ((x + y) / 2) <= f x + f y"
    )
    said = statement(files["a_divergence_is_least_between_equals.v"])
    assert "convex_on (at_least 0) f -> is_prior p" in said
    assert said.endswith("f_divergence p q f >= f 1")


@pytest.mark.parametrize(
    ("module", "words"),
    [
        ("a_divergence_of_a_formula", "f_divergence p q (fun t : R => power t a - t) >= 0"),
        ("a_formula_for_each_index", "jensens_gap (fun t : R => exp t) x y >= 0"),
        ("privacy_on_a_path_is_local", "is_dp_with_epsilon channel [[False; True; False]; [True;"),
        ("local_privacy_makes_all_rows_adjacent", "(fun (x : n) (x' : n) => ~ (x = x')) epsilon"),
        ("randomized_response_has_its_level", "is_ldp_with_epsilon (randomized_response_with_eps"),
        ("overlap_makes_a_divergence_finite", "overlaps p q -> "),
        ("overlap_makes_a_divergence_finite", "renyi_divergence p q order >= 0"),
        ("a_divergence_bounds_an_entropy", "renyi_entropy p order <= jensen_shannon p q"),
        ("one_outcome_leaks_the_most", "sibson_information joint order <= pointwise_leakage joint"),
    ],
)
def test_a_measure_keeps_its_name_with_a_function_a_level_or_an_order(
    files, statement, module, words
):
    assert words in statement(files[f"{module}.v"])


def test_a_function_that_has_changed_since_its_call_is_written_out():
    @lemma(p=distributions(1))
    def late(p):
        scale = 1
        once = f_divergence(p, p, lambda t: scale * t)
        scale = 2
        return once <= f_divergence(p, p, lambda t: scale * t)

    said = " ".join(theorem_of(late).lines())
    assert "let once := p #0 * (1 * ratio (p #0) (p #0) 0) in" in said
    assert said.endswith("once <= f_divergence p p (fun t : R => 2 * t)")


def test_a_later_hypothesis_guards_no_earlier_division(statement):
    @lemma(x=reals(1))
    def late(x):
        inverse = 1 / x
        assume(x >= 2)
        return inverse <= x

    said = "forall (x : R), x >= 1 -> (* defined *) x <> 0 /\\ (x >= 2 -> 1 / x <= x)"
    assert statement(exported(late)) == said


def test_a_used_lemma_is_applied_and_no_hypothesis(files, statement):
    text = files["the_best_of_three_is_at_least_the_first.v"]
    used = "the_best_guess_attains_the_vulnerability"
    assert f"exact (Qifproof.{used}.{used} (fixed 3) p)" in text
    assert statement(text) == "forall (p : fixed 3 -> R), is_prior p -> vulnerability p >= p #0"


def test_the_kernels_formula_for_a_fixed_size_has_a_name_of_its_own(files, statement):
    said = statement(files["capacity_is_one_more_than_the_parity_gap.v"])
    assert said.endswith("capacity channel = 1 + parity_gap_2x2 channel")
    assert "Rabs (system #0 #0 - system #1 #0)." in files["Prelude.v"]


def test_the_prelude_defines_each_function_of_the_kernel_once(files):
    defined = re.findall(r"Definition (\w+)", prelude([]))
    assert {function.__name__ for function in functions_of_tables()} <= set(defined)
    outside = re.findall(r"(?m)^Definition (\w+)", files["Prelude.v"])
    assert len(outside) == len(set(outside))
    assert len(prelude([]).splitlines()) < 300


def test_the_prelude_follows_a_change_to_the_kernel(monkeypatch):
    def body():
        for cached in expressions._on_every_size, expressions._traced_overload:
            cached.cache_clear()
        return re.search(r"Definition vulnerability .*:= (.*)", prelude([]))[1]

    with monkeypatch.context() as changed:
        changed.setattr(flow, "largest", smallest)
        assert body() == "min_over (fun x : n => prior x)."
    assert body() == "max_over (fun x : n => prior x)."


def test_an_authors_names_and_text_stay_names_and_text(files, statement):
    assert statement(files["end_.v"]).startswith("forall (alpha fun' R' x_1 capacity' total : R),")
    for text in map(without_comments, files.values()):
        assert not re.search(r"\b(Axiom|Parameter|Hypothesis|Admitted|admit|Unset)\b", text)


def test_namesakes_get_a_file_each(sample):
    modules = [each.module.lower() for each in sample.exported.values()]
    assert len(set(modules)) == len(modules) > len({claim.id for claim in sample.exported})


def test_the_sample_uses_every_rule_of_the_checker(sample, certificates):
    parts, laws, cited = set(), set(), set()
    for claim, certificate in certificates.items():
        if claim in sample.exported and "proofs" in certificate:
            argument = Argument(trace(claim).statement, certificate["proofs"])
            parts |= {type(p) for *_, proof in argument.obligations() for p in proof.parts()}
            laws |= {key for added in argument.added.values() for key in added.entry}
            cited |= {added.entry.get("cite") for added in argument.added.values()}
            cited |= {"a lemma" if each.lemma else "its own" for each in argument.carried}
            laws |= {"general"} if argument.sizes else set()
    assert parts == {*get_args(proofs.Step), *get_args(proofs.Last)}
    options = {"bound", "power", "strict", "sum", "for"}
    assert laws >= {"gibbs", "cite", "sizes", "enclosure", "show", "general", *options}
    assert laws >= {"conditional", "functions"}
    assert cited >= {"root", "jensen", "a lemma", "its own"}


def test_the_rules_prove_each_law_and_shape_under_its_name():
    shapes = {shape.name for function in PRIMITIVES.values() for shape in function.shapes}
    assert {*LAWS, *shapes} <= set(re.findall(r"(?m)^Lemma (\w+)", "".join(RULES)))


def test_the_sample_uses_every_rule_of_the_prelude(files):
    """Or else another rule does. The laws of functions have a test of their own."""
    theory = re.sub(r"(?m)^Arguments .*", "", without_comments(rules(with_quantifiers=True)))
    declared = re.findall(r"(?m)^(?:Definition|Fixpoint|Lemma|Ltac) (\w+)", theory)
    steps = (text for name, text in files.items() if name != "Rules.v")
    applied = {*LAWS, *re.findall(r"\w+", "".join(map(without_comments, steps)))}
    unused = [n for n in declared if n not in applied and len(re.findall(rf"\b{n}\b", theory)) < 2]
    assert not unused


def test_only_an_irrational_counterexample_keeps_a_sample_out(sample):
    assert all("counterexample is irrational" in reason for reason in sample.failed.values())


def test_it_writes_a_project_with_the_lemmas_that_are_used(run, mine):
    done = run("export", "mine.py", "fourth_power_is_smaller", "--coq", "-o", "my coq")
    assert (done.exit_code, done.stdout.splitlines()[0]) == (
        0,
        "Wrote 2 theorems to my coq. To check:",
    )
    assert f"cd 'my coq' && {CHECK}\n" in done.stdout
    option, *listed, _seal = Path("my coq/_CoqProject").read_text().splitlines()
    theorems = ["square_is_smaller.v", "fourth_power_is_smaller.v"]
    assert (option, listed) == (
        "-Q . Qifproof",
        ["Prelude.v", "Rules.v", *theorems, "Assumptions.v"],
    )
    assert sorted(listed) == sorted(file.name for file in Path("my coq").glob("*.v"))
    assert json.loads(Path("my coq/.qifproof-export.json").read_text())["version"] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="the command is for a POSIX shell")
@pytest.mark.parametrize(
    ("installed", "generator"),
    [
        (["coq_makefile"], "coq_makefile"),
        (["rocq"], "rocq makefile"),
        (["rocq", "coq_makefile"], "coq_makefile"),
    ],
)
def test_the_printed_command_calls_the_tool_that_is_installed(tmp_path, installed, generator):
    (tools := tmp_path / "my tools").mkdir()
    for name in [*installed, "make"]:
        (tools / name).write_text(f'#!/bin/sh\necho {name} "$@"\n', encoding="utf-8")
        (tools / name).chmod(0o755)
    done = subprocess.run(
        CHECK, shell=True, env={"PATH": str(tools)}, capture_output=True, text=True, check=True
    )
    calls = [f"{generator} -f _CoqProject -o CoqMakefile", "make -f CoqMakefile -j2"]
    assert done.stdout.splitlines() == calls


def test_what_cannot_be_exported_is_named_and_the_rest_is_written(run, mine):
    done = run("export", "mine.py", "--coq", "-o", "coq")
    assert done.exit_code == 1
    assert "two_has_no_root: not exported: its counterexample is irrational" in done.stdout
    assert "doubling_shrinks: refuted, so its theorem is the negation" in done.stdout
    assert "Wrote 3 theorems to coq, 1 of them the negation of a claim." in done.stdout


@pytest.mark.parametrize("expected", ["proved", "refuted", "undefined"])
@pytest.mark.parametrize(
    ("body", "verdict"), [("y <= 2", "proved"), ("y < 2", "refuted"), ("y / y == 1", "undefined")]
)
def test_it_fails_on_a_claim_that_is_not_as_expected(run, tmp_path, body, verdict, expected):
    source = f"@lemma(y=reals(0, 2), expect={expected!r})\ndef stated(y):\n    return {body}\n"
    (file := tmp_path / "one.py").write_text(f"from qifproof import lemma, reals\n{source}")
    run("verify", file)
    done = run("export", file, "--coq", "-o", tmp_path / "coq")
    said = f"Not as expected: stated is {verdict}, but should be {expected}." in done.stdout
    assert (done.exit_code, said) == ((0, False) if verdict == expected else (1, True))
    assert (tmp_path / "coq/stated.v").exists()


def test_evidence_that_is_missing_or_stale_is_not_exported(run, mine):
    Path("mine.py").write_text(LEMMAS.replace("x**2 <= x\n", "x**2 <= x / 2\n"), encoding="utf-8")
    done = run("export", "mine.py", "fourth_power_is_smaller", "--coq", "-o", "coq")
    assert (done.exit_code, Path("coq").exists()) == (1, False)
    assert "square_is_smaller: not exported: made for another statement" in done.stdout
    shutil.rmtree("symbolic")
    said = run("export", "mine.py", "square_is_smaller", "--coq", "-o", "coq").stdout
    assert "no certificate is stored; `qifproof verify mine.py square_is_smaller`" in said


def test_a_second_export_replaces_its_own_files_alone(run, mine):
    run("export", "mine.py", "--coq", "-o", "coq")
    Path("coq/notes.v").write_text("(* mine *)")
    assert run("export", "mine.py", "square_is_smaller", "--coq", "-o", "coq").exit_code == 0
    left = {file.stem for file in Path("coq").glob("*.v")}
    assert left == {"Prelude", "Rules", "Assumptions", "square_is_smaller", "notes"}
    Path("coq/doubling_shrinks.v").write_text("(* mine *)")
    refused = run("export", "mine.py", "--coq", "-o", "coq")
    assert (refused.exit_code, "doubling_shrinks.v does not have" in refused.stderr) == (2, True)
    assert Path("coq/doubling_shrinks.v").read_text() == "(* mine *)"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["miracle", "-o", "coq"], "name the format"),
        (["miracle", "--coq"], "Missing option '-o'"),
        (["mirakle", "--coq", "-o", "coq"], "did you mean miracle"),
        (["miracle", "--coq", "-o", "mine.py"], "is a file"),
    ],
)
def test_a_wrong_call_says_what_to_do(run, mine, arguments, message):
    done = run("export", *arguments)
    assert (done.exit_code, message in done.stderr) == (2, True)


def test_a_statement_that_is_vast_when_written_out_is_refused():
    @lemma(x=reals(0, 1))
    def halved(x):
        for _ in range(40):
            x = (x + x) / 2
        return x <= 1

    assert "past the limit of 1,000,000 operations" in exported(halved)


def test_constants_that_coq_could_not_tell_apart_are_refused():
    [claim] = lemma()(lambda: log(10**80 + 1) <= log(10**80)).claims
    project = Project({claim: {"counterexample": {"values": []}}})
    project.add(claim)
    assert "takes more than 160 bits" in project.failed[claim]


def test_a_number_too_long_to_print_is_refused():
    [claim] = lemma(x=reals())(lambda x: x**5 <= 0).claims
    project = Project({claim: {"counterexample": {"values": [10**1000]}}})
    project.add(claim)
    assert "past the limit of 14,000 bits" in project.failed[claim]


def test_the_files_are_the_same_in_every_run_and_need_no_prover(tmp_path):
    code = "import sys; from qifproof.cli import main\ntry: main()\nfinally: print(*sys.modules)"
    for seed in "12":
        call = [sys.executable, "-c", code, "export", SAMPLE, "--coq", "-o", tmp_path / seed]
        environment = os.environ | {"PYTHONHASHSEED": seed}
        done = subprocess.run(
            call, env=environment, capture_output=True, encoding="utf-8", check=True
        )
        assert not {"z3", "cvc5", "sympy"} & set(done.stdout.split())
    one, other = ({f.name: f.read_bytes() for f in (tmp_path / s).iterdir()} for s in "12")
    assert one == other
