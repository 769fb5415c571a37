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
the = { $name ->
    [orange] l’{$name}
   *[other] le {$name}
  }
and = {$others} et {$last}
or = {$others} ni {$last}
either = {$others} ou {$last}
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
    [0] zéro marque noire
    [1] 1 marque noire
   *[other] {$n} marques noires
  }
whites = { $n ->
    [1] 1 marque blanche
   *[other] {$n} marques blanches
  }
marks = { $n ->
    [0] zéro marque
    [1] 1 marque
   *[other] {$n} marques
  }
times = { $n ->
    [1] une fois
   *[other] {$n} fois
  }
number = { $n ->
    [1] un
    [2] deux
    [3] trois
    [4] quatre
   *[other] {$n}
  }
peg = {$colour} au trou {$hole}
repeated-peg = {$colour} {$times}
is = { $n ->
    [1] {$colour} va au trou {$list}
   *[other] {$colour} va aux trous {$list}
  }
is-not = {$colour} ne va pas au trou {$list}
are-not = {$colours} ne vont pas au trou {$hole}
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
none-in-place = aucun pion n’y est dans le bon trou
no-other-in-place = aucun autre pion n’y est dans le bon trou
group-exact = { $n ->
    [1] exactement {$count} trou contient {$colours}
   *[other] exactement {$count} trous contiennent {$colours}
  }
group-rest = { $n ->
    [1] l’autre contient {$colours}
   *[other] les {$count} autres contiennent {$colours}
  }
group-least = { $n ->
    [1] au moins {$count} trou contient {$colours}
   *[other] au moins {$count} trous contiennent {$colours}
  }
group-most = { $n ->
    [1] au plus {$count} contient {$colours}
   *[other] au plus {$count} contiennent {$colours}
  }
that-leaves = Il reste {$pegs}.
no-place-for = Il ne reste aucun trou pour {$colours}.
so = Donc {$facts}.
look = Regarde {$rounds}.
compare = Compare {$rounds}.
look-at-known = Regarde ce que tu sais déjà.
ask-place = Où {$colour} peut-il encore aller ?
ask-pegs = Quelles couleurs peuvent remplir le code ?
ask-blacks = Compte ses marques noires. Quels pions peuvent être dans le bon trou ?
ask-no-blacks = Il n’y a là aucune marque noire. Qu’est-ce que cela t’apprend ?
ask-marks = Compte toutes ses marques, noires et blanches. Quels pions ont pu en gagner une ?
ask-no-marks = Il n’y a là aucune marque. Qu’est-ce que cela t’apprend ?
ask-marked = Chaque marque est sur son pion. Que dit-elle de lui ?
ask-changed-holes = Quels trous ont changé, et qu’est-il arrivé aux marques noires ?
ask-changed-colours = Quelles couleurs ont changé, et qu’est-il arrivé au nombre de marques ?
ask-suppose = Suppose : {$fact}. Qu’est-ce qui cloche ?
ask-rest = Additionne leurs marques. Combien de trous reste-t-il pour les autres couleurs ?
ask-groups = Compte ses marques. Combien de pions du code ont une de ses couleurs ?
ask-room = Les autres couleurs ont aussi besoin de trous. Combien en reste-t-il pour {$colour} ?
ask-exact = Que peux-tu dire sur {$colour} ?
last-holes = { $n ->
    [1] {$colour} ne peut plus aller que dans {$holes}.
   *[other] {$colour} y est {$times}, et occupe donc {$holes}.
  }
used-up = {$colour} y est seulement {$times}, dans {$holes}.
all-pegs-known = Le code est plein : {$pegs}.
must-fill = { $n ->
    [0] Il ne reste que {$colour}.
    [1] Sans {$colour}, on ne remplit qu’un trou.
   *[other] Sans {$colour}, on ne remplit que {$n} trous.
  }
no-blacks = { $n ->
    [1] Le tour {$list} n’a aucune marque noire.
   *[other] Les tours {$list} n’ont aucune marque noire.
  }
no-marks = { $n ->
    [1] Le tour {$list} n’a aucune marque.
   *[other] Les tours {$list} n’ont aucune marque.
  }
