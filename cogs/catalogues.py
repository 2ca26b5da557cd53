"""The catalogues in `locales/`, and compiling them. Building the wheel runs this file alone, with only Babel."""

import hashlib
import io
import os
from contextlib import suppress
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compiled(source: Path) -> bytes:
    """Kept beside the source where that can be written. Its name has the source's hash, so it is never stale."""
    text = source.read_bytes()
    kept = source.with_suffix(f".{hashlib.sha256(text).hexdigest()[:12]}.mo")
    with suppress(OSError):
        return kept.read_bytes()
    catalogue = read_po(io.BytesIO(text))
    for message in list(catalogue):
        if message.pluralizable and not all(message.string or [""]):
            del catalogue[message.id]  # Or Babel would give the English the plural rules of this language.
    write_mo(result := io.BytesIO(), catalogue)
    with suppress(OSError):
        for old in source.parent.glob(f"{source.stem}.*.mo"):
            old.unlink()
        draft = source.with_suffix(f".{os.getpid()}.partial")
        draft.write_bytes(result.getvalue())
        draft.replace(kept)
    return result.getvalue()
