"""Installs and runs the bot as a panel does: `sudo python -m tests.support.panel PYTHON [CGROUP]`, on Linux.

That is from a plain copy, as an ordinary user, with a 100 MB /tmp and no terminal. PYTHON is one that anybody can run,
with pip and none of our dependencies. CGROUP is the folder of a control group, such as one whose memory.max is 256M.
"""

import asyncio
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import hosted
from tests.support.process import BotProcess, Party, until
from tests.support.standin import TOKEN, StandIn

NOBODY = 65534
MOST_MEGABYTES = 256
TABLES = [
    {"variant": "six", "cpus": 1, "level": "pro"},
    {"variant": "six", "cpus": 4, "level": "pro"},
    {"variant": "eight"},
    {"variant": "nine", "cpus": 1, "level": "pro"},
    {"variant": "ten", "cpus": 1, "level": "casual"},
]


def confined(home, cgroup):
    """What to put before a command."""
    steps = [
        f"echo $$ > {cgroup}/cgroup.procs" if cgroup else "true",
        "mount -t tmpfs -o size=100M tmpfs /tmp",
        f'exec setpriv --reuid {NOBODY} --regid {NOBODY} --clear-groups env HOME={home} "$@" < /dev/null',
    ]
    return ["unshare", "--mount", "sh", "-c", " && ".join(steps), "sh"]


def upload(home):
    for name in subprocess.check_output(["git", "ls-files"], text=True).splitlines():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(name, home / name)
    for path in [home, *home.rglob("*")]:
        shutil.chown(path, NOBODY, NOBODY)


async def play_and_review(party, options):
    await party.start(holes=2, clock=600, **options)
    await party.play()
    review = await party.press(party.people[0], "Review")
    await until(lambda: any("gave away" in m.text for m in party.channel.newest_first(review.user)), 120)


async def check(python, cgroup=None):
    with TemporaryDirectory(dir="/var/tmp") as scratch:
        Path(scratch).chmod(0o755)
        home = Path(scratch, "container")
        upload(home)
        as_panel = [*confined(home, cgroup), python]
        install = ["-m", "pip", "install", "--quiet", "--upgrade", "--prefix", ".local", "-r", "requirements.txt"]
        await hosted.output_of(*as_panel, *install, "--no-warn-script-location", cwd=home)
        async with StandIn() as discord:
            owner = hosted.add_owner(discord)
            parties = [Party(discord, seed=number) for number in range(len(TABLES))]
            bot = BotProcess(discord, home, PYTHONPATH=str(hosted.point_at(discord, scratch)), GOLF_DATABASE="")
            bot.command = [*as_panel, "main.py"]
            async with bot:
                await asyncio.gather(*map(play_and_review, parties, TABLES))
                assert hosted.process_field(bot.process.pid, "Uid") == NOBODY
                peak = hosted.process_field(bot.process.pid, "VmHWM") / 1024
                bot.process.send_signal(signal.SIGINT)
                assert await bot.process.wait() == 0

            (home / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
            del bot.env["DISCORD_TOKEN"]
            async with bot:
                assert "1 match" in await hosted.status(discord, owner, parties[0].channel)
            assert discord.faults == []
            assert "Traceback" not in bot.log, bot.log
    print(f"{len(TABLES)} matches were played at once and reviewed, in at most {peak:.0f} MB.")
    assert peak < MOST_MEGABYTES


if __name__ == "__main__":
    asyncio.run(check(*sys.argv[1:]))
