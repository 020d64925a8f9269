//! One suite that every game in the catalog passes.

mod dice;
pub mod puzzles;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json, to_value};

use crate::position::read_action;
use crate::rulings::Rulings;
use crate::{Chance, DealCounts, Game, Input, Outcome, Seat, Setup, Status, Viewer, catalog};

const STEP_LIMIT: usize = 5_000;

/// What the suite needs to know about a game beyond its rules.
pub trait Probe: Rulings {
    /// How many random matches to play.
    const MATCHES: u64 = 500;
    /// Every offered action is tried in one match out of this many.
    const THOROUGH_EVERY: u64 = 1;

    fn random_options(_chance: &mut dyn Chance) -> Value {
        json!({})
    }

    /// Fills in what an offered action leaves to the player. It may peek at the state.
    fn complete(_state: &Self::State, action: Self::Action, _: &mut dyn Chance) -> Self::Action {
        action
    }

    /// The same state with everything changed that is hidden from `viewer`.
    fn disguise(state: &Self::State, viewer: Viewer) -> Self::State;

    /// The same event with everything changed that is hidden from `viewer`.
    fn disguise_event(event: &Self::Event, viewer: Viewer) -> Self::Event;
}

/// The disguises of a board game. The suite checks that it has nothing to hide.
macro_rules! nothing_hidden {
    () => {
        fn disguise(state: &Self::State, _: $crate::Viewer) -> Self::State {
            state.clone()
        }

        fn disguise_event(event: &Self::Event, _: $crate::Viewer) -> Self::Event {
            event.clone()
        }
    };
}
pub(crate) use nothing_hidden;

#[test]
fn every_game_in_the_catalog_conforms() {
    for rules in catalog::all() {
        assert!(*rules.seats.end() <= Seat::LIMIT, "{} has too many seats", rules.id);
        assert!(
            std::ptr::eq(catalog::find(rules.id).unwrap(), rules),
            "{} is there twice",
            rules.id
        );
        (rules.conformance)();
    }
}

pub fn check<G: Probe>() {
    let play_half = |first| {
        let mut is_disguised = false;
        (first..G::MATCHES).step_by(2).for_each(|seed| play_match::<G>(seed, &mut is_disguised));
        is_disguised
    };
    let is_disguised = std::thread::scope(|scope| {
        let odd = scope.spawn(|| play_half(1));
        play_half(0) | odd.join().unwrap()
    });
    assert!(is_disguised || G::IS_BOARD_GAME, "`disguise` hides nothing in {}", G::ID);
}

/// Sets `is_disguised` if a disguise changes a state.
fn play_match<G: Probe>(seed: u64, is_disguised: &mut bool) {
    let chance: &mut dyn Chance = &mut SmallRng::seed_from_u64(seed);
    let seats = *chance.pick(&G::SEATS.collect::<Vec<_>>()).unwrap();
    let options = serde_json::from_value(G::random_options(chance)).unwrap();
    let hosting = G::HOSTING.filter(|_| chance.percent(30));
    let setup = Setup::new(seats).hosted_if(hosting.is_some());
    let mut state = G::start(options, &setup, chance).unwrap();
    let mut replayed = through_storage(&state);
    let thorough = seed.is_multiple_of(G::THOROUGH_EVERY);
    let context = format!("{}, seed {seed}", G::ID);

    let viewer = random_viewer(seats, chance);
    check_secrets::<G>(&state, viewer, &context);
    for event in G::deal(&state, &DealCounts::new(), chance) {
        record::<G>(&event, [&mut state, &mut replayed], viewer, &context);
    }
    let mut earlier = state.clone();
    for _ in 0..STEP_LIMIT {
        let viewer = random_viewer(seats, chance);
        check_secrets::<G>(&state, viewer, &context);
        if !G::IS_BOARD_GAME && !*is_disguised {
            *is_disguised = plain(&G::disguise(&state, viewer)) != plain(&state);
        }
        let turn = match G::status(&state) {
            Status::Playing(turn) => turn,
            Status::Over(outcome) => {
                assert_eq!(plain(&replayed), plain(&state), "replay differs: {context}");
                assert_eq!(G::status(&through_storage(&state)), G::status(&state), "{context}");
                return check_places(&outcome, seats, &context);
            }
        };
        assert!(turn.to_act.iter().all(|seat| seat.index() < seats), "no such seat: {context}");
        if thorough {
            check_offers::<G>(&state, chance, &context);
            check_storage::<G>(&state, viewer, &context);
        }

        let is_hosts_turn = turn.to_act.is_empty() && turn.timer.is_none();
        if let Some(hosting) = hosting.as_ref().filter(|_| is_hosts_turn || chance.percent(8)) {
            let before = state.clone();
            let events = match chance.pick(&(hosting.actions)(&state)) {
                _ if chance.percent(10) => vec![(hosting.restore)(&earlier)],
                action => {
                    (hosting.decide)(&state, action.expect(&context), chance).expect(&context)
                }
            };
            events.iter().for_each(|event| {
                record::<G>(event, [&mut state, &mut replayed], viewer, &context)
            });
            earlier = before;
            continue;
        }
        let actor = chance.pick(&turn.to_act.iter().collect::<Vec<_>>()).copied();
        let input = match actor {
            Some(seat) if chance.below(400) == 0 => Input::Resign(seat),
            Some(_) if chance.below(400) == 0 => Input::Abandon,
            Some(_) if seed % 10 == 9 && chance.below(20) == 0 => {
                if chance.percent(50) {
                    Input::Draw
                } else {
                    Input::Stop
                }
            }
            Some(_) if chance.below(100) == 0 => Input::Timeout,
            Some(seat) if turn.timer.is_none() || chance.percent(80) => {
                let mut offered = G::actions(&state, seat);
                assert!(!offered.is_empty(), "a seat to act has no action: {context}");
                let action = offered.swap_remove(chance.below(offered.len()));
                Input::Act(seat, G::complete(&state, action, chance))
            }
            _ => {
                assert!(turn.timer.is_some(), "stuck with nobody to act: {context}");
                Input::Timer
            }
        };
        let before = G::IS_BOARD_GAME.then(|| state.clone());
        let must_end = matches!(input, Input::Draw | Input::Stop);
        for event in G::decide(&state, input, chance).expect(&context) {
            record::<G>(&event, [&mut state, &mut replayed], viewer, &context);
        }
        let is_over = matches!(G::status(&state), Status::Over(_));
        assert!(is_over || !must_end, "it goes on after a draw or a stop: {context}");
        if let Some(before) = before.filter(|_| thorough && !is_over) {
            check_board_move::<G>(&before, &state, &context);
        }
    }
    panic!("random play does not end: {context}");
}

