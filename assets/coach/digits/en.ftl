# The sentences that differ in Bulls and Cows.

blacks = { $n ->
    [0] no bull
    [1] 1 bull
   *[other] {$n} bulls
  }
whites = { $n ->
    [1] 1 cow
   *[other] {$n} cows
  }
ask-pegs = Which digits can fill the code?
ask-blacks = Count its bulls. Which pegs can be in the right hole?
ask-no-blacks = No peg there earned a bull. What does that tell you?
ask-marks = Count all its marks, bulls and cows. Which pegs can have earned one?
ask-changed-holes = Which holes changed, and what did that do to the bulls?
ask-changed-colours = Which digits changed, and what did that do to the number of marks?
ask-rest = Add up their marks. How many holes does that leave for the other digits?
ask-groups = Count its marks. How many of its digits are in the code?
ask-room = Other digits need holes too. How many does that leave for {$colour}?
no-blacks = { $n ->
    [1] Round {$list} has no bull.
   *[other] Rounds {$list} have no bull.
  }
marked-black = In round {$round}, a bull sits on {$peg}.
marked-white = In round {$round}, a cow sits on {$peg}. That means the right digit in the wrong hole.
black-gained-here = Round {$round} differs from round {$other} only in hole {$hole}, and it has one more bull.
unchanged-here = Rounds {$round} and {$other} differ only in hole {$hole}, and they have the same number of bulls. Neither can be right in that hole.
rest = Rounds {$round} and {$other} share no digit, and together they have {$marks}. { $n ->
    [0] That fills the code.
    [1] That leaves one hole for the other digits.
   *[other] That leaves {$n} holes for the other digits.
  }
no-colour = But then no digit is left for hole {$hole}.
too-few-pegs = But then the digits that are left cannot fill all {$holes} holes.
no-black-to-gain = { $n ->
    [1] But round {$round} has one more bull than round {$other}, and then no peg that changed could have earned it.
   *[other] But round {$round} has {$n} more bulls than round {$other}, and then the pegs that changed could not earn so many.
  }
nothing = { $n ->
    [0] There are no marks to think about yet. Play any row first.
   *[other] The marks show nothing more about a hole or a digit. Play another row.
  }
