"""The search for certificates at fixed sizes; see docs/search.md. The checker redoes every step."""
