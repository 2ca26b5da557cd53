"""Short messages: refusals, pings, warnings and questions."""

from discord import ButtonStyle

from bot.refusals import No
from bot.tables import clock
from bot.tables.admission import TABLES_PER_CHANNEL, TABLES_PER_SERVER
from bot.tables.table import Mode, Status, Table
from cogs.screen import Button, Screen, button_id
from cogs.screens.commentary import time_left
from cogs.screens.table import my_grid_button
from cogs.screens.words import listed, names
from engine.board import Phase
from engine.moves import Reason

REFUSALS = {
    No.NO_SUCH_TABLE: "That table is gone. Open another with `/golf start`.",
    No.SET_ASIDE: "Sorry, I can't read that match any more, so I set it aside. Open another with `/golf start`.",
    No.NO_TABLE_HERE: "There's no table there. `/golf start` opens one.",
    No.NOT_AT_A_TABLE: "You aren't at a table in this channel.",
    No.NOT_SEATED: "You don't have a seat at this table. You can open your own with `/golf start`.",
    No.NOT_HOST: "Only the host can do that.",
    No.NOT_A_MANAGER: "That needs the Manage Server permission.",
    No.ALREADY_SEATED: "You already have a seat at this table.",
    No.SEATED_ELSEWHERE: "You're already at a table in this channel. `/golf table` finds it, and `/golf leave` quits.",
    No.TABLE_FULL: "This table is full. You can open another with `/golf start`.",
    No.CHANNEL_FULL: f"This channel has its limit of {TABLES_PER_CHANNEL} tables. Join one, or use another channel.",
    No.SERVER_FULL: f"This server has its limit of {TABLES_PER_SERVER} tables. Try again when one has finished.",
    No.STARTED: "That match has already started.",
    No.CLOSED: "That lobby has closed. Open another with `/golf start`.",
    No.OVER: "That match is over.",
    No.NOT_OVER: "That match isn't over yet.",
    No.HAS_LEFT: "You left this match, and a CPU player has your seat.",
    No.STALE: "The table had moved on, so that click changed nothing.",
    No.NO_HINTS: "Hints are only for practice matches.",
    No.DAILY_SECRET: "Today's deals stay secret until the day ends, at midnight UTC. Then look in `/golf history`.",
    No.DAILY_PLAYED: "You've had your one attempt today. The next round starts at midnight UTC.",
    No.NO_SUCH_RESULT: "No match with that number counts: it may be removed already. `/golf history` has the numbers.",
    No.NO_SUCH_SEASON: "This server hasn't had that season yet.",
    No.OLD_SEASON: "That result is from an earlier season, whose standings are final.",
    No.TOO_FAST: "That's a lot of requests. Please wait a minute; your matches aren't affected.",
    No.RESTARTING: "I'm restarting. Nothing is lost: try again in a moment.",
    No.UNKNOWN_BUTTON: "I don't know that button. `/golf help` lists what I can do.",
}
NOT_SAVED = Screen("I couldn't reach my database, so that may not have happened. Nothing is lost: please try again.")
FAULT = Screen("Something went wrong on my side, and I've logged it. Your match is safe: please try again.")
BLOCKED = Screen("This server's AutoMod blocked my answer, perhaps for a name in it. Please try again.")
DISMISSED = Screen("Nothing was changed.")
JOINED_REMATCH = Screen("A rematch was already open, so you joined it.")
MOVED = Screen("This table has moved further down the channel.")

_PERMISSIONS = {
    "read_messages": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}


def why_illegal(table: Table, reason: Reason) -> str:
    return {
        Reason.OVER: REFUSALS[No.OVER],
        Reason.OTHERS_STILL_OPENING: "You're ready, so that click changed nothing.",
        Reason.NOT_YOUR_TURN: f"It's {names(table.players)[table.match.board.turn]}'s turn, so that changed nothing.",
        Reason.NOT_ALLOWED_NOW: "That move isn't open to you now, so it changed nothing.",
    }[reason]


def needs(missing: tuple[str, ...]) -> str:
    return f"I need {listed(_PERMISSIONS[name] for name in missing)} here. Please ask a moderator."


def with_warning(screen: Screen, missing: tuple[str, ...]) -> Screen:
    return screen._replace(footer=f"⚠️ {needs(missing)} {screen.footer}".strip()) if missing else screen


def wrong_channel(channels: tuple[int, ...]) -> Screen:
    return Screen(f"On this server, matches start in {listed(f'<#{channel}>' for channel in channels)}.")


def ping_screen(table: Table, turn: str) -> Screen:
    starts = turn == clock.START or (turn == clock.FIRST_OPENING and table.setup.clock >= clock.LONG_CLOCK)
    seats = table.match.people if starts else clock.awaited_people(table)
    users = tuple(user for seat in seats if (user := table.players[seat].user_id))
    if starts:
        news = "The match has started!"
    elif table.match.board.phase is Phase.OPENING:
        news = f"Hole {table.match.board.number} is waiting for you."
    else:
        news = "It's your turn."
    mentions = " ".join(f"<@{user}>" for user in users)
    return Screen(f"{mentions} {news}{time_left(table)}", rows=((my_grid_button(table),),), pings=users)


def question(text: str, label: str, action: str, *others: Button) -> Screen:
    """Asks once, before something that cannot be undone."""
    keep = others or (Button("Cancel", button_id("dismiss")),)
    return Screen(text, rows=((*keep, Button(label, action, ButtonStyle.danger)),))


def leave_question(table: Table, seat: int) -> Screen:
    label = "Stop the match" if table.match.may_stop(seat) else "Leave the match"
    return question(_cost_of_leaving(table, seat), label, button_id("leave", table.id))


def resume_question(table: Table, seat: int, give_up: str) -> Screen:
    text = "You already have a table in this channel. Resume it, or give it up and open a new one?"
    if table.status is Status.PLAYING:
        text += f"\n{_cost_of_leaving(table, seat)}"
    return question(text, "Give it up", give_up, Button("Resume", button_id("resume", table.id), ButtonStyle.success))


def _cost_of_leaving(table: Table, seat: int) -> str:
    if table.match.may_stop(seat):
        return "Everyone else has left, so you may stop at no cost, and place above them."
    is_last = table.match.people == [seat]
    if table.mode is Mode.PRACTICE or not table.match.seats[seat].started:
        if is_last:
            return "If you leave, the match ends. It won't count for you."
        return "If you leave, a CPU player takes your seat. The match won't count for you."
    if is_last:
        return "If you leave, the match ends, and counts as a loss."
    return "If you leave, a CPU player takes your seat, and you place below everyone who stays."


def left(table: Table) -> Screen:
    return Screen("You left the table. " + ("It plays on without you." if table.is_open else "It has closed."))
