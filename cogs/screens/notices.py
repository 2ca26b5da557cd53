"""Short messages: refusals, pings, warnings and questions."""

from discord import ButtonStyle

from bot.refusals import Refusal
from bot.services.admission import TABLES_PER_CHANNEL, TABLES_PER_PERSON, TABLES_PER_SERVER
from bot.tables import clock, play
from bot.tables.table import Player, Status, Table
from bot.tables.turn import FIRST_OPENING, Milestone, Stretch
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Screen
from cogs.screens.commentary import time_left
from cogs.screens.counting import whether_rated
from cogs.screens.table import my_grid_button
from cogs.screens.words import lines, names, sentences
from engine.board import Phase
from engine.moves import Reason

REFUSALS = {
    Refusal.NO_SUCH_TABLE: marked("That table is gone. Open another with `/golf start`."),
    Refusal.SET_ASIDE: marked(
        "Sorry, I can't read that match any more, so I set it aside. Open another with `/golf start`."
    ),
    Refusal.NO_TABLE_HERE: marked("I found no table. `/golf start` opens one."),
    Refusal.NOT_AT_A_TABLE: marked("You aren't at a table in this channel."),
    Refusal.NOT_SEATED: marked("You don't have a seat at this table. You can open your own with `/golf start`."),
    Refusal.NOT_HOST: marked("Only the host can do that."),
    Refusal.NOT_A_MANAGER: marked("That needs the Manage Server permission."),
    Refusal.ALREADY_SEATED: marked("You already have a seat at this table."),
    Refusal.SEATED_ELSEWHERE: marked(
        "You're already at a table in this channel. `/golf table` finds it, and `/golf leave` quits."
    ),
    Refusal.TABLE_FULL: marked("This table is full. You can open another with `/golf start`."),
    Refusal.CHANNEL_FULL: marked(
        "This channel has its limit of {per_channel} tables. Join one, or use another channel."
    ),
    Refusal.SERVER_FULL: marked("This server has its limit of {per_server} tables. Try again when one has finished."),
    Refusal.STARTED: marked("That match has already started."),
    Refusal.CLOSED: marked("That lobby has closed. Open another with `/golf start`."),
    Refusal.OVER: marked("That match is over."),
    Refusal.NOT_OVER: marked("That match isn't over yet."),
    Refusal.HAS_LEFT: marked("You left this match, and a CPU player has your seat."),
    Refusal.STALE: marked("The table had moved on, so that click changed nothing."),
    Refusal.NO_HINTS: marked("Hints are only for practice matches."),
    Refusal.DAILY_SECRET: marked(
        "A day's deals stay secret until everyone has finished, at 01:00 UTC. Then look in `/golf history`."
    ),
    Refusal.DAILY_PLAYED: marked("You've had your one attempt today. The next round starts at midnight UTC."),
    Refusal.NO_SUCH_RESULT: marked(
        "No match with that number counts: it may be removed already. `/golf history` has the numbers."
    ),
    Refusal.NO_SUCH_SEASON: marked("That season hasn't been played here yet."),
    Refusal.OLD_SEASON: marked("That result is from an earlier season, whose standings are final."),
    Refusal.TOO_FAST: marked("That's a lot of requests. Please wait a minute; your matches aren't affected."),
    Refusal.BUSY: marked("I'm very busy, so matches in play come first. Please try again in a minute."),
    Refusal.REMOVED: marked("The host removed you from this table. You can open your own with `/golf start`."),
    Refusal.MAY_NOT_POST: marked("That would post in this channel, where you can't send messages."),
    Refusal.ALREADY_SHARED: marked("You've already shared that."),
    Refusal.UNKNOWN_COMMAND: marked("That command is out of date. I'm mending the list: reload Discord and try again."),
    Refusal.JOINED_AS_PRACTICE: marked(
        "Others have sat down for a practice match. For one that counts, cancel it and use `/golf start`."
    ),
    Refusal.NOT_YOUR_MATCH: marked("A review is of your own moves, and you weren't in this match. Try its replay."),
    Refusal.NO_RESULTS: marked("They have no results on this server, so they aren't on its boards."),
    Refusal.TOURNAMENT_NEEDS_BOT: marked(
        "A tournament needs a server that has added me as a member, so that I can post each round. "
        "`/golf start` works here."
    ),
    Refusal.TOURNAMENT_RUNNING: marked(
        "This channel already has a tournament. `/golf tournament` with no options brings it down."
    ),
    Refusal.TOURNAMENT_OVER: marked("That tournament is over. `/golf tournament` opens another."),
    Refusal.TOURNAMENT_FULL: marked("This tournament is full."),
    Refusal.NOT_ENTERED: marked("You aren't in this tournament. Press **Join** on its message to enter."),
    Refusal.NOT_ORGANISER: marked("Only the organiser, or someone with Manage Server, can do that."),
    Refusal.TOO_FEW_ENTRANTS: marked("It takes two players to start. To play yourself, press **Join**."),
    Refusal.OWN_MATCH_IN_PLAY: marked("That would call off your own match. Wait for it to end, or ask a moderator."),
    Refusal.LAST_ROUND: marked("The last round has been dealt, so it's too late to join."),
    Refusal.ROUND_SECRET: marked("A round's deals stay secret until that round has ended."),
    Refusal.CLOCK_IN_OPEN: marked("The open format has no turn clock, as nobody waits. Leave out `clock`."),
    Refusal.LENGTH_AT_TABLES: marked(
        "A round at tables lasts until they finish. Leave out `round_length`, or choose the open format."
    ),
    Refusal.BAD_ROUND_LENGTH: marked(
        "`round_length` must be from 5 minutes to 31 days, written like `20m`, `2h` or `1 week`."
    ),
    Refusal.BAD_START: marked(
        "I can't read `starts`. Write a wait, like `20m`, `2h` or `1 week`, or paste a Discord timestamp."
    ),
    Refusal.START_OUT_OF_RANGE: marked("`starts` must be in the future, and within 31 days."),
    Refusal.ROLE_NOT_GIVABLE: marked("I can't hand out that role. Choose an ordinary one, made for the champion."),
    Refusal.ROLE_HAS_POWERS: marked(
        "That role has moderating powers, on the server or in a channel, so I won't hand it out. Choose one with none."
    ),
    Refusal.NO_PAUSE: marked("Only a match in play, with a table in the channel, can be paused."),
    Refusal.NOT_CHALLENGED: marked("That challenge is for someone else. You can open a table with `/golf start`."),
    Refusal.NO_SEAT_FOR_THEM: marked("With that many CPU players, there would be no seat for your opponent."),
    Refusal.OWN_CHALLENGE: marked("You can't challenge yourself. For a match on your own, use `/golf play`."),
    Refusal.BOT_CHALLENGE: marked("A bot can't be challenged. To play the CPU, use `/golf play`."),
    Refusal.NOBODY_TO_CHALLENGE: marked("They can't see this chat. Challenge them in your own chat with them."),
    Refusal.CHALLENGED_ALREADY: marked(
        "You challenged them less than an hour ago. `/golf start` opens a table that they can join."
    ),
    Refusal.SOLO_OPEN: marked(
        "You already have a rated match against the CPU here, and may have only one. Finish it first: "
        "`/golf play` resumes a quick match, and `/golf table` finds any other."
    ),
    Refusal.POSTED_JUST_NOW: marked("You've just posted. Please wait a minute before the next one."),
    Refusal.TOO_MANY_TABLES: marked(
        "You have {per_person} matches open, which is the limit. Try again when one has ended."
    ),
    Refusal.RESTARTING: marked("I'm restarting. Nothing is lost: try again in a moment."),
    Refusal.UNKNOWN_BUTTON: marked("I don't know that button. `/golf help` lists what I can do."),
}
_ILLEGAL = {
    Reason.OVER: REFUSALS[Refusal.OVER],
    Reason.OTHERS_STILL_OPENING: marked("You're ready, so that click changed nothing."),
    Reason.NOT_YOUR_TURN: marked("It's {name}'s turn, so that changed nothing."),
    Reason.NOT_ALLOWED_NOW: marked("That move isn't open to you now, so it changed nothing."),
}
_PERMISSIONS = {
    "read_messages": marked("View Channel"),
    "send_messages": marked("Send Messages"),
    "send_messages_in_threads": marked("Send Messages in Threads"),
    "embed_links": marked("Embed Links"),
    "attach_files": marked("Attach Files"),
}


