## Analysis

analysis-options = 分析选项
analysis-aim = 查找目标
analysis-strongest = 最强
analysis-even = 平衡
analysis-even-pair = 两手平衡
analysis-evenest = 最平衡的着法
analysis-even-about = 数值是{ $color }的胜率，不会保存。
analysis-proposals = 各点互不对称，前 { $count } 个可以一起作为打点。
analysis-steps = 数值属于落子方，已计入之后的交换和打点。
analysis-foreign = 来自较早版本引擎的分析。
analysis-lines = 变化数
analysis-threads = 线程
analysis-memory = 内存（MB）
kept-failed = 无法保存分析：{ $reason }。
kept-salvaged = 已保存的分析有损坏。能读出的部分都还在，损坏的文件是 { $path }。
export-values = 把已保存的评分写成标签

## Proofs and threats

means-any = 各种威胁（含做杀）
solve-any = 不限
prove = 证明
prove-tip = 把完整的必胜树加入棋谱（Y）
prove-done = 证明已加入棋谱，新增 { $count } 手。
prove-comment = 已证明：{ $color } { $moves } 步胜。未列出的防点都输给连续冲四。
trap = 黑方无法挡住冲四。
trap-ahead = 这路变化最后的冲四，黑方无法挡住。
defenses = 防点
defenses-about = 当前的威胁及其全部防点
threat-of = { $color }威胁以{ $means } { $moves } 步取胜
threat-none = 没有发现对{ $color }的威胁。
threat-defenses = 防点：{ $points }。
threat-no-defense = 没有一手能解除威胁。
threat-delays = 只能拖延的冲四：{ $points }。
threat-line = 显示威胁
gaps-about = 从这里起，查找棋谱中没有应对的防点。
gaps-of = { $color }的防点
gaps-count = 有未应对防点的局面：{ $count }
gaps-more = 前 { $count } 个有未应对防点的局面

## The queue

queue = 队列
queue-open = 分析整个分支…
queue-about = 分析整个分支，可以连续数小时
queue-seconds = 每个局面
queue-time = { $seconds } 秒
queue-branch = 加入此分支
queue-all = 全部加入
queue-empty = 没有等待的任务。队列在此面板打开时运行，以后可以从中断处继续。
queue-progress = 局面：{ $done } / { $total }
queue-left = 最多还需 { $hours } 小时 { $minutes } 分
queue-pause = 暂停
queue-resume = 继续
queue-remove = 从队列中移除

## A player’s openings

habit-laid = 由 { $name } 而非对手摆出：{ $stones }。
habit-swaps-here = 在此交换：{ $of } 次中 { $times } 次。
habit-tens = 在此选择十打：{ $of } 次中 { $times } 次。
habit-offers = 给出的第五手打点：{ $moves }。
habit-swaps = 这些对局中的全部交换：{ $of } 次中 { $times } 次。
review-deepening = 正在加深…
