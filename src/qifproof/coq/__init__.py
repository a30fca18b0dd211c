"""Certified claims as Coq theorems. Nothing here is trusted: Coq checks what it writes.

The method is proof reconstruction: Coq searches for nothing, and is told each step. A theorem is
written from the lemma's own expressions, with the kernel's functions under their names. Its
certificate is about the checker's facts, which are polynomials in unknowns. To join the two, both
are brought to one normal form, with a proof of each rewrite. Each unknown is interpreted as the
term that it stands for, and what the checker assumes of it is proved. Each rule of the certificate
is then a lemma of theory/, and each polynomial identity is checked by reflection: Coq multiplies
out both sides and compares them. A counterexample gives a proof of the negation in the same way.

Coq's language:
theory/         the start of the prelude, and the rules with their proofs
terms.py        terms; tables.py builds tables of them, and printing.py prints them
scripts.py      proofs and rewrites; modules.py writes them out
names.py        names and comments; wrapping.py breaks long lines

Normal forms, which show that two terms agree:
algebra.py      polynomials, their signs, and identities by reflection
indices.py      indices that are a branch or an argmax
maxima.py       maxima
negations.py    the negation normal form of a condition
conditions.py   that one condition implies another; instances.py picks the indices to try
numbers.py      numbers, with all of the above
constants.py    conditions on constants, as at a counterexample; enclosures.py bounds them

What a theorem says:
nodes.py        the checker's statement as terms
signatures.py   the ways in which a function of the kernel is called; own_functions.py, an author's
laws.py         the notations for random variables; random_calls.py reads a call as one
restricted.py   those for `where=`
expressions.py  a lemma's expressions as terms, and each call as a definition, by symbolic_runs.py
ranges.py       what a quantifier over a domain ranges over; powers.py names the n-th powers
function_variables.py   that a variable is a convex function
reading.py      the printer for statements and definitions
theorems.py     a claim as a statement; prelude.py writes the kernel's definitions

That the checker's facts hold:
facts.py        interpretations of the checker's unknowns, and models, which prove its definitions
fixed_sizes.py  the model at fixed sizes
symbols.py      the interpretation on named sizes
sums.py         the checker's normal form of sums; values.py finds that of each node
named_sizes.py  the model on named sizes

That the certificate is right:
refutations.py  the checker's rules; citations.py applies a theorem, and gibbs.py Gibbs's law
convexity.py    that a formula is convex, where a theorem is applied at it
obligations.py  an obligation, by its refutation or from a general statement
claims.py       a claim, step by step

That a claim with quantifiers follows from its parts, which are ordinary claims:
contexts.py     what is known at a place in that proof
elements.py     that a table lies in a domain; finite_domains.py lists the events and mappings
extrema.py      a comparison with a supremum, as a quantifier
instantiations.py       the theorem of a part or of a lemma, at a sequent's terms
derivations.py  each rule of the expansion
expansions.py   the whole, or its negation

project.py      the files
"""
