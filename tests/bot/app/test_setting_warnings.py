from pathlib import Path

import pytest

from bot.app.setting_warnings import setting_warnings
from bot.db import disk
from bot.settings import load_settings

LASTING = "/dev/sda1 / ext4 rw 0 0\n"
CONTAINER = "overlay / overlay rw 0 0\n"
POSTGRES = "postgresql://golf:hunter2@127.0.0.1/golf"


@pytest.fixture
def said(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(disk, "MOUNTS", tmp_path / "mounts")
    monkeypatch.delenv("DATABASE_URL", raising=False)

    def with_set_up(file="", mounts=LASTING, **environment):
        Path(".env").write_text(file)
        disk.MOUNTS.write_text(mounts)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return "\n".join(setting_warnings(load_settings()))

    return with_set_up


def test_a_sound_set_up_has_none(said):
    assert said("GOLF_CPU_PACE=2", GOLF_CPU_PACE="'2'", GOLF_LAUNCHER="py golf.py", GOLF_SERVICE_HOST="x") == ""


def test_a_setting_that_the_environment_hides_is_named_and_not_quoted(said):
    warning = said("DISCORD_TOKEN=hunter2", DISCORD_TOKEN="hunter3")
    assert warning.startswith("DISCORD_TOKEN in .env is not used")
    assert "hunter" not in warning


def test_a_misspelt_variable_is_named(said):
    assert said(GOLF_DATBASE="club.db").startswith("GOLF_DATBASE, in the environment, is not a setting")


def test_a_platforms_database_is_pointed_out_until_it_is_used(said):
    assert "set GOLF_DATABASE to its address" in said(DATABASE_URL=POSTGRES)
    assert said(GOLF_DATABASE=POSTGRES, mounts=CONTAINER) == ""


@pytest.mark.parametrize(
    ("mounts", "environment", "is_lost"),
    [
        (CONTAINER, {}, True),
        (LASTING, {"GOLF_IN_IMAGE": "1"}, True),
        (LASTING, {"DYNO": "worker.1"}, True),
        (LASTING + r"tmpfs /my\040data tmpfs rw 0 0", {}, True),
        (CONTAINER + r"/dev/sdb /my\040data ext4 rw 0 0", {"GOLF_IN_IMAGE": "1"}, False),
        (CONTAINER + "/dev/sdb /elsewhere ext4 rw 0 0", {}, True),
        ("", {}, False),
    ],
)
def test_a_disk_that_will_be_reset_is_named_with_the_cure(said, mounts, environment, is_lost):
    Path("my data").mkdir()
    Path("my data/golf.db").touch()
    warning = said(mounts=mounts.replace(" /my", f" {Path.cwd()}/my"), GOLF_DATABASE="my data/golf.db", **environment)
    assert ("/my data is on a temporary disk" in warning) is is_lost
    assert ("Mount a volume" in warning) is is_lost
