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
the = {$name}
and = {$others} und {$last}
or = {$others} oder {$last}
either = {$others} oder {$last}
and-clause = {$others}, und {$last}
rounds = Runde {$list}
holes = Loch {$list}
blacks = { $n ->
    [0] keine schwarze Marke
    [1] 1 schwarze Marke
   *[other] {$n} schwarze Marken
  }
whites = { $n ->
    [1] 1 weiße Marke
   *[other] {$n} weiße Marken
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
number = { $n ->
    [1] ein
    [2] zwei
    [3] drei
    [4] vier
   *[other] {$n}
  }
peg = {$colour} in Loch {$hole}
repeated-peg = {$times} {$colour}
is = { $n ->
    [1] Loch {$list} ist {$colour}
   *[other] Loch {$list} sind {$colour}
  }
is-not = {$colour} ist nicht in Loch {$list}
are-not = {$colours} sind nicht in Loch {$hole}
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
none-in-place = Kein Stecker ist dort im richtigen Loch
no-other-in-place = Kein anderer Stecker ist dort im richtigen Loch
group-exact = { $n ->
    [1] Genau {$count} Stecker ist {$colours}
   *[other] Genau {$count} Stecker sind {$colours}
  }
group-rest = { $n ->
    [1] der andere ist {$colours}
   *[other] die anderen {$count} sind {$colours}
  }
group-least = { $n ->
    [1] Mindestens {$count} Stecker ist {$colours}
   *[other] Mindestens {$count} Stecker sind {$colours}
  }
group-most = { $n ->
    [1] höchstens einer ist {$colours}
   *[other] höchstens {$count} sind {$colours}
  }
that-leaves = Damit bleibt nur {$pegs}.
no-place-for = Für {$colours} bleibt kein Loch.
so = Also: {$facts}.
look = Sieh dir {$rounds} an.
compare = Vergleiche {$rounds}.
look-at-known = Sieh dir an, was du schon weißt.
ask-place = Wohin kann {$colour} noch?
ask-pegs = Welche Farben können den Code füllen?
ask-blacks = Zähle die schwarzen Marken. Welche Stecker können im richtigen Loch sein?
ask-no-blacks = Dort gibt es keine schwarze Marke. Was sagt dir das?
ask-marks = Zähle alle Marken, schwarze und weiße. Welche Stecker können eine gebracht haben?
ask-no-marks = Dort gibt es gar keine Marke. Was sagt dir das?
ask-marked = Jede Marke sitzt auf ihrem Stecker. Was sagt sie über ihn?
ask-changed-holes = Welche Löcher sind anders, und was wurde aus den schwarzen Marken?
ask-changed-colours = Welche Farben sind anders, und was wurde aus der Zahl der Marken?
ask-suppose = Angenommen, {$fact}. Was geht dann schief?
ask-rest = Zähle ihre Marken zusammen. Wie viele Löcher bleiben für die anderen Farben?
ask-groups = Zähle die Marken. Wie viele Stecker im Code haben eine Farbe dieser Runde?
ask-room = Auch andere Farben brauchen Löcher. Wie viele bleiben für {$colour}?
ask-exact = Was kannst du über {$colour} sagen?
last-holes = { $n ->
    [1] {$colour} passt nur noch in {$holes}.
   *[other] {$colour} ist {$times} im Code und füllt also {$holes}.
  }
used-up = {$colour} ist nur {$times} im Code, in {$holes}.
all-pegs-known = Der Code ist voll: {$pegs}.
must-fill = { $n ->
    [0] Nur {$colour} ist übrig.
    [1] Ohne {$colour} wird nur ein Loch voll.
   *[other] Ohne {$colour} werden nur {$n} Löcher voll.
  }
no-blacks = { $n ->
    [1] Runde {$list} hat keine schwarze Marke.
   *[other] Runde {$list} haben keine schwarze Marke.
  }
no-marks = { $n ->
    [1] Runde {$list} hat keine Marke.
   *[other] Runde {$list} haben keine Marke.
  }
has-marks = Runde {$round} hat {$marks}.
blacks-known = Runde {$round} hat nur {$blacks}, für {$pegs}.
blacks-needed = { $n ->
    [1] Runde {$round} hat {$blacks}, und nur ein Stecker kommt dafür in Frage.
   *[other] Runde {$round} hat {$blacks}, und nur {$n} Stecker kommen dafür in Frage.
  }
marks-known = Runde {$round} hat nur {$marks}, für {$pegs}.
all-marked = Jeder Stecker aus Runde {$round} hat eine Marke.
marks-needed = { $n ->
    [1] Runde {$round} hat {$marks}, und nur ein Stecker kommt dafür in Frage.
   *[other] Runde {$round} hat {$marks}, und nur {$n} Stecker kommen dafür in Frage.
  }
must-earn = { $n ->
    [0] Runde {$round} hat {$marks}, ohne {$colour} aber keine.
    [1] Runde {$round} hat {$marks}, ohne {$colour} aber höchstens eine.
   *[other] Runde {$round} hat {$marks}, ohne {$colour} aber höchstens {$n}.
  }
cannot-earn = { $n ->
    [0] Runde {$round} wiederholt {$colours}, hat aber nur {$marks}.
    [1] Runde {$round} wiederholt {$colours}, hat aber nur {$marks}, eine davon für andere Stecker.
   *[other] Runde {$round} wiederholt {$colours}, hat aber nur {$marks}, davon {$n} für andere Stecker.
  }
cannot-earn-each = { $n ->
    [0] Runde {$round} wiederholt {$colours}, und das gäbe jedes Mal eine Marke. Sie hat nur {$marks}.
    [1] Runde {$round} wiederholt {$colours}, und das gäbe jedes Mal eine Marke. Sie hat nur {$marks}, eine davon für andere Stecker.
   *[other] Runde {$round} wiederholt {$colours}, und das gäbe jedes Mal eine Marke. Sie hat nur {$marks}, davon {$n} für andere Stecker.
  }
marked-black = In Runde {$round} sitzt eine schwarze Marke auf {$peg}.
marked-white = In Runde {$round} sitzt eine weiße Marke auf {$peg}.
unmarked = In Runde {$round} sitzt keine Marke auf {$peg}.
black-gained-here = Runde {$round} ist nur in Loch {$hole} anders als Runde {$other} und hat eine schwarze Marke mehr.
black-gained = { $n ->
    [1] Runde {$round} hat {$blacks} mehr als Runde {$other}, und nur ein geänderter Stecker kommt dafür in Frage.
   *[other] Runde {$round} hat {$blacks} mehr als Runde {$other}, und nur {$n} geänderte Stecker kommen dafür in Frage.
  }
unchanged-here = Runde {$round} und {$other} sind nur in Loch {$hole} verschieden und haben gleich viele schwarze Marken.
unchanged = Runde {$round} und {$other} haben je {$blacks}. Außer in Loch {$hole} sind ihre Stecker gleich oder schon als falsch erkannt.
mark-gained = { $n ->
    [1] Runde {$round} hat eine Marke mehr als Runde {$other}, und dafür kommt nur {$pegs} in Frage.
   *[other] Runde {$round} hat {$n} Marken mehr als Runde {$other}, und dafür gibt es nur {$pegs}.
  }
nothing-lost = { $n ->
    [0] Runde {$round} hat so viele Marken wie Runde {$other}, obwohl ihre neuen Stecker keine bringen können. {$pegs} wegzulassen hat keine Marke gekostet.
    [1] Runde {$round} hat eine Marke mehr als Runde {$other}, und mehr können ihre neuen Stecker nicht bringen. {$pegs} wegzulassen hat keine Marke gekostet.
   *[other] Runde {$round} hat {$n} Marken mehr als Runde {$other}, und mehr können ihre neuen Stecker nicht bringen. {$pegs} wegzulassen hat keine Marke gekostet.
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
supposed-wrongly = Also: {$fact}.
same-for = Dasselbe gilt für {$colours}.
no-colour = Aber dann bleibt keine Farbe für Loch {$hole}.
no-hole = { $n ->
    [0] Aber dann bleibt kein Loch für {$colour}, obwohl es im Code ist.
   *[other] Aber dann bleiben zu wenige Löcher für {$colour}.
  }
too-often = Aber dann ist {$colour} zu oft da. Es ist höchstens {$times} im Code.
too-many-pegs = Aber das sind {$n} Stecker für nur {$holes} Löcher: {$pegs}.
too-few-pegs = Aber dann können die übrigen Farben nicht alle {$holes} Löcher füllen.
too-many = Dann gäbe es {$would} in Runde {$round}, für {$pegs}. Sie hat aber {$has}.
too-many-blacks = Dann hätte Runde {$round} aber {$would}. Sie hat {$has}.
too-few = { $n ->
    [0] Dann gäbe es in Runde {$round} keine Marke, aber die Runde hat {$has}.
   *[other] Dann gäbe es in Runde {$round} nur Marken für {$pegs}, aber die Runde hat {$has}.
  }
too-few-blacks = { $n ->
    [0] Aber Runde {$round} hat {$has}, und dann könnte kein Stecker stimmen.
   *[other] Aber Runde {$round} hat {$has}, und dafür bliebe nur {$pegs}.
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
nothing-follows = Mehr folgt nicht. Übrige Codes: {$count}
ruled-out-title = Runde {$round} schließt das aus.
ruled-out = Wäre das der Code, hätte Runde {$round} andere Marken: {$would}. Sie hat aber {$has}.
ruled-out-peg = Wäre das der Code, hätte in Runde {$round} der Stecker {$peg} etwas anderes bekommen: {$would}. Er hat aber {$has}.
broken-title = Geknackt!
broken = { $n ->
    [1] Es war der einzige Code, der übrig war.
   *[other] {$n} Codes waren noch möglich, und du hast den richtigen gewählt.
  }
best-title = Bester Zug
best = Kein anderer Zug wäre besser gewesen.
strong-title = Stark
good-title = Gut
probe = Er konnte nicht der Code sein, aber seine Marken verrieten am meisten.
both-probes = Keiner von beiden konnte der Code sein.
weak-title = Schwach
wasted-title = Verschenkt
repeated = Es ist wieder der Zug aus Runde {$round}.
more-groups = Der beste Zug teilt die Codes in mehr Gruppen: {$best} statt {$own}.
smaller-groups = Der beste Zug lässt im schlimmsten Fall weniger Codes übrig: {$best} statt {$own}.
could-win = Der beste Zug hätte auch sofort gewinnen können.
easier-groups = Der beste Zug lässt Gruppen von Codes übrig, die sich schneller lösen lassen.
codes-left = Dein Zug ließ {$after} von {$before} Codes übrig.
lucky = Mit Glück ließ dein Zug nur {$after} von {$before} Codes übrig.
unlucky = Mit Pech ließ dein Zug {$after} von {$before} Codes übrig.
one-left = Nur ein Code war noch übrig.
nothing-new = Er hat nichts Neues verraten.
right = Richtig!
shown = Diese Reihe ist die Lösung.
next-lesson = Die Lektion ist geschafft. Als Nächstes: {$name}.
last-lesson = Das war die letzte Lektion. Versuche jetzt ein Rätsel.
drill = Baue den einzigen Code, der passt.
drill-probe = Baue eine Reihe, deren Marken diese Codes unterscheiden: {$codes}.
alike-title = Noch nicht ganz.
alike = Die Reihe bekäme dieselben Marken, ob der Code nun {$one} ist oder {$other}.
alike-tip = Nimm zwei der drei Farben, aber nur eine davon in das offene Loch.
lesson-marks = Marken lesen
lesson-marks-idea = Schwarz: richtiges Loch. Weiß: falsches Loch.
lesson-marks-technique = Schwarz
lesson-marks-mistake = Marken falsch gelesen
lesson-marks-1 = Finde die versteckte Farbreihe. Beide Stecker aus Runde 1 haben eine weiße Marke: richtige Farben, falsche Löcher. Tippe zwei Farben an und lass sie prüfen.
lesson-marks-1-why = Zwei richtige Farben in zwei falschen Löchern müssen tauschen.
lesson-marks-2 = Eine Marke sagt nicht, welcher Stecker sie gebracht hat. Runde 2 hat keine schwarze, also ist Blau nicht in Loch 1. Wer hat die schwarze Marke in Runde 1 gebracht?
lesson-marks-2-why = Rot brachte die schwarze Marke in Runde 1 und Gelb die weiße in Runde 2.
lesson-repeats = Doppelte Farben
lesson-repeats-idea = Eine Farbe kann mehrmals im Code sein.
lesson-repeats-technique = Doppelte
lesson-repeats-mistake = Doppelte Farben falsch gezählt
lesson-repeats-1 = Runde 1 hat zwei schwarze Marken, also ist Blau zweimal im Code. Runde 2 hat keine schwarze, also ist Loch 1 nicht Blau. Hat Rot eine Marke gebracht?
lesson-repeats-1-why = Jeder Stecker im Code gibt höchstens eine Marke. Darum brachten drei blaue nur zwei.
lesson-repeats-2 = Alle drei Stecker aus Runde 1 haben eine Marke gebracht, also hat der Code zweimal Rot und einmal Blau. Zwei müssen tauschen. Runde 2 zeigt, wer bleibt.
lesson-repeats-2-why = Rot bleibt in Loch 1, und das andere Rot tauscht mit Blau.
lesson-no-marks = Eine Reihe ohne Marken
lesson-no-marks-idea = Keine Marke ist eine gute Nachricht.
lesson-no-marks-technique = Ohne Marke
lesson-no-marks-mistake = Ausgeschlossene Farbe gespielt
lesson-no-marks-1 = Runde 1 hat keine Marke, also ist keine ihrer Farben im Code. Was bleibt übrig?
lesson-no-marks-1-why = Eine einzige Reihe hat drei Farben ausgeschlossen.
lesson-no-marks-2 = Runde 1 schließt Blau und Rot aus. Also kann nur ein Stecker aus Runde 3 die Marke gebracht haben. Runde 2 zeigt die anderen Farben.
lesson-no-marks-2-why = Eine ausgeschlossene Farbe ist ein guter Füller: Die Marken müssen von den anderen Steckern kommen.
lesson-counting = Farben zählen
lesson-counting-idea = Finde erst die Farben, dann ihre Löcher.
lesson-counting-technique = Zählen
lesson-counting-mistake = Farben falsch gezählt
lesson-counting-1 = Eine einfarbige Reihe zeigt, wie oft die Farbe im Code ist. Runde 1 und 2 verraten alle drei Stecker. Runde 3 zeigt, wo sie nicht sind.
lesson-counting-1-why = Einmal Blau und zweimal Rot füllen den Code. Für eine andere Farbe ist kein Platz.
lesson-counting-2 = Runde 1 und 2 zählen Blau, Rot und Gelb. Zusammen ist das nur ein Stecker. Was füllt die beiden anderen Löcher?
lesson-counting-2-why = Grün war in keiner Reihe, und doch konntest du es zählen.
lesson-comparing = Zwei Reihen vergleichen
lesson-comparing-idea = Ändere einen Stecker und achte auf die Marken.
lesson-comparing-technique = Vergleichen
lesson-comparing-mistake = Ähnliche Reihe übersehen
lesson-comparing-1 = Jede Runde ändert hier einen Stecker der Runde darunter. Gibt es eine schwarze Marke mehr, ist der neue im richtigen Loch. Gibt es insgesamt eine Marke mehr, ist seine Farbe im Code.
lesson-comparing-1-why = Rot und Grün brachten je eine schwarze Marke. Gelb brachte eine weiße, und nur Loch 1 war noch frei.
lesson-comparing-2 = Nur Loch 3 ist anders, und die Marken sind gleich geblieben. Was sagt das über Rot und Gelb in Loch 3?
lesson-comparing-2-why = Wäre eins von beiden dort richtig, hätten die Runden verschiedene Marken.
lesson-supposing = Annehmen und prüfen
lesson-supposing-idea = Festgefahren? Nimm etwas an und prüfe es.
lesson-supposing-technique = Annehmen
lesson-supposing-mistake = Zug nicht an den Reihen geprüft
lesson-supposing-1 = Ein Stecker aus Runde 1 ist im richtigen Loch, die beiden anderen müssen tauschen. Angenommen, es ist Blau: Passt der Code zu Runde 2? Wenn nicht, versuche Rot.
lesson-supposing-1-why = Blau und Gelb führen beide zu falschen Marken in Runde 2. Also bleibt Rot.
lesson-supposing-2 = Angenommen, Blau ist nicht im Code. Wie viele Farben bräuchten die beiden Runden dann? Baue eine Reihe, die der Code sein könnte.
lesson-supposing-2-why = Ohne Blau bräuchte der Code vier Farben in drei Löchern. Also ist Blau dabei.
lesson-probing = Ein Zug, der nicht gewinnen kann
lesson-probing-idea = Manchmal ist Fragen besser als Raten.
lesson-probing-technique = Testzug
lesson-probing-mistake = Ein Zug, der zu wenig verrät
lesson-probing-1 = Loch 1 und 2 sind Blau, und drei Farben sind in Loch 3 gescheitert. Baue eine Reihe, die der Code sein könnte.
lesson-probing-1-why = Loch 3 ist Grün, Rosa oder Braun. Sie einzeln zu versuchen, kann noch drei Runden dauern.
lesson-probing-2 = Baue eine Reihe, deren Marken zeigen, ob Loch 3 Grün, Rosa oder Braun ist. Sie muss nicht der Code sein können.
lesson-probing-2-why = Jeder der drei Codes gibt dieser Reihe andere Marken. Also gewinnst du sicher in der nächsten Runde.
