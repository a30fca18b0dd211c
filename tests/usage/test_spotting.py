"""Which files pytest takes for lemma files. They are only read."""

import pytest

from qifproof.spotting.spotter import Spotter

HELPER = """
from qifproof import Joint, lemma, reals

def make(function):
    return lemma(x=reals())(function)

def indirectly(function):
    return make(function)

def harmless():
    return Joint([[1]])

class Family:
    def __init__(self):
        make(self)

@lemma(x=reals())
def finished(x):
    return x == x

MAKERS = []
MAKERS.append(make)

def set_up():
    global late
    late = lemma
"""
DECLARING = [
    "from helper import indirectly\nindirectly(f)",
    "from helper import Family\nclass Mine(Family): pass",
    "from helper import MAKERS\nMAKERS[0](f)",
    "import helper\nhelper.late(f)",
    "import helper\ngetattr(helper, name)(f)",
    "import os; import helper as h; h.make(f)",
    "from helper \\\n    import harmless, \\\n    make\nmake(f)",
    "try: from helper import make\nexcept ImportError: pass\nmake(f)",
    "def go():\n    from helper import make\n    make(f)\ngo()",
    "from helper import make\n@at_once\ndef go():\n    make(f)",
    "\ufefffrom helper import make\r\nmake(f)",
    "from qifproof.lemmas.region import exact_region as region\nregion()",
    "from dependent import law\nlaw()",
]
INNOCENT = [
    "from helper import *\nharmless()",
    "from helper import make",
    "import helper\nhelper.harmless()",
    "from helper import finished\nfrom qifproof import verify\nverify(finished)",
    "from helper import make\ndef main():\n    make(f)\nif __name__ == '__main__':\n    main()",
    "from helper import harmless\nfrom words import lemma\nlemma('ran')",
    "from qifproof import Joint\ndef (",
    "from independent import law\nlaw()",
]


@pytest.mark.parametrize("text", DECLARING + INNOCENT)
def test_a_file_is_taken_if_importing_it_may_make_a_lemma(text, tmp_path, monkeypatch):
    files = {
        "project/file.py": text,
        "project/helper.py": HELPER,
        "site-packages/dependent.py": "from qifproof import lemma as law",
        "site-packages/dependent-1.dist-info/METADATA": "Name: dependent\nRequires-Dist: qifproof",
        "site-packages/dependent-1.dist-info/RECORD": "dependent.py,,",
        "site-packages/independent.py": "from qifproof import lemma as law",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content.encode())
    monkeypatch.syspath_prepend(tmp_path / "site-packages")
    taken = Spotter(tmp_path / "project").may_declare_lemmas(tmp_path / "project/file.py")
    assert taken == (text in DECLARING)
