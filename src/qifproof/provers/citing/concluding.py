"""From facts that have been chosen to their goal: each is proved, and then the step on reals."""

from collections.abc import Iterator, Sequence

from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.statement import Step
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.derivations import Citation, Derivation, joined
from qifproof.provers.citing.prover import Prover
from qifproof.provers.citing.survey import Fact

LEAST_WORK_ON_REALS, _WORK_WITHOUT_LAWS = 1_000_000, 100_000


def obtained(prover: Prover, fact: Fact, *, is_guess: bool = False) -> Derivation | None:
    """A derivation after which the fact follows by assumption."""
    condition, source, needs, instance = fact
    if source is None:
        return prover.guess(condition) if is_guess else prover.prove(condition)
    if (found := prover.prove_all(needs)) is None:
        return None
    is_a_conjunct = condition == source or condition in prover.terms.conjuncts(source)
    given = [source] if instance else [source, *needs]
    if not (is_a_conjunct or prover.tools.leaves.follows(condition, given, thorough=True)):
        return None
    if instance is None:
        return found
    return [*found, Citation(instance.lemma.theorem, instance.step, instance.is_conditional)]


def from_facts(prover: Prover, goal: int, facts: Sequence[Fact]) -> Derivation | None:
    each = [obtained(prover, fact) for fact in facts]
    if None in each:
        return None
    found = joined([derivation for derivation in each if derivation])
    return concluded(prover, found, goal, [fact.condition for fact in facts], prover.atoms)


def concluded(
    prover: Prover, found: Derivation | None, goal: int, facts: Sequence[int], atoms: Atoms
) -> Derivation | None:
    """What is `found` gives the facts. The goal follows from those, with these atoms closed."""
    if found is None:
        return None
    leaves = prover.tools.leaves
    goal, facts = _with_one_spelling(prover, goal, facts, atoms)
    if leaves.follows(goal, facts):
        return found
    if not atoms.is_on_reals(goal, *facts):
        last = _with_quantifiers(prover, goal, facts)
        return None if last is None else joined([found, last])
    opaque = atoms.with_powers_closed(goal, facts)
    if opaque and (last := _on_reals(prover, goal, facts, opaque, _WORK_WITHOUT_LAWS)):
        return joined([found, last])
    units = max(prover.tools.effort.units, LEAST_WORK_ON_REALS)
    last = _on_reals(prover, goal, facts, atoms, units)
    return None if last is None else joined([found, last])


def _on_reals(
    prover: Prover, goal: int, facts: Sequence[int], atoms: Atoms, units: float
) -> Derivation | None:
    found: Derivation = []
    for condition in dict.fromkeys(_side_conditions(prover, atoms, [goal, *facts])):
        if condition not in facts and (derivation := prover.prove(condition)) is not None:
            found, facts = joined([found, derivation]), [condition, *facts]
    closed = prover.tools.leaves.on_reals(atoms, prover.samples, goal, facts, units)
    return None if closed is None else [*found, closed]


def _with_quantifiers(prover: Prover, goal: int, facts: Sequence[int]) -> Derivation | None:
    """No statement on reals can hold them, so the goal is taken apart with the facts as steps."""
    inner = prover.knowing([Step("require", prover.terms.for_all(fact)) for fact in facts])
    if (parts := inner.parts_of(goal)) is not None:
        inner.guesses_left = min(inner.guesses_left, 0)
        return inner.prove_all(parts)
    domains = [step for step in prover.known if step.kind == "domain"]
    given = [*domains, *(Step("assume", fact) for fact in facts)]
    step = prover.tools.leaves.unfolded(goal, given, prover.tools.effort.units)
    return None if step is None else [step]


def _with_one_spelling(
    prover: Prover, goal: int, facts: Sequence[int], atoms: Atoms
) -> tuple[int, list[int]]:
    """Two atoms that the checker reads alike become one, and their equation goes."""
    terms, left = prover.terms, list(facts)
    for place in range(len(left)):
        op, sides, _ = terms.nodes[left[place]]
        are_atoms = op == "eq" and all(map(atoms.is_atom, sides))
        if are_atoms and prover.tools.leaves.is_an_identity(left[place]):
            new, old = sorted(sides, key=lambda side: (side not in atoms.of(goal), side))
            goal, *left = (atoms.replaced(each, old, new) for each in (goal, *left))
    return goal, [f for f in left if terms.op(f) != "eq" or len(set(terms.nodes[f].args)) > 1]


def _side_conditions(prover: Prover, atoms: Atoms, conditions: Sequence[int]) -> Iterator[int]:
    """What z3 took for granted: that sizes are positive, and that each term is defined."""
    terms, zero = prover.terms, prover.terms.number(0)
    for node in atoms.parts(*conditions):
        op, args, _ = terms.nodes[node]
        if op == "size":
            yield terms.add("le", terms.number(1), node)
        if atoms.is_atom(node) or not args or not atoms.of(args[-1 if op == "div" else 0]):
            continue
        signs = []
        if op == "div":
            signs = [
                terms.add("lt", zero, args[1]),
                terms.add("not", terms.add("eq", args[1], zero)),
            ]
        elif op == "power":
            signs = [terms.add(relation, zero, args[0]) for relation in ("lt", "le")]
        elif op in PRIMITIVES and PRIMITIVES[op].domain:
            signs = [terms.add("le" if PRIMITIVES[op].smt else "lt", zero, *args)]
        yield from [s for s in signs if s not in prover.pending and prover.samples.holds(s)][:1]