def refusal(why: Refusal, language: Language) -> str:
    return language.say(
        REFUSALS[why], per_channel=TABLES_PER_CHANNEL, per_server=TABLES_PER_SERVER, per_person=TABLES_PER_PERSON
    )


def why_missed(table: Table, reason: Reason | Refusal, language: Language = ENGLISH) -> str:
    if isinstance(reason, Refusal):
        return refusal(reason, language)
    return language.say(_ILLEGAL[reason], name=names(table.players, language)[table.match.board.turn])


def not_saved(language: Language = ENGLISH) -> Screen:
    return Screen(
        language.say("I couldn't reach my database, so that may not have happened. Nothing is lost: please try again.")
    )


def fault(language: Language = ENGLISH) -> Screen:
    return Screen(
        language.say("Something went wrong on my side, and I've logged it. Your match is safe: please try again.")
    )


def blocked(language: Language = ENGLISH) -> Screen:
    return Screen(language.say("This server's AutoMod blocked my answer, perhaps for a name in it. Please try again."))


def refused(language: Language) -> Screen:
    return Screen(
        language.say(
            "Discord refused my answer. If it had a file, this server may be limiting uploads. "
            "Any move that you made is saved."
        )
    )


def lobby_made_private(language: Language) -> Screen:
    text = language.say(
        "Discord showed that table only to you, so nobody else could join. That happens when you lack "
        "**Use External Apps** here, or can't post just now. A moderator can allow it, or add me to the server. "
        "You can still play on your own."
    )
    return Screen(text, rows=((Button(language.say("Play"), str(ids.Play()), ButtonStyle.success),),))


