//! Addresses as players type them.

use std::net::SocketAddr;

use gomoku_server::{Address, AddressError};

#[test]
fn what_a_player_means_is_understood() {
    for (typed, meant) in [
        ("192.168.1.5", "192.168.1.5:10000"),
        (" 192.168. 1.5 : 99\r\n", "192.168.1.5:99"),
        ("１９２。１６８．１｡５：１２３\u{3000}", "192.168.1.5:123"),
        ("\u{feff}192.168.001.010:", "192.168.1.10:10000"),
        ("0.0.0.0:7", "127.0.0.1:7"),
        ("::1", "[::1]:10000"),
        ("[::]", "[::1]:10000"),
        ("【ＦＤ００：：１】：８", "[fd00::1]:8"),
        ("fe80::1%eth0", "[fe80::1%eth0]:10000"),
        ("Anns-PC.local:65535", "Anns-PC.local:65535"),
        ("小明的电脑", "小明的电脑:10000"),
    ] {
        let address: Address = typed.parse().unwrap();
        assert_eq!(address.to_string(), meant);
        assert_eq!(meant.parse(), Ok(address));
    }
}

#[test]
fn what_is_no_address_is_quoted() {
    for typed in ["192.168.1", "192.168.1.256", "1.2.3.4.5", "10000", "a/b", "1:2:3", "[::1", "a\0"]
    {
        assert_eq!(typed.parse::<Address>(), Err(AddressError::Host(typed.into())));
    }
    for port in ["0", "65536", "-1", "http"] {
        assert_eq!(format!("pc:{port}").parse::<Address>(), Err(AddressError::Port(port.into())));
    }
    for typed in ["", " \u{3000}", ":10000"] {
        assert_eq!(typed.parse::<Address>(), Err(AddressError::Empty));
    }
}

#[test]
fn a_found_link_local_address_keeps_its_zone() {
    let found: SocketAddr = "[fe80::1%3]:10000".parse().unwrap();
    assert_eq!(found.to_string().parse(), Ok(Address::from(found)));
}
