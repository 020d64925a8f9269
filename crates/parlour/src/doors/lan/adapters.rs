//! This machine's addresses, with the one that phones are likeliest to reach first.

use std::net::Ipv4Addr;

/// Words in the names and descriptions of adapters that lead to another network. A star stands for
/// any letters.
const TUNNELS: &str = "tun utun tap wg ppp ipsec zt* tailscale zerotier wireguard wintun *vpn \
    nordlynx anyconnect fortinet pangp juniper hamachi cloudflare*";
/// The same for those that lead to virtual machines and containers.
const VIRTUAL: &str = "docker podman br bridge veth* virbr vmnet vmenet vbox* vnic lxc* lxd* cni \
    vmware virtual* parallels loopback npcap bluetooth";

#[derive(Clone, Debug)]
pub struct Adapter {
    /// With its description, since Windows may call a virtual one just "Ethernet 2".
    pub name: String,
    pub address: Ipv4Addr,
    /// Whether a default route goes through it.
    pub has_gateway: bool,
    pub is_wireless: bool,
    pub is_point_to_point: bool,
}

/// It can take seconds on Windows.
pub fn addresses() -> Vec<Ipv4Addr> {
    likeliest_first(super::system::adapters())
}

fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<Ipv4Addr> {
    adapters.retain(|adapter| !adapter.address.is_loopback() && !adapter.address.is_unspecified());
    adapters.sort_by_cached_key(Adapter::rank);
    // With the Wi-Fi off, an adapter that leads only to virtual machines is no network.
    if adapters.iter().all(|adapter| !adapter.has_gateway && adapter.is_named_as(VIRTUAL)) {
        return Vec::new();
    }
    let mut addresses = Vec::new();
    for Adapter { address, .. } in adapters {
        if !addresses.contains(&address) {
            addresses.push(address);
        }
    }
    addresses
}

impl Adapter {
    /// A VPN may hold the default route, but no phone in the room is behind it. A virtual adapter
    /// that holds it is a bridge to the real network, as Hyper-V makes.
    fn rank(&self) -> impl Ord + use<> {
        let is_tunnel = self.is_point_to_point || self.is_named_as(TUNNELS);
        let is_virtual = self.is_named_as(VIRTUAL);
        let address = self.address;
        let kind = (is_tunnel, address.is_link_local(), !self.has_gateway, is_virtual);
        (kind, !self.is_wireless, !address.is_private(), address)
    }

    fn is_named_as(&self, patterns: &str) -> bool {
        let fits = |word: &str, pattern: &str| match pattern.split_once('*') {
            Some((start, end)) => word.starts_with(start) && word.ends_with(end),
            None => word == pattern,
        };
        let name = self.name.to_lowercase();
        let mut words = name.split(|symbol: char| !symbol.is_alphabetic());
        words.any(|word| patterns.split_whitespace().any(|pattern| fits(word, pattern)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is `NAME=ADDRESS`, and then `g` for a gateway and `w` for wireless.
    fn order(adapters: &[&str]) -> Vec<String> {
        let adapter = |text: &&str| {
            let (name, rest) = text.split_once('=').unwrap();
            let (address, flags) = rest.split_once(' ').unwrap_or((rest, ""));
            Adapter {
                name: name.to_owned(),
                address: address.parse().unwrap(),
                has_gateway: flags.contains('g'),
                is_wireless: flags.contains('w'),
                is_point_to_point: false,
            }
        };
        likeliest_first(adapters.iter().map(adapter).collect())
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    #[test]
    fn the_real_network_beats_every_virtual_adapter_with_or_without_a_gateway() {
        for real in
            ["Wi-Fi Broadcom 802.11ac=10.20.0.7 gw", "en0=172.20.10.3 g", "eth0=198.51.100.7"]
        {
            for rival in [
                "VMware Network Adapter VMnet8=192.168.5.1",
                "Ethernet 2 VirtualBox Host-Only Ethernet Adapter=192.168.56.1",
                "vEthernet (WSL) Hyper-V Virtual Ethernet Adapter=172.17.0.1",
                "OpenVPN TAP-Windows6=10.8.0.2 g",
                "Ethernet 3 ExpressVPN Adapter=10.8.0.2 g",
                "bridge100=192.168.64.1",
                "utun3=10.8.0.2 g",
                "docker0=172.17.0.1",
                "br-1a2b=172.18.0.1",
                "ztabcdef=10.147.0.2",
                "Ethernet=169.254.3.4",
            ] {
                assert!(real.contains(&order(&[rival, real])[0]), "{rival} beats {real}");
            }
        }
    }

    #[test]
    fn the_default_route_decides_among_adapters_whose_names_tell_nothing() {
        let adapters =
            ["lo=127.0.0.1", "Ethernet 2=192.168.56.1", "tun0=10.8.0.2 g", "Ethernet=10.0.0.9 g"];
        assert_eq!(order(&adapters), ["10.0.0.9", "192.168.56.1", "10.8.0.2"]);
        assert_eq!(order(&["eth0=10.0.0.9 g", "wlan0=192.168.1.20 gw"])[0], "192.168.1.20");
        assert_eq!(order(&["eth1=192.168.9.1", "vEthernet (External)=10.0.0.9 g"])[0], "10.0.0.9");
        assert_eq!(order(&["lo=127.0.0.1", "vmnet8=192.168.5.1"]), [""; 0]);
    }
}
