# The sentences that differ in Bulls and Cows, in French. The translation is model-made.

blacks = { $n ->
    [one] {$n} taureau
   *[other] {$n} taureaux
  }
earned = { $black ->
    [one] {$black} taureau
   *[other] {$black} taureaux
  } et { $white ->
    [one] {$white} vache
   *[other] {$white} vaches
  }
ask-pegs = Quels chiffres peuvent remplir le code ?
ask-blacks = Compte ses taureaux. Quels pions peuvent être dans le bon trou ?
ask-no-blacks = Il n’a aucun taureau. Qu’est-ce que cela t’apprend ?
ask-marks = Compte toutes ses marques, taureaux et vaches. Quels pions ont pu en gagner une ?
ask-changed-holes = Quels trous ont changé, et qu’est-il arrivé aux taureaux ?
ask-changed-colours = Quels chiffres ont changé, et qu’est-il arrivé au nombre de marques ?
ask-rest = Additionne leurs marques. Combien de trous reste-t-il pour les autres chiffres ?
ask-room = Les autres chiffres ont aussi besoin de trous. Combien en reste-t-il pour {$colour} ?
ask-exact = Que peux-tu dire de ce chiffre : {$colour} ?
must-fill = { $n ->
    [0] Tous les chiffres sauf {$colour} sont exclus.
   *[other] Sans {$colour}, on ne remplirait que {$n} des {$holes} trous.
  }
blacks-known = { $n ->
    [0] Le tour {$round} n’a aucun taureau. Un pion dans le bon trou en aurait gagné un.
   *[other] Le tour {$round} a {$blacks}, et tu sais pourquoi : {$pegs}.
  }
marks-known = { $n ->
    [0] Le tour {$round} n’a aucune marque. Un chiffre du code en aurait gagné une.
   *[other] Le tour {$round} a {$marks}, et tu sais pourquoi : {$pegs}. Ses autres pions n’ont rien gagné.
  }
marked-black = Au tour {$round}, il y a un taureau sur {$peg}.
marked-white = Au tour {$round}, il y a une vache sur {$peg}. C’est un bon chiffre dans le mauvais trou.
black-gained-here = Le tour {$round} ne diffère du tour {$other} que par le trou {$hole}, et il a un taureau de plus.
black-gained = { $n ->
    [1] Le tour {$round} a un taureau de plus que le tour {$other}. Parmi les pions changés, seul {$pegs} a pu le gagner.
   *[other] Le tour {$round} a {$n} taureaux de plus que le tour {$other}. Parmi les pions changés, seuls {$pegs} ont pu les gagner.
  }
unchanged-here = Les tours {$round} et {$other} ne diffèrent que par le trou {$hole}, et ont autant de taureaux. Aucun n’a donc le bon pion dans ce trou.
unchanged = Les tours {$round} et {$other} ont autant de taureaux, et le trou {$hole} est la seule différence qui puisse compter. Aucun n’a donc le bon pion dans ce trou.
room = { $n ->
    [1] Le tour {$round} a {$marks}. Il faut pour cela au moins un pion d’un autre chiffre que {$colour}.
   *[other] Le tour {$round} a {$marks}. Il faut pour cela au moins {$n} pions d’un autre chiffre que {$colour}.
  }
room-with-known = Le tour {$round} a {$marks}. Avec les pions que tu connais, il en faut au moins {$n} d’un autre chiffre que {$colour}.
room-known = { $n ->
    [1] Tu connais un pion d’un autre chiffre que {$colour}.
   *[other] Tu connais {$n} pions d’un autre chiffre que {$colour}.
  }
rest = Les tours {$round} et {$other} n’ont aucun chiffre en commun, et ils ont {$marks} en tout. { $n ->
    [0] Cela remplit le code.
    [1] Il reste un trou pour les autres chiffres.
   *[other] Il reste {$n} trous pour les autres chiffres.
  }
no-colour = Mais alors il ne reste aucun chiffre pour le trou {$hole}.
too-few-pegs = Mais alors les chiffres qui restent ne remplissent pas les {$holes} trous.
too-many-blacks = Le tour {$round} aurait alors un taureau pour {$pegs}, mais il a {$has}.
too-few-blacks = { $n ->
    [0] Le tour {$round} n’aurait alors aucun taureau, mais il a {$has}.
   *[other] Le tour {$round} n’aurait alors de taureau que pour {$pegs}, mais il a {$has}.
  }
no-black-to-gain = { $n ->
    [1] Mais le tour {$round} a un taureau de plus que le tour {$other}, et aucun pion changé ne pourrait alors le gagner.
   *[other] Mais le tour {$round} a {$n} taureaux de plus que le tour {$other}, et les pions changés ne pourraient alors pas en gagner autant.
  }
nothing = { $n ->
    [0] Il n’y a pas encore de marques à étudier. Joue d’abord une ligne, n’importe laquelle.
   *[other] Les marques ne disent rien de plus sur un trou ou un chiffre. Joue une autre ligne.
  }
