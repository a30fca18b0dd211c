"""The static site: a reference by topic, the ledger and errata, a page for each claim, and figures.

figures.py       what a folder of proofs may declare
grid.py          every 2×2 joint of a given precision, as arrays
outline.py       a region's boundary, found from the predicate that was proved
plots.py         drawing the figures
dependencies.py  which claims use or cite which, laid out for drawing
layers.py        a graph laid out in layers, for the drawing of bounds
cache.py         what need not be printed or drawn again for the next report
garbage.py       keeping the garbage collector out of the way
printouts.py     proofs in words, and the files for Coq
downloads.py     the files that a reader may save
proof_markup.py  the lines of a proof as HTML
pages.py         what all pages share: templates/, names and links
checks.py        a claim's table of checks
rechecks.py      its evidence, with the commands that recheck it
alternatives.py  what is proved in its place, if it fails
claim_pages.py   its page
reference.py     a page for each topic, and that of the bounds between measures
galleries.py     the pages of figures, and of regions for larger shapes
site.py          the front page with the ledger, the errata, the search's index, and all together
"""
