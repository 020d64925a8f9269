//! A PostgreSQL's whereabouts, as libpq reads them: a URL or `keyword=value` pairs, and for what
//! they leave out, the `PG…` variables. The driver's own parser knows neither those nor most TLS settings.

use std::collections::BTreeMap;
use std::fmt;

use tokio_postgres::Config;

use super::password_file;

/// Each keyword, with the variable that stands in for it.
const KEYWORDS: [(&str, &str); 21] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("passfile", "PGPASSFILE"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("tcp_user_timeout", ""),
    ("keepalives", ""),
    ("keepalives_idle", ""),
    ("keepalives_interval", ""),
    ("keepalives_retries", ""),
];
/// These change nothing here.
const IGNORED: [&str; 4] = ["client_encoding", "fallback_application_name", "gssencmode", "sslsni"];
/// These are for Parlour to act on, and not for the driver.
const OWN: [&str; 3] = ["sslmode", "sslrootcert", "passfile"];
#[cfg(unix)]
const USUAL_HOSTS: &str = "/var/run/postgresql,/tmp";
#[cfg(not(unix))]
const USUAL_HOSTS: &str = "localhost";

/// `Display` leaves out any password, there is no `Debug`, and no refusal quotes a value.
#[derive(Clone)]
pub struct Conninfo(BTreeMap<String, String>);

