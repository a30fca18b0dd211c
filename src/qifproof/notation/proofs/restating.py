"""A certificate's proofs, restated so that they take fewer steps to tell."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Fact, Junction, Sign, unknowns_in
from qifproof.checker.proofs import (
    Cases,
    Citation,
    Have,
    Identity,
    Last,
    Mixture,
    Proof,
    Quotient,
    Recall,
    Step,
)
from qifproof.checker.renaming import renamed
from qifproof.notation.proofs.dependence import cited_by, is_positive, placed
from qifproof.notation.proofs.notation import difference_in
from qifproof.notation.proofs.rewriting import scaled


class Part(NamedTuple):
    """The denial of a `whole` part of a goal, and as much of it as the `proof` refutes."""

    whole: Fact
    denial: Fact
    proof: Proof


def with_equations_whole(step: Cases, known: int) -> Iterator[Part]:
    """An equation is denied by two cases. If one is refuted by equations alone, that shows it."""
    remaining = list(step.each)
    while remaining:
        denial, by = remaining.pop(0)
        both = Junction("or", (denial, *(other for other, _ in remaining[:1])))
        products = by.last.products if isinstance(by.last, Identity) and not by.steps else ()
        counts = {
            [cited.position for cited in product.factors].count(known) for product in products
        }
        if counts == {1} and difference_in(both) is not None:
            del remaining[0]
            yield Part(both, denial, by)
        else:
            yield Part(denial, denial, by)


def spliced(proof: Proof, known: int, denied: int) -> Proof:
    """With the steps that only restate the denial put into the last identity.

    Each has an identity of its own, in which its claim is denied. Adding that cancels the claim.
    """
    steps, _ = placed(proof, known)
    restating, last = {denied}, proof.last
    for step, positions in steps:
        restating.update(positions if restating & cited_by(step, positions.start) else ())
    for step, positions in reversed(steps):
        if not isinstance(last, Identity) or positions.start not in restating:
            continue
        if (
            not isinstance(step, Have)
            or step.over
            or step.by.steps
            or not isinstance(step.by.last, Identity)
        ):
            break
        (ours, rest), (theirs, more) = (
            _apart(each, positions.start) for each in (last, step.by.last)
        )
        earlier = restating & cited_by(step, positions.start)
        if not (ours and theirs and all(_apart(more, position)[0] for position in earlier)):
            break
        times = ours / theirs
        products = [each._replace(weight=each.weight * times) for each in more.products]
        multiples = [
            each._replace(multiplier=scaled(each.multiplier, times)) for each in more.multiples
        ]
        last = Identity([*products, *rest.products], [*multiples, *rest.multiples])
    return Proof(proof.steps, last)


def with_squares(identity: Identity) -> Identity:
    """A fact that is a factor twice gives a square, whatever its sign. So it need not be cited."""
    products = []
    for product in identity.products:
        factors, roots = list[Citation](), list(product.roots)
        for cited in product.factors:
            if cited in factors:
                factors.remove(cited)
                roots.append(cited.fact.polynomial)
            else:
                factors.append(cited)
        products.append(product._replace(factors=tuple(factors), roots=tuple(roots)))
    return identity._replace(products=products) if any(map(is_positive, products)) else identity


def _apart(identity: Identity, position: int) -> tuple[Fraction, Identity]:
    """The weight of that fact, and the other terms. It is 0 unless the fact stands alone."""
    having = [p for p in identity.products if any(c.position == position for c in p.factors)]
    others = [p for p in identity.products if all(c.position != position for c in p.factors)]
    alone = all(len(p.factors) == 1 and not (p.roots or p.over) for p in having)
    return Fraction(sum(p.weight for p in having) if alone else 0), identity._replace(
        products=others
    )


def recalled(recall: Recall) -> Proof:
    """The proof of its infeasible core, about the facts that it cites."""
    own = unknowns_in(recall.core.facts)
    return _Renaming({u: v for u, v in recall.renaming.items() if u in own}).proof(recall.core.by)


class _Renaming:
    """At a fixed size, which has no sums."""

    def __init__(self, images: Mapping[int, int]) -> None:
        self._images = images

    def proof(self, proof: Proof) -> Proof:
        return Proof(list(map(self._step, proof.steps)), self._last(proof.last))

    def _fact(self, fact: Fact) -> Fact:
        if isinstance(fact, Sign):
            return self._sign(fact)
        return Junction(fact.op, tuple(map(self._fact, fact.parts)))

    def _sign(self, sign: Sign) -> Sign:
        return Sign(renamed(sign.polynomial, self._images), sign.relation)

    def _cited(self, citation: Citation) -> Citation:
        return citation._replace(source=self._fact(citation.source))

    def _step(self, step: Step) -> Step:
        match step:
            case Have(claim, over, by):
                return Have(claim := self._sign(claim), over, self.proof(by), claim)
            case Mixture(disjunction, shares, result):
                return Mixture(self._cited(disjunction), shares, self._fact(result))
            case Quotient(top, divisor, unknown, result):
                top = renamed(top, self._images)
                return Quotient(top, self._cited(divisor), unknown, self._fact(result))
        return step

    def _last(self, last: Last) -> Last:
        images = self._images
        if isinstance(last, Cases):
            each = [(self._fact(case), self.proof(by)) for case, by in last.each]
            return Cases(self._cited(last.disjunction), each)
        if isinstance(last, Recall):
            inner = {u: last.renaming.get(u, u) for u in unknowns_in(last.core.facts)}
            both = {u: images.get(v, v) for u, v in inner.items()}
            return Recall(last.core, both, list(map(self._cited, last.citations)))
        products = [
            each._replace(
                factors=tuple(map(self._cited, each.factors)),
                roots=tuple(renamed(root, images) for root in each.roots),
            )
            for each in last.products
        ]
        multiples = [
            each._replace(
                equality=self._cited(each.equality), multiplier=renamed(each.multiplier, images)
            )
            for each in last.multiples
        ]
        return Identity(products, multiples)
