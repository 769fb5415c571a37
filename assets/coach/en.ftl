# The coach's sentences, in Fluent: https://projectfluent.org

## Parts of sentences

colour-1 = blue
colour-2 = red
colour-3 = yellow
colour-4 = green
colour-5 = pink
colour-6 = brown
colour-7 = orange
colour-8 = purple
colour-9 = cyan
colour-10 = lime
and = {$others} and {$last}
or = {$others} or {$last}
and-clause = {$others}, and {$last}
rounds = { $n ->
    [1] round {$list}
   *[other] rounds {$list}
  }
holes = { $n ->
    [1] hole {$list}
   *[other] holes {$list}
  }
blacks = { $n ->
    [0] no black mark
    [1] 1 black mark
   *[other] {$n} black marks
  }
marks = { $n ->
    [0] no marks
    [1] 1 mark
   *[other] {$n} marks
  }
times = { $n ->
    [1] once
    [2] twice
   *[other] {$n} times
  }
peg = {$colour} in hole {$hole}
repeated-peg = {$colour} {$times}
earned = {$black} black and {$white} white

## Facts

is = { $n ->
    [1] hole {$list} is {$colour}
   *[other] holes {$list} are {$colour}
  }
is-not = {$colour} is not in hole {$list}
in = { $n ->
    [1] {$colours} is in the code
   *[other] {$colours} are in the code
  }
out = { $n ->
    [1] {$colours} is not in the code
   *[other] {$colours} are not in the code
  }
at-least = { $n ->
    [1] {$colours} is in the code at least {$times}
   *[other] {$colours} are each in the code at least {$times}
  }
only = { $n ->
    [1] {$colours} is in the code only {$times}
   *[other] {$colours} are each in the code only {$times}
  }
at-most = { $n ->
    [1] {$colours} is in the code {$times} at most
   *[other] {$colours} are each in the code {$times} at most
  }
none-in-place = no peg of round {$round} is in the right hole
no-other-in-place = no other peg of round {$round} is in the right hole
that-leaves = That leaves only {$pegs}.
no-place-for = No hole is left for {$colours}.
so = So {$facts}.

## Where to look

look = Look at {$rounds}.
compare = Compare {$rounds}.
look-at-known = Look at what you know already.
ask-place = Where can {$colour} still go?
ask-pegs = Which colours can fill the code?
ask-blacks = Count its black marks. Which pegs can be in the right hole?
ask-no-blacks = It has no black mark. What does that tell you?
ask-marks = Count all its marks, black and white. Which pegs can have earned one?
ask-no-marks = It has no marks at all. What does that tell you?
ask-marked = Each mark sits on its own peg. What does it say about that peg?
ask-changed-holes = Which holes changed, and what did that do to the black marks?
ask-changed-colours = Which colours changed, and what did that do to the number of marks?
ask-suppose = Suppose {$fact}. What goes wrong?
ask-rest = Add up their marks. How many holes does that leave for the other colours?
ask-room = Other colours need holes too. How many does that leave for {$colour}?
ask-exact = What can you tell about {$colour}?

## Reasons

last-holes = { $n ->
    [1] {$colour} is in the code, and {$holes} is the only place left for it.
   *[other] {$colour} is in the code {$times}, and {$holes} are the only places left for it.
  }
used-up = {$colour} is in the code only {$times}, and it is already in {$holes}.
all-pegs-known = All {$n} pegs are known: {$pegs}. There is no room for another.
must-fill = { $n ->
    [0] Every colour but {$colour} is ruled out.
   *[other] Without {$colour}, only {$n} of the {$holes} holes could be filled.
  }
blacks-known = { $n ->
    [0] Round {$round} has no black mark. A peg in the right hole would have earned one.
    [1] Round {$round} has {$blacks}, and you know which peg earned it: {$pegs}.
   *[other] Round {$round} has {$blacks}, and you know which pegs earned them: {$pegs}.
  }
