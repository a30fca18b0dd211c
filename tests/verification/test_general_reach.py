"""Standard inequalities outside the library, which the search must certify for every size."""

import itertools
import re
import time

import pytest

import qifproof
from qifproof import Joint, channels, distributions, gains, joints, lemma, reals
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.tracing import trace
from qifproof.provers.jobs import find_proofs

DOMAINS = {
    **dict.fromkeys("pqr", distributions("n")),
    **dict.fromkeys("uv", distributions("m")),
    **dict.fromkeys("cd", channels("n", "m")),
    **dict.fromkeys("kh", reals(1)),
    **dict.fromkeys(["t", "delta"], reals(0, 1)),
    "f": distributions("n", full_support=True),
    "e": channels("n", "l"),
    "s": channels("m", "l"),
    "j": joints("n", "m"),
    "g": gains("w", "n", low=0, high=1),
}
NAMES = {name: getattr(qifproof, name) for name in qifproof.__all__}
NAMES |= {"TV": NAMES["total_variation"], "E": NAMES["hockey_stick"], "J": Joint.from_channel}
CLAIMS = """
    dobrushin(c) <= capacity(c, additive=True)
    abs(vulnerability(p, g) - vulnerability(q, g)) <= TV(p, q)
    E(p, r, k * h) <= E(p, q, k) + k * E(q, r, h)
    bayes_flow(J(p, c), additive=True) <= capacity(c, additive=True)
    bayes_flow(J(p, mix(t, c, d))) <= t * bayes_flow(J(p, c)) + (1 - t) * bayes_flow(J(p, d))
    bayes_flow(J(Prior.uniform(c.axes[0]), c)) == capacity(c)
    bayes_flow(j) <= minimum(j.axes[0].size, j.axes[1].size)
    bayes_flow(j) <= capacity(j)
    lift(j) >= 1
    bayes_security(c) == 1 - dobrushin(c)
    TV(tensor(p, u), tensor(q, v)) <= TV(p, q) + TV(u, v)
    iff(TV(p, q) == 0, p == q)
    chi_squared(p, f) == sum_over(p.axes, lambda x: p[x] ** 2 / f[x]) - 1
    vulnerability(p) ** 2 <= sum_over(p.axes, lambda x: p[x] ** 2)
    implies(all_of(is_ldp(c, k), is_ldp(e, h)), is_ldp(parallel(c, e), k * h))
    implies(is_ldp(c, k, delta), is_ldp(c @ s, k, delta))
    implies(is_ldp(c, k, delta), dobrushin(c) <= (k - 1 + 2 * delta) / (k + 1))
    implies(is_dominated(p, q), is_dominated(J(p, c), J(q, c)))
    implies(is_dominated(p, q), is_dominated(tensor(p, p), tensor(q, q)))
    parity_gap(c @ s) <= parity_gap(s)
    implies(for_all(p.axes, lambda x: x == 0), vulnerability(p) == p[0])
    implies(for_all(p.axes, lambda x: where(x == 0, 1, 0) >= 1), p.axes[0].size <= 1)
"""


def stated(text):
    used = {name: domain for name, domain in DOMAINS.items() if re.search(rf"\b{name}\b", text)}
    [claim] = lemma(**used)(eval(f"lambda {', '.join(used)}: {text}", NAMES)).claims
    return trace(claim).statement


@pytest.mark.parametrize("text", [line.strip() for line in CLAIMS.strip().splitlines()])
def test_certified_with_no_middle_step(text):
    statement = stated(text)
    proofs = find_proofs(statement, (), 120).proofs
    assert len(proofs) == len(statement.obligations)
    check_proofs(statement, proofs, ())


def test_the_search_counts_its_work_and_reads_no_clock(monkeypatch):
    statement = stated("bayes_flow(j) <= capacity(j)")
    for clock in "monotonic", "process_time", "time":
        monkeypatch.setattr(time, clock, itertools.count(step=1000).__next__)
    assert find_proofs(statement, (), 0.001).open.ran_out
    assert find_proofs(statement, (), 10).open is None


def test_a_search_that_has_tried_everything_did_not_run_out():
    assert not find_proofs(stated("t < 0 * p.axes[0].size"), (), 10).open.ran_out
