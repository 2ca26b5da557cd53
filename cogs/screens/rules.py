"""How to play, on one screen, and the list of commands."""

from bot.pictures.scene import Lesson
from cogs.screen import Picture, Screen
from cogs.screens.rule_words import RULES, card_values, variant_name
from cogs.screens.words import count, number
from engine.notation import format_grid, parse_rows
from engine.rules import Rules
from engine.scoring import working

_EXAMPLE = parse_rows("8s 4h Qc Kd 7c / 8h As 2d 3c 7d / 8d Kc 5h 9s Jh")
_TOLD_ABOVE = ("jokers", "opening", "last_turn")

HELP = Screen(
    title="Golf",
    text="""\
**Play**
`/golf start` opens a table, for friends or against the CPU.
`/golf daily` is today's three holes against Pro.
`/golf rules` teaches the game in a minute.
`/golf table` brings your table down to the bottom of the channel.
`/golf leave` gives up your seat.

**Look back**
`/golf leaderboard` ranks this server's players.
`/golf stats` shows a player's card.
`/golf history` has past matches, to replay and review.
`/golf privacy` shows, downloads or erases your data.

**With Manage Server**
`/golf-admin` sets the defaults, ends a table, starts a new season or removes a result.""",
    footer="New to Golf? Run /golf start, and switch on Practice for hints.",
)


def rules_screen(rules: Rules) -> Screen:
    variant = rules.variant
    if variant.hidden_hands:
        start = "You see your bottom row, and any card that you swap in. Nobody else does."
        end = "Knock when you think that you are lowest."
    else:
        flips = rules.opening_flips
        start = f"Turn up any {count(flips, 'card', 'cards')}. " if flips else ""
        start += "Nobody knows a face-down card, not even you."
        end = "When all your cards are face up, you go out."
    then = "The others get one last turn, then all" if rules.last_turn else "Then all"
    sets = "A pair in a column" if variant.rows == 2 else "Three of a rank in a column"
    standard = Rules().settings
    extras = [
        f"- {words.values[rules.settings[name]]}"
        for name, words in RULES.items()
        if name not in _TOLD_ABOVE and rules.settings[name] != standard[name]
    ]
    lines = [
        f"**Get the fewest strokes.** You have {variant.size} cards, face down. Swap the high ones for low ones.",
        f"1. **Start.** {start}",
        "2. **Your turn.** **Draw** from the stock, then swap that card for one of yours or discard it. "
        "Or **Take** the top discard, and swap it in.",
        f"3. **The end of a hole.** {end} {then} cards are scored.",
        f"4. **{sets} scores 0**, whatever the rank." + (" Jokers never cancel." if rules.jokers else ""),
        *(["", "**Also in this game**", *extras] if extras else []),
    ]
    return Screen(
        title=f"How to play {variant_name(variant.name)}",
        text="\n".join(lines),
        picture=_example(rules),
        footer=f"If nobody goes out, the hole is scored after {rules.turn_cap} turns each.",
    )


def _example(rules: Rules) -> Picture:
    rows, columns = rules.variant.rows, rules.variant.columns
    grid = tuple(card for row in _EXAMPLE[:rows] for card in row[:columns])
    sums = working(grid, rules)
    workings = []
    for column in range(columns):
        points = sums.points[column::columns]
        if column in sums.cancelled_places:
            workings.append("pair: 0" if rows == 2 else "set: 0")
        else:
            terms = " + ".join(map(number, points)).replace("+ −", "− ")
            workings.append(f"{terms} = {number(sum(points))}" if rows == 2 and columns < 4 else number(sum(points)))
    total, values = f"This grid scores {number(sums.total)}", card_values(rules)
    alt = f"{total}: {format_grid(grid, columns)}. Card values: {'; '.join(' = '.join(row) for row in values)}."
    return Picture(Lesson(grid, sums.cancelled_places, tuple(workings), total, tuple(values)), alt)