def not_shown(language: Language) -> Screen:
    return Screen(
        language.say(
            "Discord showed that only to you. That happens when you lack **Use External Apps** here, "
            "or can't post just now."
        )
    )


def not_pinged(language: Language) -> Screen:
    return Screen(language.say("I didn't ping them this time, so as not to pester them."))


def dismissed(language: Language = ENGLISH) -> Screen:
    return Screen(language.say("Nothing was changed."))


def joined_rematch(language: Language = ENGLISH) -> Screen:
    return Screen(language.say("A rematch was already open, so you joined it."))


def resumed(language: Language) -> str:
    return language.say("Resumed. `/golf leave` ends it.")


def rematch_invitation(table: Table, invited: tuple[Player, ...], language: Language) -> Screen:
    users = tuple(player.user_id for player in invited if player.user_id)
    host = names(table.players, language)[table.players.index(table.host)]
    call = language.say("{name} wants a rematch. Press **Join** to play.", name=host)
    return Screen(sentences(*(f"<@{user}>" for user in users), call), pings=users)


def moved(language: Language = ENGLISH) -> Screen:
    return Screen(language.say("This table has moved further down the channel."))


def needs(missing: tuple[str, ...], language: Language = ENGLISH) -> str:
    permissions = language.listed(language.say(_PERMISSIONS[name]) for name in missing)
    return language.say("I need {permissions} here. Please ask a moderator.", permissions=permissions)


