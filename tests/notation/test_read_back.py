"""A random term on named sizes, read back from its text, has the value that Python gives it."""

import random

import pytest

import qifproof as q
from qifproof.lemmas.tracing import trace
from qifproof.notation.statements import statement
from qifproof.notation.text import text

DOMAINS = {"p": q.distributions("n"), "c": q.channels("n", "m"), "y": q.reals(1)}
NAMES = ["x", "x", "z", "n", "i1", "t1"]


class Author:
    """A term's source. Its lambdas reuse a few names, so each index has an alias too."""

    def __init__(self, rng):
        self.rng, self.count = rng, 0

    def function(self, axis, scope, body):
        self.count += 1
        name, alias = self.rng.choice(NAMES), f"_{self.count}"
        return f"{axis}, lambda {name}: (lambda {alias}: {body([*scope, (axis, alias)])})({name})"

    def index(self, axis, scope, depth):
        if depth > 0 and self.rng.random() < 0.3:
            return f"q.argmax_over({self.function(axis, scope, lambda s: self.term(s, depth - 1))})"
        return self.rng.choice([alias for own, alias in scope if own == axis] or ["0"])

    def term(self, scope, depth):
        rng = self.rng
        x, y = self.index("_xs", scope, depth - 1), self.index("_ys", scope, depth - 1)
        if depth <= 0:
            return rng.choice([f"p[{x}]", f"c[{x}, {y}]", f"c[{x}, {y}]", "y", "_ys.size"])
        a, b = (self.term(scope, rng.randrange(depth)) for _ in range(2))
        axis = rng.choice(["_xs", "_ys"])
        over = self.function(axis, scope, lambda inner: self.term(inner, depth - 1))
        row = self.function("_xs", scope, lambda inner: self.term(inner, depth - 1))
        z = self.index("_xs", scope, 0)
        forms = [f"q.{name}_over({over})" for name in ("sum", "sum", "sum", "max", "max", "min")]
        forms += [f"{a} + {b}", f"{a} - {b}", f"{a} * {b}", f"{a} / y", f"-{a}", f"{a} ** 2"]
        forms += [
            f"q.sum_over({over}, where=lambda _i: _i != 0)",
            f"q.max_over({row}, where=lambda _i: p[_i] >= p[{z}])",
            f"q.where({x} == {z}, {a}, {b})" if "0" not in (x, z) else f"abs({a} - 1)",
            f"q.total_variation(c[{x}], c[{z}])",
            f"q.total_variation(p, _shares(_row({row})))",
            f"(lambda _r: _r[{x}] * _r[q.argmax_over(_xs, lambda x: _r[x])])(_row({row}))",
            f"(lambda _t: _t * y - _t)({a})",
            f"q.require(p[{z}] >= 0) or {a}",
        ]
        return f"({rng.choice(forms)})"


def row_of(axis, function):
    return q.Gain.from_function(1, axis, lambda _, x: function(x))[0]


def shares(row):
    """A distribution that depends on every entry."""
    whole = q.sum_over(row.axes, lambda x: 1 + abs(row[x]))
    return row_of(row.axes[0], lambda x: (1 + abs(row[x])) / whole)


@pytest.mark.parametrize("batch", range(4))
def test_a_term_reads_as_python_computes_it(batch, reader, point):
    for seed in range(40 * batch, 40 * batch + 40):
        rng = random.Random(seed)
        source = (
            f"def term(p, c, y):\n _xs, _ys = c.axes\n return {Author(rng).term([], 4)}\n"
            "def claim(p, c, y):\n return term(p, c, y) != 99"
        )
        exec(source, scope := {"q": q, "_row": row_of, "_shares": shares, "__name__": "lemmas"})
        claim = q.lemma(**DOMAINS)(scope["claim"]).claims[0]
        lines = statement(trace(claim)).lines[4:]
        arguments, sizes = point(claim, rng)
        page, lead = reader(arguments | sizes), ""
        for line in lines:
            if (lead := line.lead or lead) == "let":
                page.define(text(line.formula))
        last = text(lines[-1].formula).rpartition(" and ")[2].removesuffix(" ≠ 99")
        assert page.read(last)({}) == scope["term"](**arguments), (seed, last)


@pytest.mark.parametrize(
    ("source", "fault"),
    [("Σ_{x<n} Σ_{x<n} 1", "hides"), ("Σ_{x<n} 1 + 1", "scope"), ("Σ_{n<n} 1", "two meanings")],
)
def test_the_reader_refuses_what_is_unclear(source, fault, reader):
    with pytest.raises(AssertionError, match=fault):
        reader({"n": 2}).read(source)({})
