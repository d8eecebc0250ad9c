## The opening rules

opening-free = 自由开局
opening-swap2 = Swap2
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap-first = 一手交换
opening-swap = 三手交换
opening-rif = RIF
opening-yamaguchi = 山口
opening-soosorv8 = 索索夫-8
opening-taraguchi10 = 塔拉山口-10
opening-free-summary = 黑方先行，落点不限。
opening-swap2-summary = 一方先摆三子，另一方选择颜色，或再摆两子交回选择权。
opening-pro-summary = 黑方首子下在天元，第二子须在中央 5×5 之外。
opening-long-pro-summary = 黑方首子下在天元，第二子须在中央 7×7 之外。
opening-swap-first-summary = 一方下第一子，另一方选择执黑或执白。
opening-swap-summary = 一方先摆三子，另一方选择执黑或执白。
opening-rif-summary = 指定开局、三手交换、五手两打。
opening-yamaguchi-summary = 指定开局并声明打点数，三手交换、五手 N 打。
opening-soosorv8-summary = 指定开局，第 3、4 手后均可交换，第 5 手最多八打。
opening-taraguchi10-summary = 前五手每手之后均可交换，或第 5 手十打。
terms-fouls-lose = 禁手判负

## Setting up

preset = 对局类型
preset-casual = 休闲
preset-gomoku = 无禁手比赛
preset-renju = 连珠比赛
preset-china = 中国竞赛规则
terms-handicap = 让 { $count } 子
handicap = 让子
handicap-summary = 黑方开局时已有这些棋子，并且先行。各局之间双方不交换颜色。
terms-details = 规则、棋盘和开局
fouls = 禁手
fouls-refused = 标出，不能落子
fouls-lose = 不标出，落子判负
clock-typed = 分钟+秒
clock-hint = 自行输入
clock-summary = 每方 { $minutes } 分钟，每步加 { $seconds } 秒。
clock-summary-uneven = 先手方的计时是 { $first }，后手方是 { $second }。
clock-unreadable = 请输入“分钟+秒”，如 60+30，最多 1440+3600；也可以双方不同，如 10+5/3+2。目前的计时仍是：{ $clock }。
thinks-long = 慢棋时按剩余时间充分思考

## On the board

point-proposal = 打点 { $number }
point-twin = 与打点 { $number } 对称
point-outside = 空位，在范围之外
proposal-count = 打点数
named-pick = 从 26 种开局中选择
named-direct = 直指开局
named-indirect = 斜指开局

## What an opening asks for

opening-title = { $opening } 开局
sentences = { $first }{ $second }
list = { $first }、{ $second }
prompt-addressed = { $name }：{ $task }
prompt-place = 摆第 { $number } 子，共 { $total } 子
prompt-move = 下第 { $number } 手
prompt-stone = { $color ->
        [black] 一颗黑子，下在{ $zone }。
       *[white] 一颗白子，下在{ $zone }。
    }
zone-anywhere = 任意位置
zone-center = 天元（棋盘中心）
zone-within = 中央 { $side }×{ $side } 范围内
zone-outside = 中央 { $side }×{ $side } 范围外
prompt-keep-even = 随后由对方选择颜色，所以要尽量保持均势。
prompt-choose = 选择颜色
prompt-choice = 棋子不动，选择你更看好的一方。下一手轮到{ $color }。
prompt-choice-two = 也可以再摆两子，改由对方选择。
prompt-choice-ten = 也可以确定执黑，给出第 5 手的十个打点，由白方留下一个。
prompt-choice-declared = 黑方须给出第 5 手的 { $count } 个打点，由白方留下一个。
prompt-declare = 声明打点数
prompt-declare-detail = 黑方须为第 5 手给出这么多个候选点（打点），由白方留下一个。数目越大，对黑方越不利。
prompt-propose = 给出第 5 手的 { $count } 个打点
prompt-propose-detail = 白方会留下对自己最有利的一个。点一下加入，再点一下取消。打点不能互相对称。
prompt-keep = 留下一个打点
prompt-keep-detail = 在带编号的打点中点选对黑方最不利的一个作为第 5 手，然后由你执白下第 6 手。
prompt-wait-stones = { $name } 正在摆第 { $number } 子（共 { $total } 子），下在{ $zone }。
prompt-wait-move = { $name } 正在下第 { $number } 手，下在{ $zone }。
prompt-wait-choice = { $name } 正在选择颜色。
prompt-wait-number = { $name } 正在声明第 5 手的打点数。
prompt-wait-proposals = { $name } 正在给出第 5 手的 { $count } 个打点，随后由白方留下一个。
prompt-wait-keep = { $name } 正在从带编号的打点中选出第 5 手。

## The steps

take-black = 执黑
take-white = 执白
take-two = 再摆两子
take-ten = 五手十打
step-declare = 声明 { $number } 打
step-propose = 打点 { $points }
step-propose-count = 提交打点（{ $chosen }/{ $count }）
step-keep = 留下 { $point }
remark-took-two = { $name } 选择再摆两子。
remark-took-ten = { $name } 确定执黑，将给出十个打点。
remark-declared = { $name } 声明了 { $number } 打。
remark-proposed = { $name } 给出了打点 { $points }。
remark-kept = { $name } 留下了 { $point }。
reason-strong-proposals = 无论白方留下哪个，黑方都可以接受
reason-weakest-proposal = 这是对黑方最不利的打点

## Steps outside the rule

illegal-no-such-choice = 现在不能这样选择。
illegal-zone = 不能下在 { $point }：这一子须下在{ $zone }。
illegal-stone-due = 现在应当落子。
illegal-number-due = 请先声明打点数。
illegal-proposals-due = 请先给出第 5 手的 { $count } 个打点。
illegal-keep-due = 请先留下一个打点。
illegal-number = 打点数须在 1 到 { $most } 之间。
illegal-count = 打点须恰好是 { $count } 个。
illegal-proposed-twice = 打点 { $point } 重复了。
illegal-symmetrical = { $second } 与 { $first } 对称，算作同一个打点。
illegal-not-proposed = { $point } 不是打点，请点选带编号的点。
illegal-handicap = 让子只能用于自由开局。
illegal-board = { $opening } 至少需要 { $least }×{ $least } 的棋盘，{ $size }×{ $size } 太小了。

## Fouls

win-foul = { $loser } 下出禁手。
foul = 黑方 { $point } 是{ $reason }禁手，判负。

## The named openings

named-opening = { $code } { $name }
named-I1 = 长星
named-I2 = 峡月
named-I3 = 恒星
named-I4 = 水月
named-I5 = 流星
named-I6 = 云月
named-I7 = 浦月
named-I8 = 岚月
named-I9 = 银月
named-I10 = 明星
named-I11 = 斜月
named-I12 = 名月
named-I13 = 彗星
named-D1 = 寒星
named-D2 = 溪月
named-D3 = 疏星
named-D4 = 花月
named-D5 = 残月
named-D6 = 雨月
named-D7 = 金星
named-D8 = 松月
named-D9 = 丘月
named-D10 = 新月
named-D11 = 瑞星
named-D12 = 山月
named-D13 = 游星
