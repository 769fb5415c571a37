# The coach's sentences in Spanish, in the order of `en.ftl`. The translation is model-made.

colour-1 = azul
colour-2 = rojo
colour-3 = amarillo
colour-4 = verde
colour-5 = rosa
colour-6 = marrón
colour-7 = naranja
colour-8 = morado
colour-9 = cian
colour-10 = lima
the = el {$name}
and = {$others} y {$last}
or = {$others} ni {$last}
either = {$others} o {$last}
and-clause = {$others}, y {$last}
rounds = { $n ->
    [1] la ronda {$list}
   *[other] las rondas {$list}
  }
holes = { $n ->
    [1] el hueco {$list}
   *[other] los huecos {$list}
  }
blacks = { $n ->
    [0] cero marcas negras
    [1] 1 marca negra
   *[other] {$n} marcas negras
  }
whites = { $n ->
    [1] 1 marca blanca
   *[other] {$n} marcas blancas
  }
marks = { $n ->
    [0] cero marcas
    [1] 1 marca
   *[other] {$n} marcas
  }
times = { $n ->
    [1] una vez
   *[other] {$n} veces
  }
number = { $n ->
    [1] un
    [2] dos
    [3] tres
    [4] cuatro
   *[other] {$n}
  }
peg = {$colour} en el hueco {$hole}
repeated-peg = {$colour} {$times}
is = { $n ->
    [1] {$colour} va en el hueco {$list}
   *[other] {$colour} va en los huecos {$list}
  }
is-not = {$colour} no va en el hueco {$list}
are-not = {$colours} no van en el hueco {$hole}
in = { $n ->
    [1] {$colours} está en el código
   *[other] {$colours} están en el código
  }
out = { $n ->
    [1] {$colours} no está en el código
   *[other] {$colours} no están en el código
  }
at-least = { $n ->
    [1] {$colours} está al menos {$times} en el código
   *[other] {$colours} están al menos {$times} cada uno
  }
only = { $n ->
    [1] {$colours} está solo {$times} en el código
   *[other] {$colours} están solo {$times} cada uno
  }
at-most = { $n ->
    [1] {$colours} está como mucho {$times} en el código
   *[other] {$colours} están como mucho {$times} cada uno
  }
none-in-place = ahí ninguna ficha está en su hueco
no-other-in-place = ahí ninguna otra ficha está en su hueco
group-exact = { $n ->
    [1] exactamente {$count} hueco lleva {$colours}
   *[other] exactamente {$count} huecos llevan {$colours}
  }
group-rest = { $n ->
    [1] el otro lleva {$colours}
   *[other] los otros {$count} llevan {$colours}
  }
group-least = { $n ->
    [1] al menos {$count} hueco lleva {$colours}
   *[other] al menos {$count} huecos llevan {$colours}
  }
group-most = { $n ->
    [1] como mucho uno lleva {$colours}
   *[other] como mucho {$count} llevan {$colours}
  }
that-leaves = Eso deja {$pegs}.
no-place-for = No queda hueco para {$colours}.
so = Así que {$facts}.
look = Mira {$rounds}.
compare = Compara {$rounds}.
look-at-known = Mira lo que ya sabes.
ask-place = ¿Dónde puede ir aún {$colour}?
ask-pegs = ¿Qué colores pueden llenar el código?
ask-blacks = Cuenta sus marcas negras. ¿Qué fichas pueden estar en su hueco?
ask-no-blacks = Ahí no hay marcas negras. ¿Qué te dice eso?
ask-marks = Cuenta todas sus marcas, negras y blancas. ¿Qué fichas pueden haber ganado una?
ask-no-marks = Ahí no hay ninguna marca. ¿Qué te dice eso?
ask-marked = Cada marca está sobre su ficha. ¿Qué dice de ella?
ask-changed-holes = ¿Qué huecos cambiaron, y qué pasó con las marcas negras?
ask-changed-colours = ¿Qué colores cambiaron, y qué pasó con el número de marcas?
ask-suppose = Supón que {$fact}. ¿Qué falla?
ask-rest = Suma sus marcas. ¿Cuántos huecos quedan para los otros colores?
ask-groups = Cuenta sus marcas. ¿Cuántas fichas del código tienen uno de sus colores?
ask-room = Los otros colores también necesitan huecos. ¿Cuántos quedan para {$colour}?
ask-exact = ¿Qué puedes saber sobre {$colour}?
last-holes = { $n ->
    [1] {$colour} ya solo puede ir en {$holes}.
   *[other] {$colour} está {$times}, así que ocupa {$holes}.
  }
