"""What is too wide for a phone is taken apart."""

import pytest

from qifproof.notation.layout import Atom, Script, infix, joined
from qifproof.notation.mathml import mathml


@pytest.mark.parametrize(("raised", "kind"), [(False, "subscript"), (True, "superscript")])
def test_only_a_long_script_can_wrap(raised, kind):
    def with_addends(count):
        total = joined(infix("+"), [Atom("name", "a")] * count)
        return mathml(Script(Atom("name", "V"), total, raised))

    assert kind not in with_addends(2)
    assert f'<span class="{kind}">' in with_addends(30)
    assert with_addends(30).count("<mi>a</mi>") == 30
