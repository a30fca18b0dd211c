"""The proof of a Shannon-type claim, as a paper would give it.

The certificate says which of Shannon's inequalities are needed. Their multiples are found again in
exact arithmetic, so each printed line is true by itself.

forms.py        nodes as exact linear combinations of joint entropies
sums.py         such combinations as they are written
conditions.py   a claim's conditions, as comparisons of those sums
chains.py       one comparison, as a chain with a reason on each line
inequalities.py the inequalities that a certificate draws on
proofs.py       a whole claim: its parts, its cases and its contradictions
"""
