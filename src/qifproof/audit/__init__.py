"""Which passages of a work hold, derived from the verdicts on the claims that cite them.

folder.py     what a folder of proofs declares
settling.py   a verdict for each claim: from stored evidence where it replays, or else anew
passages.py   what cites each passage, which a label names, and their order
ledger.py     the status of each passage
remarks.py    how a passage was read, and at which sizes it is proved
weights.py    how much a failing passage matters
findings.py   the whole audit: one finding for each fact, and counts for each work
fixes.py      misprints, and fixes as an auditor words them
errata.py     the author's page, with every fix in words
showing.py    one claim with its evidence, as text or LaTeX
"""
