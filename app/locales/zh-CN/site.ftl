## The site, which needs no server

site-rating = 等级分：{ $rating }
site-lessons = 教程：{ $finished }
site-games = 我的棋谱（{ $count }）
site-games-shown = 第 { $first } 至 { $last } 局，共 { $count } 局
site-newer = 较新
site-older = 较早
site-delete-detail = 删除后无法恢复。
site-export = 全部导出
site-kept = 对局和进度只保存在这个浏览器里。请不时导出备份，换设备时也用导出。
site-not-stored = 这个浏览器不肯保存对局和进度。关闭本页之前请先导出。
site-other-tab = 五子棋已在另一个标签页中打开。
site-crashed = 出了点问题。此前的内容都已保存。
site-set-aside = 无法读取 { $name }，已将它另存。
site-not-resumed = 无法读取未下完的对局。
site-no-strength = 电脑的棋力是 1 到 { $most } 之间的数。
site-newer-files = 你的进度由更新版本的五子棋保存，此版本不会改动它，也不会再记录。请刷新以更新。
site-file-unread = 无法打开这个文件。
site-not-read = 这个浏览器打不开已保存的内容，暂时无法保存。
site-no-download = 这个浏览器不能下载。请用常用的浏览器打开本站，在那里导出。
site-paste-link = 粘贴链接即可打开
site-share = 分享
site-copy-link = 复制链接
site-copied = 已复制
site-no-code = 内容太多，二维码放不下。请发送链接。
site-too-long = 内容太多，链接放不下。请改用导出。
site-bad-link = 无法打开这个链接：{ $reason }
site-too-many = 其中的对局或题目超过 { $most } 个，手机放不下
point-played = 实战所下

## Between a phone and a computer

bundle = 手机
bundle-about = 手机上的五子棋可以把对局、进度和题集导出为一个文件。导入时会加到当前档案中，不会覆盖任何内容。
bundle-import = 从手机导入
bundle-export = 导出到手机
bundle-export-about = 包含已保存的对局、题集和当前档案的进度。在手机上选择“导入”即可。
bundle-imported = 已导入。新对局：{ $games }。新题集：{ $sets }。
bundle-other-file = 它不是五子棋导出的文件
bundle-damaged = 它已损坏
bundle-too-large = 它解压后超过 { $megabytes } MB
bundle-newer = 它由更新版本的五子棋写成

## A class

class-while-waiting = 等待时可以练一练
class-set-for-you = 老师布置了：
class = 课堂练习
class-about = 在大厅等待的人可以在网页上学教程、做题。给全班布置一项，就能在这里看到完成情况。
class-set = 布置给全班
class-nothing = 不布置
class-solved = { $name }：{ $solved } / { $count }
class-change = 布置别的
class-no-mistakes = 还没有人出错。
class-nobody = 还没有人开始。
class-most-missed = 错得最多的题
class-missed = { $number }. { $task }：{ $tried } 人中 { $erred } 人出错
class-legend = 绿色：一次做对。黄色：出错或看提示后做对。红色：未做对。灰色：未做。
class-unknown = “{ $name }”已不存在。
class-unchecked = “{ $name }”中还没有检查过的题。请先在“习题”打开它。
