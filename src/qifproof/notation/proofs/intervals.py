"""A proof by bounds on functions, in outline: which bounds serve on which intervals.

Such a proof cuts the range of a few variables into cells. On each it puts a bound for each call of
a function, and is left with polynomials that no reader would check by eye. The outline omits those.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from qifproof.checker.extension import Addition
from qifproof.checker.facts import Sign, unknowns_in
from qifproof.checker.proofs import Cases, Have, Proof
from qifproof.logic.functions import LAWS, PRIMITIVES
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.functions.record import Law
from qifproof.logic.statement import beneath
from qifproof.notation.layout import Layout, Line, listed, row, sentence, words
from qifproof.notation.proofs.bounds import Bound, assumed, bound_in, strongest, written
from qifproof.notation.proofs.dependence import Obligation, cited_by, count
from qifproof.notation.proofs.grounds import Grounds, Kind, said
from qifproof.notation.proofs.notation import Notation

_MOST_VARIABLES, _MOST_CASES = 3, 6
# A proof with fewer facts of its own, or of lower degree, reads well as it is.
_FEWEST_FACTS, _LEAST_DEGREE = 3, 3
# Among the positions that a fact rests on, it stands for the denial of the goal.
_DENIAL = -1


class _Cell(NamedTuple):
    """Where the `cuts` hold, the goal follows from the known facts at these positions."""

    cuts: tuple[Bound, ...]
    uses: frozenset[int]


class _Use(NamedTuple):
    """A law, for some calls, and at the points of its others."""

    law: Law
    calls: tuple[int, ...]
    points: tuple[int, ...]


class Outline:
    """`added` has the law that gave each of the obligation's known facts, if one did."""

    def __init__(
        self, notation: Notation, obligation: Obligation, added: Mapping[int, Addition]
    ) -> None:
        self._notation, self._obligation, self._added = notation, obligation, added
        self._nodes = notation.values.table.nodes

    @property
    def is_called_for(self) -> bool:
        if self._notation.values.families or not self._added:
            return False
        names = [
            each.entry.get("cite") for each in self._added.values() if each.rule != "enclosure"
        ]
        if not names or not all(name in LAWS for name in names):
            return False
        claims = [part.claim for part in self._obligation.proof.parts() if isinstance(part, Have)]
        degree = max((len(monomial) for sign in claims for monomial in sign.polynomial), default=0)
        if len(claims) < _FEWEST_FACTS or degree < _LEAST_DEGREE:
            return False
        unknowns = unknowns_in([self._obligation.denial])
        is_in_few = len(self._variables(unknowns)) <= _MOST_VARIABLES
        laws = [LAWS[name] for name in names]
        is_bounded = any(not law.standing and law.result.op != "eq" for law in laws)
        return is_in_few and (is_bounded or len(self._cells()) > 2)

    def _variables(self, nodes: Iterable[int]) -> list[int]:
        known = (node for node in nodes if node < len(self._nodes))
        return [node for node in beneath(self._nodes, known) if self._nodes[node].op == "var"]

    def lines(self, depth: int) -> list[Line]:
        cases = _merged((cell.cuts, self._uses(cell.uses)) for cell in self._cells())
        common = [use for use in cases[0][1] if all(use in uses for _, uses in cases)]
        if len(cases) == 1 or len(cases) > _MOST_CASES:
            uses = [use for _, each in cases for use in each]
            lead = (
                f"On each of {len(cases)} parts of the range, use some of" if cases[1:] else "Use"
            )
            return [Line("", sentence(f"{lead} these laws:"), depth), *self._listed(uses, depth)]
        lines = [Line("", sentence("In each case, use:"), depth), *self._listed(common, depth)]
        lines = lines if common else []
        for number, (cuts, uses) in enumerate(cases, start=1):
            lines.append(Line(f"Case {number}:", written(cuts, self._notation), depth))
            lines += self._listed([use for use in uses if use not in common], depth)
        return lines

    def remainder(self, grounds: Grounds) -> Grounds:
        """Why the goal then follows, given all the grounds of its proof."""
        others = (g for g in grounds if g.kind in (Kind.LEMMA, Kind.LAW, Kind.LABEL, Kind.GIVEN))
        return *others, *said(Kind.LAW, "the signs of the polynomials that are left")

    def _cells(self) -> list[_Cell]:
        known, denial, proof = self._obligation
        rests_on = [frozenset([position]) for position in range(len(known))]
        rests_on += [frozenset([_DENIAL])] * count(denial)
        variables = self._variables(unknowns_in([denial]))
        forms = {
            bound_in(Sign({(v,): s}, ">"), self._notation).form for v in variables for s in (1, -1)
        }
        ranges = [bound for bound in assumed(self._notation) if bound.form in forms]
        return list(self._cells_of(proof, rests_on, ranges))

    def _cells_of(
        self, proof: Proof, earlier: Sequence[frozenset[int]], cuts: Sequence[Bound]
    ) -> Iterator[_Cell]:
        """A cut is a linear fact that is shown by refuting the denial on its other side."""
        rests_on = list(earlier)
        for step in proof.steps:
            uses = frozenset[int]().union(*(rests_on[k] for k in cited_by(step, len(rests_on))))
            if isinstance(step, Have) and _DENIAL in uses and self._is_linear(step.claim):
                cut = bound_in(step.claim, self._notation)
                yield from self._cells_of(step.by, [*rests_on, frozenset()], [*cuts, cut.denial])
                cuts, uses = [*cuts, cut], frozenset()
            rests_on += [uses] * count(step.result)
        if isinstance(proof.last, Cases):
            uses = rests_on[proof.last.disjunction.position]
            for case, by in proof.last.each:
                yield from self._cells_of(by, [*rests_on, *[uses] * count(case)], cuts)
            return
        uses = frozenset[int]().union(*(rests_on[k] for k in cited_by(proof.last, len(rests_on))))
        if _DENIAL in uses:
            yield _Cell(tuple(strongest(cuts)), uses)

    def _is_linear(self, claim: Sign) -> bool:
        unknowns = unknowns_in([claim])
        is_in_variables = bool(unknowns) and self._variables(unknowns) == sorted(unknowns)
        return is_in_variables and claim.relation != "=" and max(map(len, claim.polynomial)) == 1

    def _uses(self, positions: Iterable[int]) -> list[_Use]:
        """But for what always holds of a function, and for laws at constants alone."""
        found = []
        for added in (self._added[k] for k in sorted(positions) if k in self._added):
            law = LAWS.get(added.entry.get("cite"))
            if law and added.citation and not (law.standing and law.premise is not None):
                table, arguments = self._notation.values.table, added.citation.arguments
                calls = [call.built(table.add, arguments) for call in _calls_in(law)]
                varying = [call for call in calls if self._variables([call])]
                # In a bound on one call, the other is at the point where the bound is exact.
                is_a_bound = law.for_intervals and law.result.op != "eq"
                bounded = tuple(calls[:1] if is_a_bound else varying)
                points = tuple(self._nodes[call].args[0] for call in calls if call not in bounded)
                found += [_Use(law, bounded, points)] * bool(varying)
        return list(dict.fromkeys(found))

    def _listed(self, uses: Sequence[_Use], depth: int) -> Iterator[Line]:
        """A line for each law."""
        for law in {use.law.name: use.law for use in uses}.values():
            calls: dict[tuple[int, ...], list[int]] = {}
            for use in uses:
                if use.law is law:
                    calls.setdefault(use.calls, []).extend(use.points)
            each = [self._at(*pair) for pair in calls.items()]
            applied = [part for one in each for part in (words("; for "), one)][1:]
            yield Line("", row(sentence(f"{law.reason}: for "), *applied), depth + 1)

    def _at(self, calls: Sequence[int], points: Sequence[int]) -> Layout:
        def named(nodes: Sequence[int]) -> Layout:
            return listed([self._notation.node(node).layout for node in dict.fromkeys(nodes)])

        return row(named(calls), words(", at "), named(points)) if points else named(calls)


