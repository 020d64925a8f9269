"""Schemathesis hooks. Random requests would meet little but 400 and 404, so of every four, three
get ids that exist, and two of those also get usable values in the fields that matter."""

import atexit
import collections
import itertools
import os
import random
import secrets
import subprocess

import requests
import schemathesis

SERVER = os.environ["SERVER_URL"]
ENDPOINTS = "/_ah/api/tictactoe/v1"
PASSWORD = "correct horse"
ME, OPEN = {"kind": "me"}, {"kind": "open"}
LOCAL, TEAM = {"kind": "local", "name": "Gran"}, {"kind": "team", "name": "Owls"}
PACK = {"name": "Drinks", "language": "en", "puzzles": [{"answer": "Hot tea"}]}
QUIZ = {"name": "Drinks", "language": "en", "pace": "own", "puzzles": PACK["puzzles"]}
TOURNAMENT = {"name": "Club night", "game": "tic-tac-toe", "format": "swiss"}
SWITCHES = {"sign_up": True, "lobby": True, "name_filter": False}
ENDS_THE_TOKEN = {"DELETE /sessions/current", "DELETE /me", "POST /me/password"}

session = requests.Session()
session.trust_env = False
turns = collections.defaultdict(itertools.count)
statuses = collections.defaultdict(set)


def call(method, path, body=None, token=None, prefix="/api/v1"):
    session.cookies.clear()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = session.request(method, SERVER + prefix + path, json=body, headers=headers)
    answer.raise_for_status()
    return answer.json() if answer.content else None


def new_name():
    return secrets.token_hex(8)


def sign_up(name):
    return call("POST", "/players", {"name": name, "password": PASSWORD})["token"]


def new_guest():
    return call("POST", "/guests", {})["token"]


NAME = new_name()
TOKEN = sign_up(NAME)
OPERATOR_NAME = new_name()
OPERATOR = sign_up(OPERATOR_NAME)
subprocess.run(
    [os.environ["SERVER_BINARY"], "players", "promote", OPERATOR_NAME, "--database", os.environ["SERVER_DATABASE"]],
    check=True,
)
OWN_IDS = [call("GET", "/me", token=token)["id"] for token in (TOKEN, OPERATOR)]
# The matches below have two seats.
GAMES = [game["id"] for game in call("GET", "/games")["items"] if game["max_seats"] > 1]


def create(path, body):
    return call("POST", path, body, TOKEN)


def new_match(verb):
    """One in which this verb has a fair chance."""
    game = random.choice(GAMES)
    if verb in ("join", "decline", "leave"):
        seats = [ME, {"kind": "player", "name": NAME}, OPEN]
        match = call("POST", "/matches", {"game": "wheel", "seats": seats}, sign_up(new_name()))
        return create(f"/matches/{match['id']}/join", {}) if verb == "leave" else match
    if verb.startswith("host") or random.random() < 0.1:
        return create("/matches", {"game": "wheel", "seats": [TEAM, LOCAL], "hosted": True})
    other = {"kind": "computer", "level": 1} if verb == "hint" else LOCAL
    match = create("/matches", {"game": game, "seats": [ME, other]})
    if verb in ("rematch", "review", "analysis", "line") or random.random() < 0.25:
        return create(f"/matches/{match['id']}/resign", {"seat": 0})
    return match


def new_quiz(host):
    quiz = call("POST", "/quizzes", {**QUIZ, "pace": random.choice(["host", "own"])}, host)
    call("POST", f"/quizzes/{quiz['id']}/join", {"name": new_name()}, new_guest())
    return quiz


def new_tournament(host, entrant):
    """With two entrants, and half the time in its first round."""
    tournament = call("POST", "/tournaments", TOURNAMENT, host)
    path = f"/tournaments/{tournament['id']}"
    for player in (entrant, new_guest()):
        call("POST", f"{path}/join", {}, player)
    if random.random() < 0.5:
        call("POST", f"{path}/host-actions", {"action": {"type": "start"}}, host)
    return tournament


def real_operators_values(case):
    if case.path.startswith("/operator/players/"):
        return {"id": call("GET", "/me", token=sign_up(new_name()))["id"]}, {}
    if case.path.startswith("/operator/matches/"):
        return {"id": create("/matches", {"game": "wheel", "seats": [ME, OPEN], "listed": True})["id"]}, {}
    if case.path.startswith("/operator/quizzes/"):
        return {"id": new_quiz(new_guest())["id"]}, {}
    if case.path.startswith("/operator/tournaments/"):
        return {"id": new_tournament(new_guest(), new_guest())["id"]}, {}
    return {}, {"names": [new_name()]} if case.path == "/operator/accounts" else {}


