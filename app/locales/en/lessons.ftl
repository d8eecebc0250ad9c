## Chapters

chapter-first = Five in a row
chapter-threes = Threes
chapter-forks = Two threats at once
chapter-attacks = Long attacks
chapter-rules = Renju and other rules

## Five in a row

lesson-five = Five in a row
lesson-five-1 = Black and White take turns to put a stone on a crossing. The first to get five in an unbroken line wins. You are Black: play the point that makes five.
lesson-five-1-done = Five in a row. A point is named by its column and its row: this one is j8.
lesson-five-2 = A line may run across, up or diagonally, and the last stone may fill a gap.
lesson-five-2-done = Diagonals are the easiest to miss. Look along all four directions.
lesson-block-four = Fours
lesson-block-four-1 = A four is a row that needs one more stone to make five. Black has one, so you must block it at once.
lesson-block-four-1-done = A four is a forcing move: it leaves the other player one reply.
lesson-block-four-2 = A four can have a gap in it. Where would Black make five?
lesson-block-four-2-done = Block the gap. A stone at either end would not stop the five.
lesson-win-first = Win before you block
lesson-win-first-1 = White has a four. Before you block it, look at your own stones.
lesson-win-first-1-done = Five ends the game, so White’s four no longer matters.
lesson-win-first-2 = Now you are White, and Black threatens five. Who gets there first?
lesson-win-first-2-done = On each turn, ask first: can I make five? Then: can my opponent?
lesson-open-four = The open four
lesson-open-four-1 = An open four is four in a row with room for five at both ends. Make one, and then make five.
lesson-open-four-1-done = White could block only one end. An open four wins, unless the opponent can make five first.
lesson-open-four-2 = Find the open four on a diagonal, and play on to five.
lesson-open-four-2-done = h8 fills the gap. This is a “win in 2”: two moves of yours, the five included.

## Threes

lesson-open-three = The open three
lesson-open-three-1 = An open three is a row that one more stone turns into an open four. Make one from your two stones.
lesson-open-three-1-done = Now you threaten an open four, and White has to answer.
lesson-open-three-2 = Now you are White, and Black has an open three. Stop it before it becomes an open four.
lesson-open-three-2-done = Block right beside it, at f8 or j8. From further away, as at k8, you leave room for the open four.
lesson-broken-three = The broken three
lesson-broken-three-1 = A three with a gap is a broken three. It is just as dangerous, since filling the gap makes an open four.
lesson-broken-three-1-done = It has three blocks: the gap at h8, and the ends at e8 and j8.
lesson-broken-three-2 = On a diagonal, a broken three hardly looks like a row. Find it, and block it.
lesson-broken-three-2-done = After each of your opponent’s moves, look along the four lines through the new stone.
lesson-closed-three = The closed three
lesson-closed-three-1 = A three that is blocked at one end is closed. It can still become a four, but not an open one. Make a four.
lesson-closed-three-1-done = White blocks, and this row is used up. So save such a four until it does something more.
lesson-closed-three-2 = White has three in a row. Does it need an answer, or do you have something better?
lesson-closed-three-2-done = White’s three was closed by f10, so it was no threat. Yours was open.
lesson-race = Who is faster?
lesson-race-1 = Both sides have an open three, and it is your move. Block, or attack?
lesson-race-1-done = A four is faster than a three. White never had time for an open four.
lesson-race-2 = You could make two open threes at h6. But look at White’s stones first.
lesson-race-2-done = A three does not answer a three: White would make an open four first. Block, or play a four.
lesson-room = Room to grow
lesson-room-1 = The edge blocks a row just as a stone does. Only one move makes an open four here.
lesson-room-1-done = e8 leaves room at both ends. After a8, one block would have been enough.
lesson-room-2 = White’s stone at e8 is close. On which side is there room for an open four?
lesson-room-2-done = Grow away from your opponent’s stones. f8 would have made only a plain four.
lesson-twos = Building with twos
lesson-twos-1 = When nothing is forced, build. An open two is a pair that can become an open three. Find a move that makes two of them.
lesson-twos-1-done = A stone that works in two lines gives you two ways to attack later.
lesson-twos-2 = Turn your two into an open three. There are several ways: which of them also helps the stone at h10?
lesson-twos-2-done = h8 does the most: it also makes a two with h10, so after a block at i8 there is another three at h9. Choose threats that leave you something.

