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
rule-standard = 恰好五连
rule-renju = 有禁手（连珠）
rule-caro = Caro
rule-freestyle-summary = 连成五子或更多即胜。
rule-standard-summary = 恰好五连才算胜，长连不算。
rule-renju-summary = 黑方有禁手：三三、四四、长连。
rule-caro-summary = 恰好五连即胜，两端都被堵住则不算。
board-size = 棋盘
opening = 开局
clock = 计时
clock-none = 不限时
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
quick-match-detail = 自动加入或创建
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
