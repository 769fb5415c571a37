# The coach's sentences in French, in the order of `en.ftl`. The translation is model-made.

colour-1 = bleu
colour-2 = rouge
colour-3 = jaune
colour-4 = vert
colour-5 = rose
colour-6 = marron
colour-7 = orange
colour-8 = violet
colour-9 = cyan
colour-10 = citron vert
and = {$others} et {$last}
or = {$others} ni {$last}
and-clause = {$others}, et {$last}
rounds = { $n ->
    [1] le tour {$list}
   *[other] les tours {$list}
  }
holes = { $n ->
    [1] le trou {$list}
   *[other] les trous {$list}
  }
blacks = { $n ->
    [one] {$n} marque noire
   *[other] {$n} marques noires
  }
marks = { $n ->
    [one] {$n} marque
   *[other] {$n} marques
  }
times = { $n ->
    [1] une fois
   *[other] {$n} fois
  }
peg = {$colour} au trou {$hole}
repeated-peg = {$times} {$colour}
earned = {$black} en noir et {$white} en blanc
is = { $n ->
    [1] le trou {$list} est {$colour}
   *[other] {$colour} va dans les trous {$list}
  }
is-not = {$colour} n’est pas dans le trou {$list}
in = { $n ->
    [1] {$colours} est dans le code
   *[other] {$colours} sont dans le code
  }
out = { $n ->
    [1] {$colours} n’est pas dans le code
   *[other] {$colours} ne sont pas dans le code
  }
at-least = { $n ->
    [1] {$colours} est au moins {$times} dans le code
   *[other] {$colours} sont chacun au moins {$times} dans le code
  }
only = { $n ->
    [1] {$colours} est seulement {$times} dans le code
   *[other] {$colours} sont chacun seulement {$times} dans le code
  }
at-most = { $n ->
    [1] {$colours} est au plus {$times} dans le code
   *[other] {$colours} sont chacun au plus {$times} dans le code
  }
none-in-place = aucun pion du tour {$round} n’est dans le bon trou
no-other-in-place = aucun autre pion du tour {$round} n’est dans le bon trou
that-leaves = Il ne reste donc que ceci : {$pegs}.
no-place-for = Il ne reste aucun trou pour {$colours}.
so = Donc {$facts}.
look = Regarde {$rounds}.
compare = Compare {$rounds}.
look-at-known = Regarde ce que tu sais déjà.
ask-place = Où {$colour} peut-il encore aller ?
ask-pegs = Quelles couleurs peuvent remplir le code ?
ask-blacks = Compte ses marques noires. Quels pions peuvent être dans le bon trou ?
ask-no-blacks = Il n’a aucune marque noire. Qu’est-ce que cela t’apprend ?
ask-marks = Compte toutes ses marques, noires et blanches. Quels pions ont pu en gagner une ?
ask-no-marks = Il n’a aucune marque. Qu’est-ce que cela t’apprend ?
ask-marked = Chaque marque est sur son pion. Que dit-elle de lui ?
ask-changed-holes = Quels trous ont changé, et qu’est-il arrivé aux marques noires ?
ask-changed-colours = Quelles couleurs ont changé, et qu’est-il arrivé au nombre de marques ?
ask-suppose = Suppose ceci : {$fact}. Qu’est-ce qui cloche ?
ask-rest = Additionne leurs marques. Combien de trous reste-t-il pour les autres couleurs ?
ask-room = Les autres couleurs ont aussi besoin de trous. Combien en reste-t-il pour {$colour} ?
ask-exact = Que peux-tu dire de cette couleur : {$colour} ?
last-holes = { $n ->
    [1] {$colour} est dans le code, et il ne lui reste que {$holes}.
   *[other] {$colour} est {$times} dans le code, et il ne lui reste que {$holes}.
  }
used-up = {$colour} est seulement {$times} dans le code, et il occupe déjà {$holes}.
all-pegs-known = Les {$n} pions sont connus : {$pegs}. Il n’y a pas de place pour un autre.
must-fill = { $n ->
    [0] Toutes les couleurs sauf {$colour} sont exclues.
   *[other] Sans {$colour}, on ne remplirait que {$n} des {$holes} trous.
  }
blacks-known = { $n ->
    [0] Le tour {$round} n’a aucune marque noire. Un pion dans le bon trou en aurait gagné une.
   *[other] Le tour {$round} a {$blacks}, et tu sais pourquoi : {$pegs}.
  }
blacks-needed = { $n ->
    [1] Le tour {$round} a {$blacks}. Un seul de ses pions peut encore être dans le bon trou : {$pegs}.
   *[other] Le tour {$round} a {$blacks}. Seuls {$n} de ses pions peuvent encore être dans le bon trou : {$pegs}.
  }
