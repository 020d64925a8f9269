"""Fetches a server's pages with all their files, and plays every game against the computer.

Usage: try_binary.py URL WEB_FOLDER
"""

import json
import pathlib
import random
import re
import sys
import urllib.request

server, web = sys.argv[1], pathlib.Path(sys.argv[2])
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
headers = {}


def fetch(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    with opener.open(urllib.request.Request(f"{server}/{path}", data, headers), timeout=40) as answer:
        return answer.read()


def call(path, body=None):
    return json.loads(fetch(f"api/v1/{path}", body))


def play(game):
    request = {"game": game, "seats": [{"kind": "me"}, {"kind": "computer", "level": 1}]}
    if game == "wheel":
        # A built-in puzzle, which the computer is left to solve.
        request |= {"options": {"rounds": 1}, "seats": [{"kind": "me"}, {"kind": "computer", "level": 5}]}
    match = call("matches", request)
    path = f"matches/{match['id']}"
    while match["status"] == "playing":
        assert match["version"] < 1000, f"{game} does not end"
        if match["legal_actions"]:
            action = random.choice([each for each in match["legal_actions"] if each["type"] != "give_up"])
            if action["type"] == "solve":
                action["text"] = "no idea"
            match = call(f"{path}/actions", {"action": action})
        else:
            match = call(f"{path}?after={match['version']}")
    assert match["status"] == "finished", match
    fetch(f"m/{match['id']}")
    print(f"{game}: {match['result']['reason']} at version {match['version']}")


assets = re.search(r"assets/[0-9a-f]+", fetch("").decode())[0]
files = [file for file in web.rglob("*") if file.is_file()]
assert files, f"{web} is empty"
for file in files:
    assert fetch(f"{assets}/{file.relative_to(web)}") == file.read_bytes(), f"{file} differs"
fetch("api/docs/swagger-ui-bundle.js")
print(f"{len(files)} files of the pages are served")

headers["Authorization"] = "Bearer " + call("guests", {"name": "Ada"})["token"]
for listed in call("games")["items"]:
    play(listed["id"])
