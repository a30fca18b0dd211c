"""Refuting facts by sums of squares: the Positivstellensatz, at growing degrees.

This file chooses the products of facts and the monomials to square. gram.py finds the squares.
"""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Sign
from qifproof.checker.polynomials import Monomial, Polynomial, add, constant, multiply
from qifproof.checker.proofs import Citation, Identity, Multiple, Product
from qifproof.provers.search.algebra import rational
from qifproof.provers.search.case import Case
from qifproof.provers.search.forms import Summand
from qifproof.provers.search.gram import Addend, Block, Gram
from qifproof.provers.search.proofs import Proof
from qifproof.provers.search.remainders import Remainders
from qifproof.provers.work import Work

_MOST_ENTRIES = 8_000  # of the Gram matrices, before they are pruned
_MOST_MONOMIALS = 3_000
_COSTLIEST_PROGRAM = 2_000_000
_EXTRA_DEGREE = 4


class Attempt(NamedTuple):
    """An identity of this degree, from these products of inequalities and these equations."""

    entries: int
    degree: int
    unknowns: tuple[int, ...]
    products: tuple[tuple[int, ...], ...]
    equations: tuple[int, ...]
    homogeneous: bool


def squares(case: Case, work: Work) -> Proof | None:
    """Products of facts, each times a sum of squares, add up to a contradiction."""
    forms, read = (
        sorted(case.forms, key=lambda form: form.role != "goal"),
        case.problem.algebra.read,
    )
    if all(form.poly.degree < 2 for form in forms):
        return None
    facts = [Sign(form.poly.polynomial, form.relation) for form in forms]
    failed = case.problem.failed_squares.setdefault(
        tuple((f.poly, f.relation) for f in forms), set()
    )
    found = squares_identity(facts, work, failed)
    if found is None:
        return None
    summands = [
        Summand(rational(weight), tuple(forms[c.position] for c in cited), tuple(map(read, roots)))
        for weight, cited, roots, _ in found.products
    ]
    modulo = [(forms[cited.position], read(times)) for cited, times, *_ in found.multiples]
    return case.rewriter.identity(summands, modulo, case.substitutions)


def squares_identity(facts: Sequence[Sign], work: Work, failed: set[object]) -> Identity | None:
    """An identity that refutes the facts, the denied goal first. It adds to the `failed` tries."""
    attempts = {each for chosen in _selections(facts) for each in _attempts(facts, chosen, work)}
    tried = []
    for attempt in sorted(attempts - failed):
        multiples = (
            (k, facts[k].polynomial, monomial)
            for k in attempt.equations
            for monomial in _monomials(attempt, attempt.degree - _degree(facts[k]))
        )
        modulo = Remainders(multiples, work)
        gram = Gram(list(_blocks(facts, attempt, modulo, work)), modulo, work)
        # Pruning often leaves what a lower degree had.
        posed = gram.blocks, attempt.equations and (attempt.equations, attempt.degree)
        if posed not in tried and gram.program.cost <= _COSTLIEST_PROGRAM:
            tried.append(posed)
            if addends := gram.addends():
                return _identity(facts, addends, modulo)
        failed.add(attempt)
    return None


def _selections(facts: Sequence[Sign]) -> list[list[int]]:
    """The goal alone; with the facts about its unknowns only; about their neighbours too; all."""
    if not facts:
        return []
    unknowns = [{x for monomial in fact.polynomial for x in monomial} for fact in facts]
    near = unknowns[0].union(*(own for own in unknowns if own & unknowns[0]))
    scopes = unknowns[0], near, set[int]().union(*unknowns)
    return [[0], *([k for k, own in enumerate(unknowns) if own <= scope] for scope in scopes)]


