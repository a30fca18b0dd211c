"""The procedures that look for a proof or a counterexample. The checker trusts none of them.

A proof is a refutation: the claim is negated and split into cases, and each case gets a
Positivstellensatz certificate, which is a sum of products of its facts that is both 0 and positive.
Linear and semidefinite programs find those in floats, and exact arithmetic recovers them. SMT
solvers give a second opinion, and sampling looks for counterexamples. See docs/search.md.

jobs.py               what their worker is asked to do
citing/               the search for a proof from known theorems
search/               the search for a certificate from first principles, at fixed sizes
general/              the search for one on named sizes
logarithms/           the choice of the laws of logarithms and roots that a proof cites
intervals/            inequalities in a few variables with those functions, by bounds on cells
quantifiers/          the witnesses and other moves that expand a claim with quantifiers
shannon.py            which of Shannon's inequalities give a claim on entropies
smt/                  scripts for z3 and cvc5, and running them
sampling/             random points, and numerical searches for a counterexample
column_generation.py  the loop in which both searches grow a linear program
linear_programs.py    solving such a program exactly
unsat_cores.py        asking z3 which facts a goal needs
batches.py            terms on named sizes at many points, in floats
writing.py            a proof as the JSON of a certificate
encoding.py           numbers, polynomials and points as JSON
outcome.py            what a search is told, and what it reports
work.py               the deterministic measure that limits a search
expansion.py          sympy's confirmation of a proof's identities
grounding.py          sums over named sizes, written out at fixed ones
"""
