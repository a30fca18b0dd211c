"""On named sizes, whatever would trace to something else than it says is refused at its line."""

import pytest

from qifproof import verify
from qifproof.lemmas.loading import select

LEMMA = """
import contextlib, copy, itertools, numpy as np

@lemma(p=distributions("n"), c=channels("n", "m"), e=channels(2, "m"))
def claim(p, c, e):
    xs, ys = c.axes
    kept, ticks = [], itertools.count()
    {}  # here
    return p[0] >= 0
"""
REFUSED = {
    "sum_over(xs, lambda x: prior[x]) for `sum`": [
        *("for x in xs: pass", "for row in c: pass", "len(p)", "len(xs)", "range(xs.size)"),
        *("range(xs.size - 1)", "sum(p)", "sum(e[0])", "zip(p, p)", "max(p)", "0 in p", "0 in xs"),
        *("a, b = p", "maximum(*c[0])", "np.array(p)", "np.array(e)", "np.sum(p)", "np.max(c[0])"),
        *("c.shape", "e.entries", "p[1:]", "p[: xs.size]", "c[0, ::-1]", "reversed(p)"),
        *("Prior(a for a in p)", "dict(enumerate(p))", "list(c.columns)", "int(xs.size)"),
        "list(Joint.from_channel(p, c).hyper.inners)",
        "with contextlib.suppress(Exception): sum(p)",
    ],
    "an index belongs to its axis": [
        "sum_over(ys, lambda y: p[y])",
        "sum_over(c.axes, lambda x, y: c[y, x])",
        "for_all(c.axes, lambda x, y: x == y)",
        "sum_over(xs, lambda x: e[x, 0])",
        "sum_over(e.axes[0], lambda i: p[i])",
        "p[argmax_over(ys, lambda y: c[0, y])]",
    ],
    "this index is no known number": [
        f"sum_over(xs, lambda x: {body})"
        for body in (
            "p[x + 1]",
            "x * p[x]",
            "2**x",
            "abs(x)",
            "1 if x else 0",
            "{0: 1}[x]",
            "[1, 2][x]",
            "where(x < 1, 1, 0)",
            "np.ones(3, int)[x]",
        )
    ],
    "an index is no number": ["sum_over(xs, lambda x: p[x] * x)", "sum_over(xs, lambda x: x)"],
    "whether a symbolic value is true": [
        "sum_over(xs, lambda x: 1 if x == 0 else 0)",
        "sum_over(xs, lambda x: 1 if x in (0,) else 0)",
        "if xs.size == 1: pass",
    ],
    "need not have the index": ["p[1]", "p[-1]", "for_all(xs, lambda x: x != 1)"],
    "an index belongs to its lambda": [
        "sum_over(xs, lambda x: kept.append(x) or 0); p[kept[0]]",
        "sum_over(xs, lambda x: kept.append(p[x]) or 0); assume(kept[0] > 0)",
        "for_all(xs, lambda x: kept.append(p[x])); assume(for_all(xs, lambda z: kept[0] > 0))",
    ],
    "changes something outside itself": [
        "assume(sum_over(xs, lambda x: next(ticks) * p[x]) >= 0)",
        "sum_over(xs, lambda x: kept.append(1) or 0); assume(p[0] * len(kept) <= 1)",
        "assume(vulnerability(p, Gain.from_function(xs, xs, lambda w, x: next(ticks))) == 0)",
    ],
    "write assume(for_all(": ["for_all(xs, lambda x: assume(p[x] > 0))"],
    "is a `return` missing": ["assume(for_all(xs, lambda x: None))"],
    "compare its size": [
        "assume(xs != ys)",
        "assume(xs == 2)",
        "assume(xs >= 2)",
        "p.axes == c.axes[1:]",
    ],
    "write == or !=": ["sum_over((xs, xs), lambda x, z: p[x] if x is z else 0)"],
    "1 / xs.size": ["Fraction(1, xs.size)"],
    "read the size from a table": ["p[0] * n"],
    "expected an axis": ["sum_over(p, lambda x: p[x])", "sum_over(range(2), lambda x: p[x])"],
    "give the two sizes one name": ["cascade(c, c)", "total_variation(p, c[0])"],
}


@pytest.mark.parametrize(("line", "fix"), [(line, fix) for fix in REFUSED for line in REFUSED[fix]])
def test_a_slip_in_the_body(refusal, line, fix):
    assert fix in refusal(LEMMA.format(line))


@pytest.mark.parametrize(
    ("domains", "parameters", "fix"),
    [
        ('p=distributions("n")', "p, n", "n is a size, and no parameter"),
        ('p=channels("n", "n+1")', "p", "assume(ys.size == xs.size + 1)"),
        ('p=distributions("n"), by=[]', "p", "`by` is a plain function"),
        ('p=distributions("n"), by=lambda q: None', "p", "needs a domain"),
        ('p=distributions("n"), by=lambda p: assume(p[0] > 0)', "p", "cannot change the claim"),
        ('p=distributions("n"), by=lambda p: p[0] > Fraction(1, 0)', "p", "`by` divides by zero"),
        ('p=distributions("n"), by=lambda p: p[0] > Fraction(0.5)', "p", "floats are not exact"),
        ('p=distributions("n"), by=lambda p: [p[0] >= 0]', "p", "not a list"),
    ],
)
def test_a_slip_in_the_declaration(refusal, domains, parameters, fix):
    assert fix in refusal(
        f"@lemma({domains})  # here\ndef claim({parameters}): return p[0] == p[0]"
    )


def test_a_global_is_not_the_size_of_its_name(refusal):
    assert "a number from outside, not the size" in refusal("""
        n = 3

        @lemma(p=distributions("n"))
        def claim(p):
            return vulnerability(p) <= n  # here
    """)


def test_a_built_in_of_a_generator_is_not_taken_for_is(write):
    """Python 3.14 compiles each of these calls to a test of identity."""
    path = write("""
        @lemma(p=distributions("n"))
        def claim(p):
            once, twice = tuple(k * p[0] for k in (1, 2))
            positive = all(k > 0 for k in (1, 2)) and any(k > 0 for k in (1, 2))
            return once <= twice if positive else once > twice
    """)
    assert verify(*select([str(path)])).certified


def test_use_with_sizes_that_do_not_fit(refusal):
    assert "here c has size n by m" in refusal("""
        @lemma(c=channels("k", "k"))
        def square(c):
            return capacity(c) >= 1

        @lemma(c=channels("n", "m"))
        def claim(c):
            use(square, c=c)  # here
            return capacity(c) >= 1
    """)
