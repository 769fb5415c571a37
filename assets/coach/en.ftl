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
the = {$name}
and = {$others} and {$last}
or = {$others} or {$last}
either = {$others} or {$last}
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
    [0] no black
    [1] 1 black
   *[other] {$n} blacks
  }
whites = { $n ->
    [1] 1 white
   *[other] {$n} whites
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
number = { $n ->
    [1] one
    [2] two
    [3] three
    [4] four
   *[other] {$n}
  }
peg = {$colour} in hole {$hole}
repeated-peg = {$colour} {$times}

## Facts

is = { $n ->
    [1] hole {$list} is {$colour}
   *[other] holes {$list} are {$colour}
  }
is-not = {$colour} is not in hole {$list}
are-not = {$colours} are not in hole {$hole}
in = { $n ->
    [1] {$colours} is in the code
   *[other] {$colours} are in the code
  }
out = { $n ->
    [1] {$colours} is out
   *[other] {$colours} are out
  }
at-least = { $n ->
    [1] {$colours} occurs at least {$times}
   *[other] {$colours} each occur at least {$times}
  }
only = { $n ->
    [1] {$colours} occurs only {$times}
   *[other] {$colours} each occur only {$times}
  }
at-most = { $n ->
    [1] {$colours} occurs {$times} at most
   *[other] {$colours} each occur {$times} at most
  }
none-in-place = no peg there is in the right hole
no-other-in-place = no other peg there is in the right hole
group-exact = { $n ->
    [1] exactly {$count} peg is {$colours}
   *[other] exactly {$count} pegs are {$colours}
  }
group-rest = { $n ->
    [1] the other one is {$colours}
   *[other] the other {$count} are {$colours}
  }
group-least = { $n ->
    [1] at least {$count} peg is {$colours}
   *[other] at least {$count} pegs are {$colours}
  }
group-most = { $n ->
    [1] at most {$count} is {$colours}
   *[other] at most {$count} are {$colours}
  }
that-leaves = That leaves {$pegs}.
no-place-for = No hole is left for {$colours}.
so = So {$facts}.

## Where to look

look = Look at {$rounds}.
compare = Compare {$rounds}.
look-at-known = Look at what you know already.
ask-place = Where can {$colour} still go?
ask-pegs = Which colours can fill the code?
ask-blacks = Count its black marks. Which pegs can be in the right hole?
ask-no-blacks = No peg there earned black. What does that tell you?
ask-marks = Count all its marks, black and white. Which pegs can have earned one?
ask-no-marks = No peg there earned a mark. What does that tell you?
ask-marked = Each mark sits on its own peg. What does it say about that peg?
ask-changed-holes = Which holes changed, and what did that do to the black marks?
ask-changed-colours = Which colours changed, and what did that do to the number of marks?
ask-suppose = Suppose {$fact}. What goes wrong?
ask-rest = Add up their marks. How many holes does that leave for the other colours?
ask-groups = Count its marks. How many pegs of the code have one of its colours?
ask-room = Other colours need holes too. How many does that leave for {$colour}?
ask-exact = What can you tell about {$colour}?

## Reasons

last-holes = { $n ->
    [1] {$colour} can only go in {$holes}.
   *[other] {$colour} occurs {$times}, so it takes {$holes}.
  }
used-up = {$colour} occurs only {$times}, in {$holes}.
all-pegs-known = {$pegs} fill the code.
must-fill = { $n ->
    [0] Only {$colour} is left.
    [1] Without {$colour}, only one hole is filled.
   *[other] Without {$colour}, only {$n} holes are filled.
  }
no-blacks = { $n ->
    [1] Round {$list} has no black.
   *[other] Rounds {$list} have no black.
  }
no-marks = { $n ->
    [1] Round {$list} has no marks.
   *[other] Rounds {$list} have no marks.
  }
has-marks = Round {$round} has {$marks}.
blacks-known = Round {$round} has only {$blacks}, for {$pegs}.
blacks-needed = { $n ->
    [1] Round {$round} has {$blacks}, and only one peg can earn it.
   *[other] Round {$round} has {$blacks}, and only {$n} pegs can earn them.
  }
marks-known = Round {$round} has only {$marks}, for {$pegs}.
all-marked = Every peg of round {$round} has a mark.
marks-needed = { $n ->
    [1] Round {$round} has {$marks}, and only one peg can earn it.
   *[other] Round {$round} has {$marks}, and only {$n} pegs can earn them.
  }
must-earn = { $n ->
    [0] Round {$round} has {$marks}, and only {$colour} can earn any.
   *[other] Round {$round} has {$marks}, but without {$colour} only {$n}.
  }
cannot-earn = { $n ->
    [0] Round {$round} repeats {$colours}, but has only {$marks}.
   *[other] Round {$round} repeats {$colours}, but other pegs already earn {$n} of its {$marks}.
  }
cannot-earn-each = { $n ->
    [0] Round {$round} repeats {$colours}, and each would earn a mark. It has only {$marks}.
   *[other] Round {$round} repeats {$colours}, and each would earn a mark. It has only {$marks}, {$n} for other pegs.
  }
marked-black = In round {$round}, a black mark sits on {$peg}.
marked-white = In round {$round}, a white mark sits on {$peg}.
unmarked = In round {$round}, no mark sits on {$peg}.
black-gained-here = Round {$round} changes only hole {$hole} of round {$other}, and gains a black.
black-gained = { $n ->
    [1] Round {$round} has {$blacks} more than round {$other}, and only one changed peg can earn it.
   *[other] Round {$round} has {$blacks} more than round {$other}, and only {$n} changed pegs can earn them.
  }
unchanged-here = Rounds {$round} and {$other} differ only in hole {$hole}, and have equal blacks.
unchanged = Rounds {$round} and {$other} each have {$blacks}. Outside hole {$hole}, their pegs are equal or known to be wrong.
mark-gained = { $n ->
    [1] Round {$round} has one more mark than round {$other}, which only {$pegs} can add.
   *[other] Round {$round} has {$n} more marks than round {$other}, which only {$pegs} can add.
  }
nothing-lost = { $n ->
    [0] Round {$round} can gain nothing on round {$other}, yet loses no mark by dropping {$pegs}.
    [1] Round {$round} gains one mark on round {$other}, the most possible. Dropping {$pegs} cost no mark.
   *[other] Round {$round} gains {$n} marks on round {$other}, the most possible. Dropping {$pegs} cost no mark.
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
supposed-wrongly = So in fact {$fact}.
same-for = The same goes for {$colours}.
no-colour = But then no colour is left for hole {$hole}.
no-hole = { $n ->
    [0] But then no hole is left for {$colour}.
   *[other] But then too few holes are left for {$colour}.
  }
too-often = Then {$colour} would be there too often. The code has it {$times} at most.
too-many-pegs = But that makes {$n} pegs for only {$holes} holes: {$pegs}.
too-few-pegs = But then the colours that are left cannot fill all {$holes} holes.
too-many = But {$pegs} would earn {$would} in round {$round}, which has {$has}.
too-many-blacks = But round {$round} would have {$would}, and it has {$has}.
too-few = { $n ->
    [0] But round {$round} has {$has}, and then no peg could earn one.
   *[other] But round {$round} has {$has}, and then only {$pegs} could earn one.
  }
too-few-blacks = { $n ->
    [0] But round {$round} has {$has}, and then no peg could be right.
   *[other] But round {$round} has {$has}, and then only {$pegs} could be right.
  }
no-black-to-gain = { $n ->
    [1] But then no changed peg could give round {$round} one more black than round {$other}.
   *[other] But then the changed pegs could not give round {$round} its {$n} more blacks than round {$other}.
  }
no-mark-to-gain = { $n ->
    [1] But then no new peg could give round {$round} one more mark than round {$other}.
   *[other] But then the new pegs could not give round {$round} its {$n} more marks than round {$other}.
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
nothing-follows = Nothing more follows. Codes left: {$count}

## A guess that cannot be the code

ruled-out-title = Round {$round} rules this out.
ruled-out = If this were the code, round {$round} would have earned {$would}. It earned {$has}.
ruled-out-peg = If this were the code, {$peg} would have earned {$would} in round {$round}. It earned {$has}.

## The review

broken-title = Code found!
broken = { $n ->
    [1] It was the only code left.
   *[other] {$n} codes were still possible, and you picked the right one.
  }
best-title = Best
best = No other guess would have been better.
strong-title = Strong
good-title = Good
probe = It could not be the code, but its marks told the most.
both-probes = Neither of the two could be the code.
weak-title = Weak
wasted-title = Wasted
repeated = It is the guess of round {$round} again.
more-groups = The best guess splits the codes into more groups: {$best}, against your {$own}.
smaller-groups = At worst the best guess leaves fewer codes: {$best}, against your {$own}.
could-win = The best guess could also have won at once.
easier-groups = The best guess leaves groups of codes that are quicker to finish.
codes-left = Your guess left {$after} of {$before} codes.
lucky = With lucky marks, your guess left only {$after} of {$before} codes.
unlucky = With unlucky marks, your guess left {$after} of {$before} codes.
one-left = Only one code was left.
nothing-new = It told you nothing new.

## Lessons

right = Right!
shown = This row is the answer.
next-lesson = The lesson is finished. Next: {$name}.
last-lesson = That was the last lesson. Now try a puzzle.
drill = Build the only code that fits.
drill-probe = Build one row whose marks tell these codes apart: {$codes}.
alike-title = Not quite.
alike = It would earn the same marks if the code were {$one} or if it were {$other}.
alike-tip = Put two of the three colours in, but only one of them in the hole that is open.

lesson-marks = Reading marks
lesson-marks-idea = Black: right hole. White: wrong hole.
lesson-marks-technique = Black marks
lesson-marks-mistake = Misreading a mark
lesson-marks-1 = Find the hidden row of colours. Both pegs of round 1 earned a white mark: right colours, wrong holes. Tap two colours, and submit them.
lesson-marks-1-why = Two right colours in two wrong holes must swap.
lesson-marks-2 = A mark does not say which peg earned it. Round 2 has no black mark, so blue is not in hole 1. Which peg earned the black mark in round 1?
lesson-marks-2-why = Red earned the black mark in round 1, and yellow the white one in round 2.

lesson-repeats = Repeated colours
lesson-repeats-idea = A colour can be in the code more than once.
lesson-repeats-technique = Repeats
lesson-repeats-mistake = Miscounting a repeated colour
lesson-repeats-1 = Round 1 has two black marks, so the code has two blue pegs. Round 2 has no black mark, so hole 1 is not blue. Did red earn a mark?
lesson-repeats-1-why = Each peg of the code gives one mark at most. That is why three blue pegs earned only two.
lesson-repeats-2 = All three pegs of round 1 earned a mark, so the code has two red pegs and one blue. Two of them must swap. Round 2 shows which stays.
lesson-repeats-2-why = Red stays in hole 1, and the other red swaps with blue.

lesson-no-marks = A row with no marks
lesson-no-marks-idea = No marks is good news.
lesson-no-marks-technique = No marks
lesson-no-marks-mistake = Playing a colour that is out
lesson-no-marks-1 = Round 1 has no marks, so none of its colours is in the code. What is left?
lesson-no-marks-1-why = One row ruled out three colours.
lesson-no-marks-2 = Round 1 rules out blue and red. So only one peg of round 3 can have earned its mark. Round 2 shows the other colours.
lesson-no-marks-2-why = A colour that is ruled out makes a good filler: the marks must come from the other pegs.

lesson-counting = Counting colours
lesson-counting-idea = Find the colours first, then their holes.
lesson-counting-technique = Counting
lesson-counting-mistake = Miscounting colours
lesson-counting-1 = A row of one colour shows how often that colour is in the code. Rounds 1 and 2 give you all three pegs. Round 3 shows where they are not.
lesson-counting-1-why = One blue and two red pegs fill the code, so there is no room for another colour.
lesson-counting-2 = Rounds 1 and 2 count blue, red and yellow. Together they make only one peg. What fills the other two holes?
lesson-counting-2-why = Green was in no row, and still you could count it.

lesson-comparing = Comparing two rows
lesson-comparing-idea = Change one peg, and watch the marks.
lesson-comparing-technique = Comparing
lesson-comparing-mistake = Overlooking a similar row
lesson-comparing-1 = Each round here changes one peg of the round below it. If there is one more black mark, the new peg is in the right hole. If there is one more mark in all, its colour is in the code.
lesson-comparing-1-why = Red and green each brought a black mark. Yellow brought a white one, and only hole 1 was left for it.
lesson-comparing-2 = Only hole 3 changed, and the marks stayed the same. What does that say about red and yellow in hole 3?
lesson-comparing-2-why = If either were right there, the two rounds would have different marks.

lesson-supposing = Supposing
lesson-supposing-idea = Stuck? Try an idea, and see if it breaks.
lesson-supposing-technique = Supposing
lesson-supposing-mistake = Not checking a guess against the rows
lesson-supposing-1 = One peg of round 1 is in the right hole, and the other two must swap. Suppose it is blue. Would that code earn the marks of round 2? If not, try red.
lesson-supposing-1-why = Blue and yellow both lead to the wrong marks in round 2. So red stays.
lesson-supposing-2 = Suppose blue is not in the code. How many colours would the two rounds then need? Build any row that could be the code.
lesson-supposing-2-why = Without blue, the code would need four colours in three holes. So blue is in it.

lesson-probing = A guess that cannot win
lesson-probing-idea = Sometimes it pays to ask, not to guess.
lesson-probing-technique = Probing
lesson-probing-mistake = A guess that tells too little
lesson-probing-1 = Holes 1 and 2 are blue, and three colours have failed in hole 3. Build a row that could be the code.
lesson-probing-1-why = Hole 3 is green, pink or brown. Trying them one by one can take three more rounds.
lesson-probing-2 = Build one row whose marks show whether hole 3 is green, pink or brown. It does not have to be a possible code.
lesson-probing-2-why = Each of the three codes gives this row other marks. So you are sure to win in the next round.