## Two threats at once

lesson-double-four = The double four
lesson-double-four-1 = One stone can make two threats, and one reply stops only one of them. That is a fork. Find the point where your two closed threes cross.
lesson-double-four-1-done = h8 made two fours: a double four. In Renju, only White may do this.
lesson-double-four-2 = Two fours can even lie in one line. Find the move that threatens five in two places.
lesson-double-four-2-done = After h8, both f8 and j8 make five.
lesson-four-three = The four-three
lesson-four-three-1 = A four-three makes a four and an open three with one stone. White must block the four, and then your three becomes an open four. Play it out.
lesson-four-three-1-done = The four-three is the commonest way to win, and every rule allows it.
lesson-four-three-2 = Look for a closed three and an open two that share an empty point.
lesson-four-three-2-done = i9 made a four on the diagonal, and a three across.
lesson-stop-four-three = Stopping a four-three
lesson-stop-four-three-1 = Black has no four and no open three, yet threatens to win. Find the point of the four-three, and spoil it.
lesson-stop-four-three-1-done = You can take the crossing at h8, or block either of its two lines.
lesson-stop-four-three-2 = Ask what Black would play if you passed. Then prevent it.
lesson-stop-four-three-2-done = The threat was i9. A fork has to be met a move before it is made.
lesson-which-end = Which end to block
lesson-which-end-1 = Either end stops this open three for now, but it can still become a four. See what that four would join, and choose your end.
lesson-which-end-1-done = After f8, Black would have had a four-three at j8. Block on the side where your opponent has more stones.
lesson-which-end-2 = This broken three has three blocks, and only one of them holds.
lesson-which-end-2-done = After a block at either end, h8 would have been a four-three.
lesson-double-three = The double three
lesson-double-three-1 = Two open threes at once are a double three. White blocks one, and the other becomes an open four. Play it out.
lesson-double-three-1-done = It is slower than a four-three, so check first that your opponent has no useful four.
lesson-double-three-2 = One of the two threes may be a broken one.
lesson-double-three-2-done = h8 made a three on the diagonal, and a broken three across.
lesson-stop-double-three = Stopping a double three
lesson-stop-double-three-1 = Black has two open twos whose lines cross. Do not wait for the threes.
lesson-stop-double-three-1-done = The threat was h8. Taking the crossing is simplest, since it blocks both lines.
lesson-stop-double-three-2 = Find where Black’s twos meet, and spoil the fork.
lesson-stop-double-three-2-done = It was h8 again. Long attacks by threes grow from such twos, so block them early.

## Long attacks

