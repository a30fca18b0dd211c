"""Coq accepts the sample, and refuses it once it is false. `nox -s coq_sample` runs these."""

import re
import shutil
from dataclasses import replace
from fractions import Fraction
from html import unescape
from pathlib import Path

import pytest

from qifproof import bayes_flow, distributions, joints, lemma, reals, sum_over
from qifproof.checker.certificate import check
from qifproof.checker.polynomials import Rejected
from qifproof.coq.citations import of_law
from qifproof.coq.convexity import convex_formula
from qifproof.coq.function_variables import convex_on
from qifproof.coq.modules import module as module_text
from qifproof.coq.prelude import prelude
from qifproof.coq.project import CHECK, Project
from qifproof.coq.reading import StatementPrinter
from qifproof.coq.scripts import Lemma
from qifproof.coq.terms import TRUE, term
from qifproof.coq.theorems import nested
from qifproof.lemmas.tracing import trace
from qifproof.logic import curvature
from qifproof.logic.functions import LAWS
from qifproof.logic.functions.convex import Interval
from qifproof.logic.functions.patterns import A, applied
from qifproof.verification.replay import Replay

from .drawn import drawn_theorem

pytestmark = pytest.mark.coq
COMPILE = f"{'coqc' if shutil.which('coqc') else 'rocq compile'} -Q . Qifproof"
REQUIRED = "From Qifproof Require Import Prelude.\nFrom Qifproof Require Rules.\n"
# Those of the real numbers, and the excluded middle.
AXIOMS = {
    "ClassicalDedekindReals.sig_forall_dec",
    "ClassicalDedekindReals.sig_not_dec",
    "Classical_Prop.classic",
    "FunctionalExtensionality.functional_extensionality_dep",
}


@pytest.fixture(scope="module")
def built(sample, shell, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    for name, text in sample.files().items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder, shell(CHECK, folder)


@pytest.fixture
def compiled(built, shell):
    """Compiles a text beside the sample."""

    def attempt(text):
        (built[0] / "Attempt.v").write_text(text, encoding="utf-8")
        return shell(f"{COMPILE} Attempt.v", built[0])

    return attempt


def test_coq_accepts_every_theorem_with_no_warning(built, sample):
    folder, done = built
    assert (done.returncode, done.stderr) == (0, "")
    assert all((folder / f"{each.module}.vo").is_file() for each in sample.exported.values())


def test_the_theorems_rest_on_the_axioms_of_the_standard_library(built):
    listed = built[1].stdout.partition("Axioms:\n")[2]
    assert set(re.findall(r"(?m)^([\w.]+)(?: :|$)", listed)) == AXIOMS


def test_an_admitted_theorem_would_be_listed(built, shell, tmp_path):
    for file in built[0].glob("*.vo"):
        shutil.copy(file, tmp_path)
    text = (built[0] / "miracle.v").read_text(encoding="utf-8")
    admitted = text.replace("Proof. exact Steps.whole. Qed.", "Admitted.")
    (tmp_path / "miracle.v").write_text(admitted, encoding="utf-8")
    shutil.copy(built[0] / "Assumptions.v", tmp_path)
    done = shell(f"{COMPILE} miracle.v && {COMPILE} Assumptions.v", tmp_path)
    assert re.search(r"(?m)^miracle\.miracle\b", done.stdout), done.stderr


@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("reverse_flow_caps_direct_flow", "3 *", "2 *"),
        ("pinsker_inequality", ">= 2 *", ">= 3 *"),
        ("miracle", "gain z x >= 0", "gain z x >= -1"),
        ("entropy_is_at_most_one", "<= 1", "<= 2"),
        ("bernoulli_above", "a >= 1 ->", "a >= 0 ->"),
        ("midpoint_in_the_unit", "between 0 1", "between 0 (1/2)"),
        ("midpoint_anywhere", "convex_on all_reals f ->", ""),
    ],
)
def test_a_theorem_with_another_constant_is_refused(built, compiled, module, old, new):
    steps, mark, theorem = (built[0] / f"{module}.v").read_text("utf-8").partition("\nTheorem ")
    assert old in theorem
    done = compiled(steps + mark + theorem.replace(old, new))
    assert (done.returncode, "while it is expected to have type" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("each_number_has_a_larger", "forall z : R, exists y : R,", "exists y : R, forall z : R,"),
        ("no_number_is_the_largest_is_false", "y > z + x", "y > z + x \\/ x = x"),
        ("a_multiple_of_a_supremum", "y <= 1) /\\ v", "y <= 2) /\\ v"),
        ("an_infimum_that_is_not_attained", "infimum (", "supremum ("),
        ("copies_collide_less", "tensor_power p n", "tensor_power p (n + n)"),
        ("three_copies_collide", "tensor_power p 3", "tensor_power p 2"),
        ("refinement_or_a_separating_gain", "refines a b", "refines b a"),
    ],
)
def test_another_quantifier_bound_or_exponent_is_refused(built, compiled, module, old, new):
    file = built[0] / f"{module.removesuffix('_is_false')}.v"
    steps, mark, theorem = file.read_text("utf-8").partition(f"\nTheorem {module} :")
    theorem = " ".join(theorem.split())
    assert old in theorem
    done = compiled(steps + mark + theorem.replace(old, new))
    assert done.returncode == 1
    assert "while it is expected to have type" in " ".join(done.stderr.split())