used-up = {$colour} está solo {$times}, en {$holes}.
all-pegs-known = El código ya está lleno: {$pegs}.
must-fill = { $n ->
    [0] Solo queda {$colour}.
    [1] Sin {$colour} solo se llena un hueco.
   *[other] Sin {$colour} solo se llenan {$n} huecos.
  }
no-blacks = { $n ->
    [1] La ronda {$list} no tiene marcas negras.
   *[other] Las rondas {$list} no tienen marcas negras.
  }
no-marks = { $n ->
    [1] La ronda {$list} no tiene marcas.
   *[other] Las rondas {$list} no tienen marcas.
  }
has-marks = La ronda {$round} tiene {$marks}.
blacks-known = La ronda {$round} solo tiene {$blacks}, por {$pegs}.
blacks-needed = { $n ->
    [1] La ronda {$round} tiene {$blacks}, y solo una ficha puede estar en su hueco.
   *[other] La ronda {$round} tiene {$blacks}, y solo {$n} fichas pueden estar en su hueco.
  }
marks-known = La ronda {$round} solo tiene {$marks}, por {$pegs}.
all-marked = Cada ficha de la ronda {$round} tiene marca.
marks-needed = { $n ->
    [1] La ronda {$round} tiene {$marks}, y solo una ficha puede ganarla.
   *[other] La ronda {$round} tiene {$marks}, y solo {$n} fichas pueden ganarlas.
  }
must-earn = { $n ->
    [0] La ronda {$round} tiene {$marks}, y sin {$colour} no tendría ninguna.
   *[other] La ronda {$round} tiene {$marks}, y sin {$colour} tendría como mucho {$n}.
  }
cannot-earn = { $n ->
    [0] La ronda {$round} repite {$colours}, pero solo tiene {$marks}.
   *[other] La ronda {$round} repite {$colours}, pero solo tiene {$marks}, y otras fichas se llevan {$n}.
  }
cannot-earn-each = { $n ->
    [0] La ronda {$round} repite {$colours}, y cada vez daría una marca. Solo tiene {$marks}.
   *[other] La ronda {$round} repite {$colours}, y cada vez daría una marca. Solo tiene {$marks}, y otras fichas se llevan {$n}.
  }
marked-black = En la ronda {$round} hay una marca negra sobre {$peg}.
marked-white = En la ronda {$round} hay una marca blanca sobre {$peg}.
unmarked = En la ronda {$round} no hay marca sobre {$peg}.
black-gained-here = La ronda {$round} solo se distingue de la {$other} en el hueco {$hole}, y tiene una marca negra más.
black-gained = { $n ->
    [1] La ronda {$round} tiene {$blacks} más que la {$other}, y solo una ficha cambiada puede estar en su hueco.
   *[other] La ronda {$round} tiene {$blacks} más que la {$other}, y solo {$n} fichas cambiadas pueden estar en su hueco.
  }
unchanged-here = Las rondas {$round} y {$other} solo se distinguen en el hueco {$hole}, y tienen las mismas marcas negras.
unchanged = Las rondas {$round} y {$other} tienen {$blacks} cada una. Fuera del hueco {$hole}, sus fichas son iguales o ya están descartadas ahí.
mark-gained = { $n ->
    [1] La ronda {$round} tiene una marca más que la {$other}, y solo pudo ganarla {$pegs}.
   *[other] La ronda {$round} tiene {$n} marcas más que la {$other}, y solo se explican por {$pegs}.
  }
