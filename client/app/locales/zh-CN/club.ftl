## The room

club = 棋会
club-detail = 举办一场比赛
club-title = { $name } 的比赛
club-swiss = 瑞士制
club-round-robin = 循环赛
club-rounds-planned = 共 { $count } 轮
club-round-of = 第 { $round } 轮，共 { $rounds } 轮
club-round = 第 { $round } 轮
club-final = 最终名次
club-table = 第 { $table } 台
club-casual = 友谊局
club-tables = 对阵
club-no-tables = 还没有对局。
club-standings = 名次
club-player-count = { $count } 位棋手
club-no-players = 还没有人进来。
club-rank = 名次
club-name = 姓名
club-points = 积分
club-buchholz = 对手分
club-sonneborn-berger = 小分
club-computer = 电脑
club-you = 你
club-away = 离线
club-no-device = 无设备
club-withdrawn = 已退赛
club-wooden = 实体棋盘
club-playing = 进行中
club-no-result = 无结果
club-bye = 轮空：{ $name }
club-watch = 观看第 { $table } 台
club-back = 返回大厅
club-to-game = 回到你的对局
club-hall = 投影视图
club-full-screen = 全屏
club-enlarge = 放大第 { $table } 台
club-scan = 扫码加入

## Where a player stands

club-not-admitted = 等待组织者同意你入场
club-you-withdrew = 你已退出比赛
club-you-withdrew-detail = 组织者可以让你重新参赛。
club-not-begun = 等待第一轮开始
club-meanwhile = 等待时可以邀人下一局，或观看别人的对局。
club-games-left = 还有 { $count } 局未结束
club-round-over = 第 { $round } 轮已结束
club-your-bye = 你本轮轮空，得 1 分。
club-your-table = 你在第 { $table } 台对阵 { $name }
club-wooden-first = 请在实体棋盘上对弈，由你先行。结束后把结果告诉组织者。
club-wooden-second = 请在实体棋盘上对弈，由对手先行。结束后把结果告诉组织者。
club-finished = 比赛结束
club-winners = 第一名：{ $names }
club-reconnecting = 与组织者的连接已断开。你的位置仍保留，正在重连…
club-closed = 组织者已关闭大厅。
club-closed-resume = 组织者已关闭大厅。你的位置仍保留：重新开放后请选择“继续”。
club-challenge = 邀战
club-challenge-name = 邀 { $name } 对局
club-challenged = { $name } 邀你下一局友谊局
club-challenging = 你已邀请 { $name } 对局
club-leave-title = 要退出比赛吗？
club-leave-detail = 你将退赛，进行中的对局判负。
club-close-title = 要关闭大厅吗？
club-close-detail = 所有人都会断开连接。未结束的比赛可以在首页继续。
club-close = 关闭大厅

## The organiser

club-start-round = 开始第 { $round } 轮
club-start-anyway = 采用这个编排
club-options = 选项
club-system = 赛制
club-rounds = 轮数
club-shown-round = 显示的轮次
club-admits = 新来的人直接参赛
club-allow-undo = 允许悔棋
club-allow-chat = 允许聊天
club-stand-in = 由电脑与轮空者对局
club-stand-in-strength = 电脑棋力
club-play-too = 我也参赛
club-add = 添加棋手
club-add-detail = 用于没有设备、在实体棋盘上对弈的棋手。
club-waits = { $name } 等待入场
club-admit = 同意参赛
club-send-away = 请离
club-give-place = 交还 { $name } 的位置
club-give-detail = 如果这是换了设备的棋手，可以交还原来的位置：
club-edit-player = 管理 { $name }
club-edit-table = 管理第 { $table } 台
club-rename = 改名
club-withdraw = 让其退赛
club-withdraw-detail = 进行中的对局将判负。
club-result = 结果
club-wins = { $name } 胜
club-add-minute = 加时一分钟
club-both = 双方
club-to-wood = 改用实体棋盘
club-to-screens = 改在屏幕上对弈
club-use-wood-detail = 屏幕上的对局将作废，实体棋盘的结果由你录入。
club-end = 立即结束比赛
club-end-title = 要结束比赛吗？
club-end-detail = 当前名次即为最终名次。进行中的对局不计结果。
club-save = 保存目前的成绩
club-open-table = 打开成绩表
club-open-folder = 打开 CSV 和棋谱所在的文件夹
club-saved = 成绩表和棋谱已保存在 { $folder }
club-cannot-open = 无法打开 { $path }：{ $reason }

## What cannot be done

refused-game-counts = 比赛对局必须下完。
refused-undo-off = 组织者不允许悔棋。
refused-chat-off = 组织者已关闭聊天。
refused-ask-organiser = 请找组织者处理。
refused-playing = 请先下完自己的对局。
refused-not-free = 这位棋手正在对局、离线或尚未入场。
refused-no-table = 这局棋已不存在。
lan-room-full = 大厅已满：一场比赛最多 { $count } 位棋手。
objection-results = 本轮尚未结束。还没有结果的台次：{ $tables }。
objection-too-few = 每轮至少需要两位尚未相遇的棋手。
objection-finished = 比赛已结束。如需继续，请增加轮数。
objection-breaches = 没有完全符合规则的编排。最接近的编排中：{ $breaches }。
breach-meet-again = { $one } 与 { $other } 再次相遇
breach-second-bye = { $name } 第二次轮空
breach-seat-three-times = { $name } 连续三轮同为先手或后手
breach-seat-imbalance = { $name } 的先后手次数相差三次
objection-no-player = 这位棋手已离开。
objection-name-taken = 已有棋手使用这个名字。
objection-name-empty = 请输入名字。
objection-cannot-give = 位置只能交给还没下过棋的新来者，你自己的位置不能转交。
objection-no-clock = 只能给正在进行的计时对局加时。
objection-has-result = 这一台已有结果。
objection-no-device = 其中一位棋手没有设备。
objection-begun = 第一轮开始后不能更改赛制。
objection-rounds = 轮数必须在 { $least } 到 { $most } 之间。
objection-not-begun = 比赛还没有开始。

## Results

by-ruling = 由组织者裁定
cross-round = 轮
cross-bye = 轮空
cross-first = 先
cross-second = 后
cross-legend-swiss = 每格依次为对手所在行、先后手和得分。对手分是所有对手的积分之和。
cross-legend-round-robin = 每格为该行棋手对该列棋手的得分。小分是所胜对手的积分，加上所和对手积分的一半。
