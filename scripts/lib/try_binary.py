"""Uses a binary as someone who has just downloaded it would, in an empty home folder: starts it with
no arguments, fetches its pages, plays every game, imports, backs up and runs the arena."""

import argparse
import fcntl
import http.cookiejar
import json
import os
import pathlib
import pty
import random
import re
import select
import shutil
import sqlite3
import struct
import subprocess
import tempfile
import termios
import urllib.request
from typing import Any

PATIENCE = 120
CHECKOUT = pathlib.Path(__file__).resolve().parents[2]
ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\a]*\a")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("binary", type=pathlib.Path)
parser.add_argument("--wine", action="store_true", help="it is for Windows")
parser.add_argument("--wifi", help="let phones join, and expect them to be given this address")
options = parser.parse_args()

home = pathlib.Path(tempfile.mkdtemp(prefix="parlour-zoë-"))
program = [*(["wine"] if options.wine else []), str(options.binary)]
environment = {"HOME": str(home), "PATH": "/usr/bin:/bin", "TERM": "xterm", "LANG": "C.UTF-8"}
environment |= {"BROWSER": "true", "PARLOUR_LISTEN": "127.0.0.1:18080"}
environment |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winebrowser.exe="}
cookies = urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar())
browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), cookies)


class Window:
    """The binary in a terminal, with no arguments."""

    def __init__(self) -> None:
        self.terminal, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", 60, 200, 0, 0))
        streams = {"stdin": far_end, "stdout": far_end, "stderr": far_end}
        self.process = subprocess.Popen(program, cwd=home, env=environment, **streams)
        os.close(far_end)
        self.printed = b""

    def text(self) -> str:
        # Wine's console moves the cursor in place of printing spaces.
        spaced = re.sub(r"\x1b\[(\d*)C", lambda it: " " * int(it[1] or 1), self.printed.decode(errors="replace"))
        return ESCAPE.sub("", spaced)

    def sees(self, pattern: str) -> str:
        while not (found := re.search(pattern, self.text())):
            assert select.select([self.terminal], [], [], PATIENCE)[0], f"no {pattern} in {self.text()}"
            try:
                self.printed += os.read(self.terminal, 4096)
            except OSError as cause:
                raise AssertionError(f"no {pattern} in {self.text()}") from cause
        return found[0]

    def link(self) -> str:
        return self.sees(r"http://[\d.:]+/operator/link/[0-9a-f]{64}")

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)


def run(*words: str) -> str:
    command = [*program, *words]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    done = subprocess.run(command, cwd=home, env=environment, check=True, timeout=PATIENCE, **pipes)
    return done.stdout.decode()


def fetch(url: str, body: Any = None, method: str | None = None) -> bytes:
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    with browser.open(urllib.request.Request(url, data, method=method), timeout=40) as answer:
        return answer.read()


def call(path: str, body: Any = None, method: str | None = None) -> Any:
    return json.loads(fetch(f"{server}/api/v1/{path}", body, method))


def fetch_pages() -> None:
    assets = re.search(r"assets/[0-9a-f]+", fetch(server).decode())[0]
    files = list((CHECKOUT / "crates/parlour/web/generated/assets").iterdir())
    for file in files:
        assert fetch(f"{server}/{assets}/{file.name}") == file.read_bytes(), f"{file} differs"
    fetch(f"{server}/api/docs/swagger-ui-bundle.js")
    print(f"{len(files)} files of the pages are served")


def play(game: dict[str, Any]) -> None:
    # The computer is left to solve the wheel's puzzle.
    is_wheel = game["id"] == "wheel"
    seats = [{"kind": "me"}, {"kind": "computer", "level": 5 if is_wheel else 2}][: game["max_seats"]]
    match = call("matches", {"game": game["id"], "seats": seats, "options": {"rounds": 1} if is_wheel else {}})
    path = f"matches/{match['id']}"
    while match["status"] == "playing":
        assert match["version"] < 1000, f"{game['id']} does not end"
        if match["legal_actions"]:
            action = random.choice([each for each in match["legal_actions"] if each["type"] != "give_up"])
            if action["type"] == "solve":
                action["text"] = "no idea"
            match = call(f"{path}/actions", {"action": action})
        else:
            match = call(f"{path}?after={match['version']}")
    assert match["status"] == "finished", match
    fetch(f"{server}/m/{match['id']}")
    print(f"{game['id']}: {match['result']['reason']} at version {match['version']}")


