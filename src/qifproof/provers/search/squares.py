"""Refuting facts by sums of squares: the Positivstellensatz, at growing degrees.

This file chooses the products of facts and the monomials to square. gram.py finds the squares.
Facts go by their positions in a list, which starts with the denied goal.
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
from qifproof.provers.search.forms import FormMultiple, FormProduct
from qifproof.provers.search.gram import Block, Gram, WeightedSquare
from qifproof.provers.search.refutations import Refutation
from qifproof.provers.search.remainders import MacaulayRow, Remainders
from qifproof.provers.work import Work

_GOAL = 0  # its position among the facts
_MOST_ENTRIES = 8_000  # of the Gram matrices, before they are pruned
_MOST_MONOMIALS = 3_000
_MOST_WORK_A_PROGRAM = 2_000_000
_EXTRA_DEGREE = 4
_WORK_A_PRODUCT, _WORK_A_TERM, _PAIRS_A_UNIT = 20, 3, 4


class Attempt(NamedTuple):
    """An identity of this degree, from these products of inequalities and these equations.

    Attempts are sorted by the number of `entries` in their Gram matrices.
    """

    entries: int
    degree: int
    unknowns: tuple[int, ...]
    products: tuple[tuple[int, ...], ...]
    equations: tuple[int, ...]
    homogeneous: bool


def squares(case: Case, work: Work) -> Refutation | None:
    """Products of facts, each times a sum of squares, add up to a contradiction."""
    forms = sorted(case.forms, key=lambda form: form.role != "goal")
    if all(form.poly.degree < 2 for form in forms):
        return None
    facts = [Sign(form.poly.polynomial, form.relation) for form in forms]
    key = tuple((form.poly, form.relation) for form in forms)
    found = squares_identity(facts, work, case.problem.failed_squares.setdefault(key, set()))
    if found is None:
        return None
    read = case.problem.algebra.read
    products = []
    for weight, cited, roots, _ in found.products:
        factors = tuple(forms[citation.position] for citation in cited)
        products.append(FormProduct(rational(weight), factors, tuple(map(read, roots))))
    multiples = [
        FormMultiple(forms[each.equality.position], read(each.multiplier))
        for each in found.multiples
    ]
    return case.rewriter.identity(products, multiples, case.substitutions)


def squares_identity(facts: Sequence[Sign], work: Work, failed: set[object]) -> Identity | None:
    """An identity that refutes the facts. It skips the `failed` attempts, and adds to them."""
    attempts = {each for chosen in _selections(facts) for each in _attempts(facts, chosen, work)}
    posed = []
    for attempt in sorted(attempts - failed):
        rows = (
            MacaulayRow(k, facts[k].polynomial, monomial)
            for k in attempt.equations
            for monomial in _monomials(attempt, attempt.degree - _degree(facts[k]))
        )
        remainders = Remainders(rows, work)
        gram = Gram(list(_blocks(facts, attempt, remainders, work)), remainders, work)
        # Pruning often leaves the program of a lower degree, which only equations could change.
        program = gram.blocks, attempt.equations, attempt.degree if attempt.equations else None
        if program not in posed and gram.program.work_to_solve <= _MOST_WORK_A_PROGRAM:
            posed.append(program)
            if found := gram.squares():
                return _identity(facts, found, remainders)
        failed.add(attempt)
    return None


def _selections(facts: Sequence[Sign]) -> list[list[int]]:
    """Ever larger sets of facts to try.

    They are the goal alone, the facts about its unknowns only, those about unknowns that share a
    fact with these, and all.
    """
    if not facts:
        return []
    unknowns = [{x for monomial in fact.polynomial for x in monomial} for fact in facts]
    of_goal = unknowns[_GOAL]
    near = of_goal.union(*(own for own in unknowns if own & of_goal))
    selections = [[_GOAL]]
    for allowed in of_goal, near, of_goal.union(*unknowns):
        selections.append([k for k, own in enumerate(unknowns) if own <= allowed])
    return selections


def _attempts(facts: Sequence[Sign], chosen: Sequence[int], work: Work) -> Iterator[Attempt]:
    """The attempts with the chosen facts: for each degree, with ever longer products."""
    monomials = [monomial for k in chosen for monomial in facts[k].polynomial]
    unknowns = tuple(sorted({x for monomial in monomials for x in monomial}))
    homogeneous = all(len(set(map(len, facts[k].polynomial))) <= 1 for k in chosen)
    equations = tuple(k for k in chosen if facts[k].relation == "=")
    degrees = {k: _degree(facts[k]) for k in chosen if k not in equations}
    highest = max(map(len, monomials), default=0)
    # The monomials of exactly one degree are as many as those up to it in one unknown fewer.
    dimension = max(len(unknowns) - 1, 0) if homogeneous else len(unknowns)

    def count_monomials(degree: int) -> int:
        return math.comb(dimension + degree, degree)

    # A goal that is tight at 0 may be strict only as its square, which doubles the degree.
    for degree in range(_degree(facts[_GOAL]), highest + max(highest, _EXTRA_DEGREE) + 1):
        if equations and count_monomials(degree) > _MOST_MONOMIALS:
            return
        products: dict[tuple[int, ...], int] = {(): degree}  # each with the degree that it leaves
        for length in range(degree + 1):
            work.spend(len(products) * (1 + len(degrees)) // _PAIRS_A_UNIT)
            longer = (
                ((*cited, k), left - own)
                for cited, left in list(products.items())
                for k, own in degrees.items()
                if len(cited) == length and own <= left and _may_follow(facts, cited, k)
            )
            products.update(itertools.islice(longer, _MOST_ENTRIES))
            sizes = (count_monomials(left // 2) for left in products.values())
            entries = sum(math.comb(size + 1, 2) for size in sizes)
            if entries > _MOST_ENTRIES:
                break
            yield Attempt(entries, degree, unknowns, tuple(products), equations, homogeneous)


def _may_follow(facts: Sequence[Sign], cited: tuple[int, ...], k: int) -> bool:
    """Factors come in order. One may repeat only in a strict product, as else it is a square."""
    longer = (*cited, k)
    return k >= max(longer) and (len(set(longer)) == len(longer) or _is_strict(facts, longer))


def _blocks(
    facts: Sequence[Sign], attempt: Attempt, remainders: Remainders, work: Work
) -> Iterator[Block]:
    """A product has a block for each class of monomials that the facts' sign symmetries allow."""
    used = {k for cited in attempt.products for k in cited}.union(attempt.equations)
    parities: list[int] = []  # a basis, over GF(2), of the parities of the facts' monomials
    for monomial in (monomial for k in sorted(used) for monomial in facts[k].polynomial):
        if parity := _parity(monomial, parities):
            parities.append(parity)
    only_constant = [constant(1)]
    for cited in attempt.products:
        left = attempt.degree - sum(_degree(facts[k]) for k in cited)
        if attempt.homogeneous and left % 2:
            continue
        terms = math.prod(len(facts[k].polynomial) for k in cited)
        work.spend(_WORK_A_PRODUCT + _WORK_A_TERM * terms)
        product = remainders.of(multiply(_balanced(facts[k].polynomial) for k in cited))
        classes: dict[int, list[Polynomial]] = {}
        if len(set(cited)) == len(cited):
            for monomial in filter(remainders.is_standard, _monomials(attempt, left // 2)):
                classes.setdefault(_parity(monomial, parities), []).append({monomial: 1})
        strict = _is_strict(facts, cited) and not (attempt.homogeneous and left)
        for basis in classes.values():
            if not (strict and basis == only_constant):
                yield Block(cited, product, basis)
        if strict:
            yield Block(cited, product, only_constant, strict=True)


def _parity(monomial: Monomial, basis: Iterable[int]) -> int:
    """The monomial's unknowns of odd power, as bits, reduced by the basis."""
    bits = 0
    for x in monomial:
        bits ^= 1 << x
    for other in basis:
        bits = min(bits, bits ^ other)
    return bits


def _monomials(attempt: Attempt, degree: int) -> Iterator[Monomial]:
    """Those up to the degree; in a homogeneous attempt, those of just that degree."""
    lowest = max(degree, 0) if attempt.homogeneous else 0
    for each in range(lowest, degree + 1):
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


def _identity(
    facts: Sequence[Sign], found: Sequence[WeightedSquare], remainders: Remainders
) -> Identity:
    """Each root gets coprime integer coefficients, and a strict product the weight 1."""
    products: list[Product] = []
    for block, weight, root in sorted(found, key=lambda square: not square.block.strict):
        content = _content(root.values())
        weight *= content**2 * math.prod(_scale(facts[k].polynomial) for k in block.cited)
        whole: Polynomial = {monomial: int(c / content) for monomial, c in root.items()}
        cited = tuple(Citation(facts[k], position=k) for k in block.cited)
        products.append(Product(weight, cited, () if root.keys() == {()} else (whole,)))
    strict, *_ = products
    products = [each._replace(weight=Fraction(each.weight) / strict.weight) for each in products]
    total = add(
        multiply([constant(weight), *(c.fact.polynomial for c in cited), *roots, *roots])
        for weight, cited, roots, _ in products
    )
    multipliers = sorted(remainders.multipliers(total).items())
    multiples = [Multiple(Citation(facts[k], position=k), times) for k, times in multipliers]
    return Identity(products, multiples)
