"""What must hold for every message, as it is sent. Each watch yields what it finds wrong."""

import re

from bot.base.times import MINUTE
from tests.support.limits import components
from tests.support.monkey import notified

ERASURE_SECONDS = 5 * MINUTE
"""How long another process may take to learn of an erasure."""
UNFILLED = re.compile(r"<@(None|0)>|\{[a-z_]+\}|\bNone\b(?! )")
MARKUP = re.compile(r"<t:|<@|<#|\*\*|`/")
SEED = re.compile(r"[0-9a-f]{64}")
REPLAY = re.compile(r"golf:(?:frame|mistake):(\d+)")
REMATCH = re.compile(r"golf:rematch:(\d+)")
CARD_BUTTON = re.compile(r"golf:move:(\d+):[^:]*:(?:flip|swap)")


def no_erased_name_is_sent(run, message, sent):
    allowed = ERASURE_SECONDS if run.processes > 1 else 0
    for person, erased_at in run.people.erased_at.items():
        is_named = person.name in sent or f"<@{person.id}>" in sent
        if is_named and run.loop.time() > erased_at + allowed:
            yield f"{person.name}, erased at {erased_at:.0f} s, in message {message.id}: {message.text[:400]}"


def every_placeholder_is_filled(run, message, sent):
    labels = [part.get("label", "") for part in components(message.body)]
    for text in [message.text, *labels]:
        if UNFILLED.search(text):
            yield text


def no_footer_has_markup(run, message, sent):
    """Discord shows it raw there."""
    for embed in message.body.get("embeds") or ():
        footer = embed.get("footer", {}).get("text", "")
        if MARKUP.search(footer):
            yield footer


def no_message_may_ping_everyone(run, message, sent):
    if "everyone" in message.body.get("allowed_mentions", {}).get("parse", ()):
        yield message.text


def nobody_is_notified_unasked(run, message, sent):
    for user_id in message.body.get("allowed_mentions", {}).get("users", ()):
        if reason := notified.reason_for(run, message, int(user_id)):
            run.report.counts[f"pinged {reason}"] += 1
        else:
            yield f"{user_id}, by message {message.id}: {message.text[:400]}"


def nobody_is_told_of_an_ending_twice(run, message, sent):
    for table_id in REMATCH.findall(sent):
        for user_id in message.body.get("allowed_mentions", {}).get("users", ()):
            (messages := run.told[int(user_id), int(table_id)]).add(message.id)
            if len(messages) > 1 and message.channel.has_bot:
                yield f"{user_id}, of match {table_id}, by messages {messages}"


def no_deal_is_revealed_while_in_play(run, message, sent):
    """By its seed, or by a replay. `checks` sees that nobody is dealt it afterwards."""
    seeds = SEED.findall(sent)
    for table_id in REPLAY.findall(sent):
        seeds += run.column("SELECT seed FROM matches WHERE id = ?", int(table_id))
    for seed in dict.fromkeys(seeds):
        dealt = run.rows("SELECT id, status FROM matches WHERE seed = ?", seed)
        if dealt:
            run.revealed.setdefault(seed, [match["id"] for match in dealt])
        if any(match["status"] != "finished" for match in dealt):
            yield f"{dealt} in message {message.id}: {message.text[:400]}"


def only_its_players_see_a_grid(run, message, sent):
    found = CARD_BUTTON.search(sent)
    if not found:
        return
    reader = message.only_for
    seated = run.column("SELECT user_id FROM seats WHERE match_id = ? AND level IS NULL", int(found[1]))
    may_be_erased = None in seated
    if reader is None:
        yield f"message {message.id} is public"
    elif reader.id not in seated and not may_be_erased:
        yield f"{reader.name} has no seat, and sees message {message.id}"


WATCHES = [
    no_erased_name_is_sent,
    every_placeholder_is_filled,
    no_footer_has_markup,
    no_message_may_ping_everyone,
    nobody_is_notified_unasked,
    nobody_is_told_of_an_ending_twice,
    no_deal_is_revealed_while_in_play,
    only_its_players_see_a_grid,
]
