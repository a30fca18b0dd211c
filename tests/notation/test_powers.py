"""Powers, convex functions, Rényi's measures and ε, as they are printed and as Python again."""

import math
import random
from fractions import Fraction
from pathlib import Path

import pytest

import qifproof as q
from qifproof.audit.showing import side_conditions
from qifproof.checker.points import evaluate
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.latex import latex
from qifproof.notation.mathml import mathml
from qifproof.notation.statements import statement
from qifproof.notation.text import text
from qifproof.repairs.source import LemmaFile
from qifproof.report.pages import _with_code
from qifproof.verification.mutation.drafts import Draft

from .proof_reader import Formula, Page

PRIORS, CHANNELS, HALF = q.distributions("n"), q.channels("n", "m"), Fraction(1, 2)
DOMAINS = {
    "p": PRIORS, "r": PRIORS, "c": CHANNELS, "d": q.channels(3, 2), "joint": q.joints(2, 2),
    "f": q.convex_functions(0), "g": q.convex_functions(high=1),
}  # fmt: skip


def traced(function):
    """A variable without a domain is a real from 0 on."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    return trace(q.lemma(**{n: DOMAINS.get(n, q.reals(0)) for n in names})(function).claims[0])


def said(function):
    lines = statement(traced(function), field=True).lines
    start = next(k for k, line in enumerate(lines) if line.lead not in ("for all", ""))
    return [text(line.formula) for line in lines[start:]]


def in_a_loop(p, r):
    functions = []
    for k in 2, 3:
        functions.append(q.f_divergence(p, r, lambda t: t**k))  # noqa: B023
    return functions[0] <= functions[1]


def at_a_formula(p, r, alpha):
    q.use(about_every_function, f=lambda t: t**alpha, p=p, r=r)
    return q.f_divergence(p, r, lambda t: t**alpha) >= 1


@q.lemma(f=DOMAINS["f"], p=PRIORS, r=PRIORS)
def about_every_function(f, p, r):
    q.assume(q.is_dominated(p, r))
    return q.f_divergence(p, r, f) >= f(1)


CASES = [
    (lambda x, a, b: (x**a) ** b < x ** (a**b), ["(x^a)^b < x^(a^b)"]),
    (lambda x, a, b: x**a * b < x ** (a * b), ["x^a·b < x^(ab)"]),
    (lambda x, a: x**a / 2 < x ** (a / 2), ["x^a/2 < x^(a/2)"]),
    (lambda x, a: x**a - 1 < x ** (a - 1), ["x^a − 1 < x^(a−1)"]),
    (lambda x, a: (x**a) ** 2 < x ** (a**2), ["(x^a)² < x^(a²)"]),
    (lambda x, a: (2 * x) ** a < 2 * x**a + HALF**a, ["(2x)^a < 2x^a + (1/2)^a"]),
    (lambda x, a: x ** (1 / a * x) < x ** (1 / (a * x)), ["x^((1/a)·x) < x^(1/(ax))"]),
    (lambda x: q.exp(-x / 2) * x < q.exp(x**2), ["e^(−x/2)·x < exp(x²)"]),
    (lambda x, e: q.exp(x) < e**x, ["exp(x) < e^x"]),
    (lambda f, g, x: f(g(x)) ** 2 < x * f(x + 1), ["f(g(x))² < x·f(x + 1)"]),
    (lambda f, p, r: q.f_divergence(p, r, f) < q.renyi_divergence(p, r, HALF, base=2),
     ["D_f(p ‖ r) < D_{1/2}(p ‖ r; base 2)"]),
    (lambda p, r, t: q.f_divergence(p, r, lambda x: abs(x - t)) < 1,
     ["f(u) = |u − t|", "D_f(p ‖ r) < 1"]),
    (lambda f, p, r: q.f_divergence(p, r, lambda t: f(t) - 1) < 1,
     ["φ(t) = f(t) − 1", "D_φ(p ‖ r) < 1"]),
    (in_a_loop, ["f(t) = t²", "φ(t) = t³", "D_f(p ‖ r) ≤ D_φ(p ‖ r)"]),
    (at_a_formula, ["f(t) = t^α", "about_every_function(f, p, r)", "D_f(p ‖ r) ≥ 1"]),
    (lambda p, r, alpha: q.renyi_entropy(p, alpha + 1) < q.jensen_shannon(p, r),
     ["H_{α+1}(p) < JS(p, r)"]),
    (lambda joint, alpha: q.sibson_information(joint, alpha) < q.pointwise_leakage(joint, 1),
     ["I_α(J) < ℓ_J(1)"]),
    (lambda p, r: q.not_(q.overlaps(p, r)), ["¬(p overlaps r)"]),
    (lambda c, epsilon: q.is_ldp(c, epsilon=epsilon), ["c is ε-LDP"]),
    (lambda c, epsilon: q.is_ldp(c, epsilon), ["LDP_ε(c)"]),
    (lambda c, x, delta: q.is_ldp(c, delta=delta, epsilon=2 * x), ["c is (2x, δ)-LDP"]),
    (lambda c, epsilon, delta: q.is_dp(c, lambda x, z: x != z, delta=delta, epsilon=epsilon),
     ["adj(x,x′) ⇔ x ≠ x′", "c is (ε, δ)-DP for adj"]),
    (lambda d, k: q.is_dp(d, lambda x, z: z - x == 1, k),
     ["adj = {(0,1), (1,2)}", "DP_k(d for adj)"]),
    (lambda epsilon: q.is_ldp(q.randomized_response(2, epsilon=epsilon), epsilon=1 + epsilon),
     ["RR_ε(2) is (1 + ε)-LDP"]),
]  # fmt: skip


@pytest.mark.parametrize(("function", "expected"), CASES)
def test_a_statement_reads_like_the_paper(function, expected):
    assert said(function) == expected


@pytest.mark.parametrize("function", [function for function, _ in CASES])
def test_a_statement_is_the_same_once_it_is_python_again(function, tmp_path):
    file, original = LemmaFile("Again."), traced(function)
    name = file.add(Draft(original), "again", "The same.")
    (path := tmp_path / "again.py").write_text(file.text())
    [again] = select([str(path), name])
    assert trace(again).statement.digest == original.statement.digest


def test_a_convex_function_is_declared_with_its_interval():
    lines = statement(traced(lambda f, g: f(0) < g(0))).lines
    assert [text(line.formula) for line in lines[:2]] == [
        "f convex on [0, ∞)",
        "g convex on (−∞, 1]",
    ]


def test_a_function_that_differs_from_call_to_call_is_written_out():
    def counting(joint):
        shifts = iter([1, 2])
        return q.f_divergence(joint.prior, joint.T.prior, lambda t: t + next(shifts)) < 1

    printed = " ".join(said(counting))
    assert "D_" not in printed
    assert "; 0) + 1)" in printed
    assert "; 0) + 2)" in printed


def test_an_exponent_has_no_brackets_where_it_is_raised():
    formula = statement(traced(lambda x, a: (x**a) ** (1 / (1 - a)) < 1)).lines[-1].formula
    assert latex(formula) == "(x^{a})^{1/(1-a)} < 1"
    assert mathml(formula).count(">(<") == 2


def test_a_sentence_of_the_report_raises_its_exponents():
    written = _with_code("Σ_x p[x]^α·q^(1−α) ≤ e^ε, `x^2`, 2^0.5 and a^(<b>)")
    assert written == (
        "Σ<sub>x</sub> p[x]<sup>α</sup>·q<sup>1−α</sup> ≤ e<sup>ε</sup>, <code>x^2</code>, "
        "2^0.5 and a<sup>&lt;b&gt;</sup>"
    )


def test_the_side_conditions_name_the_edges():
    claim = traced(lambda p, r, x, a: q.renyi_divergence(p, r, 2) + q.renyi_entropy(p, a) < x**HALF)
    lines = [text(line.formula) for line in statement(claim, field=True).side_conditions]
    assert lines == ["p ≪ r and a > 0 and a ≠ 1 and x ≥ 0"]
    assert "The order is not 1" in side_conditions(claim.claim)
    assert "or is 0 with a positive exponent" in side_conditions(claim.claim)


def random_term(rng, depth, *, is_positive=False):
    if depth <= 0:
        return rng.choice("xya")
    one, other = (random_term(rng, rng.randrange(depth), is_positive=True) for _ in range(2))
    signed = random_term(rng, depth - 1)
    forms = [f"{one} ** {signed}"] * 3 + [f"{one} {sign} {other}" for sign in "+*/"]
    forms += [f"{one} ** 2", f"exp({signed})", f"f({signed})", f"{one} / 3"]
    forms += [] if is_positive else [f"-{signed}", f"{one} - {signed}", f"{one} * {signed}"]
    return f"({rng.choice(forms)})"


def test_a_random_power_reads_as_python_computes_it(reader):
    point = {"x": 0.9, "y": 1.1, "a": 0.7, "f": lambda t: t * t + 0.5}
    domains = dict.fromkeys("xya", q.reals()) | {"f": q.convex_functions()}
    for seed in range(150):
        source = random_term(random.Random(seed), 4)
        exec(f"def claim(x, y, a, f):\n return {source} != 99", scope := {"exp": q.exp})
        *_, last = lines = statement(trace(q.lemma(**domains)(scope["claim"]).claims[0])).lines
        page = reader(point | {"e": math.e, "exp": math.exp})
        for line in lines[2:-1]:
            page.define(text(line.formula))
        read = page.read(text(last.formula).removesuffix(" ≠ 99"))({})
        assert read == pytest.approx(eval(source, point | {"exp": math.exp})), source


@pytest.mark.parametrize("name", ["orders", "f_divergences", "levels_of_privacy", "adjacent_rows"])
def test_the_reader_of_proofs_agrees_with_the_kernel(name, point):
    [claim] = select([str(Path(__file__).parents[1] / "latex" / "every_measure.py"), name])
    written, rng = statement(trace(claim), field=True), random.Random(0)
    writer, (arguments, _) = written.writer, point(claim, rng)
    page = Page({text(writer.symbols[n]): value for n, value in arguments.items()}, {}, rng)
    values = evaluate(
        trace(claim).statement,
        [entry for given in arguments.values() for entry in getattr(given, "entries", [given])],
    )
    known, compared = set(), 0
    for call, result in trace(claim).log.calls:
        if not hasattr(result, "op") or result not in trace(claim).positions:
            continue
        for _, definition in writer.definitions(result, known):
            page.define(definition)
        read = Formula([], page.known, {}).of(writer.formula(result))
        assert read == pytest.approx(float(values[trace(claim).positions[result]])), call.function
        compared += 1
    assert compared >= 2
