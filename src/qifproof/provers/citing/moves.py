"""What to try on a goal, and in which order. The moves that need no lemma are here too."""

from collections.abc import Iterator, Sequence
from functools import partial

from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Step
from qifproof.provers.citing import by_parts, monotone
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.by_lemmas import by_a_like_result, by_a_use, by_names, by_values
from qifproof.provers.citing.by_shannon import by_shannon, by_shannon_and_lemmas
from qifproof.provers.citing.concluding import LEAST_WORK_ON_REALS, concluded, from_facts, obtained
from qifproof.provers.citing.derivations import Derivation, joined, own_lemma
from qifproof.provers.citing.premises import choices_of_premises, ranges_in
from qifproof.provers.citing.prover import Move, Prover
from qifproof.provers.citing.survey import Fact
from qifproof.provers.citing.termwise import one_term_at_a_time, summing_lemma


def by_citation(prover: Prover, goal: int) -> Derivation | None:
    """A proof in which lemmas on measures do the work. Their hypotheses may take any means."""
    moves: list[Move] = [by_names, partial(by_parts.each_argument, by=by_citation)]
    if prover.parts_of(goal) is not None:
        moves = [by_a_like_result, partial(by_parts.each_part, by=by_citation)]
    return prover.attempt(goal, _with_shannon(prover, goal, moves))


def moves_for(prover: Prover, goal: int) -> list[Move]:
    return _with_shannon(prover, goal, _by_its_form(prover, goal))


def _with_shannon(prover: Prover, goal: int, moves: list[Move]) -> list[Move]:
    """A linear program is quick, so it comes first wherever the goal is about entropies."""
    basic = prover.tools.basic
    if basic is None or prover.terms.support(goal).indices:
        return moves
    if basic.bears_on(goal):
        return [by_shannon, by_shannon_and_lemmas, *moves]
    first, *others = moves
    if any(atom in prover.tools.pool.calls for atom in prover.atoms.of(goal)):
        return [partial(_by_shannon_unless, plainer=first), first, by_shannon_and_lemmas, *others]
    return [by_shannon, first, *others]


def _by_shannon_unless(prover: Prover, goal: int, plainer: Move) -> Derivation | None:
    """The linear program writes each independence as entropies, even where none are needed."""
    if (found := by_shannon(prover, goal)) is None:
        return None
    return found if (simpler := plainer(prover, goal)) is None else simpler


def _by_its_form(prover: Prover, goal: int) -> list[Move]:
    if prover.parts_of(goal) is not None:
        is_of_entries = not {"add", "mul", "sum_over"}.intersection(
            map(prover.terms.op, prover.terms.parts([goal]))
        )
        return [by_parts.each_part] if is_of_entries else [by_a_like_result, by_parts.each_part]
    atoms = prover.atoms.of(goal)
    names_a_measure = any(atom in prover.tools.pool.calls for atom in atoms)
    is_elementary = prover.atoms.are_plain(atoms) or _is_spoken_of(prover, goal)
    direct: list[Move] = [_on_reals] if is_elementary or _is_about_powers(prover, goal) else []
    direct += [by_parts.by_an_order, _function_off, by_parts.each_argument]
    direct += [by_parts.supposing, by_parts.by_a_witness, from_first_principles, _function_out]
    # A side condition that names no measure is seldom a lemma's.
    # Nor is an equation between two spellings of one measure.
    is_a_spelling = prover.terms.op(goal) == "eq" and bool(prover.pending)
    cites_first = (names_a_measure and not is_a_spelling) or _is_in_a_use(prover, atoms)
    first = [by_names, *direct] if cites_first else [*direct, by_names]
    plainly = partial(_term_by_term, by=_without_a_guess)
    return [
        by_a_use,
        *([by_parts.supposing] if _shares_its_premise(prover, goal) else []),
        partial(by_parts.one_alternative, first_by=by_citation),
        *first,
        plainly,
        by_values,
        _term_by_term,
        by_parts.each_direction,
        _on_reals,
        by_parts.on_each_side,
    ]


def _without_a_guess(prover: Prover, goal: int) -> Derivation | None:
    is_algebraic = not set(IRRATIONAL).intersection(
        map(prover.terms.op, prover.terms.parts([goal]))
    )
    moves: list[Move] = [from_first_principles] if is_algebraic else []
    is_plain = prover.atoms.are_plain(prover.atoms.of(goal))
    return prover.attempt(goal, [*moves, _on_reals] if is_plain else moves)


def _is_about_powers(prover: Prover, goal: int) -> bool:
    """Whether it has a power or an exponential, and each of its sums is within some function."""
    terms, atoms = prover.terms, prover.atoms
    calls = [n for n in atoms.parts(goal) if terms.op(n) in IRRATIONAL and not atoms.is_atom(n)]
    outside = set(atoms.of(goal)).difference(atoms.of(*calls))
    return any(terms.op(call) in ("power", "exp") for call in calls) and atoms.are_plain(outside)


def _is_in_a_use(prover: Prover, atoms: Sequence[int]) -> bool:
    """Whether the lemmas that the author uses speak of each sum and maximum among them."""
    compound = {atom for atom in atoms if not prover.atoms.are_plain([atom])}
    used = (step.condition for step in prover.known if step.kind == "use")
    return bool(compound) and compound.issubset(prover.atoms.of(*used))


def _shares_its_premise(prover: Prover, goal: int) -> bool:
    """Whether a known implication has the same premise, such as α < 1, which may hold or fail."""
    terms = prover.terms
    if (premise := by_parts.premise_of(terms, goal)) is None:
        return False
    denial = terms.nodes[goal].args[0]
    disjunctions = (terms.nodes[part] for part in prover.conjuncts if terms.op(part) == "or")
    is_shared = any(denial in each.args for each in disjunctions)
    return is_shared and not prover.samples.holds(denial) and not prover.samples.holds(premise)