blacks-needed = { $n ->
    [1] Round {$round} has {$blacks}. Only one of its pegs can still be in the right hole: {$pegs}.
   *[other] Round {$round} has {$blacks}. Only {$n} of its pegs can still be in the right hole: {$pegs}.
  }
marks-known = { $n ->
    [0] Round {$round} has no marks at all. A colour that is in the code would have earned one.
    [1] Round {$round} has {$marks}, and you know which peg earned it: {$pegs}. Its other pegs earned nothing.
   *[other] Round {$round} has {$marks}, and you know which pegs earned them: {$pegs}. Its other pegs earned nothing.
  }
all-marked = Every peg of round {$round} earned a mark.
marks-needed = { $n ->
    [1] Round {$round} has {$marks}. Only {$pegs} can have earned it.
   *[other] Round {$round} has {$marks}. They can only come from these pegs: {$pegs}.
  }
must-earn = { $n ->
    [0] Round {$round} has {$marks}, and only {$colour} can have earned any.
   *[other] Round {$round} has {$marks}. The pegs that are not {$colour} can have earned only {$n} of them.
  }
cannot-earn = { $n ->
    [0] {$colour} is in round {$round} {$times}, but that round has only {$marks}.
   *[other] Round {$round} has {$marks}, and other colours earned {$n} of them. That leaves too few for {$colour}, which is in that round {$times}.
  }
cannot-earn-each = { $n ->
    [0] {$colour} is in round {$round} {$times}, and each would earn a mark. But that round has only {$marks}.
   *[other] {$colour} is in round {$round} {$times}, and each would earn a mark. But that round has {$marks}, and other colours earned {$n} of them.
  }
marked-black = In round {$round}, a black mark sits on {$peg}.
marked-white = In round {$round}, a white mark sits on {$peg}. That means the right colour in the wrong hole.
unmarked = In round {$round}, no mark sits on {$peg}.
black-gained-here = Round {$round} differs from round {$other} only in hole {$hole}, and it has one more black mark.
black-gained = { $n ->
    [1] Round {$round} has one more black mark than round {$other}. Of the pegs that changed, only {$pegs} can have earned it.
   *[other] Round {$round} has {$n} more black marks than round {$other}. Of the pegs that changed, only {$pegs} can have earned them.
  }
unchanged-here = Rounds {$round} and {$other} differ only in hole {$hole}, and they have the same number of black marks. Neither can be right in that hole.
unchanged = Rounds {$round} and {$other} have the same number of black marks, and hole {$hole} is the only difference that can matter. Neither can be right in that hole.
mark-gained = { $n ->
    [1] Round {$round} has one more mark than round {$other}. Of the pegs that are new in it, only {$pegs} can have earned that.
   *[other] Round {$round} has {$n} more marks than round {$other}. Of the pegs that are new in it, only {$pegs} can have earned them.
  }
nothing-lost = { $n ->
    [0] Round {$round} has as many marks as round {$other}, though its new pegs cannot earn any. Leaving out {$pegs} cost no mark.
    [1] Round {$round} has one more mark than round {$other}, which is all that its new pegs can earn. Leaving out {$pegs} cost no mark.
   *[other] Round {$round} has {$n} more marks than round {$other}, which is all that its new pegs can earn. Leaving out {$pegs} cost no mark.
  }
rest = Rounds {$round} and {$other} share no colour, and together they have {$marks}. { $n ->
    [0] That fills the code.
    [1] That leaves one hole for the other colours.
   *[other] That leaves {$n} holes for the other colours.
  }
room = { $n ->
    [1] Round {$round} has {$marks}. That takes at least one peg that is not {$colour}.
   *[other] Round {$round} has {$marks}. That takes at least {$n} pegs that are not {$colour}.
  }
room-with-known = Round {$round} has {$marks}. With the pegs that you know, that takes at least {$n} pegs that are not {$colour}.
room-known = { $n ->
    [1] You know one peg that is not {$colour}.
   *[other] You know {$n} pegs that are not {$colour}.
  }
