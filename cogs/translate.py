"""`python -m cogs.translate` brings the catalogues up to date with the code, and lists what each one lacks.

Give it a language's code, such as `it` or `zh_TW`, to begin a new catalogue.
"""

from functools import cache
from pathlib import Path
from typing import Annotated

import typer
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from cogs import language
from cogs.catalogues import catalogues_in, is_code
from cogs.extraction import extract
from cogs.proofreading import forms_of, proofread

Sentence = str | tuple[str, ...]

messages = cache(extract)


def sentences() -> dict[Sentence, str]:
    """Every sentence for players, or its singular and plural, and the first file that has it."""
    return {_name_of(message): message.auto_comments[0] for message in messages()}


def update(file: Path) -> list[Sentence]:
    """Returns the sentences that have no translation. One that the code no longer has is dropped."""
    old = proofread(file)[0] if file.exists() else Catalog(locale=file.stem, header_comment="")
    new = Catalog(locale=file.stem, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    missing = []
    for wanted in messages():
        known = old.get(wanted.id, wanted.context)
        if known is None or known.id != wanted.id or known.fuzzy:
            known = Message(wanted.id)
        message = new.add(
            wanted.id,
            known.string,
            auto_comments=wanted.auto_comments,
            user_comments=known.user_comments,
            context=wanted.context,
        )
        message.flags = wanted.flags
        if not any(forms_of(message)):
            missing.append(_name_of(message))
    new.project = "Golf for Discord"
    new.creation_date = old.creation_date
    new.revision_date = old.creation_date
    new.version = new.last_translator = new.language_team = new.msgid_bugs_address = ""
    with file.open("wb") as target:
        write_po(target, new, width=120)
    return missing


def _name_of(message: Message) -> Sentence:
    """Any context goes first, in square brackets."""
    prefix = f"[{message.context}] " if message.context else ""
    return prefix + message.id if isinstance(message.id, str) else tuple(prefix + form for form in message.id)


def main(new_language: Annotated[str | None, typer.Argument()] = None) -> None:
    files = list(catalogues_in(language.LOCALES).values())
    if new_language:
        if not is_code(code := new_language.replace("-", "_")):
            raise typer.BadParameter(f"{new_language!r} is not a language's code, such as it or zh_TW.")
        files = [language.LOCALES / f"{code}.po"]
    if slips := [slip for file in files if file.exists() for slip in proofread(file)[1]]:
        typer.echo("\n".join(map(str, slips)))
        typer.echo("Nothing was changed, as those translations would be lost. Mend them first.")
        raise typer.Exit(1)
    for file in files:
        missing = update(file)
        typer.echo(f"{file.name}: {len(missing)} missing")
        for sentence in missing:
            typer.echo(f"  {sentence!r}")


if __name__ == "__main__":
    typer.run(main)
