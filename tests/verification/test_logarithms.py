"""Claims with logarithms and roots, from the lemma to the verdict and its explanation."""

import html
import re
from fractions import Fraction

import pytest

import qifproof
from qifproof import Joint, assume, channels, distributions, joints, lemma, reals, verify
from qifproof.checker.arguments import is_general
from qifproof.checker.certificate import check, check_proofs
from qifproof.lemmas.tracing import trace
from qifproof.notation.summary import explanation
from qifproof.provers.jobs import find_proofs

DOMAINS = {
    **dict.fromkeys("pq", distributions("n")),
    **dict.fromkeys("fg", distributions("n", full_support=True)),
    **dict.fromkeys("uv", distributions(2, full_support=True)),
    **dict.fromkeys("xy", reals(0, exclusive=True)),
    **dict.fromkeys("ab", reals()),
    "w": distributions(5),
    "c": channels("n", "m"),
    "j": joints("n", "m"),
    "i": joints(2, 2),
    "k": reals(1),
    "t": reals(0, 1),
}
NAMES = {name: getattr(qifproof, name) for name in qifproof.__all__}
NAMES |= {"H": NAMES["entropy"], "I": NAMES["mutual_information"], "KL": NAMES["kl_divergence"]}
NAMES |= {"TV": NAMES["total_variation"], "J": Joint.from_channel, "F": Fraction}
NAMES |= {"given": lambda hypothesis, conclusion: assume(hypothesis) or conclusion()}
TRUE = """
    conditional_entropy(j) <= H(j.prior)
    I(j, base=2) <= minimum(H(j.prior, base=2), H(j.T.prior, base=2))
    H(p) >= -log(vulnerability(p))
    H(p) <= 2 * log(sum_over(p.axes, lambda z: sqrt(p[z])))
    H(tensor(p, q)) == H(p) + H(q)
    H(mix(t, p, q)) <= t * H(p) + (1 - t) * H(q) - xlogy(t, t) - xlogy(1 - t, 1 - t)
    KL(p, f) <= log(1 + chi_squared(p, f))
    iff(KL(p, f) == 0, p == f)
    KL(p, f) >= sum_over(p.axes, lambda z: (sqrt(p[z]) - sqrt(f[z])) ** 2)
    given(is_ldp(c, k), lambda: I(J(p, c)) <= log(k))
    KL(u, v) >= 2 * TV(u, v) ** 2
    all_of(log(x * y) == log(x) + log(y), log(sqrt(x)) == log(x) / 2)
    given(a != 0, lambda: log(a * a) == 2 * log(abs(a)))
    iff(x < y, log(x) < log(y))
    -xlogy(t, t) <= F(37, 100)
    sqrt(x + y) <= sqrt(x) + sqrt(y)
    log(2) + log(3) == log(6)
"""


def stated(text):
    names = ", ".join(sorted(set(re.findall(r"\b[a-z]\b", text)) & DOMAINS.keys()))
    domains = {name: DOMAINS[name] for name in names.split(", ") if name}
    return lemma(**domains)(eval(f"lambda {names}: {text}", NAMES))


@pytest.mark.parametrize("text", [line.strip() for line in TRUE.strip().splitlines()])
def test_it_is_certified_with_no_middle_step(text):
    [claim] = stated(text).claims
    statement = trace(claim).statement
    found = find_proofs(statement, (), 30, list(claim.domains.values()))
    assert found.open is None
    check_proofs(statement, found.proofs, ())


@pytest.mark.parametrize("text", ["I(i) <= log(2)", "I(j) >= 0", "H(w) <= log(w.axes[0].size)"])
@pytest.mark.usefixtures("from_first_principles")
def test_all_four_checks_run_and_the_solvers_are_said_to_recheck(text):
    result = verify(stated(text), timeout=60)
    assert result.as_expected(strict=True)
    assert all(result.shown_checks[name].startswith("rechecked") for name in ("z3", "cvc5"))
    assert (
        "takes the laws and theorems that the certificate cites on trust" in result.evidence.script
    )
    assert is_general(result.evidence.certificate["proofs"]) == ("w" in text)


