"""The static site: errata, ledger, a page for each claim, and figures.

figures.py       what a folder of proofs may declare
grid.py          every 2×2 joint of a given precision, as arrays
outline.py       a region's boundary, found from the predicate that was proved
plots.py         drawing the figures
dependencies.py  which claims use or cite which, laid out for drawing
pages.py         what all pages share: templates/, names and links
claim_pages.py   a page for each claim, with its evidence and the commands that recheck it
galleries.py     the pages of figures, and of regions for larger shapes
site.py          the summary, the ledger and the errata, and all files together
"""
