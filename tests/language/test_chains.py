"""`calc`, and the line at which a step of `by=` is reported."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from qifproof import QifproofError, calc, log
from qifproof.cli import main
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace


@pytest.fixture
def traced(write):
    return lambda text: trace(select([str(write(text))])[0])


@pytest.fixture
def verified(write):
    """The verdict of the one claim, and all that is printed about it."""

    def verified(text):
        command = ["verify", str(write(text)), "--no-store", "--timeout", "2"]
        [claim] = json.loads(CliRunner().invoke(main, [*command, "--json"]).stdout)["claims"]
        return claim["verdict"], " ".join(CliRunner().invoke(main, command).stdout.split())

    return verified


def test_a_chain_on_numbers_holds_or_names_its_false_link():
    assert calc(Fraction(1, 2), "<", log(2), "≤", 1, "=", "1") is True
    with pytest.raises(QifproofError, match="link 2 of the chain"):
        calc(1, "<=", 3, "<=", 2)


@pytest.mark.parametrize(
    ("first", "second", "ends"),
    [
        ("==", "=", "eq"),
        ("==", "≤", "le"),
        ("<=", "<", "lt"),
        ("<", "==", "lt"),
        ("≥", "==", "ge"),
        (">", ">=", "gt"),
    ],
)
def test_a_chain_gives_the_relation_between_its_ends(traced, first, second, ends):
    *_, conclusion = traced(f"""
        @lemma(x=reals(), y=reals(), z=reals())
        def claim(x, y, z):
            return calc(x, "{first}", y, "{second}", z)
    """).entries
    assert conclusion.condition.op == ends
    assert [side.value for side in conclusion.condition.args] == ["x", "z"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('calc(x, "<=", 1, "==", 1, ">", 0)', "links 1 and 3 of calc() point in opposite"),
        ('calc(x, "<=", 1, "<=")', 'lacks a term after its last "<="'),
        ('calc(x, "<=", "<=", 1)', "lacks a term before"),
        ('calc(x, 1, "<=", 2)', "lacks a relation before argument 2"),
        ('calc(x, "!=", 2)', "has no relation '!='"),
        ("calc(x)", "at least two terms"),
        ("calc()", "at least two terms"),
        ('calc(x <= 1, "<=", 2)', "a condition is not a number"),
        ('calc(x, "<=", 1.5)', "float"),
        ('assume(calc(0, "<=", x, "<=", 1))', "cannot be assumed"),
        ('require(implies(x > 1, calc(1, "<", x, "<", x * x)))', "claims each of its links"),
        ('require(not_(calc(x, "<", 0)))', "claims each of its links"),
        ('require(where(calc(x, "<", 0), 1, 0) == 0)', "claims each of its links"),
    ],
)
def test_a_wrong_chain_is_refused(refusal, line, message):
    assert message in refusal(f"""
        @lemma(x=reals(0))
        def claim(x):
            {line}  # here
            return x >= 0
    """)


@pytest.mark.parametrize("chain", ['x, "<=", 0', '2, "<=", 1'])
def test_a_slip_in_a_chain_cannot_confirm_a_misprint(refusal, chain):
    assert "move it to by=" in refusal(f"""
        @lemma(x=reals(0, 1), expect="refuted")
        def claim(x):
            calc({chain})  # here
            return x <= 1
    """)


def test_a_misprint_may_be_a_chain(verified):
    verdict, printed = verified("""
        @lemma(x=reals(0, 1), expect="refuted")
        def claim(x):
            return calc(x, "<=", x * x, "<=", 1)
    """)
    assert verdict == "refuted"
    assert "link 1 of the chain" in printed


def test_each_link_stands_at_its_right_hand_side(traced):
    hints = traced("""
        def steps(x):
            return calc(
                x * x * x,
                "<=", x * x,
                "<=",
                x,
            )

        @lemma(x=reals(0, 1), by=steps)
        def claim(x):
            return x**3 <= x
    """).hints
    assert [(hint.link, hint.location.line) for hint in hints] == [(1, 5), (2, 7), (None, 3)]


@pytest.mark.parametrize(
    "body",
    [
        'calc(p[0] ** 2, "<=", p[0], "<=", 1); return p[0] ** 2 <= 1',
        'calc(p[0] ** 2, "<=", p[0], "<=", 1); return True',
        'return calc(0, "<=", p[0], "<=", 1, "<", math.comb(2, 1))',
        'return for_all(p.axes, lambda x: calc(p[x] ** 2, "<=", p[x], "<=", 1))',
        'return all_of(calc(*[p[0], "<=", 1]), p[0] >= 0)',
    ],
)
def test_a_chain_is_no_misstatement(traced, body):
    found = traced(f"""
        @lemma(p=distributions(2))
        def claim(p):
            {body}
    """)
    assert not (found.remarks or found.nothing_to_prove)


def test_a_chain_of_constants_leaves_nothing_to_prove(traced):
    assert traced("""
        @lemma(p=distributions(2))
        def claim(p):
            return calc(len(p), "<=", 3)
    """).nothing_to_prove


def test_a_returned_chain_claims_every_link(verified):
    verdict, printed = verified("""
        @lemma(p=distributions("n"))
        def claim(p):
            return calc(
                0,
                "<=", vulnerability(p),
                "<=", Fraction(1, 2),
                "<=", 1,
            )
    """)
    assert verdict == "refuted"
    assert "link 2 of the chain" in printed
    assert "lemmas.py:7" in printed
    assert "conclusion is false" not in printed


def test_a_false_link_of_a_proof_refutes_nothing_and_is_named(verified):
    verdict, printed = verified("""
        @lemma(p=distributions("n"), by=lambda p: calc(vulnerability(p), "<=", 2, "<=", 1))
        def claim(p):
            return vulnerability(p) <= 1
    """)
    assert verdict == "unknown"
    assert "lemmas.py:2: Link 2 of the chain is false" in printed


def test_a_chain_proves_a_claim_for_every_size(verified):
    verdict, _ = verified("""
        def steps(p):
            return calc(sum_over(p.axes, lambda x: p[x] ** 2), "<=", vulnerability(p), "<=", 1)

        @lemma(p=distributions("n"), by=steps)
        def claim(p):
            return sum_over(p.axes, lambda x: p[x] ** 2) <= 1
    """)
    assert verdict == "proved"


@pytest.mark.parametrize(
    ("by", "line"),
    [("several", 8), ("named(several)", 8), ("helper", 3), ("lambda p: helper(p)", 14)],
)
def test_what_by_returns_stands_at_its_return(traced, by, line):
    [hint] = traced(f"""
        def helper(p):
            return p[0] <= 1
        def several(p):
            if len(p) == 1:
                return p[0] == 1
            if len(p) == 2:
                return helper(p)
            return None


        @lemma(
            p=distributions(2),
            by={by},
        )
        def claim(p):
            return p[0] <= 2
    """).hints
    assert hint.location.line == line


def test_a_wrong_value_of_by_is_refused_at_its_return(refusal):
    assert "not a list" in refusal("""
        def steps(x):
            return [x <= 1, x <= 2]  # here

        @lemma(x=reals(0, 1), by=steps)
        def claim(x):
            return x <= 3
    """)
