"""A picture of the table in words: its alt text, and what stands in for it where there is no picture."""

from collections.abc import Iterable
from functools import lru_cache

from bot.pictures.render import Drawing
from bot.pictures.scene import Badge, Hand
from cogs.language import Language, marked
from cogs.screen import Picture
from cogs.screens.words.deck import cards
from cogs.screens.words.text import lines, sentences
from engine.cards import Grid
from engine.notation import format_grid

_BADGES: dict[str, str] = {Badge.AWAY: marked("away"), Badge.LEFT: marked("left"), Badge.OUT: marked("went out")}
_ROWS = {
    2: (marked("Top: {cards}."), marked("Bottom: {cards}.")),
    3: (marked("Top: {cards}."), marked("Middle: {cards}."), marked("Bottom: {cards}.")),
}


def described(
    drawing: Drawing,
    heading: str,
    seats: Iterable[tuple[Hand, str, str]],
    columns: int,
    language: Language,
) -> Picture:
    """Each seat comes with its name in plain text and in markup."""
    told = [_seat(*seat, columns, language) for seat in seats]
    return Picture(drawing, sentences(heading, *(alt for alt, _ in told)), lines(heading, *(text for _, text in told)))


@lru_cache(4096)
def _seat(hand: Hand, plain: str, bold: str, columns: int, language: Language) -> tuple[str, str]:
    say = language.say
    facts = [say(words) for sign, words in _BADGES.items() if sign in hand.tag]
    if score := hand.note.removeprefix("+"):
        is_final = all(hand.grid) and not hand.private
        facts.append(say("scored {score}", score=score) if is_final else say("showing {score}", score=score))
    if hand.total:
        facts.append(say("total {score}", score=hand.total))
    spoken = _spoken(hand.grid, columns, language.in_text_mode)
    grid = spoken if language.text_mode else f"`{cards(format_grid(hand.grid, columns), language)}`"
    return f"{', '.join([plain, *facts])}. {spoken}", f"{', '.join([bold, *facts])}. {grid}"


@lru_cache(4096)
def _spoken(grid: Grid, columns: int, language: Language) -> str:
    """Suits never score, and would triple what there is to listen to."""
    ranks = [cards(card.rank, language) if card else language.say("face down") for card in grid]
    rows = [", ".join(ranks[start : start + columns]) for start in range(0, len(grid), columns)]
    return sentences(*(language.say(words, cards=row) for words, row in zip(_ROWS[len(rows)], rows, strict=True)))