fn record<G: Probe>(
    event: &G::Event,
    [state, replayed]: [&mut G::State; 2],
    viewer: Viewer,
    context: &str,
) {
    let heard = |event| plain(&G::notice(event, viewer));
    let disguised = G::disguise_event(event, viewer);
    assert_eq!(heard(event), heard(&disguised), "a notice leaks: {context}");
    G::apply(state, event);
    // The server writes a board game's view and notices once for everyone.
    if G::IS_BOARD_GAME {
        let told = |viewer| (plain(&G::notice(event, viewer)), plain(&G::view(state, viewer)));
        assert_eq!(
            told(viewer),
            told(Viewer::SPECTATOR),
            "a board game hides something: {context}"
        );
    }
    G::apply(replayed, &through_storage(event));
}

fn random_viewer(seats: usize, chance: &mut dyn Chance) -> Viewer {
    Seat::up_to(seats).nth(chance.below(seats + 1)).map_or(Viewer::SPECTATOR, Viewer::at)
}

fn check_secrets<G: Probe>(state: &G::State, viewer: Viewer, context: &str) {
    let disguised = G::disguise(state, viewer);
    assert_eq!(seen::<G>(state, viewer), seen::<G>(&disguised, viewer), "a view leaks: {context}");
}

/// What the table relies on for take-backs, clocks and openings.
fn check_board_move<G: Game>(before: &G::State, after: &G::State, context: &str) {
    let view = to_value(G::view(after, Viewer::SPECTATOR)).unwrap();
    for (field, value) in to_value(after).unwrap().as_object().unwrap() {
        assert_eq!(&view[field], value, "a board game hides something: {context}");
    }
    let [mover, next] = [before, after].map(|state| G::status(state).to_act());
    assert_eq!(Some(next), mover.first().map(|seat| seat.opponent().into()), "{context}");
    let mut restored = after.clone();
    G::apply(&mut restored, &through_storage(&G::restore(before).expect(context)));
    assert_eq!(plain(&restored), plain(before), "a take-back differs: {context}");
}

fn check_offers<G: Probe>(state: &G::State, chance: &mut dyn Chance, context: &str) {
    for seat in G::status(state).to_act().iter() {
        for offered in G::actions(state, seat) {
            let sent_back = read_action::<G>(&to_value(offered).unwrap()).expect(context);
            let input = Input::Act(seat, G::complete(state, sent_back, chance));
            let refusal = G::decide(state, input, chance).err();
            assert_eq!(refusal, None, "an offered action is refused: {context}");
        }
    }
}

fn check_storage<G: Probe>(state: &G::State, viewer: Viewer, context: &str) {
    let restored = through_storage(state);
    assert_eq!(plain(&restored), plain(state), "storage changes the state: {context}");
    assert_eq!(seen::<G>(&restored, viewer), seen::<G>(state, viewer), "storage loses: {context}");
}

fn check_places(outcome: &Outcome, seats: usize, context: &str) {
    assert_eq!(outcome.places.len(), seats, "a place for each seat: {context}");
    for &place in &outcome.places {
        let ahead = outcome.places.iter().filter(|&&other| other < place).count();
        assert_eq!(usize::from(place), ahead + 1, "places count those ahead: {context}");
    }
}

/// All that reaches a viewer: the view, whose turn it is, and their own actions.
fn seen<G: Game>(state: &G::State, viewer: Viewer) -> (String, Status, String) {
    let status = G::status(state);
    let own = status.to_act().among(viewer.seats);
    let actions: Vec<_> = own.iter().map(|seat| G::actions(state, seat)).collect();
    (plain(&G::view(state, viewer)), status, plain(&actions))
}

fn plain(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

pub fn through_storage<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&plain(value)).unwrap()
}
