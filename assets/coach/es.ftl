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
and = {$others} y {$last}
or = {$others} ni {$last}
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
    [1] 1 marca negra
   *[other] {$n} marcas negras
  }
marks = { $n ->
    [1] 1 marca
   *[other] {$n} marcas
  }
times = { $n ->
    [1] una vez
   *[other] {$n} veces
  }
peg = {$colour} en el hueco {$hole}
repeated-peg = {$colour} {$times}
earned = {$black} en negro y {$white} en blanco
is = { $n ->
    [1] el hueco {$list} es {$colour}
   *[other] en los huecos {$list} va el {$colour}
  }
is-not = el {$colour} no va en el hueco {$list}
in = { $n ->
    [1] el {$colours} está en el código
   *[other] {$colours} están en el código
  }
out = { $n ->
    [1] el {$colours} no está en el código
   *[other] {$colours} no están en el código
  }
at-least = { $n ->
    [1] el {$colours} está al menos {$times} en el código
   *[other] {$colours} están al menos {$times} cada uno
  }
only = { $n ->
    [1] el {$colours} está solo {$times} en el código
   *[other] {$colours} están solo {$times} cada uno
  }
at-most = { $n ->
    [1] el {$colours} está como mucho {$times} en el código
   *[other] {$colours} están como mucho {$times} cada uno
  }
none-in-place = ninguna ficha de la ronda {$round} está en su hueco
no-other-in-place = ninguna otra ficha de la ronda {$round} está en su hueco
that-leaves = Solo queda {$pegs}.
no-place-for = No queda hueco para {$colours}.
so = Así que {$facts}.
look = Mira {$rounds}.
compare = Compara {$rounds}.
look-at-known = Mira lo que ya sabes.
ask-place = ¿Dónde puede ir aún el {$colour}?
ask-pegs = ¿Qué colores pueden llenar el código?
ask-blacks = Cuenta sus marcas negras. ¿Qué fichas pueden estar en su hueco?
ask-no-blacks = No tiene marcas negras. ¿Qué te dice eso?
ask-marks = Cuenta todas sus marcas, negras y blancas. ¿Qué fichas pueden haber ganado una?
ask-no-marks = No tiene ninguna marca. ¿Qué te dice eso?
ask-marked = Cada marca está sobre su ficha. ¿Qué dice de ella?
ask-changed-holes = ¿Qué huecos cambiaron, y qué pasó con las marcas negras?
ask-changed-colours = ¿Qué colores cambiaron, y qué pasó con el número de marcas?
ask-suppose = Supón que {$fact}. ¿Qué falla?
ask-rest = Suma sus marcas. ¿Cuántos huecos quedan para los otros colores?
ask-room = Los otros colores también necesitan huecos. ¿Cuántos quedan para el {$colour}?
ask-exact = ¿Qué puedes saber del {$colour}?
last-holes = { $n ->
    [1] El {$colour} está en el código, y solo le queda {$holes}.
   *[other] El {$colour} está {$times} en el código, y solo le quedan {$holes}.
  }
used-up = El {$colour} está solo {$times} en el código, y ya ocupa {$holes}.
all-pegs-known = Ya se conocen las {$n} fichas: {$pegs}. No cabe ninguna más.
must-fill = { $n ->
    [0] Todos los colores menos el {$colour} están descartados.
   *[other] Sin el {$colour}, solo se llenarían {$n} de los {$holes} huecos.
  }
blacks-known = { $n ->
    [0] La ronda {$round} no tiene marcas negras. Una ficha en su hueco habría ganado una.
   *[other] La ronda {$round} tiene {$blacks}, y ya sabes por qué: {$pegs}.
  }
blacks-needed = { $n ->
    [1] La ronda {$round} tiene {$blacks}. Solo una de sus fichas puede estar aún en su hueco: {$pegs}.
   *[other] La ronda {$round} tiene {$blacks}. Solo {$n} de sus fichas pueden estar aún en su hueco: {$pegs}.
  }
