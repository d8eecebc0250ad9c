## The database

database-failed = 无法搜索棋谱：{ $reason }。
database-unopened = 无法打开这局棋：{ $reason }。
database-restored = 棋谱库曾损坏，现已重建，所有对局都在。
database-restored-in-part = 棋谱库曾损坏，现已重建。你自己的对局都还在，但部分导入的对局无法找回。
database-own-only = 无法打开棋谱库，只显示你自己的对局：{ $reason }。
database-no-folder = 没有数据文件夹
database-newer = 棋谱库由更新版本的程序写入
database-damaged = 棋谱库已损坏
database-unwritable = 磁盘无法写入，可能已满
database-busy = 另一个五子棋程序正在使用棋谱库
database-gone = 它已不在棋谱库中
database-cancelled = 已取消

## Collections

page-collections = 棋谱集
collections-about = 导入棋谱文件或文件夹，例如 RenjuNet 的数据库。之后可在“我的棋谱”和开局库中一并搜索。
collection-games = { $count } 局
collection-export = 导出 { $name }
collection-export-about = 全部对局将写入一个 SGF 文件。
collection-remove = 移除
collection-remove-named = 移除 { $name }
collection-remove-title = 移除这个棋谱集？
collection-remove-detail = { $name } 的对局将从棋谱库中移除，其他棋谱集中也有的除外。原文件不受影响。
collection-not-removed = 无法移除棋谱集：{ $reason }。
collection-part = { $games }（不完整）
collection-unfinished = { $name } 的导入没有完成。请在“棋谱集”中重新导入或将其移除。
collection-damaged = { $name } 的部分对局因损坏而丢失。请在“棋谱集”中重新导入或将其移除。
import = 导入
import-title = 导入棋谱
import-all = 全部导入
import-file = 选择文件…
import-folder = 选择文件夹…
import-path = 文件或文件夹的路径
import-rule = 对局规则
import-rule-named = 以文件为准
import-working = 正在导入…已读取 { $count } 局
import-leave-title = 停止导入？
import-leave-detail = 已导入的对局会保留。再次导入同一文件即可补上其余对局。
import-leave = 停止
import-ended = 导入提前结束：{ $reason }。再次导入即可补上其余对局。
import-added = 新增 { $count } 局。
import-known = 已有 { $count } 局。
import-updated = 其中 { $count } 局已更新。
import-removed = 来源中已没有的 { $count } 局已移除。
import-bad = { $count } 局有误，未导入。
import-without-rule = { $count } 局规则未知。
import-ask-rule = 这些对局用的是哪种规则？
import-ask-rule-detail = { $name } 未注明规则，其中 { $count } 局也无法从着法看出。
import-ask-rule-unknown = 不知道
import-passed-over = 跳过了 { $count } 个不是棋谱的文件。
import-bad-game = { $file } 第 { $number } 局（{ $title }）：{ $reason }
import-bad-move = 第 { $number } 手（{ $text }）{ $reason }
import-cut-off = 内容不完整
import-file-flaw = { $file }：{ $flaw }

## Filters

filters = 筛选
filters-set = 筛选（{ $count }）
filters-clear = 全部清除
filters-done = 完成
filter-any = 不限
filter-collection = 棋谱集
filter-own-games = 我自己的对局
filter-player = 棋手
filter-player-hint = 姓名或姓氏
filter-player-several = 有 { $count } 位棋手符合，请选择一位：
rule-unknown = 规则未知
filter-color = 该棋手执子
filter-own-color = 我执子
filter-rule = 规则
filter-opening = 开局规则
filter-years = 年份
filter-first-year = 从
filter-last-year = 到
position = 局面
position-title = 按局面搜索
position-about = 不论方向和落子次序，都能找到。
position-clear = 不限局面
order = 排序
order-newest = 从新到旧
order-oldest = 从旧到新
order-black = 按黑方
order-white = 按白方
order-event = 按赛事

## Results

results-by = 统计方式
results-by-opponent = 按对手
results-by-opening = 按开局
results-player-hint = 你的战绩，或输入棋手姓名
results-opening = { $opening }，{ $color }
results-other-openings = 其他开局

## The explorer

explorer = 开局库
explorer-about = 谁下过这个局面，结果如何
explorer-none = 没有对局下到这个局面。
explorer-empty = 下棋或在“我的棋谱”中导入棋谱后，这里会显示其中的着法。
explorer-score = { $count } 局：黑胜 { $black }，和 { $draws }，白胜 { $white }
explorer-alike = 已包含对称的 { $points }。
explorer-more = 更多着法（{ $count }）
explorer-fewer = 收起
explorer-all-games = 列出全部 { $count } 局
explorer-book = 引擎分析（{ $rule }）
explorer-book-tip = 这是本程序引擎的简短分析和你保存的分析，并非定式。数字是行棋方的预期得分率。
