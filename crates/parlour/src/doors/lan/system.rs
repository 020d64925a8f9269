//! Asks the system for the adapters that are up. Nothing is sent beyond the local network.

use super::adapters::Adapter;

#[cfg(not(target_os = "linux"))]
pub fn adapters() -> Vec<Adapter> {
    use netdev::interface::types::InterfaceType;
    let mut adapters = Vec::new();
    for one in netdev::get_interfaces().into_iter().filter(|one| one.is_up() && one.is_running()) {
        let names = [Some(&one.name), one.friendly_name.as_ref(), one.description.as_ref()];
        let name = Vec::from_iter(names.into_iter().flatten().map(String::as_str)).join(" ");
        adapters.extend(one.ipv4_addrs().into_iter().map(|address| Adapter {
            name: name.clone(),
            address,
            has_gateway: one.gateway.as_ref().is_some_and(|gateway| !gateway.ipv4.is_empty()),
            is_wireless: one.if_type == InterfaceType::Wireless80211,
            is_point_to_point: one.is_tun()
                || matches!(one.if_type, InterfaceType::Ppp | InterfaceType::Tunnel),
        }));
    }
    adapters
}

/// Here `netdev` needs netlink's crates, which take twenty seconds to build.
#[cfg(target_os = "linux")]
pub fn adapters() -> Vec<Adapter> {
    let routes = std::fs::read_to_string("/proc/net/route").unwrap_or_default();
    let has_gateway = |name: &str| {
        let mut rows = routes.lines().map(|line| Vec::from_iter(line.split_whitespace()));
        rows.any(
            |row| matches!(row[..], [of, "00000000", _, _, _, _, _, "00000000", ..] if of == name),
        )
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let adapter = |one: if_addrs::Interface| {
        let std::net::IpAddr::V4(address) = one.ip() else { return None };
        Some(Adapter {
            address,
            has_gateway: has_gateway(&one.name),
            is_wireless: std::path::Path::new(&format!("/sys/class/net/{}/wireless", one.name))
                .exists(),
            is_point_to_point: one.is_p2p(),
            name: one.name,
        })
    };
    interfaces.filter(|one| one.is_oper_up() || one.is_p2p()).filter_map(adapter).collect()
}