marks-known = { $n ->
    [0] La ronda {$round} no tiene ninguna marca. Un color del código habría ganado una.
   *[other] La ronda {$round} tiene {$marks}, y ya sabes por qué: {$pegs}. Sus otras fichas no ganaron nada.
  }
all-marked = Todas las fichas de la ronda {$round} ganaron una marca.
marks-needed = { $n ->
    [1] La ronda {$round} tiene {$marks}. Solo una de sus fichas puede haberla ganado: {$pegs}.
   *[other] La ronda {$round} tiene {$marks}. Solo {$n} de sus fichas pueden haber ganado una: {$pegs}.
  }
must-earn = { $n ->
    [0] La ronda {$round} tiene {$marks}, y solo el {$colour} puede haber ganado algo.
   *[other] La ronda {$round} tiene {$marks}. Sin el {$colour} tendría como mucho {$n}.
  }
cannot-earn = { $n ->
    [0] El {$colour} está {$times} en la ronda {$round}, pero esa ronda solo tiene {$marks}.
   *[other] El {$colour} está {$times} en la ronda {$round}. Esa ronda tiene {$marks}, y otros colores ganaron {$n}.
  }
cannot-earn-each = { $n ->
    [0] El {$colour} está {$times} en la ronda {$round}, y cada vez ganaría una marca. Pero esa ronda solo tiene {$marks}.
   *[other] El {$colour} está {$times} en la ronda {$round}, y cada vez ganaría una marca. Pero esa ronda tiene {$marks}, y otros colores ganaron {$n}.
  }
marked-black = En la ronda {$round} hay una marca negra sobre el {$peg}.
marked-white = En la ronda {$round} hay una marca blanca sobre el {$peg}. Es un color correcto en otro hueco.
unmarked = En la ronda {$round} no hay marca sobre el {$peg}.
black-gained-here = La ronda {$round} solo se distingue de la {$other} en el hueco {$hole}, y tiene una marca negra más.
black-gained = { $n ->
    [1] La ronda {$round} tiene una marca negra más que la {$other}. De las fichas que cambiaron, solo pudo ganarla {$pegs}.
   *[other] La ronda {$round} tiene {$n} marcas negras más que la {$other}. De las fichas que cambiaron, solo pudieron ganarlas {$pegs}.
  }
unchanged-here = Las rondas {$round} y {$other} solo se distinguen en el hueco {$hole}, y tienen las mismas marcas negras. Ninguna acierta en ese hueco.
unchanged = Las rondas {$round} y {$other} tienen las mismas marcas negras, y el hueco {$hole} es la única diferencia que puede contar. Ninguna acierta en ese hueco.
mark-gained = { $n ->
    [1] La ronda {$round} tiene una marca más que la {$other}. De sus fichas nuevas, solo pudo ganarla el {$pegs}.
   *[other] La ronda {$round} tiene {$n} marcas más que la {$other}. De sus fichas nuevas, solo pudieron ganarlas {$pegs}.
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
    [1] La ronda {$round} tiene {$marks}. Hace falta al menos una ficha que no sea de color {$colour}.
   *[other] La ronda {$round} tiene {$marks}. Hacen falta al menos {$n} fichas que no sean de color {$colour}.
  }
room-with-known = La ronda {$round} tiene {$marks}. Con las fichas que conoces, son al menos {$n} que no son de color {$colour}.
room-known = { $n ->
    [1] Conoces una ficha que no es de color {$colour}.
   *[other] Conoces {$n} fichas que no son de color {$colour}.
  }
exact = Es así en todos los códigos que encajan con {$rounds}. No hay una forma corta de verlo.
suppose = Supón que {$fact}.
still-supposing = Sigue suponiendo que {$fact}.
if-then = Si {$fact}, entonces {$then}.
supposed-wrongly = Eso no puede ser, así que {$fact}.
same-for = Lo mismo vale para {$colours}.
no-colour = Pero entonces no queda color para el hueco {$hole}.
no-hole = { $n ->
    [0] Pero entonces no queda hueco para el {$colour}, que está en el código.
   *[other] Pero entonces quedan muy pocos huecos para el {$colour}.
  }