def _is_spoken_of(prover: Prover, goal: int) -> bool:
    """Whether it is a disjunction, and a known one has the same atoms."""
    if prover.terms.op(goal) != "or":
        return False
    own, facts = prover.atoms.of(goal), prover.survey(goal).facts()
    return any(fact.is_stated and prover.atoms.of(fact.condition) == own for fact in facts)


def from_first_principles(prover: Prover, goal: int) -> Derivation | None:
    effort = prover.tools.effort
    every = effort.guesses > 1
    for given in choices_of_premises(prover.terms, prover.samples, prover.known, goal, every=every):
        # The search on named sizes gets more from a range than from a disjunction.
        ranges = {r: _entry_by_entry(prover, r) for r in ranges_in(prover.terms, given)}
        proved = {r: found for r, found in ranges.items() if found is not None}
        premises = (*given, *(Step("assume", each) for each in proved))
        if step := prover.tools.leaves.unfolded(goal, premises, effort.units):
            return [*joined(list(proved.values())), step]
    return None


def _entry_by_entry(prover: Prover, goal: int) -> Derivation | None:
    is_whole = prover.parts_of(goal) is None
    move: Move = _on_reals if is_whole else partial(by_parts.each_part, by=_entry_by_entry)
    return prover.attempt(goal, [move])


def _on_reals(prover: Prover, goal: int) -> Derivation | None:
    """With its atoms as plain numbers, of which only the hypotheses and the signs are known."""
    atoms, own = prover.atoms, set(prover.atoms.of(goal))
    if not (prover.terms.statement.sizes and own and atoms.is_on_reals(goal)):
        return None
    is_a_bare_comparison = prover.terms.op(goal) != "or" and len(atoms.parts(goal)) <= len(own) + 2
    if is_a_bare_comparison and not atoms.are_plain(own):
        return None
    stated = {f: atoms.of(f.condition) for f in prover.survey(goal).facts() if f.is_stated}
    linked = own.union(*(e for e in stated.values() if own.intersection(e) and atoms.are_plain(e)))
    facts = [fact for fact, its in stated.items() if linked.issuperset(its)]
    if prover.guesses_left >= 0:
        facts += map(Fact, prover.conjectures.signs(atoms.of(goal)))
        facts += map(Fact, prover.conjectures.small_bases(goal))
    usable = [f for f in facts if obtained(prover, f, is_guess=f.source is None) is not None]
    return from_facts(prover, goal, usable)


def _function_off(prover: Prover, goal: int) -> Derivation | None:
    bare = monotone.without_the_function(prover.terms, prover.atoms, goal)
    if bare is None or not prover.samples.holds(bare.comparison):
        return None
    # A side may be a measure that is such a function, as Rényi's divergence is.
    closed = prover.tools.pool.calls.keys() - prover.terms.nodes[goal].args
    atoms = Atoms(prover.terms, {*bare.arguments, *closed})
    return concluded(prover, prover.prove(bare.comparison), goal, [bare.comparison], atoms)


def _function_out(prover: Prover, goal: int) -> Derivation | None:
    """An increasing function comes out of a maximum or a minimum."""
    terms, calls = prover.terms, prover.tools.pool.calls
    for atom in prover.atoms.of(goal):
        outside = monotone.with_the_function_outside(terms, atom)
        if atom in calls or outside is None or not all(map(prover.samples.holds, outside.signs)):
            continue
        rest, orders = prover.atoms.replaced(goal, atom, outside.value), list[int]()
        found = prover.prove(rest)
        for order, facts, argument in monotone.both_orders(terms, atom, outside):
            if found is None:
                return None
            own = concluded(
                prover, prover.prove_all(facts), order, facts, Atoms(terms, {argument, *calls})
            )
            found, orders = None if own is None else joined([found, own]), [*orders, order]
        facts = [terms.add("eq", atom, outside.value), rest]
        equal = concluded(prover, found, facts[0], orders, Atoms(terms, {outside.value}))
        return concluded(prover, equal, goal, facts, Atoms(terms, {outside.value, *calls}))
    return None


def _term_by_term(prover: Prover, goal: int, by: Move = Prover.guess) -> Derivation | None:
    terms = prover.terms
    if prover.guesses_left < 0:
        return None
    for summed in one_term_at_a_time(terms, prover.samples, goal, list(_laws_for(prover, goal))):
        if (each := by(prover, summed.each)) is None:
            continue
        totals = (terms.bound("sum_over", [summed.generic], weight) for weight in summed.weights)
        found = prover.prove_all(terms.add("eq", total, terms.number(1)) for total in totals)
        statement = summing_lemma(terms.op(goal), len(summed.weights))
        proofs = prover.tools.leaves.searched(statement, (), (), LEAST_WORK_ON_REALS)
        if found is not None and proofs is not None:
            vectors = (
                terms.abstracted(v, [summed.generic]) for v in (summed.summand, *summed.weights)
            )
            arguments, axis = (
                [*vectors, *summed.multipliers],
                terms.sizes[terms.axis_of(summed.generic)],
            )
            return [*each, *found, own_lemma("sum", statement, proofs, arguments, [(axis,)])]
    return None


def _laws_for(prover: Prover, goal: int) -> Iterator[tuple[int, int]]:
    """The axis and the entry of each distribution on a named size that has the goal's variables."""
    parameters = prover.terms.support(goal).parameters
    for item in prover.survey(goal).items:
        if item.kind == "Prior" and item.support.parameters <= parameters:
            match item.axes:
                case ((str(name),),):
                    yield prover.terms.sizes.index(name), item.entries[0]
