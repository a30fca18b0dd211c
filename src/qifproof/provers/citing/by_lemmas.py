"""The moves that cite: a lemma that says the goal, or several from which it follows."""

import itertools
from collections.abc import Collection, Iterator, Sequence

from qifproof.provers.citing.bridges import is_a_definition
from qifproof.provers.citing.concluding import from_facts, obtained
from qifproof.provers.citing.derivations import Derivation
from qifproof.provers.citing.prover import Prover
from qifproof.provers.citing.survey import Fact, Survey

_MOST_LEMMAS_ALIKE, _MOST_CORES, _MOST_CHAINS = 2, 5, 2
# Of the goals that remain after one citation: those tried with comparisons of atoms, and as such.
_MOST_COMPARED, _MOST_REMAINDERS = 8, 3


def by_a_like_result(prover: Prover, goal: int) -> Derivation | None:
    """A named condition, or one on supports, from a lemma that concludes it on the same tables."""
    terms, samples, pool = prover.terms, prover.samples, prover.tools.pool
    calls = pool.calls
    has_cases = any(terms.op(node) == "or" for node in terms.parts([goal], calls.__contains__))
    is_one_index = terms.op(goal) != "for_all" and bool(terms.support(goal).indices)
    if goal not in calls and (is_one_index or not has_cases):
        return None
    survey = prover.survey(goal)
    survey.follow_conditions()

    tables = pool.on_tables(goal)

    def rank(fact: Fact) -> tuple[bool, bool, bool, int]:
        differs = samples.key(fact.condition) != samples.key(goal)
        only_restates = any(pool.on_tables(need) & tables for need in fact.needs)
        has_other_arguments = set(calls.get(fact.condition, ())).isdisjoint(calls.get(goal, ()))
        return differs, has_other_arguments, only_restates, sum(map(terms.size, fact.needs))

    results = survey.results()
    alike = [f for f in results if not rank(f)[0] or pool.on_tables(f.condition) & tables]
    alike.sort(key=rank)
    found = (from_facts(prover, goal, [fact]) for fact in alike[:_MOST_LEMMAS_ALIKE])
    return next((derivation for derivation in found if derivation is not None), None)


def by_a_use(prover: Prover, goal: int) -> Derivation | None:
    """A lemma that the author uses says the goal, perhaps at all indices and in other words."""
    terms, samples = prover.terms, prover.samples
    used = {step.condition for step in prover.known if step.kind == "use"}
    for fact in prover.survey(goal).stated() if used else ():
        is_alike = fact.source in used and terms.op(fact.condition) == terms.op(goal)
        if is_alike and samples.key(fact.condition) == samples.key(goal):
            says_it = prover.tools.leaves.follows(goal, [fact.condition])
            if says_it and (found := obtained(prover, fact)) is not None:
                return found
    return None


def by_names(prover: Prover, goal: int) -> Derivation | None:
    """From lemmas on the measures in play, which stay closed."""
    survey = prover.survey(goal)
    for _ in survey.by_names:
        if (found := _by_a_core(prover, survey)) is not None:
            return found
    signs = _signs(prover, survey) if prover.guesses_left >= 0 else []
    if (found := _by_a_core(prover, survey, signs)) is not None:
        return found
    return _by_a_chain(prover, survey, signs)


def by_values(prover: Prover, goal: int) -> Derivation | None:
    """With the lemmas that have a free vector, and with conjectures on what is left."""
    survey = prover.survey(goal)
    for _ in survey.by_names:
        pass
    for _ in survey.by_values:
        for guesses, among in _guesses(prover, survey):
            if (found := _by_a_core(prover, survey, guesses, among)) is not None:
                return found
    return None


def _signs(prover: Prover, survey: Survey) -> list[int]:
    """Of the goal's atoms, and of those in play that have no name. Lemmas give the others'."""
    further = prover.atoms.of(*(fact.condition for fact in survey.facts()))
    unnamed = [atom for atom in further if atom not in prover.tools.pool.calls]
    return list(prover.conjectures.signs(dict.fromkeys([*prover.atoms.of(survey.goal), *unnamed])))


