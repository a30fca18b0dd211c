"""Facts in the form that the search works with: unknowns eliminated, denominators cleared."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.proofs import Identity
from qifproof.provers.search.algebra import Algebra, Poly, Raw, number
from qifproof.provers.search.refutations import (
    DerivedFacts,
    Refutation,
    by_identity,
    multiple,
    product,
)

# A "goal" comes from denying the claim. An "aside" helps to close a case, but causes no split.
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
        if self.relation == "=":
            return value == 0
        return value > 0 if self.relation == ">" else value >= 0


class FormProduct(NamedTuple):
    """weight · Π forms · Π roots²"""

    weight: Any
    forms: tuple[Form, ...]
    roots: tuple[Raw, ...] = ()


class FormMultiple(NamedTuple):
    """multiplier · equation"""

    equation: Form
    multiplier: Raw


@dataclass(frozen=True, eq=False)
class Elimination:
    """The elimination of an unknown x, where `factor` times the equation is d·x + r.

    d is the product of the positive forms in `divisors`. With none, it is a plain substitution.
    `earlier` are the substitutions that came before, and `results` the forms rewritten so far.
    """

    unknown: int
    equation: Form
    factor: Any
    divisors: tuple[Form, ...]
    earlier: tuple[Elimination, ...]
    results: dict[Form, Form] = field(default_factory=dict)

    @property
    def is_substitution(self) -> bool:
        return not self.divisors

    @property
    def raw(self) -> Raw:
        return self.equation.poly.raw * self.factor


class Rewriter:
    """Rewrites forms, and turns identities between forms into identities between their sources.

    A parameter `under` has the substitutions that have been made in the forms.
    """

    def __init__(self, algebra: Algebra) -> None:
        self.algebra, self.derived = algebra, DerivedFacts()
        self._normalized: dict[Sign, tuple[Any, Poly]] = {}

    def form(self, sign: Sign, role: Role = "aside", owner: int | None = None) -> Form:
        if sign not in self._normalized:
            self._normalized[sign] = self.algebra.normalized(self.algebra.read(sign.polynomial))
        scale, poly = self._normalized[sign]
        return Form(poly, sign.relation, sign, scale, role, owner)

    def _denial(self, negation: Fact) -> Form:
        """The form of a negated inequality, or of one side of a negated equation."""
        assert isinstance(negation, Sign)
        return self.form(negation)

    def _raw(self, sign: Sign) -> Raw:
        form = self.form(sign)
        return form.poly.raw / form.scale

    def sign(self, poly: Poly, relation: str) -> Sign:
        sign = Sign(poly.polynomial, relation)
        self._normalized[sign] = self.algebra.one, poly
        return sign

    def solved_for(
        self,
        unknown: int,
        equation: Form,
        positives: Sequence[Form],
        earlier: tuple[Elimination, ...],
    ) -> Elimination | None:
        """Solve the equation, if it is linear in the unknown with a coefficient of known sign."""
        scale, lead = self.algebra.normalized(self.algebra.derivative(equation.poly.raw, unknown))
        rest, divisors = split_off(lead, positives)
        if unknown in lead.unknowns or rest.degree:
            return None
        return Elimination(unknown, equation, scale / rest.constant, divisors, earlier)

    def eliminate(self, form: Form, step: Elimination) -> Form:
        if step.unknown not in form.poly.unknowns:
            return form
        if form not in step.results:
            step.results[form] = self._eliminated(form, step)
        return step.results[form]

    def _eliminated(self, form: Form, step: Elimination) -> Form:
        division = self.algebra.pseudo_divide(form.poly.raw, step.unknown, step.raw)
        scale, poly = self.algebra.normalized(division.remainder)
        if step.is_substitution:
            return Form(poly, form.relation, form.source, scale * form.scale, form.role, form.owner)
        # Quotients often share their denominator, which would otherwise pile up.
        poly, shared = split_off(poly, step.divisors)
        return self._derive(
            poly,
            FormProduct(1 / scale, shared),
            form,
            step.earlier,
            form_times=step.divisors * division.power,
            multiples=[FormMultiple(step.equation, -division.quotient * step.factor)],
        )

    def cancel(self, form: Form, positives: Sequence[Form], under: Sequence[Elimination]) -> Form:
        """Divide the form by every proper factor that is known to be positive."""
        rest, cancelled = split_off(form.poly, positives)
        if not cancelled or (len(cancelled) == 1 and not rest.degree):
            return form
        return self._derive(rest, FormProduct(1, cancelled), form, under)

    def _derive(
        self,
        poly: Poly,
        poly_times: FormProduct,
        form: Form,
        under: Sequence[Elimination],
        form_times: Sequence[Form] = (),
        multiples: Sequence[FormMultiple] = (),
    ) -> Form:
        """The fact that poly has the sign of the form.

        The reason is poly · poly_times = form · Π form_times + Σ multiples, with positive factors.
        """
        fact = self.sign(poly, form.relation)

        def contradict(denial: Fact, direction: int) -> Refutation:
            left = FormProduct(poly_times.weight, (self._denial(denial), *poly_times.forms))
            directed = [FormMultiple(equation, raw * direction) for equation, raw in multiples]
            if form.relation != "=":
                return self.identity([left, FormProduct(1, (form, *form_times))], directed, under)
            factors = (each.poly.raw for each in form_times)
            multiplier = math.prod(factors, start=self.algebra.constant(direction))
            return self.identity([left], [*directed, FormMultiple(form, multiplier)], under)

        def refute_negation() -> Refutation:
            if form.relation != "=":
                return contradict(fact.negation, 1)
            above, below = leaves([fact.negation], "or")
            each = [contradict(above, -1), contradict(below, 1)]
            return self.derived.by_cases(fact.negation, each)

        return self.form(self.derived.promise(fact, refute_negation), form.role, form.owner)

    def equality(self, at_least: Form, at_most: Form, under: Sequence[Elimination]) -> Form:
        """p = 0, from p ≥ 0 and −p ≥ 0."""
        fact = self.sign(at_least.poly, "=")

        def refute_negation() -> Refutation:
            above, below = map(self._denial, leaves([fact.negation], "or"))
            each = [self.opposed(above, at_most, under), self.opposed(below, at_least, under)]
            return self.derived.by_cases(fact.negation, each)

        return self.form(self.derived.promise(fact, refute_negation), "hypothesis")

    def summed(self, bounds: Sequence[tuple[Any, Form]], under: Sequence[Elimination]) -> Form:
        """The fact that a sum of bounds, each with a positive weight, is at least 0."""
        total = sum(bound.poly.raw * weight for weight, bound in bounds)
        scale, poly = self.algebra.normalized(total)
        fact = self.sign(poly, ">=")
        products = [FormProduct(1 / scale, (self._denial(fact.negation),))]
        products += [FormProduct(weight, (bound,)) for weight, bound in bounds]
        return self.form(self.derived.promise(fact, lambda: self.identity(products, [], under)))

    def opposed(self, one: Form, other: Form, under: Sequence[Elimination]) -> Refutation:
        """Refute bounds on p and on −p, of which one is strict."""
        return self.identity([FormProduct(1, (one,)), FormProduct(1, (other,))], [], under)

    def infeasible(self, form: Form, under: Sequence[Elimination]) -> Refutation:
        """Refute a form that is a false statement about a constant."""
        value = form.poly.constant
        if form.relation == "=":
            cancelling = FormMultiple(form, self.algebra.constant(-value))
            return self.identity([FormProduct(1, ())], [cancelling], under)
        return self.identity([FormProduct(1, (form,)), FormProduct(-value, ())], [], under)

    def identity(
        self,
        products: Sequence[FormProduct],
        multiples: Sequence[FormMultiple],
        under: Sequence[Elimination],
    ) -> Refutation:
        """The refutation from Σ products + Σ multiples = 0, which holds after the substitutions."""
        algebra = self.algebra
        residue, of_sources = algebra.constant(0), []
        for weight, forms, roots in products:
            if scaled := math.prod((form.scale for form in forms), start=algebra.one * weight):
                sources = [form.source for form in forms]
                parts = [self._raw(source) for source in sources] + [root**2 for root in roots]
                residue += math.prod(parts, start=algebra.constant(scaled))
                written = tuple(map(algebra.write, roots))
                of_sources.append(product(number(scaled), *sources, roots=written))
        multipliers: dict[Sign, Raw] = {}
        for form, times in multiples:
            multipliers[form.source] = multipliers.get(form.source, 0) + times * form.scale
            residue += times * form.scale * self._raw(form.source)
        self._cancel_residue(residue, under, multipliers)
        needed = [multiple(fact, algebra.write(raw)) for fact, raw in multipliers.items() if raw]
        return by_identity(Identity(of_sources, needed))

    def _cancel_residue(
        self, residue: Raw, under: Sequence[Elimination], multipliers: dict[Sign, Raw]
    ) -> None:
        """Add to the multipliers of the equations that were substituted, so that the sum is 0."""
        quotients = self._quotients(residue, under)
        for index, step in reversed(list(enumerate(under))):
            source, scale = step.equation.source, step.equation.scale * step.factor
            if times := quotients[index] * scale:
                multipliers[source] = multipliers.get(source, 0) - times
                # The source differs from the equation by multiples of earlier ones.
                excess = self._raw(source) - step.raw / scale
                for earlier, quotient in enumerate(self._quotients(excess, under[:index])):
                    quotients[earlier] -= times * quotient

    def _quotients(self, raw: Raw, under: Sequence[Elimination]) -> list[Raw]:
        """The q with raw = Σ qᵢ · equationᵢ, for a polynomial that the substitutions make 0."""
        quotients = []
        for step in under:
            quotient = self.algebra.constant(0)
            if raw:
                _, quotient, raw = self.algebra.pseudo_divide(raw, step.unknown, step.raw)
            quotients.append(quotient)
        if raw:
            raise ArithmeticError("the identity does not hold")
        return quotients


def split_off(poly: Poly, positives: Sequence[Form]) -> tuple[Poly, tuple[Form, ...]]:
    """What is left of a polynomial without its positive factors, and those factors."""
    taken = []
    for positive in positives:
        while poly.degree and (rest := poly.divided_by(positive.poly)):
            poly = rest
            taken.append(positive)
    return poly, tuple(taken)
