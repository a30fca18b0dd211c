"""The search for certificates at fixed sizes. Nothing here is trusted: the checker redoes it all.

The goal is negated, and the facts are split into cases until each has a Positivstellensatz
refutation. A linear program finds one among products of the facts (Handelman's form), either all
up to a degree or by column generation. A semidefinite program finds one with sums of squares. A
closed case leaves an infeasible core, which closes the cases that are symmetric to it. Signs at
sample points guide every choice. An atom is an unknown with a definition: a maximum, a minimum, a
quotient or a `where`.

Posing an obligation
    prover.py            each obligation in turn, with ever more effort
    problem.py           what is known of a statement before any obligation
    samples.py           the signs of polynomials at the sample points
    conjuncts.py         a goal as its conjuncts
    formulations.py      the first case: with the atoms' definitions, or with less
    scaling.py           dropping Σ = 1 where a claim is homogeneous
    conjectures.py       facts that hold at every sample, and are proved only if cited
    quotients.py         conjectures that relate quotients
Splitting it
    splitter.py          closing a case, or splitting it and closing the parts
    splits.py            where to split next
    case.py              the facts of one case, simplified
    forms.py             rewriting a fact while keeping its proof
Closing a case: the leaf provers
    symmetry.py          by an infeasible core, renamed
    products.py          by all products of facts up to a degree
    mixtures.py          by taking maxima as convex combinations
    witnesses.py         the new unknowns that `mixtures` needs
    columns.py           the column generation of `mixtures`
    squares.py           by sums of squares
    gram.py              their Gram matrices, and facial reduction
    semidefinite.py      semidefinite programs, and exact rounding
    remainders.py        polynomials modulo equations
Building the proof
    refutations.py       proofs with the facts that they cite, and facts derived on demand
    inlining.py          replacing a derived fact by the computation that gives it
    compaction.py        sharing repeated steps, and dropping needless ones
Arithmetic
    algebra.py           FLINT's polynomials
    monomials.py         monomials as integers
    algebraic_points.py  a solver's irrational model as a point for the checker
"""