def _guesses(prover: Prover, survey: Survey) -> Iterator[tuple[list[int], list[int] | None]]:
    """Sets of conjectures that may complete the facts, each with the atoms that matter then."""
    yield [], None
    if prover.guesses_left > 0:
        goal, atoms, conjectures = survey.goal, prover.atoms, prover.conjectures
        signs, results = _signs(prover, survey), (f for f in survey.every_fact() if not f.is_stated)
        yield signs, None
        remainders = list(conjectures.remainders(goal, (f.condition for f in results)).items())
        for remainder, fact in remainders[:_MOST_COMPARED]:
            yield [*signs, *conjectures.comparisons(atoms.of(remainder))], atoms.of(goal, fact)
        for remainder, fact in remainders[:_MOST_REMAINDERS]:
            yield [*signs, remainder], atoms.of(goal, fact)
        yield [*signs, *conjectures.comparisons(atoms.of(goal))], None


def _offered(
    prover: Prover, survey: Survey, guesses: Sequence[int], among: Collection[int] | None
) -> dict[int, Fact]:
    """The facts on these atoms. A conjecture that is one of the goals at hand would be a circle."""
    samples, offered = prover.samples, dict[int, Fact]()
    pending = set(map(samples.key, prover.pending))
    facts = survey.facts() if among is None else survey.every_fact()
    for fact in (*facts, *map(Fact, guesses)):
        is_circular = fact.source is None and samples.key(fact.condition) in pending
        is_circular = is_circular and not is_a_definition(prover.terms, fact.condition)
        matters = among is None or set(survey.relevance.atoms_of(fact.condition)) <= set(among)
        if matters and not is_circular and fact.condition not in survey.unproved:
            offered.setdefault(fact.condition, fact)
    return offered


def _by_a_core(
    prover: Prover, survey: Survey, guesses: Sequence[int] = (), among: Sequence[int] | None = None
) -> Derivation | None:
    """Ask z3 which facts are needed, and prove those. One that fails is left out the next time."""
    goal = survey.goal
    for _ in range(_MOST_CORES):
        offered = _offered(prover, survey, guesses, among)
        query = goal, frozenset(offered)
        if query in prover.asked or survey.relevance.leave_a_gap(list(offered)):
            return None
        prover.asked.add(query)
        core = prover.tools.selector.needed(prover.atoms, prover.samples, goal, list(offered))
        if core is None:
            return None
        if (found := _from_these(prover, survey, [offered[c] for c in core], guesses)) is not None:
            return found
    return None


def _from_these(
    prover: Prover, survey: Survey, facts: Sequence[Fact], guesses: Sequence[int]
) -> Derivation | None:
    # The guesses come last, and are the likeliest to fail.
    for fact in reversed(facts):
        if obtained(prover, fact, is_guess=fact.condition in guesses) is None:
            survey.unproved.add(fact.condition)
            return None
    found = from_facts(prover, survey.goal, facts)
    if found is None:
        survey.unproved.update([fact.condition for fact in facts if not fact.is_stated][-1:])
    return found


def _by_a_chain(prover: Prover, survey: Survey, signs: Sequence[int]) -> Derivation | None:
    """z3 gives up on many products. But bounds can be put one into another at the samples."""
    atoms, offered = prover.atoms, _offered(prover, survey, signs, None)
    if survey.goal in prover.asked or survey.relevance.leave_a_gap(list(offered)):
        return None
    prover.asked.add(survey.goal)
    for chain in itertools.islice(
        prover.conjectures.chains(survey.goal, list(offered)), _MOST_CHAINS
    ):
        among = set(atoms.of(survey.goal, *chain))
        own = {c: atoms.of(c) for c in offered if among.issuperset(atoms.of(c))}
        ranges = [c for c in own if len(own[c]) == 1 or atoms.are_plain(own[c])]
        wanted = [offered[c] for c in ranges if offered[c].is_stated or _is_a_sign(prover, c)]
        usable = [f for f in wanted if obtained(prover, f, is_guess=f.source is None) is not None]
        facts = list(dict.fromkeys([*usable, *map(offered.__getitem__, chain)]))
        if (found := _from_these(prover, survey, facts, signs)) is not None:
            return found
    return None


def _is_a_sign(prover: Prover, condition: int) -> bool:
    op, sides, _ = prover.terms.nodes[condition]
    return op == "le" and prover.terms.op(sides[0]) == "const" and prover.atoms.is_atom(sides[1])
