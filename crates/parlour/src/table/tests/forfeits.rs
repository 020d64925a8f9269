use super::sitting::*;
use crate::model::{Code, Forfeit, ForfeitCause};
use crate::table::Command;

const CAUSE: ForfeitCause = ForfeitCause::Crashed;

fn forfeit(named: Option<usize>) -> Command {
    Command::Forfeit { seat: named.map(seat), cause: CAUSE }
}

#[test]
fn a_forfeit_counts_as_a_resignation_and_keeps_its_cause() {
    let mut table = Setting::duel().open().after_moves(2);
    assert_eq!(table.clone().by(BO, RESIGN).result(), table.by(BO, forfeit(None)).result());
    assert!(table.is_rated());
    assert_eq!(table.table.forfeit, Some(Forfeit { seat: seat(1), cause: CAUSE }));
}

#[test]
fn a_forfeit_is_allowed_just_when_a_resignation_is() {
    let open = Setting::of("gomoku", CAROL, [ADA.seated(), BO.invited()]).open();
    let playing = open.clone().by(BO, JOIN).clone();
    let over = playing.clone().by(ADA, RESIGN).clone();
    for table in [open, playing, over] {
        for who in [ADA, BO, CAROL, SID] {
            let [forfeited, resigned] =
                [forfeit(None), RESIGN].map(|it| table.clone().attempt(who, it));
            assert_eq!(forfeited, resigned, "{who:?} when {:?}", table.stage);
        }
    }
}

#[test]
fn nobody_can_blame_another_seats_program_not_even_a_host() {
    let mut duel = Setting::duel().open();
    assert_eq!(duel.attempt(ADA, forfeit(Some(1))), Err(Code::Forbidden));
    assert_eq!(duel.attempt(SID, forfeit(None)), Err(Code::Forbidden));

    let mut party = Setting::of("gomoku", CAROL, [ADA.seated(), BO.seated()]).hosted().start();
    assert_eq!(party.attempt(CAROL, forfeit(Some(1))), Err(Code::Forbidden));
    assert_eq!(party.attempt(BO, forfeit(None)), Err(Code::Forbidden));
    assert_eq!(party.attempt(CAROL, Command::Resign { seat: Some(seat(1)) }), Ok(()));
}

#[test]
fn only_a_board_game_can_be_forfeited() {
    let mut table = Setting::wheel(ADA, [ADA.seated(), BO.seated()]).open();
    assert_eq!(table.attempt(ADA, forfeit(None)), Err(Code::InvalidRequest));
}
