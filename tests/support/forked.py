"""The bot as a real process that starts at once, as it is forked from one that has already done the imports."""

import multiprocessing
import os
import sys

from tests.support.process import LAUNCHER, BotProcess, until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.app.cli", "bot.app.run", "cogs.commands", "asyncpg", __name__])


class ForkedBot(BotProcess):
    """Its memory is partly shared, so a benchmark needs a plain `BotProcess`, as does a test of starting up."""

    async def launch(self):
        launcher_arguments = self.command[3:]
        self.process = _Fork(self.folder, self.env, launcher_arguments)


class _Fork:
    """What the tests use of asyncio's `Process`."""

    def __init__(self, *arguments):
        self._process = _FORKS.Process(target=_run, args=arguments, daemon=True)
        self._process.start()
        self.pid = self._process.pid
        self.kill = self._process.kill
        self.terminate = self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        await until(lambda: self.returncode is not None)
        return self.returncode


def _run(folder, env, arguments):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with (folder / "log").open("ab") as log:
        os.dup2(log.fileno(), sys.stdout.fileno())
        os.dup2(log.fileno(), sys.stderr.fileno())
    sys.path.insert(0, str(folder))
    sys.argv = ["-c", *arguments]
    exec(LAUNCHER, {})
