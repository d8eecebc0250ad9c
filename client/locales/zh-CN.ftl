## Everywhere

language-name = 简体中文
app-name = 五子棋
back = 返回
cancel = 取消
close = 关闭
dismiss = 知道了
try-again = 重试
browse = 浏览…
decrease = 减少{ $what }
increase = 增加{ $what }
seconds = { $count } 秒
minutes = { $count } 分钟
no-file-dialog = 当前桌面没有文件对话框，请直接输入或粘贴路径。

## The game's terms

black = 黑方
white = 白方
side-first = 先手方
side-second = 后手方
side-alternate = 轮流
side-you = { $side } · 你
rule = 规则
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
rule-caro = Caro
rule-freestyle-summary = 连成五子或更多即胜。
rule-standard-summary = 恰好五连才算胜，长连不算。
rule-renju-summary = 黑方有禁手：三三、四四、长连。
rule-caro-summary = 恰好五连即胜，两端都被堵住则不算。
board-size = 棋盘
opening = 开局
opening-free = 自由开局
opening-swap2 = Swap2
opening-free-summary = 黑方先行，落点不限。
opening-swap2-summary = 一方先摆三子，另一方选择执黑或执白。
clock = 计时
clock-none = 不限时
clock-main = 基本用时
clock-increment = 每步加秒
level = 难度
level-easy = 入门
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-master = 大师
level-easy-summary = 会挡冲四，其余常有疏漏。
level-medium-summary = 会做活三，也会挡活三。
level-hard-summary = 会做四三、双三，也会提前防范。
level-expert-summary = 能算清较长的连续进攻。
level-master-summary = 全力以赴，思考时间由你决定。
style = 棋风
style-attacking = 进攻
style-balanced = 均衡
style-defensive = 防守
default-name = 棋手
name-computer = 电脑（{ $level }）
name-unnamed = 棋手 { $number }

## The board

board-label = { $size } 路棋盘
board-cursor = 光标位于 { $point }
point-black = 黑子
point-white = 白子
point-forbidden = 禁手点
point-empty = 空位
move-label = 第 { $number } 手：{ $color } { $point }
move-pass = 停一手
move-count = { $count } 手

## Welcome

welcome-network = 局域网对战
welcome-offline = 本机对局
welcome-study = 学习与复盘
resume = 继续对局
host = 创建对局
host-detail = 等待对手加入
join = 加入对局
join-detail = 对战或观战
quick-match = 快速匹配
quick-match-detail = 有人在等就加入，没有就自动创建
solo = 人机对弈
solo-detail = 从入门到大师
local = 双人对弈
local-detail = 同屏轮流落子
how-to-play = 玩法说明
your-name = 你的名字

## Setting up

you-play = 你执
start-game = 开始对局
move-time = 每步思考时间
use-external-engine = 使用外部引擎
engine-program = 引擎程序
engine-path-hint = 程序的路径
engine-about = 支持 Gomocup 协议的引擎均可，文件名通常以“pbrain-”开头。

## Hosting

host-title = 创建对局
waiting-title = 正在等待对手…
addresses-of = 本机：{ $machine }
copy-address = 复制 { $address }
address-copied = 已复制 { $address }
more-addresses = 更多地址
announced = 请对方点击“加入对局”，在列表中选择你，或输入此地址。
not-announced = 你的对局不会出现在列表中。请对方点击“加入对局”并输入此地址。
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

## Swap2

swap2-title = Swap2 开局
swap2-addressed = { $name }：{ $task }
swap2-place = 摆第 { $number } 子，共 { $total } 子
swap2-place-three = 依次摆黑、白、黑。随后由对方选择颜色，所以要尽量摆成均势。
swap2-place-two = 依次摆白、黑。随后由对方选择颜色，所以要尽量摆成均势。
swap2-choose = 选择颜色
swap2-first-choice = 下一手轮到白方。也可以再摆两子，改由对方选择。
swap2-final-choice = 选择你更看好的一方。下一手轮到白方。
swap2-wait-three = { $name } 正在摆前三子，随后由另一方选择颜色。
swap2-wait-two = { $name } 正在加摆两子，随后由另一方选择颜色。
swap2-wait-choice = { $name } 正在选择颜色。
take-black = 执黑
take-white = 执白
take-two = 再摆两子

## Results

