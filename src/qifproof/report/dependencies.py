"""Which claims use which, read from their traces, and laid out as a list with arcs beside it."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import trace

Uses = Mapping[Claim, Sequence[Claim]]


class Diagram(NamedTuple):
    """Each claim stands above those that it uses. An arc is a pair of positions: user, used."""

    claims: list[Claim]
    arcs: list[tuple[int, int]]


def uses_of(claims: Iterable[Claim]) -> dict[Claim, Sequence[Claim]]:
    """For these claims and all that they rest on."""
    uses: dict[Claim, Sequence[Claim]] = {}
    pending = list(claims)[::-1]
    while pending:
        if (claim := pending.pop()) not in uses:
            uses[claim] = trace(claim).uses
            pending += uses[claim]
    return uses


def around(claim: Claim, uses: Uses) -> Diagram:
    """The claim, all that it rests on, and those that use it directly."""
    users = {user: [claim] for user, used in uses.items() if claim in used}
    return _diagram({**uses_of([claim]), **users})


def components(uses: Uses) -> list[Diagram]:
    """A diagram for each group of claims that uses connect."""
    groups: list[set[Claim]] = []
    for claim, used in uses.items():
        if used:
            linked = {claim, *used}
            touching = [group for group in groups if group & linked]
            groups = [group for group in groups if group not in touching]
            groups.append(linked.union(*touching))
    return [_diagram({c: used for c, used in uses.items() if c in group}) for group in groups]


def _diagram(uses: Uses) -> Diagram:
    claims = list(TopologicalSorter(uses).static_order())[::-1]
    position = {claim: index for index, claim in enumerate(claims)}
    return Diagram(claims, [(position[c], position[used]) for c in claims for used in uses[c]])
