"""A certificate that the checker has accepted, as the proof that a paper would give.

Each line is a fact of the certificate, or follows from one of its identities by the checker's own
arithmetic. A name is put only for a polynomial that equals it.

vocabulary.py   the claim's names for its measures, tables and terms
laws.py         the marginals that get names, and the groups of random variables in a citation
instances.py    the arguments of the lemmas that it cites, and the measures that those mention
formulas.py     the formula that is put for a lemma's convex function
values.py       each node as a polynomial, in its simplest form
rewriting.py    one polynomial put for another, under sums and at any indices
terms.py        polynomials as formulas, folded back into names
unknowns.py, notation.py   the same for the checker's symbols, and for facts and nodes
conditions.py   one condition in a line of text, for a message
grounds.py, definitions.py   the reason of a line
dependence.py   what a step rests on, and how hard it is
restating.py    a proof with fewer steps, or under a renaming
chains.py       the order in which an identity's terms make a chain
gibbs.py        the links that Gibbs's inequality gives
citations.py    the reason that a lemma or a law gives
convexity.py    Jensen's inequality, and why a formula is convex
bounds.py       inequalities that differ only in a constant
intervals.py    a proof by bounds on functions, in outline
identities.py   an identity as a chain, or as a sum of products
witnesses.py    the unknowns that a proof makes, and symmetry
scopes.py       where a line stands, and how much is printed
refutations.py  one obligation's proof: its steps, parts and cases
conjuncts.py    steps that say the same, or that make a chain
steps.py        a whole statement's proof, with the lemmas that it cites
derivation.py   that proof, in as much detail as fits
"""
