"""A certificate's refutation of a goal's denial, as a direct proof of the goal wherever it is one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import count as counting

from qifproof.checker.facts import Every, Fact, Junction, Sign, leaves, unknowns_in
from qifproof.checker.families import ONE
from qifproof.checker.proofs import (
    Cases,
    Have,
    Identity,
    Mixture,
    Proof,
    Quotient,
    Recall,
    Replace,
    Step,
)
from qifproof.notation.indices import binding
from qifproof.notation.layout import COMMA, Layout, Line, joined, row, sentence, words
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.dependence import (
    GLANCE,
    ROUTINE,
    cited_by,
    count,
    effort,
    needed,
    placed,
    recalled,
)
from qifproof.notation.proofs.gibbs import Gibbs
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, listed, reason, said, united
from qifproof.notation.proofs.identities import Reading, can_solve_for, is_positive
from qifproof.notation.proofs.notation import Notation, difference_in
from qifproof.notation.symbols import indexed

_SUPPOSITION, _ASSUMPTION, _CASE = (
    said(Kind.GIVEN, phrase) for phrase in ("the supposition", "the assumption", "this case")
)
_IMPOSSIBLE = sentence("That is impossible")


class TooLong(Exception):
    """The proof takes more lines than its style has room for."""


@dataclass
class Style:
    """Unless it is `full`, routine steps are left out, and others argued only so `deep`."""

    full: bool
    deep: int = 0
    room: int | None = None
    _labels: counting[int] = field(default_factory=lambda: counting(1))

    def label(self) -> str:
        return f"({next(self._labels)})"

    def spend(self, lines: Sequence[Line]) -> None:
        if self.room is not None:
            self.room -= len(lines)
            if self.room < 0:
                raise TooLong


@dataclass(frozen=True)
class Scope:
    """The `grounds` for each fact at hand, and the `laws` among those facts.

    The fact at position `denied` is the `denial` of the goal. It is no supposition so far.
    """

    grounds: tuple[Grounds, ...]
    laws: Mapping[int, Gibbs]
    depth: int = 0
    denied: int | None = None
    denial: Fact | None = None
    place: str = ""

    @property
    def known(self) -> int:
        return len(self.grounds)

    def knowing(self, fact: Fact, grounds: Grounds) -> Scope:
        return replace(self, grounds=self.grounds + (grounds,) * count(fact))

    def behind(self, positions: set[int]) -> Grounds:
        """The grounds for these, but for the denial."""
        return united(
            self.grounds[k] for k in sorted(positions) if k < self.known and k != self.denied
        )


class Refutations:
    def __init__(self, notation: Notation, style: Style) -> None:
        self._notation, self._style = notation, style
        self._argued: dict[int, tuple[str, Recall]] = {}

    def shown(
        self,
        lead: str,
        claim: Callable[[], Layout],
        scope: Scope,
        denial: Fact,
        proof: Proof,
        binder: Sequence[Piece] = (),
    ) -> list[Line]:
        """A claim with its proof: as a reason, as one chain, or below it."""
        scope = replace(scope, denied=None, denial=None)
        used = needed(proof, scope.known + count(denial))

        def quantified(formula: Layout) -> Layout:
            return binding("for_all", binder, Piece(formula)).layout if binder else formula

        if self._is_only_stated(scope, proof, used):
            return [Line(lead, quantified(claim()), scope.depth, reason(scope.behind(used)))]
        inner = replace(
            scope, depth=scope.depth + 1, place=lead if lead[:1] == "(" else scope.place
        )
        body = self.direct(inner, denial, proof)
        if body and not body[0].lead and all(line.goes_on for line in body[1:]):
            body[0] = body[0]._replace(lead=lead, formula=quantified(body[0].formula))
            return [line._replace(depth=scope.depth) for line in body]
        return [Line(lead, quantified(claim()), scope.depth, sentence("as follows")), *body]

    def _is_only_stated(self, scope: Scope, proof: Proof, used: set[int]) -> bool:
        if self._style.full or not used.isdisjoint(scope.laws):
            return False
        return scope.depth >= self._style.deep or effort(proof, scope.known) <= ROUTINE

    def direct(self, scope: Scope, denial: Fact, proof: Proof) -> list[Line]:
        """Of a denial in several parts, one is that of the goal, and the others are assumed."""
        used = needed(proof, scope.known + count(denial))
        parts = [
            (k, part) for k, part in enumerate(leaves([denial], "and"), scope.known) if k in used
        ]
        goals = [(k, part) for k, part in parts if _is_a_denial(part)]
        denied, goal = goals[-1] if goals else (None, None)
        assumed = [
            self._notation.fact(part, len(parts) > 2 and not difference_in(part))
            for k, part in parts
            if k != denied
        ]
        lead, grounds = ("Assume", _ASSUMPTION) if goals else ("Suppose", _SUPPOSITION)
        lines = [Line(lead, listed(assumed), scope.depth)] if assumed else []
        scope = replace(scope.knowing(denial, grounds), denied=denied, denial=goal)
        return lines + self._proof(scope, proof)

    def _goal(self, scope: Scope) -> Layout:
        assert scope.denial
        return self._notation.denied(scope.denial).layout

    def _supposing(self, scope: Scope, lines: list[Line]) -> Scope:
        assert scope.denial and scope.denied is not None
        lines.append(Line("Suppose", self._notation.fact(scope.denial), scope.depth))
        grounds = (*scope.grounds[: scope.denied], _SUPPOSITION, *scope.grounds[scope.denied + 1 :])
        return replace(scope, grounds=grounds, denied=None, denial=None)

    def _proof(self, scope: Scope, proof: Proof) -> list[Line]:
        lines: list[Line] = []
        used, (steps, end) = needed(proof, scope.known), placed(proof, scope.known)
        in_view = cited_by(proof.last, end) if isinstance(proof.last, Identity) else set()
        for index, (step, positions) in enumerate(steps):
            if used.isdisjoint(positions):
                scope = scope.knowing(step.result, ())
                continue
            if scope.denied in cited_by(step, scope.known):
                rest = Proof(proof.steps[index + 1 :], proof.last)
                is_bound = isinstance(step, Have) and not step.over and step.claim.relation != "="
                if is_bound and scope.denied not in needed(rest, positions.stop):
                    assert isinstance(step, Have)
                    return lines + self._reduced(scope, step, rest)
                scope = self._supposing(scope, lines)
            scope = scope.knowing(
                step.result, self._step(scope, step, positions.start in in_view, lines)
            )
        if isinstance(proof.last, Cases):
            return lines + self._cases(scope, proof.last)
        if isinstance(proof.last, Recall):
            return lines + self._recall(scope, proof.last)
        return lines + self._identity(scope, proof.last)

    def _reduced(self, scope: Scope, step: Have, rest: Proof) -> list[Line]:
        """The step's claim comes of the denial, and is refuted. So its negation gives the goal."""
        goal = step.claim.negation
        if self._style.full or effort(step.by, scope.denied or 0) > ROUTINE:
            label = self._style.label()
            lines = self.shown(
                label, lambda: self._notation.denied(step.claim).layout, scope, step.claim, rest
            )
            return lines + self._proof(scope.knowing(goal, said(Kind.LABEL, label)), step.by)
        inner = replace(scope.knowing(step.claim, ()), denied=scope.known, denial=step.claim)
        lines = self._proof(inner, rest)
        grounds = scope.behind(cited_by(step, scope.known))
        if lines and lines[-1].lead == "So" and lines[-1].depth == scope.depth:
            grounds = united([self._last_grounds, grounds])
            lines.pop()
        return [*lines, self._so(scope, grounds)]

    def _so(self, scope: Scope, grounds: Grounds) -> Line:
        self._last_grounds = grounds
        return Line("So", self._goal(scope), scope.depth, reason(grounds))

    def _step(self, scope: Scope, step: Step, in_view: bool, lines: list[Line]) -> Grounds:
        """Add its lines, if it has any. A step without them passes on its own grounds."""
        notation, grounds = self._notation, scope.behind(cited_by(step, scope.known))
        if isinstance(step, Mixture | Quotient):
            self._introduce(step)
            return grounds
        assert isinstance(step, Have | Replace)
        if isinstance(step, Have) and not notation.values.plain(step.claim.polynomial):
            return grounds
        if not (
            self._style.full
            or (isinstance(step, Have) and self._is_worth_stating(scope, step, in_view))
        ):
            return grounds
        label = self._style.label()
        if isinstance(step, Replace):
            lines.append(Line(label, notation.fact(step.result), scope.depth, reason(grounds)))
        else:
            with notation.opened(step.over) as letters:
                claim = partial(notation.fact, step.claim)
                lines += self.shown(label, claim, scope, step.claim.negation, step.by, letters)
        return said(Kind.LABEL, label)

    def _is_worth_stating(self, scope: Scope, step: Have, in_view: bool) -> bool:
        """A mere sign is not, nor is an equation between two spellings of one term."""
        terms = self._notation.values.plain(step.claim.polynomial).keys() - {()}
        taken = effort(step.by, scope.known)
        if not terms or (len(terms) == 1 and taken <= ROUTINE + 1):
            return False
        return taken > GLANCE or (in_view and step.claim.relation != "=")

    def _introduce(self, step: Mixture | Quotient) -> None:
        notation = self._notation

        @cache
        def names() -> list[Layout]:
            if isinstance(step, Quotient):
                parts = (step.numerator, step.divisor.fact.polynomial)
                quotient = notation.apply(
                    "div", *(notation.polynomial(notation.values.plain(p)) for p in parts)
                )
                notation.define(name := notation.symbols.fresh("s"), quotient)
                return [name]
            cases = joined(words("; "), map(notation.fact, leaves([step.disjunction.fact], "or")))
            shares = [notation.symbols.fresh("θ") for _ in step.shares]
            rule = sentence(" be 1 for the first that holds, and else 0, of ")
            notation.vocabulary.definitions.append(row(joined(COMMA, shares), rule, cases))
            return shares

        for place, unknown in enumerate(
            step.shares if isinstance(step, Mixture) else [step.unknown]
        ):
            notation.introduce(unknown, lambda place=place: names()[place])  # type: ignore[misc]

    def _cases(self, scope: Scope, step: Cases) -> list[Line]:
        notation, lines = self._notation, list[Line]()
        if step.disjunction.position == scope.denied:
            return self._parts(scope, step)
        grounds = scope.grounds[step.disjunction.position]
        used = [needed(by, scope.known + count(case)) for case, by in step.each]
        cases = [(*each, uses) for each, uses in zip(step.each, used, strict=True)]
        hard = [
            each
            for each in cases
            if self._style.full
            or effort(each[1], scope.known) > GLANCE
            or not each[2].isdisjoint(scope.laws)
        ]
        possible = [each for each in cases if each in hard or scope.denied in each[2]]
        if len(hard) <= 1 and not self._style.full and possible:
            # The others are impossible, or else the goal is plain in them.
            case, by, _ = (hard or possible)[-1]
            others = united(scope.behind(uses) for other, _, uses in cases if other is not case)
            if possible[1:]:
                if not hard:
                    return [self._so(scope, united([grounds, *map(scope.behind, used)]))]
                lines.append(
                    Line(
                        "Assume",
                        notation.case(case),
                        scope.depth,
                        sentence("as the claim is immediate otherwise"),
                    )
                )
            return lines + self._proof(
                scope.knowing(case, _ASSUMPTION if lines else united([grounds, others])), by
            )
        if not hard:
            return [
                Line(
                    "",
                    _IMPOSSIBLE,
                    scope.depth,
                    reason(united([grounds, *map(scope.behind, used)])),
                )
            ]
        prefix = f"{scope.place[5:]}." if scope.place.startswith("case ") else ""
        for number, (case, by, uses) in enumerate(hard, start=1):
            place = f"case {prefix}{number}"
            inner = replace(scope.knowing(case, _CASE), depth=scope.depth + 1, place=place)
            heading = Line(f"{place.capitalize()}:", notation.case(case), scope.depth)
            if self._is_only_stated(scope, by, uses):
                outcome = "the claim follows" if scope.denied in uses else "this is impossible"
                why = reason(scope.behind(uses))
                lines.append(
                    heading._replace(
                        reason=row(sentence(outcome), *([words(" "), why] if why else []))
                    )
                )
            else:
                lines += [heading, *self._proof(inner, by)]
        if len(hard) < len(cases):
            lines.append(Line("", sentence("The other cases are immediate"), scope.depth))
        return lines

    def _parts(self, scope: Scope, step: Cases) -> list[Line]:
        """The goal is a conjunction or an equation."""
        parts = list(_with_equations_whole(step, scope.known))
        if len(parts) == 1:
            whole, denial, by = parts[0]
            inner = replace(scope.knowing(denial, ()), denied=scope.known, denial=whole)
            return (
                self._proof(inner, by)
                if isinstance(denial, Sign)
                else self.direct(scope, denial, by)
            )
        if (
            not self._style.full
            and all(effort(by, scope.known) <= GLANCE for _, by in step.each)
            and (scope.depth or parts[4:])
        ):
            return [self._so(scope, scope.behind(cited_by(step, scope.known)))]
        lines: list[Line] = []
        for whole, denial, by in parts:
            goal = partial(self._goal, replace(scope, denial=whole))
            lines += self.shown("Next," if lines else "First,", goal, scope, denial, by)
        return lines

    def _recall(self, scope: Scope, step: Recall) -> list[Line]:
        """The first time, the proof of its core is given in its place."""
        positions = [citation.position for citation in step.citations]
        place, first = self._argued.get(step.core.number, ("", None))
        if first and place and (symmetry := self._symmetry(first, step)) is not None:
            return [Line("", row(sentence(f"As in {place}"), symmetry), scope.depth)]
        self._argued[step.core.number] = scope.place, step
        denied = positions.index(scope.denied) if scope.denied in positions else None
        laws = {k: scope.laws[at] for k, at in enumerate(positions) if at in scope.laws}
        grounds = tuple(scope.grounds[at] for at in positions)
        return self._proof(
            replace(scope, grounds=grounds, laws=laws, denied=denied), recalled(step)
        )

    def _symmetry(self, first: Recall, step: Recall) -> Layout | None:
        """What becomes of the variables. None if no renaming takes the first proof to this one."""
        pairs = {
            (first.renaming.get(u, u), step.renaming.get(u, u))
            for u in unknowns_in(step.core.facts)
        }
        if len(images := dict(pairs)) < len(pairs):
            return None
        moved = {u: v for u, v in sorted(pairs) if u != v}
        variables = {
            u: v for u, v in moved.items() if u < len(self._notation.values.statement.variables)
        }
        shown = moved if self._style.full or not variables else variables
        mutual = all(images.get(v, u) == u for u, v in moved.items()) and len(
            {*moved.values()}
        ) == len(moved)
        lead, link = (", exchanging ", " with ") if mutual else (", putting ", " for ")
        changes = (
            sorted({(min(p), max(p)) for p in shown.items()})
            if mutual
            else [(v, u) for u, v in shown.items()]
        )
        names = (
            [self._notation.polynomial(self._notation.values.plain({(u,): 1})).layout for u in pair]
            for pair in changes
        )
        return (
            row(words(lead), listed([row(a, words(link), b) for a, b in names]))
            if changes
            else row()
        )

    def _identity(self, scope: Scope, step: Identity) -> list[Line]:
        lines: list[Line] = []
        cited = cited_by(step, scope.known)
        if scope.denied in cited and not can_solve_for(step, scope.denied):
            scope = self._supposing(scope, lines)
        is_direct = scope.denied in cited
        position = scope.denied if is_direct else _contradicted(step)
        reading = Reading(self._notation, step, position, scope.grounds, scope.laws)
        lines += reading.lines(scope.depth, full=self._style.full)
        self._style.spend(lines)
        if is_direct and reading.cofactor != ONE:
            lines.append(self._so(scope, reading.cofactor_sign))
        elif not is_direct:
            grounds = () if position is None else (*scope.grounds[position], *reading.cofactor_sign)
            lines.append(Line("", _IMPOSSIBLE, scope.depth, reason(grounds) if grounds else None))
        return lines


def _is_a_denial(fact: Fact) -> bool:
    return fact.relation != "=" if isinstance(fact, Sign) else isinstance(fact, Junction)


def _with_equations_whole(step: Cases, known: int) -> Iterator[tuple[Fact, Fact, Proof]]:
    """The denial of each part of the goal, and what the proof beside it refutes.

    An equation is denied by two cases. If one is refuted by equations alone, that shows it all.
    """
    remaining = list(step.each)
    while remaining:
        denial, by = remaining.pop(0)
        both = Junction("or", (denial, *(other for other, _ in remaining[:1])))
        products = by.last.products if isinstance(by.last, Identity) and not by.steps else ()
        by_equations = products and all(
            [c.position for c in p.factors].count(known) == 1 for p in products
        )
        if by_equations and difference_in(both) is not None:
            del remaining[0]
            yield both, denial, by
        else:
            yield denial, denial, by


def _contradicted(step: Identity) -> int | None:
    """The fact to solve for: a factor of a positive product, the latest that is no mere sign."""
    cited = (c for product in step.products if is_positive(product) for c in product.factors)
    options = [
        (len(c.fact.polynomial) > 1, c.position) for c in cited if can_solve_for(step, c.position)
    ]
    return max(options)[1] if options else None
