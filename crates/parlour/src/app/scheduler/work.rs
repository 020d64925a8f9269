//! Every kind of costly work: where it runs, and how much memory it may hold.

use std::time::Duration;

const MIB: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    /// The computer's move, in a match in which a person waits for it.
    Turn,
    Hint,
    /// Over in a moment: a password's hash, or a body of ordinary size.
    Quick,
    /// A page of matches or of steps. It holds little until its requester's turn.
    Listing,
    SmallFile,
    LargeFile,
    /// A move in a match that only computers play.
    ComputersTurn,
    /// Making one, which may search for an opening.
    Tournament,
    /// A decision that may pair a round, or search for an opening.
    TournamentStep,
    Review,
    /// A long answer, held while its client reads.
    Download,
}

/// Threads of one priority. Each lane has its own, so no work waits behind slower work, and the
/// lowest still gets what is left over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    Thinking,
    Quick,
    SmallFiles,
    LargeFiles,
    Tournaments,
    Computers,
    Reviews,
}

/// Always below that of the threads that answer requests.
pub(super) enum Priority {
    Nice(#[cfg_attr(not(target_os = "linux"), expect(dead_code))] i32),
    /// It gives up its core the moment that anything else wants it. Even at `nice` 19 a move would
    /// often wait for the kernel's next tick.
    Idle,
}

/// The bytes that permits of one kind may hold at once.
pub(super) struct Budget {
    /// What there is too much of, for a refusal.
    pub of: &'static str,
    pub each: usize,
    pub in_all: usize,
}

impl Work {
    pub(super) fn lane(self) -> Lane {
        match self {
            Work::Turn | Work::Hint => Lane::Thinking,
            Work::Quick | Work::Listing | Work::Download => Lane::Quick,
            Work::SmallFile => Lane::SmallFiles,
            Work::LargeFile => Lane::LargeFiles,
            Work::ComputersTurn => Lane::Computers,
            Work::Tournament | Work::TournamentStep => Lane::Tournaments,
            Work::Review => Lane::Reviews,
        }
    }

    pub(super) fn budget(self) -> Budget {
        let (of, each, in_all) = match self {
            // A turn cannot be refused. The caps on matches bound them.
            Work::Turn | Work::ComputersTurn => ("turns", usize::MAX, usize::MAX),
            // Nor can these. Each tournament has one at a time.
            Work::TournamentStep => ("steps", usize::MAX, usize::MAX),
            Work::Tournament => ("new tournaments", 2 * MIB, 32 * MIB),
            Work::Hint => ("hints", MIB, 16 * MIB),
            Work::Quick => ("requests", 2 * MIB, 32 * MIB),
            Work::Listing => ("lists", MIB / 2, 32 * MIB),
            Work::SmallFile => ("files", 4 * MIB, 32 * MIB),
            Work::LargeFile => ("large files", 20 * MIB, 60 * MIB),
            Work::Review => ("reviews", MIB, 16 * MIB),
            Work::Download => ("downloads", 16 * MIB, 64 * MIB),
        };
        Budget { of, each, in_all }
    }

    /// The kind for so many bytes of JSON.
    pub fn of_body(bytes: usize) -> Work {
        if bytes <= MIB / 16 { Work::Quick } else { Work::of_file(bytes) }
    }

    /// No file is quick, since a small one can unpack to a large one.
    pub fn of_file(bytes: usize) -> Work {
        if bytes <= MIB { Work::SmallFile } else { Work::LargeFile }
    }
}

impl Lane {
    pub const ALL: [Lane; 7] = [
        Lane::Thinking,
        Lane::Quick,
        Lane::SmallFiles,
        Lane::LargeFiles,
        Lane::Tournaments,
        Lane::Computers,
        Lane::Reviews,
    ];

    /// Its queue in the metrics.
    pub fn name(self) -> &'static str {
        match self {
            Lane::Thinking => "thinking",
            Lane::Quick => "hashing",
            Lane::SmallFiles => "parsing",
            Lane::LargeFiles => "large_files",
            Lane::Tournaments => "tournaments",
            Lane::Computers => "computer_matches",
            Lane::Reviews => "reviews",
        }
    }

    pub(super) fn priority(self) -> Priority {
        match self {
            Lane::Thinking | Lane::Quick | Lane::SmallFiles | Lane::Tournaments => {
                Priority::Nice(5)
            }
            Lane::LargeFiles => Priority::Nice(15),
            Lane::Computers | Lane::Reviews => Priority::Idle,
        }
    }

    /// A thread keeps its engines' tables, so few threads also means little memory.
    pub(super) fn threads(self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        match self {
            // A core is left for people's moves.
            Lane::Thinking => (cores - 1).clamp(1, 8),
            Lane::Quick => (cores - 1).clamp(1, 4),
            _ => 1,
        }
    }

    /// The least time that a job takes. However many matches computers play, they store no more
    /// than 200 moves a second.
    pub(super) fn pace(self) -> Duration {
        if self == Lane::Computers { Duration::from_millis(5) } else { Duration::ZERO }
    }
}