has-marks = Le tour {$round} a {$marks}.
blacks-known = Le tour {$round} a seulement {$blacks}, pour {$pegs}.
blacks-needed = { $n ->
    [1] Le tour {$round} a {$blacks}, et un seul pion peut être à sa place.
   *[other] Le tour {$round} a {$blacks}, et seuls {$n} pions peuvent être à leur place.
  }
marks-known = Le tour {$round} a seulement {$marks}, pour {$pegs}.
all-marked = Chaque pion du tour {$round} a une marque.
marks-needed = { $n ->
    [1] Le tour {$round} a {$marks}, et un seul pion peut la gagner.
   *[other] Le tour {$round} a {$marks}, et seuls {$n} pions peuvent les gagner.
  }
must-earn = { $n ->
    [0] Le tour {$round} a {$marks}, et sans {$colour} il n’en aurait aucune.
   *[other] Le tour {$round} a {$marks}, et sans {$colour} il en aurait au plus {$n}.
  }
cannot-earn = { $n ->
    [0] Le tour {$round} répète {$colours}, mais a seulement {$marks}.
   *[other] Le tour {$round} répète {$colours}, mais a seulement {$marks}, dont {$n} pour d’autres pions.
  }
cannot-earn-each = { $n ->
    [0] Le tour {$round} répète {$colours}, ce qui donnerait une marque à chaque fois. Il a seulement {$marks}.
   *[other] Le tour {$round} répète {$colours}, ce qui donnerait une marque à chaque fois. Il a seulement {$marks}, dont {$n} pour d’autres pions.
  }
marked-black = Au tour {$round}, il y a une marque noire sur {$peg}.
marked-white = Au tour {$round}, il y a une marque blanche sur {$peg}.
unmarked = Au tour {$round}, il n’y a pas de marque sur {$peg}.
black-gained-here = Le tour {$round} ne diffère du tour {$other} que par le trou {$hole}, et il a une marque noire de plus.
black-gained = { $n ->
    [1] Le tour {$round} a {$blacks} de plus que le tour {$other}, et un seul pion changé peut être à sa place.
   *[other] Le tour {$round} a {$blacks} de plus que le tour {$other}, et seuls {$n} pions changés peuvent être à leur place.
  }
unchanged-here = Les tours {$round} et {$other} ne diffèrent que par le trou {$hole}, et ont autant de marques noires.
unchanged = Les tours {$round} et {$other} ont chacun {$blacks}. Hors du trou {$hole}, leurs pions sont identiques ou déjà exclus de leur place.
mark-gained = { $n ->
    [1] Le tour {$round} a une marque de plus que le tour {$other}, et seul {$pegs} a pu la gagner.
   *[other] Le tour {$round} a {$n} marques de plus que le tour {$other}, qui ne s’expliquent que par {$pegs}.
  }
