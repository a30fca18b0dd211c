"""The identity in which a refutation ends, read forwards.

It says that some products of facts, which are not negative, add up to 0 given the equations. If one
fact denies that A ≤ B, the others thus add up to B − A, and no contradiction is needed to say so.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from qifproof.checker.facts import Sign, variables_of
from qifproof.checker.families import ONE
from qifproof.checker.polynomials import Polynomial, add, multiply, subtract
from qifproof.checker.proofs import Citation, Identity, Multiple, Product
from qifproof.checker.sums import (
    Term,
    axis_of_variable,
    factors_in,
    substituted,
    summed,
    variables_in,
)
from qifproof.notation.indices import binding
from qifproof.notation.layout import Layout, Line, number, row, sentence
from qifproof.notation.pieces import Binds, Piece, sign_of
from qifproof.notation.proofs.chains import Link, Move, chain, merged, strongest
from qifproof.notation.proofs.dependence import is_positive
from qifproof.notation.proofs.gibbs import Gibbs
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, reason, said, united
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.rewriting import scaled
from qifproof.notation.proofs.unknowns import REVERSED
from qifproof.notation.text import text

# Past these, the terms are listed as they are: in characters of a line, and in monomials of all.
_LONGEST_LINE, _MOST_MONOMIALS = 100, 90
_MOST_INEQUALITIES, _LONGEST_FACTOR = 4, 30
_ZERO = Piece(number(0))
_Term = TypeVar("_Term", Product, Multiple)


class Side(NamedTuple):
    value: Polynomial
    written: Piece | None = None


def can_solve_for(identity: Identity, position: int) -> bool:
    """Whether that fact is a factor of some products, and of none twice."""
    counts = [_positions(product).count(position) for product in identity.products]
    cited = (c for product in identity.products for c in product.factors)
    return max(counts, default=0) == 1 and not any(
        c.indices for c in cited if c.position == position
    )


def contradicted(step: Identity) -> int | None:
    """The fact to solve for: a factor of a positive product, the latest that is no mere sign."""
    cited = (c for product in step.products if is_positive(product) for c in product.factors)
    options = [
        (len(c.fact.polynomial) > 1, c.position) for c in cited if can_solve_for(step, c.position)
    ]
    return max(options)[1] if options else None


def _positions(product: Product) -> list[int]:
    return [citation.position for citation in product.factors]


def _without_idle_sums(identity: Identity) -> Identity:
    """If every term is summed over an index that it lacks, that only multiplies them all by n."""

    def idle(term: Product | Multiple) -> dict[int, Term]:
        if isinstance(term, Product):
            polynomials = [*(cited.fact.polynomial for cited in term.factors), *term.roots]
        else:
            polynomials = [term.multiplier, term.equality.fact.polynomial]
        factors = factors_in(polynomials) if term.over else ()
        used = frozenset[Term]().union(*map(variables_in, factors))
        return {axis_of_variable(x): x for x in term.over if x not in used}

    def without(term: _Term) -> _Term:
        dropped = [idle(term)[axis] for axis in shared]
        return term._replace(over=tuple(x for x in term.over if x not in dropped))

    terms: list[Product | Multiple] = [*identity.products, *identity.multiples]
    shared = set.intersection(*(set(idle(term)) for term in terms))
    return Identity(list(map(without, identity.products)), list(map(without, identity.multiples)))


class Reading:
    """The identity, solved for the fact at `position`. With none, it is 0 = something positive.

    `cofactor` multiplies that fact, and `laws` are the steps by Gibbs's inequality, by position.
    """

    def __init__(
        self,
        notation: Notation,
        identity: Identity,
        position: int | None,
        grounds: Sequence[Grounds],
        laws: Mapping[int, Gibbs],
    ) -> None:
        self._notation, self._grounds, self._laws = notation, grounds, laws
        identity = _without_idle_sums(identity)
        self._multiples = identity.multiples
        self._products = [p for p in identity.products if position not in _positions(p)]
        self._having = [p for p in identity.products if position in _positions(p)]
        cited = (c for p in self._having for c in p.factors if c.position == position)
        self.denied: Sign = next((citation.fact for citation in cited), Sign({}, ">="))
        self._position = position
        self.cofactor = add(self._total(p, position) for p in self._having) if self._having else ONE
        self._comparison = notation.values.as_written(self.denied)
        self._scale = self._comparison.scale if self._comparison else Fraction(1)
        if len(folded := notation.folded(self.cofactor)) == 1:
            size = abs(Fraction(*folded.values()))
            self.cofactor, self._scale = scaled(self.cofactor, 1 / size), self._scale / size

    @property
    def cofactor_sign(self) -> Grounds:
        if self.cofactor == ONE:
            return ()
        others = (
            p._replace(factors=tuple(c for c in p.factors if c.position != self._position))
            for p in self._having
        )
        relation = "gt" if any(map(is_positive, others)) else "ge"

        def write() -> Layout:
            written = self._notation.polynomial(self.cofactor)
            if len(text(written.layout)) > _LONGEST_FACTOR:
                return sentence(
                    f"the first factor is {'positive' if relation == 'gt' else 'not negative'}"
                )
            return self._notation.apply(relation, written, _ZERO).layout

        return (Ground(Kind.DOMAIN, write),)

    def _plain(self, raw: Polynomial) -> Polynomial:
        return self._notation.values.plain(raw)

    def _total(
        self, product: Product, without: int | None = None, times: Polynomial = ONE
    ) -> Polynomial:
        factors = [c.fact.polynomial for c in product.factors if c.position != without]
        whole = multiply([times, *map(self._plain, (*factors, *product.roots, *product.roots))])
        return scaled(self._summed(whole, product), product.weight)

    def _summed(self, polynomial: Polynomial, term: Product | Multiple) -> Polynomial:
        return (
            self._plain(summed(polynomial, term.over))
            if self._notation.values.families
            else polynomial
        )

    def _grounds_of(self, cited: Sequence[Citation]) -> Grounds:
        return united(self._grounds[citation.position] for citation in cited)

    def _law_in(self, product: Product) -> Citation | None:
        laws = [c for c in product.factors if c.position in self._laws]
        whole = (
            len(laws) == 1 and variables_of(laws[0].source) == self._laws[laws[0].position].around
        )
        return laws[0] if whole else None

    def _moves(self, sign: int) -> list[Move]:
        times, moves = sign * self._scale, []
        for product in self._products:
            relation, grounds = (
                "lt" if is_positive(product) else "le",
                self._grounds_of(product.factors),
            )
            if law := self._law_in(product):
                gibbs = self._laws[law.position]

                def part(
                    p: Polynomial, product: Product = product, law: Citation = law
                ) -> Polynomial:
                    at = dict(zip(variables_of(law.source), law.indices, strict=True))
                    return scaled(self._total(product, law.position, substituted(p, at)), times)

                moves.append(gibbs.move(part)._replace(grounds=grounds))
            else:
                grounds += self._summing(product)
                moves.append(Move(scaled(self._total(product), times), relation, grounds))
        for multiple in self._multiples:
            factors = map(self._plain, (multiple.multiplier, multiple.equality.fact.polynomial))
            change = scaled(self._summed(multiply(factors), multiple), times)
            moves.append(Move(change, "eq", self._grounds[multiple.equality.position]))
        return moves

    def _summing(self, product: Product) -> Grounds:
        """The indices over which it sums a fact that has a label or a name."""
        named = (
            c
            for c in product.factors
            if any(g.kind <= Kind.GIVEN for g in self._grounds[c.position])
        )
        indices = {index for citation in named for index in citation.indices}
        axes = sorted({axis_of_variable(x) for x in product.over if x in indices})
        return tuple(map(self._notation.summed_over, axes))

    def _sides(self) -> tuple[Side, Side]:
        """The lesser and the greater, by what the identity shows."""
        notation, found = self._notation, self._comparison
        if found is None:
            more, less = notation.sides(self._plain(self.denied.polynomial))
            return Side(less), Side(more)
        less_side, more_side = (
            Side(notation.values.of(node, found.indices), notation.node(node, found.indices))
            for node in (found.right, found.left)
        )
        return less_side, more_side

    def _written(self, side: Side) -> Piece:
        return side.written or self._notation.polynomial(side.value)

    def _difference(self) -> Side:
        """With its cofactor."""
        notation, (less, more) = self._notation, self._sides()
        whole = notation.apply("sub", self._written(more), self._written(less))
        if self.cofactor != ONE:
            whole = notation.apply("mul", notation.polynomial(self.cofactor), whole)
        return Side(multiply([self.cofactor, subtract(more.value, less.value)]), whole)

    def lines(self, depth: int, *, full: bool) -> list[Line]:
        by_gibbs = any(map(self._law_in, self._products))
        has_square = any(product.roots for product in self._products)
        size = sum(len(c.fact.polynomial) for p in self._products for c in p.factors)
        size += sum(len(each.multiplier) for each in self._multiples)
        if by_gibbs or (self._having and not has_square and size <= _MOST_MONOMIALS):
            if by_gibbs or self.cofactor != ONE:
                start, end, sign = self._difference(), Side({}), -1
            else:
                (start, end), sign = self._sides(), 1
                if start.value.keys() <= {()}:
                    start, end, sign = end, start, -1
            links = self._links(start, end, sign, by_gibbs)
            if len(links) == 1 and not by_gibbs and self._has_a_multiplier():
                # One link would not say what its fact is multiplied by.
                terms = self._term_by_term(depth, full)
                if len(text(terms[0].formula)) <= _LONGEST_LINE:
                    return terms
            if links:
                return self._chain(start, end, links, sign, depth)
        return self._term_by_term(depth, full)

    def _has_a_multiplier(self) -> bool:
        return any(len(product.factors) > 1 for product in self._products)

    def _links(self, start: Side, end: Side, sign: int, needed: bool) -> list[Link]:
        """None if the chain would be hard to read, unless it is `needed`."""
        moves = self._moves(sign)
        kinds = {
            frozenset(g for g in m.grounds if g.kind < Kind.SUMMED)
            for m in moves
            if m.relation != "eq"
        }
        if not needed and (
            len(kinds) > _MOST_INEQUALITIES or sum(len(m.change) for m in moves) > _MOST_MONOMIALS
        ):
            return []
        # Each term was simplified by itself. What that leaves over is 0.
        changes = (each.change for m in moves for each in m.whole)
        moves.append(Move(subtract(end.value, add([start.value, *changes])), "eq", ()))
        links = chain(start.value, moves)
        kept: list[Link] = []
        is_open = False
        for link in links:
            repeats = bool(kept) and link.result == kept[-1].result
            kept[-1:] = [merged([kept[-1], link])] if is_open or repeats else [*kept[-1:], link]
            is_open = link.result == start.value and len(kept) == 1
            if link.result != end.value and self._length(link.result) > _LONGEST_LINE:
                if not needed:
                    return []
                is_open = True
        return self._with_totals(kept)

    def _length(self, line: Polynomial) -> int:
        return len(text(self._notation.polynomial(line).layout))

    def _with_totals(self, links: list[Link]) -> list[Link]:
        """Say so where all that is left after Gibbs's inequality is to add up w and v."""
        for law in filter(None, map(self._law_in, self._products)):
            for place, link in enumerate(links[:-1], start=1):
                rest = merged(links[place:])
                if ground := self._laws[law.position].totals(
                    subtract(link.result, rest.result), rest.relation
                ):
                    main = (each for each in rest.grounds if each.kind < Kind.DEFINITION)
                    return [*links[:place], rest._replace(grounds=(*main, ground))]
        return links

    def _chain(
        self, start: Side, end: Side, links: list[Link], sign: int, depth: int
    ) -> list[Line]:
        lines, left = [], [self._written(start).layout]
        for link in links:
            side = end if link is links[-1] else Side(link.result)
            relation = link.relation if sign > 0 else REVERSED[link.relation]
            formula = row(*left, sign_of(relation), self._written(side).layout)
            grounds = (g for g in link.grounds if link.relation != "eq" or g.kind != Kind.SIGN)
            lines.append(Line("", formula, depth, reason(tuple(grounds))))
            left = []
        return lines

    def _term_by_term(self, depth: int, full: bool) -> list[Line]:
        """The difference is a sum of products, each of which has a sign."""
        terms = [
            self._term(self._scale * p.weight, [c.fact.polynomial for c in p.factors], p.roots, p)
            for p in self._products
        ]
        equations = self._grounds_of([multiple.equality for multiple in self._multiples])
        signs = united(self._grounds_of(product.factors) for product in self._products)
        if any(product.roots for product in self._products):
            signs += said(Kind.DOMAIN, "a square is not negative")
        left = self._written(self._difference()).layout
        lines, equal = [], sign_of("eq")
        relation = strongest("lt" if is_positive(product) else "le" for product in self._products)
        if full and self._multiples:
            zeros = [
                self._term(self._scale, [m.multiplier, m.equality.fact.polynomial], (), m)
                for m in self._multiples
            ]
            if zeros := [zero for zero in zeros if zero != _ZERO]:
                lines.append(
                    Line(
                        "",
                        row(left, equal, self._added([*terms, *zeros])),
                        depth,
                        sentence("by expanding"),
                    )
                )
                left = row()
        if self._products and text(left) == text(self._added(terms)):
            return [
                Line("", row(left, sign_of(REVERSED[relation]), number(0)), depth, reason(signs))
            ]
        lines.append(Line("", row(left, equal, self._added(terms)), depth, reason(equations)))
        if self._products:
            lines.append(
                Line("", row(sign_of(REVERSED[relation]), number(0)), depth, reason(signs))
            )
        return lines

    def _added(self, terms: Sequence[Piece]) -> Layout:
        bracketed = [term.within(Binds.PRODUCT) if terms[1:] else term for term in terms]
        return self._notation.sum([(1, [term]) for term in bracketed]).layout

    def _term(
        self,
        times: Fraction,
        factors: Sequence[Polynomial],
        roots: Sequence[Polynomial],
        term: Product | Multiple,
    ) -> Piece:
        notation, plain = self._notation, sorted(map(self._plain, factors), key=len)
        if not all(plain):
            return _ZERO
        with notation.opened(term.over) as letters:
            written = notation.powers(
                [notation.polynomial(factor) for factor in plain if factor != ONE]
            )
            written += (
                notation.apply("pow", notation.polynomial(self._plain(r)), label=2) for r in roots
            )
            body = notation.product(times, written)
        return binding("sum_over", letters, body) if letters else body
