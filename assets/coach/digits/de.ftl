# The sentences that differ in Bulls and Cows, in German. The translation is model-made.

blacks = { $n ->
    [0] keinen Bullen
    [1] 1 Bullen
   *[other] {$n} Bullen
  }
whites = { $n ->
    [1] 1 Kuh
   *[other] {$n} Kühe
  }
ask-pegs = Welche Ziffern können den Code füllen?
ask-blacks = Zähle die Bullen. Welche Stecker können im richtigen Loch sein?
ask-no-blacks = Dort gibt es keinen Bullen. Was sagt dir das?
ask-marks = Zähle alle Marken, Bullen und Kühe. Welche Stecker können eine gebracht haben?
ask-changed-holes = Welche Löcher sind anders, und was wurde aus den Bullen?
ask-changed-colours = Welche Ziffern sind anders, und was wurde aus der Zahl der Marken?
ask-rest = Zähle ihre Marken zusammen. Wie viele Löcher bleiben für die anderen Ziffern?
ask-groups = Zähle die Marken. Wie viele Ziffern dieser Runde sind im Code?
ask-room = Auch andere Ziffern brauchen Löcher. Wie viele bleiben für {$colour}?
no-blacks = { $n ->
    [1] Runde {$list} hat keinen Bullen.
   *[other] Runde {$list} haben keinen Bullen.
  }
marked-black = In Runde {$round} sitzt ein Bulle auf {$peg}.
marked-white = In Runde {$round} sitzt eine Kuh auf {$peg}. Das heißt: richtige Ziffer, falsches Loch.
black-gained-here = Runde {$round} ist nur in Loch {$hole} anders als Runde {$other} und hat einen Bullen mehr.
unchanged-here = Runde {$round} und {$other} sind nur in Loch {$hole} verschieden und haben gleich viele Bullen. Also stimmt dort keine von beiden.
rest = Runde {$round} und {$other} haben keine Ziffer gemeinsam, und zusammen haben sie {$marks}. { $n ->
    [0] Damit ist der Code voll.
    [1] Für die anderen Ziffern bleibt ein Loch.
   *[other] Für die anderen Ziffern bleiben {$n} Löcher.
  }
no-colour = Aber dann bleibt keine Ziffer für Loch {$hole}.
too-few-pegs = Aber dann können die übrigen Ziffern nicht alle {$holes} Löcher füllen.
no-black-to-gain = { $n ->
    [1] Aber Runde {$round} hat einen Bullen mehr als Runde {$other}, und kein geänderter Stecker könnte ihn dann bringen.
   *[other] Aber Runde {$round} hat {$n} Bullen mehr als Runde {$other}, und so viele könnten die geänderten Stecker dann nicht bringen.
  }
nothing = { $n ->
    [0] Es gibt noch keine Marken zum Nachdenken. Spiele erst irgendeine Reihe.
   *[other] Die Marken zeigen nichts weiter über ein Loch oder eine Ziffer. Spiele noch eine Reihe.
  }
