## What differs between Windows, macOS and Linux

cannot-run = 五子棋无法继续运行。

-local-network = { PLATFORM() ->
    [macos] 请在 macOS 的“系统设置”→“隐私与安全性”→“本地网络”中允许五子棋。
   *[other] {""}
}
-permission = { PLATFORM() ->
    [windows] 若 Windows 防火墙询问，请同时允许专用网络和公用网络。
   *[other] { -local-network }
}
