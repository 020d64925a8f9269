use crate::harness::parlour;
use crate::player::*;

#[test]
fn options_that_cannot_be_played_are_refused_with_their_cause() {
    for (options, cause) in [
        ("chess", "tic-tac-toe, wheel"),
        ("--computer 6", "1 to 5"),
        ("--players 3", "for 2 players"),
        ("wheel --players 9", "2 to 8"),
        ("--players 2 --computer 1 --computer 1 --computer 1", "counts the computers"),
        ("--rounds 2", "--rounds is not an option of tic-tac-toe"),
        ("wheel --rounds 0", "`--rounds` must be 1 to 20"),
        ("wheel --pack klingon", "en-easy"),
        ("--second", "--computer"),
        ("--second --players 2 --computer 1 --computer 1", "only computers play"),
        ("--symbol XO", "exactly one letter"),
        ("wheel --symbol X", "--symbol is not an option of wheel"),
        ("gomoku --rows 2", "`--rows` must be 3 to 20"),
        ("gomoku --rows 4 --cols 4 --line 5", "--line"),
        ("ultimate --exact", "--exact is not an option of ultimate"),
        ("--server example.test", "--join"),
        ("--join KXQ", "a room code"),
        ("--join http://127.0.0.1/lobby", "a match's link"),
    ] {
        let said = complaint(command(&options.split(' ').collect::<Vec<_>>()));
        assert!(said.contains(cause), "{options}: {said}");
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let output = parlour().args(["completions", shell]).output().unwrap();
        let script = String::from_utf8(output.stdout).unwrap();
        assert!(script.contains("serve") && script.contains("computer"), "{shell}");
    }
}
