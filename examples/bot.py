#!/usr/bin/env python3
"""Plays any Parlour board game: bot.py SERVER GAME [LEVEL], or bot.py LINK to join a match."""

import http.client
import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
import uuid


def choose(match: dict) -> dict:
    """Your turn. match["view"]["board"] has a string for each row, of X, O and dots."""
    return random.choice(match["legal_actions"])


def main(address: str, game: str = "tic-tac-toe", level: str = "1") -> None:
    server, _, match_id = address.rstrip("/").partition("/m/")
    token = os.environ.get("PARLOUR_TOKEN")
    has_answered = False

    def call(path: str, body: dict | None = None) -> dict:
        """Tries until the server answers. With the same key, a request that comes twice acts once."""
        nonlocal has_answered
        data = None if body is None else json.dumps(body).encode()
        headers = {"Idempotency-Key": str(uuid.uuid4())} | ({"Authorization": f"Bearer {token}"} if token else {})
        while True:
            try:
                request = urllib.request.Request(f"{server}/api/v1{path}", data, headers)
                with urllib.request.urlopen(request, timeout=40) as answer:
                    has_answered = True
                    return json.load(answer)
            except urllib.error.HTTPError as refusal:
                if refusal.code == 409 and path.endswith("/actions"):  # The match has moved on meanwhile.
                    return call(path.removesuffix("/actions"))
                if refusal.code < 500 and refusal.code != 429:
                    sys.exit(f"{path} refused {body}: {refusal.read().decode()}")
            except (OSError, http.client.HTTPException) as fault:
                if not has_answered:
                    sys.exit(f"No Parlour answers at {server}: {fault}")
            print("Reconnecting...", file=sys.stderr)
            time.sleep(1)

    token = token or call("/guests", {"name": "Starter bot", "bot": True})["token"]
    seats = [{"kind": "me"}, {"kind": "computer", "level": int(level)}]
    match = call(f"/matches/{match_id}/join", {}) if match_id else call("/matches", {"game": game, "seats": seats})
    path = f"/matches/{match['id']}"
    print("Watch at", match["url"], flush=True)
    while match["status"] in ("open", "playing"):
        if match["legal_actions"]:
            match = call(f"{path}/actions", {"action": choose(match), "version": match["version"]})
        else:
            match = call(f"{path}?after={match['version']}")
    print("Result:", match["result"])


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
