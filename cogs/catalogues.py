"""The catalogues in `locales/`, and compiling them. Building the wheel imports this, and has only Babel."""

import hashlib
import io
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier, parse_locale
from babel.messages.mofile import write_mo

from cogs import proofreading
from cogs.proofreading import Slip, forms_of, proofread


def is_code(name: str) -> bool:
    """Such as `de` or `pt_BR`, and written just so."""
    try:
        Locale.parse(name)
    except (UnknownLocaleError, ValueError):
        return False
    return get_locale_identifier(parse_locale(name)) == name


def catalogues_in(folder: Path) -> dict[str, Path]:
    """Each that can be read, by its language's code."""
    files = (file for file in sorted(folder.glob("*.po")) if file.is_file() and os.access(file, os.R_OK))
    return {file.stem: file for file in files if is_code(file.stem)}


def slips_in(folder: Path) -> Iterator[Slip]:
    usable = catalogues_in(folder).values()
    for file in sorted(folder.glob("[!.]*.[pP][oO]*")):
        if file not in usable:
            yield Slip(file, None, "not used. A catalogue is a readable file with a name such as de.po or pt_BR.po")
        elif not _kept(file).exists():
            yield from proofread(file)[1]


def compiled(source: Path) -> bytes:
    """Kept beside the source where that can be written, unless it has a slip: that must be found at every start."""
    kept = _kept(source)
    with suppress(OSError):
        return kept.read_bytes()
    catalogue, slips = proofread(source)
    for message in list(catalogue):
        if not any(forms_of(message)):
            catalogue.delete(message.id, message.context)  # Or Babel gives the English this language's plural rules.
    write_mo(result := io.BytesIO(), catalogue)
    if not slips:
        _keep(result.getvalue(), source, kept)
    return result.getvalue()


def _kept(source: Path) -> Path:
    """Its name has the hash of the source and of the checks that it passed, so it is never stale."""
    digest = hashlib.sha256(source.read_bytes() + Path(proofreading.__file__).read_bytes()).hexdigest()
    return source.with_suffix(f".{digest[:12]}.mo")


def _keep(data: bytes, source: Path, kept: Path) -> None:
    with suppress(OSError):
        for old in source.parent.glob(f"{source.stem}.*.mo"):
            old.unlink()
        draft = source.with_suffix(f".{os.getpid()}.partial")
        draft.write_bytes(data)
        draft.replace(kept)
