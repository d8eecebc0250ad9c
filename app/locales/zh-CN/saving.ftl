## Trouble on disk

store-no-folder = 找不到数据文件夹，无法保存。请将 GOMOKU_HOME 设为一个文件夹。
store-write = 无法保存 { $path }：{ $reason }。对局可以继续，稍后会再次保存。
store-read = 无法读取 { $path }：{ $reason }。
store-set-aside = { $path } 已损坏，已改名为 { $kept } 保留。
store-damaged = { $path } 已损坏，且无法改名保留：{ $reason }。
store-restored = { $path } 已损坏，已改名为 { $kept } 保留。现已改用备份，其中可能缺少最后一次改动。
store-left-damaged = { $path } 已损坏，已保持原样。
store-mended = { $path } 不完整。能恢复的着法已保留，原文件已存为 { $kept }。
store-kept-apart = 另一个正在运行的程序已改动 { $path }，你的改动已另存为 { $kept }。
store-behind = 这不是你离开时的最新状态：最后的改动没能写入磁盘。如果已另存到别处，请先退出，再把它们复制到数据文件夹。
not-reopened = 你创建的一局棋暂时无法继续，已保留。{ $reason }
rescue = 另存到别处
rescue-offer = 最新的着法或成绩还没有保存。
rescue-about = 请在另一个磁盘（如 U 盘）上指定一个新文件夹。腾出空间后，把其中的内容复制到数据文件夹。
open-folder = 打开文件夹
cannot-launch = 无法打开 { $path }：{ $reason }
quit-unsaved-title = 不保存就退出？
quit-unsaved-detail = 最新的着法或成绩没能写入磁盘。清理磁盘后会立即保存，也可以另存到别处；现在退出则会丢失。
quit-anyway = 仍然退出
store-newer = { $path } 由更新版本的程序写入，已保持原样。请升级后再使用。
io-not-found = 文件不存在
io-permission = 没有权限
io-full = 磁盘已满
io-read-only = 磁盘为只读
io-is-folder = 这是一个文件夹
io-not-folder = 路径中有一部分不是文件夹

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
