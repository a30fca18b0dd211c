"""The solvers recheck witnesses and infeasible cores, with nothing from the checker on trust."""

import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from qifproof import lemma, maximum, reals
from qifproof.checker import renaming, rules, witnesses
from qifproof.checker.arguments import Argument, translated
from qifproof.checker.certificate import check_proofs
from qifproof.checker.facts import Junction, Sign
from qifproof.checker.polynomials import Rejected, add, constant
from qifproof.checker.proofs import Mixture, Quotient, Recall
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.expansion import expand_identities
from qifproof.provers.smt import cvc5_solver, z3_solver
from qifproof.provers.smt.queries import GUIDED
from qifproof.provers.smt.script import build_script
from qifproof.verification import store

SAMPLES = Path(__file__).parents[1] / "checker" / "version_3" / "witnessed.py"
CLAIMS = dict(zip((Mixture, Quotient, Recall), select([str(SAMPLES)]), strict=True))
each_rule = pytest.mark.parametrize("rule", CLAIMS)


def stored(rule):
    certificate = json.loads(store.certificate_path(CLAIMS[rule]).read_bytes())
    return trace(CLAIMS[rule]).statement, certificate["proofs"]


def steps_in(data, key):
    if isinstance(data, dict) and key in data:
        yield data
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from steps_in(part, key)


@pytest.fixture(params=[z3_solver._Z3, cvc5_solver._Cvc5])
def confirms(request):
    """By linear reasoning alone, so that a solver cannot mend the guide with a proof of its own."""

    def confirmed(statement, proofs):
        script = build_script(statement, dict.fromkeys(statement.obligations, GUIDED), proofs)
        solver, answers = request.param(script.prelude, len(statement.variables)), []
        for section in script.sections:
            solver.define(section.definitions)
            linear = (query.condition for query in section.queries if query.linear)
            answers += [solver.check_linearly(condition).status for condition in linear]
        return set(answers) == {"unsat"}

    return confirmed


@each_rule
def test_each_rule_is_confirmed(rule, confirms):
    statement, proofs = stored(rule)
    parts = (part for *_, by in Argument(statement, proofs).obligations() for part in by.parts())
    assert any(isinstance(part, rule) for part in parts)
    assert confirms(statement, proofs)


@each_rule
def test_sympy_expands_every_identity(rule):
    statement, proofs = stored(rule)
    assert expand_identities(statement, proofs) == [True] * len([*steps_in(proofs, "identity")])


def test_sympy_finds_a_wrong_identity_inside_an_core():
    statement, proofs = stored(Recall)
    [core] = steps_in(proofs, "absurd")
    next(steps_in(core, "identity"))["identity"][0][0] = 7
    assert not all(expand_identities(statement, proofs))


@each_rule
def test_a_stronger_statement_is_not_confirmed(rule, confirms, monkeypatch):
    """The guide is that of the true claim, while the script states it with < for ≤."""
    statement, proofs = stored(rule)
    nodes, last = list(statement.nodes), statement.steps[-1].condition
    nodes[last] = nodes[last]._replace(op="lt")
    strict = replace(statement, nodes=tuple(nodes))
    translation = Argument(statement, proofs).translation
    monkeypatch.setattr("qifproof.checker.arguments.translated", lambda _: translation)
    assert not confirms(strict, proofs)


def test_shares_that_no_values_meet_are_not_confirmed(confirms, monkeypatch):
    def too_much(alternatives, shares):
        *others, _ = mixed(alternatives, shares).parts
        return Junction("and", (*others, Sign({(shares[0],): -1}, ">")))

    mixed = witnesses.mixed
    statement, proofs = stored(Mixture)
    monkeypatch.setattr(witnesses, "mixed", too_much)
    assert not confirms(statement, proofs)


def test_a_wrong_quotient_is_not_confirmed(confirms, monkeypatch):
    def off(numerator, *rest):
        return divided(add([numerator, constant(Fraction(1, 2))]), *rest)

    divided = witnesses.divided
    monkeypatch.setattr(witnesses, "divided", off)
    assert not confirms(*stored(Quotient))


@pytest.mark.parametrize("renaming_used", [[], [[0, 1], [1, 0]], [[0, 1]]])
def test_a_false_claim_is_not_confirmed_under_any_renaming(confirms, renaming_used, monkeypatch):
    """The case that a is the maximum is absurd, but the case that b is, is no image of it."""
    [claim] = lemma(a=reals(), b=reals())(lambda a, b: maximum(a, b) <= a).claims
    [top] = translated(trace(claim).statement).definitions
    gap = {str(top): 1, "0": -1}
    refuted = [{"identity": [[1, [0]]], "modulo": [[1, {"": -1}]]}]
    recalled = [{"recall": 0, "renaming": [], "facts": [3, 4]}]
    forged = [recalled[0] | {"renaming": renaming_used}]
    proof = [{"absurd": [[">", gap], ["=", gap]], "by": refuted}]
    proof.append({"cases": 2, "each": [recalled, forged]})
    with pytest.raises(Rejected, match="not those of the infeasible core"):
        check_proofs(trace(claim).statement, [proof], ())
    monkeypatch.setattr(renaming, "insist", lambda *_: None)
    check_proofs(trace(claim).statement, [proof], ())
    assert not confirms(trace(claim).statement, [proof])


def test_an_infeasible_core_that_is_none_is_not_confirmed(confirms, monkeypatch):
    """Its facts say nothing, so every case would be an instance of it."""
    statement, proofs = stored(Recall)
    monkeypatch.setattr(rules, "read_fact", lambda *_: Sign(constant(1), ">"))
    monkeypatch.setattr(renaming, "insist", lambda *_: None)
    assert not confirms(statement, proofs)
