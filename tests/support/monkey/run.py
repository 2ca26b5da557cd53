"""One seed's Discord, bot and people, put together."""

import logging
import random
import sqlite3
import traceback
from collections import defaultdict, deque

from bot.base.times import DAY
from cogs.kit.buttons import IDS
from tests.support.limits import components
from tests.support.monkey import hidden_cards, notified, patches
from tests.support.monkey.disk import Disk
from tests.support.monkey.host import Host
from tests.support.monkey.logs import LogReader
from tests.support.monkey.loop import VirtualLoop
from tests.support.monkey.people import People
from tests.support.monkey.places import add_places
from tests.support.monkey.report import Report
from tests.support.monkey.upkeep import Upkeep
from tests.support.monkey.watches import WATCHES
from tests.support.monkey.wire import Wire

EARLIEST_START = 1_800_000_000
OLD_BUTTONS_KEPT = 60


class Run:
    def __init__(self, folder, seed, processes):
        self.report = Report(seed, verbs=dict.fromkeys(IDS, 0))
        self.processes = processes
        self.rng = random.Random(seed)
        self.loop = VirtualLoop(self.rng, EARLIEST_START + self.rng.randrange(365 * DAY))
        self.database_file = folder / "golf.db"
        self.disk = Disk(self.loop, self.rng)
        self.wire = Wire(self.loop, self.rng)
        self.upkeep = Upkeep(self.loop)
        self.host = Host(self.wire, str(self.database_file), processes, self._count_command)
        self._install()
        self.people = People(self.rng)
        self.wire.portal["owner"] = self.people.owner.payload()
        add_places(self.wire)
        self.commands = {}
        self.once_offered = defaultdict(lambda: deque(maxlen=OLD_BUTTONS_KEPT))
        """The buttons and menus that each message has had."""
        self.revealed = {}
        """For each seed whose deals have been shown, the matches that had finished with it by then."""
        self.had_reason_at = {}
        """When each person was last seen to be in a game, or on a list."""
        self.used_at = defaultdict(list)
        """When each person clicked or typed."""
        self.told = defaultdict(set)
        """For each person and finished match, the messages with its final scores that notified them."""
        self._database = sqlite3.connect(self.database_file)
        self._database.row_factory = sqlite3.Row
        self._busy = set()

    def rows(self, sql, *args):
        return [dict(row) for row in self._database.execute(sql, args)]

    def column(self, sql, *args):
        return [row[0] for row in self._database.execute(sql, args)]

    def spawn(self, work):
        task = self.loop.create_task(work)
        self._busy.add(task)
        task.add_done_callback(self._finished)

    def note(self, line):
        self.report.trace.append(f"{self.loop.time():12.2f} {line}")

    def fault(self, kind, detail=""):
        self.note(f"FAULT {kind}")
        self.report.add_fault(kind, f"at {self.loop.time():.2f} s: {str(detail)[-1500:]}")

    def _finished(self, task):
        self._busy.remove(task)
        if error := task.exception():
            self.fault(f"the monkey itself failed: {error!r}", "".join(traceback.format_exception(error)))

    def _install(self):
        patches.use_clock(self.loop)
        patches.seed_secrets(self.rng)
        patches.order_sets()
        patches.describe_pictures()
        hidden_cards.install(self)
        self.disk.install()
        self.upkeep.install()
        self.wire.install()
        self.wire.tell = self.host.tell
        self.wire.on_sent = self._see
        self.wire.on_posting = lambda: notified.note_reasons(self)
        logging.getLogger().addHandler(LogReader(self))

    def _see(self, message, sent):
        reader = message.only_for.name if message.only_for else "all"
        self.note(f"    message {message.id} for {reader}: {message.text[:200]!r}")
        self.once_offered[message].extend(components(message.body))
        for watch in WATCHES:
            for detail in watch(self, message, sent):
                self.fault(watch.__name__, detail)

    async def _count_command(self, interaction, command):
        self.report.commands[command.qualified_name] += 1
