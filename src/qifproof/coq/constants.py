"""Conditions on constants, as at a counterexample. Each is decided, with its proof.

As in logic/reals.py, logarithms and roots of rationals are written over coprime integers, where
what cancels is exactly 0. A power is an exponential, from which whole powers and square roots are
taken out. Any other sign comes from rational bounds, which Coq computes.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import combinations
from typing import Any, cast

from qifproof.checker.polynomials import Polynomial
from qifproof.coq.algebra import (
    Signed,
    by_ring,
    constant_inverse,
    expanded,
    plus,
    product_of,
    scaled,
    sum_of,
    times,
    weight,
    written,
)
from qifproof.coq.enclosures import CONSTRUCTORS, enclosed
from qifproof.coq.numbers import Numbers
from qifproof.coq.printing import FUNCTIONS
from qifproof.coq.scripts import TRIVIAL, Proof, Rewrite, congruence, joined, listing
from qifproof.coq.terms import MAX_BITS, ONE, TRUE, ZERO, Term, Unexportable, number, subterms, term
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.integers import coprime_base, powers_over
from qifproof.logic.irrationals import MAX_FACTORS
from qifproof.logic.operators import OPERATORS
from qifproof.logic.reals import Real, Undecided, normal_form

Powers = list[tuple[int, Term]]  # Each is an exponent and a base.
_Rule = Callable[..., Rewrite | None]  # From some factors to their product.
_SIMPLE = ("exp", "sqrt")  # The functions whose values have a simple logarithm.
_MOST_TERMS = 20


def decided(condition: Term) -> Proof:
    """Each attempt meets the integers for the next, until its base has them all."""
    integers = frozenset[int]()
    while True:
        constants = _Constants(coprime_base(integers))
        try:
            if proof := constants.conditions.implication(TRUE, condition):
                return proof, "I"
        except (Undecided, Unexportable):
            # Over too coarse a base, a tie looks like two numbers that are very close.
            if constants.integers <= integers:
                raise
        if constants.integers <= integers:
            raise Unexportable("it needs an identity between irrational constants that has no rule")
        integers |= constants.integers


def as_powers(powers: Powers) -> Proof:
    return listing((f"({exponent})%Z ,", base) for exponent, base in powers)


def logarithms(powers: Powers) -> Term:
    """What `logs` computes of those."""
    each = [term("mul", number(exponent), term("log", base)) for exponent, base in powers]
    return reduce(lambda rest, addend: term("add", addend, rest), reversed(each), ZERO)


def product(side: int, powers: Powers) -> Term:
    """What `product` computes of those."""
    each = [term("pow", base, label=max(side * exponent, 0)) for exponent, base in powers]
    return reduce(lambda rest, factor: term("mul", factor, rest), reversed(each), ONE)


class _Constants(Numbers):
    def __init__(self, base: list[int]) -> None:
        super().__init__()
        self._base, self.integers = base, set[int]()
        self._values: dict[Term, Any] = {}
        # The irrational ones that each function has been met at.
        self._arguments: dict[str, list[Term]] = defaultdict(list)

    def _value(self, normal: Term) -> Any:
        """Exactly, if it is a constant."""
        if normal not in self._values:
            op, args = normal.op, list(map(self._value, normal.args))
            if op == "inverse":
                op, args = "div", [Fraction(1), *args]
            known = normal.op in CONSTRUCTORS and all(arg is not None for arg in args)
            value = cast(Any, OPERATORS[op].meaning)(*args) if known else None
            self._values[normal] = normal.label if op == "const" else value
        return self._values[normal]

    def positive(self, whole: Term) -> Proof | None:
        normal = self.normal(whole).term
        if normal.op == "const":
            return super().positive(whole)
        if (value := self._value(normal)) is None or value <= 0:
            return None
        if evident := self._evidently_positive(expanded(normal)):
            return "as_gt", evident.proof, self.equation(evident.term, whole)
        return "as_gt", enclosed(normal), self.equation(normal, whole)

    def _evidently_positive(self, polynomial: Polynomial) -> Signed | None:
        """A sum of positive multiples of exponentials and roots needs no bounds, however small."""
        addends = []
        for monomial, c in sorted(polynomial.items()):
            if c < 0 or any(factor.op not in _SIMPLE for factor in monomial):
                return None
            factors = [weight(c)]
            for factor in monomial:
                given = factor.args[0] if factor.op == "exp" else self.positive(*factor.args)
                if given is None:
                    return None
                factors.append(Signed(factor, (f"{factor.op}_positive", given), strict=True))
            addends.append(product_of(factors))
        return sum_of(addends)

    def zero(self, whole: Term) -> Proof | None:
        normal = self.normal(whole).term
        if (value := self._value(normal)) is None or value != 0:
            return None
        proof = self._cancelled(expanded(normal))
        return proof and ("as_0", proof, self.equation(normal, whole))

    def _cancelled(self, polynomial: Polynomial) -> Proof | None:
        """That it is 0, once its products are simplified and its quotients are multiplied out."""
        if not polynomial:
            return "eq_refl", ZERO
        simpler = (
            self._with_factors(polynomial, 2, self._product)
            or self._collected(polynomial)
            or self._with_factors(polynomial, 1, self._expanded)
        )
        if simpler:
            proof = self._cancelled(expanded(simpler.term))
            return proof and ("eq_trans", simpler.equation, proof)
        inverses = (atom for monomial in polynomial for atom in monomial if atom.op == "inverse")
        if not (atom := max(inverses, key=lambda atom: (atom.length, atom.rank), default=None)):
            return self._logarithms_cancel(polynomial)
        [inner] = atom.args
        rest = {m: c for m, c in polynomial.items() if atom not in m}
        cofactor = {_without(m, [atom]): c for m, c in polynomial.items() if atom in m}
        p, q = written(rest), written(cofactor)
        side = self.conditions.implication(TRUE, term("ne", inner, ZERO))
        reduced = term("add", term("mul", inner, p), q)
        if not (side and (proof := self._cancelled(expanded(reduced)))):
            return None
        proof = "as_0", proof, by_ring(written(expanded(reduced)), reduced).equation
        proof = "without_inverse", p, q, (side, "I"), proof
        split = term("add", p, term("mul", atom, q))
        return "as_0", proof, by_ring(split, written(polynomial)).equation

    def _with_factors(self, polynomial: Polynomial, count: int, rule: _Rule) -> Rewrite | None:
        """In normal form, once the rule has rewritten so many factors of each monomial it can."""
        before, after = list[Term](), list[Rewrite]()
        for monomial, c in sorted(polynomial.items()):
            tried = ((factors, rule(*factors)) for factors in combinations(monomial, count))
            factors, rewrite = next((each for each in tried if each[1]), ((), None))
            others = scaled(c, times(_without(monomial, factors)))
            before.append(times([others, times(factors)]))
            after.append(joined("mul", [Rewrite(others), rewrite or Rewrite(ONE)]))
        if all(each.proof is None for each in after):
            return None
        simpler = by_ring(written(polynomial), plus(before)).then(joined("add", after))
        return simpler.then(self.normal(simpler.term))

    def _expanded(self, factor: Term) -> Rewrite | None:
        """With the whole power taken out of any power, as in xᵃ⁺¹ = x·xᵃ."""
        rewrites = self._of_exponential(*factor.args, of_any=True) if factor.op == "exp" else ()
        return next(iter(rewrites), None)

    def _product(self, one: Term, other: Term) -> Rewrite | None:
        """Of √a and √a, or of exp a and exp b."""
        if one.op == other.op == "exp":
            arguments = *one.args, *other.args
            return Rewrite(term("exp", plus(arguments)), ("exp_times", *arguments))
        if one is other and one.op == "sqrt" and (positive := self.positive(*one.args)):
            return Rewrite(one.args[0], ("root_times", positive))
        return None

    def _collected(self, polynomial: Polynomial) -> Rewrite | None:
        """With two terms made one, if they are multiples of one power, as (2a)ᶜ and 2ᶜ·aᶜ are.

        That shows in their logarithms, where a is a sum and so has no factors.
        """
        powers = {times(f for f in m if f.op in _SIMPLE): m for m in sorted(polynomial)}
        for one, other in combinations(filter(self._value, powers), 2):
            logs = (part for part in subterms([one, other]) if part.op == "log")
            if all(part.args[0].op == "const" for part in logs):
                continue
            if isinstance(ratio := normal_form(self._value(one) / self._value(other)), Real):
                continue
            multiple = scaled(ratio, other)
            gap = self.zero(term("sub", term("log", multiple), term("log", one)))
            signs = self.positive(one), self.positive(multiple)
            if gap and signs[0] and signs[1]:
                monomial, equal = powers[one], ("equal_by_logs", signs[0], signs[1], gap)
                rest = written({m: c for m, c in polynomial.items() if m != monomial})
                cofactor = times(f for f in monomial if f.op not in _SIMPLE)
                factor = scaled(polynomial[monomial], cofactor)
                split = by_ring(written(polynomial), plus([rest, times([factor, one])]))
                addend = joined("mul", [Rewrite(factor), Rewrite(multiple, equal)])
                simpler = split.then(joined("add", [Rewrite(rest), addend]))
                return simpler.then(self.normal(simpler.term))
        return None

    def _logarithms_cancel(self, polynomial: Polynomial) -> Proof | None:
        """That a multiple of Σ k·log a is 0, since the product of the a to the k is 1."""
        if any(len(monomial) != 1 or monomial[0].op != "log" for monomial in polynomial):
            return None
        lead = Fraction(polynomial[min(polynomial)])
        unit = lead / math.lcm(*((c / lead).denominator for c in polynomial.values()))
        powers = [(int(c / unit), atom.args[0]) for [atom], c in sorted(polynomial.items())]
        if max(abs(k) for k, _ in powers) > MAX_FACTORS:
            return None
        signs = self.conditions.implication(TRUE, _are_positive(powers))
        gap = term("sub", product(1, powers), product(-1, powers))
        if not (signs and (same := self.zero(gap))):
            return None
        proof = "logs_cancel", as_powers(powers), (signs, "I"), ("eq_by_gap", same)
        multiple = by_ring(term("mul", number(unit), logarithms(powers)), written(polynomial))
        return "as_0", ("times_0", number(unit), proof), multiple.equation

    def steps(self, atom: Term) -> Iterator[Rewrite]:
        op, args = atom.op, atom.args
        if op == "div":
            yield Rewrite(term("mul", args[0], term("inverse", args[1])))
        if op == "ratio":
            yield Rewrite(term("where", term("eq", args[1], ZERO), args[2], term("div", *args[:2])))
        yield from super().steps(atom)
        if op in CONSTRUCTORS and (inner := self._with_factors(expanded(*args), 2, self._product)):
            yield congruence(atom, [inner])
        if op == "log" and args[0].op != "const":
            yield from self._of_simple_product(args[0])
        if op == "power":
            yield from self._of_power(*args)
        elif op in CONSTRUCTORS and (value := self._value(args[0])) is not None:
            if isinstance(value := normal_form(value), Real):
                yield from self._of_irrational(op, args[0])
            elif args[0].op != "const":
                yield from self._at_another(op, args[0], [number(value)])
            else:
                yield from self._of_rational(op, args[0])

    def _of_power(self, base: Term, exponent: Term) -> Iterator[Rewrite]:
        if positive := self.positive(base):
            if base.op == exponent.op == "const":
                # That 4913 has a cube root shows only over a base that has 17.
                value = PRIMITIVES["power"].value(base.label, exponent.label)
                if isinstance(value, Fraction):
                    self.integers |= {value.numerator, value.denominator}
            result = term("exp", term("mul", exponent, term("log", base)))
            yield Rewrite(result, ("power_is_exponential", base, exponent, positive))
        elif no_base := self.conditions.implication(TRUE, term("le", base, ZERO)):
            yield Rewrite(ZERO, ("power_without_base", base, exponent, (no_base, "I")))

    def _at_another(self, op: str, argument: Term, others: Sequence[Term]) -> Iterator[Rewrite]:
        """The function at one of these, if that is shown to equal its argument."""
        for other in others:
            with suppress(Undecided):
                if zero := self.zero(term("sub", other, argument)):
                    yield Rewrite(term(op, other), ("eq1", FUNCTIONS[op], ("eq_by_gap", zero)))

    def _of_irrational(self, op: str, argument: Term) -> Iterator[Rewrite]:
        if op == "exp":
            yield from self._of_exponential(argument)
        # A quotient has no normal form, so one number may be written in two ways.
        if op != "inverse" and argument not in (earlier := self._arguments[op]):
            if any(part.op == "inverse" for part in subterms([argument, *earlier])):
                yield from self._at_another(op, argument, list(earlier))
            earlier.append(argument)

    def _of_exponential(self, exponent: Term, *, of_any: bool = False) -> Iterator[Rewrite]:
        """exp(k·log a) is aᵏ; and for a rational a, the exponential of half its logarithm is √a.

        Unless `of_any`, an irrational a goes only altogether, so that its power stays one term.
        """
        for monomial, c in sorted(expanded(exponent).items()):
            if len(monomial) != 1 or monomial[0].op != "log":
                continue
            [base], whole = monomial[0].args, math.floor(c)
            if not (_is_short(base, abs(whole)) and (of_any or whole == c or base.op == "const")):
                continue
            if whole and (signs := self.conditions.implication(TRUE, _are_positive([(1, base)]))):
                powers = [(whole, base)]
                rest, split = _split_off(exponent, logarithms(powers))
                top = times([term("exp", rest), product(1, powers)])
                proof: Proof = "exp_without_logs", rest, as_powers(powers), (signs, "I")
                yield split.then(Rewrite(term("div", top, product(-1, powers)), proof))
            elif 2 * c >= 1 and base.op == "const" and (positive := self.positive(base)):
                rest, split = _split_off(exponent, times([*monomial, number(Fraction(1, 2))]))
                result = times([term("exp", rest), term("sqrt", base)])
                yield split.then(Rewrite(result, ("exp_without_root", rest, positive)))

    def _of_simple_product(self, argument: Term) -> Iterator[Rewrite]:
        """The logarithm of a product of exponentials and roots."""
        (monomial, c), *others = expanded(argument).items()
        if others or any(factor.op not in _SIMPLE for factor in monomial):
            return
        exponential = next((factor for factor in monomial if factor.op == "exp"), None)
        if exponential is None:
            if positive := self.positive(argument):
                half = term("div", term("log", term("mul", argument, argument)), number(2))
                yield Rewrite(half, ("ln_by_square", positive))
        elif positive := self.positive(rest := scaled(c, times(_without(monomial, [exponential])))):
            factored = by_ring(argument, times([rest, exponential]))
            split = congruence(term("log", argument), [factored])
            result = term("add", term("log", rest), *exponential.args)
            yield split.then(Rewrite(result, ("ln_without_exp", *exponential.args, positive)))

    def _of_rational(self, op: str, constant: Term) -> Iterator[Rewrite]:
        value: Fraction = constant.label
        if op == "inverse" and value:
            inverse, proof = constant_inverse(constant)
            yield Rewrite(inverse, ("inverse_is", proof))
        elif op == "inverse":
            yield Rewrite(ZERO, "inverse_of_0")
        elif value in PRIMITIVES[op].coq.values:
            yield Rewrite(
                number(PRIMITIVES[op].value(value)), PRIMITIVES[op].coq.values[int(value)]
            )
        elif op in ("log", "sqrt") and value > 0:
            self.integers |= {value.numerator, value.denominator}
            exponents = dict(powers_over(value.numerator, self._base))
            exponents |= {b: -e for b, e in powers_over(value.denominator, self._base)}
            # Until the base has all its factors, it stays as it is.
            whole = math.prod(Fraction(b) ** e for b, e in exponents.items()) == value
            if whole and exponents != {value: 1}:
                powers = [(e, number(b)) for b, e in sorted(exponents.items())]
                yield (self._logarithm if op == "log" else self._root)(constant, powers)

    def _logarithm(self, constant: Term, powers: Powers) -> Rewrite:
        signs = _are_positive(powers)
        same = self.equation(term("mul", constant, product(-1, powers)), product(1, powers))
        proof = "ln_is", as_powers(powers), self.conditions.derived(TRIVIAL, signs), same
        return Rewrite(logarithms(powers), proof)

    def _root(self, constant: Term, powers: Powers) -> Rewrite:
        scale = number(math.prod(base.label ** (e // 2) for e, base in powers))
        root = times([scale, *(term("sqrt", base) for e, base in powers if e % 2)])
        facts = term("le", ZERO, root), term("eq", term("mul", root, root), constant)
        return Rewrite(root, ("sqrt_is", *(self.conditions.derived(TRIVIAL, f) for f in facts)))


def _are_positive(powers: Powers) -> Term:
    """What `each` computes of that, for their bases."""
    return term("and", *(term("lt", ZERO, base) for _, base in powers), TRUE)


def _is_short(base: Term, exponent: int) -> bool:
    """Whether this power is worth multiplying out."""
    if base.op == "const":
        value: Fraction = base.label
        return max(value.as_integer_ratio()).bit_length() * exponent <= MAX_BITS // 4
    terms = math.comb(len(expanded(base)) + exponent - 1, exponent)
    return exponent <= 1 or max(exponent, terms) <= _MOST_TERMS


def _split_off(exponent: Term, addend: Term) -> tuple[Term, Rewrite]:
    """The rest of the exponent, and the rewrite of its exponential as exp(rest + addend)."""
    rest = written(expanded(term("sub", exponent, addend)))
    return rest, congruence(term("exp", exponent), [by_ring(exponent, plus([rest, addend]))])


def _without(monomial: tuple[Term, ...], factors: Sequence[Term]) -> tuple[Term, ...]:
    rest = list(monomial)
    for factor in factors:
        rest.remove(factor)
    return tuple(rest)
