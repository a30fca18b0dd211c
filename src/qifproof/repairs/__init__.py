"""The nearest true statements to a claim. Each is only guessed here, and then verified as any is.

interface.py    the function that a user calls
search.py       which repairs to try, and in what order
inquiry.py      the verdicts on drafts of one claim, and the exact points known of it
running.py      what a draft with quantifiers does at a point
conditions.py   the usual side conditions
independences.py  those among random variables
hypotheses.py   the weakest of those that mend a claim, and the fewest signs to relax
edges.py        whether a weaker sign, or the exclusion of an edge, is all that it takes
triviality.py   repairs that would leave nothing to say
sizes.py        the sizes up to which a general claim is proved
slots.py        the places where a claim has a bound, and the term that each must cover
profiles.py     that term's greatest value, numerically, for each value of the parameters
recovery.py     exact numbers and formulas from those values
sharpness.py    whether a bound is attained, or only approached
irrational.py   a sharp constant that is no fraction
bounds.py       the sharp bound for each place
rewordings.py   one direction of a claim with quantifiers, or its quantifiers changed
factors.py      another constant or factor for such a claim
opening.py      the range of a term in it, with each bound variable as one more input
results.py      what `repair` returns
source.py       changes as lines of Python, and repairs as a lemma file
writing.py      that file, with only what `verify --strict` accepts
"""
