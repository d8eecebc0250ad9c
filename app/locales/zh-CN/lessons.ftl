## Chapters

chapter-first = 连成五子
chapter-threes = 三
chapter-forks = 一子双杀
chapter-attacks = 连续进攻
chapter-rules = 禁手与其他规则

## Five in a row

lesson-five = 五连
lesson-five-1 = 黑白双方轮流在交叉点上落子，先把五颗棋子连成一线的一方获胜。你执黑：请点击能连成五子的那个点。
lesson-five-1-done = 五连了。每个点用所在的列和行来称呼：这个点是 j8。
lesson-five-2 = 横、竖、斜都可以连，最后一子也可以填在中间的空位上。
lesson-five-2-done = 斜线最容易看漏，四个方向都要看一遍。
lesson-block-four = 冲四
lesson-block-four-1 = 再下一子就能成五的棋形叫“四”，只有一个成五点的叫冲四。黑方已经冲四，你必须马上挡住。
lesson-block-four-1-done = 冲四是先手：对方只有一种应法。
lesson-block-four-2 = 冲四的中间也可以有空位。黑方下在哪里能成五？
lesson-block-four-2-done = 要挡在空位上，挡两头都拦不住五连。
lesson-win-first = 先成五，再防守
lesson-win-first-1 = 白方冲四了。先别急着挡，看看自己的棋。
lesson-win-first-1-done = 五连即胜，白方的冲四已经没有用了。
lesson-win-first-2 = 现在你执白，黑方下一手就能成五。谁更快？
lesson-win-first-2-done = 每一手都先问：我能成五吗？再问：对方能成五吗？
lesson-open-four = 活四
lesson-open-four-1 = 四子相连、两头都能成五，叫活四。请先做出活四，再连成五子。
lesson-open-four-1-done = 白方只能挡住一头。除非对方能先成五，活四必胜。
lesson-open-four-2 = 在斜线上做出活四，一直下到五连。
lesson-open-four-2-done = h8 填上了空位。这叫“2 步胜”：连同成五的一手，自己共下两手。

## Threes

lesson-open-three = 活三
lesson-open-three-1 = 再下一子就能成为活四的棋形叫活三。请用你的两颗棋子做出活三。
lesson-open-three-1-done = 现在你下一手就能做成活四，白方必须应。
lesson-open-three-2 = 现在你执白，黑方有一个活三。别让它变成活四。
lesson-open-three-2-done = 要紧贴着挡在 f8 或 j8。挡得远了，比如 k8，黑方仍然能做成活四。
lesson-broken-three = 跳活三
lesson-broken-three-1 = 中间空一格的活三叫跳活三。它同样危险：填上空位就是活四。
lesson-broken-three-1-done = 跳活三有三个防点：中间的 h8，两头的 e8 和 j8。
lesson-broken-three-2 = 斜线上的跳活三很不显眼。请找到它并挡住。
lesson-broken-three-2-done = 对方每下一手，都沿着经过这颗棋子的四条线看一遍。
lesson-closed-three = 眠三
lesson-closed-three-1 = 一头被挡住的三叫眠三。它还能冲四，但成不了活四。请冲四。
lesson-closed-three-1-done = 白方一挡，这条线就用完了。所以冲四要留到有用的时候再下。
lesson-closed-three-2 = 白方有三子相连。需要应吗？还是你有更好的下法？
lesson-closed-three-2-done = 白方的三被 f10 挡着，只是眠三，没有威胁。你的才是活三。
lesson-race = 谁更快
lesson-race-1 = 双方都有活三，轮到你下。是防守，还是进攻？
lesson-race-1-done = 四比三快，白方根本来不及做活四。
lesson-race-2 = 你下 h6 能同时做出两个活三。不过先看看白方的棋。
lesson-race-2-done = 不能用活三去应活三：白方会先做成活四。要么挡，要么冲四。
lesson-room = 留出空间
lesson-room-1 = 棋盘的边和对方的棋子一样能挡住一条线。这里只有一手能做成活四。
lesson-room-1-done = 下 e8，两头都有空位。如果下 a8，白方挡一手就够了。
lesson-room-2 = 白方的 e8 离得很近。往哪边下才能做成活四？
lesson-room-2-done = 要朝远离对方棋子的方向发展。下 f8 只是冲四。
lesson-twos = 用活二做棋
lesson-twos-1 = 没有急所的时候就做棋。再下一子能成活三的棋形叫活二。请找出同时做成两个活二的一手。
lesson-twos-1-done = 一颗棋子在两条线上起作用，以后就有两个进攻方向。
lesson-twos-2 = 请把活二变成活三。下法有好几种：哪一种还能和 h10 配合？
lesson-twos-2-done = h8 最有用：它还和 h10 组成活二，白方挡在 i8 之后，还有 h9 的活三。进攻时要给自己留下后续。

