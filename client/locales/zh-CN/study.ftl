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
play-on-tip = 执行棋方，与电脑接着下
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
