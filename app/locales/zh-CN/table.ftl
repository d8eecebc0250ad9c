## At the table

table-solo = 人机对弈
table-lan = 局域网对局
table-watching = 观战中
game-settings = 对局设置
terms-next = 下一局生效
terms-now = 立即重开
mute = 静音
unmute = 开启声音
score = 比分 { $own }:{ $other }
score-draws = 和 { $count } 局
score-stopped = 中止 { $count } 局
watcher-count = { $count } 人观战
game-time = 用时 { $time }
your-turn = 轮到你了
their-turn = 轮到对方
computer-thinking = 电脑思考中…
color-to-move = 轮到{ $color }
computer-stalled = 引擎未能落子
moves = 棋谱
moves-none = 尚未落子
moves-hidden = 暂停期间不显示
moves-or-chat = 棋谱或聊天
browse-return = 第 { $number } 手：回到当前局面
undo = 悔棋
pass = 停一手
offer-a-draw = 求和
resign = 认输
pause = 暂停
paused = 已暂停
unpause = 继续
stop = 中止
new-game = 新对局
start = 开始
review-game = 复盘
disconnect = 断开连接
leave = 离开
back-to-menu = 返回主菜单
chat = 聊天
chat-unread = 聊天（{ $count } 条未读）
chat-message = 消息
chat-hint = 说点什么…
chat-send = 发送
chat-you = 你

## Results

you-won = 你赢了
you-lost = 你输了
color-won = { $color }胜
drawn = 和棋
stopped = 对局已中止
you-resigned = 你认输了。
you-ran-out = 你超时了。
win-five = 五子连珠。
win-resignation = { $loser } 认输。
win-time = { $loser } 超时。
win-claim = { $loser } 掉线，被判负（单方判定，未经双方确认）。
draw-full = 棋盘已满。
draw-passes = 双方连续停一手。
draw-agreed = 双方同意和棋。
stopped-by = { $name } 中止了对局。
stopped-by-you = 你中止了对局。
stopped-no-result = 本局不计胜负。

## Offers and remarks

offer-start = { $name } 邀请你再来一局
offer-undo = { $name } 请求悔棋
offer-draw = { $name } 提议和棋
offer-draw-local = 双方都同意和棋吗？
offered-start = 已邀请对方再来一局
offered-undo = 已请求悔棋
offered-draw = 已提议和棋
accept = 同意
decline = 拒绝
withdraw = 撤回
remark-declined-start = 对方不想再来一局。
remark-declined-undo = 悔棋请求被拒绝。
remark-declined-draw = 和棋提议被拒绝。
remark-withdrawn = 该请求已失效。
remark-no-game = { $name } 没有接受你的邀请。
remark-passed = { $color }停一手。
remark-took = { $name } 选择了{ $color }。
remark-undone = 已悔棋。
remark-restored = 已重新连接，双方棋局一致。
remark-guest-left = 对手已离开。
call-return = 前往
call-connected = 已与 { $name } 连接

## Questions

leave-title = 要离开这局棋吗？
leave-offline = 对局已保存，之后可点击“继续对局”接着下。
leave-lan = 对局将就此结束，双方都无法再继续。
disconnect-title = 要离开房间吗？
disconnect-detail = 离开后将与对方断开连接。
pass-title = 停一手？
pass-detail = 你不落子。如果对手也停一手，本局为和棋。
resign-title = 确定认输吗？
resign-detail = 本局将判对方获胜。
stop-title = 要中止这局棋吗？
stop-detail = 本局不计胜负，双方仍保持连接。
restart-title = 要开始新对局吗？
restart-detail = 当前对局将中止，不计胜负，棋谱仍会保留。

## Why something was refused

refused-not-your-turn = 还没轮到你。
refused-no-game = 当前没有进行中的对局。
refused-nothing-to-undo = 没有可以悔的棋。
refused-no-offer = 该请求已失效。
refused-offer-open = 已有一个请求在等待答复。
refused-paused = 对局已暂停。
refused-not-here = 当前模式不支持此操作。
refused-only-host = 只有房主可以这样做。
refused-watching = 观战者不能操作对局。
refused-not-connected = 对方未连接。
refused-overtaken = 局面已经变化，请重试。
refused-cannot-claim = 对方掉线满一分钟后才能判胜。
refused-chat-empty = 消息不能为空。
refused-chat-too-long = 消息太长了。
refused-too-fast = 发送太频繁，请稍候。
illegal-game-over = 对局已结束。
illegal-off-board = { $point } 不在棋盘上。
illegal-occupied = { $point } 已有棋子。
illegal-forbidden = { $point } 是{ $reason }禁手，黑方不能落子。
forbidden-overline = 长连
forbidden-double-four = 四四
forbidden-double-three = 三三
illegal-pass = 只有连珠规则在开局结束后才能停一手。
illegal-choice-due = 请先选择颜色。
illegal-out-of-time = 已经超时。

## Trouble with an external engine

engine-cannot-start = 无法启动引擎：{ $reason }。请检查路径。
engine-archive = 该引擎文件是压缩包。请先解压，再选择其中的程序。
engine-crashed = 引擎意外退出，对局不受影响。
engine-no-answer = 引擎没有按时回应，对局不受影响。
engine-unreadable = 引擎的回应“{ $text }”不是着法。
engine-refused = 引擎报告了错误：{ $text }
engine-illegal = 引擎的着法不合规则。{ $reason }
engine-size = 该引擎不支持 { $size }×{ $size } 的棋盘。
