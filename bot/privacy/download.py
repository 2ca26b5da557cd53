"""A person's data as a JSON file: first a key to it, and then each section, with a row on each line."""

import gzip
import io
import json
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from bot.base.calendar import date_of_day
from bot.base.tasks import in_background
from bot.db.database import Reader
from bot.db.personal import COMMON_FIELDS, Section
from bot.privacy import storage
from bot.privacy.storage import Fields

MOST_UNCOMPRESSED = 10 * 2**20
"""The largest file to send uncompressed. Discord may allow far more, but each is in memory until it has gone."""

_HOW_TO_READ = (
    "After this key, each section is a list of rows. A field is explained with its section, or else in common_fields. "
    "1 means yes, 0 means no, and null means that there is none. "
    "A time is in seconds, and a day in days, since 1 January 1970; the field that follows it, ending in _text, "
    "writes it out."
)


class File(NamedTuple):
    data: bytes
    is_compressed: bool


async def make(reader: Reader, user_id: int, most_bytes: int) -> File:
    """Make a person's file. It is compressed as it is written, and unpacked again if it turns out to be small."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
        await write(reader, user_id, file)
        size = file.tell()
    if size > min(most_bytes, MOST_UNCOMPRESSED):
        return File(packed.getvalue(), is_compressed=True)
    return File(await in_background(lambda: gzip.decompress(packed.getvalue())), is_compressed=False)


async def write(reader: Reader, user_id: int, file: io.BufferedIOBase) -> None:
    head = json.dumps({"format": "golf-personal-data", "version": 1, "key": _key()}, indent=1)
    file.write(head.removesuffix("\n}").encode())
    for section in storage.SECTIONS:
        file.write(f',\n "{section.name}": ['.encode())
        await _write_section(reader, section, user_id, file)
        file.write(b"\n ]")
    file.write(b"\n}\n")


async def _write_section(reader: Reader, section: Section, user_id: int, file: io.BufferedIOBase) -> None:
    separator = ""
    async for rows in storage.batches(reader, section, user_id):
        if rows:
            await in_background(partial(_write_rows, file, separator, rows))
            separator = ","


def _write_rows(file: io.BufferedIOBase, separator: str, rows: list[Fields]) -> None:
    lines = (f"\n  {json.dumps(_readable(row), ensure_ascii=False)}" for row in rows)
    file.write((separator + ",".join(lines)).encode())


def _key() -> dict[str, object]:
    sections = {section.name: {"about": section.about, "fields": _explained(section)} for section in storage.SECTIONS}
    return {"how_to_read": _HOW_TO_READ, "common_fields": COMMON_FIELDS, "sections": sections}


def _explained(section: Section) -> dict[str, str]:
    fields = {}
    for name, meaning in section.fields.items():
        fields[name] = meaning
        if _speller(name):
            fields[f"{name}_text"] = "The same, written out."
    return fields


def _readable(row: Fields) -> Fields:
    fields = {}
    for name, value in row.items():
        fields[name] = value
        if spell := _speller(name):
            fields[f"{name}_text"] = None if value is None else spell(value)
    return fields


def _speller(field: str) -> Callable[[int], str] | None:
    """How to write out a field that holds a time or a day."""
    if field.endswith(("_at", "_until")):
        return lambda moment: f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M:%S} UTC"
    if field.endswith("day"):
        return lambda day: date_of_day(day).isoformat()
    return None
