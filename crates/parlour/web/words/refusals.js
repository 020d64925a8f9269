// Every reason that the server gives for a refusal.

export const refusals = {
  "problem.name_taken": "That name is taken. Try another.",
  "problem.wrong_credentials": "The name or the password is wrong.",
  "problem.wrong_password": "That is not your password.",
  "problem.unauthenticated": "You are signed out. Reload the page and sign in again.",
  "problem.dead_link": "This link has expired or has been used.",
  "problem.column_full": "That column is full.",
  "problem.cell_taken": "That square is taken.",
  "problem.internal": "Something went wrong on the server.",
  "problem.not_your_turn": "It is not your turn.",
  "problem.not_started": "The match has not started yet.",
  "problem.stale_version": "The match had just moved on. Have another look.",
  "problem.match_over": "The match is over.",
  "problem.match_full": "Someone else took the last seat. You can watch.",
  "problem.team_mates_turn": "It is a team-mate's turn.",
  "problem.unknown_player": "No account has that name. To play a guest, send them a link.",
  "problem.unknown_code": "No match has that code now. Check the five letters.",
  "problem.invalid_opening": "Play cannot go on from this position. Try an earlier one.",
  "problem.private_pack":
    "Its puzzles are from someone's own pack, so only they can ask for a rematch.",
  "problem.locked": "The host has locked the room.",
  "problem.removed": "The host has removed you.",
  "problem.host_only": "Only the host can do this.",
  "problem.empty_solve": "Type the answer first.",
};
