## Hosting

host-title = 创建对局
waiting-title = 正在等待对手…
addresses-of = 本机：{ $machine }
copy-address = 复制 { $address }
address-copied = 已复制 { $address }
more = 更多
more-addresses = 更多地址
announced = 请对方点击“加入对局”，在列表中选择你，或输入此地址。{ -permission }
not-announced = 你的对局不会出现在列表中。请对方点击“加入对局”并输入此地址。{ -permission }
show-addresses = 显示我的地址
passcode = 口令
passcode-host-hint = 留空则任何人都可加入
allow-watchers = 允许观战
port = 端口
port-change = 更换端口
port-invalid = 端口应为 1 到 65535 之间的数字。
table = 房间
guest = 对手
watchers = 观战者
remove = 移出
remove-person = 移出 { $name }
remove-guest-title = 要移出对手吗？
remove-guest-detail = 进行中的对局将中止，不计胜负；你将继续等待新的对手。

## Joining

join-title = 加入对局
join-by-address = 输入地址加入
address = 地址
address-hint = IP 地址或计算机名
passcode-join-hint = 房主未设置则留空
connect = 连接
watch = 观战
searching = 正在寻找对局…
dialing = 正在连接 { $address }…
connecting = 正在连接…
waiting-for-game = 正在等待对局开始…

## The link

link-lost = 连接已中断
reconnecting = 正在重新连接…
link-countdown = 正在重新连接… { $seconds } 秒后可判对方掉线负。
link-claim = 可以判对方掉线负，或继续等待、中止对局。
claim = 判我方胜
closed = 连接已断开
closed-by-host = 房主已关闭房间。

## Trouble on the network

lan-no-address = 请输入房主屏幕上显示的地址，例如 192.168.1.5。
lan-bad-address = “{ $text }”不是有效的地址。请输入房主屏幕上显示的地址，例如 192.168.1.5。
lan-bad-port = “{ $text }”不是有效的端口，端口应为 1 到 65535 之间的数字。
lan-port-in-use = 端口 { $port } 已被占用。请关闭占用它的另一个五子棋窗口或其他程序，或换一个端口。
lan-not-local = { $address } 不是本机的地址。
lan-port-forbidden = { PLATFORM() ->
    [windows] 端口 { $port } 已被 Windows 或其他程序保留。Hyper-V 和 WSL 会保留整段端口，请换一个相差几千的端口。
   *[other] 无权使用端口 { $port }。请选择大于 1023 的端口，并在防火墙中允许本程序。
}
lan-cannot-listen = 无法监听 { $address }：{ $reason }。请检查网络，或换一个端口。
lan-unknown-name = 找不到名为“{ $name }”的计算机。请检查拼写，或改用房主屏幕上显示的 IP 地址。
lan-refused = { $address } 拒绝了连接。请确认对方已点击“创建对局”、端口一致，且对方的防火墙允许本程序。
lan-unreachable = 无法访问 { $address }。请检查地址是否正确、两台电脑是否在同一网络，以及是否被防火墙拦截。{ -local-network }
lan-no-answer = 5 秒内没有回应。请检查地址是否正确、两台电脑是否在同一网络，以及房主的防火墙是否允许本程序。{ -local-network }
lan-not-gomoku = 回应的不是五子棋程序。请与房主核对地址和端口。
lan-host-newer = 房主的版本较新，请升级本机的程序。
lan-host-older = 房主的版本较旧，请对方升级程序。
lan-full = 房间已满。你可以观战，或稍后再试。
lan-passcode-needed = 这个房间需要口令，请向房主索取。
lan-wrong-passcode = 口令不对，请与房主核对。
lan-too-many-guesses = 口令错误次数过多，请过几秒再试。
lan-no-watching = 房主已关闭观战。
lan-too-many-watchers = 观战人数已满，请稍后再试。
lan-unknown-seat = 房主那里已没有这局棋，请重新加入以开始新对局。
lan-claimed = 你掉线期间，对方已单方面判胜。
lan-removed = 你已被房主移出房间。
lan-replaced = 这局棋已在另一个窗口中继续。
lan-told-fault = 对方因收到{ $fault }而断开了连接。请确认双方都是最新版本。
lan-caught = 对方发来了{ $fault }，已断开连接。
lan-log-rejected = 对方重连时带回的对局记录与本机不一致，已拒绝连接。
fault-illegal-move = 不合规则的着法
fault-garbled = 无法解析的消息
fault-unexpected = 不应出现的消息
fault-flooding = 过多的消息
fault-logs-differ = 不一致的对局记录

## Finding hosts

found-title = 局域网中的对局
found-none = 正在搜索…
found-hint = 有人点击“创建对局”后就会出现在这里。有些网络会屏蔽自动发现，此时仍可输入地址加入。{ -permission }
found-unavailable = 当前网络无法自动发现对局，请输入房主屏幕上显示的地址。
found-off = 自动发现已关闭，请输入房主屏幕上显示的地址。
seat-free = 有空位
seat-taken = 对局中
needs-passcode = 需要口令
play = 对战