marks-known = { $n ->
    [0] Le tour {$round} n’a aucune marque. Une couleur du code en aurait gagné une.
   *[other] Le tour {$round} a {$marks}, et tu sais pourquoi : {$pegs}. Ses autres pions n’ont rien gagné.
  }
all-marked = Chaque pion du tour {$round} a gagné une marque.
marks-needed = { $n ->
    [1] Le tour {$round} a {$marks}. Un seul de ses pions a pu la gagner : {$pegs}.
   *[other] Le tour {$round} a {$marks}. Seuls {$n} de ses pions ont pu en gagner une : {$pegs}.
  }
must-earn = { $n ->
    [0] Le tour {$round} a {$marks}, et seul {$colour} a pu en gagner.
   *[other] Le tour {$round} a {$marks}. Sans {$colour}, il en aurait au plus {$n}.
  }
cannot-earn = { $n ->
    [0] {$colour} est {$times} dans le tour {$round}, mais ce tour a seulement {$marks}.
   *[other] {$colour} est {$times} dans le tour {$round}. Ce tour a {$marks}, et d’autres couleurs en ont gagné {$n}.
  }
cannot-earn-each = { $n ->
    [0] {$colour} est {$times} dans le tour {$round}, et gagnerait une marque à chaque fois. Mais ce tour a seulement {$marks}.
   *[other] {$colour} est {$times} dans le tour {$round}, et gagnerait une marque à chaque fois. Mais ce tour a {$marks}, et d’autres couleurs en ont gagné {$n}.
  }
marked-black = Au tour {$round}, il y a une marque noire sur {$peg}.
marked-white = Au tour {$round}, il y a une marque blanche sur {$peg}. C’est une bonne couleur dans le mauvais trou.
unmarked = Au tour {$round}, il n’y a pas de marque sur {$peg}.
black-gained-here = Le tour {$round} ne diffère du tour {$other} que par le trou {$hole}, et il a une marque noire de plus.
black-gained = { $n ->
    [1] Le tour {$round} a une marque noire de plus que le tour {$other}. Parmi les pions changés, seul {$pegs} a pu la gagner.
   *[other] Le tour {$round} a {$n} marques noires de plus que le tour {$other}. Parmi les pions changés, seuls {$pegs} ont pu les gagner.
  }
unchanged-here = Les tours {$round} et {$other} ne diffèrent que par le trou {$hole}, et ont autant de marques noires. Aucun n’a donc le bon pion dans ce trou.
unchanged = Les tours {$round} et {$other} ont autant de marques noires, et le trou {$hole} est la seule différence qui puisse compter. Aucun n’a donc le bon pion dans ce trou.
mark-gained = { $n ->
    [1] Le tour {$round} a une marque de plus que le tour {$other}. Parmi ses nouveaux pions, seul {$pegs} a pu la gagner.
   *[other] Le tour {$round} a {$n} marques de plus que le tour {$other}. Parmi ses nouveaux pions, seuls {$pegs} ont pu les gagner.
  }
nothing-lost = { $n ->
    [0] Le tour {$round} a autant de marques que le tour {$other}, alors que ses nouveaux pions ne peuvent rien gagner. Retirer {$pegs} n’a donc coûté aucune marque.
    [1] Le tour {$round} a une marque de plus que le tour {$other} : tout ce que ses nouveaux pions peuvent gagner. Retirer {$pegs} n’a donc coûté aucune marque.
   *[other] Le tour {$round} a {$n} marques de plus que le tour {$other} : tout ce que ses nouveaux pions peuvent gagner. Retirer {$pegs} n’a donc coûté aucune marque.
  }
rest = Les tours {$round} et {$other} n’ont aucune couleur en commun, et ils ont {$marks} en tout. { $n ->
    [0] Cela remplit le code.
    [1] Il reste un trou pour les autres couleurs.
   *[other] Il reste {$n} trous pour les autres couleurs.
  }
room = { $n ->
    [1] Le tour {$round} a {$marks}. Il faut pour cela au moins un pion d’une autre couleur que {$colour}.
   *[other] Le tour {$round} a {$marks}. Il faut pour cela au moins {$n} pions d’une autre couleur que {$colour}.
  }
room-with-known = Le tour {$round} a {$marks}. Avec les pions que tu connais, il en faut au moins {$n} d’une autre couleur que {$colour}.
room-known = { $n ->
    [1] Tu connais un pion d’une autre couleur que {$colour}.
   *[other] Tu connais {$n} pions d’une autre couleur que {$colour}.
  }
exact = C’est vrai de chaque code qui va avec {$rounds}. Il n’y a pas de façon courte de le montrer.
suppose = Suppose ceci : {$fact}.
still-supposing = Suppose toujours ceci : {$fact}.
if-then = Si {$fact}, alors {$then}.
supposed-wrongly = C’est impossible, donc {$fact}.
same-for = Il en va de même pour {$colours}.
no-colour = Mais alors il ne reste aucune couleur pour le trou {$hole}.
no-hole = { $n ->
    [0] Mais alors il ne reste aucun trou pour {$colour}, qui est dans le code.
   *[other] Mais alors il reste trop peu de trous pour {$colour}.
  }
