"""Proving a claim from known theorems, as a paper would. Nothing here is trusted.

As in Sledgehammer, lemmas are chosen by matching, z3 says which of them matter, and the searches
from first principles then prove the goal from those alone. Meanwhile each measure stays closed: it
is one unknown. Samples in floats steer all of it. Each subgoal becomes a lemma that the certificate
proves itself, so what is left of the claim follows by assumption. See docs/search.md.

Proving a goal
    strategy.py     when to cite, and when to search from first principles
    prover.py       the goals at hand, and those that are proved
    moves.py        what to try on a goal, and in which order
    by_parts.py     the moves that take it apart by its logical form
    by_lemmas.py    the moves that cite
    by_shannon.py   the moves that take Shannon's basic_inequalities.py, which basis.py names
    termwise.py     one term at a time
    monotone.py     taking off an increasing function
    gaps.py         what is missing, if all of that fails
Choosing facts
    index.py        the lemmas that may be cited, and the index of the core
    pool.py         the tables and measures in play
    matching.py     instances of lemmas, by the names of their measures
    screening.py    the same by the values of their terms, with vectors.py
    functions.py    lemmas at the claim's convex functions; jensen.py has the law of those
    bridges.py      equations between two ways to write one number
    conjectures.py  signs, comparisons and remainders that hold at the samples
    survey.py       all those facts, for one goal
    relevance.py    which of them could serve it
    selection.py    which of them it needs, by z3
Certifying
    concluding.py   from the chosen facts to the goal
    chains.py       those facts in the order of a chain
    leaves.py       one subgoal, handed to the searches, with its premises.py
    assumption.py   proving what is already known
    derivations.py  the citations, as a certificate has them
Terms
    terms.py        terms with generic indices
    atoms.py        which of their parts stay closed
    samples.py      their values at the points of drawing.py
"""