exact = Every code that fits {$rounds} has this. There is no short way to show it.

## Supposing

suppose = Suppose {$fact}.
still-supposing = Still suppose {$fact}.
if-then = If {$fact}, then {$then}.
supposed-wrongly = That cannot be, so {$fact}.
same-for = The same goes for {$colours}.
no-colour = But then no colour is left for hole {$hole}.
no-hole = { $n ->
    [0] But then no hole is left for {$colour}, which is in the code.
   *[other] But then too few holes are left for {$colour}.
  }
too-often = Then {$colour} would be there too often. The code has it {$times} at most.
too-many-pegs = But that makes {$n} pegs for only {$holes} holes: {$pegs}.
too-few-pegs = But then the colours that are left cannot fill all {$holes} holes.
too-many = { $n ->
    [1] Then {$pegs} would earn a mark in round {$round}, but that round has {$has}.
   *[other] Then round {$round} would earn marks for {$pegs}, but it has only {$has}.
  }
too-many-blacks = Then {$pegs} would earn black in round {$round}, but that round has {$has}.
too-few = { $n ->
    [0] Then no peg could earn a mark in round {$round}, but that round has {$has}.
   *[other] Then only {$pegs} could earn a mark in round {$round}, but that round has {$has}.
  }
too-few-blacks = { $n ->
    [0] Then no peg could earn black in round {$round}, but that round has {$has}.
   *[other] Then only {$pegs} could earn black in round {$round}, but that round has {$has}.
  }
no-black-to-gain = { $n ->
    [1] But round {$round} has one more black mark than round {$other}, and then no peg that changed could have earned it.
   *[other] But round {$round} has {$n} more black marks than round {$other}, and then the pegs that changed could not earn so many.
  }
no-mark-to-gain = { $n ->
    [1] Round {$round} has one more mark than round {$other}. But then no peg that round {$other} lacks could have earned it.
   *[other] Round {$round} has {$n} more marks than round {$other}. But then the pegs that round {$other} lacks could not earn so many.
  }

## Hints that are no step

wrong-note-title = One of your notes is wrong.
wrong-note = You noted that {$note}. No code that fits {$rounds} is like that.
unsure-note-title = One of your notes is only a hunch.
unsure-note = You noted that {$note}. The marks do not show that yet, and nothing else follows from them.
solved-title = Every hole is known.
solved = The code is {$code}.
nothing-title = No hint this time.
nothing = { $n ->
    [0] There are no marks to think about yet. Play any row first.
   *[other] The marks show nothing more about a hole or a colour. Play another row.
  }

## A guess that cannot be the code

ruled-out-title = Round {$round} rules this out.
ruled-out = If this were the code, round {$round} would have earned {$would}. It earned {$has}.
ruled-out-elsewhere = If this were the code, the marks of round {$round} would sit on other pegs.

## The review

broken-title = Code found!
broken = { $n ->
    [1] It was the only code left.
   *[other] {$n} codes were still possible, and you picked the right one.
  }
best-title = Best
best = No other guess would have been better.
strong-title = Strong
strong = It was almost as good as the best guess.
good-title = Good
good = It could have been the code, but another guess would have told you more.
probe-title = Good probe
probe = It could not be the code, but it was worth playing for what its marks tell.
weak-title = Weak
weak = Too many codes would give it the same marks, so it could tell you little.
impossible-title = Could not be the code
repeated-title = Played before
repeated = It is the guess of round {$round} again, so it told you nothing new.
codes-left = { $before ->
    [1] Only one code was left.
   *[other] It left {$after} of {$before} codes.
  }
best-is-a-probe = The best guess was a probe. It could not be the code, but its marks would tell the most.
nothing-new = It told you nothing new.

## Lessons

right = { $n ->
    [0] Right! That was the whole lesson.
   *[other] Right!
  }
alike-title = Not quite.
alike = It would earn the same marks if the code were {$one} or if it were {$other}. Put two of the three colours in, but only one of them in hole 3.

