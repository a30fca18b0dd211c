"""Where qifproof keeps what it can always work out again."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """It is outside the user's projects, and may be deleted at any time."""
    return Path(os.getenv("QIFPROOF_CACHE_DIR") or user_cache_path("qifproof"))
