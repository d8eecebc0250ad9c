## Swap2

swap2-title = Swap2 开局
swap2-addressed = { $name }：{ $task }
swap2-place = 摆第 { $number } 子，共 { $total } 子
swap2-place-three = 依次摆黑、白、黑。随后由对方选择颜色，所以要尽量摆成均势。
swap2-place-two = 依次摆白、黑。随后由对方选择颜色，所以要尽量摆成均势。
swap2-choose = 选择颜色
swap2-first-choice = 下一手轮到白方。也可以再摆两子，改由对方选择。
swap2-final-choice = 选择你更看好的一方。下一手轮到白方。
swap2-wait-three = { $name } 正在摆前三子，随后由另一方选择颜色。
swap2-wait-two = { $name } 正在加摆两子，随后由另一方选择颜色。
swap2-wait-choice = { $name } 正在选择颜色。
take-black = 执黑
take-white = 执白
take-two = 再摆两子
