"""The moves that take a goal apart by its logical form."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from qifproof.logic.statement import HYPOTHESES, Step
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.concluding import concluded
from qifproof.provers.citing.derivations import Derivation, on_the_claims_variables, written
from qifproof.provers.citing.prover import Move, Prover
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms


def each_part(prover: Prover, goal: int, by: Move | None = None) -> Derivation | None:
    """A conjunction by its conjuncts, and a quantifier at a generic index."""
    parts = prover.parts_of(goal)
    return None if parts is None else prover.prove_all(parts, by)


def each_argument(prover: Prover, goal: int, by: Move | None = None) -> Derivation | None:
    """A maximum is at most a bound if each of its arguments is, and a minimum likewise."""
    terms = prover.terms
    op, sides, _ = terms.nodes[goal]
    for place, extreme in enumerate(("max", "min")) if op in ("le", "lt") else ():
        if terms.op(sides[place]) == extreme and not prover.atoms.is_atom(sides[place]):
            arguments = terms.nodes[sides[place]].args
            each = [terms.add(op, *sides[:place], arg, *sides[place + 1 :]) for arg in arguments]
            closed = Atoms(terms, {*arguments, sides[1 - place]})
            return concluded(prover, prover.prove_all(each, by), goal, each, closed)
    return None


def each_direction(prover: Prover, goal: int) -> Derivation | None:
    """An equation, from two inequalities."""
    terms = prover.terms
    op, sides, _ = terms.nodes[goal]
    if op != "eq" or prover.guesses_left < 0:
        return None
    both = [terms.add("le", *sides), terms.add("le", *sides[::-1])]
    return concluded(prover, prover.prove_all(both, Prover.guess), goal, both, Atoms(terms, sides))


def one_alternative(prover: Prover, goal: int, first_by: Move) -> Derivation | None:
    """A disjunction on measures or tables, by an alternative that always seems to hold."""
    terms, atoms = prover.terms, prover.atoms
    op, args, _ = terms.nodes[goal]
    names_a_measure = any(atom in prover.tools.pool.calls for atom in atoms.of(goal))
    if op != "or" or (atoms.is_on_reals(goal) and not names_a_measure):
        return None
    for alternative in filter(prover.samples.holds, args):
        by = Prover.prove if atoms.are_plain(atoms.of(alternative)) else first_by
        if (found := by(prover, alternative)) is not None:
            return found
    return None


def on_each_side(prover: Prover, goal: int) -> Derivation | None:
    """By cases on a hypothesis that two numbers differ, as an order does from 1."""
    terms, atoms = prover.terms, prover.atoms
    assumed = [step.condition for step in prover.known if step.kind == "assume"]
    for hypothesis in assumed if not terms.support(goal).indices else ():
        op, args, _ = terms.nodes[hypothesis]
        if op == "not" and terms.op(args[0]) == "eq" and atoms.are_plain(atoms.of(hypothesis)):
            pairs = itertools.permutations(terms.nodes[args[0]].args)
            cases = [terms.add("lt", *pair) for pair in pairs]
            if not any(map(prover.samples.holds, cases)):
                each = [terms.add("or", terms.add("not", case), goal) for case in cases]
                found = prover.prove_all(each, supposing)
                follows = found is not None and prover.tools.leaves.follows(
                    goal, [hypothesis, *each]
                )
                return found if follows else None
    return None


def by_an_order(prover: Prover, goal: int) -> Derivation | None:
    """Two terms differ if one is the less."""
    terms = prover.terms
    op, args, _ = terms.nodes[goal]
    if op != "not" or terms.op(args[0]) != "eq":
        return None
    sides = terms.nodes[args[0]].args
    for less in (terms.add("lt", *pair) for pair in itertools.permutations(sides)):
        if prover.samples.holds(less):
            return concluded(prover, prover.prove(less), goal, [less], Atoms(terms, sides))
    return None


def premise_of(terms: Terms, condition: int) -> int | None:
    """That of an implication, which is written "not A, or B"; None for any other condition."""
    op, args, _ = terms.nodes[condition]
    is_an_implication = op == "or" and len(args) == 2 and terms.op(args[0]) == "not"
    return terms.nodes[args[0]].args[0] if is_an_implication else None


def supposing(prover: Prover, goal: int) -> Derivation | None:
    """An implication, as a lemma that has its premise as a hypothesis."""
    terms = prover.terms
    if (supposed := premise_of(terms, goal)) is None or terms.support(goal).indices:
        return None
    if prover.atoms.are_plain(prover.atoms.of(goal)):
        return None
    premise, conclusion = Step("assume", supposed), terms.nodes[goal].args[1]
    known = [Step(s.kind if s.kind in HYPOTHESES else "assume", s.condition) for s in prover.known]
    steps = [*known, premise, Step("conclusion", conclusion)]
    statement, numbers = on_the_claims_variables(terms, steps)
    inner = prover.knowing([premise], Samples(terms, prover.tools.domains, statement))
    inner.pending = [each for each in inner.pending if each != conclusion]  # It has more to go on.
    if (found := inner.prove(conclusion)) is None:
        return None
    if (proofs := written(terms, statement, {len(steps) - 1: found}, numbers)) is None:
        return None
    return [replace(prover.tools.leaves.on_the_claim(statement, proofs), conditional=True)]


def by_a_witness(prover: Prover, goal: int) -> Derivation | None:
    """Some index does if one does that attains a maximum of the claim, or has the widest margin."""
    terms = prover.terms
    if terms.op(goal) != "for_some":
        return None
    axis, known = terms.axis_of(goal), (step.condition for step in prover.known)
    extremes = filter(terms.is_extreme, terms.parts([goal, *known]))
    witnesses = [terms.best_index(node) for node in extremes if terms.axis_of(node) == axis]
    for witness in (
        *witnesses,
        *_with_the_widest_margin(terms, goal),
        terms.add("first", value=axis),
    ):
        shown = terms.body_at(goal, witness)
        would_do = prover.samples.holds(shown) and prover.tools.leaves.follows(goal, [shown])
        if would_do and (found := prover.prove(shown)) is not None:
            return found
    return None


def _with_the_widest_margin(terms: Terms, for_some: int) -> Iterator[int]:
    [body] = terms.nodes[for_some].args
    for op, sides, _ in (terms.nodes[each] for each in (body, *terms.nodes[body].args)):
        if op in ("le", "lt"):
            signed = (terms.scaled(-1, sides[0]), sides[1])
            margin = terms.joined("add", (side for side in signed if not terms.is_closed(side)))
            yield terms.add("argmax_over", margin, value=terms.axis_of(for_some))