impl Conninfo {
    /// `None` if the text is not meant to be one.
    pub fn read(
        text: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Option<Result<Conninfo, String>> {
        let first_word = text.split_once('=').map(|(word, _)| word.trim());
        let pairs = match text.split_once("://") {
            _ if first_word.is_some_and(|word| is_known(word) || word == "service") => pairs(text),
            Some(("postgres" | "postgresql", rest)) => url_pairs(rest),
            _ => return None,
        };
        Some(pairs.and_then(|pairs| Conninfo::of(pairs, variable)))
    }

    fn of(
        pairs: Vec<(String, String)>,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Conninfo, String> {
        let (mut settings, mut follows_password) = (BTreeMap::new(), false);
        for (keyword, value) in pairs {
            match keyword.as_str() {
                "gssencmode" if value == "require" => {
                    return Err("gssencmode=require is not supported. Use sslmode".to_owned());
                }
                "keepalives_count" => settings.insert("keepalives_retries".to_owned(), value),
                known if is_known(known) => settings.insert(keyword.clone(), value),
                // It may be the rest of a password that lacks its quotes.
                _ if follows_password => {
                    return Err("the setting after the password is not supported".to_owned());
                }
                _ => return Err(format!("the setting {keyword:?} is not supported")),
            };
            follows_password = keyword == "password";
        }
        settings.retain(|keyword, value| !value.is_empty() && !IGNORED.contains(&keyword.as_str()));
        for (keyword, name) in KEYWORDS.into_iter().filter(|(_, name)| !name.is_empty()) {
            if let Some(value) = variable(name).filter(|value| !value.is_empty()) {
                settings.entry(keyword.to_owned()).or_insert(value);
            }
        }
        let conninfo = Conninfo(settings);
        conninfo.configs().map(|_| conninfo)
    }

    pub(super) fn get(&self, keyword: &str) -> Option<&str> {
        self.0.get(keyword).map(String::as_str)
    }

    /// The driver's settings for each host, in the order given.
    pub(super) fn configs(&self) -> Result<Vec<Config>, String> {
        let list =
            |keyword| Vec::from_iter(self.get(keyword).into_iter().flat_map(|all| all.split(',')));
        let (mut hosts, addresses, ports) = (list("host"), list("hostaddr"), list("port"));
        if hosts.is_empty() {
            hosts = if addresses.is_empty() {
                USUAL_HOSTS.split(',').collect()
            } else {
                addresses.clone()
            };
        }
        if ![0, 1, hosts.len()].contains(&ports.len())
            || ![0, hosts.len()].contains(&addresses.len())
        {
            return Err("give a port, and any hostaddr, for each host".to_owned());
        }
        let config = |(at, host): (usize, &&str)| {
            let mut settings =
                BTreeMap::from_iter(self.0.iter().map(|(key, value)| (&**key, &**value)));
            settings.retain(|keyword, _| !OWN.contains(keyword));
            settings.insert("host", host);
            settings.extend(addresses.get(at).map(|&address| ("hostaddr", address)));
            settings.extend(ports.get(at).map(|&port| ("port", port)));
            let mut config = driver_config(&settings)?;
            if config.get_password().is_none()
                && let Some(password) = password_file::look_up(self.get("passfile"), host, &config)
            {
                config.password(password);
            }
            Ok(config)
        };
        hosts.iter().enumerate().map(config).collect()
    }
}

fn is_known(keyword: &str) -> bool {
    KEYWORDS.iter().any(|&(known, _)| known == keyword) || IGNORED.contains(&keyword)
}

fn driver_config(settings: &BTreeMap<&str, &str>) -> Result<Config, String> {
    let quoted = settings.iter().map(|(keyword, value)| {
        format!("{keyword}='{}' ", value.replace('\\', "\\\\").replace('\'', "\\'"))
    });
    // The driver names the keyword of a bad value, and not the value.
    let config = quoted.collect::<String>().parse::<Config>();
    config.map_err(|cause| super::session::line(&cause))
}

/// `keyword = value`, where a value may be in single quotes and a backslash escapes.
fn pairs(mut text: &str) -> Result<Vec<(String, String)>, String> {
    let malformed = || "settings look like host=db user=ada password='two words'".to_owned();
    let mut pairs = Vec::new();
    while !text.trim().is_empty() {
        let (keyword, rest) = text.split_once('=').ok_or_else(malformed)?;
        let (keyword, rest) = (keyword.trim(), rest.trim_start());
        if keyword.contains(char::is_whitespace) {
            return Err(malformed());
        }
        let is_quoted = rest.starts_with('\'');
        let (mut symbols, mut value) = (rest[usize::from(is_quoted)..].chars(), String::new());
        loop {
            match symbols.next() {
                Some('\\') => value.extend(symbols.next()),
                Some('\'') if is_quoted => break,
                None if is_quoted => return Err(malformed()),
                Some(symbol) if is_quoted || !symbol.is_whitespace() => value.push(symbol),
                _ => break,
            }
        }
        pairs.push((keyword.to_owned(), value));
        text = symbols.as_str();
    }
    Ok(pairs)
}

/// `[user[:password]@][host[:port],…][/dbname][?keyword=value&…]`. Not the `url` crate, which
/// takes only one host.
fn url_pairs(url: &str) -> Result<Vec<(String, String)>, String> {
    let is_in_query =
        |before: &str| before.split_once('?').is_some_and(|(_, rest)| rest.contains('='));
    let (login, rest) =
        url.split_once('@').filter(|(login, _)| !is_in_query(login)).unwrap_or(("", url));
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    if rest.contains('@') {
        return Err("an @ in a password must be written as %40".to_owned());
    }
    let (places, dbname) = rest.split_once('/').unwrap_or((rest, ""));
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let (hosts, ports): (Vec<_>, Vec<_>) = places
        .split(',')
        .map(|place| {
            place.rsplit_once(':').filter(|_| !place.ends_with(']')).unwrap_or((place, ""))
        })
        .map(|(host, port)| (host.trim_matches(['[', ']']), port))
        .unzip();
    let (hosts, ports) = (hosts.join(","), ports.join(","));
    let given = [
        ("password", password),
        ("user", user),
        ("host", &hosts),
        ("port", &ports),
        ("dbname", dbname),
    ];
    let query = query.split('&').filter(|pair| !pair.is_empty());
    let decode = |text| match percent_encoding::percent_decode_str(text).decode_utf8() {
        Ok(text) => Ok(text.into_owned()),
        Err(_) => Err("its percent-escapes are not UTF-8".to_owned()),
    };
    let all = given.into_iter().chain(query.map(|pair| pair.split_once('=').unwrap_or((pair, ""))));
    all.map(|(keyword, value)| Ok((decode(keyword)?, decode(value)?))).collect()
}

impl fmt::Display for Conninfo {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let host = self.get("host").or(self.get("hostaddr")).unwrap_or_default();
        let port = self.get("port").map(|port| format!(":{port}")).unwrap_or_default();
        write!(formatter, "postgres://{host}{port}/{}", self.get("dbname").unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Conninfo, String> {
        let variable = |name: &str| match name {
            "PGPORT" => Some("6543".to_owned()),
            "PGPASSWORD" => Some("from outside".to_owned()),
            _ => None,
        };
        Conninfo::read(text, variable).unwrap()
    }

    #[test]
    fn both_forms_say_the_same_and_variables_fill_only_the_gaps() {
        for text in [
            r"host = db port=5432 dbname=games user=ada password='s/e?c \'://@ret'",
            r"host=db port=5432 dbname=games user=ada password=s/e?c\ \'://@ret sslsni=1",
            "postgres://ada:s/e?c%20':%2F/%40ret@db:5432/games",
            "postgresql:///games?host=db&port=5432&user=ada&password=s/e?c%20'://@ret",
        ] {
            let conninfo = read(text).unwrap();
            assert_eq!(conninfo.to_string(), "postgres://db:5432/games");
            let [config] = &conninfo.configs().unwrap()[..] else { panic!("one host") };
            assert_eq!(config.get_user(), Some("ada"));
            assert_eq!(config.get_password(), Some(&b"s/e?c '://@ret"[..]), "{text}");
        }
        let config = read("postgres://[::1]/games").unwrap().configs().unwrap().remove(0);
        assert_eq!(config.get_ports(), [6543]);
        assert_eq!(config.get_password(), Some(&b"from outside"[..]));
        let configs = read("postgres://one:1,two,three:3/games").unwrap().configs().unwrap();
        assert_eq!(Vec::from_iter(configs.iter().map(|one| one.get_ports()[0])), [1, 5432, 3]);
    }

    #[test]
    fn a_refusal_names_its_cause_and_no_part_of_a_password() {
        for (text, cause) in [
            ("host=db password=top secret", "look like"),
            ("host=db password=top secret=1", "after the password"),
            ("host=db password='secret", "look like"),
            ("host=db sslcert=me.crt password=secret", "sslcert"),
            ("service=games", "service"),
            ("host=db gssencmode=require", "gssencmode"),
            ("postgres://ada:top@secret@db/games", "%40"),
            ("postgres://ada:secret/games", "port"),
        ] {
            let refusal = read(text).err().unwrap();
            assert!(refusal.contains(cause) && !refusal.contains("secret"), "{refusal}");
        }
    }
}