def real_values(case, token):
    """Path parameters that exist, and fields that fit them."""
    path, verb = case.path, case.path.split("/")[-1]
    if path.startswith("/matches/{id}"):
        match = new_match(verb)
        fields = {
            "actions": {"action": random.choice(match["legal_actions"] or [{}]), "version": None},
            "host-actions": {"action": {"type": "start"}},
        }
        return {"id": match["id"]}, fields.get(verb, {})
    if path.startswith("/quizzes/{id}"):
        quiz = new_quiz(new_guest() if verb == "join" else token)
        return {"id": quiz["id"]}, {"name": new_name()} if verb == "join" else {}
    if path.startswith("/tournaments/{id}"):
        return {"id": new_tournament(token, token if verb == "leave" else new_guest())["id"]}, {}
    if path.startswith("/operator"):
        return real_operators_values(case)
    if path.startswith("/rooms/"):
        return {"code": new_quiz(new_guest())["code"]}, {}
    if path.startswith("/codes/"):
        match = create("/matches", {"game": random.choice(GAMES), "seats": [ME, OPEN], "listed": True})
        return {"code": match["code"]}, {}
    if path.startswith("/players/"):
        return {"name": NAME}, {}
    if path.startswith("/packs/"):
        return {"id": create("/packs", PACK)["id"]}, {}
    if path.startswith("/shared-packs/"):
        shared = create(f"/packs/{create('/packs', PACK)['id']}/share", {})
        return {"token": shared["share_url"].split("/")[-1]}, {}
    if path.startswith("/recoveries/"):
        return {"token": call("POST", "/me/recovery-link", {}, new_guest())["url"].split("/")[-1]}, {}
    if path.startswith("/me/tokens/"):
        return {"id": create("/me/tokens", {"label": "Bot"})["id"]}, {}
    fields = {
        "POST /matches": {"game": random.choice(GAMES), "seats": [ME, LOCAL]},
        "POST /packs": PACK,
        "POST /quizzes": QUIZ,
        "POST /tournaments": TOURNAMENT,
        "POST /boards": {"language": "en", "puzzles": PACK["puzzles"]},
        "POST /me/tokens": {"label": "Bot"},
        "POST /players": {"name": new_name(), "password": PASSWORD},
        "POST /sessions": {"name": NAME, "password": PASSWORD},
        "POST /me/password": {"password": PASSWORD, "new_password": PASSWORD},
        "DELETE /me": {"password": PASSWORD},
    }
    return {}, fields.get(case.operation.label, {})


def real_endpoints_values(case):
    user = new_name()
    call("POST", "/user", {"user_name": user}, prefix=ENDPOINTS)
    players = {"user_name_x": user, "user_name_o": user}
    key = call("POST", "/game", players, prefix=ENDPOINTS)["urlsafe_key"]
    fields = {
        "POST /game": players,
        "PUT /game/{urlsafe_game_key}": {"user_name": user, "move_x": 1, "move_y": 1},
    }
    parameters = {name: key if "key" in name else user for name in case.path_parameters or {}}
    return parameters, fields.get(case.operation.label, {})


def token_for(case):
    if case.operation.label in ENDS_THE_TOKEN:
        return sign_up(new_name())
    if case.path.startswith("/operator"):
        return OPERATOR
    # A host may keep only so many quizzes and tournaments.
    is_hosts = case.path.startswith(("/quizzes", "/tournaments"))
    return new_guest() if is_hosts or case.path in ("/players", "/me/recovery-link") else TOKEN


def make_room(path):
    """A player may keep only so many packs and tokens."""
    for item in call("GET", path, token=TOKEN)["items"][20:]:
        call("DELETE", f"{path}/{item['id']}", token=TOKEN)


@schemathesis.hook
def before_call(context, case, kwargs):
    is_endpoints = ENDPOINTS in case.operation.base_url
    if not is_endpoints:
        token = token_for(case)
        case.headers = {**(case.headers or {}), "Authorization": f"Bearer {token}"}
    if "packs" in case.path:
        make_room("/packs")
    if "/tokens" in case.path:
        make_room("/me/tokens")

    turn = next(turns[case.operation.label]) % 4
    # Schemathesis reuses the ids that it has seen, and would ban the accounts that send its requests.
    is_own = str((case.path_parameters or {}).get("id")).lower() in OWN_IDS
    if turn < 3 or is_own:
        parameters, fields = real_endpoints_values(case) if is_endpoints else real_values(case, token)
        case.path_parameters = {**(case.path_parameters or {}), **parameters}
        if turn < 2 and isinstance(case.body, dict):
            case.body = {**case.body, **fields}
        if turn < 2 and "game" in (case.query or {}):
            case.query["game"] = random.choice(GAMES)

    # The server would wait for something that is yet to come.
    for name, at_once in {"after": -1, "known": 0, "wait": "false"}.items():
        value = str((case.query or {}).get(name)).strip("[]'+").lower()
        if (value.isdigit() or value == "true") and not case.path.endswith("/history"):
            case.query[name] = at_once
    # The server must stay on loopback.
    if case.path == "/operator/switches" and isinstance(case.body, dict) and case.body.get("phones") is True:
        case.body = {**case.body, "phones": False}


@schemathesis.hook
def after_call(context, case, response):
    if case.path == "/operator/switches":
        call("PATCH", "/operator/switches", SWITCHES, OPERATOR)
    # Other methods are tried too, and OPTIONS always succeeds.
    if response.request.method == case.operation.method.upper():
        statuses[case.operation.label].add(response.status_code)


@atexit.register
def tell_what_was_missed():
    for operation, seen in sorted(statuses.items()):
        if min(seen) >= 300:
            print(f"Only refusals were checked for {operation}: {sorted(seen)}")
