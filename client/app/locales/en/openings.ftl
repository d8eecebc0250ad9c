## What an opening asks for

opening-title = { $opening } opening
prompt-addressed = { $name }: { $task }
prompt-place = Place stone { $number } of { $total }
prompt-place-three = Black, white, black. Keep it even: your opponent then picks a colour.
prompt-place-two = White, then black. Keep it even: your opponent then picks a colour.
prompt-choose = Choose a colour
prompt-first-choice = White moves next. Or add two stones and let your opponent choose.
prompt-final-choice = Take the side that you like better. White moves next.
prompt-wait-three = { $name } is placing three stones. The other player then picks a colour.
prompt-wait-two = { $name } is adding two stones. The other player then picks a colour.
prompt-wait-choice = { $name } is choosing a colour.
take-black = Play Black
take-white = Play White
take-two = Add two stones