lesson-which-four = Which four?
lesson-which-four-1 = A closed three makes a four on either of two points, and your opponent gets the other. Which do you want?
lesson-which-four-1-done = i8 leaves a gap, and also makes an open three. After h8, White would have taken i8.
lesson-which-four-2 = You are White. Try both fours in your head before you play.
lesson-which-four-2-done = h9 was the four that joined your other stones.
lesson-fours = Winning by fours
lesson-fours-1 = Each four forces its reply, so you can see a whole run of them ahead. Play a four whose stone gives you a four-three.
lesson-fours-1-done = h8, and then the four-three at g7. The coach calls this a win by continuous fours, or VCF.
lesson-fours-2 = This run is one four longer. Each new stone should make your next closed three.
lesson-fours-2-done = h5, h6, and the four-three at g6. White never had a choice.
lesson-stop-fours = Stopping the fours
lesson-stop-fours-1 = Once a run of fours has begun, it is too late. Work out Black’s run, and take away a point that it needs.
lesson-stop-fours-1-done = Black planned h8 and then g7. Breaking one link is enough, if no other run is left.
lesson-threes = Winning by threes
lesson-threes-1 = Fours alone do not win here. An open three forces a reply too: make one whose stone prepares a four-three.
lesson-threes-1-done = The three at h9 prepares the four-three at h8, whichever end White blocks. This is a win by threes and fours, or VCT. A three has several answers, so check them all.
lesson-counter-four = Counter-fours
lesson-counter-four-1 = Black has a double three, and one block is too slow. But a four of yours must be answered. Find one that also blocks.
lesson-counter-four-1-done = i8 blocks one three with a four. Black must answer at i7, and you have time to block the other.
lesson-counter-four-2 = You have two four-threes. In one of them, White’s block makes a four. Choose the other.
lesson-counter-four-2-done = After h8, the block at i8 would have been a four. Always look at what the forced reply makes.

## Renju and other rules

lesson-foul-threes = Forbidden threes
lesson-foul-threes-1 = Moving first is a great advantage, so Renju forbids Black three kinds of move. One is the double three. Pick the point that Black may not play.
lesson-foul-threes-1-done = h8 makes two open threes. In a game it is refused, or under tournament rules it loses. White has no forbidden moves.
lesson-foul-threes-2 = Only open threes count. Two points here look like double threes. Which one is forbidden?
lesson-foul-threes-2-done = m4 is forbidden. h8 is allowed, since e8 closes one of its threes.
lesson-foul-threes-3 = A cross marks a forbidden point. Win with the one fork that Black is allowed.
lesson-foul-threes-3-done = A four-three has only one three and one four, so Black may play it.
lesson-foul-fours = Other fouls
lesson-foul-fours-1 = Black may not make two fours at once either, open or not. Pick the forbidden point.
lesson-foul-fours-1-done = h8 is a double four.
lesson-foul-fours-2 = Six or more in a row is an overline, the third forbidden move. Pick that point.
lesson-foul-fours-2-done = Black needs exactly five. For White, an overline wins.
lesson-foul-fours-3 = h8 would make two open threes. What else would it make?
lesson-foul-fours-3-done = Exactly five always wins, whatever else the stone makes.
lesson-trap = White’s trap
lesson-trap-1 = Black may not play a forbidden point even to block. You are White: find that point, and make a four that has to be blocked there.
lesson-trap-1-done = After i9 the only block is h8, which is a double three for Black.
lesson-trap-2 = The trap works with any forbidden point. Where would Black make six?
lesson-trap-2-done = After h7, a block at h8 would be an overline.
lesson-escape = Escaping the trap
lesson-escape-1 = Now you are Black. White’s closed three points at your forbidden point. Act before it becomes a four.
lesson-escape-1-done = White threatened i9. Take that point, or change your shape so that h8 is no longer forbidden.
lesson-exact-five = Exactly five
lesson-exact-five-1 = Under the Standard rule, six in a row wins for neither side. Which of your rows makes exactly five?
lesson-exact-five-1-done = l8 makes five. Filling the gap in the other row would make six.
lesson-exact-five-2 = In Caro, a five does not count if it is blocked at both ends. Find the one that counts.
lesson-exact-five-2-done = d8 leaves one end open. The other five would lie between e8 and k8.
lesson-swap = Why openings swap
lesson-swap-1 = Black, who starts, attacks first, and a few stones that work together can decide a game. See how little it takes.
lesson-swap-1-done = So in a swap opening one player lays the first stones, and the other chooses a colour. Lay a start this good for Black, and your opponent takes Black.
lesson-swap-2 = Suppose that the start had been laid in White’s favour instead. You would choose White. Show why.
lesson-swap-2-done = A start that favours either colour is a gift to whoever chooses. So the first player lays an even one, and the game is fair.
