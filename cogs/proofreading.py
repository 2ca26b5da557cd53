"""Reads a catalogue that someone may have edited, leaving out each entry that has a slip.

Babel's own reader would not do: it drops the last letter of a line that lacks its closing quote, and says nothing.
"""

import gettext
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import unescape

LIMIT_FLAG = "max-length:"

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*("(?:[^"\\]|\\[\\"nrt])*")')
_BEGINS_AN_ENTRY = re.compile(r"#|msgctxt\b|msgid\b")
_IN_ORDER = re.compile(r"(msgctxt )?msgid (msgstr|msgid_plural( msgstr\[\d\])+)")
_UNDECODED = "\ufffd"
_COUNTS = (*range(1, 200), 0, 1_000_000)
"""Languages' plural rules repeat within these. Tools differ on the last two."""


class Slip(NamedTuple):
    file: Path
    line: int | None
    problem: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.problem}" if self.line else f"{self.file}: {self.problem}"


class _Line(NamedTuple):
    number: int
    text: str


class _SlipError(Exception):
    """Its arguments are the line's number, and the problem."""


def proofread(file: Path) -> tuple[Catalog, list[Slip]]:
    data = file.read_bytes()
    text = data.decode(json.detect_encoding(data), errors="replace")  # UTF-8, 16 or 32, with or without a mark.
    lines = [_Line(number, line.strip()) for number, line in enumerate(re.split("\r\n?|\n", text), 1) if line.strip()]
    catalogue = Catalog(locale=file.stem, header_comment="", fuzzy=False)
    slips = [] if lines else [Slip(file, None, "it is empty. Restore it, or delete it")]
    if garbled := [line.number for line in lines if _UNDECODED in line.text]:
        problem = f"not UTF-8. Save the file as that. Lines left out for it: {len(garbled)}"
        slips.append(Slip(file, garbled[0], problem))
    for entry in _entries(lines):
        if any(_UNDECODED in line.text for line in entry if not line.text.startswith("#")):
            continue
        try:
            _add(catalogue, entry)
        except _SlipError as error:
            slips.append(Slip(file, *error.args))
    return catalogue, slips


def forms_of(message: Message) -> list[str]:
    """Its translation, or each plural form of it."""
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def limit_of(message: Message) -> int | None:
    limits = (re.fullmatch(rf"{LIMIT_FLAG}(\d+)", flag) for flag in message.flags)
    return next((int(limit[1]) for limit in limits if limit), None)


def _entries(lines: list[_Line]) -> Iterator[list[_Line]]:
    entry: list[_Line] = []
    is_past_its_head = False
    for line in lines:
        if is_past_its_head and _BEGINS_AN_ENTRY.match(line.text):
            yield entry
            entry = []
        entry.append(line)
        is_past_its_head = not line.text.startswith(("#", "msgctxt"))
    if is_past_its_head:
        yield entry


def _message(entry: list[_Line]) -> Message:
    comments = [line.text for line in entry if line.text.startswith("#")]
    body = [line for line in entry if not line.text.startswith("#")]
    keywords: list[str] = []
    texts: dict[str, str] = {}
    for line in body:
        if not (found := _LINE.fullmatch(line.text)) or not (found[1] or keywords):
            raise _SlipError(
                line.number, 'expected a keyword such as msgstr and "text", with \\ before any " or \\ in it'
            )
        if found[1]:
            keywords.append(found[1])
        texts[keywords[-1]] = texts.get(keywords[-1], "") + unescape(found[2])
    if len(texts) < len(keywords) or not _IN_ORDER.fullmatch(" ".join(keywords)):
        raise _SlipError(body[0].number, f"expected a msgid and then its msgstr, but found {', '.join(keywords)}")
    is_plural = "msgid_plural" in texts
    numbered = sum(keyword.startswith("msgstr[") for keyword in keywords)
    return Message(
        (texts["msgid"], texts["msgid_plural"]) if is_plural else texts["msgid"],
        tuple(texts.get(f"msgstr[{form}]", "") for form in range(numbered)) if is_plural else texts["msgstr"],
        flags=[flag.strip() for comment in comments if comment.startswith("#,") for flag in comment[2:].split(",")],
        user_comments=[comment[1:].strip() for comment in comments if not re.match("#[.:,|~]", comment)],
        lineno=next(line.number for line in body if line.text.startswith("msgstr")),
        context=texts.get("msgctxt"),
    )


