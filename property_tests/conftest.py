import os
import sys
from pathlib import Path

import pytest

# The generators and oracles that several tests share are modules beside this file.
sys.path.append(str(Path(__file__).parent))


@pytest.fixture
def cases():
    """How many random cases to try: a quick default, or QIFPROOF_CASES for a long run."""
    return lambda default: int(os.environ.get("QIFPROOF_CASES", default))
