//! Works out the addresses to put in links.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use url::{Host, Url};

use crate::app::{Reach, Site};

pub fn parse_public_url(text: &str) -> Result<Url, String> {
    let example = "give a URL such as https://example.org/games";
    let url = Url::parse(text).map_err(|_| example)?;
    let is_bare = url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    if !matches!(url.scheme(), "http" | "https") || !is_bare || url.password().is_some() {
        return Err(example.to_owned());
    }
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || "/-._~%".contains(symbol);
    if !url.path().chars().all(is_plain) || url.path().contains("//") {
        return Err("its path may hold letters, digits, single slashes and - . _ ~".to_owned());
    }
    Ok(url)
}

pub fn site(public_url: Option<&Url>, bound: SocketAddr) -> Site {
    match public_url {
        Some(url) => {
            Site::new(url, &[], if is_this_machine(url) { Reach::Machine } else { Reach::Public })
        }
        None if bound.ip().is_unspecified() => site_on(&network_addresses(), bound.port()),
        None => site_on(&[bound.ip()], bound.port()),
    }
}

fn site_on(addresses: &[IpAddr], port: u16) -> Site {
    let url = |address: &IpAddr| {
        Url::parse(&format!("http://{}", SocketAddr::new(*address, port))).expect("an address")
    };
    let first = addresses.first().unwrap_or(&IpAddr::V4(Ipv4Addr::LOCALHOST));
    let others: Vec<_> = addresses.iter().skip(1).map(url).collect();
    Site::new(
        &url(first),
        &others,
        if first.is_loopback() { Reach::Machine } else { Reach::Network },
    )
}

fn is_this_machine(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

/// From the list of interfaces: connecting outward would fail offline, and would pick a VPN.
fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| interface.is_oper_up() || interface.is_p2p());
    likeliest_first(usable.map(|interface| (interface.name.as_str(), interface.ip())))
}

fn likeliest_first<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    const VIRTUAL: &[&str] = &[
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vbox",
        "tun",
        "utun",
        "tap",
        "wg",
        "tailscale",
        "zt",
        "ppp",
    ];
    let mut ranked: Vec<_> = interfaces
        .filter_map(|(name, address)| {
            let IpAddr::V4(v4) = address else { return None };
            let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
            let rank = (is_virtual, !v4.is_private(), v4.octets()[0] != 192);
            (!v4.is_loopback()).then_some((rank, address))
        })
        .collect();
    ranked.sort();
    ranked.dedup();
    ranked.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_address_comes_before_those_of_a_vpn_and_of_containers() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wg0", "10.8.0.2"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let found =
            likeliest_first(interfaces.iter().map(|(name, ip)| (*name, ip.parse().unwrap())));
        let site = site_on(&found, 8080);
        assert_eq!(
            site.urls(),
            ["http://192.168.1.20:8080", "http://10.8.0.2:8080", "http://172.17.0.1:8080"]
        );
        assert_eq!(site.reach, Reach::Network);
    }

    #[test]
    fn with_no_network_links_work_only_on_this_machine() {
        let site = site_on(&[], 8080);
        assert_eq!((site.url(), site.reach), ("http://127.0.0.1:8080", Reach::Machine));
    }

    #[test]
    fn a_public_url_may_have_a_plain_path() {
        let url = parse_public_url("https://example.org/games/").unwrap();
        let site = site(Some(&url), "127.0.0.1:1".parse().unwrap());
        assert_eq!((site.origin(), site.path()), ("https://example.org", "/games"));
        for bad in
            ["example.org", "ftp://example.org", "http://a/b?c", "http://a/:b", "http://a//b"]
        {
            assert!(parse_public_url(bad).is_err(), "{bad}");
        }
    }
}
