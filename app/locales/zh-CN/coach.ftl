## With the coach

coach-off = 局域网对局进行期间不能使用教练功能。
keys-coach = 教练功能
key-hint = 提示，或显示答案
key-marks = 威胁标记，或热力图
key-review = 复盘分析，或重做错题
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
outlook-loses = 对方 { $moves } 步胜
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
reason-stands-better = 之后的局面更有利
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
review-working = 复盘中… { $done }
review-working-detail = 图中黑色是黑方的胜率，白色是白方的胜率。
review-cancelled = 复盘已取消
review-restart = 重新开始
review-summary = 手数
review-move = { $number }. { $color } { $point }
review-kept = { $number }. 白方留下 { $point }
review-chances = { $color }胜率：{ $change }
review-prospects = { $color }形势：{ $change }
review-loses-sooner = { $color }本可再坚持 { $before } 步，现在 { $after } 步就会输
graph = 胜率曲线
graph-tip = 第 { $number } 手：黑方 { $black }，白方 { $white }
verdict-best = 最佳
verdict-good = 尚可
verdict-inaccuracy = 缓手
verdict-mistake = 失误
verdict-blunder = 败着
verdict-missed-win = 漏杀
review-unjudged = 开局
review-already-lost = 败局已定
turning-point = 转折点
turning-point-label = 转折点：
turning-point-by-degrees = 转折点：这局没有明显的败着，这一手损失最大。
better-line = 更好的下法
better-line-is = 更好的下法：{ $line }
line-led = { $first }，后续为 { $rest }
review-hidden = 你能找到更好的下法吗？可以先重做错题，也可以直接看原因。
review-why = 看原因
sequel = 后续变化
attack-direct = { $point } 的{ $blow }
attack-leading = { $start } 起手、在 { $point } 形成{ $blow }的进攻
attack-plain = { $start } 起手的进攻
explain-opening = 这是开局摆子。
step-judged = { $step }：{ $verdict }，{ $whose }胜率 { $change }。
step-proposals = 黑方胜率：{ $values }。
step-by-placer = 计入之后的开局步骤，落子方
step-by-chooser = 选择方
explain-missed-five = { $color }本可以在 { $point } 连成五子。
explain-missed = { $color }错过了 { $attack }，本可 { $moves } 步取胜。
explain-four = { $color }必须在 { $point } 挡住冲四。
explain-three = { $color }必须挡住活三。现在{ $other }可以在 { $point } 做成活四。
explain-stop = { $color }必须防住 { $attack }。现在{ $other }有 { $moves } 步必胜。
explain-better = { $point } 更好（{ $reason }）。
explain-lines = { $point } 可保持 { $kept }，而 { $line } 之后只有 { $left }。
explain-keeps-win = { $color }有 { $moves } 步必胜，这一手保住了胜势。
explain-last-straw = { $color }此前已近败局，现在{ $other }有 { $moves } 步必胜。
explain-lost = { $color }此前已是败局，问题不在这一手。
