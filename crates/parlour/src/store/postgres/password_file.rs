//! libpq's password file, whose lines are `host:port:database:user:password`.

use std::path::PathBuf;

use tokio_postgres::Config;

/// With no `path`, the usual file of the system's user.
pub(super) fn look_up(path: Option<&str>, host: &str, config: &Config) -> Option<String> {
    let usual = || match cfg!(windows) {
        true => Some(dirs::config_dir()?.join("postgresql").join("pgpass.conf")),
        false => Some(dirs::home_dir()?.join(".pgpass")),
    };
    let path = path.map(PathBuf::from).or_else(usual)?;
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::mode(&path.metadata().ok()?) & 0o077 != 0 {
        tracing::warn!(file = %path.display(), "the password file is ignored: others may read it");
        return None;
    }
    let user = config.get_user().map(str::to_owned).or_else(|| std::env::var("USER").ok())?;
    let port = config.get_ports().first().unwrap_or(&5432).to_string();
    let host = if host.starts_with('/') { "localhost" } else { host };
    find(
        &std::fs::read_to_string(path).ok()?,
        [host, &port, config.get_dbname().unwrap_or(&user), &user],
    )
}

fn find(file: &str, wanted: [&str; 4]) -> Option<String> {
    file.lines().filter(|line| !line.starts_with('#')).map(fields).find_map(|mut fields| {
        let fits = fields.iter().zip(wanted).all(|(field, wanted)| field == "*" || field == wanted);
        (fits && fields.len() > 4).then(|| fields.swap_remove(4))
    })
}

fn fields(line: &str) -> Vec<String> {
    let (mut fields, mut field, mut symbols) = (Vec::new(), String::new(), line.chars());
    while let Some(symbol) = symbols.next() {
        match symbol {
            ':' => fields.push(std::mem::take(&mut field)),
            '\\' => field.extend(symbols.next()),
            _ => field.push(symbol),
        }
    }
    fields.push(field);
    fields
}

#[test]
fn the_first_line_that_fits_gives_the_password() {
    let file =
        "# db:*:*:*:comment\ndb:*\ndb:1:games:ada:port\r\ndb:*:games:ada:a\\:b\\\\c\r\n*:*:*:*:any";
    assert_eq!(find(file, ["db", "5432", "games", "ada"]).unwrap(), "a:b\\c");
    assert_eq!(find(file, ["db", "5432", "games", "bob"]).unwrap(), "any");
    assert_eq!(find("", ["db", "5432", "games", "bob"]), None);
}