you-won = 你赢了
you-lost = 你输了
color-won = { $color }胜
drawn = 和棋
stopped = 对局已中止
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
remark-passed = { $color }停一手。
remark-took = { $name } 选择了{ $color }。
remark-undone = 已悔棋。
remark-restored = 已重新连接，双方棋局一致。
remark-guest-left = 对手已离开。
call-connected = 已与 { $name } 连接

## The link

link-lost = 连接已中断
reconnecting = 正在重新连接…
link-countdown = 正在重新连接… { $seconds } 秒后可判对方掉线负。
link-claim = 可以判对方掉线负，或继续等待、中止对局。
claim = 判我方胜
closed = 连接已断开
closed-by-host = 房主已关闭房间。

## Questions

leave-title = 要离开这局棋吗？
leave-offline = 对局已保存，之后可点击“继续对局”接着下。
leave-lan = 对局将就此结束，双方都无法再继续。
disconnect-title = 要离开房间吗？
disconnect-detail = 离开后将与对方断开连接。
resign-title = 确定认输吗？
resign-detail = 本局将判对方获胜。
stop-title = 要中止这局棋吗？
stop-detail = 本局不计胜负，双方仍保持连接。
restart-title = 要开始新对局吗？
restart-detail = 当前对局将中止，不计胜负，棋谱仍会保留。

## Settings and shortcuts

settings = 设置
language = 语言
follow-system = 跟随系统
theme = 主题
theme-light = 浅色
theme-dark = 深色
sound = 声音
sound-on = 声音已开启
sound-off = 已静音
confirm-moves = 再次点击才落子
show-move-numbers = 在棋子上显示手数
show-threat-marks = 本机对局中标出活三和冲四
shortcuts = 快捷键
keys-anywhere = 通用
keys-game = 对局中
key-focus = 切换控件，回车确认
key-mute = 开关声音
key-fullscreen = 全屏
key-cursor = 移动棋盘光标
key-place = 落子
key-browse = 回看之前的着法
key-pause = 暂停或继续
key-answer = 同意或拒绝请求

## How to play

help-basics = 入门
help-rules = 规则变体
help-network = 局域网
help-basics-intro = 黑方先行，双方轮流在空的交叉点上落子，落子后不再移动。棋盘下满仍无胜负则为和棋。
help-five = 五连
help-five-text = 横、竖、斜任一方向连成五子即获胜。
help-three = 活三
help-three-text = 两端都有空位的三子叫活三，必须马上挡住，否则再下一手就成了挡不住的活四。
help-fork = 四三
help-fork-text = 取胜靠的是一子两用。图中白方必须先挡冲四，黑方随后把活三变成活四。
help-rules-intro = 各种规则的区别在于怎样的连线才算胜。若使用计时，如 5+3，表示每方 5 分钟、每步加 3 秒，超时判负。
help-freestyle-text = 连成五子或更多即胜，图中的六连也算胜。
help-standard-text = 恰好五连才算胜。图中的六连不胜也不负，对局继续。
help-caro-text = 恰好五连即胜，但像图中这样两端都被对方堵住则不算。棋盘边缘不算堵。
help-renju-intro = 连珠用三种禁手来抵消黑方的先行优势，禁手点在棋盘上以叉号标出。黑方恰好五连即胜，不受禁手限制；白方没有禁手，五连或长连均胜。允许停一手，双方连续停一手则为和棋。
help-double-three = 三三禁手
help-double-three-text = 黑方一子不能同时形成两个活三。
help-double-four = 四四禁手
help-double-four-text = 黑方一子不能同时形成两个四，活四、冲四都算，在同一条线上也算。
help-overline = 长连禁手
help-overline-text = 黑方不能连成六子或更多。
help-swap2-intro = Swap2 就像分蛋糕：一方摆开局，另一方先挑，所以开局是公平的。选定颜色后总是轮到白方落子。
help-swap2-three = 先摆三子
help-swap2-three-text = 先手方依次摆下黑、白、黑三子，尽量摆成均势。
help-swap2-choose = 再选颜色
help-swap2-choose-text = 后手方选择执黑或执白，由执白的一方下第 4 手。
help-swap2-two = 或再摆两子
help-swap2-two-text = 后手方也可以再摆一白一黑，改由先手方选择颜色。
help-network-intro = 同一网络中的两台电脑即可对战，无需账号和服务器。通信内容没有加密，请在可信的网络中使用。
help-meet = 找到对方
help-meet-text = 一方点击“创建对局”，另一方点击“加入对局”，从列表中选择或输入地址；也可以双方都点“快速匹配”。若防火墙询问，请允许本程序联网。
help-offers = 对局之中
help-offers-text = 悔棋、和棋和再来一局都需要对方同意。“中止”会结束本局、不计胜负，但保持连接。每局结束后双方交换先后手。
help-drop = 掉线了怎么办
help-drop-text = 程序会自动重连，对局从中断处继续。对方掉线满一分钟，你可以判对方负。若程序意外退出，点击“继续对局”即可。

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
illegal-other = 规则不允许现在这样做。

