## Strengths and the rating

strength = 棋力
strength-number = { $number } 级
strength-rated = 棋力 { $number } 级，等级分 { $rating }
follows-rating = 按我的等级分（{ $rating }）选对手
step-down = 降一级（{ $number }）
step-up = 升一级（{ $number }）
rating-changed = 你的等级分：{ $rating }（{ $change }）
rating-unchanged = 本局不计等级分。
pair-names = 双方的名字

## Lessons

lessons = 教程
lessons-about = 每课只要几分钟，直接在棋盘上下。下错了也没关系，你会看到错在哪里。
lessons-finished = 已学完 { $finished } / { $count }
lessons-next = 下一课
lessons-offer = 第一次下五子棋？
lessons-accept = 学一课
lessons-decline = 不用了
lesson-finished = { $title }，已学完
lesson-link = 教程：{ $title }
lesson-step = { $number } / { $count }

## Progress and profiles

progress = 档案与进度
progress-rating = 等级分
progress-provisional = 约 { $rating }
progress-games = 已计分 { $count } 局。相当的对手：{ $opponent }。
progress-rating-about = 人机对弈中不用提示、威胁标记和悔棋，就计入等级分。“约”表示等级分还不稳定。
progress-mistakes = 最常犯的错误
progress-accuracy = 准确率：{ $accuracy }。已复盘 { $count } 局。
progress-no-mistakes = 对局结束后做一次复盘，你的错误就会汇总到这里，并附上对应的教程。
profiles = 学员档案
profiles-about = 共用这台电脑的每个人都可以有自己的教程进度、习题进度和等级分。
profile-switch = 切换到{ $name }
profile-name = 新档案的名字
profile-add = 添加
profile-taken = 已经有同名的档案了。
profile-delete = 删除{ $name }
profile-delete-detail = 该档案的进度和等级分将永久删除，已保存的对局不受影响。

## A review at the player's level

review-accuracy = 准确率：黑方 { $black }，白方 { $white }
explain-wins = 这手成立：{ $attack }可以 { $moves } 步取胜。
explain-stops = 这手成立，因为它防住了 { $attack }。
mistake-missed-five = 漏掉五连
mistake-ignored-four = 没挡冲四
mistake-missed-open-four = 漏掉活四
mistake-ignored-three = 没挡活三
mistake-wrong-block = 挡错方向
mistake-missed-fork = 漏掉一子双杀
mistake-allowed-fork = 没防一子双杀
mistake-missed-fours = 漏掉连续冲四胜
mistake-allowed-fours = 没防连续冲四
mistake-missed-threes = 漏掉连续活三胜
mistake-allowed-threes = 没防连续活三
mistake-missed-trap = 漏抓禁手
mistake-allowed-trap = 被抓禁手
mistake-foul = 下了禁手
mistake-judgement = 局面判断失误
