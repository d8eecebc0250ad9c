## Strengths and the rating

strength = Strength
strength-number = Strength { $number }
strength-rated = Strength { $number }, rated { $rating }
follows-rating = Follow my rating ({ $rating })
step-down = Weaker ({ $number })
step-up = Stronger ({ $number })
rating-changed = Your rating: { $rating } ({ $change })
rating-unchanged = This game is not rated.
pair-names = Names

## Lessons

lessons = Lessons
lessons-about = Each takes a few minutes, and is played on the board. A wrong move costs nothing: you are shown what it leads to.
lessons-finished = { $finished } of { $count } finished
lessons-next = Next lesson
lessons-offer = New to the game?
lessons-accept = Take a lesson
lessons-decline = No, thanks
lesson-finished = { $title }, finished
lesson-link = Lesson: { $title }
lesson-step = { $number } of { $count }

## Progress and profiles

progress = Profiles and progress
progress-rating = Rating
progress-provisional = { $rating }?
progress-games = Rated games: { $count }. An even opponent: { $opponent }.
progress-rating-about = Games against the computer count, if you use no hint, threat marks or undo. A question mark means that the rating is still unsure.
progress-mistakes = Your commonest mistakes
progress-accuracy = Accuracy: { $accuracy }. Games reviewed: { $count }.
progress-no-mistakes = Review your games when they end, and your mistakes are gathered here, each with its lesson.
profiles = Profiles
profiles-about = Everyone who shares this computer can have their own lessons, puzzles and rating.
profile-switch = Switch to { $name }
profile-name = New profile’s name
profile-add = Add
profile-taken = There is already a profile of that name.
profile-delete = Delete { $name }
profile-delete-detail = The profile’s progress and rating are deleted for good. Saved games stay.

## A review at the player's level

review-accuracy = Accuracy: Black { $black }, White { $white }
explain-wins = It works: { $attack } wins in { $moves }.
explain-stops = It works, because it stops { $attack }.
mistake-missed-five = Missed a five
mistake-ignored-four = Left a four open
mistake-missed-open-four = Missed an open four
mistake-ignored-three = Left an open three
mistake-wrong-block = Blocked the wrong end
mistake-missed-fork = Missed a fork
mistake-allowed-fork = Allowed a fork
mistake-missed-fours = Missed a win by fours
mistake-allowed-fours = Allowed a win by fours
mistake-missed-threes = Missed a win by threes
mistake-allowed-threes = Allowed a win by threes
mistake-missed-trap = Missed a trap
mistake-allowed-trap = Fell into a trap
mistake-foul = Played a forbidden move
mistake-judgement = Let the position slip
