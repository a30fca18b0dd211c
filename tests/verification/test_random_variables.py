"""Claims about random variables: Shannon's inequalities, draws by construction, counterexamples."""

import itertools
import json
import random
from fractions import Fraction

import pytest

from qifproof import (
    QifproofError,
    all_of,
    assume,
    bundled,
    for_all,
    iff,
    lemma,
    log,
    minimum,
    not_,
    reals,
    use,
    verify,
)
from qifproof.checker.certificate import check
from qifproof.checker.polynomials import Rejected
from qifproof.kernel.laws import Law
from qifproof.lemmas.domains import Domain, Independence
from qifproof.lemmas.marginals import set_of
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.networks import _networks, _of_network, draw_law
from qifproof.provers.sampling.points import is_allowed, up_to_hypotheses
from qifproof.rv import (
    H,
    I,
    P,
    has_full_support,
    independent,
    is_function,
    markov_chain,
    random_variables,
)
from qifproof.verification.citations import claims_cited
from qifproof.verification.replay import Replay

ALL_FOUR = {"sympy": "proved", "z3": "proved", "cvc5": "proved", "hypothesis": "passed"}


def variables(names, sizes=None):
    sizes = sizes or [f"n{name}" for name in names]
    return {name: random_variables(size) for name, size in zip(names, sizes, strict=True)}


def data_processing(X, Y, Z):
    assume(markov_chain(X, Y, Z))
    return I(X, Z) <= I(X, Y)


def chain_rule(X, Y, Z):
    return I(X, (Y, Z)) == I(X, Y) + I(X, Z, given=Y)


def independence_splits(X, Y, Z):
    return iff(independent(X, (Y, Z)), all_of(independent(X, Y), independent(X, Z, given=Y)))


def an_impossibility(X, Y, Z):
    assume(not_(independent(X, Y)))
    return not_(all_of(independent(X, Z), independent(X, Y, given=Z)))


def in_bits_with_a_size(X, Y, Z):
    assume(is_function(Z, of=Y))
    return I(X, Z, base=2) <= minimum(I(X, Y, base=2), log(Z.axis.size, base=2))


def written_by_hand(X, Y, Z):
    assume(I(X, (Y, Z)) == 0)
    return for_all((X.axis, Y.axis), lambda x, y: P(x == X, y == Y) == P(x == X) * P(y == Y))


def only_a_parity_meets_it(X, Y, Z):
    assume(independent(X, Y), independent(X, Z), independent(Y, Z), I(X, (Y, Z)) > 0)
    return I(X, Y, given=Z) > 0


def at_groups(X, Y, Z):
    use(bundled("information_is_not_negative"), X=(Z, X), Y=Y)
    return H(X, Z, given=Y) <= H(Z, X)


@pytest.mark.parametrize(
    ("claim", "sizes"),
    [
        (data_processing, None),
        (data_processing, [2, "n", 3]),
        (data_processing, [2, 3, 2]),
        (chain_rule, None),
        (independence_splits, "nnn"),
        (an_impossibility, None),
        (in_bits_with_a_size, None),
        (written_by_hand, None),
        (only_a_parity_meets_it, None),
        (at_groups, None),
    ],
)
def test_a_claim_of_shannons_type_passes_all_four_checks(claim, sizes):
    result = verify(lemma(**variables("XYZ", sizes))(claim))
    assert (result.verdict, result.certified, result.checks) == ("proved", True, ALL_FOUR)


def test_eight_variables_on_one_size():
    @lemma(**variables("ABCDEFGK", "nnnnnnnn"), rate=reals())
    def long_chain(A, B, C, D, E, F, G, K, rate):
        assume(markov_chain(A, B, C, D, E, F, G, K), rate > I(D, E))
        return all_of(I(A, K) < rate, markov_chain(K, F, A))

    result = verify(long_chain)
    assert (result.certified, result.checks) == (True, ALL_FOUR)


def test_a_known_result_is_cited_before_any_detour():
    @lemma(**variables("SYR", ["n", 2, 2]))
    def restated(S, Y, R):
        def precision(s):
            return P(Y == 1, given=(R == 1, S == s))

        assume(has_full_support(S, Y, R), independent(R, S, given=Y))
        assume(for_all((S.axis, S.axis), lambda a, b: precision(a) == precision(b)))
        return independent(Y, S)

    cited = verify(restated).to_json()["cited"]
    assert cited == ["separation_and_predictive_parity_need_equal_base_rates"]


def test_past_ten_variables_are_refused_at_once():
    def eleven(a, b, c, d, e, f, g, h, i, j, k):
        return H(a) >= 0

    with pytest.raises(QifproofError, match=r"11 random variables .* limit of 1,024 cells"):
        lemma(**variables("abcdefghijk"))(eleven)