def _attempts(facts: Sequence[Sign], chosen: Sequence[int], work: Work) -> Iterator[Attempt]:
    monomials = [monomial for k in chosen for monomial in facts[k].polynomial]
    unknowns = tuple(sorted({x for monomial in monomials for x in monomial}))
    homogeneous = all(len(set(map(len, facts[k].polynomial))) <= 1 for k in chosen)
    equations = tuple(k for k in chosen if facts[k].relation == "=")
    degrees = {k: _degree(facts[k]) for k in chosen if k not in equations}
    highest = max(map(len, monomials), default=0)

    def count(degree: int) -> int:
        return math.comb(max(len(unknowns) - homogeneous, 0) + degree, degree)

    # A goal that is tight at 0 may be strict only as its square, which doubles the degree.
    for degree in range(_degree(facts[0]), highest + max(highest, _EXTRA_DEGREE) + 1):
        if equations and count(degree) > _MOST_MONOMIALS:
            return
        products: dict[tuple[int, ...], int] = {(): degree}  # each with the degree that it leaves
        for length in range(degree + 1):
            work.spend(len(products) * (1 + len(degrees)) // 4)
            longer = (
                ((*cited, k), left - own)
                for cited, left in list(products.items())
                for k, own in degrees.items()
                if len(cited) == length and own <= left and _may_follow(facts, cited, k)
            )
            products.update(itertools.islice(longer, _MOST_ENTRIES))
            entries = sum(math.comb(count(left // 2) + 1, 2) for left in products.values())
            if entries > _MOST_ENTRIES:
                break
            yield Attempt(entries, degree, unknowns, tuple(products), equations, homogeneous)


def _may_follow(facts: Sequence[Sign], cited: tuple[int, ...], k: int) -> bool:
    """A repeated factor is a square, which adds nothing unless the product is strict."""
    longer = (*cited, k)
    return k >= max(longer) and (len(set(longer)) == len(longer) or _is_strict(facts, longer))


def _blocks(
    facts: Sequence[Sign], attempt: Attempt, modulo: Remainders, work: Work
) -> Iterator[Block]:
    """A product has a block for each class of monomials that the facts' sign symmetries allow."""
    used = {k for cited in attempt.products for k in cited}.union(attempt.equations)
    even: list[int] = []
    for monomial in (monomial for k in sorted(used) for monomial in facts[k].polynomial):
        even += filter(None, [_parity(monomial, even)])
    for cited in attempt.products:
        left = attempt.degree - sum(_degree(facts[k]) for k in cited)
        if attempt.homogeneous and left % 2:
            continue
        work.spend(20 + 3 * math.prod(len(facts[k].polynomial) for k in cited))
        product = modulo.of(multiply(_balanced(facts[k].polynomial) for k in cited))
        classes: dict[int, list[Polynomial]] = {}
        if len(set(cited)) == len(cited):
            for monomial in filter(modulo.keeps, _monomials(attempt, left // 2)):
                classes.setdefault(_parity(monomial, even), []).append({monomial: 1})
        strict = _is_strict(facts, cited) and not (attempt.homogeneous and left)
        yield from (
            Block(cited, product, b) for b in classes.values() if not strict or b != [{(): 1}]
        )
        if strict:
            yield Block(cited, product, [{(): 1}], strict=True)


def _parity(monomial: Monomial, even: Iterable[int]) -> int:
    """Its unknowns of odd power, as bits, modulo those of the facts' monomials."""
    bits = 0
    for x in monomial:
        bits ^= 1 << x
    for other in even:
        bits = min(bits, bits ^ other)
    return bits


def _monomials(attempt: Attempt, degree: int) -> Iterator[Monomial]:
    for each in range(max(degree, 0) if attempt.homogeneous else 0, degree + 1):
        yield from itertools.combinations_with_replacement(attempt.unknowns, each)


def _degree(fact: Sign) -> int:
    return max(map(len, fact.polynomial), default=0)


def _is_strict(facts: Sequence[Sign], cited: Iterable[int]) -> bool:
    return all(facts[k].relation == ">" for k in cited)


def _balanced(polynomial: Polynomial) -> Polynomial:
    return multiply([constant(_scale(polynomial)), polynomial])


def _scale(polynomial: Polynomial) -> Fraction:
    """A power of 2 that brings its coefficients near 1, as floats need."""
    largest = max((abs(Fraction(c)) for c in polynomial.values()), default=Fraction(1))
    return Fraction(2) ** (largest.denominator.bit_length() - largest.numerator.bit_length())


def _content(numbers: Iterable[Fraction | int]) -> Fraction:
    tops, bottoms = zip(*(number.as_integer_ratio() for number in numbers), strict=True)
    return Fraction(math.gcd(*tops), math.lcm(*bottoms))


def _identity(facts: Sequence[Sign], addends: Sequence[Addend], modulo: Remainders) -> Identity:
    """Each root gets coprime integer coefficients, and a strict product the weight 1."""
    products: list[Product] = []
    for block, weight, root in sorted(addends, key=lambda addend: not addend.block.strict):
        content = _content(root.values())
        weight *= content**2 * math.prod(_scale(facts[k].polynomial) for k in block.cited)
        whole: Polynomial = {monomial: int(c / content) for monomial, c in root.items()}
        cited = tuple(Citation(facts[k], (), k) for k in block.cited)
        products.append(Product(weight, cited, () if root.keys() == {()} else (whole,)))
    products = [p._replace(weight=Fraction(p.weight) / products[0].weight) for p in products]
    total = add(
        multiply([constant(weight), *(c.fact.polynomial for c in cited), *roots, *roots])
        for weight, cited, roots, _ in products
    )
    multipliers = sorted(modulo.multipliers(total).items())
    return Identity(products, [Multiple(Citation(facts[k], (), k), m) for k, m in multipliers])
