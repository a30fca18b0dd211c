"""Expanding a claim with quantifiers, suprema or n-th powers into ordinary claims, its parts.

It is a sequent calculus. If every part holds, so does the claim. A refutation is a proof, by the
same rules, that the claim is false at a point; so a part that fails refutes nothing by itself.

Trusted, with lemmas/restating.py and lemmas/copies.py:
sequents.py     what is left to prove on one branch, and the sequents that a claim starts from
forms.py        equivalent forms of a condition, which bring a quantifier to the top
rules.py        the rules that need no choice
moves.py        the rules that take one, such as a witness
laws.py         Farkas's lemma
parts.py        a sequent without quantifiers, as a claim
derivations.py  the tree of rules that a list of moves gives

Not trusted, since a witness is only ever a term in the variables that are in scope:
witnesses.py    the usual witnesses, and how a move writes one
"""