@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("information_is_entropy_lost", "H(X | Y)", "H(Y | X)"),
        ("a_chain_is_an_independence", "X ⊥ Z | Y", "X ⊥ Z"),
        ("a_chain_is_an_independence", "X → Y → Z", "Y → X → Z"),
        ("a_condition_lowers_entropy", "on_axis P 2", "on_axis P 0"),
        ("a_collision_is_no_certainty", "p x ^ 2", "p x * 2"),
        ("equalized_odds_is_symmetric", "Yhat ⊥ S | truth", "Yhat ⊥ truth | S"),
    ],
)
def test_another_group_or_definition_is_refused(built, compiled, module, old, new):
    steps, mark, read = (built[0] / f"{module}.v").read_text("utf-8").partition("\nEnd Steps.\n")
    assert old in read
    done = compiled(steps + mark + read.replace(old, new))
    assert done.returncode == 1
    assert "while it is expected to have type" in " ".join(done.stderr.split())


@pytest.mark.parametrize(
    ("rule", "fault", "formula"),
    [
        ("whole", {"on": None}, applied("mul", A, A, A)),
        ("whole", {"direction": -1, "on": None}, applied("mul", *[1 - A * A] * 3)),
        ("entropy", {"on": None}, A * applied("log", A)),
    ],
)
def test_coq_would_catch_a_wrong_rule_of_curvature(compiled, monkeypatch, rule, fault, formula):
    """None of these is convex on all the reals."""
    monkeypatch.setitem(
        curvature._OF_A_PRODUCT, rule, replace(curvature._OF_A_PRODUCT[rule], **fault)
    )
    function, condition, proof = convex_formula(formula, (), Interval())
    assert condition is TRUE
    whole = Lemma(convex_on(Interval(), function), [("exact", (proof, "I"))])
    done = compiled(REQUIRED + module_text("Wrong", (), whole))
    assert done.returncode == 1
    assert "while it is expected to have type" in " ".join(done.stderr.split())


def test_each_law_of_a_function_is_proved_in_the_checkers_words(compiled):
    variables = [term("name", label=name) for name in "abcd"]
    texts = [REQUIRED]
    for name, law in LAWS.items():
        instance = of_law(law, variables[: law.arity])
        whole = Lemma(nested(instance.clauses), [("exact", instance.proof)])
        texts.append(module_text(f"Law_{name}", variables, whole))
    done = compiled("\n".join(texts))
    assert (done.returncode, done.stderr) == (0, "")


