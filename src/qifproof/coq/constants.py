"""Conditions on constants, as at a counterexample. Each is decided, with its proof.

As in logic/reals.py, logarithms and roots of rationals are written over coprime integers, where
what cancels is exactly 0. Any other sign comes from rational bounds, which Coq computes.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from typing import Any, cast

from qifproof.checker.polynomials import Polynomial
from qifproof.coq.algebra import by_ring, constant_inverse, expanded, times, written
from qifproof.coq.enclosures import CONSTRUCTORS, enclosed
from qifproof.coq.numbers import Numbers
from qifproof.coq.printing import FUNCTIONS
from qifproof.coq.scripts import TRIVIAL, Proof, Rewrite, listing
from qifproof.coq.terms import ONE, TRUE, ZERO, Term, Unexportable, number, term
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.operators import OPERATORS
from qifproof.logic.reals import Real, coprime_base, powers_over

Powers = list[tuple[int, Term]]  # Each is an exponent and a base.


def decided(condition: Term) -> Proof:
    """Each attempt meets the integers for the next, until its base has them all."""
    integers = frozenset[int]()
    while True:
        constants = _Constants(coprime_base(integers))
        proof = constants.conditions.implication(TRUE, condition)
        if proof:
            return proof, "I"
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
        return "as_gt", enclosed(normal), self.equation(normal, whole)

    def zero(self, whole: Term) -> Proof | None:
        normal = self.normal(whole).term
        if (value := self._value(normal)) is None or value != 0:
            return None
        proof = self._cancelled(expanded(normal))
        return proof and ("as_0", proof, self.equation(normal, whole))

    def _cancelled(self, polynomial: Polynomial) -> Proof | None:
        """That it is 0, once its quotients are multiplied out and its roots are squared."""
        if not polynomial:
            return "eq_refl", ZERO
        removable = (
            atom
            for monomial in polynomial
            for atom in monomial
            if atom.op == "inverse" or (atom.op == "sqrt" and monomial.count(atom) > 1)
        )
        if not (atom := max(removable, key=lambda atom: (atom.length, atom.rank), default=None)):
            return None
        inverse, (inner,) = atom.op == "inverse", atom.args
        power = (atom,) if inverse else (atom, atom)
        rest = {m: c for m, c in polynomial.items() if m.count(atom) < len(power)}
        cofactor = {_without(m, power): c for m, c in polynomial.items() if m not in rest}
        p, q = written(rest), written(cofactor)
        if inverse:
            side = self.conditions.implication(TRUE, term("ne", inner, ZERO))
            reduced = term("add", term("mul", inner, p), q)
        else:
            side = self.conditions.implication(TRUE, term("lt", ZERO, inner))
            reduced = term("add", p, term("mul", inner, q))
        if not (side and (proof := self._cancelled(expanded(reduced)))):
            return None
        proof = "as_0", proof, by_ring(written(expanded(reduced)), reduced).equation
        proof = "without_inverse" if inverse else "without_square", p, q, (side, "I"), proof
        split = term("add", p, term("mul", *power, q))
        return "as_0", proof, by_ring(split, written(polynomial)).equation

    def steps(self, atom: Term) -> Iterator[Rewrite]:
        op, args = atom.op, atom.args
        if op == "div":
            yield Rewrite(term("mul", args[0], term("inverse", args[1])))
        if op == "ratio":
            yield Rewrite(term("where", term("eq", args[1], ZERO), args[2], term("div", *args[:2])))
        yield from super().steps(atom)
        if op in ("inverse", *PRIMITIVES) and (value := self._value(args[0])) is not None:
            value = value.normal if isinstance(value, Real) else value
            if isinstance(value, Real):
                yield from self._of_roots(atom)
            elif args[0].op != "const":
                if zero := self.zero(term("sub", number(value), args[0])):
                    proof = "eq1", FUNCTIONS[op], ("eq_by_gap", zero)
                    yield Rewrite(term(op, number(value)), proof)
            else:
                yield from self._of_rational(op, args[0])

    def _of_roots(self, atom: Term) -> Iterator[Rewrite]:
        """The logarithm of a product of roots is half that of its square."""
        (inner,), [monomial, *others] = atom.args, expanded(atom.args[0])
        roots = not others and all(factor.op == "sqrt" for factor in monomial)
        if atom.op == "log" and roots and (positive := self.positive(inner)):
            half = term("div", term("log", term("mul", inner, inner)), number(2))
            yield Rewrite(half, ("ln_by_square", positive))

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
        signs = term("and", *(term("lt", ZERO, base) for _, base in powers), TRUE)
        same = self.equation(term("mul", constant, product(-1, powers)), product(1, powers))
        proof = "ln_is", as_powers(powers), self.conditions.derived(TRIVIAL, signs), same
        return Rewrite(logarithms(powers), proof)

    def _root(self, constant: Term, powers: Powers) -> Rewrite:
        scale = number(math.prod(base.label ** (e // 2) for e, base in powers))
        root = times([scale, *(term("sqrt", base) for e, base in powers if e % 2)])
        facts = term("le", ZERO, root), term("eq", term("mul", root, root), constant)
        return Rewrite(root, ("sqrt_is", *(self.conditions.derived(TRIVIAL, f) for f in facts)))


def _without(monomial: tuple[Term, ...], power: tuple[Term, ...]) -> tuple[Term, ...]:
    place = monomial.index(power[0])
    return monomial[:place] + monomial[place + len(power) :]