lesson-marks = Reading marks
lesson-marks-idea = Black: right hole. White: wrong hole.
lesson-marks-1 = Find the hidden row of colours. Both pegs of round 1 earned a white mark: right colours, wrong holes. Tap two colours, and submit them.
lesson-marks-1-why = Two right colours in two wrong holes must swap.
lesson-marks-2 = A mark does not say which peg earned it. Round 2 has no black mark, so blue is not in hole 1. Which peg earned the black mark in round 1?
lesson-marks-2-why = Red earned the black mark in round 1, and yellow the white one in round 2.

lesson-repeats = Repeated colours
lesson-repeats-idea = A colour can be in the code more than once.
lesson-repeats-1 = Round 1 has two black marks, so the code has two blue pegs. Round 2 has no black mark, so hole 1 is not blue. Did red earn a mark?
lesson-repeats-1-why = Each peg of the code gives one mark at most. That is why three blue pegs earned only two.
lesson-repeats-2 = All three pegs of round 1 earned a mark, so the code has two red pegs and one blue. Two of them must swap. Round 2 shows which stays.
lesson-repeats-2-why = Red stays in hole 1, and the other red swaps with blue.

lesson-no-marks = A row with no marks
lesson-no-marks-idea = No marks is good news.
lesson-no-marks-1 = Round 1 has no marks, so none of its colours is in the code. What is left?
lesson-no-marks-1-why = One row ruled out three colours.
lesson-no-marks-2 = Round 1 rules out blue and red. So only one peg of round 3 can have earned its mark. Round 2 shows the other colours.
lesson-no-marks-2-why = A colour that is ruled out makes a good filler: the marks must come from the other pegs.

lesson-counting = Counting colours
lesson-counting-idea = Find the colours first, then their holes.
lesson-counting-1 = A row of one colour shows how often that colour is in the code. Rounds 1 and 2 give you all three pegs. Round 3 shows where they are not.
lesson-counting-1-why = One blue and two red pegs fill the code, so there is no room for another colour.
lesson-counting-2 = Rounds 1 and 2 count blue, red and yellow. Together they make only one peg. What fills the other two holes?
lesson-counting-2-why = Green was in no row, and still you could count it.

lesson-comparing = Comparing two rows
lesson-comparing-idea = Change one peg, and watch the marks.
lesson-comparing-1 = Each round here changes one peg of the round below it. If a black mark comes, the new peg is in the right hole. If a white one comes, it belongs elsewhere.
lesson-comparing-1-why = Red and green each brought a black mark. Yellow brought a white one, and only hole 1 was left for it.
lesson-comparing-2 = Only hole 3 changed, and the marks stayed the same. What does that say about red and yellow in hole 3?
lesson-comparing-2-why = If either were right there, the two rounds would have different marks.

lesson-supposing = Supposing
lesson-supposing-idea = Stuck? Try an idea, and see if it breaks.
lesson-supposing-1 = One peg of round 1 is in the right hole, and the other two must swap. Suppose it is blue. Would that code earn the marks of round 2? If not, try red.
lesson-supposing-1-why = Blue and yellow both lead to the wrong marks in round 2. So red stays.
lesson-supposing-2 = Suppose blue is not in the code. How many colours would the two rounds then need? Build any row that could be the code.
lesson-supposing-2-why = Without blue, the code would need four colours in three holes. So blue is in it.

lesson-probing = A guess that cannot win
lesson-probing-idea = Sometimes it pays to ask, not to guess.
lesson-probing-1 = Holes 1 and 2 are blue, and three colours have failed in hole 3. Build a row that could be the code.
lesson-probing-1-why = Hole 3 is green, pink or brown. Trying them one by one can take three more rounds.
lesson-probing-2 = Build one row whose marks show whether hole 3 is green, pink or brown. It does not have to be a possible code.
lesson-probing-2-why = Each of the three codes gives this row other marks. So you are sure to win in the next round.
