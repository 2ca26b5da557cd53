"""How to play, on one screen."""

from bot.pictures.scene import Lesson
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Picture, Screen
from cogs.kit.words.deck import short_rank, spoken
from cogs.kit.words.naming import quoted
from cogs.kit.words.text import added, lines, sentences
from cogs.rules.screens.house_rules import SENTENCES, house_rules, in_play, sentence
from cogs.rules.screens.words import card_values, special_values, variant_name, when_it_ends
from engine.cards import NUMBERED_CARDS, PLAYING_CARDS, Rank
from engine.notation import parse_rows
from engine.rules import Rules
from engine.scoring import working

_EXAMPLES = {
    PLAYING_CARDS: parse_rows("8s 4h Qc Kd 7c / 8h As 2d 3c 7d / 8d Kc 5h 9s Jh"),
    NUMBERED_CARDS: parse_rows("8 4 12 0 / 8 1 -2 3 / 8 -1 5 9", NUMBERED_CARDS),
}
_TOLD_IN_THE_STEPS = {"jokers", "opening", "last_turn", "joker_pairs", "peek", "swaps", "remember", "sets"}


def rules_screen(rules: Rules, language: Language, table_id: int | None = None) -> Screen:
    """A table's house rules come with their code, and a button that saves them."""
    say = language.say
    aim = language.plural(
        "**Get the fewest strokes.** You have {n} card, face down. Swap the high ones for low ones.",
        "**Get the fewest strokes.** You have {n} cards, face down. Swap the high ones for low ones.",
        rules.variant.size,
    )
    text = lines(aim, *(f"{number}. {step}" for number, step in enumerate(_steps(rules, language), 1)))
    extras = house_rules(_not_told_in_the_steps(rules), language)
    if rules.target:
        extras.append(when_it_ends(rules, language))
    if rules.variant.finisher_begins:
        extras.append(say("The highest opening begins the first hole, and whoever went out begins the next."))
    if extras:
        text += "\n\n" + lines(say("**Also in this game**"), *(f"- {extra}" for extra in extras))
    may_save = table_id is not None and bool(rules.differences.keys() - {"target"})
    return Screen(
        title=say("How to play {game}", game=variant_name(rules.variant.name, language)),
        text=lines(text, quoted(rules.code) if may_save else ""),
        rows=((Button(say("Save these rules"), ids.ASK_TO_SAVE_RULES(str(table_id))),),) if may_save else (),
        picture=_example(rules, language),
        footer=sentences(
            say("A card that is not listed counts as its number.") if special_values(rules) else "",
            language.plural(
                "If nobody goes out, the hole is scored after {n} turn each.",
                "If nobody goes out, the hole is scored after {n} turns each.",
                rules.turn_cap,
            ),
        ),
    )


def _not_told_in_the_steps(rules: Rules) -> dict[str, str]:
    standard = Rules().settings
    others = {name: text for name, text in rules.settings.items() if name in SENTENCES.keys() - _TOLD_IN_THE_STEPS}
    return {
        name: text for name, text in in_play(rules, others).items() if text not in (standard[name], "anywhere", "none")
    }


def _start(rules: Rules, language: Language) -> str:
    say = language.say
    flips = rules.opening_flips
    if rules.opening_shape == "any":
        turning_up = language.plural("Turn up any {n} card.", "Turn up any {n} cards.", flips)
    else:
        turning_up = sentence("opening", str(flips), language)
    has_secrets = rules.peek or rules.hides_swaps
    return sentences(
        turning_up if flips else "",
        sentence("peek", rules.settings["peek"], language) if rules.peek else "",
        say("Only you see the face-down cards that you know.")
        if has_secrets
        else say("Nobody knows a face-down card, not even you."),
        sentence("remember", "no", language) if has_secrets and not rules.remember else "",
    )


def _steps(rules: Rules, language: Language) -> list[str]:
    say = language.say
    if rules.hides_swaps:
        end = say("Knock when you think that you are lowest.")
    else:
        end = say("When all your cards are face up, you go out.")
    if rules.last_turn:
        then = say("The others get one last turn, then all cards are scored.")
    else:
        then = say("Then all cards are scored.")
    # Translators: Draw and Take are also buttons. Use the same verbs, in the form that the sentence needs.
    turn = say(
        "**Your turn.** **Draw** from the stock, then swap that card for one of yours or discard it. "
        "Or **Take** the top discard, and swap it in.",
    )
    return [
        sentences(say("**Start.**"), _start(rules, language)),
        sentences(turn, "" if rules.swaps == "up" else sentence("swaps", rules.swaps, language)),
        sentences(say("**The end of a hole.**"), end, then),
        _sets(rules, language),
    ]


def _sets(rules: Rules, language: Language) -> str:
    say = language.say
    if rules.lines == "none":
        return say("**Every card counts.** Pairs don't cancel.")
    if rules.lines == "anywhere":
        sets = say("**A pair scores 0**, wherever its cards lie. Of three of a rank, one still counts.")
    elif rules.variant.rows == 2:
        sets = say("**A pair in a column scores 0**, whatever the rank.")
    else:
        sets = say("**Three of a rank in a column scores 0**, whatever the rank.")
    has_plain_jokers = rules.jokers and Rank.JOKER not in rules.wild
    return sentences(
        sets,
        say("Wild cards keep their own value, if that is lower.")
        if in_play(rules, rules.differences).get("wild")
        else "",
        sentence("sets", "leave", language) if rules.sets == "leave" else "",
        sentence("joker_pairs", rules.joker_pairs, language) if has_plain_jokers else "",
    )


def _example(rules: Rules, language: Language) -> Picture:
    rows = rules.variant.rows
    columns = rules.variant.columns
    say = language.say
    number = language.number
    grid = tuple(card for row in _EXAMPLES[rules.variant.deck][:rows] for card in row[:columns])
    sums = working(grid, rules)
    workings = []
    for column in range(columns):
        points = sums.points[column::columns]
        if tuple(range(column, len(grid), columns)) in sums.cancelled:
            workings.append(number(0))
        else:
            terms = added(points, language)
            workings.append(f"{terms} = {number(sum(points))}" if rows == 2 and columns < 4 else number(sum(points)))
    score = number(sums.total)
    values = card_values(rules, language.in_text_mode)
    told = (
        say("Card values: {values}.", values="; ".join(" = ".join(row) for row in values)),
        sentences(say("Here is an example."), spoken(grid, columns, language)),
        say("Column by column: {sums}. That makes {score}.", sums="; ".join(workings), score=score),
    )
    drawn = [(", ".join(map(short_rank, ranks)), number(value)) for value, ranks in special_values(rules).items()]
    return Picture(
        Lesson(grid, sums.cancelled_places, tuple(workings), f"Σ {score}", tuple(drawn)), sentences(*told), lines(*told)
    )
