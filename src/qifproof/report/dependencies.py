"""Which claims use or cite which, laid out as a list with arcs beside it."""

from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from qifproof.audit.findings import merged
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace
from qifproof.verification.citations import claims_cited
from qifproof.verification.results import Result

Uses = Mapping[Claim, Sequence[Claim]]


class Diagram(NamedTuple):
    """Each claim stands above those that it uses. An arc is a pair of positions: user, used."""

    claims: list[Claim]
    arcs: list[tuple[int, int]]


def relied_on(results: Mapping[Claim, Result]) -> Uses:
    """For each claim, those that it or a part of it uses, and those that its certificate cites."""
    found = {}
    for claim, result in results.items():
        used = (other for each in (result, *result.parts) for other in trace(each.claim).uses)
        cited = claims_cited(claim, result.evidence.certificate)
        found[claim] = list(dict.fromkeys([*used, *cited]))
    return found


def relying_on(uses: Uses) -> Uses:
    """For each claim, those that use or cite it."""
    users: dict[Claim, list[Claim]] = {claim: [] for claim in uses}
    for user, used in uses.items():
        for claim in used:
            users[claim].append(user)
    return users


def below(claim: Claim, uses: Uses) -> Uses:
    """For the claim, and all that it rests on."""
    found, pending = dict[Claim, Sequence[Claim]](), [claim]
    while pending:
        if (each := pending.pop()) not in found:
            found[each] = uses[each]
            pending += uses[each]
    return found


def around(claim: Claim, uses: Uses) -> Diagram:
    """The claim, all that it rests on, and those that use it directly."""
    users = {user: [claim] for user, used in uses.items() if claim in used}
    return _diagram({**below(claim, uses), **users})


def components(uses: Uses) -> list[Diagram]:
    """A diagram for each group of claims that uses connect."""
    groups = merged({claim, *used} for claim, used in uses.items() if used)
    return [_diagram({c: used for c, used in uses.items() if c in group}) for group in groups]


def _diagram(uses: Uses) -> Diagram:
    claims = list(TopologicalSorter(uses).static_order())[::-1]
    position = {claim: index for index, claim in enumerate(claims)}
    return Diagram(claims, [(position[c], position[used]) for c in claims for used in uses[c]])
