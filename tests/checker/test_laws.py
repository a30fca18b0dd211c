"""Each law of logarithms and roots, used rightly and misused."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from qifproof import distributions, entropy, lemma, log, reals, sqrt, sum_over
from qifproof.checker.arguments import Argument
from qifproof.checker.certificate import check
from qifproof.checker.extension import extended
from qifproof.checker.gibbs import Bound, check_bound
from qifproof.checker.points import first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data
from qifproof.verification import store
from qifproof.verification.migration import in_todays_form

CLAIMS = {claim.id: claim for claim in select([str(Path(__file__).parent / "version_4")])}
PINSKER = Bound([3], [4, 2])
# Its nodes start with the three variables.
FREE = trace(lemma(a=reals(), b=reals(), c=reals())(lambda a, b, c: sqrt(a * a) >= 0).claims[0])
A, B, C, NEXT = 0, 1, 2, len(FREE.statement.nodes)
QUOTIENT = {"gibbs": [A, B], "logs": [[1, A], [-1, B]]}


def stored(name):
    claim = CLAIMS[name]
    certificate = json.loads(store.certificate_path(claim).read_bytes())
    return trace(claim).statement, in_todays_form(certificate)


def root(node):
    return {"cite": "root", "at": [node]}


def with_law(law, *terms):
    return extended(FREE.statement, terms, [{"before": 0, **law}]).statement


def test_the_stored_certificates_have_every_kind_of_law():
    certificates = [stored(name) for name in CLAIMS]
    assert [check(*each) for each in certificates] == [claim.expect for claim in CLAIMS.values()]
    laws = [law for _, c in certificates if "proofs" in c for law in c["proofs"]["laws"]]
    kinds = {"gibbs", "bound", "power", "strict", "sum", "for", "cite", "enclosure", "show"}
    assert kinds <= {key for law in laws for key in law}


@pytest.mark.parametrize(
    ("law", "point"),
    [
        (QUOTIENT, (-1, -2, 0)),  # log(ab) is not split for negative factors
        (QUOTIENT, (1, 0, 0)),  # a logarithm of 0 that has weight
        (QUOTIENT, (0, -1, 0)),  # with no weight, the bound is still −v
        ({"gibbs": [A, B], "logs": [[1, C]]}, (2, 1, 1)),  # the product is below w / v
        ({"gibbs": [A, B], "logs": [[1, C], [1, C]]}, (4, 1, -2)),
        ({"gibbs": [A, B], "logs": [[1, C]]}, (-1, 0, 3)),  # a negative weight turns the sign
        ({"gibbs": [A, B], "logs": []}, (2, 1, 0)),
        (QUOTIENT | {"power": 2}, (2, 1, 0)),
        (root(A), (-1, 0, 0)),
    ],
)
def test_where_a_law_is_false_its_premise_is_an_obligation_that_fails(law, point):
    statement, point = with_law(law), list(map(Fraction, point))
    assert [step.kind for step in statement.steps[:2]] == ["require", "law"]
    assert 0 in statement.obligations
    assert first_failure(statement, point) == 0


@pytest.mark.parametrize("point", [(1, 1, 0), (0, 0, 0), (0, 3, 0), (1, 9, 0), (9, 1, 0)])
@pytest.mark.parametrize("further", [{}, {"strict": True}, {"bound": PINSKER}])
def test_gibbs_holds_at_zeros_and_at_equality(further, point):
    assert first_failure(with_law(QUOTIENT | further), list(map(Fraction, point))) is None


@pytest.mark.parametrize(
    ("bound", "message"),
    [
        (Bound([1], [1]), "one coefficient more"),
        (Bound([], []), "one coefficient more"),
        (Bound([1] * 16, [1] * 17), "one coefficient more"),
        (Bound([3], [4, -2]), "may have a pole"),
        (Bound([3], [0, 2]), "may have a pole"),
        (Bound([], [0]), "may have a pole"),
        (Bound([Fraction(3_000_001, 1_000_000)], [4, 2]), "not shown to lie below"),
        (Bound([1], [1, 1]), "not shown to lie below"),  # It touches at 1, and crosses there.
    ],
)
def test_a_bound_must_lie_below_the_logarithm(bound, message):
    check_bound(PINSKER)
    with pytest.raises(Rejected, match=message):
        check_bound(bound)


@pytest.mark.parametrize(
    ("law", "terms", "message"),
    [
        ({"gibbs": [A, B], "logs": [["1/2", A]]}, [], "an exponent is wrong"),
        ({"gibbs": [A, B], "logs": [[True, A]]}, [], "an exponent is wrong"),
        ({"gibbs": [A, B], "logs": [[10**9, A]]}, [], "an exponent is wrong"),
        (QUOTIENT | {"power": 0}, [], "an exponent is wrong"),
        (QUOTIENT | {"power": -1}, [], "an exponent is wrong"),
        (QUOTIENT | {"bound": [[3.0], [4, 2]]}, [], "number"),
        (QUOTIENT | {"sum": [0]}, [], "no such axis"),
        (QUOTIENT | {"for": [-1]}, [], "no such axis"),
        (QUOTIENT | {"before": 99}, [], "no such step"),
        (QUOTIENT | {"before": -1}, [], "no such step"),
        (root(-1), [], "no number"),
        (root(NEXT), [], "no number"),
        (root(NEXT), [["le", 0, A, B]], "no number"),
        (root(NEXT), [["var", 0]], "no such operator"),
        (root(NEXT), [["add", 0, NEXT]], "no earlier node"),
        (root(NEXT), [["bound", 0]], "no number"),
        ({"show": NEXT + 1}, [["bound", 0], ["le", 0, NEXT, A]], "free index"),
        ({"show": A}, [], "no condition"),
        ({"enclosure": NEXT}, [["le", 0, A, A]], "has a variable"),
        ({"enclosure": NEXT}, [["const", 1]], "is false"),
    ],
)
def test_a_malformed_law_is_rejected(law, terms, message):
    with pytest.raises(Rejected, match=message):
        with_law(law, *terms)


def test_an_enclosure_must_be_true_to_its_last_digit():
    def below(digits):
        terms = ["const", 2], ["log", 0, NEXT], ["const", f"{digits}/{10**30}"]
        return with_law({"enclosure": NEXT + 3}, *terms, ["le", 0, NEXT + 1, NEXT + 2])

    assert below(693147180559945309417232121459).steps[0].kind == "law"
    with pytest.raises(Rejected, match="enclosure: the condition is false"):
        below(693147180559945309417232121458)


def test_an_enclosure_knows_no_size():
    statement, _ = stored("the_uniform_prior_has_most_entropy")
    terms = [["size", 0], ["le", 0, len(statement.nodes), len(statement.nodes)]]
    with pytest.raises(Rejected, match="a variable or a size"):
        extended(statement, terms, [{"before": 0, "enclosure": len(statement.nodes) + 1}])


def test_what_cannot_be_decided_is_rejected():
    [claim] = lemma()(lambda: sqrt(3 + 2 * sqrt(2)) <= 1 + sqrt(2)).claims
    statement = trace(claim).statement
    laws = [{"before": 0, "enclosure": statement.steps[-1].condition}]
    proofs = {"terms": [], "laws": laws, "proofs": []}
    with pytest.raises(Rejected, match="limit: two irrational numbers"):
        check(statement, certificate_data(statement, example={"values": []}, proofs=proofs))


@pytest.mark.parametrize("name", [name for name in CLAIMS if CLAIMS[name].expect == "proved"])
def test_no_premise_and_no_shown_condition_goes_without_its_proof(name):
    statement, certificate = stored(name)
    proofs = certificate["proofs"]["proofs"]
    argument = Argument(statement, certificate["proofs"])
    assert len(proofs) == len(statement.obligations) + sum(
        argument.statement.steps[step].kind != "law" for step in argument.added
    )
    for place, own in enumerate(proofs):
        proofs[place] = [{"identity": []}]
        with pytest.raises(Rejected, match="identity"):
            check(statement, certificate)
        proofs[place] = own


def test_a_law_stands_only_where_its_premise_is_proved():
    statement, certificate = stored("below_its_tangent")
    for law in certificate["proofs"]["laws"]:
        law["before"] = 0
    with pytest.raises(Rejected):
        check(statement, certificate)


def test_the_checker_itself_does_not_read_the_rule_that_version_4_had_for_roots():
    claim = CLAIMS["below_a_root"]
    certificate = json.loads(store.certificate_path(claim).read_bytes())
    assert certificate["version"] == 4
    with pytest.raises(Rejected, match="no such rule"):
        check(trace(claim).statement, certificate)


def test_a_counterexample_is_decided_exactly():
    def verdict(function, *values):
        statement = trace(lemma(p=distributions(2))(function).claims[0]).statement
        return check(statement, certificate_data(statement, counterexample={"values": values}))

    assert verdict(lambda p: entropy(p) < log(2), "1/2", "1/2") == "refuted"
    assert verdict(lambda p: sum_over(p.axes, lambda x: log(p[x])) < 0, 1, 0) == "undefined"
    near = Fraction(1, 2) + Fraction(1, 10**200)
    with pytest.raises(Rejected, match="fails no obligation"):
        verdict(lambda p: entropy(p) < log(2), str(near), str(1 - near))
