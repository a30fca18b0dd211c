"""A claim with changes. `mutate` tries those that ask for more, and `repair` those that mend it.

changes.py     the kinds of change, and the parts of a claim that they touch
drafts.py      a claim with some changes, as a claim of its own
obligations.py  what a changed claim needs in order to be defined
rerunning.py   a trace's steps, taken again on other arguments
samples.py     points that meet a claim's hypotheses, and which way a change goes on them
sharpening.py  the changes that make a claim say more
variants.py    a claim with each of those
"""
