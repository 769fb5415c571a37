# The coach's sentences in German, in the order of `en.ftl`. The translation is model-made.

colour-1 = Blau
colour-2 = Rot
colour-3 = Gelb
colour-4 = Grün
colour-5 = Rosa
colour-6 = Braun
colour-7 = Orange
colour-8 = Lila
colour-9 = Türkis
colour-10 = Limette
and = {$others} und {$last}
or = {$others} oder {$last}
and-clause = {$others}, und {$last}
rounds = Runde {$list}
holes = Loch {$list}
blacks = { $n ->
    [0] keine schwarze Marke
    [1] 1 schwarze Marke
   *[other] {$n} schwarze Marken
  }
marks = { $n ->
    [0] keine Marke
    [1] 1 Marke
   *[other] {$n} Marken
  }
times = { $n ->
    [1] einmal
    [2] zweimal
    [3] dreimal
   *[other] {$n}-mal
  }
peg = {$colour} in Loch {$hole}
repeated-peg = {$times} {$colour}
earned = {$black} schwarze und {$white} weiße
is = { $n ->
    [1] Loch {$list} ist {$colour}
   *[other] Loch {$list} sind {$colour}
  }
is-not = {$colour} ist nicht in Loch {$list}
in = { $n ->
    [1] {$colours} ist im Code
   *[other] {$colours} sind im Code
  }
out = { $n ->
    [1] {$colours} ist nicht im Code
   *[other] {$colours} sind nicht im Code
  }
at-least = { $n ->
    [1] {$colours} ist mindestens {$times} im Code
   *[other] {$colours} sind je mindestens {$times} im Code
  }
only = { $n ->
    [1] {$colours} ist nur {$times} im Code
   *[other] {$colours} sind je nur {$times} im Code
  }
at-most = { $n ->
    [1] {$colours} ist höchstens {$times} im Code
   *[other] {$colours} sind je höchstens {$times} im Code
  }
none-in-place = kein Stecker aus Runde {$round} ist im richtigen Loch
no-other-in-place = kein anderer Stecker aus Runde {$round} ist im richtigen Loch
that-leaves = Damit bleibt nur {$pegs}.
no-place-for = Für {$colours} bleibt kein Loch.
so = Also: {$facts}.
look = Sieh dir {$rounds} an.
compare = Vergleiche {$rounds}.
look-at-known = Sieh dir an, was du schon weißt.
ask-place = Wohin kann {$colour} noch?
ask-pegs = Welche Farben können den Code füllen?
ask-blacks = Zähle die schwarzen Marken. Welche Stecker können im richtigen Loch sein?
ask-no-blacks = Sie hat keine schwarze Marke. Was sagt dir das?
ask-marks = Zähle alle Marken, schwarze und weiße. Welche Stecker können eine gebracht haben?
ask-no-marks = Sie hat gar keine Marke. Was sagt dir das?
ask-marked = Jede Marke sitzt auf ihrem Stecker. Was sagt sie über ihn?
ask-changed-holes = Welche Löcher sind anders, und was wurde aus den schwarzen Marken?
ask-changed-colours = Welche Farben sind anders, und was wurde aus der Zahl der Marken?
ask-suppose = Angenommen, {$fact}. Was geht dann schief?
ask-rest = Zähle ihre Marken zusammen. Wie viele Löcher bleiben für die anderen Farben?
ask-room = Auch andere Farben brauchen Löcher. Wie viele bleiben für {$colour}?
ask-exact = Was kannst du über {$colour} sagen?
last-holes = { $n ->
    [1] {$colour} ist im Code, und nur {$holes} ist dafür noch frei.
   *[other] {$colour} ist {$times} im Code, und nur {$holes} sind dafür noch frei.
  }
used-up = {$colour} ist nur {$times} im Code und steckt schon in {$holes}.
all-pegs-known = Alle {$n} Stecker sind bekannt: {$pegs}. Für einen weiteren ist kein Platz.
must-fill = { $n ->
    [0] Alle Farben außer {$colour} sind ausgeschlossen.
   *[other] Ohne {$colour} ließen sich nur {$n} der {$holes} Löcher füllen.
  }
