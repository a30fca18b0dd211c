"""The search for certificates on named sizes. Nothing here is trusted: the checker redoes it all.

It works on the checker's normal form, in which a monomial is a product of sums, and a Skolem
function gives the index that attains a maximum. A case is closed by a Positivstellensatz
refutation whose addends are summed over indices. Column generation finds one: matching a part of a
monomial with a term of a fact instantiates that fact's quantifiers, and a linear program combines
the instances. Equations such as Σ_y C[x, y] = 1 are rewrite rules. Failing that, the goal is
multiplied by something positive, or the case is split, with iterative deepening.

Refuting a case
    prover.py        each obligation in turn, with ever more effort
    cases.py         closing one case, or splitting it
    columns.py       its column generation
    candidates.py    the instances of facts that could cancel a monomial
    factoring.py     closing a case whose goal is a product, by the sign of each factor
Adding facts to it
    consequences.py  what follows from a fact by computation: it summed, cleared or unfolded
    conjectures.py   signs that often hold, and alternatives of disjunctions that always do
    zeros.py         conjectures that terms are 0
    side_proofs.py   proving a conjecture with little effort
    squares.py       the squares that a statement writes
Keeping its facts
    context.py       what one case assumes and derives, with the proofs
    knowledge.py     those facts, indexed
    rewriting.py     normal forms modulo the equations that simplify
Terms
    matching.py      finding one sum within another
    variables.py     the variables that the search sums over
    symbols.py       the checker's symbols, and the facts in their definitions
    work_units.py    the work that each kind of step takes
"""
