## How to play

help-basics = 入门
help-rules = 规则变体
help-network = 局域网
help-basics-intro = 黑方先行，双方轮流在空的交叉点上落子，落子后不再移动。棋盘下满仍无胜负则为和棋。
help-five = 五连
help-five-text = 横、竖、斜任一方向连成五子即获胜。
help-three = 活三
help-three-text = 两端都有空位的三子叫活三，必须马上挡住，否则再下一手就成了挡不住的活四。
help-fork = 四三
help-fork-text = 取胜靠的是一子两用。图中白方必须先挡冲四，黑方随后把活三变成活四。
help-rules-intro = 各种规则的区别在于怎样的连线才算胜。若使用计时，如 5+3，表示每方 5 分钟、每步加 3 秒，超时判负。
help-freestyle-text = 连成五子或更多即胜，图中的六连也算胜。
help-standard-text = 恰好五连才算胜。图中的六连不胜也不负，对局继续。
help-caro-text = 恰好五连即胜，但像图中这样两端都被对方堵住则不算。棋盘边缘不算堵。
help-renju-intro = 连珠用三种禁手来抵消黑方的先行优势，禁手点在棋盘上以叉号标出。比赛中不标出禁手点，下出禁手即判负。黑方恰好五连即胜，不受禁手限制；白方没有禁手，五连或长连均胜。允许停一手，双方连续停一手则为和棋。
help-double-three = 三三禁手
help-double-three-text = 黑方一子不能同时形成两个活三。
help-double-four = 四四禁手
help-double-four-text = 黑方一子不能同时形成两个四，活四、冲四都算，在同一条线上也算。
help-overline = 长连禁手
help-overline-text = 黑方不能连成六子或更多。
help-openings = 开局规则
help-named = 26 种开局
help-openings-intro = 自由开局时黑方有必胜下法。开局规则就像分蛋糕：一方摆出局面，另一方先挑，所以是公平的。交换颜色时棋子不动，黑白仍然交替落子。
help-named-intro = 黑 1 下在天元，白 2 在中央 3×3 内，黑 3 在中央 5×5 内；旋转或翻转后相同的算作一种，共有 26 种，各有名称。点选一种即可研究。
help-branch = 或者：{ $choice }
tour-move = 第 { $number } 手
tour-proposals = 打点
tour-stone = { $color ->
        [black] { $who }在{ $zone }下一颗黑子。
       *[white] { $who }在{ $zone }下一颗白子。
    }
tour-choice = 随后另一方选择执黑或执白。
tour-choice-or = 随后另一方选择执黑或执白，也可以按下面的方式继续。
tour-number = 同时声明打点数，至少为 1。
tour-number-up-to = 同时声明打点数，从 1 到 { $most }。
tour-propose = 黑方为第 5 手给出 { $count } 个候选点。划掉的点与某个打点对称，不能再选。
tour-propose-declared = 黑方按声明的数目为第 5 手给出候选点，图中是 { $count } 个。划掉的点与某个打点对称，不能再选。
tour-keep = 白方留下一个打点作为黑 5，其余的拿掉。
help-network-intro = 同一网络中的两台电脑即可对战，无需账号和服务器。通信内容是加密的。
help-meet = 找到对方
help-meet-text = 一方点击“创建对局”，另一方点击“加入对局”，从列表中选择或输入地址；也可以双方都点“快速匹配”。若防火墙询问，请允许本程序联网。
help-offers = 对局之中
help-offers-text = 悔棋、和棋和再来一局都需要对方同意。“中止”会结束本局、不计胜负，但保持连接。每局结束后双方交换先后手。
help-drop = 掉线了怎么办
help-drop-text = 程序会自动重连，对局从中断处继续。对方掉线满一分钟，你可以判对方负。若程序意外退出，点击“继续对局”即可。
