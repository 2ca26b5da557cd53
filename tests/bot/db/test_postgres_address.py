"""An address that psql takes works, or the message names the part. What cannot pass is not tried again."""

import ssl
from urllib.parse import urlsplit

import pytest

from bot.base.errors import AddressError, TemporaryError
from bot.db.connect import connect
from bot.db.postgres_address import connect_arguments


@pytest.mark.parametrize(
    "parts",
    [
        "connect_timeout=10",
        "connect_timeout=0&keepalives=1&keepalives_idle=30&tcp_user_timeout=9",
        "channel_binding=prefer&gssencmode=disable",
        "application_name=a+b&options=-c%20statement_timeout%3D9000",
    ],
)
async def test_parts_that_only_psql_knows_do_not_stop_the_start(postgres, parts):
    database = await connect(f"{postgres}?{parts}")
    assert await database.size()
    await database.close()


@pytest.mark.parametrize(
    ("parts", "named"),
    [
        ("pgbouncer=true", "pgbouncer.*out of the address"),
        ("connect_timeout=soon", "connect_timeout"),
        ("gssencmode=require", "gssencmode"),
        ("sslmode=sometimes", "sslmode"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "sslrootcert=missing.pem"),
        (f"sslmode=verify-full&sslrootcert={__file__}", "begin with ssl"),
        ("sslrootcert=system", "ssl"),
        ("dbname=nowhere", "nowhere"),
    ],
)
async def test_a_part_that_cannot_work_is_named_and_not_tried_again(postgres, parts, named):
    server = urlsplit(postgres)._replace(path="").geturl() if "dbname" in parts else postgres
    with pytest.raises(AddressError, match=named) as caught:
        await connect(f"{server}?{parts}")
    assert not isinstance(caught.value, TemporaryError)


@pytest.mark.parametrize("parts", ["sslrootcert=system", "sslmode=require&channel_binding=require"])
def test_the_servers_certificate_is_checked_where_the_address_asks_for_a_guard_against_an_impostor(parts):
    context = connect_arguments(f"postgresql://h/d?{parts}")["ssl"]
    assert context.check_hostname
    assert context.verify_mode is ssl.CERT_REQUIRED


async def test_a_query_is_planned_for_its_own_server_however_often_it_has_run(postgres):
    database = await connect(postgres)
    [(mode,)] = await database.fetch("SHOW plan_cache_mode")
    await database.close()
    assert mode == "force_custom_plan"
