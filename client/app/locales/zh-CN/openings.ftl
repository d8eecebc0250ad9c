## What an opening asks for

opening-title = { $opening } 开局
prompt-addressed = { $name }：{ $task }
prompt-place = 摆第 { $number } 子，共 { $total } 子
prompt-place-three = 依次摆黑、白、黑。随后由对方选择颜色，所以要尽量摆成均势。
prompt-place-two = 依次摆白、黑。随后由对方选择颜色，所以要尽量摆成均势。
prompt-choose = 选择颜色
prompt-first-choice = 下一手轮到白方。也可以再摆两子，改由对方选择。
prompt-final-choice = 选择你更看好的一方。下一手轮到白方。
prompt-wait-three = { $name } 正在摆前三子，随后由另一方选择颜色。
prompt-wait-two = { $name } 正在加摆两子，随后由另一方选择颜色。
prompt-wait-choice = { $name } 正在选择颜色。
take-black = 执黑
take-white = 执白
take-two = 再摆两子
