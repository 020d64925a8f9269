"""Schemathesis hooks. Random ids would only ever meet 404, so most are swapped for real ones."""

import atexit
import collections
import itertools
import os
import secrets

import requests
import schemathesis

SERVER = os.environ["SERVER_URL"]
PASSWORD = "correct horse"
ME, OPEN, TEAM = {"kind": "me"}, {"kind": "open"}, {"kind": "team", "name": "Owls"}
LOCAL = {"kind": "local", "name": "Gran"}
ENDS_THE_TOKEN = {"DELETE /sessions/current", "DELETE /me", "POST /me/password"}

session = requests.Session()
session.trust_env = False


def call(method, path, body=None, token=None, prefix="/api/v1"):
    session.cookies.clear()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = session.request(method, SERVER + prefix + path, json=body, headers=headers)
    answer.raise_for_status()
    return answer.json()


def sign_up(name):
    return call("POST", "/players", {"name": name, "password": PASSWORD})["token"]


NAME = secrets.token_hex(8)
TOKEN = sign_up(NAME)
GAMES = [game["id"] for game in call("GET", "/games")["items"]]
PLAYING = itertools.cycle({"game": game, "seats": [ME, LOCAL]} for game in GAMES)
WAITING = itertools.cycle({"game": game, "seats": [ME, OPEN], "listed": True} for game in GAMES)
HOSTED = itertools.repeat({"game": "wheel", "seats": [TEAM, LOCAL], "hosted": True})
ANY = itertools.cycle([PLAYING, PLAYING, WAITING, PLAYING, HOSTED])
calls, turns = itertools.count(), itertools.count()
statuses = collections.defaultdict(set)


def create(path, body):
    return call("POST", path, body, TOKEN)


def new_match(path):
    match = create("/matches", next(HOSTED if "/host" in path else next(ANY)))
    if match["status"] == "playing" and (path.endswith("/rematch") or next(calls) % 3 == 0):
        create(f"/matches/{match['id']}/resign", {"seat": 0})
    return match["id"]


def new_pack():
    return create("/packs", {"name": "Drinks", "puzzles": [{"answer": "Hot tea"}]})["id"]


def real_parameters(path):
    if path.startswith("/matches/{id}"):
        return {"id": new_match(path)}
    if path.startswith("/codes/"):
        return {"code": create("/matches", next(WAITING))["code"]}
    if path.startswith("/players/"):
        return {"name": NAME}
    if path.startswith("/packs/{id}"):
        return {"id": new_pack()}
    if path.startswith("/shared-packs/"):
        return {"token": create(f"/packs/{new_pack()}/share", {})["share_url"].split("/")[-1]}
    return {}


def real_endpoints_parameters(case):
    def post(path, body):
        return call("POST", path, body, prefix="/_ah/api/tictactoe/v1")

    user = secrets.token_hex(8)
    post("/user", {"user_name": user})
    game = post("/game", {"user_name_x": user, "user_name_o": user})
    for name in case.path_parameters or {}:
        case.path_parameters[name] = game["urlsafe_key"] if "key" in name else user
    for given in (case.query, case.body):
        if isinstance(given, dict) and case.path != "/user":
            given.update({name: user for name in given if name.startswith("user_name")})


def make_room():
    """An owner may keep only so many packs."""
    for pack in call("GET", "/packs", token=TOKEN)["items"][20:]:
        session.delete(f"{SERVER}/api/v1/packs/{pack['id']}", headers={"Authorization": f"Bearer {TOKEN}"})


@schemathesis.hook
def before_call(context, case, kwargs):
    is_real = next(turns) % 4 != 0
    if "/_ah/" in case.operation.base_url:
        if is_real:
            real_endpoints_parameters(case)
        return

    token = sign_up(secrets.token_hex(8)) if case.operation.label in ENDS_THE_TOKEN else TOKEN
    case.headers = {**(case.headers or {}), "Authorization": f"Bearer {token}"}
    if "packs" in case.path:
        make_room()
    if is_real:
        case.path_parameters = {**(case.path_parameters or {}), **real_parameters(case.path)}
        if isinstance(case.body, dict) and "password" in case.body and case.path.startswith("/me"):
            case.body["password"] = PASSWORD
        for given in (case.query, case.body):
            if isinstance(given, dict) and "game" in given:
                given["game"] = GAMES[next(calls) % len(GAMES)]
    # A version that is yet to come would be waited for for 25 s.
    if case.path == "/matches/{id}" and str((case.query or {}).get("after")).strip("[]'+").isdigit():
        case.query["after"] = -1


@schemathesis.hook
def after_call(context, case, response):
    statuses[case.operation.label].add(response.status_code)


@atexit.register
def tell_what_was_missed():
    for operation, seen in sorted(statuses.items()):
        if min(seen) >= 300:
            print(f"Only refusals were checked for {operation}: {sorted(seen)}")
