# The sentences that differ in Bulls and Cows, in French. The translation is model-made.

blacks = { $n ->
    [one] {$n} taureau
   *[other] {$n} taureaux
  }
whites = { $n ->
    [1] 1 vache
   *[other] {$n} vaches
  }
ask-pegs = Quels chiffres peuvent remplir le code ?
ask-blacks = Compte ses taureaux. Quels pions peuvent être dans le bon trou ?
ask-no-blacks = Il n’y a là aucun taureau. Qu’est-ce que cela t’apprend ?
ask-marks = Compte toutes ses marques, taureaux et vaches. Quels pions ont pu en gagner une ?
ask-changed-holes = Quels trous ont changé, et qu’est-il arrivé aux taureaux ?
ask-changed-colours = Quels chiffres ont changé, et qu’est-il arrivé au nombre de marques ?
ask-rest = Additionne leurs marques. Combien de trous reste-t-il pour les autres chiffres ?
ask-groups = Compte ses marques. Combien de ses chiffres sont dans le code ?
ask-room = Les autres chiffres ont aussi besoin de trous. Combien en reste-t-il pour {$colour} ?
no-blacks = { $n ->
    [1] Le tour {$list} n’a aucun taureau.
   *[other] Les tours {$list} n’ont aucun taureau.
  }
ask-exact = Que peux-tu dire de ce chiffre : {$colour} ?
marked-black = Au tour {$round}, il y a un taureau sur {$peg}.
marked-white = Au tour {$round}, il y a une vache sur {$peg}. C’est un bon chiffre dans le mauvais trou.
black-gained-here = Le tour {$round} ne diffère du tour {$other} que par le trou {$hole}, et il a un taureau de plus.
unchanged-here = Les tours {$round} et {$other} ne diffèrent que par le trou {$hole}, et ont autant de taureaux. Aucun n’a donc le bon pion dans ce trou.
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
no-black-to-gain = { $n ->
    [1] Mais le tour {$round} a un taureau de plus que le tour {$other}, et aucun pion changé ne pourrait alors le gagner.
   *[other] Mais le tour {$round} a {$n} taureaux de plus que le tour {$other}, et les pions changés ne pourraient alors pas en gagner autant.
  }
nothing = { $n ->
    [0] Il n’y a pas encore de marques à étudier. Joue d’abord une ligne, n’importe laquelle.
   *[other] Les marques ne disent rien de plus sur un trou ou un chiffre. Joue une autre ligne.
  }
