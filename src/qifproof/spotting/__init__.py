"""Telling which Python files may declare lemmas, by reading them. None of them is run."""
