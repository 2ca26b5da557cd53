"""A finished match as a versioned JSON file, which anyone can check against its seed."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from engine.cards import PLAYING_CARDS, Rank
from engine.match import Ending, Entry, Match
from engine.moves import IllegalMoveError
from engine.notation import format_grid
from engine.rules import Rules
from engine.seats import Character, Cpu
from engine.shuffle import SEED_BYTES, seed_hash
from engine.standings import standings

VERSION = 3
"""The newest version of the file that this release can read."""
MAX_BYTES = 2_000_000
_ALWAYS_SAID = {
    *("jokers", "opening", "last_turn", "flip_on_discard", "flip_as_turn", "knock", "lines", "negative_sets"),
    *("four_of_a_kind", "finisher_penalty", "target", *map(str, Rank)),
}
"""The first records' settings. A later one is written only where it differs, so that a match keeps its checksum."""
_BEFORE_VERSION_3 = {
    "lines": ("columns", "rows", "all", "anywhere"),
    "four_of_a_kind": ("0", "-10", "-20"),
    "finisher_penalty": ("none", "10", "double"),
    "target": ("off", "100"),
    "joker_pairs": ("keep", "cancel"),
    "going_out_bonus": ("0", "-5"),
    "lowest_bonus": ("0", "-3"),
}
"""The values that versions 1 and 2 have for these rules."""


class RecordError(ValueError):
    """A record that is damaged, changed or from a newer release."""


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Seat(_Part):
    name: str
    cpu: Cpu | None


class _Deal(_Part):
    dealer: int
    grids: list[str]
    discard: str


class _File(_Part):
    format: Literal["golf-match"] = "golf-match"
    version: int = 1
    variant: str
    rules: dict[str, str]
    holes: int
    seats: list[_Seat]
    seed: str
    seed_hash: str
    deals: list[_Deal]
    entries: list[str]
    scores: list[list[int]]
    places: list[int]
    checksum: str = ""

    def digest(self) -> str:
        contents = self.model_dump(mode="json", exclude={"checksum"})
        return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Record:
    rules: Rules
    holes: int
    names: Sequence[str]
    levels: Sequence[Cpu | None]
    seed: bytes = field(repr=False)
    entries: Sequence[Entry] = field(repr=False)

    def start(self) -> Match:
        return Match.start(self.rules, self.holes, self.levels, self.seed)

    def dumps(self) -> str:
        return self._file().model_dump_json(indent=1)

    @classmethod
    def loads(cls, data: bytes) -> Self:
        """Read a record, checking its hash, deals, moves and scores."""
        claimed = _parse(data)
        try:
            record = cls(
                Rules.of(claimed.variant, claimed.rules),
                claimed.holes,
                [seat.name for seat in claimed.seats],
                [seat.cpu for seat in claimed.seats],
                bytes.fromhex(claimed.seed),
                [Entry.parse(entry) for entry in claimed.entries],
            )
            record.start()
        except ValueError as error:
            raise RecordError(f"The record is damaged: {error}") from error
        if len(record.seed) != SEED_BYTES or seed_hash(record.seed) != claimed.seed_hash:
            raise RecordError("The seed does not match its hash.")
        replayed = record._file()
        if replayed.version > 1 and claimed.version < replayed.version:
            raise RecordError(
                f"The record is damaged: it needs version {replayed.version}, and says {claimed.version}."
            )
        for key in ("deals", "scores", "places"):
            if getattr(claimed, key) != getattr(replayed, key):
                raise RecordError(f"The {key} are not the ones that the seed and the moves give.")
        if claimed.checksum != claimed.digest():
            raise RecordError("The record was changed after it was written: its checksum does not match.")
        return record

    def _file(self) -> _File:
        match = self.start()
        deals = [_deal(match)]
        for number, entry in enumerate(self.entries, 1):
            try:
                match = match.apply(entry)
            except IllegalMoveError as error:
                raise RecordError(f"Entry {number}, '{entry}', is not a legal move.") from error
            if match.board.number > len(deals):
                deals.append(_deal(match))
        if not match.ending:
            raise RecordError("The moves stop before the match is over.")
        file = _File(
            version=self._version(match),
            variant=self.rules.variant.name,
            rules=_said(self.rules),
            holes=self.holes,
            seats=[_Seat(name=name, cpu=level) for name, level in zip(self.names, self.levels, strict=True)],
            seed=self.seed.hex(),
            seed_hash=seed_hash(self.seed),
            deals=deals,
            entries=[str(entry) for entry in self.entries],
            scores=[list(result.scores) for result in match.results],
            places=[standing.place for standing in standings(match)],
        )
        return file.model_copy(update={"checksum": file.digest()})

    def _version(self, match: Match) -> int:
        """The lowest that can hold this match, so that earlier releases go on reading all that they can."""
        if has_later_rules(self.rules) or (match.ending is Ending.STOPPED and len(match.people) > 1):
            return 3
        return 2 if any(isinstance(level, Character) for level in self.levels) else 1


def _said(rules: Rules) -> dict[str, str]:
    return {name: text for name, text in rules.settings.items() if name in _ALWAYS_SAID or name in rules.differences}


def has_later_rules(rules: Rules) -> bool:
    """Whether a release that reads only versions 1 and 2 would refuse these rules."""
    has_new_rule = bool(_said(rules).keys() - _ALWAYS_SAID - _BEFORE_VERSION_3.keys())
    has_new_value = any(rules.settings[name] not in values for name, values in _BEFORE_VERSION_3.items())
    has_new_deck = rules.variant.deck is not PLAYING_CARDS
    return has_new_rule or has_new_value or has_new_deck or (rules.hides_swaps and rules.turns_cards_up)


def _deal(match: Match) -> _Deal:
    grids = [format_grid(grid, match.rules.variant.columns) for grid in match.hole.cards]
    return _Deal(dealer=match.board.dealer + 1, grids=grids, discard=str(match.board.discards[0]))


def _parse(data: bytes) -> _File:
    if len(data) > MAX_BYTES:
        raise RecordError(f"The file is over {MAX_BYTES // 1_000_000} MB, which is too large for a match record.")
    try:
        contents = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"The file is cut short or is not JSON: {error}") from error
    if not isinstance(contents, dict) or contents.get("format") != "golf-match":
        raise RecordError("The file is not a Golf match record.")
    version = contents.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RecordError(f"The record is version {version}, and this release reads up to {VERSION}. Upgrade Golf.")
    try:
        return _File.model_validate(contents)
    except ValidationError as error:
        problem = error.errors()[0]
        raise RecordError(f"The record is damaged at {'.'.join(map(str, problem['loc']))}: {problem['msg']}") from error
