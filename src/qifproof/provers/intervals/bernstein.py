"""The sign of a polynomial on a cell, from its coefficients in the cell's forms.

Up to positive factors, those are its Bernstein coefficients. If none is negative, the polynomial is
a sum of products of the forms.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from flint import fmpq_mpoly_ctx

from qifproof.provers.intervals.cells import Cell
from qifproof.provers.intervals.derivations import Product, alone
from qifproof.provers.search.algebra import Raw

_WORK_TO_EXPAND, _WORK_FOR_A_COEFFICIENT = 100, 3


class Expansion:
    """A polynomial in the cell's variables, as a homogeneous one in the cell's forms."""

    def __init__(self, cell: Cell, raw: Raw) -> None:
        self._cell, self._degree = cell, max(int(raw.total_degree()), 0)
        self._ring = fmpq_mpoly_ctx.get(("f", len(cell.corners)), "lex")
        vertices = [corner.vertex for corner in cell.corners]
        coordinates = [self._linear(column) for column in zip(*vertices, strict=True)]
        self._one = coordinates[0]
        unknowns, exponents, coefficients = cell.terms.listed(raw)
        size = (self._degree + 1) ** (len(vertices) - 1)
        cell.terms.spend(_WORK_TO_EXPAND + size * (_WORK_FOR_A_COEFFICIENT + len(raw) // 16))
        homogeneous = fmpq_mpoly_ctx.get(("h", len(unknowns) + 1), "lex").from_dict(
            {(self._degree - sum(e), *e): c for e, c in zip(exponents, coefficients, strict=True)}
        )
        images = [coordinates[1 + cell.variables.index(unknown)] for unknown in unknowns]
        self._expanded = homogeneous.compose(self._one, *images, ctx=self._ring)

    def _linear(self, values: Sequence[Any]) -> Raw:
        pairs = zip(values, self._ring.gens(), strict=True)
        return sum((value * form for value, form in pairs), self._ring.constant(0))

    @property
    def is_not_negative(self) -> bool:
        return all(coefficient > 0 for coefficient in self._expanded.coeffs())

    @property
    def is_not_negative_at_corners(self) -> bool:
        return all(c > 0 for powers, c in self._expanded.terms() if max(powers) == self._degree)

    def faces_of_zeros(self) -> list[int]:
        """A corner whose form may be 0, and the polynomial with it."""
        may_vanish = list(filter(self._cell.has_a_face, range(len(self._cell.corners))))
        counts = {k: sum(powers[k] > 0 for powers in self._expanded.monoms()) for k in may_vanish}
        return sorted(may_vanish, key=lambda k: -counts[k])[:1]

    def products(self, *, strict: bool) -> list[Product] | None:
        """They add up to the polynomial. If `strict`, one is positive, or there is no answer."""
        products = self._products(self._expanded)
        if not strict or any(product.is_strict for product in products):
            return products
        coefficients = self._expanded.to_dict()
        for product, expanded in self._positive_products():
            terms = expanded.to_dict()
            if terms and terms.keys() <= coefficients.keys():
                share = min(coefficients[monomial] / c for monomial, c in terms.items())
                rest = self._products(self._expanded - share * expanded)
                return [Product(share).times(product), *rest]
        return None

    def _positive_products(self) -> Iterator[tuple[Product, Raw]]:
        """The powers of each form that is known to be positive, also in the cell's forms."""
        yield Product(1), self._one**self._degree
        strict = [c.form for c in self._cell.corners if c.form and c.is_strict]
        for known in *strict, *self._cell.positive:
            values = self._cell.at_corners(known.raw)
            if values and min(values) >= 0:
                for power in range(1, self._degree + 1):
                    expanded = self._linear(values) ** power * self._one ** (self._degree - power)
                    yield Product(1).times(*[alone(known)] * power), expanded

    def _products(self, expanded: Raw) -> list[Product]:
        products = []
        for powers, coefficient in expanded.terms():
            pairs = zip(self._cell.corners, powers, strict=True)
            forms = (c.form for c, power in pairs for _ in range(power) if c.form)
            products.append(Product(coefficient, tuple(forms)))
        return products
