"""The moves that cite a theorem with quantifiers: Farkas's lemma, or one on n copies."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from qifproof.expansion.laws import FARKAS, on_copies
from qifproof.expansion.moves import Move
from qifproof.expansion.sequents import Sequent
from qifproof.expansion.witnesses import in_play, powers_in
from qifproof.kernel.matrices import Channel
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.expressions import Expression
from qifproof.logic.quantifiers import SOME
from qifproof.provers.quantifiers.candidates import Candidates, Data


def pairs_of_channels(candidates: Candidates) -> Iterator[tuple[Data, Data]]:
    """Those on the same secrets."""
    channels = [each for each in candidates.tables if each.kind is Channel]
    return ((a.data, b.data) for a, b in permutations(channels, 2) if a.shape[0] == b.shape[0])


def by_farkas(sequent: Sequent, goal: Expression) -> Iterator[Move]:
    """If the goal asks for a channel from the outputs of one in play to those of another."""
    if goal.op == SOME and goal.value.domain.kind is Channel:
        wanted = [axis.factors for axis in goal.value.domain.axes]
        for pair in pairs_of_channels(Candidates(sequent)):
            if [in_play(sequent)[place].axes[1].factors for _, place in pair] == wanted:
                yield ["law", FARKAS.name, *pair]


def by_a_theorem_on_copies(sequent: Sequent) -> Iterator[Move]:
    """Those that share a measure with the claim. One that it has only for one copy comes first."""
    traced = sequent.world.traced
    own, raised = _measures(traced, of_a_power=False), _measures(traced, of_a_power=True)
    lemmas = on_copies(traced.claim).values()
    about = {lemma: _measures(trace(lemma), of_a_power=True) for lemma in lemmas}
    shared = [lemma for lemma in lemmas if about[lemma] & (own | raised)]
    for lemma in sorted(shared, key=lambda lemma: bool(about[lemma] & raised)):
        yield from (["lemma", lemma.id, *each] for each in _arguments(sequent, lemma))


def _measures(traced: Trace, *, of_a_power: bool) -> set[Any]:
    """The functions of the numbers and conditions that it states."""
    variables = traced.variables
    whole = {name for name, each in variables.each.items() if each.domain.whole}
    implicit = {id(entry.condition) for entry in traced.entries if entry.implicit}
    return {
        call.function
        for call, result in traced.log.calls
        if isinstance(result, Expression) and id(result) not in implicit
        if whole.isdisjoint(variables.free_in(*call.args[:1])) != of_a_power
    }


def _arguments(sequent: Sequent, lemma: Claim) -> Iterator[list[Data]]:
    """Each of its tables is the base of a power, and its exponent is theirs."""
    powers, numbers = powers_in(sequent), Candidates(sequent).real_variables()
    theirs = [each.power for each in trace(lemma).variables.each.values() if each.power]
    others = [name for name, domain in lemma.domains.items() if not (domain.kind or domain.whole)]
    for places in permutations(range(len(powers)), len(theirs)):
        pairs = [(power, powers[place]) for power, place in zip(theirs, places, strict=True)]
        if all(a.function is b.function and type(a.base) is type(b.base) for a, b in pairs):
            given: dict[str, Data] = {theirs[0].exponent.variable.name: ["exponent", places[0]]}
            given |= {a.base.origin: ["base", k] for a, k in zip(theirs, places, strict=True)}
            for chosen in product(numbers, repeat=len(others)):
                each = given | dict(zip(others, chosen, strict=True))
                yield [each[name] for name in lemma.domains]