@pytest.mark.parametrize(
    "text",
    [
        "KL(u, v) >= (2 + F(1, 10**12)) * TV(u, v) ** 2",
        "KL(f, g) >= F(201, 100) * TV(f, g) ** 2",
        "H(w) <= log(5) - F(1, 10**12)",
        "H(w) < log(5)",
        "I(i) > 0",
        "-xlogy(t, t) <= F(367_879_441_170, 10**12)",
        "log(x) >= -100",
        "log(k) <= 1000",
        "I(i, base=2) <= log(2)",
        "KL(f, g) == KL(g, f)",
        "sqrt(a * a) == a",
        "log(2) * log(3) < F(76, 100)",
    ],
)
def test_a_false_claim_is_refuted_at_a_rational_point(text):
    result = verify(stated(text), timeout=60)
    assert result.verdict == "refuted"
    assert "root" not in result.evidence.certificate["counterexample"]
    assert check(trace(result.claim).statement, result.evidence.certificate) == "refuted"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("log(t) <= 0", "the argument of log is positive"),
        ("given(a * b > 0, lambda: log(a * b) == log(a) + log(b))", "of log is positive"),
        ("where(t > 0, t * log(t), 0) <= 0", "the argument of log is positive"),
        ("sqrt(a) >= 0", "the argument of sqrt is not negative"),
        ("xlogy(1 - t, t) <= 0", "x is 0 or y is positive"),
        ("KL(p, q) >= 0", "KL is finite"),
        ("log(x, base=k) >= log(x, base=k)", "the base of the logarithm is not 1"),
    ],
)
def test_a_function_outside_its_domain_is_undefined_with_the_point(text, cause):
    result = verify(stated(text))
    assert result.verdict == "undefined"
    assert cause in result.counterexample.failure
    assert result.counterexample.exact


def test_sides_that_look_alike_are_told_apart():
    def said(text):
        return " ".join(" ".join(explanation(verify(stated(text)))).split())

    assert "with a difference of 1/1000000000000," in said("H(w) <= log(5) - F(1, 10**12)")
    assert "with equal sides" in said("H(w) < log(5)")


def test_contradictory_hypotheses_about_logarithms_are_vacuous():
    assert verify(stated("given(log(x) > x, lambda: x < 0)")).verdict == "vacuous"


def test_a_claim_that_fails_only_at_e_is_unknown():
    result = verify(stated("log(k) != 1"), timeout=1)
    assert (result.verdict, result.checks["z3"]) == ("unknown", "unknown")
    assert "takes each logarithm for any number" in result.details["z3"]


def test_what_enclosures_cannot_decide_is_unknown_and_says_so():
    result = verify(stated("sqrt(3 + 2 * sqrt(2)) < 1 + sqrt(2)"), timeout=2)
    assert result.verdict == "unknown"
    assert "agree to 4,096 bits" in " ".join(result.notes)


BOUND = """
    @lemma(p=distributions("n"))
    def most(p):
        return entropy(p) <= log(p.axes[0].size)

    @lemma(x=reals(0, 1))
    def root(x):
        return x <= sqrt(x)
"""


@pytest.mark.usefixtures("from_first_principles")
def test_a_proof_is_shown_with_its_laws(qifproof, write):
    write(BOUND)
    text, latex = (qifproof("show", "lemmas.py", *flag).stdout for flag in ([], ["--latex"]))
    assert "H(p) ≤ log(n)" in text
    assert "every logarithm and root is defined" in text
    assert re.search(
        r"by Gibbs's inequality for w and v.*the law of a square root", text, re.DOTALL
    )
    assert r"x \le \sqrt{x}" in latex
    assert "The side conditions are routine" in text
    assert "√(x) > 0   (as follows)" in qifproof("show", "lemmas.py", "--full").stdout


def test_a_report_has_roots_as_mathematics(qifproof, write, tmp_path):
    write(BOUND)
    assert qifproof("report", "lemmas.py", "-o", "site").exit_code == 0
    pages = [page.read_text(encoding="utf-8") for page in (tmp_path / "site").rglob("root.html")]
    [page] = pages
    assert "<msqrt>" in page
    text = html.unescape(re.sub("<[^>]*>", "", page))
    assert "by the law of a square root" in " ".join(text.split())


def test_mutate_finds_the_bounds_tight(qifproof, write):
    write(BOUND)
    done = qifproof("mutate", "lemmas.py", "--json")
    assert done.exit_code == 0
    assert '"refuted"' in done.stdout
    assert '"conflict"' not in done.stdout


def test_inputs_that_cannot_be_compared_are_not_blamed_on_the_hypotheses():
    nested = stated("sqrt(x + 2 * sqrt(2 * x) + 2) <= sqrt(x) + sqrt(2)")
    detail = verify(nested, timeout=2).details["hypothesis"]
    assert "could not be compared exactly" in detail
    assert "hypotheses" not in detail


@pytest.mark.parametrize("size", ["2", '"n"'])
def test_logarithms_under_a_guard(qifproof, write, size):
    path = write(f"""
        @lemma(p=distributions({size}))
        def none_is_positive(p):
            return for_all(p.axes, lambda x: log(p[x]) <= 0, where=lambda x: p[x] > 0)

        @lemma(p=distributions({size}), q=distributions({size}))
        def divergence_by_hand(p, q):
            assume(is_dominated(p, q))
            total = sum_over(p.axes, lambda x: p[x] * log(p[x] / q[x]), where=lambda x: p[x] > 0)
            return total == kl_divergence(p, q)
    """)
    done = qifproof("verify", str(path), "--strict")
    assert done.exit_code == 0, done.output
