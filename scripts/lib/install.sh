# Finds or installs what the tests need. Source it from the repository's root.

has() { command -v "$1" >/dev/null; }

# install_packages "DEBIAN PACKAGES" "HOMEBREW PACKAGES"
install_packages() {
  if has apt-get; then
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    echo "Installing $1"
    [ -n "${has_package_lists:-}" ] || { "${as_root[@]}" apt-get update -qq && has_package_lists=1; }
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends $1 >/dev/null
  elif has brew; then
    brew install $2
  else
    echo "Install these and run this again: $1" >&2
    exit 1
  fi
}

# from_conda_forge FOLDER PACKAGE…, unless the folder is there already.
from_conda_forge() {
  [ ! -d "$1/conda-meta" ] || return 0
  has micromamba || { echo "Install micromamba, and run this again." >&2 && exit 1; }
  micromamba create --yes --quiet --prefix "$1" --channel conda-forge "${@:2}"
}

find_postgres() {
  local initdb
  initdb=$(ls -d /usr/lib/postgresql/*/bin/initdb /opt/homebrew/opt/postgresql*/bin/initdb \
    2>/dev/null | sort -V | tail -1) || true
  initdb=${initdb:-$(command -v initdb)} || return 1
  export PARLOUR_TEST_POSTGRES_BIN=${initdb%/*}
}

find_pgbouncer() {
  PARLOUR_TEST_PGBOUNCER=$(PATH=$PATH:/usr/sbin command -v pgbouncer) && export PARLOUR_TEST_PGBOUNCER
}

find_libfaketime() {
  PARLOUR_TEST_LIBFAKETIME=$(ls /usr/lib*/{,*/}faketime/libfaketimeMT.so.1 2>/dev/null | head -1) || true
  export PARLOUR_TEST_LIBFAKETIME
  [ -n "$PARLOUR_TEST_LIBFAKETIME" ]
}

need_node() {
  has npm || install_packages "nodejs npm" node
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    echo "The browser tests need Node 20 or later; this is $(node --version)." >&2
    exit 1
  fi
}

need_node_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

find_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if has "$candidate"; then
      CHROMIUM=$(command -v "$candidate")
      export CHROMIUM
      return
    fi
  done
  return 1
}

# Debian keeps it in /usr/sbin, which is not on an ordinary user's PATH.
find_nginx() {
  NGINX=$(PATH=$PATH:/usr/sbin command -v "${NGINX:-nginx}") && export NGINX
}

# PARLOUR_TEST_WITHOUT names what to leave out: any of "firefox", "webkit" and "namespaces".
is_left_out() { [[ ${PARLOUR_TEST_WITHOUT:-} == *"$1"* ]]; }

# A laptop and a phone on a network of their own.
need_namespaces() {
  if is_left_out namespaces; then
    echo "Leaving out network namespaces, as PARLOUR_TEST_WITHOUT asks."
    return
  fi
  if [ "$(uname)" = Linux ]; then
    PATH=$PATH:/usr/sbin has ip && has script && has nsenter ||
      install_packages "iproute2 bsdutils util-linux" ""
    unshare --user --map-root-user --net true && return
  fi
  echo "One test needs Linux's user and network namespaces, which this user cannot make." >&2
  echo "To test without it, add namespaces to PARLOUR_TEST_WITHOUT." >&2
  exit 1
}

find_firefox() {
  local candidate
  for candidate in "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    FIREFOX=$(command -v "$candidate") && export FIREFOX && return
  done
  return 1
}

find_webkit() { has WebKitWebDriver && has Xvfb; }

lacks() { debian+=("$1") homebrew+=("$2"); }

# Sets the variables that tell the tests where their tools are, and lists the packages of the missing ones.
find_tools() {
  debian=() homebrew=()
  find_postgres || lacks postgresql postgresql@17
  # What the server is tested beside: proxies, a pooler, homemade certificates and a clock that can be set.
  find_nginx || lacks nginx-light nginx
  has caddy || lacks caddy caddy
  find_pgbouncer || lacks pgbouncer pgbouncer
  has openssl || lacks openssl openssl
  [ "$(uname)" != Linux ] || find_libfaketime || lacks libfaketime libfaketime
  has pkill || lacks procps proctools
  has curl || lacks curl curl
  # The starter bots' languages, beside C and JavaScript. On macOS a stub stands in for a missing `javac`.
  has python3 || lacks python3 python
  javac -version >/dev/null 2>&1 || lacks default-jdk-headless temurin
  find_chromium || lacks "chromium-headless-shell fonts-liberation" google-chrome
  is_left_out firefox || find_firefox || lacks firefox-esr firefox
  is_left_out webkit || find_webkit || lacks "webkit2gtk-driver xvfb" ""
}

need_tools() {
  local debian homebrew at browser
  for browser in firefox webkit; do
    ! is_left_out $browser || echo "Leaving out $browser, as PARLOUR_TEST_WITHOUT asks."
  done
  find_tools
  [ ${#debian[@]} != 0 ] || return 0
  # Together is quicker, but one package that this system does not offer stops them all.
  if ! install_packages "${debian[*]}" "${homebrew[*]}"; then
    for at in "${!debian[@]}"; do install_packages "${debian[at]}" "${homebrew[at]}" || true; done
    # The tests run faster in the headless shell, which not every system offers.
    find_chromium || install_packages "chromium fonts-liberation" google-chrome || true
  fi
  find_tools
  [ ${#debian[@]} != 0 ] || return 0
  echo "The tests need these, which could not be installed here (by Debian's names): ${debian[*]}" >&2
  echo "To test without Firefox or WebKit, add firefox or webkit to PARLOUR_TEST_WITHOUT." >&2
  exit 1
}
