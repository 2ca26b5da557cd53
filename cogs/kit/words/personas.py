"""Who each CPU player is: its name, its face, how it plays, and what it says."""

from typing import NamedTuple

from bot.pictures import faces
from cogs.kit.language import marked
from engine.seats import Character, Cpu, Level


class Persona(NamedTuple):
    name: str
    face: faces.Face
    style: str
    greeting: str
    on_winning: str
    on_losing: str


PERSONAS: dict[Cpu, Persona] = {
    Level.ROOKIE: Persona(
        marked("Rookie"),
        faces.BEGINNER,
        marked("Overlooks pairs, and goes out without looking."),
        marked("Low cards are the good ones, right?"),
        marked("I won? Is that allowed?"),
        marked("So that's how it's done!"),
    ),
    Character.DASH: Persona(
        # Translators: The name of a hasty hare. A short word for speed will do.
        marked("Dash"),
        faces.HARE,
        marked("Rushes to go out, on any cards."),
        marked("Quick, quick! I haven't got all day."),
        marked("Too slow!"),
        marked("Over already? Again, quick!"),
    ),
    Level.CASUAL: Persona(
        marked("Casual"),
        faces.IDLER,
        marked("Plays soundly, but never plans ahead."),
        marked("No rush. Let's see what turns up."),
        marked("And I wasn't even trying."),
        marked("Nice one. Easy come, easy go."),
    ),
    Character.NOAH: Persona(
        # Translators: A name: he of the ark, who wants two of everything.
        marked("Noah"),
        faces.ELDER,
        marked("Holds out for pairs, however long it takes."),
        marked("Two by two, that's my rule."),
        marked("Good things come in pairs."),
        marked("One more turn, and they would all have matched."),
    ),
    Character.MAGPIE: Persona(
        # Translators: The bird, as a name.
        marked("Magpie"),
        faces.BIRD,
        marked("Plays well, but can't resist your discards."),
        marked("Drop it, and it's mine."),
        marked("Thanks for all the shiny cards!"),
        marked("Not everything that glitters, it seems."),
    ),
    Level.PRO: Persona(
        marked("Pro"),
        faces.CHAMPION,
        marked("Counts every card, and gives nothing away."),
        marked("Show me what you've learned."),
        marked("Study your review, and come back."),
        marked("Well played. The course is yours."),
    ),
}