## Trouble on disk

store-no-folder = 找不到数据文件夹，无法保存。请将 GOMOKU_HOME 设为一个文件夹。
store-write = 无法保存 { $path }：{ $reason }。对局可以继续，但不会保存。
store-read = 无法读取 { $path }：{ $reason }。
store-set-aside = { $path } 已损坏，已改名为 { $kept } 保留。
store-damaged = { $path } 已损坏，且无法改名保留：{ $reason }。
store-newer = { $path } 由更新版本的程序写入，已保持原样。请升级后再使用。
io-not-found = 文件不存在
io-permission = 没有权限
io-full = 磁盘已满
io-read-only = 磁盘为只读
io-is-folder = 这是一个文件夹
io-not-folder = 路径中有一部分不是文件夹

## Trouble on the network

lan-no-address = 请输入房主屏幕上显示的地址，例如 192.168.1.5。
lan-bad-address = “{ $text }”不是有效的地址。请输入房主屏幕上显示的地址，例如 192.168.1.5。
lan-bad-port = “{ $text }”不是有效的端口，端口应为 1 到 65535 之间的数字。
lan-port-in-use = 端口 { $port } 已被占用。请关闭占用它的另一个五子棋窗口或其他程序，或换一个端口。
lan-not-local = { $address } 不是本机的地址。
lan-port-forbidden = 无权使用端口 { $port }。请选择大于 1023 的端口，并在防火墙中允许本程序。
lan-cannot-listen = 无法监听 { $address }：{ $reason }。请检查网络，或换一个端口。
lan-unknown-name = 找不到名为“{ $name }”的计算机。请检查拼写，或改用房主屏幕上显示的 IP 地址。
lan-refused = { $address } 拒绝了连接。请确认对方已点击“创建对局”、端口一致，且对方的防火墙允许本程序。
lan-unreachable = 无法访问 { $address }。请检查地址是否正确、两台电脑是否在同一网络，以及是否被防火墙拦截。
lan-no-answer = 5 秒内没有回应。请检查地址是否正确、两台电脑是否在同一网络，以及房主的防火墙是否允许本程序。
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
fault-oversized = 过大的消息
fault-garbled = 无法解析的消息
fault-unexpected = 不应出现的消息
fault-flooding = 过多的消息
fault-logs-differ = 不一致的对局记录

## Trouble with an external engine

engine-cannot-start = 无法启动引擎：{ $reason }。请检查路径。
engine-crashed = 引擎意外退出，对局不受影响。
engine-no-answer = 引擎没有按时回应，对局不受影响。
engine-unreadable = 引擎的回应“{ $text }”不是着法。
engine-refused = 引擎报告了错误：{ $text }
engine-illegal = 引擎的着法不合规则。{ $reason }
engine-size = 该引擎不支持 { $size }×{ $size } 的棋盘。
engine-rule = 该引擎不支持{ $rule }规则。

## Finding hosts

found-title = 局域网中的对局
found-none = 正在搜索…
found-hint = 有人点击“创建对局”后就会出现在这里。有些网络会屏蔽自动发现，此时仍可输入地址加入。
found-unavailable = 当前网络无法自动发现对局，请输入房主屏幕上显示的地址。
found-off = 自动发现已关闭，请输入房主屏幕上显示的地址。
seat-free = 有空位
seat-taken = 对局中
needs-passcode = 需要口令
play = 对战

## My games