nothing-lost = { $n ->
    [0] Le tour {$round} a autant de marques que le tour {$other}, alors que ses nouveaux pions ne peuvent rien gagner. Retirer {$pegs} n’a coûté aucune marque.
    [1] Le tour {$round} a une marque de plus que le tour {$other} : tout ce que ses nouveaux pions peuvent gagner. Retirer {$pegs} n’a coûté aucune marque.
   *[other] Le tour {$round} a {$n} marques de plus que le tour {$other} : tout ce que ses nouveaux pions peuvent gagner. Retirer {$pegs} n’a coûté aucune marque.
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
suppose = Suppose : {$fact}.
still-supposing = Suppose toujours : {$fact}.
supposed-wrongly = Donc, en fait, {$fact}.
same-for = Il en va de même pour {$colours}.
no-colour = Mais alors il ne reste aucune couleur pour le trou {$hole}.
no-hole = { $n ->
    [0] Mais alors il ne reste aucun trou pour {$colour}, qui est dans le code.
   *[other] Mais alors il reste trop peu de trous pour {$colour}.
  }
too-often = Mais alors {$colour} y est trop souvent. Il est au plus {$times} dans le code.
too-many-pegs = Mais cela fait {$n} pions pour seulement {$holes} trous : {$pegs}.
too-few-pegs = Mais alors les couleurs qui restent ne remplissent pas les {$holes} trous.
too-many = Le tour {$round} aurait alors {$would}, pour {$pegs}, mais il a {$has}.
too-many-blacks = Le tour {$round} aurait alors {$would}, mais il a {$has}.
too-few = { $n ->
    [0] Le tour {$round} n’aurait alors aucune marque, mais il a {$has}.
   *[other] Le tour {$round} n’aurait alors de marque que pour {$pegs}, mais il a {$has}.
  }
too-few-blacks = { $n ->
    [0] Mais le tour {$round} a {$has}, et aucun pion ne pourrait être à sa place.
   *[other] Mais le tour {$round} a {$has}, et il ne resterait que {$pegs}.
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
nothing-follows = Rien d’autre n’en découle. Codes restants : {$count}
ruled-out-title = Le tour {$round} l’exclut.
ruled-out = Si c’était le code, le tour {$round} aurait {$would}. Or il a {$has}.
ruled-out-peg = Si c’était le code, {$peg} aurait {$would} au tour {$round}. Or il a {$has}.
broken-title = Trouvé !
broken = { $n ->
    [1] C’était le seul code qui restait.
   *[other] Il restait {$n} codes possibles, et tu as choisi le bon.
  }
best-title = Meilleur coup
best = Aucun autre coup n’aurait été meilleur.
strong-title = Très bon
good-title = Bon
probe = Il ne pouvait pas être le code, mais ses marques en disaient le plus.
both-probes = Aucun des deux ne pouvait être le code.
weak-title = Faible
wasted-title = Gâché
repeated = C’est encore le coup du tour {$round}.
more-groups = Le meilleur coup répartit les codes en plus de groupes : {$best} au lieu de {$own}.
smaller-groups = Au pire, le meilleur coup laisse moins de codes : {$best} au lieu de {$own}.
could-win = Le meilleur coup pouvait aussi gagner tout de suite.
easier-groups = Le meilleur coup laisse des groupes de codes plus rapides à finir.
codes-left = Sur {$before} codes, ton coup en a laissé {$after}.
lucky = Par chance, sur {$before} codes, ton coup n’en a laissé que {$after}.
unlucky = Par malchance, sur {$before} codes, ton coup en a laissé {$after}.
one-left = Il ne restait qu’un code.
nothing-new = Il ne t’a rien appris.
right = Bravo !
shown = Cette ligne est la réponse.
next-lesson = La leçon est finie. Ensuite : {$name}.
last-lesson = C’était la dernière leçon. Essaie maintenant une énigme.
drill = Construis le seul code possible.
drill-probe = Construis une ligne dont les marques distinguent ces codes : {$codes}.
alike-title = Pas tout à fait.
alike = Cette ligne gagnerait les mêmes marques si le code était {$one} ou s’il était {$other}.
alike-tip = Mets deux des trois couleurs, mais une seule dans le trou incertain.
lesson-marks = Lire les marques
lesson-marks-idea = Noire : bon trou. Blanche : mauvais trou.
lesson-marks-technique = Noires
lesson-marks-mistake = Mal lire une marque
lesson-marks-1 = Trouve la ligne de couleurs cachée. Les deux pions du tour 1 ont une marque blanche : bonnes couleurs, mauvais trous. Touche deux couleurs, puis valide.
lesson-marks-1-why = Deux bonnes couleurs dans deux mauvais trous doivent s’échanger.
lesson-marks-2 = Une marque ne dit pas quel pion l’a gagnée. Le tour 2 n’a pas de marque noire, donc le bleu n’est pas dans le trou 1. Quel pion a gagné la noire du tour 1 ?
lesson-marks-2-why = Le rouge a gagné la marque noire du tour 1, et le jaune la blanche du tour 2.
lesson-repeats = Couleurs répétées
lesson-repeats-idea = Une couleur peut être plusieurs fois dans le code.
lesson-repeats-technique = Répétitions
lesson-repeats-mistake = Mal compter une couleur répétée
lesson-repeats-1 = Le tour 1 a deux marques noires, donc le code a deux bleus. Le tour 2 n’en a aucune, donc le trou 1 n’est pas bleu. Le rouge a-t-il gagné une marque ?
lesson-repeats-1-why = Chaque pion du code donne au plus une marque. Voilà pourquoi trois bleus n’en ont gagné que deux.
lesson-repeats-2 = Les trois pions du tour 1 ont gagné une marque, donc le code a deux rouges et un bleu. Deux doivent s’échanger. Le tour 2 montre lequel reste.
lesson-repeats-2-why = Le rouge reste dans le trou 1, et l’autre rouge s’échange avec le bleu.
lesson-no-marks = Une ligne sans marque
lesson-no-marks-idea = Aucune marque, c’est une bonne nouvelle.
lesson-no-marks-technique = Sans marque
lesson-no-marks-mistake = Jouer une couleur exclue
lesson-no-marks-1 = Le tour 1 n’a aucune marque, donc aucune de ses couleurs n’est dans le code. Que reste-t-il ?
lesson-no-marks-1-why = Une seule ligne a exclu trois couleurs.
lesson-no-marks-2 = Le tour 1 exclut le bleu et le rouge. Un seul pion du tour 3 a donc pu gagner sa marque. Le tour 2 montre les autres couleurs.
lesson-no-marks-2-why = Une couleur exclue fait un bon bouche-trou : les marques viennent des autres pions.
lesson-counting = Compter les couleurs
lesson-counting-idea = D’abord les couleurs, puis leurs trous.
lesson-counting-technique = Compter
lesson-counting-mistake = Mal compter les couleurs
lesson-counting-1 = Une ligne d’une seule couleur montre combien de fois elle est dans le code. Les tours 1 et 2 donnent les trois pions. Le tour 3 montre où ils ne sont pas.
lesson-counting-1-why = Un bleu et deux rouges remplissent le code : pas de place pour une autre couleur.
lesson-counting-2 = Les tours 1 et 2 comptent le bleu, le rouge et le jaune. Ensemble, ils ne font qu’un pion. Qu’est-ce qui remplit les deux autres trous ?
lesson-counting-2-why = Le vert n’était dans aucune ligne, et tu as quand même pu le compter.
lesson-comparing = Comparer deux lignes
lesson-comparing-idea = Change un pion, et observe les marques.
lesson-comparing-technique = Comparer
lesson-comparing-mistake = Oublier une ligne semblable
lesson-comparing-1 = Ici, chaque tour change un pion du tour d’en dessous. S’il y a une marque noire de plus, le nouveau pion est dans le bon trou. S’il y a une marque de plus en tout, sa couleur est dans le code.
lesson-comparing-1-why = Le rouge et le vert ont chacun apporté une marque noire. Le jaune en a apporté une blanche, et il ne lui restait que le trou 1.
lesson-comparing-2 = Seul le trou 3 a changé, et les marques sont les mêmes. Qu’est-ce que cela dit du rouge et du jaune dans le trou 3 ?
lesson-comparing-2-why = Si l’un des deux y était à sa place, les deux tours auraient des marques différentes.
lesson-supposing = Supposer
lesson-supposing-idea = Ça bloque ? Essaie une idée, et vois si elle tient.
lesson-supposing-technique = Supposer
lesson-supposing-mistake = Ne pas vérifier son coup
lesson-supposing-1 = Un pion du tour 1 est dans le bon trou, et les deux autres doivent s’échanger. Suppose que c’est le bleu. Ce code va-t-il avec le tour 2 ? Sinon, essaie le rouge.
lesson-supposing-1-why = Le bleu et le jaune donnent tous deux de mauvaises marques au tour 2. Donc le rouge reste.
lesson-supposing-2 = Suppose que le bleu n’est pas dans le code. Combien de couleurs faudrait-il alors pour les deux tours ? Construis une ligne qui pourrait être le code.
lesson-supposing-2-why = Sans le bleu, il faudrait quatre couleurs dans trois trous. Donc le bleu y est.
lesson-probing = Un coup qui ne peut pas gagner
lesson-probing-idea = Parfois, mieux vaut demander que deviner.
lesson-probing-technique = Sonder
lesson-probing-mistake = Un coup qui en dit trop peu
lesson-probing-1 = Le bleu va dans les trous 1 et 2, et trois couleurs ont échoué dans le trou 3. Construis une ligne qui pourrait être le code.
lesson-probing-1-why = Le trou 3 est vert, rose ou marron. Les essayer un par un peut prendre encore trois tours.
lesson-probing-2 = Construis une ligne dont les marques montrent si le trou 3 est vert, rose ou marron. Elle n’a pas à être un code possible.
lesson-probing-2-why = Chacun des trois codes donne d’autres marques à cette ligne. Tu gagneras donc à coup sûr au tour suivant.