nothing-lost = { $n ->
    [0] La ronda {$round} tiene tantas marcas como la {$other}, aunque sus fichas nuevas no pueden ganar ninguna. Quitar {$pegs} no costó ninguna marca.
    [1] La ronda {$round} tiene una marca más que la {$other}, todo lo que pueden ganar sus fichas nuevas. Quitar {$pegs} no costó ninguna marca.
   *[other] La ronda {$round} tiene {$n} marcas más que la {$other}, todo lo que pueden ganar sus fichas nuevas. Quitar {$pegs} no costó ninguna marca.
  }
rest = Las rondas {$round} y {$other} no comparten ningún color, y juntas tienen {$marks}. { $n ->
    [0] Eso llena el código.
    [1] Queda un hueco para los otros colores.
   *[other] Quedan {$n} huecos para los otros colores.
  }
room = { $n ->
    [1] La ronda {$round} tiene {$marks}. Hace falta al menos una ficha que no sea {$colour}.
   *[other] La ronda {$round} tiene {$marks}. Hacen falta al menos {$n} fichas que no sean {$colour}.
  }
room-with-known = La ronda {$round} tiene {$marks}. Con las fichas que conoces, son al menos {$n} que no son {$colour}.
room-known = { $n ->
    [1] Conoces una ficha que no es {$colour}.
   *[other] Conoces {$n} fichas que no son {$colour}.
  }
exact = Es así en todos los códigos que encajan con {$rounds}. No hay una forma corta de verlo.
suppose = Supón que {$fact}.
still-supposing = Sigue suponiendo que {$fact}.
supposed-wrongly = Así que en realidad {$fact}.
same-for = Lo mismo vale para {$colours}.
no-colour = Pero entonces no queda color para el hueco {$hole}.
no-hole = { $n ->
    [0] Pero entonces no queda hueco para {$colour}, que está en el código.
   *[other] Pero entonces quedan muy pocos huecos para {$colour}.
  }
too-often = Pero entonces sobra {$colour}. Está como mucho {$times} en el código.
too-many-pegs = Pero eso son {$n} fichas para solo {$holes} huecos: {$pegs}.
too-few-pegs = Pero entonces los colores que quedan no llenan los {$holes} huecos.
too-many = Entonces la ronda {$round} tendría {$would}, por {$pegs}, pero tiene {$has}.
too-many-blacks = Entonces la ronda {$round} tendría {$would}, pero tiene {$has}.
too-few = { $n ->
    [0] Entonces en la ronda {$round} no habría marcas, pero tiene {$has}.
   *[other] Entonces en la ronda {$round} solo habría marca para {$pegs}, pero tiene {$has}.
  }
too-few-blacks = { $n ->
    [0] Pero la ronda {$round} tiene {$has}, y ninguna ficha podría estar en su hueco.
   *[other] Pero la ronda {$round} tiene {$has}, y solo quedaría {$pegs}.
  }
no-black-to-gain = { $n ->
    [1] Pero la ronda {$round} tiene una marca negra más que la {$other}, y entonces ninguna ficha cambiada podría ganarla.
   *[other] Pero la ronda {$round} tiene {$n} marcas negras más que la {$other}, y entonces las fichas cambiadas no podrían ganar tantas.
  }
no-mark-to-gain = { $n ->
    [1] Pero la ronda {$round} tiene una marca más que la {$other}, y entonces ninguna ficha nueva podría ganarla.
   *[other] Pero la ronda {$round} tiene {$n} marcas más que la {$other}, y entonces sus fichas nuevas no podrían ganar tantas.
  }
wrong-note-title = Una de tus notas está mal.
wrong-note = Anotaste que {$note}. Ningún código que encaja con {$rounds} es así.
unsure-note-title = Una de tus notas es solo una corazonada.
unsure-note = Anotaste que {$note}. Las marcas aún no lo muestran, y no se deduce nada más de ellas.
solved-title = Ya se conocen todos los huecos.
solved = El código es {$code}.
nothing-title = Esta vez no hay pista.
nothing = { $n ->
    [0] Aún no hay marcas en las que pensar. Juega primero cualquier fila.
   *[other] Las marcas no dicen nada más de un hueco o un color. Juega otra fila.
  }
