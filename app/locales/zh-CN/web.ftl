## Browsers, on the Host screen

allow-browsers = 允许浏览器加入
web-scan = 用手机扫码，或打开：
web-qr-code = { $address } 的二维码
web-url = 远程地址
web-url-about = 如果有隧道或反向代理通到这里，请填写别人要打开的地址。
web-bad-url = “{ $text }”不是网页地址。请照 https://example.org/gomoku/ 的样子填写。
web-refused-port = 浏览器不允许使用端口 { $port }，手机无法打开页面。请换一个端口。

## The page

web-table-of = { $name } 的房间
web-no-script = 此页面需要 JavaScript。
web-no-webassembly = 此页面需要 WebAssembly。请换一个浏览器，或对此网站关闭锁定模式。
web-other-host = 这个地址上现在是另一台主机。请等待原来的主机，或刷新页面加入它。
web-unreachable = 无法连接主机。请确认你们在同一个 Wi-Fi 下。如果主机的程序已退出，请对方选择“继续对局”。
web-replaced = 对局已在另一个标签页或另一台设备上继续。
web-handed-over = 组织者已把你的位置交给另一台设备。
web-place-kept = 你的位置会保留，主机恢复后本页会自动继续。
web-awaits-host = 主机恢复后本页会自动继续。
web-leave-later = 连接恢复后主机才会知道，请不要关闭本页。
web-left-unheard = 主机还不知道你已离开，连接恢复后会自动告知。
hall-casual = 友谊局
web-play-here = 在这里继续
web-aim = 再点一次 { $point }
web-aim-here = 选定 { $point }
web-left = 向左移
web-up = 向上移
web-down = 向下移
web-right = 向右移
web-first = 回到开头
web-previous = 上一手
web-next = 下一手
web-last = 跳到最后
web-download = 下载 SGF
web-own-games = 下载我的棋谱
web-copy-record = 此浏览器无法下载，请复制棋谱。
web-fewer = 减少
web-more = 增加

## Why a browser is turned away

web-off = 房主已关闭浏览器加入。
web-unknown-host = 无法用这个名称访问房间。请打开房主显示的地址。
web-other-site = 只有房主自己的页面才能连接。请打开房主显示的地址。
web-garbled = 房主无法识别此页面的消息。请刷新页面。
web-computer-busy = 房主的电脑已在同时下 { $count } 盘棋。请稍后再试。
web-neglected = 等待太久，电脑已暂时离开。棋局已保留。
