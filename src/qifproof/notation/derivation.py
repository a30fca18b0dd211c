"""A certificate that the checker has accepted, as a proof by contradiction that one can follow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from qifproof.checker.certificate import Argument
from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import Number, Polynomial
from qifproof.checker.proofs import Cases, Have, Identity, Proof
from qifproof.notation.formulas import compose
from qifproof.notation.graph import Written
from qifproof.notation.layout import (
    COMMA,
    EQUALS,
    MINUS,
    Atom,
    Choice,
    Fenced,
    Layout,
    Line,
    Script,
    infix,
    joined,
    number,
    row,
    words,
)
from qifproof.notation.pieces import Binds, Piece, named
from qifproof.notation.statements import statement
from qifproof.notation.symbols import indexed

if TYPE_CHECKING:
    from qifproof.lemmas.tracing import Trace

HOW_TO_READ = (
    "Each obligation is proved by contradiction. A proof ends in an identity of polynomials, "
    "which expanding confirms, although the signs of its factors make the left side positive."
)
_SIGNS = {">": ">", ">=": "≥", "=": "="}
_GROUNDS = {"domain": "domain", "assume": "hypothesis", "use": "lemma used"}
# A condition that is shared many times over would be exponentially long in full.
_DEEPEST_CONDITION, _MOST_PARTS = 3, 8


def derivation(traced: Trace, certificate: Any) -> Iterator[Line]:
    """The lines are made on demand: a long proof can be cut short at no cost."""
    return _Derivation(traced, Argument(traced.statement, certificate["proofs"])).lines()


class _Scope(NamedTuple):
    """Why each fact at hand holds, and the facts that have been printed on the way here."""

    grounds: list[str]
    shown: set[Fact]
    depth: int

    def assuming(self, fact: Fact, ground: str) -> _Scope:
        grounds = self.grounds + [ground] * len(leaves([fact], "and"))
        return _Scope(grounds, set(self.shown), self.depth + 1)


class _Derivation:
    def __init__(self, traced: Trace, argument: Argument) -> None:
        self._traced, self._argument, self._translation = traced, argument, argument.translation
        self._symbols = statement(traced).writer.symbols
        self._letters: list[str] = []
        variables = traced.statement.variables
        self._unknowns = {i: self._symbols[name] for i, name in enumerate(variables)}
        self._unknowns |= self._short_names()
        self._fact_letter, self._unknown_letter = self._letter("fgh"), self._letter("uvw")
        self._labels: dict[Fact, Layout] = {}
        self._pending: list[Layout] = []

    def _short_names(self) -> dict[int, Layout]:
        """`joint[0,1]` is j₀₁, unless another variable starts with that letter, or j₁ is in use."""
        domains, short = self._traced.claim.domains, dict[str, Layout]()
        for stem, domain in domains.items():
            alone = sum(other[0] == stem[0] for other in domains) == 1
            if domain.shape and alone and max(domain.shape) <= 10:
                entries = domain.entry_names(stem)
                own = len(stem) == 1 and isinstance(self._symbols[entries[0]], Script)
                if own or self._letter(stem[0]) == stem[0]:
                    for name in entries:
                        short[name] = indexed(stem[0], name[len(stem) + 1 : -1].replace(",", ""))
        variables = enumerate(self._traced.statement.variables)
        return {position: short[name] for position, name in variables if name in short}

    def _letter(self, preferred: str) -> str:
        """One with all its subscripts free; if possible, one with which no variable starts."""
        initials = {name[0] for name in self._traced.claim.domains}
        letters = "".join(sorted(preferred, key=initials.__contains__))
        self._letters.append(self._symbols.family(letters, self._letters))
        return self._letters[-1]

    def lines(self) -> Iterator[Line]:
        renamed: dict[str, Layout] = {}
        for position, name in enumerate(self._traced.statement.variables):
            short, long = self._unknowns[position], self._symbols[name]
            if short != long:
                renamed.setdefault(name.partition("[")[0], row(short, EQUALS, long))
        if renamed:
            yield Line("Write", row(joined(COMMA, renamed.values()), words(", and so on.")))
        grounds = self._grounds()
        proofs = [proof for _, _, proof in self._argument.obligations()]
        *others, last = enumerate(zip(self._translation.obligations(), proofs, strict=True), 1)
        # The last obligation is the one that a reader came for.
        for count, ((index, known, fails), proof) in (last, *others):
            what = self._traced.argued_entries[index].description
            yield Line(f"Obligation {count} of {len(proofs)}:", words(f"{what}."))
            yield from self._line("Suppose that it fails:", self._fact(fails), 1)
            scope = _Scope([grounds[fact] for fact in known], set(), 0)
            yield from self._refutation(scope.assuming(fails, "supposed"), proof)

    def _grounds(self) -> dict[Fact, str]:
        """Why each fact of the statement may be used."""
        translation, stated = self._translation, self._argument.statement
        grounds = dict.fromkeys(leaves(translation.definitions.values(), "and"), "definition")
        numbered = {step: f"obligation {n}" for n, step in enumerate(stated.obligations, start=1)}
        for index, step in enumerate(stated.steps):
            for fact in leaves([translation.holds[step.condition]], "and"):
                grounds.setdefault(fact, numbered.get(index) or _GROUNDS[step.kind])
        return grounds

    def _line(self, lead: str, formula: Layout, depth: int) -> Iterator[Line]:
        """The line, after the definitions of the unknowns that it is the first to mention."""
        definitions, self._pending = self._pending, []
        yield from (Line("Let", definition, depth) for definition in definitions)
        yield Line(lead, formula, depth)

    def _refutation(self, scope: _Scope, proof: Proof) -> Iterator[Line]:
        for step in proof.steps:
            assert isinstance(step, Have)
            claimed = step.claim
            yield from self._line("Show", row(self._fact(claimed), words(". If not:")), scope.depth)
            yield from self._refutation(scope.assuming(claimed.negation, "supposed"), step.by)
            scope = scope.assuming(claimed, "shown above")._replace(depth=scope.depth)
        if isinstance(proof.last, Cases):
            yield from self._cases(scope, proof.last)
        else:
            yield from self._identity(scope, proof.last)

    def _cases(self, scope: _Scope, step: Cases) -> Iterator[Line]:
        ground = scope.grounds[step.disjunction.position]
        if not step.each:
            yield Line("That is impossible", words(f"({ground})."), scope.depth)
        for count, (alternative, proof) in enumerate(step.each, start=1):
            lead = f"Case {count} of {len(step.each)} ({ground}):"
            yield from self._line(lead, self._fact(alternative), scope.depth)
            yield from self._refutation(scope.assuming(alternative, "this case"), proof)

    def _identity(self, scope: _Scope, step: Identity) -> Iterator[Line]:
        labels: dict[int, Piece] = {}
        for fact, _, position in step.citations:
            name = indexed(self._fact_letter, len(self._labels) + 1)
            labels[position] = named(self._labels.setdefault(fact, name))
            if fact not in scope.shown:
                scope.shown.add(fact)
                ground = words(f" ({scope.grounds[position]})")
                stated = row(self._labels[fact], infix(":="), self._fact(fact), ground)
                yield from self._line("", stated, scope.depth)
        addends = []
        for weight, cited, roots, _ in step.products:
            squares = [self._power(self._polynomial(root), 2) for root in roots]
            factors = self._powers([labels[citation.position] for citation in cited])
            addends.append((weight, [*factors, *squares]))
        for equality, multiplier, _ in step.multiples:
            if multiplier.keys() <= {()}:
                addends.append((multiplier.get((), 0), [labels[equality.position]]))
            else:
                addends.append((1, [self._polynomial(multiplier), labels[equality.position]]))
        ending = words(" identically, yet it is positive.")
        identity = row(self._sum(addends).layout, EQUALS, number(0), ending)
        yield from self._line("But", identity, scope.depth)

    def _fact(self, fact: Fact, depth: int = 0) -> Layout:
        if isinstance(fact, Sign):
            sign = infix(_SIGNS[fact.relation])
            return row(self._polynomial(fact.polynomial).layout, sign, number(0))
        parts = leaves([fact], fact.op)
        if len(parts) < 2:
            empty = words("true" if fact.op == "and" else "false")
            return self._fact(parts[0], depth) if parts else empty
        members = [
            self._fact(p, depth + 1) for p in parts[:_MOST_PARTS] if depth < _DEEPEST_CONDITION
        ]
        members += [Atom("mark", "…")] * (len(members) < len(parts))
        whole = joined(infix("∧" if fact.op == "and" else "∨"), members)
        return Fenced(whole) if depth else whole

    def _polynomial(self, polynomial: Polynomial) -> Piece:
        terms = sorted(polynomial.items(), key=lambda term: (term[1] < 0, -len(term[0]), term[0]))
        return self._sum(
            [(c, self._powers([named(self._unknown(u)) for u in m])) for m, c in terms]
        )

    def _unknown(self, position: int) -> Layout:
        if position not in self._unknowns:
            meaning = self._meaning(position)
            count = len(self._unknowns) - len(self._traced.statement.variables) + 1
            self._unknowns[position] = indexed(self._unknown_letter, count)
            self._pending.append(row(self._unknowns[position], EQUALS, meaning))
        return self._unknowns[position]

    def _meaning(self, position: int) -> Layout:
        translation = self._translation
        if position not in translation.definitions:
            return words("any real number")
        op, args, _ = self._argument.statement.nodes[position]
        parts = [self._polynomial(translation.value[a]) for a in args if a in translation.value]
        if op == "where":
            return Choice(parts[0].layout, self._fact(translation.holds[args[0]]), parts[1].layout)
        return compose(Written(op), parts, self._symbols).layout

    def _power(self, base: Piece, exponent: int) -> Piece:
        return base if exponent == 1 else compose(Written("pow", exponent), [base], self._symbols)

    def _powers(self, factors: Sequence[Piece]) -> list[Piece]:
        return [self._power(factor, len(list(run))) for factor, run in groupby(factors)]

    def _sum(self, addends: Sequence[tuple[Number, Sequence[Piece]]]) -> Piece:
        """Σ coefficient·factors."""
        parts: list[Layout] = []
        product = Piece(number(0))
        for coefficient, factors in addends:
            if abs(coefficient) != 1 or not factors:
                factors = [compose(Written("const", abs(coefficient)), [], self._symbols), *factors]
            product, *others = factors
            for factor in others:
                product = compose(Written("mul"), [product, factor], self._symbols)
            if parts or coefficient < 0:
                parts.append(infix("−" if coefficient < 0 else "+") if parts else MINUS)
            parts.append(product.layout)
        return product if len(parts) < 2 else Piece(row(*parts), Binds.SUM)
