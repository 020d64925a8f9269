#!/usr/bin/env python3
"""Plays any Parlour board game: bot.py SERVER GAME [LEVEL], or bot.py LINK to join a match."""

import json
import os
import random
import sys
import urllib.error
import urllib.request


def choose(match: dict) -> dict:
    """Your turn. match["view"]["board"] has a string for each row, of X, O and dots."""
    return random.choice(match["legal_actions"])


def main(address: str, game: str = "tic-tac-toe", level: str = "1") -> None:
    server, _, match_id = address.rstrip("/").partition("/m/")
    token = os.environ.get("PARLOUR_TOKEN")

    def call(path: str, body: dict | None = None) -> dict:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            with urllib.request.urlopen(urllib.request.Request(f"{server}/api/v1{path}", data, headers)) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as refusal:
            sys.exit(f"{path} refused {body}: {refusal.read().decode()}")
        except urllib.error.URLError as fault:
            sys.exit(f"No Parlour answers at {server}: {fault.reason}")

    token = token or call("/guests", {"name": "Starter bot"})["token"]
    seats = [{"kind": "me"}, {"kind": "computer", "level": int(level)}]
    match = call(f"/matches/{match_id}/join", {}) if match_id else call("/matches", {"game": game, "seats": seats})
    path = f"/matches/{match['id']}"
    print("Watch at", match["url"], flush=True)
    while match["status"] in ("open", "playing"):
        if match["legal_actions"]:
            match = call(f"{path}/actions", {"action": choose(match)})
        else:
            match = call(f"{path}?after={match['version']}")
    print("Result:", match["result"])


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
