"""Variants of a claim that ask a little more than it does.

changes.py    which changes to try
variants.py   a claim with one change, as a claim of its own
rerunning.py  a trace's steps, taken again on other arguments
"""