def _add(catalogue: Catalog, entry: list[_Line]) -> None:
    message = _message(entry)
    if not message.id:
        _take_header(catalogue, message, entry)
    elif earlier := catalogue.get(message.id, message.context):
        raise _SlipError(message.lineno, f"this sentence was translated already, on line {earlier.lineno}")
    elif any(forms_of(message)) and (problem := next(_problems(message, catalogue.num_plurals), None)):
        raise _SlipError(message.lineno, problem)
    else:
        catalogue[message.id] = message


def _take_header(catalogue: Catalog, header: Message, entry: list[_Line]) -> None:
    """Its language and charset are not trusted: the file's name and its bytes say those."""
    catalogue.header_comment = "\n".join(f"# {comment}".rstrip() for comment in header.user_comments)
    fields = dict(re.findall(r"(?m)^([\w-]+): *(.*)", str(header.string)))
    with suppress(ValueError):
        catalogue.mime_headers = [("POT-Creation-Date", fields.get("POT-Creation-Date", ""))]
    if "Plural-Forms" not in fields:
        return
    rule = re.fullmatch(r"nplurals *= *(\d) *; *plural *=([^;]+);? *", fields["Plural-Forms"])
    if not rule or not _suits(Locale.parse(catalogue.locale), int(rule[1]), rule[2]):
        number = next((line.number for line in entry if "Plural-Forms" in line.text), header.lineno)
        raise _SlipError(number, f'Plural-Forms is wrong for this language. Use "{catalogue.plural_forms}"')
    catalogue.mime_headers = [("Plural-Forms", f"nplurals={rule[1]}; plural={rule[2].strip()};")]


def _suits(locale: Locale, forms: int, rule: str) -> bool:
    """Whether a plural rule has as many forms as it says, and groups numbers as the language does."""
    try:
        chosen = list(map(gettext.c2py(rule), _COUNTS))
    except (ValueError, SyntaxError, ZeroDivisionError):
        return False
    ours = chosen[:-2]
    theirs = list(map(locale.plural_form, _COUNTS[:-2]))
    groups_alike = len(set(ours)) == len(set(theirs)) == len(set(zip(ours, theirs, strict=True)))
    return groups_alike and set(chosen) == set(range(forms))


def _problems(message: Message, plurals: int) -> Iterator[str]:
    forms = forms_of(message)
    if message.pluralizable and not (len(forms) >= plurals and all(forms[:plurals])):
        yield f"it needs a translation in each of msgstr[0] to msgstr[{plurals - 1}]"
    english = [message.id] if isinstance(message.id, str) else message.id
    optional = {"{n}"} if message.pluralizable else set()  # "One hole" needs no figure.
    try:
        wanted = set().union(*map(_placeholders, english))
        used = [_placeholders(form) for form in forms[:plurals]]
    except ValueError:
        yield "a { or } has no partner"
        return
    for form, placeholders in zip(forms, used, strict=False):
        if unknown := placeholders - wanted - optional:
            yield f"{min(unknown)} is not among this sentence's placeholders: {', '.join(sorted(wanted)) or 'none'}"
        if missing := wanted - placeholders - optional:
            yield f"the placeholder {min(missing)} is missing"
        length = len(re.sub("{.*?}", "", form))
        if (limit := limit_of(message)) and length > limit:
            yield f"it has {length} characters, and Discord allows {limit} here"


def _placeholders(sentence: str) -> set[str]:
    """As they are written, so that one with a conversion or a format is another."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{style}" if style else "") + "}"
        for _, name, style, conversion in Formatter().parse(sentence)
        if name is not None
    }
