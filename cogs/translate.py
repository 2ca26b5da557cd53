"""`python -m cogs.translate` brings the catalogues up to date with the code, and lists what each one lacks.

Give it a language's code, such as `it` or `zh_TW`, to begin a new catalogue.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from cogs import language

Sentence = str | tuple[str, ...]


def sentences() -> dict[Sentence, str]:
    """Every sentence for players, or its singular and plural, and the first file that has it."""
    found: dict[Sentence, str] = {}
    root = Path(__file__).parent
    for path in sorted(root.rglob("*.py")):
        for sentence in _sentences_in(path):
            found.setdefault(sentence, path.relative_to(root).as_posix())
    return found


def _sentences_in(path: Path) -> Iterator[Sentence]:
    calls = [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = call.args[: language.KEYWORDS.get(ast.unparse(call.func).rpartition(".")[2], 0)]
        if texts := [form.value for form in forms if isinstance(form, ast.Constant) and isinstance(form.value, str)]:
            yield texts[0] if len(texts) == 1 else tuple(texts)


def update(file: Path) -> list[Sentence]:
    """Returns the sentences that have no translation. One that the code no longer has is dropped."""
    old = Catalog(locale=file.stem, header_comment="")
    if file.exists():
        with file.open("rb") as source:
            old = read_po(source)
    new = Catalog(locale=file.stem, header_comment=old.header_comment, fuzzy=False)
    missing = []
    for sentence, source_file in sentences().items():
        known = old.get(sentence if isinstance(sentence, str) else sentence[0])
        if known is None or known.id != sentence or known.fuzzy:
            known = Message(sentence)
        message = new.add(sentence, known.string, auto_comments=[source_file], user_comments=known.user_comments)
        message.flags.clear()
        if not all([message.string] if isinstance(message.string, str) else message.string or [""]):
            missing.append(sentence)
    new.project = "Golf for Discord"
    new.creation_date = old.creation_date
    new.revision_date = old.creation_date
    new.version = new.last_translator = new.language_team = new.msgid_bugs_address = ""
    with file.open("wb") as target:
        write_po(target, new, width=120)
    return missing


def main(new_language: Annotated[str | None, typer.Argument()] = None) -> None:
    files = sorted(language.LOCALES.glob("*.po"))
    if new_language:
        try:
            Locale.parse(code := new_language.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            raise typer.BadParameter(f"{new_language!r} is not a language's code, such as it or zh_TW.") from None
        files = [language.LOCALES / f"{code}.po"]
    for file in files:
        missing = update(file)
        typer.echo(f"{file.name}: {len(missing)} missing")
        for sentence in missing:
            typer.echo(f"  {sentence!r}")


if __name__ == "__main__":
    typer.run(main)
