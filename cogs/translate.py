"""`python -m cogs.translate` brings the catalogues up to date with the code, and lists what each one lacks.

Give it a language's code, such as `it` or `zh_TW`, to begin a new catalogue.
"""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from cogs.kit import language
from cogs.kit.catalogues import catalogues_in, compiled, forms_of, is_code, read

KEYWORDS: dict[str, Any] = {"say": (1,), "plural": (1, 2), "marked": (1,), "marked_in": ((1, "c"), 2)}
"""The functions that take sentences to translate, and in which arguments."""


@cache
def template() -> Catalog:
    """Every sentence for players, with the files that it is in, and the notes for translators."""
    found = Catalog()
    root = Path(__file__).parent
    extracted = extract_from_dir(root, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, line, sentence, notes, context in extracted:
        found.add(sentence, locations=[(file, line)], auto_comments=notes, context=context)
    return found


def update(file: Path) -> list[Message]:
    """Update a catalogue from the code, dropping unused sentences. Returns those that have no translation."""
    catalogue = read(file) if file.exists() else Catalog(file.stem, header_comment="", project="Golf", fuzzy=False)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    catalogue.charset = "utf-8"
    with file.open("wb") as target:
        write_po(target, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    return [message for message in catalogue if message.id and (message.fuzzy or not any(forms_of(message)))]


def main(new_language: Annotated[str | None, typer.Argument()] = None) -> None:
    files = list(catalogues_in(language.LOCALES).values())
    if new_language:
        if not is_code(code := new_language.replace("-", "_")):
            raise typer.BadParameter(f"{new_language!r} is not a language's code, such as it or zh_TW.")
        files = [language.LOCALES / f"{code}.po"]
    if slips := [slip for file in files if file.exists() for slip in compiled(file)[1]]:
        typer.echo("\n".join(slips))
        typer.echo("Nothing was changed. Mend those first.")
        raise typer.Exit(1)
    for file in files:
        missing = update(file)
        typer.echo(f"{file.name}: {len(missing)} missing")
        for message in missing:
            typer.echo(f"  {message.id!r}")


if __name__ == "__main__":
    typer.run(main)
