"""The refutation of a goal's denial, as a direct proof of the goal wherever it is one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from qifproof.checker.facts import Fact, Junction, Sign, body_of, leaves
from qifproof.checker.families import ONE
from qifproof.checker.polynomials import subtract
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
from qifproof.notation.layout import Layout, Line, listed, row, sentence
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.dependence import (
    GLANCE,
    ROUTINE,
    cited_by,
    count,
    effort,
    needed,
    placed,
)
from qifproof.notation.proofs.grounds import Grounds, Kind, has, reason, said, united
from qifproof.notation.proofs.identities import Reading, can_solve_for, contradicted
from qifproof.notation.proofs.notation import Notation, difference_in
from qifproof.notation.proofs.restating import (
    Part,
    recalled,
    spliced,
    with_equations_whole,
    with_squares,
)
from qifproof.notation.proofs.scopes import ASSUMPTION, CASE, SUPPOSITION, Lines, Scope, Style
from qifproof.notation.proofs.witnesses import introduce, symmetry
from qifproof.notation.text import text

IT_HOLDS, _IMPOSSIBLE = sentence("the claim holds"), sentence("That is impossible")
# In characters. A longer goal is not repeated where it follows.
LONGEST_GOAL = 90
# In characters. Where room is short, a longer identity gives way to its grounds.
_LONGEST_ALGEBRA = 400


class _Case(NamedTuple):
    """An alternative, its refutation, and the positions of the facts that this `uses`."""

    fact: Fact
    proof: Proof
    uses: set[int]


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
        indices: Sequence[Piece] = (),
    ) -> list[Line]:
        """A claim for all these indices, with its proof: as a reason, as one chain, or below it."""
        scope = replace(scope, denied=None, denial=None, final=None)
        used = needed(proof, scope.known + count(denial))

        def line(formula: Layout, why: Layout | None) -> Line:
            whole = binding("for_all", indices, Piece(formula)).layout if indices else formula
            return Line(lead, whole, scope.depth, why)

        if not self._is_only_stated(scope, proof, used):
            within = lead if lead.startswith("(") else ""
            inner = replace(scope, depth=scope.depth + 1, within=within, path=())
            first, *rest = body = self.direct(inner, denial, proof)
            if not first.lead and first.sides[1].parts and all(each.goes_on for each in rest):
                return [
                    line(first.formula, first.reason),
                    *(e._replace(depth=scope.depth) for e in rest),
                ]
            if any(each.lead not in ("Assume", "So") for each in body):
                return [line(claim(), sentence("as follows")), *body]
        return [line(claim(), reason(scope.behind(used)))]

    def _is_only_stated(self, scope: Scope, proof: Proof, used: set[int]) -> bool:
        style = self._style
        if style.full or not (style.terse or used.isdisjoint(scope.laws)):
            return False
        return (
            scope.only_states
            or scope.depth >= style.deep
            or effort(proof, scope.known) <= style.routine
        )

    def direct(self, scope: Scope, denial: Fact, proof: Proof) -> list[Line]:
        """Of a denial in several parts, one is that of the goal, and the others are assumed."""
        used = needed(proof, scope.known + count(denial))
        parts = {
            k: part for k, part in enumerate(leaves([denial], "and"), scope.known) if k in used
        }
        denied = max((k for k, part in parts.items() if _is_a_denial(part)), default=None)
        lead, grounds = ("Suppose", SUPPOSITION) if denied is None else ("Assume", ASSUMPTION)
        goal = None if denied is None else parts.pop(denied)
        assumed = [self._notation.member(part, bool(len(parts) > 1)) for part in parts.values()]
        lines = [Line(lead, listed(assumed), scope.depth)] if assumed else []
        scope = replace(scope.knowing(denial, grounds), denied=denied, denial=goal)
        return lines + self._proof(scope, proof)

    def _supposing(self, scope: Scope, lines: list[Line]) -> Scope:
        assert scope.denial and scope.denied is not None
        lines.append(Line("Suppose", self._notation.fact(scope.denial), scope.depth))
        grounds = (*scope.grounds[: scope.denied], SUPPOSITION, *scope.grounds[scope.denied + 1 :])
        return replace(scope, grounds=grounds, denied=None, denial=None)

    def _so(self, scope: Scope, grounds: Grounds = ()) -> list[Line]:
        """The goal, if it has yet to follow from the lines above."""
        denial, pending = scope.final or (scope.denial if grounds else None, ())
        if denial is None:
            return []
        goal = self._notation.denied(denial).layout
        goal = goal if len(text(goal)) <= LONGEST_GOAL else IT_HOLDS
        return [Line("So", goal, scope.depth, reason(united([grounds, pending])))]

    def _proof(self, scope: Scope, proof: Proof) -> list[Line]:
        if scope.denied is not None and not self._style.full:
            proof = spliced(proof, scope.known, scope.denied)
        lines = Lines()
        used, (steps, end) = needed(proof, scope.known), placed(proof, scope.known)
        in_view = cited_by(proof.last, end) if isinstance(proof.last, Identity) else set()
        for index, (step, positions) in enumerate(steps):
            grounds: Grounds = ()
            if not used.isdisjoint(positions):
                rest = Proof(proof.steps[index + 1 :], proof.last)
                if isinstance(step, Have) and (ending := self._ending(scope, step, rest)):
                    return lines + ending
                if scope.denied in cited_by(step, scope.known):
                    scope = self._supposing(scope, lines)
                grounds = self._step(scope, step, positions.start in in_view, lines)
            scope = scope.knowing(step.result, grounds)
        if isinstance(proof.last, Cases):
            return lines + self._cases(scope, proof.last)
        if isinstance(proof.last, Recall):
            return lines + self._recall(scope, proof.last)
        return lines + self._identity(scope, proof.last)

    def _ending(self, scope: Scope, step: Have, rest: Proof) -> list[Line]:
        """All the remaining lines, if this step is the goal again or gives one in its place."""
        if scope.denied is None or not _is_a_denial(step.result):
            return []
        own, inner = scope.known, scope.knowing(step.claim.negation, ())
        by = step.by
        if isinstance(by.last, Identity):
            by = by._replace(last=with_squares(by.last))
        if own not in needed(by, inner.known):
            return self._proof(inner, by)
        used = needed(step.by, inner.known)
        if scope.denied in used:
            is_last_use = scope.denied not in needed(rest, own + 1)
            return self._reduced(scope, step, rest) if is_last_use else []
        ours, theirs = step.claim.negation, scope.denial
        if not (isinstance(ours, Sign) and isinstance(theirs, Sign)):
            return []
        gap = self._notation.values.plain(subtract(ours.polynomial, theirs.polynomial))
        is_the_goal = ours.relation == theirs.relation and not gap
        return self._proof(replace(inner, denied=own), step.by) if is_the_goal else []

    def _reduced(self, scope: Scope, step: Have, rest: Proof) -> list[Line]:
        """The step's claim comes of the denial, and is refuted. So its negation gives the goal."""
        assert scope.denial
        if self._style.full or effort(step.by, scope.denied or 0) > ROUTINE:
            label = self._style.label()
            lines = self.shown(label, partial(self._denied, step.claim), scope, step.claim, rest)
            known = scope.knowing(step.claim.negation, said(Kind.LABEL, label))
            return lines + self._proof(known, step.by)
        final, pending = scope.final or (scope.denial, ())
        grounds = united([scope.behind(cited_by(step, scope.known)), pending])
        inner = replace(scope.knowing(step.claim, ()), denied=scope.known, denial=step.claim)
        return self._proof(replace(inner, final=(final, grounds)), rest)

    def _denied(self, denial: Fact) -> Layout:
        return self._notation.denied(denial).layout

    def _step(self, scope: Scope, step: Step, in_view: bool, lines: Lines) -> Grounds:
        """Add its lines, if it has any. A step without them passes on its own grounds."""
        notation, grounds = self._notation, scope.behind(cited_by(step, scope.known))
        if isinstance(step, Mixture | Quotient):
            introduce(notation, step)
        elif isinstance(step, Replace) and self._style.full:
            label = self._style.label()
            lines.append(Line(label, notation.fact(step.result), scope.depth, reason(grounds)))
            return said(Kind.LABEL, label)
        elif isinstance(step, Have) and self._settles_a_term(scope, step):
            return lines.note(notation.fact(step.claim), grounds, scope.depth, self._style)
        elif isinstance(step, Have) and self._is_worth_stating(scope, step, in_view):
            label, claim = self._style.label(), partial(notation.fact, step.claim)
            with notation.opened(step.over) as letters:
                # All that it takes to get a lemma's own conclusion is to meet its hypotheses.
                is_cited = has(grounds, Kind.LEMMA) and notation.values.as_written(step.claim)
                inner = replace(scope, only_states=bool(is_cited))
                lines += self.shown(label, claim, inner, step.claim.negation, step.by, letters)
            return said(Kind.LABEL, label)
        return grounds

    def _settles_a_term(self, scope: Scope, step: Have) -> bool:
        """Whether it says which argument attains a maximum, or the like, at a fixed size."""
        is_equation = step.claim.relation == "=" and len(step.claim.polynomial) > 1
        is_short = not (self._style.full or self._notation.values.families)
        return is_equation and is_short and effort(step.by, scope.known) <= ROUTINE

    def _is_worth_stating(self, scope: Scope, step: Have, in_view: bool) -> bool:
        """An equation between two spellings of one term is not, and a mere sign seldom is."""
        claim = self._notation.values.plain(step.claim.polynomial)
        if self._style.full or not claim:
            return bool(claim)
        taken, terms = (
            effort(step.by, scope.known),
            [c for monomial, c in claim.items() if monomial],
        )
        if len(terms) < 2 or min(claim.values()) > 0:
            return bool(terms) and taken > ROUTINE + 1
        if step.claim.relation == "=" and self._style.routine > GLANCE:
            return taken > GLANCE
        return taken > GLANCE or in_view or not self._notation.values.families

    def _cases(self, scope: Scope, step: Cases) -> list[Line]:
        if step.disjunction.position == scope.denied:
            return self._parts(scope, step)
        grounds = scope.grounds[step.disjunction.position]
        cases = [_Case(case, by, needed(by, scope.known + count(case))) for case, by in step.each]
        hard = [case for case in cases if not self._is_immediate(scope, step, case)]
        settled = [case for case in cases if all(case is not other for other in hard)]
        possible = hard + [case for case in settled if scope.denied in case.uses]
        everything = united([grounds, *(scope.behind(case.uses) for case in cases)])
        if not possible:
            return [Line("", _IMPOSSIBLE, scope.depth, reason(everything)), *self._so(scope)]
        if possible[1:] and not hard:
            return self._so(scope, everything or said(Kind.ASIDE, "cases"))
        if hard[1:] or self._style.full:
            lines = [line for each in enumerate(hard, start=1) for line in self._case(scope, *each)]
            lines += (
                [Line("", sentence("The other cases are immediate"), scope.depth)]
                if settled
                else []
            )
            return lines + self._so(scope)
        if possible[1:]:
            case, why = self._notation.case(hard[0].fact), sentence("as all else is immediate")
            inner = replace(scope.knowing(hard[0].fact, ASSUMPTION), final=None)
            return [
                Line("Assume", case, scope.depth, why),
                *self._proof(inner, hard[0].proof),
                *self._so(scope),
            ]
        return self._only_case(scope, grounds, possible[0], cases)

    def _is_immediate(self, scope: Scope, step: Cases, case: _Case) -> bool:
        """So is any case in which a divisor is 0 or a lemma does not apply, if it is impossible."""
        if self._style.full or not case.uses.isdisjoint(scope.laws):
            return False
        grounds = scope.grounds[step.disjunction.position]
        is_last = case.fact is step.each[-1][0]
        if scope.denied not in case.uses and not is_last:
            of_a_lemma = any(ground.kind == Kind.LEMMA for ground in grounds)
            if of_a_lemma or self._notation.values.defines_a_quotient(step.each[-1][0]):
                return True
        is_impossible = scope.denied is not None and scope.denied not in case.uses
        return effort(case.proof, scope.known) <= (ROUTINE if is_impossible else GLANCE)

    def _only_case(
        self, scope: Scope, grounds: Grounds, case: _Case, cases: Sequence[_Case]
    ) -> list[Line]:
        """The others are impossible, so it holds. What a lemma then says is stated."""
        lemmas = tuple(ground for ground in grounds if ground.kind in (Kind.LEMMA, Kind.CONVEXITY))
        others = (scope.behind(other.uses) for other in cases if other is not case)
        grounds, lines = lemmas or united([grounds, *others]), []
        for fact in leaves([case.fact], "and"):
            own, body = grounds, body_of(fact)
            if lemmas and scope.known in case.uses and isinstance(body, Sign) and body.polynomial:
                own = said(Kind.LABEL, label := self._style.label())
                lines.append(Line(label, self._notation.fact(fact), scope.depth, reason(lemmas)))
            scope = scope.knowing(fact, own)
        return lines + self._proof(scope, case.proof)

    def _case(self, scope: Scope, number: int, case: _Case) -> list[Line]:
        inner = replace(
            scope.knowing(case.fact, CASE),
            depth=scope.depth + 1,
            path=(*scope.path, number),
            final=None,
        )
        heading = Line(f"Case {inner.case}:", self._notation.case(case.fact), scope.depth)
        if not self._is_only_stated(scope, case.proof, case.uses):
            return [heading, *self._proof(inner, case.proof)]
        outcome = "then it holds " if scope.denied in case.uses else "impossible "
        grounds = tuple(
            each for each in scope.behind(case.uses) if each not in CASE and each.kind != Kind.WHOLE
        )
        self._style.spend([heading])
        return [heading._replace(reason=row(sentence(outcome), reason(grounds)))]

    def _parts(self, scope: Scope, step: Cases) -> list[Line]:
        """The goal is a conjunction or an equation."""
        parts = list(with_equations_whole(step, scope.known))
        if len(parts) == 1 and isinstance(parts[0][1], Sign):
            whole, denial, by = parts[0]
            return self._proof(
                replace(scope.knowing(denial, ()), denied=scope.known, denial=whole), by
            )
        if len(parts) == 1:
            return self.direct(replace(scope, final=None), *parts[0][1:]) + self._so(scope)
        used = cited_by(step, scope.known)
        is_plain = all(effort(by, scope.known) <= GLANCE for _, by in step.each)
        if not parts or (is_plain and not self._style.full and used.isdisjoint(scope.laws)):
            return self._so(scope, scope.behind(used) or said(Kind.ASIDE, "algebra"))
        lines: list[Line] = []
        for letter in (chr(ord("a") + k % 26) * (1 + k // 26) for k in range(len(parts))):
            if not parts:
                break
            label = self._style.label() if scope.within else f"({letter})"
            if equation := self._routine_equation(scope, parts[:2]):
                lines.append(equation._replace(lead=label))
                del parts[:2]
            else:
                whole, denial, by = parts.pop(0)
                lines += self.shown(label, partial(self._denied, whole), scope, denial, by)
        return lines + self._so(scope)

    def _routine_equation(self, scope: Scope, halves: Sequence[Part]) -> Line | None:
        """If the two parts are its two inequalities, and neither is argued."""
        both = Junction("or", tuple(part.whole for part in halves))
        if len(halves) < 2 or not difference_in(both):
            return None
        used = [needed(part.proof, scope.known + 1) for part in halves]
        if not all(map(partial(self._is_only_stated, scope), (h.proof for h in halves), used)):
            return None
        return Line("", self._denied(both), scope.depth, reason(scope.behind(used[0] | used[1])))

    def _recall(self, scope: Scope, step: Recall) -> list[Line]:
        """The first time, the proof of its infeasible core is given in its place."""
        place, first = self._argued.get(step.core.number, ("", step))
        renaming = symmetry(self._notation, first, step, full=self._style.full) if place else None
        if first.core is step.core and renaming is not None:
            return [
                Line("", row(sentence(f"As in {place}"), renaming), scope.depth),
                *self._so(scope),
            ]
        self._argued[step.core.number] = scope.place, step
        positions = [citation.position for citation in step.citations]
        inner = replace(
            scope,
            grounds=tuple(scope.grounds[at] for at in positions),
            laws={k: scope.laws[at] for k, at in enumerate(positions) if at in scope.laws},
            denied=positions.index(scope.denied) if scope.denied in positions else None,
        )
        return self._proof(inner, recalled(step))

    def _identity(self, scope: Scope, step: Identity) -> list[Line]:
        lines: list[Line] = []
        denied = scope.denied if scope.denied in cited_by(step, scope.known) else None
        if denied is not None and not can_solve_for(step, denied):
            scope, denied = self._supposing(scope, lines), None
        position = contradicted(step) if denied is None else denied
        reading = Reading(self._notation, step, position, scope.grounds, scope.laws)
        chain = reading.lines(scope.depth, full=self._style.full)
        is_long = sum(len(text(line.formula)) for line in chain) > _LONGEST_ALGEBRA
        if is_long and not self._style.full and self._style.deep < 2:
            grounds = scope.behind(cited_by(step, scope.known)) or said(Kind.ASIDE, "algebra")
            if denied is not None:
                return self._so(scope, grounds)
            return [*lines, Line("", _IMPOSSIBLE, scope.depth, reason(grounds)), *self._so(scope)]
        lines += chain
        self._style.spend(lines)
        if denied is not None:
            return lines + self._so(scope, reading.cofactor_sign if reading.cofactor != ONE else ())
        grounds = () if position is None else (*scope.grounds[position], *reading.cofactor_sign)
        return [
            *lines,
            Line("", _IMPOSSIBLE, scope.depth, reason(grounds) if grounds else None),
            *self._so(scope),
        ]


def _is_a_denial(fact: Fact) -> bool:
    """Whether its negation is a goal that one would prove directly."""
    return fact.relation != "=" if isinstance(fact, Sign) else isinstance(fact, Junction)
