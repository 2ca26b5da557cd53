"""What the bot reports to Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)

open_tables = Gauge("golf_tables_open", "Lobbies and matches on this process's shards")
loaded_tables = Gauge("golf_tables_loaded", "Tables in memory")
finished_matches = Counter("golf_matches_finished", "Matches that ended, whether or not they count")
answer_seconds = Histogram("golf_click_seconds", "From receiving a click or command to its answer", buckets=_SECONDS)
discord_errors = Counter("golf_discord_errors", "Requests to Discord that failed", ["kind"])
loop_lag_seconds = Histogram("golf_loop_lag_seconds", "How late a one-second timer fires", buckets=_SECONDS)
