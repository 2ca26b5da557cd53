"""What is stored about a person."""

from discord import ButtonStyle

from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.notices import question
from cogs.kit.screen import Button, Download, Screen
from cogs.kit.words.text import lines, sentences


def notice_screen(policy_url: str | None, language: Language) -> Screen:
    say = language.say
    stored = say(
        "**What I store**\n"
        "- Your Discord id, username and display name.\n"
        "- The matches that you play: their server or conversation, and every move and score.\n"
        "- The tournaments that you join or organise.\n"
        "- For a day, who has challenged you and whom you have challenged.\n"
        "- The ratings and statistics that follow from them.\n"
        "- Your choices in `/golf settings`. If you ask for pings: when you had them, and last used me there."
    )
    coaching = say("- Your handicap, your puzzles and answers, and your progress on the tour.")
    used = say(
        "I use it only to run matches and the leaderboard. "
        "I only count messages, to keep a table in view. Discord sends me the text of one that mentions me, "
        "and I ignore it. "
        "Those in a server or a conversation can see its matches and statistics."
    )
    kept = say(
        "**For how long**\nUntil you erase it, or until 30 days after I'm removed from that server. "
        "In a conversation, or a server that I'm not in, until a year after the last match."
    )
    kept_longer = say(
        "Your puzzles from CPU play, your run of puzzles and your place on the tour stay until you erase them. "
        "Backups hold erased data until they are replaced, normally within a week."
    )
    after_erasure = say(
        "**After you erase it**\nI keep a keyed hash of your id, and the time, so that restoring a backup here can't "
        "bring your data back. A copy that is restored elsewhere lacks that. "
        "If a manager took you off a server's boards, that still holds."
    )
    label = say("Privacy policy")
    policy = f"[{label}](<{policy_url}>)" if policy_url else ""
    parts = [lines(stored, coaching), used, sentences(kept, kept_longer), after_erasure, policy]
    buttons = (
        Button(say("Download my data"), ids.EXPORT(), ButtonStyle.primary),
        Button(say("Erase my data"), ids.ASK_TO_ERASE(), ButtonStyle.danger),
    )
    footer = say("For anything else, ask whoever runs this bot.")
    return Screen("\n\n".join(filter(None, parts)), say("Your data"), footer=footer, rows=(buttons,))


def erase_question(is_champion: bool, language: Language) -> Screen:
    text = language.say(
        "This erases your name, ratings and statistics **in every server and conversation**, "
        "and you leave any table that you're at. "
        "Your seats in past matches become anonymous. Messages that I already posted stay in their channels, "
        "with your name, until someone deletes them. It can't be undone."
    )
    closed = language.say("In seasons and days that are over, your place and score stay, with no name.")
    role = language.say("👑 You give up your champion's role, and it passes to nobody.") if is_champion else ""
    asked = question(
        lines(sentences(text, closed), role), language.say("Erase everything"), ids.ERASE(), language=language
    )
    return asked._replace(rows=(asked.rows[0][::-1],))  # Or a second tap on "Erase my data" would confirm it.


def erased(language: Language, *, keeps_a_role: bool) -> Screen:
    done = language.say(
        "Your data is erased. Messages that I already posted stay in their channels until someone deletes them."
    )
    role = language.say("I couldn't take away your champion's role. A moderator can.") if keeps_a_role else ""
    return Screen(sentences(done, role))


def export_screen(data: bytes, compressed: bool, language: Language) -> Screen:
    text = language.say(
        "Here is what I hold about you, with your moves. Whole matches, with their cards, are in `/golf history`."
    )
    return Screen(text, download=Download("golf-my-data.json.gz" if compressed else "golf-my-data.json", data))
