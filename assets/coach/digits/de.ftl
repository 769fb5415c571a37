# The sentences that differ in Bulls and Cows, in German. The translation is model-made.

blacks = { $n ->
    [0] keinen Bullen
    [1] 1 Bullen
   *[other] {$n} Bullen
  }
earned = { $black ->
    [1] 1 Bullen
   *[other] {$black} Bullen
  } und { $white ->
    [1] 1 Kuh
   *[other] {$white} Kühe
  }
ask-pegs = Welche Ziffern können den Code füllen?
ask-blacks = Zähle die Bullen. Welche Stecker können im richtigen Loch sein?
ask-no-blacks = Sie hat keinen Bullen. Was sagt dir das?
ask-marks = Zähle alle Marken, Bullen und Kühe. Welche Stecker können eine gebracht haben?
ask-changed-holes = Welche Löcher sind anders, und was wurde aus den Bullen?
ask-changed-colours = Welche Ziffern sind anders, und was wurde aus der Zahl der Marken?
ask-rest = Zähle ihre Marken zusammen. Wie viele Löcher bleiben für die anderen Ziffern?
ask-room = Auch andere Ziffern brauchen Löcher. Wie viele bleiben für {$colour}?
must-fill = { $n ->
    [0] Alle Ziffern außer {$colour} sind ausgeschlossen.
   *[other] Ohne {$colour} ließen sich nur {$n} der {$holes} Löcher füllen.
  }
blacks-known = { $n ->
    [0] Runde {$round} hat keinen Bullen. Ein Stecker im richtigen Loch hätte einen gebracht.
   *[other] Runde {$round} hat {$blacks}, und du weißt, wofür: {$pegs}.
  }
marks-known = { $n ->
    [0] Runde {$round} hat gar keine Marke. Eine Ziffer aus dem Code hätte eine gebracht.
   *[other] Runde {$round} hat {$marks}, und du weißt, wofür: {$pegs}. Ihre anderen Stecker haben nichts gebracht.
  }
marked-black = In Runde {$round} sitzt ein Bulle auf {$peg}.
marked-white = In Runde {$round} sitzt eine Kuh auf {$peg}. Das heißt: richtige Ziffer, falsches Loch.
black-gained-here = Runde {$round} ist nur in Loch {$hole} anders als Runde {$other} und hat einen Bullen mehr.
black-gained = { $n ->
    [1] Runde {$round} hat einen Bullen mehr als Runde {$other}. Von den geänderten Steckern kommt dafür nur {$pegs} in Frage.
   *[other] Runde {$round} hat {$n} Bullen mehr als Runde {$other}. Von den geänderten Steckern kommen dafür nur {$pegs} in Frage.
  }
unchanged-here = Runde {$round} und {$other} sind nur in Loch {$hole} verschieden und haben gleich viele Bullen. Also stimmt dort keine von beiden.
unchanged = Runde {$round} und {$other} haben gleich viele Bullen, und nur der Unterschied in Loch {$hole} kann zählen. Also stimmt dort keine von beiden.
rest = Runde {$round} und {$other} haben keine Ziffer gemeinsam, und zusammen haben sie {$marks}. { $n ->
    [0] Damit ist der Code voll.
    [1] Für die anderen Ziffern bleibt ein Loch.
   *[other] Für die anderen Ziffern bleiben {$n} Löcher.
  }
no-colour = Aber dann bleibt keine Ziffer für Loch {$hole}.
too-few-pegs = Aber dann können die übrigen Ziffern nicht alle {$holes} Löcher füllen.
too-many-blacks = Dann gäbe es in Runde {$round} einen Bullen für {$pegs}, aber die Runde hat {$has}.
too-few-blacks = { $n ->
    [0] Dann gäbe es in Runde {$round} keinen Bullen, aber die Runde hat {$has}.
   *[other] Dann gäbe es in Runde {$round} nur einen Bullen für {$pegs}, aber die Runde hat {$has}.
  }
no-black-to-gain = { $n ->
    [1] Aber Runde {$round} hat einen Bullen mehr als Runde {$other}, und kein geänderter Stecker könnte ihn dann bringen.
   *[other] Aber Runde {$round} hat {$n} Bullen mehr als Runde {$other}, und so viele könnten die geänderten Stecker dann nicht bringen.
  }
nothing = { $n ->
    [0] Es gibt noch keine Marken zum Nachdenken. Spiele erst irgendeine Reihe.
   *[other] Die Marken zeigen nichts weiter über ein Loch oder eine Ziffer. Spiele noch eine Reihe.
  }
