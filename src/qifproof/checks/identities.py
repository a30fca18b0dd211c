"""The identities in which an accepted proof ends, for whoever checks them again."""

from collections.abc import Iterator
from typing import Any

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.polynomials import read_polynomial
from qifproof.checker.rules import assuming


def identities(facts: list[Fact], proof: Any) -> Iterator[tuple[list[Any], Any]]:
    """Each with the facts that it may cite."""
    *lemmas, last = proof
    for step in lemmas:
        claimed = Sign(read_polynomial(step["have"]), step["is"])
        yield from identities(assuming(facts, claimed.negation), step["by"])
        facts = [*facts, claimed]
    if "cases" in last:
        for case, why in zip(leaves([facts[last["cases"]]], "or"), last["each"], strict=True):
            yield from identities(assuming(facts, case), why)
    else:
        yield facts, last
