"""The rules editor, for a lobby's host and for a server's defaults: pick a topic, then pick its value."""

from bot.tables.setup import CLOCKS, Setup
from cogs.screen import Button, ChannelMenu, Menu, Option, Row, Screen, Tone, button_id
from cogs.screens import rule_words
from cogs.screens.rule_words import RULES, card_values_line, summary, variant_name
from cogs.screens.words import count, number
from engine.cards import Rank
from engine.notation import parse_rank
from engine.rules import CARD_VALUES, HOLES, HOUSE_RULES, PRESETS, Conflict
from engine.variants import VARIANTS

SERVER = "server"
FIRST_TOPIC = "preset"


def editor_screen(
    target: str, setup: Setup, topic: str, channels: tuple[int, ...] = (), conflict: Conflict | None = None
) -> Screen:
    """`target` is a table's id, or SERVER."""
    rank = parse_rank(topic)
    rows: list[Row] = [(_topics(target, setup, topic if rank is None else "cards"),)]
    if topic == "cards" or rank is not None:
        rows += _card_rows(target, setup, rank)
    else:
        placeholder = "Or choose a preset" if topic == FIRST_TOPIC else "Choose"
        rows.append((Menu(placeholder, button_id("set", target, topic), _values(setup, topic)),))
    text = f"**{variant_name(setup.rules.variant.name)}**\n{summary(setup)}"
    if target == SERVER:
        places = ", ".join(f"<#{channel}>" for channel in channels)
        text += f"\n\nMatches may start only in {places}." if channels else "\n\nMatches may start in any channel."
        rows.append((ChannelMenu("Limit matches to some channels", button_id("channels"), channels),))
    else:
        rows.append((Button("How to play", button_id("howto", target)),))
    return Screen(
        title="This server's defaults" if target == SERVER else "This table's rules",
        text=text,
        prompt=f"⚠️ Not changed. {rule_words.CONFLICTS[conflict]}" if conflict else "",
        footer="Pick what to change, then pick its value. Changes are saved at once.",
        tone=Tone.ACT if conflict else Tone.FELT,
        rows=tuple(rows),
    )


def _topics(target: str, setup: Setup, chosen: str) -> Menu:
    rules = setup.rules
    topics = {
        "preset": ("Presets", "A whole set of house rules at once"),
        "variant": ("Game", variant_name(rules.variant.name)),
        "holes": ("Holes", count(setup.holes, "hole", "holes")),
        "clock": ("Clock", rule_words.CLOCKS[setup.clock]),
        "cards": ("Card values", card_values_line(rules)[:100]),
        **{name: (RULES[name].title, RULES[name].values[rules.settings[name]]) for name in HOUSE_RULES},
    }
    # The editor opens on the presets, with this menu still showing what it is for.
    options = tuple(Option(label, topic, now, topic == chosen != FIRST_TOPIC) for topic, (label, now) in topics.items())
    return Menu("What to change", button_id("topic", target), options)


def _values(setup: Setup, topic: str) -> tuple[Option, ...]:
    match topic:
        case "preset":
            return tuple(Option(rule_words.PRESETS[name][0], name, rule_words.PRESETS[name][1]) for name in PRESETS)
        case "variant":
            current = setup.rules.variant.name
            return tuple(Option(variant_name(v), v, rule_words.VARIANTS[v][1], v == current) for v in VARIANTS)
        case "holes":
            return tuple(Option(count(n, "hole", "holes"), str(n), chosen=n == setup.holes) for n in HOLES)
        case "clock":
            return tuple(Option(rule_words.CLOCKS[n], str(n), chosen=n == setup.clock) for n in CLOCKS)
    current = setup.rules.settings[topic]
    return tuple(Option(t.capitalize(), t, RULES[topic].values[t], t == current) for t in HOUSE_RULES[topic])


def _card_rows(target: str, setup: Setup, chosen: Rank | None) -> list[Row]:
    values = setup.rules.values
    ranks = tuple(Option(f"{rank!s} = {number(values[rank])}", str(rank), chosen=rank is chosen) for rank in Rank)
    rows: list[Row] = [(Menu("Choose a card", button_id("topic", target, "rank"), ranks),)]
    if chosen is not None:
        half = len(CARD_VALUES) // 2  # A menu holds only 25 options.
        for part in (CARD_VALUES[:half], CARD_VALUES[half:]):
            options = tuple(Option(number(value), str(value)) for value in part)
            placeholder = f"New value: {number(part[0])} to {number(part[-1])}"
            rows.append((Menu(placeholder, button_id("set", target, chosen, part[0]), options),))
    return rows
