"""A tournament in a simulated server."""

from bot.base.venue import Venue
from tests.support.club import labels, text


class Night:
    def __init__(self, club):
        self.club = club

    @property
    def live(self):
        return next(m for m in self.club.public if not m.content.startswith("⛳"))

    @property
    def text(self):
        return text(self.live)

    async def state(self):
        return await self.club.bot.tournaments.in_channel(Venue(self.club.guild.id, self.club.channel.id))

    async def press(self, person, label):
        return await self.club.press(person, self.live, label)

    async def announce(self, people, **options):
        options = {"variant": "four", "holes": 1, "rounds": 2, **options}
        await self.club.slash(self.club.moderator, "golf tournament", **options)
        for person in self.club.people[:people]:
            await self.press(person, "Join")

    async def start(self, people, **options):
        await self.announce(people, **options)
        await self.press(self.club.moderator, "Start")

    async def play(self, *people):
        """They open their grids, and knock as soon as they can."""
        for person in people:
            await self.press(person, "My grid")
        while clicks := [(person, *click) for person in people if (click := self._click(person))]:
            await self.club.press(*clicks[0])
        await self.club.wait(5)

    def _click(self, person):
        grid = self.club.private(person)[0]
        can = labels(grid, enabled=True)
        label = next((want for want in ("Ready", "Knock", "Draw", "?") if want in can), None)
        return label and (grid, label)
