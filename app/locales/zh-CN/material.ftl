## Tasks

drill-good-move = 为{ $color }找一手好棋
drill-wrong-weaker = 下 { $point } 之后形势是 { $left }，更好的下法能保持 { $kept }。换一手试试。
retry-stronger = { $point } 更强。
puzzle-rated = 难度 { $rating }
puzzle-task-two = 先做出一手挡不住的威胁，再连成五子。
puzzle-task-fours = 只许连续冲四：每一手都要威胁连五。
puzzle-task-within = 只能再下 { $stones } 子，连五的那一子也算在内。
puzzle-task-any = 只要仍然必胜，任何下法都算对。
puzzle-task-good = 有威胁就先防住，并保持形势。
lesson-practice = 现在到实战局面里试一试。

## The end of a run

run-done = 这一组做完了
run-score = 一次做对：{ $found } / { $count }。
run-rating = 习题等级分从 { $before } 变为 { $after }。
run-repeats = 有 { $count } 题明天会出现在“复习”里。
run-more = 再来一组
run-lesson-done = 这一课学完了
run-lesson-skipped = 跳过的部分，记得回来再做
run-lessons = 已学完 { $finished } / { $count } 课。
run-next-lesson = 下一课：{ $title }。
run-after-lessons = 接下来可以做习题，或与电脑对弈。

## Problem sets

material = 我的题库
material-about = 导入习题集或开局库，也可以在研究棋盘的“更多”菜单里添加局面。
material-import = 导入习题
material-import-about = 可以是 SGF 棋谱集、文字棋图、JSON 习题集或开局库。请指定文件，或用 Ctrl+V 粘贴文字。
material-import-rule = 有 { $count } 题未注明规则。它们用哪种规则？
material-import-tree = 这是一份带变化的棋谱。要怎么用？
material-import-one = 作为一道习题
material-unread = 无法读取：{ $reason }
material-warnings = 部分内容未能照原样读入，共 { $count } 条警告。第一条：{ $first }
material-delete = 要删除 { $name } 吗？
material-delete-detail = 删除后无法恢复。导入时用的原文件不受影响。
set-default = 我的习题
set-pasted = 粘贴的习题
set-new = 新建题集
set-new-name = 新题集的名称
set-add = 加入我的题集
set-added = 已加入 { $name }，是第 { $number } 题，可在“习题”中找到。
set-has-it = { $name } 中已有此题，是第 { $number } 题。
set-receives = 新添加的题放入此题集
set-empty = 还没有题目。可以从研究棋盘的“更多”菜单添加，或点习题、错题旁的加号。
set-counts = 可做 { $set } · 不成立 { $unsound } · 未找到胜法 { $unproved } · 其他题型 { $other }
set-checking = 正在后台验算，还剩 { $count } 题
set-export-about = 把题集存成 SGF 文件送给别人。文件里带有答案，无需重新验算。
set-page = 题号
problem-number = 第 { $number } 题
problem-unset = 第 { $number } 题，不可做
problem-solve = 从这题做起
problem-remove = 要移除第 { $number } 题吗？
problem-remove-detail = 后面的题号会依次前移。
problem-waiting = 尚待验算。
problem-other = 不支持这种题型，例如封面或点点题。
problem-unproved = 未能找到符合要求的胜法。此题可能很难，也可能不成立。
problem-no-fours = 不成立：所有连续冲四都不能取胜。
problem-lost = 不成立：必胜的是对方。
problem-over = 不成立：棋局已经结束。

## Repertoires, and guessing a game

repertoire-make = 背定式
repertoire-name = 名称
repertoire-default = 我的定式
repertoire-whole = 全部
repertoire-branch = 从当前这手起
repertoire-part = 范围
repertoire-about = 电脑按定式应棋，方向随机。没背出的变化以后会再出现。
repertoire-entry = 定式：{ $name }
repertoire-counts = 执{ $color } · 共 { $lines } 条变化 · 已掌握 { $known } · 待复习 { $due }
repertoire-drill = 开始背谱
repertoire-left = { $color }第 { $number } 手下在 { $point }，脱离了定式 { $name }。定式是 { $known }。
repertoire-followed = 本局直到第 { $number } 手都在定式 { $name } 之内。
guess = 猜棋
guess-about = 猜一方的每一手，另一方由电脑照谱下。
line-none = 这些变化里没有{ $color }的着法。
drill-recall = 执{ $color }，按定式下
drill-guess = 猜{ $color }的着法
line-task = 棋盘可能经过旋转或镜像。
line-task-game = 找出实战中的着法。
line-right = 正确。对方应 { $reply }，还剩 { $moves } 手。
line-wrong = { $point } 不在你的定式里。换一手试试。
line-wrong-game = 实战没有下 { $point }。换一手试试。
line-other = 这手也在你的定式里。这条变化接下来是 { $point }。
line-done = 这条变化下完了。一次下对 { $found } / { $count } 手。

## Handouts

handout = 打印讲义
handout-about = 一个网页：每段着法一张图，附有评注和变化。
handout-first = 起始手数
handout-restart = 把这一手标为 1
handout-save = 保存页面
handout-position = 局面
handout-move = 第 { $number } 手
handout-moves = 第 { $first }–{ $last } 手
handout-variation = 变化 · { $moves }
handout-too-long = 棋图会超过 { $most } 张
worksheet-name = 标题
worksheet-count = 题数
worksheet-all = 全部
worksheet-fitting = 符合条件的有 { $count } 题，每份练习卷都重新抽取。
difficulty = 难度
difficulty-any = 不限
difficulty-beginner = 入门
difficulty-easy = 初级
difficulty-medium = 中级
difficulty-hard = 高级