my-games = 我的棋谱
page-games = 棋谱（{ $count }）
page-results = 战绩
games-none = 还没有棋谱
games-none-detail = 你下的每一局棋都会自动保存在这里。
search = 搜索
search-hint = 按姓名、日期、规则或结果搜索
search-none = 没有符合条件的棋谱。
game-untitled = 未命名棋谱
opponent-unnamed = 无名对手
versus = { $black } – { $white }
result-won = 胜
result-lost = 负
result-claimed = { $result }（单方判定）
result-stopped = 已中止
result-unfinished = 未下完
result-none = 无结果
standing = { $wins } 胜 · { $draws } 和 · { $losses } 负
standings-none = 与别人或电脑下完一局后，战绩会显示在这里。
delete = 删除
delete-game-title = 删除这份棋谱？
delete-game-detail =
    { $game }

    棋谱连同注释和变化将被永久删除。
delete-failed = 无法删除棋谱：{ $reason }。
troubles-more = { $folder } 中另有 { $count } 个文件损坏或无法读取，均未删除。

## Opening

open = 打开
open-record = 打开棋谱
open-title = 打开棋谱
open-file = 从文件打开
open-file-detail = 支持 SGF、PSQ、PlayOK、RenLib 和着法列表。也可以把文件拖进窗口。
open-path-hint = 或输入文件路径
open-text = 从文本打开
open-text-hint = 粘贴棋谱或着法，例如 h8 i9 j10
open-text-action = 打开文本
open-reading = 正在读取…
file-path = 文件路径
pasted-text = 粘贴的文本
choose-game = 选择一局
choose-game-count = { $source } 中共有 { $count } 局。
unread = 无法打开 { $source }：{ $reason }。
unread-empty = 内容为空
unread-format = 其中没有 SGF、PSQ、PlayOK 或 RenLib 棋谱，也没有 h8 i9 这样的着法
unread-truncated = 文件不完整，第一局之前就已中断
unread-size = 棋盘大小为 { $size }，而这里只支持 5 至 22 路的正方形棋盘
unread-bytes = 文件超过 { $limit } MiB
unread-nodes = 局面超过 { $limit } 个
unread-games = 棋谱超过 { $limit } 局
unread-depth = 有一个变化超过 { $limit } 步
unread-properties = 有一个局面的属性超过 { $limit } 项

## Flaws in a record

flaws = 棋谱有 { $count } 处问题
flaw-move = 第 { $number } 手（{ $text }）{ $reason }，此前的着法已保留。
flaw-variation = 变化中的第 { $number } 手（{ $text }）{ $reason }，此前的着法已保留。
bad-point = 不是有效的坐标
bad-off-board = 不在 { $size } 路棋盘内
bad-occupied = 落在已有棋子的位置
flaw-rule = 第 { $number } 手（{ $text }）不合本局规则，但已保留。{ $reason }
flaw-set-up = 预摆的棋子“{ $text }”不在棋盘内。
flaw-size = 不支持 { $size } 的棋盘大小，本局未能读入。
flaw-truncated = 文件不完整，此前的内容已保留。
flaw-text = 已跳过不属于棋谱的文字：“{ $text }”
flaw-encoding = 部分字符无法识别，已被替换。
flaw-column = 每行只有一手棋，因此按一局读入。
flaw-more = 另有 { $count } 处。

## Replay

replay = 复盘
details = 对局信息
detail-name = 名称
detail-result = 结果
detail-date = 日期
detail-notes = 备注
detail-file = 文件
detail-inferred =
    { $terms }
    棋谱未注明规则，此规则由着法推断。
step-first = 回到开局
step-back = 上一手
step-forward = 下一手
step-last = 最后一手
step-slider = 第 { $number } 手，共 { $count } 手
autoplay = 自动播放
speed-tip = 自动播放速度：每秒 { $speed } 手
numbers = 手数
numbers-tip = 在棋子上显示手数（N）
play-on = 从这里续下
play-on-tip = 由你走下一手，与电脑接着下
play-on-over = 棋局到此已结束，请先后退。
copy-position = 复制局面
copy-position-tip = 以 h8i9j10 的形式复制局面（Ctrl+C）。按 Ctrl+V 可粘贴局面。
copy-done = 已复制局面
copy-nothing = 棋盘上还没有棋子
comment = 注释
comment-hint = 添加注释…
variation-hint = 点击棋盘即可试下。
variation-over = 后退即可试下其他着法。
variation-leave = 回到主线
variation-promote = 设为主线
variation-delete = 删除此手及之后的着法
variation-delete-title = 删除此手及之后的着法？
variation-delete-detail = 这一手及其后的全部着法、变化和注释都将被删除。
edits-copied = 你的修改已作为新棋谱保存到“我的棋谱”。
edits-failed = 无法保存修改：{ $reason }。请导出棋谱以免丢失。
unsaved-title = 放弃修改并离开？
unsaved-detail = 修改未能保存。如需保留，请取消并导出棋谱。
unsaved-discard = 离开
keys-replay = 复盘时
key-step = 上一手或下一手
key-ends = 开局或最后一手
key-variation = 切换这一手的变化
key-main-line = 回到主线
key-autoplay = 自动播放、减速、加速
key-copy-paste = 复制或粘贴局面

