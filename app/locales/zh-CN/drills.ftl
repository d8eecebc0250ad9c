## Try again, and a run of exercises

retry-count = 重做错题（{ $count }）
retry-nothing = 没有需要重做的错题
retry-tip = 回到下错的地方，找出更好的下法（G）
retry-title = 重做错题 { $number } / { $count }
retry-task = 实战第 { $number } 手下在 { $point }（叉号处），评价：{ $verdict }。
retry-step = 实战：{ $step }，评价：{ $verdict }。
puzzles = 习题
puzzles-solved = 已解 { $solved } / { $count }
puzzles-next = 下一题
puzzle-done = 第 { $number } 题，已解出
puzzle-title = 习题 { $number } / { $count }
puzzle-task = 可以用{ $means }取胜。只要仍然必胜，任何下法都算对。
drill-improve = 为{ $color }找一手更好的棋
drill-improve-opening = 为这一步开局找更好的选择
drill-judging = 正在验算…
drill-right = 正确！再下 { $moves } 步即可获胜。
drill-wrong = { $point } 不对，换一手试试。
drill-wrong-win = 下 { $point } 的话，{ $other }来得及应 { $reply }。换一手试试。
drill-solved = 解出来了！
drill-helped = 这就是答案。点“重来”自己再解一遍吧。
drill-answer = 显示答案
drill-answer-is = 答案：{ $line }
drill-restart = 重来
drill-skip = 跳过
drill-next = 下一题
drill-finish = 完成

## Tasks, refutations and hints

drill-black-first = 黑先
drill-white-first = 白先
drill-win = { $first }，{ $moves } 步胜
drill-defend = { $first }，防守
drill-make = { $first }，做出{ $shape }
drill-foul = 找出黑方的禁手点
drill-wrong-blow = { $point } 不行：{ $other }会应 { $reply }，形成{ $shape }而获胜。换一手试试。
drill-wrong-loses = { $point } 不行：{ $other }会应 { $reply }，凭 { $attack }，{ $moves } 步取胜。换一手试试。
drill-wrong-slow = { $point } 也许也能赢，但不是本题要求的下法。换一手试试。
drill-wrong-shape = { $point } 形成的是{ $shape }，不是要找的那一手。换一手试试。
drill-wrong-unmade = { $point } 没有形成{ $shape }。换一手试试。
drill-wrong-allowed = { $point } 不是三三、四四或长连，黑方可以下。换一个点试试。
drill-wrong-step = 换一种试试。
clue-aim = 目标是做出{ $shape }。
clue-stop = 对方想做{ $shape }。
clue-stones = 注意标出的棋子。
clue-play = 从 { $point } 开始。

## Puzzles

puzzles-about = 找出必胜的下法，或唯一的防点。下一题按你的等级分挑选。做错的题和复盘时发现的败着，过些天会再出现。
puzzles-rating = 习题等级分：{ $rating }
puzzles-due = 复习（{ $count }）
puzzles-theme = 主题
puzzles-any-theme = 综合
puzzle-task-five = 下一手就能连成五子。
puzzle-task-defend = 对方有杀棋，只有一手能防住。
puzzle-theme-five = 五连
puzzle-theme-open-four = 活四
puzzle-theme-four-three = 四三
puzzle-theme-double-three = 双三
puzzle-theme-double-four = 双四
puzzle-theme-fours = 连续冲四
puzzle-theme-threes = 连续活三
puzzle-theme-counter-four = 反四
puzzle-theme-block-four = 挡冲四
puzzle-theme-block-three = 挡活三
puzzle-theme-stop-fours = 防冲四杀
puzzle-theme-trap = 抓禁手
puzzle-theme-avoid-foul = 避开禁手
worksheet = 练习卷
worksheet-tip = 可打印的页面，答案另起一页
worksheet-title = 五子棋练习卷
worksheet-blanks = 姓名：____________________ 日期：____________
worksheet-answers = 答案
