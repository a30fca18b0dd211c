"""The vectors and gains at which a lemma is worth a try, beside the tables that a claim has."""

import itertools
from collections.abc import Iterator, Sequence

from qifproof.lemmas.mentions import NUMBER
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.provers.citing.pool import Item, Pool
from qifproof.provers.citing.samples import fingerprint
from qifproof.provers.citing.terms import Terms

_MOST_ON_AN_AXIS = 36


def identity_gains(pool: Pool, items: Sequence[Item]) -> Iterator[Item]:
    """With these, what holds of g-vulnerability holds of Bayes vulnerability."""
    terms = pool.terms
    one, zero = terms.number(1), terms.number(0)
    for axis in dict.fromkeys(item.axes[0] for item in items if item.kind == "Prior"):
        match axis:
            case (int(size),):
                pairs = itertools.product(range(size), repeat=2)
                yield pool.item("Gain", (axis, axis), [one if w == x else zero for w, x in pairs])
            case (str(),):
                same = terms.add("same", terms.add("bound", value=1), terms.add("bound", value=0))
                yield pool.item("Gain", (axis, axis), [terms.add("where", same, one, zero)])


def exponents_in(pool: Pool, goal: int, items: Sequence[Item]) -> Iterator[Item]:
    """Those of the goal's powers that are not on offer yet, such as p/(p − 1) or 3/2."""
    terms = pool.terms
    powers = (terms.nodes[node] for node in terms.parts([goal]) if terms.op(node) == "power")
    for exponent in dict.fromkeys(power.args[1] for power in powers):
        if terms.is_closed(exponent) and all(item.entries != (exponent,) for item in items):
            yield pool.unlisted(NUMBER, (), [exponent])


def vectors_in(pool: Pool, goal: int, items: Sequence[Item]) -> Iterator[Item]:
    """From the factors of the goal's summands, the simplest first."""
    terms = pool.terms
    binders = [n for n in terms.parts([goal]) if terms.op(n) in BINDERS and terms.is_closed(n)]
    for axis in sorted(set(map(terms.axis_of, binders))):
        axes = ((terms.sizes[axis],),)
        laws = [item for item in items if item.axes == axes and item.kind == "Prior"]
        own = [node for node in binders if terms.axis_of(node) == axis]
        seen = {fingerprint(law.cells) for law in laws}
        for entry in _entries(terms, own, [law.entries[0] for law in laws]):
            vector = pool.unlisted("Vector", axes, [entry])
            if len(seen) < _MOST_ON_AN_AXIS and fingerprint(vector.cells) not in seen:
                seen.add(fingerprint(vector.cells))
                yield vector


def _entries(terms: Terms, binders: Sequence[int], laws: Sequence[int]) -> Iterator[int]:
    def minus(a: int, b: int) -> int:
        return terms.add("add", a, terms.scaled(-1, b))

    factors = {binder: _factors(terms, binder) for binder in binders}
    plain = sorted({factor for own in factors.values() for factor in own})
    differences = list(itertools.starmap(minus, itertools.combinations(laws, 2)))
    yield from plain
    yield from differences
    # A variance is the mean square of a vector less its mean.
    for mean, own in factors.items():
        if terms.op(mean) == "sum_over" and terms.op(body := terms.nodes[mean].args[0]) == "mul":
            yield from (
                minus(f, mean) for f in terms.nodes[body].args if f in own and f not in laws
            )
    for divisor in {terms.nodes[f].args[1]: None for f in plain if terms.op(f) in ("div", "ratio")}:
        tops = (top for top in (*differences, *laws) if top != divisor)
        yield from (terms.add("ratio", top, divisor, terms.number(0)) for top in tops)


def _factors(terms: Terms, binder: int) -> list[int]:
    """The numbers in its body that depend on its index, and on no inner one."""
    [body] = terms.nodes[binder].args
    parts = terms.parts([body], lambda node: terms.op(node) in BINDERS or terms.is_closed(node))
    numbers = (node for node in parts if OPERATORS[terms.op(node)].sort == NUMBER)
    return [node for node in numbers if not terms.is_closed(node) and not _is_negated(terms, node)]


def _is_negated(terms: Terms, node: int) -> bool:
    op, args, _ = terms.nodes[node]
    return op == "mul" and len(args) == 2 and terms.op(args[0]) == "const"
