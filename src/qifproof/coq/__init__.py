"""Certified claims as Coq theorems. Nothing here is trusted: a reader has the statements to read.

theory/         the start of the prelude, and the rules with their proofs
terms.py        Coq's terms; tables.py builds tables of them, and printing.py prints them
names.py        names and comments; wrapping.py breaks long lines

What a theorem says:
signatures.py   the ways in which a function of the kernel is called
wording.py      a lemma's expressions as terms, and each such call as a definition
theorems.py     a claim as a statement; prelude.py writes the definitions
nodes.py        the checker's statement as terms

That two wordings agree:
scripts.py      proofs; modules.py writes them out
algebra.py      polynomials, signs and identities
numbers.py      normal forms of numbers; maxima.py has those of maxima
conditions.py   that one condition gives another; negations.py moves their negations inwards
constants.py    conditions on constants, as at a counterexample; enclosures.py bounds them

That the certificate is right:
facts.py        the checker's facts, and their proofs at a fixed size
symbols.py      the same on named sizes, with values.py for the nodes and sums.py for normal forms
refutations.py  the checker's rules; laws.py has those of logarithms
obligations.py  an obligation, by its refutation or from a general statement
claims.py       a claim, step by step
project.py      the files
"""