def _calls_in(law: Law) -> list[Pattern]:
    """Those of its function at its own variables, in the order of these."""
    calls = (part for part in law.parts if part.op in PRIMITIVES)
    plain = dict.fromkeys(call for call in calls if all(arg.op == "var" for arg in call.args))
    own = [call for call in plain if any(law is each for each in PRIMITIVES[call.op].laws)]
    return sorted(own or plain, key=lambda call: [arg.value for arg in call.args])


def _merged(
    cells: Iterable[tuple[Sequence[Bound], list[_Use]]],
) -> list[tuple[Sequence[Bound], list[_Use]]]:
    """Two cells are one case if they are the same, or are neighbours with the same laws."""
    cases: list[tuple[Sequence[Bound], list[_Use]]] = []
    for cuts, uses in cells:
        while (place := _neighbour(cases, cuts, uses)) is not None:
            theirs, more = cases.pop(place)
            cuts = [b for b in dict.fromkeys((*theirs, *cuts)) if b.denial not in (*theirs, *cuts)]
            uses = list(dict.fromkeys([*more, *uses]))
        cases.append((cuts, uses))
    return sorted(cases, key=lambda case: [(b.form, b[1:]) for b in case[0] if not b.is_upper])


def _neighbour(
    cases: Sequence[tuple[Sequence[Bound], list[_Use]]], cuts: Sequence[Bound], uses: list[_Use]
) -> int | None:
    """Their union must be a cell too, so they may differ only along the cut between them."""
    for place, (theirs, more) in enumerate(cases):
        if {*theirs} == {*cuts}:
            return place
        between = next((bound for bound in cuts if bound.denial in theirs), None)
        if between and {use.law.name for use in uses} == {use.law.name for use in more}:
            along = between.form, between.denial.form
            if all(bound.form in along for bound in {*theirs} ^ {*cuts}):
                return place
    return None
