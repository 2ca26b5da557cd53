"""Runs a built image on each kind of volume. `.ci/image` builds it, and then calls this with its name."""

import asyncio
import json
import os
import signal
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

from tests.support import hosted
from tests.support.process import BotProcess, Party
from tests.support.standin import TOKEN, StandIn

GOLF = 10001
SOMEONE = 1234


class Container:
    def __init__(self, discord, scratch, name, entrypoint):
        self.discord = discord
        self.scratch = scratch
        self.entrypoint = entrypoint
        self.owner = hosted.add_owner(discord)
        self._name = name
        self._redirect = hosted.point_at(discord, scratch)

    def command(self, *options):
        """As with `docker exec`, what follows it does not go through the entry point."""
        redirect = ["--volume", f"{self._redirect}:/redirect:ro", "--env", "PYTHONPATH=/redirect"]
        settings = ["--env", f"DISCORD_TOKEN={TOKEN}", "--env", "GOLF_CPU_PACE=0"]
        return ["buildah", "run", *redirect, *settings, *options, self._name, "--"]

    def volume(self, name, owner):
        folder = self.scratch / name
        folder.mkdir()
        os.chown(folder, owner, owner)
        return folder

    @asynccontextmanager
    async def running(self, *options, as_user):
        (self.scratch / "log").write_text("")
        bot = BotProcess(self.discord, self.scratch)
        bot.command = [*self.command(*options), *self.entrypoint]
        async with bot:
            pid = innermost(bot.process.pid)
            try:
                assert hosted.process_field(pid, "Uid") == as_user
                assert hosted.process_field(pid, "CapEff") == 0
                yield bot
            finally:
                os.kill(pid, signal.SIGTERM)
            assert await bot.process.wait() == 0
        assert "Traceback" not in bot.log, bot.log

    async def refusal(self, *options):
        process = await asyncio.create_subprocess_exec(*self.command(*options), *self.entrypoint, stderr=PIPE)
        _, said = await process.communicate()
        assert process.returncode == 78, said
        return said.decode()

    async def status(self, channel):
        return await hosted.status(self.discord, self.owner, channel)


def innermost(pid):
    children = [child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()]
    return innermost(int(children[0])) if children else pid


def owners(volume):
    return {path.stat().st_uid for path in [volume, *volume.rglob("*")]}


async def play(party):
    await party.start(holes=1, cpus=1, level="pro")
    await party.play()


async def on_a_volume_that_root_owns(container):
    volume = container.volume("roots", 0)
    mount = ["--volume", f"{volume}:/data"]
    party = Party(container.discord)
    async with container.running(*mount, as_user=GOLF) as bot:
        await play(party)
        await hosted.output_of(*container.command(*mount), "golf-bot", "backup", "copy.db")
        assert "Last backup" in await container.status(party.channel)
    assert "temporary disk" not in bot.log
    assert owners(volume) == {GOLF}

    (volume / "golf.db").unlink()
    assert "its newest backup is /data/daily-backups/" in await container.refusal(*mount)
    for _ in range(2):
        await hosted.output_of(*container.command(*mount), "golf-bot", "restore", "copy.db")
    async with container.running(*mount, as_user=GOLF):
        assert "1 match" in await container.status(party.channel)
    assert owners(volume) == {GOLF}


async def on_a_volume_mounted_elsewhere(container):
    volume = container.volume("elsewhere", 0)
    (volume / "not ours").touch()
    async with container.running("--volume", f"{volume}:/mnt", "--env", "GOLF_DATABASE=/mnt/club.db", as_user=GOLF):
        assert (volume / "club.db").stat().st_uid == GOLF
    assert (volume / "not ours").stat().st_uid == 0


async def in_someones_folder_with_and_without_user(container):
    volume = container.volume("someones", SOMEONE)
    mount = ["--volume", f"{volume}:/data"]
    party = Party(container.discord)
    async with container.running(*mount, "--user", str(SOMEONE), as_user=SOMEONE):
        await play(party)
        await hosted.output_of(*container.command(*mount), "golf-bot", "backup", "copy.db")
    async with container.running(*mount, as_user=SOMEONE):
        assert "1 match" in await container.status(party.channel)
    assert owners(volume) == {SOMEONE}


async def with_no_volume(container):
    channel = container.discord.add_channel()
    assert "/data is on a temporary disk" in await container.refusal()
    async with container.running("--env", "GOLF_THROWAWAY=yes", as_user=GOLF):
        assert "temporary disk" in await container.status(channel)


CASES = (
    on_a_volume_that_root_owns,
    on_a_volume_mounted_elsewhere,
    in_someones_folder_with_and_without_user,
    with_no_volume,
)


async def check(image):
    config = json.loads(await hosted.output_of("buildah", "inspect", "--type", "image", image))["Docker"]["config"]
    assert not config["Volumes"]
    name = (await hosted.output_of("buildah", "from", "--pull-never", image)).strip()
    for case in CASES:
        with TemporaryDirectory() as scratch:
            async with StandIn() as discord:
                await case(Container(discord, Path(scratch), name, config["Entrypoint"]))
                assert discord.faults == []
        print("It works", case.__name__.replace("_", " "))


if __name__ == "__main__":
    asyncio.run(check(sys.argv[1]))