## Two threats at once

lesson-double-four = 双四
lesson-double-four-1 = 一颗棋子可以同时造成两个威胁，而对方一手只能防一个。请找出两个眠三的交点。
lesson-double-four-1-done = h8 同时形成两个四，这就是双四。有禁手时，只有白方可以这样下。
lesson-double-four-2 = 两个四甚至可以在同一条线上。请找出能造成两个成五点的一手。
lesson-double-four-2-done = 下 h8 之后，f8 和 j8 都能成五。
lesson-four-three = 四三
lesson-four-three-1 = 一颗棋子同时形成冲四和活三，叫四三。白方必须挡冲四，你的活三就能变成活四。请下到五连。
lesson-four-three-1-done = 四三是最常见的取胜方法，任何规则都允许。
lesson-four-three-2 = 找一找：哪个空点既在眠三的线上，又在活二的线上？
lesson-four-three-2-done = i9 在斜线上冲四，同时在横线上做成活三。
lesson-stop-four-three = 防四三
lesson-stop-four-three-1 = 黑方既没有冲四也没有活三，却已经有杀棋了。请找到四三点，把它破坏掉。
lesson-stop-four-three-1-done = 可以抢占交点 h8，也可以挡住两条线中的任何一条。
lesson-stop-four-three-2 = 想一想：如果你不下，黑方会下在哪里？然后防住它。
lesson-stop-four-three-2-done = 黑方想下的是 i9。这样的杀棋要提前一手防。
lesson-which-end = 挡哪一头
lesson-which-end-1 = 这个活三挡哪头都能暂时挡住，但黑方还能从另一头冲四。看看那手冲四会和哪些棋子连上，再决定挡哪头。
lesson-which-end-1-done = 如果挡 f8，黑方就有 j8 的四三。要挡在对方棋子多的一边。
lesson-which-end-2 = 这个跳活三有三个防点，只有一个真正防得住。
lesson-which-end-2-done = 不论挡哪一头，黑方下 h8 都是四三。
lesson-double-three = 双三
lesson-double-three-1 = 一手同时形成两个活三，叫双三。白方挡住一个，另一个就变成活四。请下到五连。
lesson-double-three-1-done = 双三比四三慢，所以要先确认对方没有能起作用的冲四。
lesson-double-three-2 = 两个活三里也可以有跳活三。
lesson-double-three-2-done = h8 在斜线上做成活三，在横线上做成跳活三。
lesson-stop-double-three = 防双三
lesson-stop-double-three-1 = 黑方有两个活二，两条线正好相交。不要等它们变成活三。
lesson-stop-double-three-1-done = 黑方想下的是 h8。抢占交点最简单，一手挡住两条线。
lesson-stop-double-three-2 = 找到黑方两个活二的交点，破坏这个双三。
lesson-stop-double-three-2-done = 交点还是 h8。连续进攻都是从这样的活二开始的，要尽早防。

## Long attacks

