"""Claims, counterexamples and certificates as mathematics. Nothing here decides a verdict.

Whoever edits a lemma sees the names of its source. Whoever reads one sees the `field`'s symbols.

layout.py       formulas as trees of symbols, fractions and matrices
text.py, latex.py, mathml.py   those trees in three formats
latex_characters.py, latex_prose.py   Unicode, and sentences with formulas in them, as LaTeX
graph.py        a claim's expressions as they were written, with measures kept by name
symbols.py      how each name of a claim looks, so that no two look alike
letters.py      the letters of its indices
calls.py        which functions are written by name, and which are unfolded
lambdas.py      Python functions as formulas, and the calls of convex functions
measures/       the field's symbol for each function of the kernel, and its meaning
random_variables.py   the same for the functions of random variables
outcomes.py     a law of numbers, as a table and in words
lines.py        the convex function of a counterexample
pieces.py       a formula, with how tightly it binds
formulas.py     one operation as a layout, with the brackets that it needs
relations.py    the same for comparisons and connectives
indices.py      the same for entries, sums, maxima, quantifiers and tables on a named size
domains.py      domains, and the quantifiers and suprema over them
names.py        the names that a lemma's author gave to its terms
abbreviations.py  whole expressions, with names for long or repeated parts
statements.py   a whole claim, and a point on which it fails, line by line
side_conditions.py   what it must meet to be defined
glossary.py     what its symbols mean
headlines.py    the sentence that stands for it
changes.py      a change to a claim, in plain text
python.py       a claim's expressions as Python again
python_code.py  arithmetic among those, with Python's brackets
python_laws.py  the calls of P and E among those
summary.py      a result in plain text
open_parts.py   the conjunct and the case that a search left open
algebra.py      the checker's polynomials and facts
proofs/         a certificate as the proof that a paper would give
outlines.py     a long one as a tree
shannon/        the proof of a claim that follows from Shannon's inequalities
notebook.py     what a notebook displays
"""
