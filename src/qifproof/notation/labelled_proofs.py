"""A proof at a fixed size, with every step written out."""

from collections.abc import Iterator, Sequence

from qifproof.checker.arguments import Argument
from qifproof.checker.facts import Fact, Sign, leaves, unknowns_in
from qifproof.checker.polynomials import Polynomial, constant, multiply, subtract
from qifproof.checker.proofs import Identity, InfeasibleCore, Last, Mixture, Quotient, Recall, Step
from qifproof.lemmas.tracing import Trace
from qifproof.notation.algebra import Addend
from qifproof.notation.layout import (
    COMMA,
    EQUALS,
    Layout,
    Line,
    infix,
    joined,
    number,
    row,
    sentence,
    words,
)
from qifproof.notation.pieces import named
from qifproof.notation.refutations import Assumptions, Refutations
from qifproof.notation.symbols import indexed
from qifproof.notation.unknowns import Unknowns

_GIVEN = "given"


class LabelledProof(Refutations):
    """Facts are long at a fixed size, so an identity refers to them as f₁, f₂, …"""

    def __init__(self, traced: Trace, argument: Argument) -> None:
        self._unknowns = Unknowns(traced, argument.translation)
        super().__init__(traced, argument, self._unknowns)
        self._labels = dict[Fact, Layout]()

    def lines(self) -> Iterator[Line]:
        if key := self._algebra.key():
            yield Line("Write", key)
        yield from self._stated_laws()
        for obligation in self._obligations():
            yield self._heading(obligation)
            yield from self._argued(obligation)

    def _stated(self, scope: Assumptions, fact: Fact, ground: Layout) -> Iterator[Line]:
        """The fact with its label, unless the reader has it in view."""
        name = indexed(self._unknowns.fact_letter, len(self._labels) + 1)
        label = self._labels.setdefault(fact, name)
        if fact not in scope.shown:
            scope.shown.add(fact)
            stated = row(label, infix(":="), self._algebra.fact(fact), ground)
            yield from self._line("", stated, scope.depth)

    def _step(self, scope: Assumptions, step: Step) -> Iterator[Line]:
        if isinstance(step, Mixture):
            yield from self._mixture(scope, step)
        elif isinstance(step, Quotient):
            parts = map(self._algebra.polynomial, (step.numerator, step.divisor.fact.polynomial))
            value = self._algebra.apply("div", *parts).layout
            why = words(f", whose divisor is positive ({scope.grounds[step.divisor.position]}).")
            name = self._unknowns.witness(step.unknown, "str")
            yield from self._line("Put", row(name, EQUALS, value, why), scope.depth)
        elif isinstance(step, InfeasibleCore):
            yield from self._core(scope, step)
        else:
            yield from super()._step(scope, step)

    def _mixture(self, scope: Assumptions, step: Mixture) -> Iterator[Line]:
        algebra, ground = self._algebra, scope.grounds[step.disjunction.position]
        shares = [self._unknowns.witness(share, "θλμ") for share in step.shares]
        alternatives, listed = leaves([step.disjunction.fact], "or"), joined(COMMA, shares)
        if solved := _solved(alternatives):
            atom, values = solved
            name = algebra.unknown(atom).layout
            pairs = zip(map(named, shares), map(algebra.polynomial, values), strict=True)
            mean = algebra.sum([(1, pair) for pair in pairs]).layout
            how = words(", where of the shares "), listed, words(" the first whose value equals ")
            rest = words(f" ({ground}) is 1, and the others are 0.")
            mixture = row(name, EQUALS, mean, *how, name, rest)
            yield from self._line("As a mixture,", mixture, scope.depth)
        else:
            rule = words(f" ({ground}). Give the first that holds the share 1, and the others 0: ")
            either = row(algebra.fact(step.disjunction.fact), rule, listed)
            yield from self._line("We have", row(either, words(".")), scope.depth)

    def _core(self, scope: Assumptions, step: InfeasibleCore) -> Iterator[Line]:
        claim = sentence("whatever the letters stand for, these cannot all hold.")
        yield Line(f"Claim {step.number + 1}:", claim, scope.depth)
        own = Assumptions([_GIVEN] * len(step.facts), set(), scope.depth + 1)
        for fact in step.facts:
            if isinstance(fact, Sign):
                yield from self._stated(own, fact, words(f" ({_GIVEN})"))
            else:
                stated = row(self._algebra.fact(fact), words(f" ({_GIVEN})"))
                yield from self._line("", stated, own.depth)
        yield from self._refutation(own, step.by)

    def _last(self, scope: Assumptions, step: Last) -> Iterator[Line]:
        if not isinstance(step, Recall):
            yield from super()._last(scope, step)
            return
        grounds = ", ".join(dict.fromkeys(scope.grounds[c.position] for c in step.citations))
        claim = f"the conditions of claim {step.core.number + 1} hold here ({grounds})."
        if renaming := self._renaming(step):
            yield from self._line("By symmetry,", row(renaming, words(f", {claim}")), scope.depth)
        else:
            yield Line("But", sentence(claim), scope.depth)

    def _renaming(self, step: Recall) -> Layout | None:
        images = {u: step.renaming.get(u, u) for u in unknowns_in(step.core.facts)}
        moved = {u: v for u, v in images.items() if u != v}
        if not moved:
            return None
        mutual = all(images.get(v, u) == u for u, v in moved.items())
        if mutual and len({*moved.values()}) == len(moved):
            lead, link = "exchanging ", " with "
            pairs = sorted({(min(pair), max(pair)) for pair in moved.items()})
        else:
            lead, link, pairs = "putting ", " for ", [(v, u) for u, v in moved.items()]
        names = ([self._algebra.unknown(u).layout for u in pair] for pair in pairs)
        return row(words(lead), joined(words(", "), (row(a, words(link), b) for a, b in names)))

    def _identity(self, scope: Assumptions, step: Identity) -> Iterator[Line]:
        algebra = self._algebra
        for fact, _, position in step.citations:
            yield from self._stated(scope, fact, words(f" ({scope.grounds[position]})"))
        labels = {position: named(self._labels[fact]) for fact, _, position in step.citations}
        addends: list[Addend] = []
        for weight, cited, roots, _ in step.products:
            squares = [algebra.apply("pow", algebra.polynomial(root), label=2) for root in roots]
            factors = algebra.powers([labels[citation.position] for citation in cited])
            addends.append((weight, [*factors, *squares]))
        for equality, multiplier, _ in step.multiples:
            if multiplier.keys() <= {()}:
                addends.append((multiplier.get((), 0), [labels[equality.position]]))
            else:
                addends.append((1, [algebra.polynomial(multiplier), labels[equality.position]]))
        ending = words(" identically, yet it is positive.")
        identity = row(algebra.sum(addends).layout, EQUALS, number(0), ending)
        yield from self._line("But", identity, scope.depth)


def _solved(alternatives: Sequence[Fact]) -> tuple[int, list[Polynomial]] | None:
    """If each says that one unknown has some value, as for a maximum: it, and those values."""
    gaps = [f.polynomial for f in alternatives if isinstance(f, Sign) and f.relation == "="]
    if len(gaps) < len(alternatives) or not (unknowns := unknowns_in(alternatives)):
        return None
    alone = (atom := unknowns[-1],)
    if any(gap.get(alone) not in (1, -1) for gap in gaps):
        return None
    return atom, [subtract({alone: 1}, multiply([gap, constant(gap[alone])])) for gap in gaps]
