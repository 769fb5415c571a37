# The sentences that differ in Bulls and Cows, in Spanish. The translation is model-made.

blacks = { $n ->
    [1] 1 toro
   *[other] {$n} toros
  }
whites = { $n ->
    [1] 1 vaca
   *[other] {$n} vacas
  }
ask-pegs = ¿Qué dígitos pueden llenar el código?
ask-blacks = Cuenta sus toros. ¿Qué fichas pueden estar en su hueco?
ask-no-blacks = Ahí no hay toros. ¿Qué te dice eso?
ask-marks = Cuenta todas sus marcas, toros y vacas. ¿Qué fichas pueden haber ganado una?
ask-changed-holes = ¿Qué huecos cambiaron, y qué pasó con los toros?
ask-changed-colours = ¿Qué dígitos cambiaron, y qué pasó con el número de marcas?
ask-rest = Suma sus marcas. ¿Cuántos huecos quedan para los otros dígitos?
ask-groups = Cuenta sus marcas. ¿Cuántos de sus dígitos están en el código?
ask-room = Los otros dígitos también necesitan huecos. ¿Cuántos quedan para {$colour}?
no-blacks = { $n ->
    [1] La ronda {$list} no tiene toros.
   *[other] Las rondas {$list} no tienen toros.
  }
marked-black = En la ronda {$round} hay un toro sobre {$peg}.
marked-white = En la ronda {$round} hay una vaca sobre {$peg}. Es un dígito correcto en otro hueco.
black-gained-here = La ronda {$round} solo se distingue de la {$other} en el hueco {$hole}, y tiene un toro más.
unchanged-here = Las rondas {$round} y {$other} solo se distinguen en el hueco {$hole}, y tienen los mismos toros. Ninguna acierta en ese hueco.
room = { $n ->
    [1] La ronda {$round} tiene {$marks}. Hace falta al menos una ficha que no sea {$colour}.
   *[other] La ronda {$round} tiene {$marks}. Hacen falta al menos {$n} fichas que no sean {$colour}.
  }
room-with-known = La ronda {$round} tiene {$marks}. Con las fichas que conoces, son al menos {$n} que no son {$colour}.
room-known = { $n ->
    [1] Conoces una ficha que no es {$colour}.
   *[other] Conoces {$n} fichas que no son {$colour}.
  }
rest = Las rondas {$round} y {$other} no comparten ningún dígito, y juntas tienen {$marks}. { $n ->
    [0] Eso llena el código.
    [1] Queda un hueco para los otros dígitos.
   *[other] Quedan {$n} huecos para los otros dígitos.
  }
no-colour = Pero entonces no queda dígito para el hueco {$hole}.
too-few-pegs = Pero entonces los dígitos que quedan no llenan los {$holes} huecos.
no-black-to-gain = { $n ->
    [1] Pero la ronda {$round} tiene un toro más que la {$other}, y entonces ninguna ficha cambiada podría ganarlo.
   *[other] Pero la ronda {$round} tiene {$n} toros más que la {$other}, y entonces las fichas cambiadas no podrían ganar tantos.
  }
nothing = { $n ->
    [0] Aún no hay marcas en las que pensar. Juega primero cualquier fila.
   *[other] Las marcas no dicen nada más de un hueco o un dígito. Juega otra fila.
  }
