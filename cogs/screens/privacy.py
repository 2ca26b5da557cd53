"""What is stored about a person."""

from discord import ButtonStyle

from cogs.screen import Button, Download, Screen, button_id
from cogs.screens.notices import question

NOTICE = Screen(
    title="Your data",
    text="""\
**What I store**
- Your Discord id, username and display name.
- The matches that you play: their server and channel, and every move and score.
- The ratings and statistics that follow from them.

I use it only to run matches and the leaderboard. I can't read your messages. \
Members of a server can see its matches and statistics.

**For how long**
Until you erase it, or until 30 days after I'm removed from that server.""",
    footer="For anything else, ask whoever runs this bot.",
    rows=(
        (
            Button("Download my data", button_id("export"), ButtonStyle.primary),
            Button("Erase my data", button_id("erase-ask"), ButtonStyle.danger),
        ),
    ),
)
ERASE_QUESTION = question(
    "This erases your name, ratings and statistics **on every server**, and you leave any table that you're at. "
    "Your seats in past matches become anonymous. It can't be undone.",
    "Erase everything",
    button_id("erase"),
)
ERASED = Screen(
    "Your data is erased. Messages that I already posted stay in their channels until someone deletes them."
)


def export_screen(data: bytes, compressed: bool) -> Screen:
    text = "Here is what I hold about you. Each finished match's moves are in `/golf history`."
    return Screen(text, download=Download("golf-my-data.json" + ".gz" * compressed, data))
