## Opening

open = 打开
open-record = 打开棋谱
open-title = 打开棋谱
open-file = 从文件打开
open-file-detail = 支持 SGF、RenLib、RenjuNet、Piskvork、着法列表等格式。
open-file-drop = 也可以把文件拖进窗口。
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
unread-format = 其中没有已知格式的棋谱，也没有 h8 i9 这样的着法
unread-mostly = 大部分内容无法识别，从“{ $text }”开始
unread-other-game = 这是 { $game } 的棋谱
unread-link = 链接中没有着法，请从它的网页复制
unread-archive = 这是压缩文件，请先解压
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
flaw-result = 结果“{ $text }”同时写了胜方和和棋，已按和棋读取。
flaw-other-game = 这是 { $game } 的棋谱，此局留空。
flaw-set-up-as-moves = 预摆的棋子已写成着法。
flaw-more = 另有 { $count } 处。

## Exporting

export = 导出
export-format = 格式
export-moves = 着法列表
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
loss-details = 对局者、结果、规则和开局步骤
loss-marks = 图形标记
loss-late-set-up = 对局中摆上的棋子及其后的着法
loss-other-games = 第一局之后的棋谱
loss-result = 对局结果
