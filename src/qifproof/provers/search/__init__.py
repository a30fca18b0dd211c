"""The search for certificates. Nothing here is trusted: the checker redoes every step."""
