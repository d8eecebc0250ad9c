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
reason-develops = 静手，为后续做准备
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
better-line = 更好的下法
better-line-is = 更好的下法：{ $line }
sequel = 后续变化
attack-direct = { $point } 的{ $blow }
attack-leading = { $start } 起手、在 { $point } 形成{ $blow }的进攻
attack-plain = { $start } 起手的进攻
explain-opening = 这是 Swap2 的开局摆子，不作评价。
explain-missed-five = { $color }本可以在 { $point } 连成五子。
explain-missed = { $color }本有 { $moves } 步必胜：{ $attack }。
explain-four = { $color }必须在 { $point } 挡住冲四。
explain-three = { $color }必须挡住活三。现在{ $other }可以在 { $point } 做成活四。
explain-stop = { $color }必须防住 { $attack }。现在{ $other }有 { $moves } 步必胜。
explain-better = { $point } 更好：{ $reason }。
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
analysis-help = 指向选点可查看变化，点击棋盘可继续落子。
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
solve-defend = 可以替{ $color }试任何防守。数字是这样防守后对方还需几步获胜。
solve-no-defense = { $color }已经防不住了。任选一点试试看。
solve-only-defenses = 请先下标出的一点，然后可以试任何防守。
solve-line = 显示完整变化
editor-brush = 点击放置
editor-erase = 擦除
editor-to-move = 下一手
editor-turn = { $color }先行
editor-clear = 清空
