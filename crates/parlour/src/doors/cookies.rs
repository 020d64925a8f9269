//! Reading and setting cookies. Parlour's own hold only letters, digits and `._-`, so nothing is escaped.

use std::time::Duration;

use axum::http::{HeaderMap, header};

use crate::app::Site;

pub fn value(headers: &HeaderMap, name: &str) -> Option<String> {
    headers.get_all(header::COOKIE).iter().find_map(|line| {
        // Another program on this host may have set a cookie that is not ASCII.
        let line = String::from_utf8_lossy(line.as_bytes());
        let mut pairs = line.split(';').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim().to_owned())
    })
}

/// A `Set-Cookie` line for `path` under the site's own. With no lifetime, it ends with the browser.
pub fn line(
    name: &str,
    value: &str,
    site: &Site,
    path: &str,
    lifetime: Option<Duration>,
) -> String {
    let secure = if site.is_secure() { "; Secure" } else { "" };
    let age = lifetime.map_or(String::new(), |time| format!("; Max-Age={}", time.as_secs()));
    format!("{name}={value}; HttpOnly; SameSite=Lax{secure}; Path={}{path}{age}", site.path())
}

#[test]
fn a_cookie_is_found_by_its_whole_name_among_others() {
    let mut headers = HeaderMap::new();
    headers.append(header::COOKIE, b"my_id=1; flag; note=\xFF=id=2"[..].try_into().unwrap());
    headers.append(header::COOKIE, " id = 3 ;id=4".try_into().unwrap());
    assert_eq!(value(&headers, "id").as_deref(), Some("3"));
    assert_eq!(value(&headers, "flag"), None);
}
