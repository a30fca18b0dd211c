"""Any text as the name of one file, which every common file system takes; and paths made short."""

import hashlib
import re
from pathlib import Path

# Most allow 255 bytes, and suffixes need some of them.
_MAX_BYTES = 200
_KEPT_CHARACTERS = 40
# The tilde is left for `portable_stem`, so that no name kept as it is equals one made there.
_SPECIAL = re.compile(r'[<>:"/\\|?*~]|\A[-. ]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|\Z)", re.IGNORECASE)


def is_portable(stem: str) -> bool:
    if not (stem.isprintable() and 0 < len(stem.encode()) <= _MAX_BYTES):
        return False
    return not (_SPECIAL.search(stem) or _WINDOWS_DEVICE.match(stem))


def portable_stem(text: str, separator: str = "~") -> str:
    """Its words, for a reader, and a digest that keeps different texts apart."""
    words = "_".join(re.findall(r"\w+", text))[:_KEPT_CHARACTERS]
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]
    return f"{words or '_'}{separator}{digest}"


def relative(text: str) -> str:
    """Paths under the working directory, made short."""
    return text.replace(str(Path.cwd() / "_")[:-1], "") if Path.cwd().name else text