lesson-which-four = 冲四的两种下法
lesson-which-four-1 = 眠三有两个冲四点：你下一个，对方就挡另一个。你要哪一个？
lesson-which-four-1-done = i8 是跳冲四，同时还做成活三。如果先下 h8，i8 就被白方占了。
lesson-which-four-2 = 你执白。落子之前，先在心里把两种冲四都试一遍。
lesson-which-four-2-done = h9 这手冲四才能和其他棋子连上。
lesson-fours = 连续冲四胜
lesson-fours-1 = 每手冲四对方都只有一种应法，所以可以一路算到底。请先冲一手四，借这颗棋子做出四三。
lesson-fours-1-done = 先 h8，再 g7 四三。这叫连续冲四胜，简称 VCF。
lesson-fours-2 = 这次要多冲一手。每下一子，都要带出下一个眠三。
lesson-fours-2-done = h5、h6，再 g6 四三。白方始终没有选择。
lesson-stop-fours = 防连续冲四
lesson-stop-fours-1 = 连续冲四一旦开始就来不及了。请算出黑方的冲四次序，抢先占掉其中要用的一个点。
lesson-stop-fours-1-done = 黑方打算先 h8 再 g7。只要没有别的冲法，破坏其中一环就够了。
lesson-threes = 连续活三胜
lesson-threes-1 = 这里只靠冲四赢不了。活三也是先手：请做一个活三，借这颗棋子准备四三。
lesson-threes-1-done = h9 的活三是在为 h8 的四三做准备，白方挡哪头都一样。这叫连续进攻胜，简称 VCT。活三有好几种应法，每一种都要算到。
lesson-counter-four = 反四
lesson-counter-four-1 = 黑方已经双三，只挡一边来不及。不过你冲四，黑方就必须应。请找出一手兼作防守的冲四。
lesson-counter-four-1-done = i8 一边冲四，一边挡住一个活三。黑方必须应 i7，你就来得及挡另一个了。
lesson-counter-four-2 = 你有两个四三点。其中一个，白方挡的那一手正好反四。请选另一个。
lesson-counter-four-2-done = 如果下 h8，白方挡在 i8 就是反四。一定要看看对方被迫应的那一手会形成什么。

## Renju and other rules

lesson-foul-threes = 三三禁手
lesson-foul-threes-1 = 先行的优势很大，所以连珠给黑方规定了三种禁手，第一种是三三。请点出黑方不能下的那个点。
lesson-foul-threes-1-done = h8 同时形成两个活三。对局中这一手不能下，按比赛规则则直接判负。白方没有禁手。
lesson-foul-threes-2 = 只有活三才算。这里有两个点看起来像三三，哪一个才是禁手？
lesson-foul-threes-2-done = m4 是禁手。h8 可以下，因为其中一个三被 e8 挡着，只是眠三。
lesson-foul-threes-3 = 叉号标出的是禁手点。请用黑方唯一可以用的双重威胁取胜。
lesson-foul-threes-3-done = 四三只有一个活三和一个四，所以不是禁手。
lesson-foul-fours = 四四与长连禁手
lesson-foul-fours-1 = 黑方也不能一手同时形成两个四，冲四、活四都算。请点出禁手点。
lesson-foul-fours-1-done = h8 是四四禁手。
lesson-foul-fours-2 = 六子或更多连成一线叫长连，这是第三种禁手。请把它点出来。
lesson-foul-fours-2-done = 黑方必须恰好五连，白方长连也算胜。
lesson-foul-fours-3 = 下 h8 会形成两个活三。它还会形成什么？
lesson-foul-fours-3-done = 只要恰好五连就获胜，同时形成的禁手不再算数。
lesson-trap = 抓禁手
lesson-trap-1 = 即使是为了防守，黑方也不能下禁手点。你执白：请找到禁手点，再冲一手只能挡在那里的四。
lesson-trap-1-done = 下 i9 之后只能挡 h8，而那是黑方的三三禁手。
lesson-trap-2 = 任何禁手点都可以抓。黑方下在哪里会形成长连？
lesson-trap-2-done = 下 h7 之后，黑方挡 h8 就是长连。
lesson-escape = 解禁
lesson-escape-1 = 现在你执黑。白方的眠三正对着你的禁手点，请在白方冲四之前想办法。
lesson-escape-1-done = 白方想下的是 i9。可以抢占这个点，也可以改变自己的棋形，让 h8 不再是禁手。
lesson-exact-five = 恰好五连
lesson-exact-five-1 = 在“恰好五连”规则下，双方的长连都不算胜。你的哪条线能恰好连成五子？
lesson-exact-five-1-done = l8 是五连。填上另一条线的空位就成了六连。
lesson-exact-five-2 = 在 Caro 规则下，两端都被堵住的五连不算。请找出算数的五连。
lesson-exact-five-2-done = d8 的五连还有一端空着。另一个五连会被 e8 和 k8 夹住。
lesson-swap = 为什么要交换
lesson-swap-1 = 黑方先行，也就先进攻，几颗配合好的棋子就能决定胜负。来看看取胜有多容易。
lesson-swap-1-done = 所以在交换开局中，一方摆出最初几子，由另一方选执黑还是执白。摆得对黑方这么有利，对手就会选黑。
lesson-swap-2 = 假如开局摆得对白方有利，你当然会选白。请下出理由。
lesson-swap-2-done = 开局不论偏向哪一方，都是送给选择者的礼物。摆子的一方只好摆成均势，对局也就公平了。
