"""Facts in the form the search works with: unknowns solved for, denominators cleared."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.provers.search.algebra import (
    Algebra,
    Poly,
    by_power,
    divide_out,
    exact_quotient,
    fraction,
    generators,
    primitive,
)
from qifproof.provers.search.proofs import Cases, Identity, Lemmas, Product, Proof

# "aside" facts help to close a case, but are no reason to split one.
Role = Literal["goal", "hypothesis", "definition", "aside"]


@dataclass(frozen=True, eq=False)
class Form:
    """`poly relation 0`, where poly is `scale` times the source, after the substitutions so far.

    `owner` is the generator whose definition the fact comes from.
    """

    poly: Poly
    relation: str
    source: Sign
    scale: Any
    role: Role = "aside"
    owner: int | None = None

    def with_poly(self, poly: Poly) -> Form:
        scale, part = primitive(poly)
        return Form(part, self.relation, self.source, self.scale * scale, self.role, self.owner)

    @property
    def truth(self) -> bool | None:
        """True or false if the polynomial is a constant."""
        if not self.poly.is_ground:
            return None
        value = self.poly.coeff(1)
        return bool({">": value > 0, ">=": value >= 0, "=": value == 0}[self.relation])


class Summand(NamedTuple):
    """weight · Π forms · Π roots²"""

    weight: Any
    forms: tuple[Form, ...]
    roots: tuple[Poly, ...] = ()


@dataclass(frozen=True, eq=False)
class Elimination:
    """An equation d·x + r = 0, solved for x. Either d is 1, or it is the product of `positive`.

    `earlier` are the substitutions (those with d = 1) that came before.
    """

    generator: int
    equation: Form
    positive: tuple[Form, ...]
    earlier: tuple[Elimination, ...]
    results: dict[Form, Form] = field(default_factory=dict)


class Rewriter:
    """Rewrites forms, and turns identities between forms into identities between their sources."""

    def __init__(self, algebra: Algebra) -> None:
        self.algebra, self.lemmas = algebra, Lemmas()
        self._read: dict[Sign, Poly] = {}

    def poly(self, sign: Sign) -> Poly:
        if sign not in self._read:
            self._read[sign] = self.algebra.read(sign.polynomial)
        return self._read[sign]

    def form(self, sign: Sign, role: Role = "aside", owner: int | None = None) -> Form:
        scale, poly = primitive(self.poly(sign))
        return Form(poly, sign.relation, sign, scale, role, owner)

    def sign(self, poly: Poly, relation: str) -> Sign:
        sign = Sign(self.algebra.write(poly), relation)
        self._read[sign] = poly
        return sign

    def eliminate(self, form: Form, step: Elimination) -> Form:
        if step.generator not in generators(form.poly):
            return form
        if form not in step.results:
            power, quotient, rest = divide_out(form.poly, step.generator, step.equation.poly)
            scaled, modulo = step.positive * power, [(step.equation, -quotient)]
            step.results[form] = (
                self.derive(form, rest, (), scaled, modulo, step.earlier)
                if step.positive
                else form.with_poly(rest)
            )
        return step.results[form]

    def cancel(self, form: Form, positives: Sequence[Form], under: Sequence[Elimination]) -> Form:
        """Divide the form by every proper factor that is known to be positive."""
        rest, cancelled = split_off(form.poly, positives)
        if not cancelled or (len(cancelled) == 1 and rest.is_ground):
            return form
        return self.derive(form, rest, cancelled, (), [], under)

    def derive(
        self,
        old: Form,
        poly: Poly,
        new_times: tuple[Form, ...],
        old_times: tuple[Form, ...],
        modulo: Sequence[tuple[Form, Poly]],
        under: Sequence[Elimination],
    ) -> Form:
        """`poly` has the sign of `old`, since poly·Π new_times = old·Π old_times + Σ modulo."""
        scale, part = primitive(poly)
        new = self.sign(part, old.relation)

        def contradict(assumed: Fact, direction: int) -> Proof:
            assert isinstance(assumed, Sign)
            denial = Form(part * -direction, assumed.relation, assumed, self.algebra.ring.domain(1))
            summands = [Summand(1 / scale, (denial, *new_times))]
            multiples = [(equation, times * direction) for equation, times in modulo]
            if old.relation == "=":
                times = math.prod((f.poly for f in old_times), start=part.ring(direction))
                return self.identity(summands, [*multiples, (old, times)], under)
            return self.identity([*summands, Summand(1, (old, *old_times))], multiples, under)

        def refute_negation() -> Proof:
            if old.relation != "=":
                return contradict(new.negation, 1)
            above, below = leaves([new.negation], "or")
            return self.cases(new.negation, [contradict(above, -1), contradict(below, 1)])

        return self.form(self.lemmas.promise(new, refute_negation), old.role, old.owner)

    def equality(self, above: Form, below: Form, under: Sequence[Elimination]) -> Form:
        """p = 0, from p ≥ 0 and −p ≥ 0."""
        new = self.sign(above.poly, "=")

        def refute_negation() -> Proof:
            pairs = zip(leaves([new.negation], "or"), (below, above), strict=True)
            sums = [(self.form(side), bound) for side, bound in pairs if isinstance(side, Sign)]
            each = [self.identity([Summand(1, (f,)) for f in pair], [], under) for pair in sums]
            return self.cases(new.negation, each)

        return self.form(self.lemmas.promise(new, refute_negation), "hypothesis")

    def summed(self, summands: Sequence[Summand], under: Sequence[Elimination]) -> Form:
        """A positive combination of bounds is at least 0."""
        scale, total = primitive(sum(forms[0].poly * weight for weight, forms, _ in summands))
        new = self.sign(total, ">=")
        assert isinstance(new.negation, Sign)
        denial = Summand(1 / scale, (self.form(new.negation),))
        return self.form(
            self.lemmas.promise(new, lambda: self.identity([denial, *summands], [], under))
        )

    def cases(self, disjunction: Fact, each: Sequence[Proof]) -> Proof:
        pairs = zip(each, leaves([disjunction], "or"), strict=True)
        closed = [self.lemmas.close(proof, alternative) for proof, alternative in pairs]
        cites = frozenset([disjunction]).union(*(proof.cites for proof in closed))
        return Proof(Cases(disjunction, closed), cites)

    def absurd(self, form: Form, under: Sequence[Elimination]) -> Proof:
        """Refute a form that is a false constant."""
        value = form.poly.coeff(1)
        if form.relation == "=":
            return self.identity([Summand(1, ())], [(form, form.poly.ring(-1 / value))], under)
        return self.identity([Summand(1, (form,)), Summand(-value, ())], [], under)

    def identity(
        self,
        summands: Sequence[Summand],
        modulo: Sequence[tuple[Form, Poly]],
        under: Sequence[Elimination],
    ) -> Proof:
        """The proof from Σ summands + Σ modulo = 0, an identity after the substitutions `under`."""
        ring = self.algebra.ring
        residue, products = ring.zero, []
        for weight, forms, roots in summands:
            if scaled := math.prod((form.scale for form in forms), start=ring.domain(1) * weight):
                parts = [self.poly(form.source) for form in forms] + [root**2 for root in roots]
                residue += math.prod(parts, start=ring(scaled))
                written = tuple(map(self.algebra.write, roots))
                products.append(Product(fraction(scaled), tuple(f.source for f in forms), written))
        multiples: dict[Sign, Poly] = {}
        for form, times in modulo:
            multiples[form.source] = multiples.get(form.source, ring.zero) + times * form.scale
            residue += times * form.scale * self.poly(form.source)
        self._absorb(residue, under, multiples)
        used = [(fact, self.algebra.write(times)) for fact, times in multiples.items() if times]
        cites = [fact for product in products for fact in product.factors] + [f for f, _ in used]
        return Proof(Identity(products, used), frozenset(cites))

    def _absorb(
        self, residue: Poly, under: Sequence[Elimination], multiples: dict[Sign, Poly]
    ) -> None:
        """Cancel the residue with multiples of the equations that were substituted."""
        owed = _quotients(residue, under)
        for index, step in reversed(list(enumerate(under))):
            if times := owed[index] * step.equation.scale:
                source = step.equation.source
                multiples[source] = multiples.get(source, residue.ring.zero) - times
                # The source differs from the equation by multiples of earlier ones.
                excess = self.poly(source) - step.equation.poly / step.equation.scale
                for earlier, quotient in enumerate(_quotients(excess, under[:index])):
                    owed[earlier] -= times * quotient


def _quotients(poly: Poly, under: Sequence[Elimination]) -> list[Poly]:
    quotients = []
    for step in under:
        _, quotient, poly = divide_out(poly, step.generator, step.equation.poly)
        quotients.append(quotient)
    if poly:
        raise ArithmeticError("sympy does not confirm the identity")
    return quotients


def split_off(poly: Poly, positives: Sequence[Form]) -> tuple[Poly, tuple[Form, ...]]:
    """What is left of a primitive polynomial without its positive factors, and those factors."""
    taken = []
    for positive in positives:
        while not poly.is_ground and (rest := exact_quotient(poly, positive.poly)) is not None:
            poly = rest
            taken.append(positive)
    return poly, tuple(taken)


def solved_for(
    generator: int, equation: Form, positives: Mapping[Poly, Form], earlier: tuple[Elimination, ...]
) -> Elimination | None:
    """Solve the equation, if it is linear in the generator with a coefficient of known sign."""
    parts = by_power(equation.poly, generator)
    if len(parts) != 2:
        return None
    scale, lead = primitive(parts[1])
    rest, positive = split_off(lead, list(positives.values()))
    if not rest.is_ground:
        return None
    factor = scale / rest.coeff(1)
    normal = replace(equation, poly=equation.poly * factor, scale=equation.scale * factor)
    return Elimination(generator, normal, positive, earlier)
