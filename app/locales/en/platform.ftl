## What differs between Windows, macOS and Linux

cannot-run = Gomoku cannot go on.

# These end other messages, and so begin with a space. On macOS, “Ctrl+” in any message becomes “⌘”.
-local-network = { PLATFORM() ->
    [macos] {" "}macOS must allow Gomoku in System Settings, under Privacy & Security, Local Network.
   *[other] {""}
}
-permission = { PLATFORM() ->
    [windows] {" "}If Windows Firewall asks, allow Gomoku on both private and public networks.
   *[other] { -local-network }
}
