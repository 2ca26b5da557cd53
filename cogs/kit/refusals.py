"""Why a click or a command changed nothing."""

from bot.base.errors import Refusal
from bot.base.times import DAY, MINUTE
from bot.tables.admission import TABLES_PER_CHANNEL, TABLES_PER_PERSON, TABLES_PER_SERVER
from bot.tables.table import Table
from cogs.kit.language import Language, marked
from cogs.kit.words.naming import names, quoted
from cogs.kit.words.text import cut, sentences
from engine.conflicts import Conflict, ConflictError, WrongWordError
from engine.moves import Reason

REFUSALS = {
    Refusal.NO_SUCH_TABLE: marked("That table is gone. Open another with `/golf start`."),
    Refusal.SET_ASIDE: marked(
        "Sorry, I can't read that match any more, so I set it aside. Open another with `/golf start`."
    ),
    Refusal.NO_TABLE_HERE: marked("I found no table. `/golf start` opens one."),
    Refusal.NOT_AT_A_TABLE: marked("You aren't at a table in this channel."),
    Refusal.NOTHING_TO_LEAVE: marked("You aren't in a lobby, a match or a tournament here."),
    Refusal.YOU_CHALLENGED: marked("This is your own challenge. **Cancel** takes it back."),
    Refusal.OWN_ROUND: marked("You're playing in it, so you can't cut a round short. Ask a moderator who isn't."),
    Refusal.ROLE_NOT_MADE: marked("Discord didn't let me make a role. Check that I have Manage Roles."),
    Refusal.PINGS_OFF: marked("Those pings are switched off here."),
    Refusal.JOIN_FIRST: marked("Press **Join** first."),
    Refusal.PRIVATE_THREAD: marked("I can't call players to a private thread: a ping would let them in."),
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
        "A day's deals stay secret until an hour after it ends. Then look in `/golf history`."
    ),
    Refusal.DAILY_PLAYED: marked("You've had your one attempt today."),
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
        "Someone joined while this was practice, so it stays practice. For a match that counts, press **Close table** "
        "and use `/golf start`."
    ),
    Refusal.NOT_YOUR_MATCH: marked("A review is of your own moves, and you weren't in this match."),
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
    Refusal.NO_LONGER_WAITING: marked("You're playing in the next match already. `/golf leave` takes you out."),
    Refusal.CLOCK_IN_OPEN: marked("The open format has no turn clock, as nobody waits. Leave out `clock`."),
    Refusal.LENGTH_AT_TABLES: marked(
        "A round at tables lasts until they finish. Leave out `round_length`, or choose the open format."
    ),
    Refusal.BAD_ROUND_LENGTH: marked(
        "`round_length` must be from 5 minutes to 31 days, written like `{short}` or `{long}`."
    ),
    Refusal.BAD_START: marked(
        "I can't read `starts`. Write a wait, like `{short}` or `{long}`, or paste a Discord timestamp."
    ),
    Refusal.AMBIGUOUS_WAIT: marked(
        "That time could mean two things. Write its units in full and its numbers plainly, like `{short}`."
    ),
    Refusal.START_OUT_OF_RANGE: marked("`starts` must be in the future, and within 31 days."),
    Refusal.ROLE_NOT_GIVABLE: marked("I can't hand out that role. Choose an ordinary one, made for the champion."),
    Refusal.ROLE_HAS_POWERS: marked(
        "That role has moderating powers, on the server or in a channel, so I won't hand it out. Choose one with none."
    ),
    Refusal.NO_SUCH_PUZZLE: marked("That puzzle is gone. `/golf puzzle` has another."),
    Refusal.OPPONENT_LOCKED: marked("That opponent isn't open yet. `/golf tour` shows who is."),
    Refusal.NO_PAUSE: marked("Only a match in play, with a table in the channel, can be paused."),
    Refusal.NOT_CHALLENGED: marked("That challenge is for someone else. You can open a table with `/golf start`."),
    Refusal.NO_SEAT_FOR_THEM: marked("With that many CPU players, there would be no seat for your opponent."),
    Refusal.OWN_CHALLENGE: marked("You can't challenge yourself. For a match on your own, use `/golf play`."),
    Refusal.BOT_CHALLENGE: marked("A bot can't be challenged. To play the CPU, use `/golf play`."),
    Refusal.NOBODY_TO_CHALLENGE: marked("They can't see this chat. Challenge them in your own chat with them."),
    Refusal.NOT_IN_THE_SERVER: marked("They aren't in this server, so a challenge wouldn't reach them."),
    Refusal.CANNOT_SEE_THE_CHANNEL: marked("They can't see this channel. Challenge them in one that they can."),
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
    Refusal.LEAGUE_REPEATS: marked("A league can't repeat. Leave out `repeat`, or `round_length`."),
    Refusal.NO_SUCH_RULES: marked(
        "You have no saved `rules` of that name. To keep someone else's, open **How to play** at their table."
    ),
    Refusal.BAD_NAME: marked("That name is empty or too long, so nothing was saved."),
    Refusal.TOO_MANY_SAVED: marked(
        "You can keep ten sets of rules. Use one of their names again, or forget one in `/golf settings`."
    ),
    Refusal.TOO_FEW_CARDS: marked("Those rules have too few cards for so many players. They need another deck."),
    Refusal.RESTARTING: marked("I'm restarting. Nothing is lost: try again in a moment."),
    Refusal.UNKNOWN_BUTTON: marked("I don't know that button. `/golf help` lists what I can do."),
}