blacks-known = { $n ->
    [0] Runde {$round} hat keine schwarze Marke. Ein Stecker im richtigen Loch hätte eine gebracht.
   *[other] Runde {$round} hat {$blacks}, und du weißt, wofür: {$pegs}.
  }
blacks-needed = { $n ->
    [1] Runde {$round} hat {$blacks}. Nur einer ihrer Stecker kann noch im richtigen Loch sein: {$pegs}.
   *[other] Runde {$round} hat {$blacks}. Nur {$n} ihrer Stecker können noch im richtigen Loch sein: {$pegs}.
  }
marks-known = { $n ->
    [0] Runde {$round} hat gar keine Marke. Eine Farbe aus dem Code hätte eine gebracht.
   *[other] Runde {$round} hat {$marks}, und du weißt, wofür: {$pegs}. Ihre anderen Stecker haben nichts gebracht.
  }
all-marked = Jeder Stecker aus Runde {$round} hat eine Marke gebracht.
marks-needed = { $n ->
    [1] Runde {$round} hat {$marks}. Nur einer ihrer Stecker kann sie gebracht haben: {$pegs}.
   *[other] Runde {$round} hat {$marks}. Nur {$n} ihrer Stecker können eine gebracht haben: {$pegs}.
  }
must-earn = { $n ->
    [0] Runde {$round} hat {$marks}, und nur {$colour} kann etwas gebracht haben.
   *[other] Runde {$round} hat {$marks}. Ohne {$colour} wären es höchstens {$n}.
  }
cannot-earn = { $n ->
    [0] {$colour} ist {$times} in Runde {$round}, aber die Runde hat nur {$marks}.
   *[other] {$colour} ist {$times} in Runde {$round}. Die Runde hat {$marks}, und {$n} davon haben andere Farben gebracht.
  }
cannot-earn-each = { $n ->
    [0] {$colour} ist {$times} in Runde {$round} und brächte jedes Mal eine Marke. Aber die Runde hat nur {$marks}.
   *[other] {$colour} ist {$times} in Runde {$round} und brächte jedes Mal eine Marke. Aber die Runde hat {$marks}, und {$n} davon haben andere Farben gebracht.
  }
marked-black = In Runde {$round} sitzt eine schwarze Marke auf {$peg}.
marked-white = In Runde {$round} sitzt eine weiße Marke auf {$peg}. Das heißt: richtige Farbe, falsches Loch.
unmarked = In Runde {$round} sitzt keine Marke auf {$peg}.
black-gained-here = Runde {$round} ist nur in Loch {$hole} anders als Runde {$other} und hat eine schwarze Marke mehr.
black-gained = { $n ->
    [1] Runde {$round} hat eine schwarze Marke mehr als Runde {$other}. Von den geänderten Steckern kommt dafür nur {$pegs} in Frage.
   *[other] Runde {$round} hat {$n} schwarze Marken mehr als Runde {$other}. Von den geänderten Steckern kommen dafür nur {$pegs} in Frage.
  }
unchanged-here = Runde {$round} und {$other} sind nur in Loch {$hole} verschieden und haben gleich viele schwarze Marken. Also stimmt dort keine von beiden.
unchanged = Runde {$round} und {$other} haben gleich viele schwarze Marken, und nur der Unterschied in Loch {$hole} kann zählen. Also stimmt dort keine von beiden.
mark-gained = { $n ->
    [1] Runde {$round} hat eine Marke mehr als Runde {$other}. Von ihren neuen Steckern kommt dafür nur {$pegs} in Frage.
   *[other] Runde {$round} hat {$n} Marken mehr als Runde {$other}. Von ihren neuen Steckern kommen dafür nur {$pegs} in Frage.
  }
