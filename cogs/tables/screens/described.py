"""A picture of the table in words: its alt text, and what stands in for it where there is no picture."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.pictures.render import Drawing
from bot.pictures.scene import Badge, Closeup, Hand, HoleEnd
from cogs.kit.language import Language, marked, marked_in
from cogs.kit.screen import Picture
from cogs.kit.words.deck import cards, spoken
from cogs.kit.words.text import as_sentence, lines, sentences
from engine.notation import format_grid

_STATES = {
    Badge.WINNER: marked_in("beside a name", "won the hole"),
    # Translators: It is their turn.
    Badge.TURN: marked_in("beside a name", "to play"),
    Badge.OUT: marked_in("beside a name", "went out"),
    Badge.DEALER: marked_in("beside a name", "dealer"),
    Badge.AWAY: marked_in("beside a name", "away"),
    # Translators: They left the match.
    Badge.LEFT: marked_in("beside a name", "left"),
}
_OWN_STATES = {
    # Translators: In brackets, after "Your cards".
    Badge.WINNER: marked("you won the hole"),
    # Translators: In brackets, after "Your cards".
    Badge.TURN: marked("your turn"),
    # Translators: In brackets, after "Your cards".
    Badge.OUT: marked("you went out"),
    # Translators: In brackets, after "Your cards".
    Badge.AWAY: marked("you're away"),
}


def described(
    drawing: Drawing, heading: str, seats: Iterable[tuple[Hand, str, str]], columns: int, language: Language
) -> Picture:
    """Add words to a drawing. A seat is a hand, a plain name and a bold one. In a seat's own view, it comes first."""
    is_own_view = isinstance(drawing, Closeup | HoleEnd)
    told = [_seat(*seat, columns, is_own_view and index == 0, language) for index, seat in enumerate(seats)]
    return Picture(drawing, sentences(heading, *(alt for alt, _ in told)), lines(heading, *(text for _, text in told)))


@lru_cache(4096)
def _seat(hand: Hand, plain: str, bold: str, columns: int, is_own: bool, language: Language) -> tuple[str, str]:
    states = _states(hand, is_own, language)
    figures = sentences(*_figures(hand, language))
    marks = sentences(*_marks(hand, columns, language))
    aloud = spoken(hand.grid, columns, language)
    written = aloud if language.text_mode else f"`{cards(format_grid(hand.grid, columns), language)}`"
    alt = sentences(as_sentence(plain + states, language), figures, aloud, marks)
    return alt, sentences(as_sentence(bold + states, language), figures, written, marks)


def _states(hand: Hand, is_own: bool, language: Language) -> str:
    shown = {Badge.WINNER: hand.won, Badge.TURN: hand.active, Badge.DEALER: hand.dealer}
    words = _OWN_STATES if is_own else _STATES
    states = [language.say(word) for badge, word in words.items() if shown.get(badge) or badge in hand.tag]
    return f" ({language.with_commas(states)})" if states else ""


def _figures(hand: Hand, language: Language) -> Iterator[str]:
    score = hand.note.removeprefix("+")
    if hand.score:
        # Translators: Said of the reader, and of others.
        yield language.say("This hole: {score}.", score=score)
    elif score:
        # Translators: The sum of the cards that can be seen.
        yield language.say("Showing: {score}.", score=score)
    if hand.total:
        yield language.say("Total: {score}.", score=hand.total)


def _marks(hand: Hand, columns: int, language: Language) -> Iterator[str]:
    """Sentences for what the picture frames, dims or shades."""
    if len(hand.private) == sum(map(bool, hand.grid)) > 0:
        # Translators: The reader's own cards.
        yield language.say("Only you can see them.")
    else:
        for row, column in (divmod(slot, columns) for slot in sorted(hand.private)):
            yield language.say("Only you can see row {row}, column {column}.", row=row + 1, column=column + 1)
    if ranks := sorted({card.rank for slot, card in enumerate(hand.grid) if card and slot in hand.cancelled}):
        named = language.with_commas(cards(rank, language.in_text_mode) for rank in ranks)
        # Translators: Such as "8, king".
        yield language.say("Ranks that cancel: {ranks}.", ranks=named)
    if hand.moved is not None:
        row, column = divmod(hand.moved, columns)
        yield language.say("Just changed: row {row}, column {column}.", row=row + 1, column=column + 1)
