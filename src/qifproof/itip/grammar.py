"""The notation, and what to say when a text departs from it."""

import re
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from qifproof.errors import QifproofError
from qifproof.itip.slips import slip

# The lexer tries only the terminals that may come next. So "-" is a link after a name and a sign
# after a measure, and "H" is a name unless a bracket follows it.
_GRAMMAR = r"""
?start: comparison | chain | independence | mutual | function

comparison: sum (RELATION sum)+
sum: (PLUS | MINUS)? product ((PLUS | MINUS) MINUS? product)*
?product: factor
    | product TIMES signed  -> multiplied
    | product SLASH signed  -> divided
    | product operand       -> juxtaposed
?signed: factor | MINUS factor -> sum
?factor: operand | NUMBER -> number
?operand: _OPEN sum _CLOSE | "[" sum "]"
    | _H joint (_BAR joint)? _CLOSE                     -> entropy
    | _I joint ((_SEMICOLON | _COLON) joint)+ given _CLOSE -> information
    | _FRACTION "{" sum "}" "{" sum "}"                 -> fraction

chain: group ((ARROW | MINUS | SLASH) group)+
    | _MARKOV member (COMMA member)* _CLOSE             -> listed_chain
mutual: group (DOT group)+ given
    | _INDEP member (COMMA member)+ _CLOSE              -> listed_mutual
independence: group _PERP group given
function: group _COLON group

given: (_BAR joint)?
joint: member (COMMA member | NAME)*
group: member (COMMA member)*
?member: NAME | _OPEN group _CLOSE

_H.2: /[H𝐻]\s*(\\left)?\(/
_I.2: /[I𝐼]\s*(\\left)?\(/
_MARKOV.2: /markov\s*\(/
_INDEP.2: /indep\s*\(/
NUMBER.2: /([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?|[¼-¾⅐-⅞]/
NAME: /[^\W\d_](_\{\w+\}|(?!_\|_)[\w\u0300-\u036f])*['′’″]*/
RELATION: /<=|>=|==|!=|[<>=≤≥≦≧⩽⩾≠]|\\(le|ge|ne)q?(?![a-z])/
ARROW.2: /<-+>|-+>|-o-|--|[→⟶↔⟷⊸]|\\(to|(left)?rightarrow)(?![a-z])/
_PERP.2: /_\|_|⊥⊥?|[⫫⟂]|\\perp(\s*\\perp)?(?![a-z])/
_BAR: /[|∣]|\\mid(?![a-z])/
TIMES: /[*·⋅×∗]|\\(cdot|times)(?![a-z])/
_FRACTION: /\\[dt]?frac/
MINUS: /[-−–—‐‑]/
_SEMICOLON: /[;&]/
_COLON: ":"
_OPEN: "("
_CLOSE: ")"
PLUS: "+"
SLASH: "/"
COMMA: ","
DOT: "."

%ignore /[\s\u200b\u2060-\u2062\ufeff$]|\\[,;! ]|\\(left|right)(?![a-z])/
"""

_TERMINALS = {
    "NAME": "a variable",
    "_H": "H(…)",
    "_I": "I(…)",
    "NUMBER": "a number",
    "RELATION": "a relation such as <=",
    "PLUS": '"+"',
    "COMMA": '","',
    "_SEMICOLON": '";"',
    "_BAR": '"|"',
    "ARROW": '"->"',
    "_PERP": '"_|_"',
    "_CLOSE": '")"',
    "RSQB": '"]"',
    "LBRACE": '"{"',
    "RBRACE": '"}"',
    "$END": "the end",
}
_HERE = "\0"
# Patterns for the text with a mark at the slip. The first that is found gives the advice.
_ADVICE = {
    rf"\)\s*={_HERE}[<>]": "Write <= for ≤ and >= for ≥, and each constraint after a --given.",
    rf"{_HERE}(=>|⇒|⟹|>>|\\Rightarrow|implies|if\b|given\b)|[=>]{_HERE}>": (
        "Put each constraint after a --given of its own, and the conclusion alone as the claim."
    ),
    rf"[0-9]{_HERE},[0-9]": "Write a decimal with a point, as in 0.5, and no comma in a number.",
    rf"\bI\s*\([^;:&()]*{_HERE}[|)]": "Write I(X;Y) with a semicolon; a comma makes a pair.",
    rf"\bH\s*\([^()]*{_HERE}[;:]": "Write H(X,Y) for a joint entropy, or I(X;Y).",
    rf"[HI]\s*\([^()]*{_HERE}[-+*^⊕=(]": (
        "Only names stand here. Write X,Y for a pair. For a function of X and Y, "
        'take a new name Z and add --given "Z:X,Y".'
    ),
    rf"{_HERE}(<-|←)": "Write a Markov chain in one direction: X <- Y -> Z is X -> Y -> Z.",
    rf"(⊥|⫫|_\|_).*{_HERE}(⊥|⫫|_\|_)": (
        "Write X.Y.Z for mutual independence, and give each other one a --given of its own."
    ),
    rf"{_HERE}(,|&|;|and\b)[^()]*[HI]\(": "Give each constraint a --given of its own.",
    rf"{_HERE}[hi]\(|\b[hi]{_HERE}\(": "Write H and I as capitals.",
    rf"^\w+\s*{_HERE}=\s*\w+\(": 'Write "Y:X" to say that Y is a function of X.',
    rf"^\w+\s*{_HERE}[<>=≤≥+(]|[-+<>=≤≥)0-9]\s*{_HERE}[^\W\d]": (
        "A comparison has only numbers, H(…) and I(…). For more, write a lemma: see `qifproof new`."
    ),
}


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", propagate_positions=True)


def parse(text: str) -> Tree[Token]:
    try:
        return _parser().parse(text)
    except UnexpectedInput as error:
        raise _explained(text, error) from None


def _quoted(text: str) -> str:
    return f'"{text}"' if text.isprintable() else ascii(text)


def _explained(text: str, error: UnexpectedInput) -> QifproofError:
    position = error.pos_in_stream or 0
    if isinstance(error, UnexpectedCharacters):
        found = _quoted(error.char)
    elif isinstance(error, UnexpectedToken) and error.token.type != "$END":
        found = _quoted(error.token[:20])
    else:
        found, position = "the end", len(text)
    accepted = error.interactive_parser.accepts()  # type: ignore[no-untyped-call]
    *others, last = [words for name, words in _TERMINALS.items() if name in accepted]
    expected = f"{', '.join(others)} or {last}" if others else last
    marked = text[:position] + _HERE + text[position:]
    advice = next((f" {said}" for sign, said in _ADVICE.items() if re.search(sign, marked)), "")
    return slip(text, position, f"expected {expected}, but found {found}.{advice}")