nothing-lost = { $n ->
    [0] Runde {$round} hat so viele Marken wie Runde {$other}, obwohl ihre neuen Stecker keine bringen können. {$pegs} wegzulassen hat also keine Marke gekostet.
    [1] Runde {$round} hat eine Marke mehr als Runde {$other}, und mehr können ihre neuen Stecker nicht bringen. {$pegs} wegzulassen hat also keine Marke gekostet.
   *[other] Runde {$round} hat {$n} Marken mehr als Runde {$other}, und mehr können ihre neuen Stecker nicht bringen. {$pegs} wegzulassen hat also keine Marke gekostet.
  }
rest = Runde {$round} und {$other} haben keine Farbe gemeinsam, und zusammen haben sie {$marks}. { $n ->
    [0] Damit ist der Code voll.
    [1] Für die anderen Farben bleibt ein Loch.
   *[other] Für die anderen Farben bleiben {$n} Löcher.
  }
room = { $n ->
    [1] Runde {$round} hat {$marks}. Dafür braucht es mindestens einen Stecker, der nicht {$colour} ist.
   *[other] Runde {$round} hat {$marks}. Dafür braucht es mindestens {$n} Stecker, die nicht {$colour} sind.
  }
room-with-known = Runde {$round} hat {$marks}. Mit den bekannten Steckern sind das mindestens {$n}, die nicht {$colour} sind.
room-known = { $n ->
    [1] Du kennst einen Stecker, der nicht {$colour} ist.
   *[other] Du kennst {$n} Stecker, die nicht {$colour} sind.
  }
exact = Das gilt für jeden Code, der zu {$rounds} passt. Kurz zeigen lässt es sich nicht.
suppose = Angenommen, {$fact}.
still-supposing = Weiter angenommen, {$fact}.
if-then = Angenommen, {$fact}. Dann gilt: {$then}.
supposed-wrongly = Das kann nicht sein. Also: {$fact}.
same-for = Dasselbe gilt für {$colours}.
no-colour = Aber dann bleibt keine Farbe für Loch {$hole}.
no-hole = { $n ->
    [0] Aber dann bleibt kein Loch für {$colour}, obwohl es im Code ist.
   *[other] Aber dann bleiben zu wenige Löcher für {$colour}.
  }
too-often = Aber dann ist {$colour} zu oft da. Es ist höchstens {$times} im Code.
too-many-pegs = Aber das sind {$n} Stecker für nur {$holes} Löcher: {$pegs}.
too-few-pegs = Aber dann können die übrigen Farben nicht alle {$holes} Löcher füllen.
too-many = Dann gäbe es in Runde {$round} Marken für {$pegs}, aber die Runde hat {$has}.
too-many-blacks = Dann gäbe es in Runde {$round} Schwarz für {$pegs}, aber die Runde hat {$has}.
too-few = { $n ->
    [0] Dann gäbe es in Runde {$round} keine Marke, aber die Runde hat {$has}.
   *[other] Dann gäbe es in Runde {$round} nur Marken für {$pegs}, aber die Runde hat {$has}.
  }
too-few-blacks = { $n ->
    [0] Dann gäbe es in Runde {$round} kein Schwarz, aber die Runde hat {$has}.
   *[other] Dann gäbe es in Runde {$round} nur Schwarz für {$pegs}, aber die Runde hat {$has}.
  }
no-black-to-gain = { $n ->
    [1] Aber Runde {$round} hat eine schwarze Marke mehr als Runde {$other}, und kein geänderter Stecker könnte sie dann bringen.
   *[other] Aber Runde {$round} hat {$n} schwarze Marken mehr als Runde {$other}, und so viele könnten die geänderten Stecker dann nicht bringen.
  }
no-mark-to-gain = { $n ->
    [1] Aber Runde {$round} hat eine Marke mehr als Runde {$other}, und kein neuer Stecker könnte sie dann bringen.
   *[other] Aber Runde {$round} hat {$n} Marken mehr als Runde {$other}, und so viele könnten die neuen Stecker dann nicht bringen.
  }