def with_warning(screen: Screen, missing: tuple[str, ...], language: Language = ENGLISH) -> Screen:
    return screen._replace(footer=sentences("⚠️", needs(missing, language), screen.footer)) if missing else screen


def with_invite(screen: Screen, url: str, language: Language) -> Screen:
    note = language.say(
        "⚠️ This server has my commands but not me, so I can't ping you for your turn. "
        "A moderator can [add me properly]({url}).",
        url=url,
    )
    return screen._replace(text=f"{screen.text}\n\n{note}")


def wrong_channel(channels: tuple[int, ...], language: Language = ENGLISH) -> Screen:
    places = language.listed(f"<#{channel}>" for channel in channels)
    return Screen(language.say("On this server, matches start in {channels}.", channels=places))


def ping_screen(table: Table, turn: Stretch, language: Language = ENGLISH) -> Screen:
    starts = turn == Milestone.START or (turn == FIRST_OPENING and table.setup.clock >= clock.LONG_CLOCK)
    seats = table.match.people if starts else clock.awaited_people(table)
    users = tuple(user for seat in seats if (user := table.players[seat].user_id))
    if turn == Milestone.START:
        users = tuple(user for user in users if user != table.challenged)  # They have just accepted.
    if starts:
        news = sentences(language.say("The match has started!"), whether_rated(table, language))
    elif table.match.board.phase is Phase.OPENING:
        news = language.say("Hole {hole} is waiting for you.", hole=table.match.board.number)
    else:
        news = language.say("It's your turn.")
    text = sentences(*(f"<@{user}>" for user in users), news + time_left(table, language))
    return Screen(text, rows=((my_grid_button(table, language),),), pings=users)


def question(text: str, label: str, action: str, *others: Button, language: Language = ENGLISH) -> Screen:
    """Asks once, before something that cannot be undone."""
    keep = others or (Button(language.say("Cancel"), str(ids.Dismiss())),)
    return Screen(text, rows=((*keep, Button(label, action, ButtonStyle.danger)),))


def leave_question(table: Table, seat: int, language: Language = ENGLISH) -> Screen:
    label = language.say("Stop the match") if play.may_stop(table, seat) else language.say("Leave the match")
    which = language.say("This is about your quick match against the CPU.") if table.policy.is_quick else ""
    return question(
        lines(which, _cost_of_leaving(table, seat, language)), label, str(ids.Leave(table.id)), language=language
    )


def resume_question(table: Table, seat: int, give_up: str, language: Language = ENGLISH) -> Screen:
    text = lines(
        language.say("You already have a table in this channel. Resume it, or give it up and open a new one?"),
        _cost_of_leaving(table, seat, language) if table.status is Status.PLAYING else "",
    )
    resume = Button(language.say("Resume"), str(ids.Resume(table.id)), ButtonStyle.success)
    return question(text, language.say("Give it up"), give_up, resume)


def _cost_of_leaving(table: Table, seat: int, language: Language) -> str:
    if play.may_stop(table, seat):
        return language.say(
            "Everyone else has left, so you may stop and place above them. The CPU finishes this hole for your average."
        )
    if table.fixture and table.policy.shares_deals:
        return language.say("If you leave, this round earns no points, and you can't play it again.")
    is_last = table.match.people == [seat]
    if not table.policy.is_counted:
        if is_last:
            return language.say("If you leave, the match ends. It won't count for you.")
        return language.say("If you leave, a CPU player takes your seat. The match won't count for you.")
    if is_last:
        return language.say(
            "If you leave, the match ends and counts as a loss. The CPU finishes this hole for your average."
        )
    return language.say(
        "If you leave, you place below everyone who stays. A CPU player takes your seat, and its score on this hole "
        "goes into your average."
    )


def left(table: Table, language: Language = ENGLISH) -> Screen:
    if table.is_open:
        return Screen(language.say("You left the table. It plays on without you."))
    return Screen(language.say("You left the table. It has closed."))
