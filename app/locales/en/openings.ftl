## The opening rules

opening-free = Free
opening-swap2 = Swap2
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap-first = First-move swap
opening-swap = Swap
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosorv8 = Soosõrv-8
opening-taraguchi10 = Taraguchi-10
opening-free-summary = Black starts anywhere.
opening-swap2-summary = One places three stones. The other picks a colour, or adds two and hands the choice back.
opening-pro-summary = Black starts on the centre, and its second stone keeps outside 5×5.
opening-long-pro-summary = Black starts on the centre, and its second stone keeps outside 7×7.
opening-swap-first-summary = One places the first stone, the other picks a colour.
opening-swap-summary = One places three stones, the other picks a colour.
opening-rif-summary = Three stones and a swap. Then White picks move 5 from two that Black proposes.
opening-yamaguchi-summary = Three stones, a number and a swap. Then White picks move 5 from that many proposals.
opening-soosorv8-summary = A swap after move 3 and after move 4. Then White picks move 5 from up to eight proposals.
opening-taraguchi10-summary = A swap after each of five moves, or ten proposals for move 5.
terms-fouls-lose = Fouls lose

## Setting up

preset = Kind of game
preset-casual = Casual
preset-gomoku = Gomoku tournament
preset-renju = Renju tournament
preset-china = China’s rule book
terms-handicap = Handicap { $count }
handicap = Handicap stones
handicap-summary = Black begins with these stones on the board, and moves first. The players keep their colours from game to game.
terms-details = Rule, board and opening
fouls = Forbidden moves
fouls-refused = Marked and refused
fouls-lose = Unmarked, and lose
clock-typed = Minutes+seconds
clock-hint = Or type
clock-summary = { $minutes } min each, and { $seconds } s more a move.
clock-summary-uneven = The first player has { $first }, and the second has { $second }.
clock-unreadable = Type minutes+seconds, such as 60+30, up to 1440+3600, or one for each player, such as 10+5/3+2. Until then the clock stays: { $clock }.
thinks-long = On a long clock, think as long as it allows

## On the board

point-proposal = proposal { $number }
point-twin = symmetrical to proposal { $number }
point-outside = empty, outside the zone
proposal-count = number of proposals
named-pick = Pick a named opening
named-direct = Direct: White beside the centre
named-indirect = Indirect: White diagonal to it

## What an opening asks for

opening-title = { $opening } opening
# Two sentences, one after the other.
sentences = { $first } { $second }
list = { $first }, { $second }
prompt-addressed = { $name }: { $task }
prompt-place = Place stone { $number } of { $total }
prompt-move = Play move { $number }
prompt-stone = { $color ->
        [black] A black stone, { $zone }.
       *[white] A white stone, { $zone }.
    }
zone-anywhere = anywhere
zone-center = on the centre
zone-within = inside the central { $side }×{ $side } square
zone-outside = outside the central { $side }×{ $side } square
prompt-keep-even = Keep it even: your opponent then picks a colour.
prompt-choose = Choose a colour
prompt-choice = Take the side that you like better. { $color } moves next.
prompt-choice-two = Or add two stones and let your opponent choose.
prompt-choice-ten = Or stay Black and propose ten fifth moves; White keeps one.
prompt-choice-declared = { $count ->
        [one] Black has to propose one fifth move.
       *[other] Black has to propose { $count } fifth moves, and White keeps one.
    }
prompt-declare = Declare a number
prompt-declare-detail = Black must propose this many fifth moves. More is harder for Black.
prompt-propose = { $count ->
        [one] Propose one fifth move
       *[other] Propose { $count } fifth moves
    }
prompt-propose-detail = Pick points, no two symmetrical; pick one again to remove it. White then chooses Black’s move 5 from them.
prompt-keep = Keep one fifth move
prompt-keep-detail = Pick the numbered point that is worst for Black. It becomes move 5, and you play move 6 as White.
prompt-wait-stones = { $name } is placing stone { $number } of { $total }, { $zone }.
prompt-wait-move = { $name } is playing move { $number }, { $zone }.
prompt-wait-choice = { $name } is choosing a colour.
prompt-wait-number = { $name } is declaring how many fifth moves Black must propose.
prompt-wait-proposals = { $count ->
        [one] { $name } is proposing one fifth move.
       *[other] { $name } is proposing { $count } fifth moves. White then keeps one.
    }
prompt-wait-keep = { $name } is choosing which of the numbered points becomes move 5.

## The steps

take-black = Play Black
take-white = Play White
take-two = Add two stones
take-ten = Propose ten moves
step-declare = Declare { $number }
step-propose = Propose { $points }
step-propose-count = Propose ({ $chosen } of { $count })
step-keep = Keep { $point }
remark-took-two = { $name } chose to add two stones.
remark-took-ten = { $name } stays Black, and will propose ten fifth moves.
remark-declared = { $name } declared { $number }.
remark-proposed = { $name } proposed { $points }.
remark-kept = { $name } kept { $point }.
reason-strong-proposals = leaves White only moves that suit Black
reason-weakest-proposal = is the proposal that does least for Black

## Steps outside the rule

illegal-no-such-choice = That choice is not open now.
illegal-zone = Not { $point }: this stone goes { $zone }.
illegal-stone-due = A stone must be played now.
illegal-number-due = Declare the number of proposals first.
illegal-proposals-due = The fifth moves must be proposed first: { $count } of them.
illegal-keep-due = Keep one of the proposed moves first.
illegal-number = The number must be from 1 to { $most }.
illegal-count = The number of proposed moves must be exactly { $count }.
illegal-proposed-twice = { $point } is proposed twice.
illegal-symmetrical = { $second } is symmetrical to { $first }, so it counts as the same move.
illegal-not-proposed = { $point } was not proposed. Pick a numbered point.
illegal-handicap = Handicap stones go only with the free opening.
illegal-board = { $opening } needs a board of at least { $least }×{ $least }, and { $size }×{ $size } is too small.

## Fouls

win-foul = { $loser } played a forbidden move.
foul = Black’s { $point } is a foul: it makes { $reason }.

## The named openings

named-opening = { $code } { $name }
named-I1 = Chōsei
named-I2 = Kyōgetsu
named-I3 = Kōsei
named-I4 = Suigetsu
named-I5 = Ryūsei
named-I6 = Ungetsu
named-I7 = Hogetsu
named-I8 = Rangetsu
named-I9 = Gingetsu
named-I10 = Myōjō
named-I11 = Shagetsu
named-I12 = Meigetsu
named-I13 = Suisei
named-D1 = Kansei
named-D2 = Keigetsu
named-D3 = Sosei
named-D4 = Kagetsu
named-D5 = Zangetsu
named-D6 = Ugetsu
named-D7 = Kinsei
named-D8 = Shōgetsu
named-D9 = Kyūgetsu
named-D10 = Shingetsu
named-D11 = Zuisei
named-D12 = Sangetsu
named-D13 = Yūsei
