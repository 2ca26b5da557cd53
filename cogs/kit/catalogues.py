"""Loads the catalogues in `locales/`. An owner may edit them, so a faulty translation is reported and not used."""

import gettext
import io
import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier, parse_locale
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from bot.base.text import decode


def is_code(name: str) -> bool:
    """Whether this is a language code, spelt exactly as Babel spells it, such as `de` or `pt_BR`."""
    try:
        Locale.parse(name)
    except (UnknownLocaleError, ValueError):
        return False
    return get_locale_identifier(parse_locale(name)) == name


def catalogues_in(folder: Path) -> dict[str, Path]:
    """The readable catalogues in a folder, by language code."""
    files = (file for file in sorted(folder.glob("*.po")) if file.is_file() and os.access(file, os.R_OK))
    return {file.stem: file for file in files if is_code(file.stem)}


def slips_in(folder: Path) -> Iterator[str]:
    usable = catalogues_in(folder).values()
    for file in sorted(folder.glob("[!.]*.[pP][oO]*")):
        if file in usable:
            yield from compiled(file)[1]
        else:
            yield f"{file}: not used. A catalogue is a readable file with a name such as de.po or pt_BR.po"


def read(file: Path) -> Catalog:
    return read_po(io.StringIO(decode(file.read_bytes())), file.stem, abort_invalid=True)


def compiled(file: Path) -> tuple[gettext.NullTranslations, list[str]]:
    """A catalogue's usable translations, and a message for each mistake in it."""
    return _compiled(file, file.read_bytes())


@lru_cache(32)
def _compiled(file: Path, as_saved: bytes) -> tuple[gettext.NullTranslations, list[str]]:
    try:
        catalogue = read(file)
        slips = list(_take_out_slips(catalogue, file))
        catalogue.charset = "utf-8"
        write_mo(data := io.BytesIO(), catalogue)
        return gettext.GNUTranslations(io.BytesIO(data.getvalue())), slips
    except (PoFileError, ValueError) as error:
        return gettext.NullTranslations(), [f"{file}: not used, as it cannot be read: {error}"]


def forms_of(message: Message) -> list[str]:
    """A message's translation, or each of its plural forms."""
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _take_out_slips(catalogue: Catalog, file: Path) -> Iterator[str]:
    """Remove faulty messages and report them. Untranslated ones go too, or English would get foreign plural rules."""
    for message in list(catalogue)[1:]:  # The first is the header.
        is_translated = any(forms_of(message))
        problem = is_translated and next(_problems(message), None)
        if problem:
            yield f"{file}, line {message.lineno}: {problem}"
        if problem or not is_translated:
            catalogue.delete(message.id, message.context)


def _problems(message: Message) -> Iterator[str]:
    english = [message.id] if isinstance(message.id, str) else message.id
    optional = {"{n}"} if message.pluralizable else set()  # "One hole" needs no figure.
    if not all(forms_of(message)):
        yield "it needs a translation in each msgstr"
    try:
        wanted = set().union(*map(_placeholders, english))
        for used in map(_placeholders, forms_of(message)):
            if unknown := used - wanted - optional:
                yield f"{min(unknown)} is not among this sentence's placeholders: {', '.join(sorted(wanted)) or 'none'}"
            if missing := wanted - used - optional:
                yield f"the placeholder {min(missing)} is missing"
    except ValueError:
        yield "a { or } has no partner"


def _placeholders(sentence: str) -> set[str]:
    """A sentence's placeholders, each with its conversion and format, so that `{n!r}` differs from `{n}`."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{style}" if style else "") + "}"
        for _, name, style, conversion in Formatter().parse(sentence)
        if name is not None
    }