def import_lists() -> None:
    puzzles = "Answer;Category\r\nCrème brûlée;Food\r\nHot soup;Food\r\n".encode("cp1252")
    (home / "puzzles.csv").write_bytes(puzzles)
    for report in (call("imports", puzzles), json.loads(run("puzzles", "check", "puzzles.csv", "--json"))):
        assert [one["answer"] for one in report["puzzles"]] == ["Crème brûlée", "Hot soup"], report
    (home / "class.txt").write_text("Zoë Ng\r\nBo Li\r\n", encoding="utf-16")
    name, password = run("players", "import", "class.txt").splitlines()[1].split(",")
    signing_in = json.dumps({"name": name, "password": password}).encode()
    # Not in the operator's browser.
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{server}/api/v1/sessions", signing_in)
    print("Puzzles and a class list are imported")


def back_up() -> None:
    run("backup", "by-command.db")
    (home / "downloaded.db").write_bytes(fetch(f"{server}/api/v1/operator/backup"))
    for name in ("by-command.db", "downloaded.db"):
        count = "SELECT COUNT(*) FROM players WHERE name = 'Zoë Ng'"
        assert sqlite3.connect(home / name).execute(count).fetchone() == (1,), name
    assert call("operator")["backups"]["count"] == 1, call("operator")
    print("Backups are made by command, by download and by the day")


def run_arena() -> None:
    """With a program too, since those are started, timed and ended in each system's own way."""
    bot = home / ("bot.exe" if options.wine else "bot")
    compiler = "x86_64-w64-mingw32-gcc" if options.wine else "cc"
    subprocess.run([compiler, "-o", bot, *CHECKOUT.glob("examples/**/*.c")], check=True)
    players = [bot.name if options.wine else f"./{bot.name}", "level:5", "random"]
    report = json.loads(run("arena", "tic-tac-toe", *players, "--games", "4", "--move-time", "5s", "--json"))
    assert len(report["matches"]) == 12, report
    assert [one["forfeits"] for one in report["standings"]] == [0, 0, 0], report
    print("The arena plays 12 matches")


def let_phones_join() -> None:
    call("operator/switches", {"phones": True}, "PATCH")
    url = call("server")["urls"][0]
    assert url == server.replace("127.0.0.1", options.wifi), url
    fetch(f"{url}/readyz")
    window.sees(f"Phones can join at {url}(?s:.*)█▀▀▀▀▀█")
    assert re.search(rb"\x1b\[[\d;]*107[\d;]*m", window.printed), "the QR code is not on white"
    print(f"Phones are sent to {url}, by a QR code in colour")


def find_roaming_database() -> None:
    """Where earlier versions put it."""
    [local] = home.glob(".wine/drive_c/users/*/AppData/Local/parlour")
    shutil.move(local, local.parent.parent / "Roaming")
    assert "Zoë Ng" in run("players", "list")
    print("A new database is local, and one in the roaming folder is found")


try:
    if options.wine:
        subprocess.run(["wineboot", "--init"], env=environment, check=True, capture_output=True)
    window = Window()
    try:
        server = window.link().split("/operator")[0]
        fetch(window.link())
        second = Window()
        assert second.link().startswith(server)
        second.close()
        fetch_pages()
        for listed in call("games")["items"]:
            play(listed)
        import_lists()
        back_up()
        run_arena()
        if options.wifi:
            let_phones_join()
    finally:
        window.close()
    if options.wine:
        find_roaming_database()
finally:
    if options.wine:
        subprocess.run(["wineserver", "--kill"], env=environment, check=False)
    shutil.rmtree(home, ignore_errors=True)
