"""The lemma language: domains, sources, claims, and how they are traced and loaded."""