## Exporting

export = 导出
export-tip = 导出棋谱或棋盘图片（Ctrl+S）
export-format = 格式
export-moves = 着法列表
export-picture = 图片
export-sgf-about = 完整的棋谱，含注释和变化。
export-psq-about = 仅含主线，供 Piskvork 和 Gomocup 工具使用。
export-moves-about = 仅含主线的文本，例如 h8 i9 j10。
export-picture-about = 棋盘的 PNG 图片。
save = 保存
replace = 替换
export-exists = { $name } 已存在。可以替换它，或换一个名称。
export-failed = 无法保存 { $name }：{ $reason }。
export-no-folder = 文件夹不存在
export-done = 已保存 { $path }
export-lossy = 已保存 { $path }。此格式无法保存：{ $losses }
loss-variations = 变化
loss-comments = 注释
loss-set-up = 预摆的棋子
loss-colors = 未按次序落子的颜色
loss-pass = 第 { $number } 手的停一手及其后的着法
loss-result = 对局结果

coach-off = 局域网对局进行期间不能使用教练功能。
keys-coach = 教练功能
key-hint = 提示，或显示答案
key-marks = 威胁标记，或热力图
key-review = 复盘分析，或重做错题
key-tabs = 分析、算杀、摆局
key-lines = 更好的下法，或后续变化

## Shapes

shape-open-two = 活二
shape-double-two = 双活二
shape-open-three = 活三
shape-four = 冲四
shape-double-three = 双三
shape-four-three = 四三
shape-trap = 冲四抓禁手
shape-double-four = 双四
shape-open-four = 活四
shape-five = 五连
blow-double-three = 双三
blow-four-three = 四三
blow-trap = 抓禁手
blow-double-four = 双四
blow-open-four = 活四
blow-five = 五连
means-fours = 连续冲四（VCF）
means-threes = 连续活三和冲四（VCT）
outlook-wins = { $moves } 步胜
outlook-loses = { $moves } 步负
outlook-wins-short = 胜{ $moves }
outlook-loses-short = 负{ $moves }

## What a move does

move-does = { $point }：{ $reason }。
move-passes = 停一手，不落子。
reason-starts-win = 由此 { $moves } 步必胜
reason-makes = 形成{ $shape }
reason-blocks-four = 挡住冲四
reason-blocks-three = 挡住活三
reason-prevents = 防住 { $point } 的{ $shape }
reason-takes-point = 抢占对方做{ $shape }的点
reason-holds-out = 败局已定，这样能坚持最久
reason-center = 占据天元
reason-develops = 做棋，为后续做准备
reason-balances = 保持开局均势
reason-better-color = 选择占优的一方
reason-passes = 不落子

## At the table

hint = 提示
hint-tip = 给出一手好棋和理由（H）
hint-waiting = 思考中…
hint-choice = { $choice }：{ $reason }。
threats = 威胁
threats-tip = 标出活三和冲四（M）。数字 4 和 5 是成四、成五的点。

## Review

review = 复盘分析
review-tip = 评价每一手，找出胜负的转折点（R）
review-working = 复盘中… { $done }
review-working-detail = 图中黑色是黑方的胜率，白色是白方的胜率。
review-cancelled = 复盘已取消
review-restart = 重新开始
review-summary = 手数
review-move = { $number }. { $color } { $point }
review-chance = { $color }胜率：{ $chance }
review-change = { $color }胜率：{ $before } → { $after }
graph = 胜率曲线
graph-tip = 第 { $number } 手：黑方 { $black }，白方 { $white }
verdict-best = 最佳
verdict-good = 好棋
verdict-inaccuracy = 缓手
verdict-mistake = 失误
verdict-blunder = 败着
verdict-missed-win = 漏杀
turning-point = 转折点
turning-point-label = 转折点：
turning-point-by-degrees = 转折点：这局没有明显的败着，这一手损失最大。
better-line = 更好的下法
better-line-is = 更好的下法：{ $line }
sequel = 后续变化
attack-direct = { $point } 的{ $blow }
attack-leading = { $start } 起手、在 { $point } 形成{ $blow }的进攻
attack-plain = { $start } 起手的进攻
explain-opening = 这是 Swap2 的开局摆子，不作评价。
explain-missed-five = { $color }本可以在 { $point } 连成五子。
explain-missed = { $color }错过了 { $attack }，本可 { $moves } 步取胜。
explain-four = { $color }必须在 { $point } 挡住冲四。
explain-three = { $color }必须挡住活三。现在{ $other }可以在 { $point } 做成活四。
explain-stop = { $color }必须防住 { $attack }。现在{ $other }有 { $moves } 步必胜。
explain-better = { $point } 更好（{ $reason }）。
explain-keeps-win = { $color }有 { $moves } 步必胜，这一手保住了胜势。
explain-lost = { $color }此前已是败局，问题不在这一手。

