"""Repairs of claims with quantifiers, suprema and powers."""

from fractions import Fraction

import pytest
from click.testing import CliRunner

from qifproof import (
    assume,
    channels,
    distributions,
    entropy,
    for_all,
    for_some,
    iff,
    is_ldp,
    kl_divergence,
    lemma,
    naturals,
    parallel_power,
    reals,
    repair,
    supremum,
    tensor_power,
    verify,
)
from qifproof.cli.repair import command
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.changes import described
from qifproof.repairs.conditions import usual_conditions
from qifproof.repairs.edges import edge_repair
from qifproof.repairs.factors import factors
from qifproof.repairs.inquiry import Inquiry
from qifproof.repairs.rewordings import exchanges
from qifproof.repairs.source import changed_lines
from qifproof.verification.results import unexamined
from qifproof.verification.runner import Options, verify_claims


@lemma(x=reals())
def one_for_all(x):
    return for_some(reals(), lambda y: for_all(reals(), lambda z: y > z + x))


@lemma()
def a_fifth():
    return for_all(reals(0, 1), lambda y: y * (1 - y) <= Fraction(1, 5))


@lemma(x=reals(0, 1))
def shifted(x):
    return supremum(reals(0, 1), lambda y: y + x) == x


@lemma(x=reals(0, 1))
def below_1(x):
    return for_all(reals(0, 1), lambda y: x * y < 1, where=lambda y: y >= x)


@lemma(x=reals())
def inverse(x):
    return for_some(reals(), lambda y: x * y == 1)


@lemma(x=reals())
def half_true(x):
    return iff(for_some(reals(0, 1), lambda y: x == y), x >= 0)


@lemma()
def reciprocal():
    return for_all(reals(0, 1), lambda y: 1 / y >= 1)


@lemma(p=distributions(1), n=naturals())
def no_copy(p, n):
    return entropy(tensor_power(p, n)) == n * entropy(p)


@lemma(p=distributions(2), n=naturals(1))
def three_at_most(p, n):
    return entropy(tensor_power(p, n)) <= 3 * entropy(p)


def lines(repaired):
    return [line.partition("  #")[0] for line in repaired.python]


@pytest.mark.parametrize(
    ("stated", "kind", "line"),
    [
        (one_for_all, "order", "lambda z: for_some(reals(), lambda y: y > z + x))"),
        (a_fifth, "bound", "lambda y: y * (1 - y) <= Fraction(1, 4))"),
        (shifted, "bound", "return supremum(reals(0, 1), lambda y: y + x) == x + 1"),
        (below_1, "strictness", "lambda y: x * y <= 1, where=lambda y: y >= x)"),
        (inverse, "hypothesis", "assume(x != 0)"),
        (half_true, "direction", "return implies(for_some(reals(0, 1), lambda y: x == y), x >= 0)"),
        (reciprocal, "hypothesis", "reals(0, 1, exclusive=True), lambda y: 1 / y >= 1)"),
        (no_copy, "hypothesis", "n=naturals(1)"),
        (three_at_most, "bound", "return entropy(tensor_power(p, n)) <= n * entropy(p)"),
    ],
)
def test_a_false_claim_gets_a_certified_repair(stated, kind, line):
    found = repair(stated)
    assert found.verdict in ("refuted", "undefined")
    assert all(each.certified for each in found)
    assert any(each.kind == kind and lines(each)[-1].endswith(line) for each in found), found


def unverified(stated):
    return Inquiry(unexamined(stated.claims[0], "unknown", ()), Options(), verify_claims)


def test_a_level_of_privacy_may_grow_with_the_runs():
    @lemma(c=channels(2, 2), epsilon=reals(0), n=naturals(1))
    def for_free(c, epsilon, n):
        assume(is_ldp(c, epsilon=epsilon))
        return is_ldp(parallel_power(c, n), epsilon=epsilon)

    [line] = changed_lines(next(factors(unverified(for_free))))
    assert line.startswith("return is_ldp(parallel_power(c, n), epsilon=n * epsilon)")


def test_a_side_condition_of_n_copies_is_put_on_one():
    @lemma(p=distributions("m"), q=distributions("m"), n=naturals(1))
    def divergence(p, q, n):
        return kl_divergence(tensor_power(p, n), tensor_power(q, n)) >= 0

    traced = trace(divergence.claims[0])
    offered = [described(traced, c) for each in usual_conditions(traced) for c in each.changes]
    assert "assume ∀i<m: p[i] = 0 ∨ q[i] > 0" in offered
    assert not any("tensor_power" in each for each in offered)


def test_a_quantifier_does_not_pass_one_on_which_its_range_depends():
    @lemma()
    def dependent():
        return for_some(reals(), lambda y: for_all(reals(), lambda z: z < 0, where=lambda z: z > y))

    assert not list(exchanges(unverified(dependent)))
    assert len(list(exchanges(unverified(one_for_all)))) == 1


def test_an_audit_tells_a_failure_on_an_edge_from_another():
    def edge(stated):
        return edge_repair(Inquiry(verify(stated), Options(), verify_claims), stated.claims)

    assert edge(inverse).result.certified
    assert edge(no_copy).result.certified
    assert edge(a_fifth) is None


def test_the_command_writes_what_it_finds_and_says_where_it_finds_nothing(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from qifproof import for_some, lemma, reals, supremum\n"
        "@lemma(x=reals(0), by=lambda x: {'y': x})\n"
        "def positive(x):\n"
        "    return for_some(reals(0), lambda y: y < x + x)\n"
        "@lemma()\n"
        "def unbounded():\n"
        "    return supremum(reals(0), lambda y: y) <= 5\n"
    )
    output = tmp_path / "repaired.py"
    run = CliRunner().invoke(command, [str(tmp_path / "mine.py"), "-o", str(output)])
    assert run.exit_code == 1
    assert "was found that mends it" in run.output.partition("unbounded is undefined")[2]
    claims = select([str(output)])
    assert claims
    assert all(claim.by and claim.name.startswith("positive") for claim in claims)
