"""Conditions on constants, as at a counterexample. Each is decided, with its proof.

As in logic/reals.py, logarithms and roots of rationals are written over coprime integers, where
what cancels is exactly 0. Any other sign comes from rational bounds, which Coq computes.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from typing import Any

from qifproof.checker.polynomials import Polynomial
from qifproof.coq.algebra import by_ring, expanded, times, written
from qifproof.coq.numbers import Numbers, unit
from qifproof.coq.scripts import Lemma, Proof, Rewrite, from_the_right, listing
from qifproof.coq.terms import ONE, TRUE, ZERO, Term, Unexportable, number, parts_of, term
from qifproof.logic.operators import OPERATORS
from qifproof.logic.reals import Real, coprime_base, powers_over

_CONSTRUCTORS = {"add": "Plus", "mul": "Times", "inverse": "Inverse", "log": "Log", "sqrt": "Root"}


def decided(condition: Term) -> Proof:
    """Each attempt meets the integers for the next, until its base has them all."""
    integers = frozenset[int]()
    while True:
        constants = _Constants(coprime_base(integers))
        proof = constants.conditions.implication(TRUE, condition)
        if proof:
            return proof, "I"
        if constants.integers <= integers:
            raise Unexportable(
                "it needs an identity of nested logarithms or roots, which has no rule"
            )
        integers |= constants.integers


def as_powers(powers: list[tuple[int, Term]]) -> Proof:
    return listing((f"({exponent})%Z ,", base) for exponent, base in powers)


def logarithms(powers: list[tuple[int, Term]]) -> Term:
    """What `logs` computes of those."""
    each = [term("mul", number(exponent), term("log", base)) for exponent, base in powers]
    return reduce(lambda rest, addend: term("add", addend, rest), reversed(each), ZERO)


def product(side: int, powers: list[tuple[int, Term]]) -> Term:
    """What `product` computes of those."""
    each = [term("pow", base, label=max(side * exponent, 0)) for exponent, base in powers]
    return reduce(lambda rest, factor: term("mul", factor, rest), reversed(each), ONE)


class _Constants(Numbers):
    def __init__(self, base: list[int]) -> None:
        super().__init__()
        self._base, self.integers = base, set[int]()
        self._values: dict[Term, Any] = {}

    def _value(self, normal: Term) -> Any:
        for part in parts_of([normal]):
            if part not in self._values:
                args = [self._values[arg] for arg in part.args]
                if part.op == "const":
                    self._values[part] = part.label
                elif part.op in _CONSTRUCTORS and None not in map(_known, args):
                    meaning: Any = OPERATORS.get(part.op, OPERATORS["div"]).meaning
                    self._values[part] = meaning(*[Fraction(1)] * (part.op == "inverse"), *args)
                else:
                    self._values[part] = None
        return self._values[normal]

    def positive(self, whole: Term) -> Proof | None:
        normal = self.normal(whole)
        if (value := self._value(normal.term)) is None or value <= 0:
            return None
        if normal.term.op == "const":
            return super().positive(whole)
        enclosed = Lemma(term("lt", ZERO, normal.term), [("enclose", _reified(normal.term))])
        return "as_gt", enclosed, self.equal(normal.term, whole) or ""

    def zero(self, whole: Term) -> Proof | None:
        normal = self.normal(whole)
        if (value := self._value(normal.term)) is None or value != 0:
            return None
        proof = self._cancelled(expanded(normal.term))
        return proof and ("as_0", proof, self.equal(normal.term, whole) or "")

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
        if op in ("inverse", "log", "sqrt") and (value := self._value(args[0])) is not None:
            value = value.normal if isinstance(value, Real) else value
            if isinstance(value, Real):
                yield from self._of_roots(atom)
            elif args[0].op != "const":
                if zero := self.zero(term("sub", number(value), args[0])):
                    proof = "eq1", {"inverse": "Rinv", "log": "ln"}.get(op, op), ("eq_by_gap", zero)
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
        if op == "inverse":
            inverse, proof = unit(constant) if value else (ZERO, "")
            yield Rewrite(inverse, ("inverse_is", proof) if value else "inverse_of_0")
            return
        if value < 0 or (op == "log" and not value):
            return
        self.integers |= {value.numerator, value.denominator} - {0}
        exponents = {b: e for b, e in powers_over(value.numerator or 1, self._base)}
        exponents |= {b: -e for b, e in powers_over(value.denominator, self._base)}
        powers = [(e, number(b)) for b, e in sorted(exponents.items())]
        if op == "log":
            left = term("mul", constant, product(-1, powers))
            if powers != [(1, constant)] and (same := self.equal(left, product(1, powers))):
                signs = from_the_right(
                    ("conj",), [*(self.positive(b) or "" for _, b in powers), "I"]
                )
                yield Rewrite(logarithms(powers), ("ln_is", as_powers(powers), signs, same))
        elif powers != [(1, constant)] and self._is_whole(value, exponents):
            scale = number(
                value
                and reduce(Fraction.__mul__, (b.label ** (e // 2) for e, b in powers), Fraction(1))
            )
            root = times([scale, *(term("sqrt", b) for e, b in powers if e % 2)])
            sign = self.conditions.implication(TRUE, term("le", ZERO, root))
            if sign and (zero := self.zero(term("sub", constant, term("mul", root, root)))):
                yield Rewrite(root, ("sqrt_is", (sign, "I"), ("eq_by_gap", zero)))

    @staticmethod
    def _is_whole(value: Fraction, exponents: dict[int, int]) -> bool:
        """Whether the base has all its factors yet."""
        each = (Fraction(b) ** e for b, e in exponents.items())
        return not value or reduce(Fraction.__mul__, each, Fraction(1)) == value


def _known(value: Any) -> bool | None:
    return None if value is None else True


def _without(monomial: tuple[Term, ...], power: tuple[Term, ...]) -> tuple[Term, ...]:
    place = monomial.index(power[0])
    return monomial[:place] + monomial[place + len(power) :]


def _reified(normal: Term) -> Proof:
    if normal.op == "const":
        return "Fraction", f"({normal.label.numerator})", str(normal.label.denominator)
    constructor, parts = _CONSTRUCTORS[normal.op], list(map(_reified, normal.args))
    if len(parts) == 1:
        return constructor, parts[0]
    return reduce(lambda left, right: (constructor, left, right), parts)
