//! The name and the addresses by which other players reach this computer.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::{IfAddr, Interface};

/// How the names of tunnels and virtual switches begin, on Linux, macOS and Windows.
const VIRTUAL_PREFIXES: &str = "br-,bridge,cni,docker,feth,flannel,ham,incus,ipsec,lxc,lxd,podman,\
    ppp,tap,tun,utun,vbox,veth,virbr,vmenet,vmnet,vnic,wg,zt,local area connection*,本地连接*";
/// Windows names an adapter after its program.
const VIRTUAL_WORDS: &str = "bluetooth,clash,cloudflare,hamachi,loopback,mihomo,mullvad,nordlynx,\
    tailscale,tunnel,virtual,vmware,vpn,wintun,wireguard,zerotier,蓝牙";

/// This computer's name.
pub fn computer_name() -> String {
    gethostname::gethostname().to_string_lossy().into_owned()
}

/// The addresses to tell other players for a listener on `bound`, the likeliest first.
pub fn reachable_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    // A link-local IPv6 address is of no use without a zone that only the other computer knows.
    interfaces.retain(|interface| {
        !(interface.is_loopback() || interface.ip().is_ipv6() && interface.is_link_local())
    });
    interfaces.sort_by_key(|interface| Adapter::from(interface).unlikeliness());
    let ips = interfaces.iter().map(Interface::ip);
    let loopback = interfaces.is_empty().then_some(Ipv4Addr::LOCALHOST.into());
    ips.chain(loopback).map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

/// An address, and what tells whether it is on the LAN. No system says so outright.
struct Adapter<'a> {
    name: &'a str,
    ip: IpAddr,
    is_up: bool,
    /// It has no neighbours, as at the end of a tunnel.
    is_alone: bool,
}

impl<'a> From<&'a Interface> for Adapter<'a> {
    fn from(interface: &'a Interface) -> Self {
        let is_narrow = matches!(&interface.addr, IfAddr::V4(v4) if v4.prefixlen >= 30);
        Self {
            name: &interface.name,
            ip: interface.ip(),
            is_up: interface.is_oper_up(),
            is_alone: interface.is_p2p() || is_narrow,
        }
    }
}

impl Adapter<'_> {
    fn unlikeliness(&self) -> [bool; 6] {
        let v4 = |test: fn(Ipv4Addr) -> bool| matches!(self.ip, IpAddr::V4(ip) if test(ip));
        [
            !self.is_up,
            self.is_virtual(),
            self.ip.is_ipv6(),
            // No router has given it an address.
            v4(|ip| ip.is_link_local()),
            // A computer is the first of a network that it made itself, for virtual machines.
            v4(|ip| ip.octets()[3] == 1),
            !v4(|ip| ip.is_private()),
        ]
    }

    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        // The ranges of Tailscale, of proxies such as Clash, and of VirtualBox.
        let is_telltale = matches!(self.ip, IpAddr::V4(ip) if matches!(
            ip.octets(),
            [100, 64..=127, ..] | [198, 18 | 19, ..] | [192, 168, 56, 1]
        ));
        self.is_alone
            || is_telltale
            || VIRTUAL_PREFIXES.split(',').any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.split(',').any(|word| name.contains(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter<'a>((name, ip): (&'a str, &str)) -> Adapter<'a> {
        Adapter { name, ip: ip.parse().unwrap(), is_up: true, is_alone: false }
    }

    #[test]
    fn the_lan_comes_before_vpns_and_virtual_adapters() {
        let real = [
            ("Wi-Fi", "192.168.1.23"),
            ("以太网", "10.20.3.4"),
            ("Local Area Connection", "192.168.0.9"),
            ("enp3s0", "166.111.4.100"),
            ("br0", "192.168.1.5"),
            ("en0", "169.254.7.7"),
            ("wlan0", "2001:db8::5"),
        ];
        let others = [
            ("vEthernet (WSL)", "172.29.16.1"),
            ("VMware Network Adapter VMnet8", "192.168.88.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("本地连接* 10", "192.168.137.1"),
            ("OpenVPN Data Channel Offload", "10.8.0.6"),
            ("ZeroTier One [8056c2e21c000001]", "10.147.17.5"),
            ("Meta", "198.18.0.1"),
            ("Tailscale", "100.101.102.103"),
            ("utun4", "10.2.0.2"),
            ("bridge100", "192.168.64.1"),
            ("tun0", "10.8.0.2"),
            ("wg0", "192.168.3.2"),
            ("docker0", "172.17.0.1"),
        ];
        let unnamed_tunnel = Adapter { is_alone: true, ..adapter(("office", "10.0.0.2")) };
        for other in others.map(adapter).iter().chain([&unnamed_tunnel]) {
            for lan in real.map(adapter) {
                assert!(lan.unlikeliness() < other.unlikeliness(), "{} {}", lan.name, other.name);
            }
        }
    }

    #[test]
    fn a_lan_behind_a_virtual_switch_comes_before_the_switches_that_lead_nowhere() {
        let lan = adapter(("vEthernet (External)", "192.168.1.23"));
        let inner = adapter(("vEthernet (Default Switch)", "172.20.0.1"));
        assert!(lan.unlikeliness() < inner.unlikeliness());
    }
}
