# The sentences that differ in Bulls and Cows.

blacks = { $n ->
    [0] no bull
    [1] 1 bull
   *[other] {$n} bulls
  }
earned = { $black ->
    [1] 1 bull
   *[other] {$black} bulls
  } and { $white ->
    [1] 1 cow
   *[other] {$white} cows
  }
ask-pegs = Which digits can fill the code?
ask-blacks = Count its bulls. Which pegs can be in the right hole?
ask-no-blacks = It has no bull. What does that tell you?
ask-marks = Count all its marks, bulls and cows. Which pegs can have earned one?
ask-changed-holes = Which holes changed, and what did that do to the bulls?
ask-changed-colours = Which digits changed, and what did that do to the number of marks?
ask-rest = Add up their marks. How many holes does that leave for the other digits?
ask-room = Other digits need holes too. How many does that leave for {$colour}?
must-fill = { $n ->
    [0] Every digit but {$colour} is ruled out.
   *[other] Without {$colour}, only {$n} of the {$holes} holes could be filled.
  }
blacks-known = { $n ->
    [0] Round {$round} has no bull. A peg in the right hole would have earned one.
    [1] Round {$round} has {$blacks}, and you know which peg earned it: {$pegs}.
   *[other] Round {$round} has {$blacks}, and you know which pegs earned them: {$pegs}.
  }
marks-known = { $n ->
    [0] Round {$round} has no marks at all. A digit that is in the code would have earned one.
    [1] Round {$round} has {$marks}, and you know which peg earned it: {$pegs}. Its other pegs earned nothing.
   *[other] Round {$round} has {$marks}, and you know which pegs earned them: {$pegs}. Its other pegs earned nothing.
  }
marked-black = In round {$round}, a bull sits on {$peg}.
marked-white = In round {$round}, a cow sits on {$peg}. That means the right digit in the wrong hole.
black-gained-here = Round {$round} differs from round {$other} only in hole {$hole}, and it has one more bull.
black-gained = { $n ->
    [1] Round {$round} has one more bull than round {$other}. Of the pegs that changed, only {$pegs} can have earned it.
   *[other] Round {$round} has {$n} more bulls than round {$other}. Of the pegs that changed, only {$pegs} can have earned them.
  }
unchanged-here = Rounds {$round} and {$other} differ only in hole {$hole}, and they have the same number of bulls. Neither can be right in that hole.
unchanged = Rounds {$round} and {$other} have the same number of bulls, and hole {$hole} is the only difference that can matter. Neither can be right in that hole.
rest = Rounds {$round} and {$other} share no digit, and together they have {$marks}. { $n ->
    [0] That fills the code.
    [1] That leaves one hole for the other digits.
   *[other] That leaves {$n} holes for the other digits.
  }
no-colour = But then no digit is left for hole {$hole}.
too-few-pegs = But then the digits that are left cannot fill all {$holes} holes.
too-many-blacks = Then {$pegs} would earn a bull in round {$round}, but that round has {$has}.
too-few-blacks = { $n ->
    [0] Then no peg could earn a bull in round {$round}, but that round has {$has}.
   *[other] Then only {$pegs} could earn a bull in round {$round}, but that round has {$has}.
  }
no-black-to-gain = { $n ->
    [1] But round {$round} has one more bull than round {$other}, and then no peg that changed could have earned it.
   *[other] But round {$round} has {$n} more bulls than round {$other}, and then the pegs that changed could not earn so many.
  }
nothing = { $n ->
    [0] There are no marks to think about yet. Play any row first.
   *[other] The marks show nothing more about a hole or a digit. Play another row.
  }
