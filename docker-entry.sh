#!/bin/sh
# The image's golf-bot. It is first on PATH, so `docker exec ... golf-bot` comes through here too.
set -eu

if [ "$(id -u)" != 0 ]; then
    exec /opt/golf/bin/golf-bot "$@"
fi

if ! setpriv --reuid golf --regid golf --clear-groups true 2>/dev/null; then
    echo "This container may not change its user, and Golf does not run as root. Start it with --user 10001." >&2
    exit 78
fi

# The database's folder, if that is on a volume. None of the image's own is given away.
database=${GOLF_DATABASE:-/data/golf.db}
case $database in *://*) database=/data/golf.db ;; esac
folder=$(dirname "$database")
if [ ! -d "$folder" ] || [ "$(findmnt --noheadings --first-only --output TARGET --target "$folder")" = / ]; then
    folder=/data
fi

# A folder that belongs to someone stays theirs, and the bot runs as them.
user=$(stat --dereference --format %u "$folder")
if [ "$user" = 0 ]; then
    user=$(id -u golf)
fi

# Only the folder and the bot's own files. If that is refused, the bot names what it cannot write.
chown --quiet --from 0 --no-dereference "$user" "$folder" || true
chown --quiet --from 0 --recursive --no-dereference "$user" \
    "$folder/$(basename "$database")"* "$folder/daily-backups" || true

export HOME=/home/golf # PostgreSQL's client looks there for keys, and fails on a home that it may not enter.
exec setpriv --reuid "$user" --regid golf --clear-groups --no-new-privs /opt/golf/bin/golf-bot "$@"
