"""Facts in the form the search works with: unknowns solved for, denominators cleared."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import Algebra, Poly, Raw, number
from qifproof.provers.search.proofs import Identity, Lemmas, Product, Proof

# "aside" facts help to close a case, but are no reason to split one.
Role = Literal["goal", "hypothesis", "definition", "aside"]


@dataclass(frozen=True, eq=False)
class Form:
    """`poly relation 0`, where poly is `scale` times the source, after the substitutions so far.

    `owner` is the atom whose definition the fact comes from.
    """

    poly: Poly
    relation: str
    source: Sign
    scale: Any
    role: Role = "aside"
    owner: int | None = None

    @property
    def truth(self) -> bool | None:
        """True or false if the polynomial is a constant."""
        if self.poly.degree:
            return None
        value = self.poly.constant
        return (
            value > 0
            if self.relation == ">"
            else value == 0 or (value > 0 and self.relation == ">=")
        )


class Summand(NamedTuple):
    """weight · Π forms · Π roots²"""

    weight: Any
    forms: tuple[Form, ...]
    roots: tuple[Raw, ...] = ()


@dataclass(frozen=True, eq=False)
class Elimination:
    """`factor` times the equation is d·x + r. Either d is 1, or it is the product of `positive`.

    `earlier` are the substitutions (those with d = 1) that came before.
    """

    unknown: int
    equation: Form
    factor: Any
    positive: tuple[Form, ...]
    earlier: tuple[Elimination, ...]
    results: dict[Form, Form] = field(default_factory=dict)

    @property
    def raw(self) -> Raw:
        return self.equation.poly.raw * self.factor


class Rewriter:
    """Rewrites forms, and turns identities between forms into identities between their sources."""

    def __init__(self, algebra: Algebra) -> None:
        self.algebra, self.lemmas = algebra, Lemmas()
        self._read: dict[Sign, tuple[Any, Poly]] = {}

    def form(self, sign: Sign, role: Role = "aside", owner: int | None = None) -> Form:
        if sign not in self._read:
            self._read[sign] = self.algebra.primitive(self.algebra.read(sign.polynomial))
        scale, poly = self._read[sign]
        return Form(poly, sign.relation, sign, scale, role, owner)

    def raw(self, sign: Sign) -> Raw:
        form = self.form(sign)
        return form.poly.raw / form.scale

    def sign(self, poly: Poly, relation: str) -> Sign:
        sign = Sign(poly.polynomial, relation)
        self._read[sign] = self.algebra.one, poly
        return sign

    def solved_for(
        self,
        unknown: int,
        equation: Form,
        positives: Sequence[Form],
        earlier: tuple[Elimination, ...],
    ) -> Elimination | None:
        """Solve the equation, if it is linear in the unknown with a coefficient of known sign."""
        scale, lead = self.algebra.primitive(self.algebra.slope(equation.poly.raw, unknown))
        rest, positive = split_off(lead, positives)
        if unknown in lead.unknowns or rest.degree:
            return None
        return Elimination(unknown, equation, scale / rest.constant, positive, earlier)

    def eliminate(self, form: Form, step: Elimination) -> Form:
        if step.unknown not in form.poly.unknowns:
            return form
        if form not in step.results:
            power, quotient, rest = self.algebra.divide_out(form.poly.raw, step.unknown, step.raw)
            scale, poly = self.algebra.primitive(rest)
            if step.positive:
                # Quotients often share their denominator, which would otherwise pile up.
                poly, shared = split_off(poly, step.positive) if poly.degree else (poly, ())
                new, old = Summand(1 / scale, shared), Summand(1, (form, *step.positive * power))
                modulo = [(step.equation, -quotient * step.factor)]
                step.results[form] = self._derive(poly, new, old, modulo, step.earlier)
            else:
                scale *= form.scale
                step.results[form] = Form(
                    poly, form.relation, form.source, scale, form.role, form.owner
                )
        return step.results[form]

    def cancel(self, form: Form, positives: Sequence[Form], under: Sequence[Elimination]) -> Form:
        """Divide the form by every proper factor that is known to be positive."""
        rest, cancelled = split_off(form.poly, positives)
        if not cancelled or (len(cancelled) == 1 and not rest.degree):
            return form
        return self._derive(rest, Summand(1, cancelled), Summand(1, (form,)), [], under)

    def _derive(
        self,
        poly: Poly,
        new: Summand,
        old: Summand,
        modulo: Sequence[tuple[Form, Raw]],
        under: Sequence[Elimination],
    ) -> Form:
        """`poly` has the sign of the first form in `old`, since poly·new = old + Σ modulo."""
        form, *times = old.forms
        fact = self.sign(poly, form.relation)

        def contradict(denial: Fact, direction: int) -> Proof:
            assert isinstance(denial, Sign)
            summands = [Summand(new.weight, (self.form(denial), *new.forms))]
            multiples = [(equation, raw * direction) for equation, raw in modulo]
            if form.relation != "=":
                return self.identity([*summands, old], multiples, under)
            raw = math.prod((f.poly.raw for f in times), start=self.algebra.constant(direction))
            return self.identity(summands, [*multiples, (form, raw)], under)

        def refute_negation() -> Proof:
            if form.relation != "=":
                return contradict(fact.negation, 1)
            above, below = leaves([fact.negation], "or")
            return self.lemmas.cases(fact.negation, [contradict(above, -1), contradict(below, 1)])

        return self.form(self.lemmas.promise(fact, refute_negation), form.role, form.owner)

    def equality(self, above: Form, below: Form, under: Sequence[Elimination]) -> Form:
        """p = 0, from p ≥ 0 and −p ≥ 0."""
        new = self.sign(above.poly, "=")

        def refute_negation() -> Proof:
            pairs = zip(leaves([new.negation], "or"), (below, above), strict=True)
            sums = [(self.form(side), bound) for side, bound in pairs if isinstance(side, Sign)]
            each = [self.identity([Summand(1, (f,)) for f in pair], [], under) for pair in sums]
            return self.lemmas.cases(new.negation, each)

        return self.form(self.lemmas.promise(new, refute_negation), "hypothesis")

    def summed(self, summands: Sequence[Summand], under: Sequence[Elimination]) -> Form:
        """A positive combination of bounds is at least 0."""
        scale, total = self.algebra.primitive(sum(f[0].poly.raw * w for w, f, _ in summands))
        new = self.sign(total, ">=")
        assert isinstance(new.negation, Sign)
        denial = Summand(1 / scale, (self.form(new.negation),))
        return self.form(
            self.lemmas.promise(new, lambda: self.identity([denial, *summands], [], under))
        )

    def absurd(self, form: Form, under: Sequence[Elimination]) -> Proof:
        """Refute a form that is a false constant."""
        value = form.poly.constant
        if form.relation == "=":
            return self.identity([Summand(1, ())], [(form, self.algebra.constant(-value))], under)
        return self.identity([Summand(1, (form,)), Summand(-value, ())], [], under)

    def identity(
        self,
        summands: Sequence[Summand],
        modulo: Sequence[tuple[Form, Raw]],
        under: Sequence[Elimination],
    ) -> Proof:
        """The proof from Σ summands + Σ modulo = 0, an identity after the substitutions `under`."""
        algebra = self.algebra
        residue, products = algebra.constant(0), []
        for weight, forms, roots in summands:
            if scaled := math.prod((form.scale for form in forms), start=algebra.one * weight):
                parts = [self.raw(form.source) for form in forms] + [root**2 for root in roots]
                residue += math.prod(parts, start=algebra.constant(scaled))
                written = tuple(map(algebra.write, roots))
                products.append(Product(number(scaled), tuple(f.source for f in forms), written))
        multiples: dict[Sign, Raw] = {}
        for form, times in modulo:
            multiples[form.source] = multiples.get(form.source, 0) + times * form.scale
            residue += times * form.scale * self.raw(form.source)
        self._absorb(residue, under, multiples)
        return Identity(products, [(f, algebra.write(h)) for f, h in multiples.items() if h]).proof

    def _absorb(
        self, residue: Raw, under: Sequence[Elimination], multiples: dict[Sign, Raw]
    ) -> None:
        """Cancel the residue with multiples of the equations that were substituted."""
        owed = self._quotients(residue, under)
        for index, step in reversed(list(enumerate(under))):
            source, scale = step.equation.source, step.equation.scale * step.factor
            if times := owed[index] * scale:
                multiples[source] = multiples.get(source, 0) - times
                # The source differs from the equation by multiples of earlier ones.
                excess = self.raw(source) - step.raw / scale
                for earlier, quotient in enumerate(self._quotients(excess, under[:index])):
                    owed[earlier] -= times * quotient

    def _quotients(self, raw: Raw, under: Sequence[Elimination]) -> list[Raw]:
        quotients = []
        for step in under:
            _, quotient, raw = (
                self.algebra.divide_out(raw, step.unknown, step.raw) if raw else (0, raw, raw)
            )
            quotients.append(quotient)
        if raw:
            raise ArithmeticError("the identity does not hold")
        return quotients


def split_off(poly: Poly, positives: Sequence[Form]) -> tuple[Poly, tuple[Form, ...]]:
    """What is left of a polynomial without its positive factors, and those factors."""
    taken = []
    for positive in positives:
        while poly.degree and (rest := poly.over(positive.poly)):
            poly = rest
            taken.append(positive)
    return poly, tuple(taken)
