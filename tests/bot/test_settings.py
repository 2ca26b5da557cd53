import pytest

from bot.base.env_file import misplaced_token
from bot.base.errors import SettingsError
from bot.settings import Settings, load_settings

PLAIN = "DISCORD_TOKEN=abc.def\nGOLF_DATABASE=parties/zoë.db\nGOLF_CPU_PACE=2\n"
EXPECTED = Settings(discord_token="abc.def", golf_database="parties/zoë.db", golf_cpu_pace=2)


@pytest.fixture
def load(tmp_path):
    def from_file(contents):
        (tmp_path / ".env").write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return load_settings(tmp_path / ".env")

    return from_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending_reads_the_same(load, encoding, newline):
    assert load(PLAIN.replace("\n", newline).encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="abc.def"',
        "DISCORD_TOKEN='abc.def'",
        "DISCORD_TOKEN=“abc.def”",
        "export DISCORD_TOKEN=abc.def",
        "discord_token=abc.def",
        "  DISCORD_TOKEN = abc.def  # mine",
        "DISCORD_TOKEN=Bot abc.def",
        'DISCORD_TOKEN="bot abc.def "',
        "DISCORD_TOKEN=abc.def\nGOLF_SHARD_COUNT=\nGOLF_SHARD_IDS=''\nPOSTGRES_PASSWORD=x",
    ],
)
def test_a_line_reads_the_same_however_it_is_written(load, line):
    assert load(PLAIN.replace("DISCORD_TOKEN=abc.def", line)) == EXPECTED


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("GOLF_CPU_PACE", "0")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert load(PLAIN) == EXPECTED.model_copy(update={"golf_cpu_pace": 0})


def test_a_dollar_in_a_password_is_left_alone(load):
    assert load("GOLF_DATABASE=postgresql://u:a${b}@h/d").golf_database == "postgresql://u:a${b}@h/d"


@pytest.mark.parametrize(
    "path", [r"C:\golf\golf.db", r"\\nas\c$\golf.db", "/srv/a=b/golf.db", "me@home/golf", "GOLF.DB"]
)
def test_an_unusual_path_is_still_a_path(load, path):
    assert load(f"GOLF_DATABASE={path}").golf_database == path


def test_seven_backups_are_kept_unless_the_owner_says_otherwise_and_postgresql_need_not(load):
    assert load("").golf_backup_days == 7
    assert load("GOLF_BACKUP_DAYS=0").golf_backup_days == 0
    assert load("GOLF_DATABASE=postgresql://h/d").golf_database == "postgresql://h/d"


@pytest.mark.parametrize("ids", ["0,2", "0 2", "[0, 2]", '"0, 2"'])
def test_shard_ids_are_a_list(load, ids):
    assert load(f"GOLF_SHARD_COUNT=4\nGOLF_SHARD_IDS={ids}").golf_shard_ids == [0, 2]


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("GOLF_CPU_PACE=fast", "GOLF_CPU_PACE is wrong: it should be a valid number"),
        ("GOLF_CPU_PACE=-1", "GOLF_CPU_PACE is wrong"),
        ("GOLF_CPU_PACE=nan", "GOLF_CPU_PACE is wrong"),
        ("GOLF_DATABASE=mysql://u:hunter2@h/d", "GOLF_DATABASE is wrong"),
        ('GOLF_DATABASE="C:\\new\\golf.db"', "Use single quotes"),
        ("DISCORD_TOKEN=hunter2 hunter2", "DISCORD_TOKEN is wrong"),
        ("GOLF_FONT=missing.ttf", "GOLF_FONT is wrong"),
        ("GOLF_BACKUP_DAYS=yes", "GOLF_BACKUP_DAYS is wrong"),
        ("GOLF_BACKUP_DAYS=7\nGOLF_DATABASE=postgresql://u:hunter2@h/d", "only for SQLite"),
        ("GOLF_SHARD_IDS=0", "needs GOLF_SHARD_COUNT"),
        ("GOLF_SHARD_COUNT=2\nGOLF_SHARD_IDS=2", "from 0 to 1"),
        ("GOLF_SHARD_COUNT=2\nGOLF_SHARD_IDS=a", "GOLF_SHARD_IDS is wrong"),
        ("\n\nGOLF_DATBASE=x", "GOLF_DATBASE, in .*, is not a setting"),
        ("\n\nhunter2.pasted.alone", "Line 3 .* should read NAME=value"),
        ("GOLF_RESTORE=yes", "GOLF_RESTORE is wrong: it should be 'newest' or 'none'"),
        ("GOLF_DATABASE=${DATABASE_URL}", "names another variable"),
        ("GOLF_DATABASE=${{Postgres.DATABASE_URL}}", "names another variable"),
        ("GOLF_DATABASE=$DATABASE_URL", "names another variable"),
        ("GOLF_DATABASE=%DATABASE_URL%", "names another variable"),
        ("GOLF_DATABASE=DATABASE_URL", "names another variable"),
        ("GOLF_DATABASE=host=h password=hunter2", "postgresql://user"),
        ("GOLF_DATABASE=Server=h;Password=hunter2", "postgresql://user"),
        ("GOLF_DATABASE=golf:hunter2@h/golf", "postgresql://user"),
        ("GOLF_DATABASE=localhost:5432/golf", "postgresql://user"),
        ("GOLF_DATABASE=:memory:", "postgresql://user"),
        pytest.param("#" * 100_001, "the limit is 100,000 bytes", id="too large"),
        ('DISCORD_TOKEN="hunter2', "Line 1"),
    ],
)
def test_a_wrong_value_is_named_and_no_secret_is_quoted(load, contents, message):
    with pytest.raises(SettingsError, match=message) as error:
        load(contents)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("file", "line", "named"),
    [
        (".env.txt", "DISCORD_TOKEN=abc.def", "It is in .env.txt"),
        ("env", "DISCORD_TOKEN = 'abc.def'", "It is in env"),
        (".env.example", "DISCORD_TOKEN=abc.def", "It is in .env.example"),
        (".env.example", "DISCORD_TOKEN=\n# More", "There is no .env in"),
        (".env", "BOT_TOKEN=abc.def", "has BOT_TOKEN=, which should read DISCORD_TOKEN="),
        (".env", "# DISCORD_TOKEN=abc.def", "starts with #"),
        (".env/.env", "DISCORD_TOKEN=abc.def", "is a folder"),
    ],
)
def test_a_misplaced_token_is_named_and_never_quoted(tmp_path, file, line, named):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(line, encoding="utf-16")
    advice = misplaced_token(tmp_path / ".env", environment=[])
    assert named in advice
    assert "abc.def" not in advice
