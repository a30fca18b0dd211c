"""A lemma's random variables are one variable of its claim: their joint law."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from qifproof.kernel.laws import Law, RandomVariable
from qifproof.kernel.random_variables import joint_law
from qifproof.lemmas.domains import Domain

_USUAL_NAME = "P"


def with_one_law(domains: Mapping[str, Domain]) -> Mapping[str, Domain]:
    """The domains as a lemma declares them, with their law in place of the random variables."""
    labels = tuple(name for name, domain in domains.items() if domain.kind is Law)
    if not labels:
        return domains
    name = _USUAL_NAME
    while name in domains:
        name += "_"
    sizes = tuple(size for label in labels for size in domains[label].sizes)
    law = replace(domains[labels[0]], sizes=sizes, labels=labels)
    return dict((name, law) if own in labels else (own, domain) for own, domain in domains.items())


def as_declared(domains: Mapping[str, Domain]) -> dict[str, Domain]:
    """The inverse: a domain for each parameter of the lemma's function."""
    declared = {}
    for name, domain in domains.items():
        for place, label in enumerate(domain.labels):
            declared[label] = replace(domain, sizes=domain.sizes[place : place + 1], labels=())
        if not domain.labels:
            declared[name] = domain
    return declared


def unpacked(domains: Mapping[str, Domain], values: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of the lemma's function, from a value for each variable of its claim."""
    arguments: dict[str, Any] = {}
    for name, domain in domains.items():
        for place, label in enumerate(domain.labels):
            arguments[label] = RandomVariable(values[name], place, label)
        if not domain.labels:
            arguments[name] = values[name]
    return arguments


def packed(domains: Mapping[str, Domain], arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The inverse. Any random variables of one law, or tuples of them, may be the arguments."""
    return {
        name: _law_of([arguments[label] for label in domain.labels])
        if domain.labels
        else arguments[name]
        for name, domain in domains.items()
    }


def _law_of(groups: list[Any]) -> Law:
    first = groups[0]
    if isinstance(first, RandomVariable) and len(groups) == len(first.law.axes):
        own = [isinstance(each, RandomVariable) and each.law is first.law for each in groups]
        if all(own) and [each.place for each in groups] == list(range(len(groups))):
            return first.law
    return joint_law(groups)
