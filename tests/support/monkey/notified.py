"""Who may be notified: those who are in the game that a message is about, and those who asked for its kind."""

import re

from bot.base.times import MINUTE
from tests.support.limits import components

REASONS = """
    SELECT user_id, id AS reason FROM matches JOIN seats ON match_id = id
    UNION SELECT challenged, id FROM matches WHERE status = 'lobby'
    UNION SELECT user_id, id FROM matches JOIN seats ON match_id = rematch_of WHERE status = 'lobby'
    UNION SELECT user_id, match_id FROM next_in_line
    UNION SELECT user_id, tournament_id FROM entrants
    UNION SELECT user_id, series_id FROM entrants JOIN tournaments ON id = tournament_id WHERE next_at IS NOT NULL
    UNION SELECT user_id, topic || ' ' || guild_id FROM subscriptions
"""
ON_ITS_WAY = MINUTE
"""For how long a message may still come to someone who has just left, or asked for no more."""
GAME = re.compile(r"golf:[\w-]+:(\d+)")
STOP = re.compile(r"golf:subscribe:(\w+):0")


def note_reasons(run):
    """Before each click and command, which may take a reason away, and each post, which may arrive after that."""
    for row in run.rows(REASONS):
        run.had_reason_at[row["user_id"], str(row["reason"])] = run.loop.time()


def reason_for(run, message, user_id):
    """None if there is none. Having asked counts only if the message has the button that stops it."""
    note_reasons(run)
    buttons = " ".join(part.get("custom_id", "") for part in components(message.body))
    reasons = {f"{topic} {message.channel.guild_id}": f"for {topic}" for topic in STOP.findall(buttons)}
    reasons |= dict.fromkeys(GAME.findall(buttons), "to their game")
    if not buttons:  # A lobby that has closed, or that has gone on without them.
        reasons = {reason: "of its end" for user, reason in run.had_reason_at if user == user_id and reason.isdigit()}
    for reason, words in reasons.items():
        noted_at = run.had_reason_at.get((user_id, reason))
        if noted_at is not None and noted_at > run.loop.time() - ON_ITS_WAY:
            return words
    return None