too-often = Pero entonces sobra {$colour}. Está como mucho {$times} en el código.
too-many-pegs = Pero eso son {$n} fichas para solo {$holes} huecos: {$pegs}.
too-few-pegs = Pero entonces los colores que quedan no llenan los {$holes} huecos.
too-many = Entonces en la ronda {$round} habría marca para {$pegs}, pero tiene {$has}.
too-many-blacks = Entonces en la ronda {$round} habría marca negra para {$pegs}, pero tiene {$has}.
too-few = { $n ->
    [0] Entonces en la ronda {$round} no habría marcas, pero tiene {$has}.
   *[other] Entonces en la ronda {$round} solo habría marca para {$pegs}, pero tiene {$has}.
  }
too-few-blacks = { $n ->
    [0] Entonces en la ronda {$round} no habría marcas negras, pero tiene {$has}.
   *[other] Entonces en la ronda {$round} solo habría marca negra para {$pegs}, pero tiene {$has}.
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
ruled-out-title = La ronda {$round} lo descarta.
ruled-out = Si este fuera el código, la ronda {$round} habría ganado {$would}. Ganó {$has}.
ruled-out-elsewhere = Si este fuera el código, las marcas de la ronda {$round} estarían sobre otras fichas.
broken-title = ¡Descifrado!
broken = { $n ->
    [1] Era el único código que quedaba.
   *[other] Aún eran posibles {$n} códigos, y elegiste el correcto.
  }
best-title = La mejor
best = Ninguna otra jugada habría sido mejor.
strong-title = Muy buena
strong = Fue casi tan buena como la mejor.
good-title = Buena
good = Podía ser el código, pero otra jugada te habría dicho más.
probe-title = Buen sondeo
probe = No podía ser el código, pero valía la pena por lo que dicen sus marcas.
weak-title = Floja
weak = Demasiados códigos le darían las mismas marcas, así que podía decirte poco.
impossible-title = No podía ser el código
repeated-title = Ya jugada
repeated = Es otra vez la jugada de la ronda {$round}, así que no dijo nada nuevo.
codes-left = { $before ->
    [1] Solo quedaba un código.
   *[other] Dejó {$after} de {$before} códigos.
  }
best-is-a-probe = La mejor jugada era un sondeo. No podía ser el código, pero sus marcas habrían dicho más.
nothing-new = No te dijo nada nuevo.
right = { $n ->
    [0] ¡Correcto! Fin de la lección.
   *[other] ¡Correcto!
  }
alike-title = Casi.
alike = Ganaría las mismas marcas si el código fuera {$one} o si fuera {$other}. Pon dos de los tres colores, pero solo uno de ellos en el hueco 3.
lesson-marks = Leer las marcas
lesson-marks-idea = Negra: su hueco. Blanca: otro hueco.
lesson-marks-1 = Encuentra la fila de colores oculta. Las dos fichas de la ronda 1 ganaron marca blanca: buenos colores, otros huecos. Toca dos colores y compruébalos.
lesson-marks-1-why = Dos colores correctos en dos huecos equivocados deben intercambiarse.
lesson-marks-2 = Una marca no dice qué ficha la ganó. La ronda 2 no tiene marca negra, así que el azul no va en el hueco 1. ¿Qué ficha ganó la negra de la ronda 1?
lesson-marks-2-why = El rojo ganó la marca negra de la ronda 1, y el amarillo la blanca de la ronda 2.
lesson-repeats = Colores repetidos
lesson-repeats-idea = Un color puede estar más de una vez.
lesson-repeats-1 = La ronda 1 tiene dos marcas negras, así que el código tiene dos azules. La ronda 2 no tiene negras, así que el hueco 1 no es azul. ¿Ganó marca el rojo?
lesson-repeats-1-why = Cada ficha del código da una marca como mucho. Por eso tres azules ganaron solo dos.
lesson-repeats-2 = Las tres fichas de la ronda 1 ganaron marca, así que el código tiene dos rojas y una azul. Dos deben intercambiarse. La ronda 2 muestra cuál se queda.
lesson-repeats-2-why = El rojo se queda en el hueco 1, y el otro rojo se cambia con el azul.
lesson-no-marks = Una fila sin marcas
lesson-no-marks-idea = Ninguna marca es una buena noticia.
lesson-no-marks-1 = La ronda 1 no tiene marcas, así que ninguno de sus colores está en el código. ¿Qué queda?
lesson-no-marks-1-why = Una sola fila descartó tres colores.
lesson-no-marks-2 = La ronda 1 descarta el azul y el rojo. Así que solo una ficha de la ronda 3 pudo ganar su marca. La ronda 2 muestra los otros colores.
lesson-no-marks-2-why = Un color descartado es un buen relleno: las marcas vienen de las otras fichas.
lesson-counting = Contar colores
lesson-counting-idea = Primero los colores, luego sus huecos.
lesson-counting-1 = Una fila de un solo color muestra cuántas veces está en el código. Las rondas 1 y 2 te dan las tres fichas. La ronda 3 muestra dónde no van.
lesson-counting-1-why = Una azul y dos rojas llenan el código, así que no cabe otro color.
lesson-counting-2 = Las rondas 1 y 2 cuentan el azul, el rojo y el amarillo. Juntos suman una sola ficha. ¿Qué llena los otros dos huecos?
lesson-counting-2-why = El verde no estaba en ninguna fila, y aun así pudiste contarlo.
lesson-comparing = Comparar dos filas
lesson-comparing-idea = Cambia una ficha y mira las marcas.
lesson-comparing-1 = Cada ronda cambia aquí una ficha de la de abajo. Si aparece una marca negra, la ficha nueva está en su hueco. Si aparece una blanca, va en otro.
lesson-comparing-1-why = El rojo y el verde trajeron una marca negra. El amarillo trajo una blanca, y solo le quedaba el hueco 1.
lesson-comparing-2 = Solo cambió el hueco 3, y las marcas siguieron igual. ¿Qué dice eso del rojo y el amarillo en el hueco 3?
lesson-comparing-2-why = Si alguno fuera ahí, las dos rondas tendrían marcas distintas.
lesson-supposing = Suponer
lesson-supposing-idea = ¿No avanzas? Prueba una idea y mira si falla.
lesson-supposing-1 = Una ficha de la ronda 1 está en su hueco, y las otras dos deben intercambiarse. Supón que es la azul. ¿Encaja ese código con la ronda 2? Si no, prueba la roja.
lesson-supposing-1-why = El azul y el amarillo dan marcas equivocadas en la ronda 2. Así que se queda el rojo.
lesson-supposing-2 = Supón que el azul no está en el código. ¿Cuántos colores harían falta para las dos rondas? Forma una fila que pueda ser el código.
lesson-supposing-2-why = Sin azul harían falta cuatro colores en tres huecos. Así que el azul está.
lesson-probing = Una jugada que no puede ganar
lesson-probing-idea = A veces es mejor preguntar que adivinar.
lesson-probing-1 = En los huecos 1 y 2 va el azul, y tres colores han fallado en el hueco 3. Forma una fila que pueda ser el código.
lesson-probing-1-why = El hueco 3 es verde, rosa o marrón. Probarlos uno a uno puede costar tres rondas más.
lesson-probing-2 = Forma una fila cuyas marcas muestren si el hueco 3 es verde, rosa o marrón. No hace falta que pueda ser el código.
lesson-probing-2-why = Cada uno de los tres códigos da otras marcas a esta fila. Así ganas seguro en la ronda siguiente.
