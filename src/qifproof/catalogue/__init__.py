"""Finding a theorem: by its topic, by its usual name, or by words. Nothing here decides a verdict.

measures.py   the usual names of the kernel's measures, and which of them a claim mentions
names.py      what a lemma is called, and the topic of its file
topics.py     one entry for each lemma, whatever its sizes or parts, arranged by topic
using.py      the Python that uses a lemma
bounds.py     which measure bounds which, read from the claims' traces
words.py      text as the words that a search compares
search.py     the one search of `qifproof list` and of the report
"""