wrong-note-title = Eine deiner Notizen ist falsch.
wrong-note = Du hast notiert: {$note}. Das gilt für keinen Code, der zu {$rounds} passt.
unsure-note-title = Eine deiner Notizen ist nur geraten.
unsure-note = Du hast notiert: {$note}. Das zeigen die Marken noch nicht, und sonst folgt nichts aus ihnen.
solved-title = Jedes Loch ist bekannt.
solved = Der Code ist {$code}.
nothing-title = Diesmal kein Tipp.
nothing = { $n ->
    [0] Es gibt noch keine Marken zum Nachdenken. Spiele erst irgendeine Reihe.
   *[other] Die Marken zeigen nichts weiter über ein Loch oder eine Farbe. Spiele noch eine Reihe.
  }
ruled-out-title = Runde {$round} schließt das aus.
ruled-out = Wäre das der Code, hätte Runde {$round} {$would} Marken bekommen. Sie hat {$has}.
ruled-out-elsewhere = Wäre das der Code, säßen die Marken aus Runde {$round} auf anderen Steckern.
broken-title = Geknackt!
broken = { $n ->
    [1] Es war der einzige Code, der übrig war.
   *[other] {$n} Codes waren noch möglich, und du hast den richtigen gewählt.
  }
best-title = Bester Zug
best = Kein anderer Zug wäre besser gewesen.
strong-title = Stark
strong = Er war fast so gut wie der beste Zug.
good-title = Gut
good = Er hätte der Code sein können, aber ein anderer Zug hätte mehr verraten.
probe-title = Guter Testzug
probe = Er konnte nicht der Code sein, aber seine Marken waren den Zug wert.
weak-title = Schwach
weak = Zu viele Codes gäben ihm dieselben Marken, also konnte er wenig verraten.
impossible-title = Konnte nicht stimmen
repeated-title = Schon gespielt
repeated = Es ist wieder der Zug aus Runde {$round}, also hat er nichts Neues verraten.
codes-left = { $before ->
    [1] Nur ein Code war noch übrig.
   *[other] Von {$before} Codes ließ er {$after} übrig.
  }
best-is-a-probe = Der beste Zug war ein Testzug. Er konnte nicht der Code sein, aber seine Marken hätten am meisten verraten.
nothing-new = Er hat nichts Neues verraten.
right = { $n ->
    [0] Richtig! Das war die ganze Lektion.
   *[other] Richtig!
  }