## Try again, and puzzles

retry = 重做错题
retry-count = 重做错题（{ $count }）
retry-nothing = 没有需要重做的错题
retry-tip = 回到下错的地方，找出更好的下法（R）
retry-title = 重做错题 { $number } / { $count }
retry-task = 实战第 { $number } 手下在 { $point }（叉号处），评价：{ $verdict }。
puzzles = 习题
puzzles-about = 找出必胜的下法并下到连五，电脑会作最顽强的防守。想练自己对局里的题，请在复盘分析中选择“重做错题”。
puzzles-solved = 已解 { $solved } / { $count }
puzzles-next = 下一题
puzzle-done = 第 { $number } 题，已解出
puzzle-title = 习题 { $number } / { $count }
puzzle-task = 可以用{ $means }取胜。只要仍然必胜，任何下法都算对。
drill-win = { $color }先行，{ $moves } 步胜
drill-improve = 为{ $color }找一手更好的棋
drill-judging = 正在验算…
drill-right = 正确！再下 { $moves } 步即可获胜。
drill-wrong = { $point } 不对，换一手试试。
drill-wrong-win = 下 { $point } 之后，{ $other }应 { $reply }，就找不到必胜了。换一手试试。
drill-wrong-better = { $point } 还不够好：{ $other }会应 { $reply }。换一手试试。
drill-solved = 解出来了！
drill-helped = 这就是答案。点“重来”自己再解一遍吧。
drill-answer = 显示答案
drill-answer-is = 答案：{ $line }
drill-restart = 重来
drill-skip = 跳过
drill-next = 下一题
drill-finish = 完成

## Analysis

analysis = 局面分析
analyse = 分析局面
analyse-tip = 分析当前局面（A）
analysis-terms = { $terms } · 轮到{ $color }
analysis-best = { $color }的选点与胜率
analysis-depth = 深度 { $depth }
analysis-help = 鼠标移到选点上可看变化，点击棋盘可继续落子。
analysis-over = 这个局面已经终局。请悔棋，或另摆一个局面。
tab-explore = 选点
tab-solve = 算杀
tab-set-up = 摆局
heat-map = 热力图
heat-map-tip = 方块越大、越绿，这一点就越好（M）
solve-kind = 取胜方式
solve-fours = 冲四 VCF
solve-threes = 活三和冲四 VCT
solve-working = 正在为{ $color }算杀…
solve-cancelled = 计算已取消
solve-none = 不存在这类必胜
solve-none-detail = 所有进攻都已算过：{ $color }无法用{ $means }取胜。
solve-unknown = { $seconds } 秒内没有找到
solve-unknown-detail = 时间已到，还有进攻没有算完。{ $color }仍有可能用{ $means }取胜。
solve-longer = 再多算一会儿
solve-win = { $color } { $moves } 步胜
solve-shortest = 这是用{ $means }取胜的最短下法。
solve-some = 用{ $means }取胜，也许还有更短的下法。
solve-attack = { $color }下 { $point }，由此 { $moves } 步胜。
solve-defend = 可以替{ $color }尝试任何防守。数字表示这样防守后，对方还需几步获胜。
solve-no-defense = { $color }已经防不住了。任选一点试试看。
solve-only-defenses = 请先下标出的一点，然后可以试任何防守。
solve-line = 显示完整变化
editor-brush = 点击棋盘摆子
editor-erase = 擦除
editor-to-move = 下一手
editor-turn = { $color }先行
editor-clear = 清空