def test_a_proof_is_of_no_use_for_the_converse():
    def converse(X, Y, Z):
        assume(markov_chain(X, Y, Z))
        return I(X, Z) >= I(X, Y)

    true, false = (
        lemma(**variables("XYZ"))(each).claims[0] for each in (data_processing, converse)
    )
    certificate = json.loads(json.dumps(verify(true).evidence.certificate))
    theorems = Replay().theorems(claims_cited(true, certificate), 30)
    assert check(trace(true).statement, certificate, theorems) == "proved"
    statement = trace(false).statement
    with pytest.raises(Rejected):
        check(statement, certificate | {"statement": statement.digest}, theorems)


def support_of(result):
    assert (
        result.verdict == "refuted"
        and result.claim.function(**result.counterexample.values) is False
    )
    return next(iter(result.counterexample.values.values())).law.support


@pytest.mark.parametrize("sizes", [None, [2, 2, 2]])
def test_conditioning_can_raise_information_as_a_parity_shows(sizes):
    @lemma(**variables("XYZ", sizes), expect="refuted")
    def pairwise_is_enough(X, Y, Z):
        assume(independent(X, Y), independent(X, Z), independent(Y, Z))
        return I(X, Y, given=Z) <= I(X, Y)

    support = support_of(verify(pairwise_is_enough))
    assert set(support.values()) == {Fraction(1, 4)} and len({sum(at) % 2 for at in support}) == 1


def test_a_simpler_counterexample_replaces_the_first_that_is_drawn():
    claim = lemma(**variables("XYZ"))(lambda X, Y, Z: I(X, Y, given=Z) <= I(X, Y))
    assert sorted(support_of(verify(claim))) == [(0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 0)]


def test_ingletons_inequality_fails_on_four_outcomes():
    @lemma(**variables("ABCD"), expect="refuted")
    def ingleton(A, B, C, D):
        return I(A, B) <= I(A, B, given=C) + I(A, B, given=D) + I(C, D)

    assert len(support_of(verify(ingleton))) == 4


def test_zhang_and_yeungs_inequality_is_said_not_to_be_of_shannons_type():
    @lemma(**variables("ABCD"))
    def zhang_yeung(A, B, C, D):
        return 2 * I(C, D) <= I(A, B) + I(A, (C, D)) + 3 * I(C, D, given=A) + I(C, D, given=B)

    result = verify(zhang_yeung, timeout=3)
    assert result.verdict == "unknown" and "not of Shannon's type" in result.notes[0]


def test_hypotheses_that_shannons_inequalities_contradict_are_vacuous():
    @lemma(**variables("XYZ"))
    def anything(X, Y, Z):
        assume(independent(X, (Y, Z)), I(X, Y) > 0)
        return H(X) <= 0

    assert verify(anything).verdict == "vacuous"


def test_a_condition_of_probability_zero_is_undefined_unless_it_is_ruled_out():
    def at_most_one(X, Y, where=None):
        return for_all(X.axis, lambda x: P(Y == 0, given=x == X) <= 1, where=where)

    everywhere = lemma(**variables("XY"))(lambda X, Y: at_most_one(X, Y))
    on_the_support = lemma(**variables("XY"))(
        lambda X, Y: at_most_one(X, Y, lambda x: P(x == X) > 0)
    )
    assert [verify(each).verdict for each in (everywhere, on_the_support)] == [
        "undefined",
        "proved",
    ]


def test_draws_meet_the_hypotheses_by_construction_and_are_not_degenerate():
    @lemma(**variables("ABCDE", [2, 3, 2, 2, 2]))
    def structured(A, B, C, D, E):
        assume(markov_chain(C, A, B, D), H(E, given=(A, D)) == 0)
        return H(A) >= 0

    traced, choose = trace(structured.claims[0]), random.Random(0).randrange
    [domain], hypotheses = traced.domains, up_to_hypotheses(traced.statement)
    assert Independence(0b10000, 0b10000, 0b01001) in domain.independences
    points = [draw_law(domain, choose) for _ in range(60)]
    laws = [domain.build(point).variables for point in points if is_allowed(hypotheses, point)]
    assert len(laws) >= 45  # One draw in five is of parities, which need not meet them.
    assert any(I(C, D) > 0 and H(E) > 0 for _, _, C, D, E in laws)
    assert any(len(A.law.support) < 6 for A, *_ in laws)


def test_a_network_has_the_independences_that_it_was_asked_for():
    chance, shape = random.Random(1), (2, 2, 2, 2)
    for _ in range(25):
        roles = (chance.sample([0, 1, chance.randrange(4), chance.randrange(4)], 4) for _ in "ab")
        groups = [[[k for k in range(4) if role[k] == side] for side in range(3)] for role in roles]
        stated = tuple(Independence(*map(set_of, each)) for each in groups)
        for network in _networks(len(shape), stated):
            support = _of_network(network, shape, chance.randrange, is_full=True)
            entries = [support[at] for at in itertools.product(*map(range, shape))]
            drawn = Domain(Law, shape).build(entries).variables
            for A, B, C in ([[drawn[k] for k in group] for group in each] for each in groups):
                assert independent(A, B, given=C)