CONFLICTS = {
    Conflict.HIDDEN_HANDS_NEED_KNOCK: marked(
        "Where new cards lie face down, knocking is the way to go out. Add `knock=yes`, or `swaps=up`."
    ),
    Conflict.ROWS_TOO_SHORT: marked("Rows can cancel only when they have three cards or more."),
    Conflict.NO_DIAGONALS: marked("Only Nine-Card Golf has diagonals."),
    Conflict.FOUR_OF_A_KIND_NEEDS_PAIRS: marked("A bonus for pairs of one rank needs a grid of two rows."),
    Conflict.ANYWHERE_NEEDS_PAIRS: marked("Pairs can cancel anywhere only in a grid of two rows."),
    Conflict.OPENING_TOO_LARGE: marked(
        "`opening` must leave a card face down, and at least as many as `peek` looks at."
    ),
    Conflict.OPENING_IS_NO_COLUMN: marked("To fill a column, `opening` must be the number of rows."),
    Conflict.OPENING_CANNOT_BE_APART: marked(
        "For cards in different columns, `opening` can't be more than the number of columns."
    ),
    Conflict.ONLY_COLUMNS_LEAVE: marked("Sets can leave only where columns alone cancel, and no card is wild."),
    Conflict.FIXED_IN_THIS_FORM: marked(
        "Number Golf keeps its own cards and opening, and has no peeking, knocking or face-down swaps."
    ),
    Conflict.TWO_FORMS: marked("That names two different forms of Golf. Leave one out."),
}
LONGEST_QUOTE = 40

_ILLEGAL = {
    Reason.OVER: REFUSALS[Refusal.OVER],
    Reason.OTHERS_STILL_OPENING: marked("You're ready, so that click changed nothing."),
    Reason.NOT_YOUR_TURN: marked("It's {name}'s turn, so that changed nothing."),
    Reason.NOT_ALLOWED_NOW: marked("That move isn't open to you now, so it changed nothing."),
}


def refusal(why: Refusal, language: Language) -> str:
    return language.say(
        REFUSALS[why],
        per_channel=TABLES_PER_CHANNEL,
        per_server=TABLES_PER_SERVER,
        per_person=TABLES_PER_PERSON,
        short=language.duration(90 * MINUTE),
        long=language.duration(7 * DAY),
    )


def why_missed(table: Table, reason: Reason | Refusal, language: Language) -> str:
    if isinstance(reason, Refusal):
        return refusal(reason, language)
    return language.say(_ILLEGAL[reason], name=names(table.players, language)[table.match.board.turn])


def wrong_rules(error: WrongWordError | ConflictError, language: Language) -> str:
    if isinstance(error, ConflictError):
        return sentences(language.say("Those rules don't go together."), language.say(CONFLICTS[error.conflict]))
    word, nearest = (quoted(cut(text, LONGEST_QUOTE)) for text in (error.word, error.nearest))
    return language.say("I don't know {word} in `rules`. Did you mean {nearest}?", word=word, nearest=nearest)
