//! The limit on open files, whose usual 1,024 would be the limit on players.

/// Raises it as far as the system allows, and returns it. `None` where there is none.
#[cfg(unix)]
pub fn raise_limit() -> Option<usize> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    let _ =
        setrlimit(Resource::Nofile, Rlimit { current: limit.maximum.or(Some(10_240)), ..limit });
    usize::try_from(getrlimit(Resource::Nofile).current?).ok()
}

#[cfg(not(unix))]
pub fn raise_limit() -> Option<usize> {
    None
}