too-often = Mais alors {$colour} y est trop souvent. Il est au plus {$times} dans le code.
too-many-pegs = Mais cela fait {$n} pions pour seulement {$holes} trous : {$pegs}.
too-few-pegs = Mais alors les couleurs qui restent ne remplissent pas les {$holes} trous.
too-many = Le tour {$round} aurait alors une marque pour {$pegs}, mais il a {$has}.
too-many-blacks = Le tour {$round} aurait alors une marque noire pour {$pegs}, mais il a {$has}.
too-few = { $n ->
    [0] Le tour {$round} n’aurait alors aucune marque, mais il a {$has}.
   *[other] Le tour {$round} n’aurait alors de marque que pour {$pegs}, mais il a {$has}.
  }
too-few-blacks = { $n ->
    [0] Le tour {$round} n’aurait alors aucune marque noire, mais il a {$has}.
   *[other] Le tour {$round} n’aurait alors de marque noire que pour {$pegs}, mais il a {$has}.
  }
no-black-to-gain = { $n ->
    [1] Mais le tour {$round} a une marque noire de plus que le tour {$other}, et aucun pion changé ne pourrait alors la gagner.
   *[other] Mais le tour {$round} a {$n} marques noires de plus que le tour {$other}, et les pions changés ne pourraient alors pas en gagner autant.
  }
no-mark-to-gain = { $n ->
    [1] Mais le tour {$round} a une marque de plus que le tour {$other}, et aucun nouveau pion ne pourrait alors la gagner.
   *[other] Mais le tour {$round} a {$n} marques de plus que le tour {$other}, et ses nouveaux pions ne pourraient alors pas en gagner autant.
  }
wrong-note-title = Une de tes notes est fausse.
wrong-note = Tu as noté : {$note}. Aucun code qui va avec {$rounds} n’est ainsi.
unsure-note-title = Une de tes notes n’est qu’une intuition.
unsure-note = Tu as noté : {$note}. Les marques ne le montrent pas encore, et rien d’autre n’en découle.
solved-title = Tous les trous sont connus.
solved = Le code est {$code}.
nothing-title = Pas d’indice cette fois.
nothing = { $n ->
    [0] Il n’y a pas encore de marques à étudier. Joue d’abord une ligne, n’importe laquelle.
   *[other] Les marques ne disent rien de plus sur un trou ou une couleur. Joue une autre ligne.
  }
ruled-out-title = Le tour {$round} l’exclut.
ruled-out = Si c’était le code, le tour {$round} aurait gagné {$would}. Il a gagné {$has}.
ruled-out-elsewhere = Si c’était le code, les marques du tour {$round} seraient sur d’autres pions.
broken-title = Trouvé !
broken = { $n ->
    [1] C’était le seul code qui restait.
   *[other] Il restait {$n} codes possibles, et tu as choisi le bon.
  }
best-title = Meilleur coup
best = Aucun autre coup n’aurait été meilleur.
strong-title = Très bon
strong = Il était presque aussi bon que le meilleur coup.
good-title = Bon
good = Il pouvait être le code, mais un autre coup t’en aurait appris plus.
probe-title = Bon sondage
probe = Il ne pouvait pas être le code, mais ses marques valaient la peine.
weak-title = Faible
weak = Trop de codes lui donneraient les mêmes marques : il pouvait t’apprendre peu de chose.
impossible-title = Code impossible
repeated-title = Déjà joué
repeated = C’est encore le coup du tour {$round} : il ne t’a rien appris.
codes-left = { $before ->
    [1] Il ne restait qu’un code.
   *[other] Sur {$before} codes, il en a laissé {$after}.
  }
best-is-a-probe = Le meilleur coup était un sondage. Il ne pouvait pas être le code, mais ses marques en auraient dit le plus.
nothing-new = Il ne t’a rien appris.
right = { $n ->
    [0] Bravo ! La leçon est finie.
   *[other] Bravo !
  }