nothing-follows = No se deduce nada más. Códigos que quedan: {$count}
ruled-out-title = La ronda {$round} lo descarta.
ruled-out = Si este fuera el código, la ronda {$round} tendría {$would}. Pero tiene {$has}.
ruled-out-peg = Si este fuera el código, {$peg} tendría {$would} en la ronda {$round}. Pero tiene {$has}.
broken-title = ¡Descifrado!
broken = { $n ->
    [1] Era el único código que quedaba.
   *[other] Aún eran posibles {$n} códigos, y elegiste el correcto.
  }
best-title = La mejor
best = Ninguna otra jugada habría sido mejor.
strong-title = Muy buena
good-title = Buena
probe = No podía ser el código, pero sus marcas decían más que ninguna.
both-probes = Ninguna de las dos podía ser el código.
weak-title = Floja
wasted-title = Desperdiciada
repeated = Es otra vez la jugada de la ronda {$round}.
more-groups = La mejor jugada reparte los códigos en más grupos: {$best} en vez de {$own}.
smaller-groups = En el peor caso, la mejor jugada deja menos códigos: {$best} en vez de {$own}.
could-win = La mejor jugada además podía ganar de inmediato.
easier-groups = La mejor jugada deja grupos de códigos más rápidos de resolver.
codes-left = Tu jugada dejó {$after} de {$before} códigos.
lucky = Con suerte, tu jugada dejó solo {$after} de {$before} códigos.
unlucky = Con mala suerte, tu jugada dejó {$after} de {$before} códigos.
one-left = Solo quedaba un código.
nothing-new = No te dijo nada nuevo.
right = ¡Correcto!
shown = Esta fila es la respuesta.
next-lesson = Fin de la lección. Sigue: {$name}.
last-lesson = Era la última lección. Ahora prueba un enigma.
drill = Forma el único código que encaja.
drill-probe = Forma una fila cuyas marcas distingan estos códigos: {$codes}.
alike-title = Casi.
alike = Ganaría las mismas marcas si el código fuera {$one} o si fuera {$other}.
alike-tip = Pon dos de los tres colores, pero solo uno de ellos en el hueco dudoso.
lesson-marks = Leer las marcas
lesson-marks-idea = Negra: su hueco. Blanca: otro hueco.
lesson-marks-technique = Negras
lesson-marks-mistake = Leer mal una marca
lesson-marks-1 = Encuentra la fila de colores oculta. Las dos fichas de la ronda 1 ganaron marca blanca: buenos colores, otros huecos. Toca dos colores y compruébalos.
lesson-marks-1-why = Dos colores correctos en dos huecos equivocados deben intercambiarse.
lesson-marks-2 = Una marca no dice qué ficha la ganó. La ronda 2 no tiene marca negra, así que el azul no va en el hueco 1. ¿Qué ficha ganó la negra de la ronda 1?
lesson-marks-2-why = El rojo ganó la marca negra de la ronda 1, y el amarillo la blanca de la ronda 2.
lesson-repeats = Colores repetidos
lesson-repeats-idea = Un color puede estar más de una vez.
lesson-repeats-technique = Repetidos
lesson-repeats-mistake = Contar mal un color repetido
lesson-repeats-1 = La ronda 1 tiene dos marcas negras, así que el código tiene dos azules. La ronda 2 no tiene negras, así que el hueco 1 no es azul. ¿Ganó marca el rojo?
lesson-repeats-1-why = Cada ficha del código da una marca como mucho. Por eso tres azules ganaron solo dos.
lesson-repeats-2 = Las tres fichas de la ronda 1 ganaron marca, así que el código tiene dos rojas y una azul. Dos deben intercambiarse. La ronda 2 muestra cuál se queda.
lesson-repeats-2-why = El rojo se queda en el hueco 1, y el otro rojo se cambia con el azul.
lesson-no-marks = Una fila sin marcas
lesson-no-marks-idea = Ninguna marca es una buena noticia.
lesson-no-marks-technique = Sin marcas
lesson-no-marks-mistake = Jugar un color descartado
lesson-no-marks-1 = La ronda 1 no tiene marcas, así que ninguno de sus colores está en el código. ¿Qué queda?
lesson-no-marks-1-why = Una sola fila descartó tres colores.
lesson-no-marks-2 = La ronda 1 descarta el azul y el rojo. Así que solo una ficha de la ronda 3 pudo ganar su marca. La ronda 2 muestra los otros colores.
lesson-no-marks-2-why = Un color descartado es un buen relleno: las marcas vienen de las otras fichas.
lesson-counting = Contar colores
lesson-counting-idea = Primero los colores, luego sus huecos.
lesson-counting-technique = Contar
lesson-counting-mistake = Contar mal los colores
lesson-counting-1 = Una fila de un solo color muestra cuántas veces está en el código. Las rondas 1 y 2 te dan las tres fichas. La ronda 3 muestra dónde no van.
lesson-counting-1-why = Una azul y dos rojas llenan el código, así que no cabe otro color.
lesson-counting-2 = Las rondas 1 y 2 cuentan el azul, el rojo y el amarillo. Juntos suman una sola ficha. ¿Qué llena los otros dos huecos?
lesson-counting-2-why = El verde no estaba en ninguna fila, y aun así pudiste contarlo.
lesson-comparing = Comparar dos filas
lesson-comparing-idea = Cambia una ficha y mira las marcas.
lesson-comparing-technique = Comparar
lesson-comparing-mistake = Pasar por alto una fila parecida
lesson-comparing-1 = Cada ronda cambia aquí una ficha de la de abajo. Si hay una marca negra más, la ficha nueva está en su hueco. Si hay una marca más en total, su color está en el código.
lesson-comparing-1-why = El rojo y el verde trajeron una marca negra. El amarillo trajo una blanca, y solo le quedaba el hueco 1.
lesson-comparing-2 = Solo cambió el hueco 3, y las marcas siguieron igual. ¿Qué dice eso del rojo y el amarillo en el hueco 3?
lesson-comparing-2-why = Si alguno fuera ahí, las dos rondas tendrían marcas distintas.
lesson-supposing = Suponer
lesson-supposing-idea = ¿No avanzas? Prueba una idea y mira si falla.
lesson-supposing-technique = Suponer
lesson-supposing-mistake = No comprobar la jugada con las filas
lesson-supposing-1 = Una ficha de la ronda 1 está en su hueco, y las otras dos deben intercambiarse. Supón que es la azul. ¿Encaja ese código con la ronda 2? Si no, prueba la roja.
lesson-supposing-1-why = El azul y el amarillo dan marcas equivocadas en la ronda 2. Así que se queda el rojo.
lesson-supposing-2 = Supón que el azul no está en el código. ¿Cuántos colores harían falta para las dos rondas? Forma una fila que pueda ser el código.
lesson-supposing-2-why = Sin el azul harían falta cuatro colores en tres huecos. Así que el azul está.
lesson-probing = Una jugada que no puede ganar
lesson-probing-idea = A veces es mejor preguntar que adivinar.
lesson-probing-technique = Sondear
lesson-probing-mistake = Una jugada que dice poco
lesson-probing-1 = En los huecos 1 y 2 va el azul, y tres colores han fallado en el hueco 3. Forma una fila que pueda ser el código.
lesson-probing-1-why = El hueco 3 es verde, rosa o marrón. Probarlos uno a uno puede costar tres rondas más.
lesson-probing-2 = Forma una fila cuyas marcas muestren si el hueco 3 es verde, rosa o marrón. No hace falta que pueda ser el código.
lesson-probing-2-why = Cada uno de los tres códigos da otras marcas a esta fila. Así ganas seguro en la ronda siguiente.
