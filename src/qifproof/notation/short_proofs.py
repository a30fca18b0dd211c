"""A proof for every size in a few lines. Each of them is true as it stands."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from qifproof.checker.arguments import Argument
from qifproof.checker.facts import Fact, Sign, body_of, leaves
from qifproof.checker.proofs import (
    Cases,
    Citation,
    Have,
    Identity,
    Proof,
    Replace,
    Step,
)
from qifproof.kernel.matrices import Channel
from qifproof.lemmas.tracing import Trace
from qifproof.notation.folding import Folding, cited_by, is_argued, open_cases
from qifproof.notation.layout import Line, row, sentence, words
from qifproof.notation.pieces import Piece
from qifproof.notation.refutations import (
    CASE,
    DEFINITION,
    DOMAIN,
    SHOWN,
    SUPPOSED,
    Assumptions,
)
from qifproof.notation.summed_proofs import ON_THE_PAGE, SummedProof
from qifproof.notation.text import text

_NOTE, _LONGEST_NOTES = "Note that", 84
_REASON = re.compile(r" \((from|as) .*")
_SOURCES = {SUPPOSED: "the supposition", CASE: "this case"}


class ShortProof(SummedProof):
    """The conclusion's proof, with what is routine folded into notes and phrases."""

    _unsaid = (*ON_THE_PAGE, DEFINITION, DOMAIN)

    def __init__(self, traced: Trace, argument: Argument) -> None:
        super().__init__(traced, argument)
        self._conclusion, *others = self._obligations()
        self._folding = Folding(self._conclusion.proof)
        self._folded = {f"{self._proved_as(other.step)}s" for other in others}
        self._has_multiples, self._impossible = False, set[int]()
        holds, steps = argument.translation.holds, argument.statement.steps
        # The first steps are the domains, one for each variable.
        self._variables = {
            fact: name
            for name, step in zip(traced.claim.domains, steps, strict=False)
            for fact in leaves([holds[step.condition]], "and")
        }

    def lines(self) -> Iterator[Line]:
        yield Line("Write", self._atoms.key())
        yield from self._stated_laws()
        for line in _packed(self._argued(self._conclusion)):
            yield line._replace(depth=line.depth - 1)
        what = ["the multiples of equations"] * self._has_multiples
        what += [f"the proofs of {_listed(sorted(self._folded))}"] if self._folded else []
        if what:
            yield Line("Folded:", sentence(f"{', and '.join(what)}."))

    def _proved_as(self, step: int) -> str:
        return self._kind(step).lower()

    def _step(self, scope: Assumptions, step: Step) -> Iterator[Line]:
        assert isinstance(step, Have | Replace)
        if not self._folding.is_stated(step):
            self._folded.add("routine steps")
        elif is_argued(step):
            yield from super()._step(scope, step)
        else:
            yield self._note(scope, step.result, cited_by(step))

    def _note(self, scope: Assumptions, fact: Fact, cited: Iterable[Citation]) -> Line:
        self._folded.add("routine steps")
        known = len(scope.grounds)
        earlier = {c.source: scope.grounds[c.position] for c in cited if c.position < known}
        grounds = {*earlier.values()} - {DEFINITION, DOMAIN, SHOWN}
        sources = sorted(_SOURCES.get(ground, f"a {ground}") for ground in grounds)
        why = [f"from {_listed(sources)}"] if sources else []
        if _is_equation(fact) and (wholes := self._wholes(earlier)):
            why.append(f"as {wholes}")
        reason = [words(f" ({', '.join(why)})")] if why else []
        return Line(_NOTE, row(self._atoms.fact(fact), *reason), scope.depth)

    def _cases(self, scope: Assumptions, step: Cases) -> Iterator[Line]:
        """Where all but one are impossible at a glance, that one holds."""
        if len(places := open_cases(step)) == 1:
            alternative, proof = step.each[places[0]]
            yield self._note(scope, alternative, [step.disjunction])
            yield from self._refutation(scope.knowing(alternative), proof)
        else:
            self._impossible |= {id(by) for k, (_, by) in enumerate(step.each) if k not in places}
            yield from super()._cases(scope, step)

    def _case(
        self, scope: Assumptions, lead: str, alternative: Fact, proof: Proof
    ) -> Iterator[Line]:
        if id(proof) in self._impossible:
            self._folded.add("routine steps")
            yield Line(
                lead, row(self._atoms.fact(alternative), words(" is impossible.")), scope.depth
            )
        else:
            yield from super()._case(scope, lead, alternative, proof)

    def _multiples(self, step: Identity) -> Iterator[Piece]:
        self._has_multiples |= bool(step.multiples)
        return iter(())

    def _equations(self, scope: Assumptions, step: Identity) -> str:
        cited = {m.equality.source: scope.grounds[m.equality.position] for m in step.multiples}
        used = ["the definitions"] * (DEFINITION in cited.values())
        used += ["the equations above"] * bool({*cited.values()} - {DEFINITION, DOMAIN})
        used += [f"that {wholes}"] if (wholes := self._wholes(cited)) else []
        return f", using {_listed(used)}" if used else ""

    def _wholes(self, cited: Mapping[Fact, str]) -> str:
        """That a table sums to 1 is the only equation that a domain has."""
        equations = (fact for fact, ground in cited.items() if ground == DOMAIN)
        tables = {self._variables.get(fact) for fact in equations if _is_equation(fact)}
        domains, symbols = self._traced.claim.domains, self._atoms.symbols
        wholes = [
            "each row of " * (domain.kind is Channel) + text(symbols[name])
            for name, domain in domains.items()
            if name in tables
        ]
        return f"{_listed(wholes)} sum{'s' * (not wholes[1:])} to 1" if wholes else ""


def _is_equation(fact: Fact) -> bool:
    body = body_of(fact)
    return isinstance(body, Sign) and body.relation == "="


def _packed(lines: Iterable[Line]) -> list[Line]:
    """Short notes share a line, and one that repeats the one before it goes."""
    packed: list[Line] = []
    said: list[str] = []
    for line in lines:
        follows = line.lead == _NOTE and packed and packed[-1][::2] == line[::2]
        said = said if follows else []
        if (written := text(line.formula)) in said:
            continue
        said += [written, _REASON.sub("", written)]
        both = row(packed[-1].formula, words("; "), line.formula) if follows else None
        if both and len(text(both)) <= _LONGEST_NOTES:
            packed[-1] = line._replace(formula=both)
        else:
            packed.append(line)
    return packed


def _listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))
