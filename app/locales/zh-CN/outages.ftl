## A lost link

link-player-away = 有一方掉线了
aside-title = 暂存这局棋？
aside-detail = 计时暂停，双方都可以通过“继续对局”接着下。如要结束对局，请选择“断开连接”。
aside = 暂存
aside-club-title = 关闭窗口？
aside-club-detail = 你的位置会保留，可以通过“继续对局”回来。比赛的计时不会停止。
aside-club = 关闭
cut-off-title = 要暂时离开吗？
cut-off-detail = 现在无法通知主机，你的位置会保留，可以通过“继续对局”回来。
link-move = 你仍然可以落子。
link-move-on-clock = 你的计时仍在继续，仍可落子。
link-aside-title = 对局已暂存
link-aside = 计时已暂停。双方都重新打开这局棋后即可继续。
win-forfeit = { $loser } 的程序未在运行，判对方获胜。
find-host = 新地址…
find-host-title = 房主的地址变了吗？
find-host-detail = 请输入房主现在显示的地址，你的座位会保留。
chat-unsent = （尚未发送）
lan-wrong-host = { $address } 不是这局棋的房主，或其版本太旧，无法确认。你的座位仍然保留，请核对房主显示的地址。
refused-host-not-lost = 与房主的连接没有中断。

## Other trouble at a table

fault-early-timeout = 时间未到的超时判负
refused-log-full = 这局棋的请求太多了。请开始新对局；如果不行，请重新加入。
table-cannot-start = 无法开始对局：{ $reason }。请关闭其他程序后重试。
table-crashed = 对局意外出错。未下完的棋可以继续。
