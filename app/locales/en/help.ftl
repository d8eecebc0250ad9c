## How to play

help-basics = Basics
help-rules = Variants
help-network = LAN play
help-basics-intro = Two players take turns to place a stone on an empty intersection, Black first. Stones never move. A full board is a draw.
help-five = Five in a row
help-five-text = Line up five of your stones across, down or diagonally, and you win.
help-three = The open three
help-three-text = Three with room at both ends must be blocked at once. One more stone makes an open four, which nothing stops.
help-fork = The fork
help-fork-text = Games are won by two threats at once. Here White must block the four, and Black then extends the three.
help-rules-intro = The variants differ in which rows count as a win. With a clock such as 5+3, each player has five minutes and gains three seconds a move; running out loses.
help-freestyle-text = Five or more in a row wins, so these six do.
help-standard-text = Only exactly five wins. These six neither win nor lose, and play goes on.
help-caro-text = Exactly five wins, but not with opposing stones at both ends, as here. The edge of the board does not block.
help-renju-intro = Renju offsets Black’s first move with three forbidden moves, marked on the board with a cross. A tournament leaves them unmarked, and playing one loses. Exactly five always wins for Black. White has no limits, and wins with five or more. A player may pass, and two passes in a row draw.
help-double-three = Double three
help-double-three-text = Black may not make two threes at once that could each become an open four.
help-double-four = Double four
help-double-four-text = Black may not make two fours at once, open or not, even on one line.
help-overline = Overline
help-overline-text = Black may not make six or more in a row.
help-openings = Opening rules
help-named = The 26 openings
help-openings-intro = With a free opening, Black can force a win. An opening rule makes the start fair as one cuts a cake: one player sets up a position, and the other chooses. When colours are swapped the stones stay, and black and white still take turns.
help-named-intro = The centre, a white stone inside 3×3 and a black one inside 5×5 can be laid in 26 ways, counting turned and mirrored ones as the same. Each has a name. Pick one to study it.
help-branch = Or: { $choice }
tour-move = Move { $number }
tour-proposals = The proposals
tour-stone = { $color ->
        [black] { $who }: a black stone, { $zone }.
       *[white] { $who }: a white stone, { $zone }.
    }
tour-choice = Then the other player takes Black or White.
tour-choice-or = Then the other player takes Black or White, or goes on as shown below.
tour-number = The same player declares a number, 1 or more.
tour-number-up-to = The same player declares a number from 1 to { $most }.
tour-propose = Black proposes { $count } fifth moves. The struck-out points mirror a proposal, and so may not be proposed too.
tour-propose-declared = Black proposes as many fifth moves as were declared, here { $count }. The struck-out points mirror a proposal, and so may not be proposed too.
tour-keep = White keeps one proposal, which becomes a black stone. The others go.
help-network-intro = Two computers on one network can play with no account and no server. The link is encrypted.
help-meet = Find each other
help-meet-text = One player clicks Host. The other clicks Join, and picks the game from the list or types its address. Or both click Quick match. If a firewall asks, allow Gomoku.
help-offers = Play together
help-offers-text = An undo, a draw and a new game need the other player’s consent. Stop ends a game without a result and keeps the connection. Colours swap with each new game.
help-drop = If the link drops
help-drop-text = The game reconnects by itself and goes on where it was. After a minute without your opponent you may claim the win. After a crash, both click Resume.
