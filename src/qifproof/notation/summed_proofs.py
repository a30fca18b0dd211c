"""A proof for every size, in Σ notation, with each factor written in its place."""

from collections.abc import Iterator, Sequence

from qifproof.checker.arguments import Argument
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Number, Polynomial, subtract
from qifproof.checker.proofs import Identity, Product, Variables
from qifproof.lemmas.tracing import Trace
from qifproof.notation.atoms import Atoms
from qifproof.notation.indices import binding
from qifproof.notation.layout import EQUALS, Layout, Line, number, row, sentence, words
from qifproof.notation.pieces import Binds, Piece, sign_of
from qifproof.notation.refutations import (
    CASE,
    SHOWN,
    SUPPOSED,
    Assumptions,
    Obligation,
    Refutations,
)

HOW_TO_READ_SUMS = (
    "The proof is by contradiction. It ends in an equation, which expanding confirms, although the "
    "earlier lines give its sides different signs. Each line of its right side is one term."
)
ON_THE_PAGE = (SUPPOSED, SHOWN, CASE)


class SummedProof(Refutations):
    """Every obligation, step and term of the certificate."""

    _unsaid: tuple[str, ...] = ON_THE_PAGE

    def __init__(self, traced: Trace, argument: Argument) -> None:
        assert isinstance(argument.translation, Families)
        self._atoms = Atoms(traced, argument.translation)
        super().__init__(traced, argument, self._atoms)

    def lines(self) -> Iterator[Line]:
        yield Line("Write", self._atoms.key())
        yield from self._stated_laws()
        for obligation in self._obligations():
            yield self._heading(obligation)
            yield from self._argued(obligation)

    def _argued(self, obligation: Obligation) -> Iterator[Line]:
        body = list(super()._argued(obligation))
        yield from (Line("Let", definition, 1) for definition in self._atoms.new_definitions())
        yield from body

    def _line(self, lead: str, formula: Layout, depth: int) -> Iterator[Line]:
        """The definitions wait, to stand together before the proof."""
        yield Line(lead, formula, depth)

    def _identity(self, scope: Assumptions, step: Identity) -> Iterator[Line]:
        """The products that have the refuted fact as a factor go to the other side."""
        for fact, _, position in step.citations:
            if (ground := scope.grounds[position]) not in self._unsaid and fact not in scope.shown:
                scope.shown.add(fact)
                yield Line("Use", row(self._atoms.fact(fact), words(f" ({ground})")), scope.depth)
        refuted = _refuted(scope, step)
        left = [product for product in step.products if refuted in _positions(product)]
        right = [product for product in step.products if refuted not in _positions(product)]
        opposite = self._atoms.sum([(1, [self._product(each, refuted)]) for each in left])
        yield Line("But", opposite.layout, scope.depth)
        addends = [*map(self._product, right), *self._multiples(step)]
        for count, addend in enumerate(addends):
            written = addend.within(Binds.PRODUCT if addends[1:] else Binds.SUM).layout
            yield Line("", row(sign_of("add") if count else EQUALS, written), scope.depth + 1)
        relation = "gt" if any(map(_is_positive, right)) else "ge" if right else "eq"
        grounds = {scope.grounds[place]: None for each in right for place in _positions(each)}
        signs = f" by its factors ({', '.join(grounds)})" * bool(grounds)
        reasons = sentence(f"{signs}{self._equations(scope, step)}.")
        yield Line("", row(sign_of(relation), number(0), reasons), scope.depth + 1)

    def _multiples(self, step: Identity) -> Iterator[Piece]:
        for equality, multiplier, over in step.multiples:
            yield self._summed(1, [multiplier, equality.fact.polynomial], (), over)

    def _equations(self, scope: Assumptions, step: Identity) -> str:
        count = len(step.multiples)
        terms = f"each of the last {count} terms" if count > 1 else "the last term"
        return f", as {terms} has a factor that is 0" if count else ""

    def _product(self, product: Product, negated: int | None = None) -> Piece:
        weight, cited, roots, over = product
        factors = sorted((c.fact.polynomial for c in cited if c.position != negated), key=len)
        factors += (subtract({}, c.fact.polynomial) for c in cited if c.position == negated)
        return self._summed(weight, factors, roots, over)

    def _summed(
        self,
        weight: Number,
        factors: list[Polynomial],
        roots: Sequence[Polynomial],
        over: Variables,
    ) -> Piece:
        atoms = self._atoms
        with atoms.opened(over) as indices:
            written = atoms.powers(list(map(atoms.polynomial, factors)))
            written += (atoms.apply("pow", atoms.polynomial(root), label=2) for root in roots)
            body = atoms.product(weight, written)
        return binding("sum_over", indices, body) if indices else body


def _positions(product: Product) -> list[int]:
    return [citation.position for citation in product.factors]


def _is_positive(product: Product) -> bool:
    return not product.roots and all(cited.fact.relation == ">" for cited in product.factors)


def _refuted(scope: Assumptions, step: Identity) -> int | None:
    """The position of the fact to solve for: what was supposed, or else what came of it last."""
    options = [
        (ground == SUPPOSED, len(cited.fact.polynomial) > 1, cited.position)
        for product in step.products
        for cited in product.factors
        for ground in [scope.grounds[cited.position]]
        if ground == SUPPOSED or (ground in ON_THE_PAGE and _is_positive(product))
        if all(_positions(each).count(cited.position) < 2 for each in step.products)
    ]
    return max(options)[-1] if options else None