alike-title = Noch nicht ganz.
alike = Die Reihe bekäme dieselben Marken, ob der Code nun {$one} ist oder {$other}. Nimm zwei der drei Farben, aber nur eine davon in Loch 3.
lesson-marks = Marken lesen
lesson-marks-idea = Schwarz: richtiges Loch. Weiß: falsches Loch.
lesson-marks-1 = Finde die versteckte Farbreihe. Beide Stecker aus Runde 1 haben eine weiße Marke: richtige Farben, falsche Löcher. Tippe zwei Farben an und lass sie prüfen.
lesson-marks-1-why = Zwei richtige Farben in zwei falschen Löchern müssen tauschen.
lesson-marks-2 = Eine Marke sagt nicht, welcher Stecker sie gebracht hat. Runde 2 hat keine schwarze, also ist Blau nicht in Loch 1. Wer hat die schwarze Marke in Runde 1 gebracht?
lesson-marks-2-why = Rot brachte die schwarze Marke in Runde 1 und Gelb die weiße in Runde 2.
lesson-repeats = Doppelte Farben
lesson-repeats-idea = Eine Farbe kann mehrmals im Code sein.
lesson-repeats-1 = Runde 1 hat zwei schwarze Marken, also ist Blau zweimal im Code. Runde 2 hat keine schwarze, also ist Loch 1 nicht Blau. Hat Rot eine Marke gebracht?
lesson-repeats-1-why = Jeder Stecker im Code gibt höchstens eine Marke. Darum brachten drei blaue nur zwei.
lesson-repeats-2 = Alle drei Stecker aus Runde 1 haben eine Marke gebracht, also hat der Code zweimal Rot und einmal Blau. Zwei müssen tauschen. Runde 2 zeigt, wer bleibt.
lesson-repeats-2-why = Rot bleibt in Loch 1, und das andere Rot tauscht mit Blau.
lesson-no-marks = Eine Reihe ohne Marken
lesson-no-marks-idea = Keine Marke ist eine gute Nachricht.
lesson-no-marks-1 = Runde 1 hat keine Marke, also ist keine ihrer Farben im Code. Was bleibt übrig?
lesson-no-marks-1-why = Eine einzige Reihe hat drei Farben ausgeschlossen.
lesson-no-marks-2 = Runde 1 schließt Blau und Rot aus. Also kann nur ein Stecker aus Runde 3 die Marke gebracht haben. Runde 2 zeigt die anderen Farben.
lesson-no-marks-2-why = Eine ausgeschlossene Farbe ist ein guter Füller: Die Marken müssen von den anderen Steckern kommen.
lesson-counting = Farben zählen
lesson-counting-idea = Finde erst die Farben, dann ihre Löcher.
lesson-counting-1 = Eine einfarbige Reihe zeigt, wie oft die Farbe im Code ist. Runde 1 und 2 verraten alle drei Stecker. Runde 3 zeigt, wo sie nicht sind.
lesson-counting-1-why = Einmal Blau und zweimal Rot füllen den Code. Für eine andere Farbe ist kein Platz.
lesson-counting-2 = Runde 1 und 2 zählen Blau, Rot und Gelb. Zusammen ist das nur ein Stecker. Was füllt die beiden anderen Löcher?
lesson-counting-2-why = Grün war in keiner Reihe, und doch konntest du es zählen.
lesson-comparing = Zwei Reihen vergleichen
lesson-comparing-idea = Ändere einen Stecker und achte auf die Marken.
lesson-comparing-1 = Jede Runde ändert hier einen Stecker der Runde darunter. Kommt eine schwarze Marke dazu, ist der neue im richtigen Loch. Kommt eine weiße, gehört er woandershin.
lesson-comparing-1-why = Rot und Grün brachten je eine schwarze Marke. Gelb brachte eine weiße, und nur Loch 1 war noch frei.
lesson-comparing-2 = Nur Loch 3 ist anders, und die Marken sind gleich geblieben. Was sagt das über Rot und Gelb in Loch 3?
lesson-comparing-2-why = Wäre eins von beiden dort richtig, hätten die Runden verschiedene Marken.
lesson-supposing = Annehmen und prüfen
lesson-supposing-idea = Festgefahren? Nimm etwas an und prüfe es.
lesson-supposing-1 = Ein Stecker aus Runde 1 ist im richtigen Loch, die beiden anderen müssen tauschen. Angenommen, es ist Blau: Passt der Code zu Runde 2? Wenn nicht, versuche Rot.
lesson-supposing-1-why = Blau und Gelb führen beide zu falschen Marken in Runde 2. Also bleibt Rot.
lesson-supposing-2 = Angenommen, Blau ist nicht im Code. Wie viele Farben bräuchten die beiden Runden dann? Baue eine Reihe, die der Code sein könnte.
lesson-supposing-2-why = Ohne Blau bräuchte der Code vier Farben in drei Löchern. Also ist Blau dabei.
lesson-probing = Ein Zug, der nicht gewinnen kann
lesson-probing-idea = Manchmal ist Fragen besser als Raten.
lesson-probing-1 = Loch 1 und 2 sind Blau, und drei Farben sind in Loch 3 gescheitert. Baue eine Reihe, die der Code sein könnte.
lesson-probing-1-why = Loch 3 ist Grün, Rosa oder Braun. Sie einzeln zu versuchen, kann noch drei Runden dauern.
lesson-probing-2 = Baue eine Reihe, deren Marken zeigen, ob Loch 3 Grün, Rosa oder Braun ist. Sie muss nicht der Code sein können.
lesson-probing-2-why = Jeder der drei Codes gibt dieser Reihe andere Marken. Also gewinnst du sicher in der nächsten Runde.
