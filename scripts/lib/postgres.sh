# A throwaway PostgreSQL on a free port, stopped and removed when the script ends.
# Call need_tools first.

# PostgreSQL refuses to run as root.
as_postgres_user() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

stop_postgres() {
  as_postgres_user "$PARLOUR_TEST_POSTGRES_BIN/pg_ctl" stop -D "$POSTGRES_FOLDER/data" \
    -m immediate >/dev/null 2>&1 || true
  rm -rf "$POSTGRES_FOLDER"
}

# Sets POSTGRES_URL. There is no fsync, which only a crash of the machine would miss.
start_postgres() {
  local bin=$PARLOUR_TEST_POSTGRES_BIN port
  POSTGRES_FOLDER=$(mktemp -d /tmp/parlour-postgres.XXXXXX)
  trap stop_postgres EXIT
  [ "$(id -u)" != 0 ] || chown nobody "$POSTGRES_FOLDER"
  as_postgres_user "$bin/initdb" -D "$POSTGRES_FOLDER/data" -U parlour -A trust -E UTF8 \
    --no-locale --no-sync >/dev/null
  # Below the range that the kernel hands out. If the port is taken, another is tried.
  for _ in 1 2 3 4 5; do
    port=$((20000 + RANDOM % 10000))
    if as_postgres_user "$bin/pg_ctl" start -w -D "$POSTGRES_FOLDER/data" -l "$POSTGRES_FOLDER/log" \
      -o "-h 127.0.0.1 -p $port -k $POSTGRES_FOLDER -N 500 -F" >/dev/null; then
      POSTGRES_URL=postgres://parlour@127.0.0.1:$port/postgres
      return
    fi
  done
  cat "$POSTGRES_FOLDER/log" >&2
  exit 1
}
