"""How to play, on one screen."""

from bot.pictures.scene import Lesson
from cogs.kit.language import Language
from cogs.kit.screen import Picture, Screen
from cogs.kit.words.deck import short_rank, spoken
from cogs.kit.words.text import added, lines, sentences
from cogs.rules.screens.words import RULES, card_values, special_values, variant_name
from engine.notation import parse_rows
from engine.rules import Rules
from engine.scoring import working

_EXAMPLE = parse_rows("8s 4h Qc Kd 7c / 8h As 2d 3c 7d / 8d Kc 5h 9s Jh")
_TOLD_ABOVE = ("jokers", "opening", "last_turn", "joker_pairs")


def rules_screen(rules: Rules, language: Language) -> Screen:
    say = language.say
    standard = Rules().settings
    aim = language.plural(
        "**Get the fewest strokes.** You have {n} card, face down. Swap the high ones for low ones.",
        "**Get the fewest strokes.** You have {n} cards, face down. Swap the high ones for low ones.",
        rules.variant.size,
    )
    text = lines(aim, *(f"{number}. {step}" for number, step in enumerate(_steps(rules, language), 1)))
    if extras := [
        f"- {say(words.values[rules.settings[name]])}"
        for name, words in RULES.items()
        if name not in _TOLD_ABOVE and rules.settings[name] not in (standard[name], "anywhere")
    ]:
        text += "\n\n" + lines(say("**Also in this game**"), *extras)
    return Screen(
        title=say("How to play {game}", game=variant_name(rules.variant.name, language)),
        text=text,
        picture=_example(rules, language),
        footer=sentences(
            say("A card that is not listed counts as its number."),
            language.plural(
                "If nobody goes out, the hole is scored after {n} turn each.",
                "If nobody goes out, the hole is scored after {n} turns each.",
                rules.turn_cap,
            ),
        ),
    )


def _steps(rules: Rules, language: Language) -> list[str]:
    say = language.say
    flips = rules.opening_flips
    if rules.variant.hidden_hands:
        start = say("You see your bottom row, and any card that you swap in. Nobody else does.")
        end = say("Knock when you think that you are lowest.")
    else:
        start = sentences(
            language.plural("Turn up any {n} card.", "Turn up any {n} cards.", flips) if flips else "",
            say("Nobody knows a face-down card, not even you."),
        )
        end = say("When all your cards are face up, you go out.")
    if rules.last_turn:
        then = say("The others get one last turn, then all cards are scored.")
    else:
        then = say("Then all cards are scored.")
    return [
        sentences(say("**Start.**"), start),
        # Translators: Draw and Take are also buttons. Use the same verbs, in the form that the sentence needs.
        say(
            "**Your turn.** **Draw** from the stock, then swap that card for one of yours or discard it. "
            "Or **Take** the top discard, and swap it in.",
        ),
        sentences(say("**The end of a hole.**"), end, then),
        _sets(rules, language),
    ]


def _sets(rules: Rules, language: Language) -> str:
    say = language.say
    if rules.lines == "anywhere":
        sets = say("**A pair scores 0**, wherever its cards lie. Of three of a rank, one still counts.")
    elif rules.variant.rows == 2:
        sets = say("**A pair in a column scores 0**, whatever the rank.")
    else:
        sets = say("**Three of a rank in a column scores 0**, whatever the rank.")
    return sentences(sets, say(RULES["joker_pairs"].values[rules.joker_pairs]) if rules.jokers else "")


def _example(rules: Rules, language: Language) -> Picture:
    rows = rules.variant.rows
    columns = rules.variant.columns
    say = language.say
    number = language.number
    grid = tuple(card for row in _EXAMPLE[:rows] for card in row[:columns])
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
