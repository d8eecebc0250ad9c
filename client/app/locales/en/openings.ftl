## Swap2

swap2-title = Swap2 opening
swap2-addressed = { $name }: { $task }
swap2-place = Place stone { $number } of { $total }
swap2-place-three = Black, white, black. Keep it even: your opponent then picks a colour.
swap2-place-two = White, then black. Keep it even: your opponent then picks a colour.
swap2-choose = Choose a colour
swap2-first-choice = White moves next. Or add two stones and let your opponent choose.
swap2-final-choice = Take the side that you like better. White moves next.
swap2-wait-three = { $name } is placing three stones. The other player then picks a colour.
swap2-wait-two = { $name } is adding two stones. The other player then picks a colour.
swap2-wait-choice = { $name } is choosing a colour.
take-black = Play Black
take-white = Play White
take-two = Add two stones