def test_each_notation_computes_to_the_term_that_proofs_are_about(shell, tmp_path):
    theorems = [drawn_theorem(seed) for seed in range(8)]
    goals = [prelude((each for theorem in theorems for each in theorem.needs), with_laws=True)]
    for theorem in theorems:
        printer = StatementPrinter(theorem.sizes, theorem.variables)
        declared = [*(f"({printer(n).text} : size)" for n in theorem.sizes), *printer.declared()]
        spelled_out = f"forall {' '.join(declared)}, {printer(nested(theorem.clauses)).text}"
        goals.append(f"Goal ({' '.join(theorem.lines())}) -> {spelled_out}.")
        goals.append("Proof. intro shown. exact shown. Qed.")
    (tmp_path / "Goals.v").write_text("\n".join(goals), encoding="utf-8")
    done = shell(f"{COMPILE} Goals.v", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


def variance(top):
    return lemma(p=reals(0, 1))(lambda p: 4 * p * (1 - p) <= top)


def flow(top):
    return lemma(joint=joints(2, 2))(lambda joint: bayes_flow(joint) <= 2 * top)


def collision(top):
    return lemma(p=distributions("n"))(lambda p: sum_over(p.axes, lambda x: p[x] ** 2) <= top)


@pytest.mark.parametrize("bound", [variance, flow, collision])
def test_coq_would_catch_a_checker_that_took_a_wrong_certificate(compiled, bound):
    """The proof of a true bound is exported for a false one, without asking the checker."""
    [true], [false] = (bound(top).claims for top in (Fraction(101, 100), Fraction(99, 100)))
    certificate = Replay().searched(true, 30).evidence.certificate
    forged = certificate | {"statement": trace(false).statement.digest}
    with pytest.raises(Rejected, match="identity"):
        check(trace(false).statement, forged)
    project = Project({true: certificate, false: forged})
    for claim, status in (true, 0), (false, 1):
        project.add(claim)
        assert compiled(project.exported[claim].text).returncode == status


def test_the_files_on_a_page_of_the_report_pass_its_command(run, shell, tmp_path):
    paper = shutil.copytree(Path(__file__).parents[1] / "audit" / "paper", tmp_path / "paper")
    (paper / "figures.py").unlink()
    run("report", paper, "-o", tmp_path / "site", "--quick")
    page = (tmp_path / "site/claims/fourth_power_is_smaller.html").read_text(encoding="utf-8")
    (downloads := tmp_path / "downloads").mkdir()
    for address in re.findall(r'href="\.\./(\S*\.v)" download', page):
        shutil.copy(tmp_path / "site" / address, downloads)
    done = shell(unescape(re.search(r"<kbd>(coqc .*?)</kbd>", page)[1]), downloads)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert (downloads / "fourth_power_is_smaller.vo").is_file()


NAMESAKE = '''
from qifproof import *

@named
def cubes(p):
    return sum_over(p.axes, lambda x: p[x] ** 3)

@lemma(p=distributions("n"))
def total_variation_is_from_zero_to_one(p):
    """It has the id of a lemma of the core, and the corollary needs both."""
    return cubes(p) <= vulnerability(p) ** 2
'''
NEIGHBOUR = """
from qifproof import *
from .first import cubes

@lemma(p=distributions("n"), q=distributions("n"))
def corollary(p, q):
    return cubes(p) + total_variation(p, q) <= vulnerability(p) ** 2 + 1
"""


def test_coq_tells_a_lemma_of_another_file_from_its_namesake_in_the_core(run, shell, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "first.py").write_text(NAMESAKE, encoding="utf-8")
    (folder / "second.py").write_text(NEIGHBOUR, encoding="utf-8")
    assert run("verify", folder).exit_code == 0
    assert run("export", folder / "second.py", "--coq", "-o", tmp_path / "coq").exit_code == 0
    assert len(list((tmp_path / "coq").glob("total_variation_is_from_zero_to_one*.v"))) == 2
    done = shell(CHECK, tmp_path / "coq")
    assert (done.returncode, done.stderr) == (0, "")