alike-title = Pas tout à fait.
alike = Cette ligne gagnerait les mêmes marques si le code était {$one} ou s’il était {$other}. Mets deux des trois couleurs, mais une seule dans le trou 3.
lesson-marks = Lire les marques
lesson-marks-idea = Noire : bon trou. Blanche : mauvais trou.
lesson-marks-1 = Trouve la ligne de couleurs cachée. Les deux pions du tour 1 ont une marque blanche : bonnes couleurs, mauvais trous. Touche deux couleurs, puis valide.
lesson-marks-1-why = Deux bonnes couleurs dans deux mauvais trous doivent s’échanger.
lesson-marks-2 = Une marque ne dit pas quel pion l’a gagnée. Le tour 2 n’a pas de marque noire, donc bleu n’est pas dans le trou 1. Quel pion a gagné la noire du tour 1 ?
lesson-marks-2-why = Rouge a gagné la marque noire du tour 1, et jaune la blanche du tour 2.
lesson-repeats = Couleurs répétées
lesson-repeats-idea = Une couleur peut être plusieurs fois dans le code.
lesson-repeats-1 = Le tour 1 a deux marques noires, donc le code a deux bleus. Le tour 2 n’en a aucune, donc le trou 1 n’est pas bleu. Rouge a-t-il gagné une marque ?
lesson-repeats-1-why = Chaque pion du code donne au plus une marque. Voilà pourquoi trois bleus n’en ont gagné que deux.
lesson-repeats-2 = Les trois pions du tour 1 ont gagné une marque, donc le code a deux rouges et un bleu. Deux doivent s’échanger. Le tour 2 montre lequel reste.
lesson-repeats-2-why = Rouge reste dans le trou 1, et l’autre rouge s’échange avec bleu.
lesson-no-marks = Une ligne sans marque
lesson-no-marks-idea = Aucune marque, c’est une bonne nouvelle.
lesson-no-marks-1 = Le tour 1 n’a aucune marque, donc aucune de ses couleurs n’est dans le code. Que reste-t-il ?
lesson-no-marks-1-why = Une seule ligne a exclu trois couleurs.
lesson-no-marks-2 = Le tour 1 exclut bleu et rouge. Un seul pion du tour 3 a donc pu gagner sa marque. Le tour 2 montre les autres couleurs.
lesson-no-marks-2-why = Une couleur exclue fait un bon bouche-trou : les marques viennent des autres pions.
lesson-counting = Compter les couleurs
lesson-counting-idea = D’abord les couleurs, puis leurs trous.
lesson-counting-1 = Une ligne d’une seule couleur montre combien de fois elle est dans le code. Les tours 1 et 2 donnent les trois pions. Le tour 3 montre où ils ne sont pas.
lesson-counting-1-why = Un bleu et deux rouges remplissent le code : pas de place pour une autre couleur.
lesson-counting-2 = Les tours 1 et 2 comptent bleu, rouge et jaune. Ensemble, ils ne font qu’un pion. Qu’est-ce qui remplit les deux autres trous ?
lesson-counting-2-why = Vert n’était dans aucune ligne, et tu as quand même pu le compter.
lesson-comparing = Comparer deux lignes
lesson-comparing-idea = Change un pion, et observe les marques.
lesson-comparing-1 = Ici, chaque tour change un pion du tour d’en dessous. Si une marque noire arrive, le nouveau pion est dans le bon trou. Si c’est une blanche, il va ailleurs.
lesson-comparing-1-why = Rouge et vert ont chacun apporté une marque noire. Jaune une blanche, et il ne lui restait que le trou 1.
lesson-comparing-2 = Seul le trou 3 a changé, et les marques sont les mêmes. Qu’est-ce que cela dit de rouge et de jaune dans le trou 3 ?
lesson-comparing-2-why = Si l’un des deux y était à sa place, les deux tours auraient des marques différentes.
lesson-supposing = Supposer
lesson-supposing-idea = Ça bloque ? Essaie une idée, et vois si elle tient.
lesson-supposing-1 = Un pion du tour 1 est dans le bon trou, et les deux autres doivent s’échanger. Suppose que c’est le bleu. Ce code va-t-il avec le tour 2 ? Sinon, essaie le rouge.
lesson-supposing-1-why = Bleu et jaune donnent tous deux de mauvaises marques au tour 2. Donc rouge reste.
lesson-supposing-2 = Suppose que bleu n’est pas dans le code. Combien de couleurs faudrait-il alors pour les deux tours ? Construis une ligne qui pourrait être le code.
lesson-supposing-2-why = Sans bleu, il faudrait quatre couleurs dans trois trous. Donc bleu y est.
lesson-probing = Un coup qui ne peut pas gagner
lesson-probing-idea = Parfois, mieux vaut demander que deviner.
lesson-probing-1 = Bleu va dans les trous 1 et 2, et trois couleurs ont échoué dans le trou 3. Construis une ligne qui pourrait être le code.
lesson-probing-1-why = Le trou 3 est vert, rose ou marron. Les essayer un par un peut prendre encore trois tours.
lesson-probing-2 = Construis une ligne dont les marques montrent si le trou 3 est vert, rose ou marron. Elle n’a pas à être un code possible.
lesson-probing-2-why = Chacun des trois codes donne d’autres marques à cette ligne. Tu gagneras donc à coup sûr au tour suivant.
