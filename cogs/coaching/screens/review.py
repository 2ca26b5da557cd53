"""A review: this match against the reader's usual, their best move, their habit, and each costly mistake."""

from discord import ButtonStyle

from bot.coaching.habits import Habit, Slip, slip_of
from bot.coaching.judging import is_measured
from bot.coaching.reviewing import Study
from bot.tables.table import Table
from cogs.coaching.screens.handicap import scale
from cogs.hints.moves import made, missed
from cogs.hints.reasons import reason
from cogs.kit import ids
from cogs.kit.language import Language, half_up, marked
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.text import lines, sentences
from cogs.rules.screens.words import only_in_six_card
from cogs.tables.screens.scenes import mistake_picture
from engine.ai.coach import BestMove, Mistake, Review, Why

_HABITS = {
    Slip.MISSES_PAIRS: marked("You miss pairs. Check each column before you move."),
    Slip.GOES_OUT_EARLY: marked("You go out too early. Compare the grids first."),
    Slip.GOES_OUT_LATE: marked("You stay in too long. When you're ahead, go out."),
    Slip.FEEDS_RIVAL: marked("You discard what the next player needs. Look at their grid first."),
    Slip.TAKES_TOO_OFTEN: marked("You take the discard too often. Leave a 4 or higher, unless it makes a pair."),
    Slip.DRAWS_TOO_OFTEN: marked("You draw too often. Take an ace, a king or a minus card, or one that makes a pair."),
    Slip.DISCARDS_TOO_OFTEN: marked(
        "You discard too often. Even a high card may pair, in a column with nothing face up."
    ),
    Slip.KEEPS_TOO_OFTEN: marked(
        "You keep too many cards. Once each column shows a card, discard a 6 or higher that pairs nothing."
    ),
    Slip.SPOILS_COLUMNS: marked(
        "You spoil columns that could still pair. Put a low card where nothing is waiting for a match."
    ),
    Slip.LEAVES_HIGH_CARDS: marked("You leave high cards in your grid. Replace those first."),
    Slip.SHUNS_UNSEEN_CARDS: marked("You replace face-up cards too soon. Try a face-down place first."),
}


def review_screen(table: Table, review: Review, page: int, language: Language) -> Screen:
    """One of a review's mistakes, with the better move."""
    say = language.say
    if not review.decisions:
        return Screen(say("You made no moves of your own in this match, so there is nothing to review."))
    if not review.costliest:
        return Screen(say("No move cost you much. Well played!"), say("Your review"))
    page = min(page, len(review.costliest) - 1)
    view, played, better, cost = mistake = review.costliest[page]
    picture = mistake_picture(table.players, view, played, better.move, better.facts.place, language)
    prompt = lines(
        say("**Hole {hole}: this cost {cost} strokes.**", hole=view.board.number, cost=language.number(cost, 1)),
        made(view, played, language),
        better_move(mistake, language),
    )
    return Screen("", say("Your review"), picture, prompt, rows=mistake_rows(table, review, page, language))


def better_move(mistake: Mistake, language: Language) -> str:
    view = mistake.view
    better = mistake.better
    return sentences(missed(view, better.move, better.facts.place, language), reason(view, better, language))


def mistake_rows(table: Table, review: Review, shown: int | None, language: Language) -> tuple[Row, ...]:
    """A button for each mistake, and Try again. On the overview, that goes through them with no answers shown first."""
    say = language.say
    if not review.costliest:
        return ()
    mistakes = tuple(
        Button(say("Mistake {number}", number=page + 1), ids.MISTAKE(table.id, page), enabled=page != shown)
        for page in range(len(review.costliest))
    )
    again = Button(say("Try again"), ids.TRY_AGAIN(table.id, shown or 0), ButtonStyle.primary)
    if shown is None:
        return mistakes, (again,)
    return mistakes, (again, Button(say("Back"), ids.OVERVIEW(table.id)))


def overview_screen(table: Table, study: Study, language: Language) -> Screen:
    say = language.say
    review = study.review
    if not review.decisions:
        return review_screen(table, review, 0, language)
    best = study.best
    picture = mistake_picture(table.players, best.view, None, best.played.move, None, language) if best else None
    prompt = lines(
        _best_move(best, language) if best else "",
        _habit(study.habit, review, language) if study.habit else "",
        "" if review.costliest else say("No move cost you much. Well played!"),
    )
    footer = say("Each move is judged by Pro, the best CPU player, on only the cards that you had seen by then.")
    if not is_measured(table.setup.rules):
        footer = sentences(footer, only_in_six_card(language))
    text = lines(_against_usual(study, language), _luck(review, language))
    return Screen(text, say("Your review"), picture, prompt, footer, rows=mistake_rows(table, review, None, language))


def _against_usual(study: Study, language: Language) -> str:
    say = language.say
    if study.a_hole is None:
        return language.plural(
            "Over {n} decision, you gave away about **{cost}** strokes.",
            "Over {n} decisions, you gave away about **{cost}** strokes.",
            study.review.decisions,
            cost=language.number(study.review.given_away, 1),
        )
    cost = language.number(study.a_hole, 1)
    if not study.usual:
        # Translators: What CPU players give away: Rookie 8 · Pro 0.
        typical = say("Typical: {scale}.", scale=scale(language))
        return lines(say("You gave away **{cost}** strokes a hole.", cost=cost), typical)
    usual = language.number(study.usual.strokes, 1)
    if half_up(study.a_hole, 1) < half_up(study.usual.strokes, 1):
        return say(
            "**Better than your handicap** of {usual}! You gave away **{cost}** strokes a hole.", cost=cost, usual=usual
        )
    return say("You gave away **{cost}** strokes a hole. Your handicap is {usual}.", cost=cost, usual=usual)


def _luck(review: Review, language: Language) -> str:
    luck = language.number(abs(review.luck), 1)
    if review.luck >= 0:
        return language.say("Lucky cards saved you about **{luck}** strokes in all.", luck=luck)
    return language.say("Unlucky cards cost you about **{luck}** strokes in all.", luck=luck)


def _best_move(best: BestMove, language: Language) -> str:
    view, played, gain = best
    praise = language.say(
        "⭐ **Your best move** beat the obvious one by {gain} strokes.", gain=language.number(gain, 1)
    )
    why = "" if played.why is Why.FORECAST else reason(view, played, language)
    return sentences(praise, made(view, played.move, language), why)


def _habit(habit: Habit, review: Review, language: Language) -> str:
    say = language.say
    heading = say("🔁 **A habit** costs you {cost} strokes a hole.", cost=language.number(habit.cost, 1))
    examples = [number for number, mistake in enumerate(review.costliest, 1) if slip_of(mistake) is habit.slip]
    example = say("Mistake {number} is an example.", number=examples[0]) if examples else ""
    return sentences(heading, say(_HABITS[habit.slip]), example)
