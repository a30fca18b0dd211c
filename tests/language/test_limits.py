"""Claims past a limit are refused, and those within cost in proportion to their size."""

import itertools
import sys

import pytest

from qifproof import all_of, any_of, lemma, reals, use
from qifproof.checker.facts import Translation, leaves
from qifproof.lemmas.lemma import MAX_VARIABLES
from qifproof.lemmas.tracing import MAX_USE_DEPTH, LemmaError, trace
from qifproof.logic.expressions import MAX_DEGREE
from qifproof.logic.instances import MAX_OPERATIONS
from qifproof.logic.terms import MAX_CONSTANT_BITS
from qifproof.provers.smt.queries import DIRECT
from qifproof.provers.smt.script import script_text


def statement_of(body):
    return trace(lemma(x=reals(0, 1))(body).claims[0]).statement


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        (f"x = x ** {MAX_DEGREE + 1}", MAX_DEGREE),
        ("x = x ** 10 ** 100", MAX_DEGREE),
        ("x = (x ** 60) ** 60", MAX_DEGREE),
        ("while True: x = x * x", MAX_DEGREE),
        ("while True: x = x + 1", MAX_OPERATIONS),
        (f"x = x + 2 ** {MAX_CONSTANT_BITS}", MAX_CONSTANT_BITS),
    ],
)
def test_a_term_past_a_limit(refusal, line, limit):
    text = f"@lemma(x=reals())\ndef claim(x):\n    {line}  # here\n    return x >= 0"
    assert f"limit of {limit:,}" in refusal(text).replace("4096", "4,096")


def test_too_many_variables(refusal):
    text = "@lemma(joint=joints(10**6, 10**6))  # here\ndef claim(joint):\n    return True"
    assert f"limit of {MAX_VARIABLES}" in refusal(text)


def test_quotients_that_double_the_length_of_numbers(refusal):
    text = """
        @lemma(x=reals(0, 1))  # here
        def claim(x):
            for _ in range(60):
                x = 1 / (x + 1) + 1 / (x + 3)
            return x > 0
    """
    assert "nested quotients" in refusal(text)


def doubled(depth):
    def body(x):
        for _ in range(depth):
            x = x + x
        condition = x >= 0
        for _ in range(depth):
            condition = any_of(all_of(condition, condition), condition)
        return all_of(condition, condition)

    return body


@pytest.mark.parametrize("depth", [100, 3 * sys.getrecursionlimit()])
def test_deep_and_shared_terms_are_never_unfolded(depth):
    statement = statement_of(doubled(depth))
    assert len(statement.nodes) < 4 * depth
    assert len(script_text("", statement, {1: DIRECT})) < 300 * depth
    [(_, _, fails)] = Translation(statement).obligations()
    assert len(leaves([fails], "or")) == 1


def chain(length):
    """Each lemma uses the one before it twice."""

    def link(previous):
        def body(x):
            use(previous, x=x + 1)
            use(previous, x=2 * x)
            return x * x >= 0

        return lemma(x=reals())(body)

    first = lemma(x=reals())(lambda x: x * x >= 0)
    return list(itertools.accumulate(range(length), lambda last, _: link(last), initial=first))


def test_a_chain_of_uses_does_not_grow():
    sizes = [len(trace(each.claims[0]).statement.nodes) for each in chain(40)]
    assert sizes[-1] == sizes[1]


def test_a_chain_of_uses_past_the_limit():
    with pytest.raises(LemmaError, match=f"limit of {MAX_USE_DEPTH} deep"):
        trace(chain(1000)[-1].claims[0])
