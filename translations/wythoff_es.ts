<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>There are no hints while answers are hidden.</source>
        <translation>No hay pistas mientras las respuestas están ocultas.</translation>
    </message>
</context>
<context>
    <name>Amazons</name>
    <message>
        <source>Amazons</source>
        <translation>Amazonas</translation>
    </message>
    <message>
        <source>Move a queen, shoot an arrow, and wall the other in.</source>
        <translation>Mueve una dama, lanza una flecha y encierra a tu rival.</translation>
    </message>
    <message>
        <source>Click an amazon, then where she goes, then where her arrow lands.</source>
        <translation>Haz clic en una amazona, luego en la casilla a la que va y luego donde cae su flecha.</translation>
    </message>
    <message>
        <source>Write the rows with x for Left’s amazons, o for Right’s, . for a free square and # for a burnt one, as in x..|..o. The usual starts are 6x6 and 10x10.</source>
        <translation>Escribe las filas con la letra x para las amazonas de Izquierda, la letra o para las de Derecha, . para una casilla libre y # para una quemada (como en x..|..o). Las posiciones iniciales habituales son 6x6 y 10x10.</translation>
    </message>
    <message>
        <source>Left (solid)</source>
        <translation>Izquierda (rellenas)</translation>
    </message>
    <message>
        <source>Right (hollow)</source>
        <translation>Derecha (huecas)</translation>
    </message>
    <message>
        <source>Begin with one of your own amazons.</source>
        <translation>Empieza por una de tus amazonas.</translation>
    </message>
    <message>
        <source>That amazon is walled in.</source>
        <translation>Esa amazona está encerrada.</translation>
    </message>
    <message>
        <source>Now click where she goes.</source>
        <translation>Ahora haz clic en la casilla a la que va.</translation>
    </message>
    <message>
        <source>An amazon goes in a straight line, over free squares only.</source>
        <translation>Una amazona va en línea recta, y solo por casillas libres.</translation>
    </message>
    <message>
        <source>Now click where her arrow lands.</source>
        <translation>Ahora haz clic donde cae su flecha.</translation>
    </message>
    <message>
        <source>An arrow flies in a straight line, over free squares only.</source>
        <translation>Una flecha vuela en línea recta, y solo sobre casillas libres.</translation>
    </message>
    <message>
        <source>Move one of your amazons like a chess queen. From there she shoots an arrow, which also flies like a queen, and burns the square that it hits. Nothing passes over an amazon or a burnt square.</source>
        <translation>Mueve una de tus amazonas como una dama de ajedrez. Desde allí lanza una flecha, que también vuela como una dama y quema la casilla donde cae. Nada pasa por encima de una amazona ni de una casilla quemada.</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>Pierde quien no puede mover.</translation>
    </message>
</context>
<context>
    <name>AnswerWords</name>
    <message>
        <source>Not known: this lies beyond what is solved.</source>
        <translation>No se sabe: está más allá de lo resuelto.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>Ninguna jugada gana ante un juego óptimo.</translation>
    </message>
    <message>
        <source>Move %1.</source>
        <translation>Mueve %1.</translation>
    </message>
    <message>
        <source>Move to %1.</source>
        <translation>Mueve a %1.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n cold square(s).</source>
        <translation>
            <numerusform>Hay %n casilla fría.</numerusform>
            <numerusform>Hay %n casillas frías.</numerusform>
        </translation>
    </message>
    <message>
        <source>The slope is about %1.</source>
        <translation>La pendiente es aproximadamente %1.</translation>
    </message>
    <message>
        <source>Not known: no beam has been found.</source>
        <translation>No se sabe: no se ha encontrado ningún haz.</translation>
    </message>
</context>
<context>
    <name>AnswersDialog</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>BeamWords</name>
    <message>
        <source>slope 1/φ</source>
        <translation>pendiente 1/φ</translation>
    </message>
    <message>
        <source>slope φ</source>
        <translation>pendiente φ</translation>
    </message>
    <message>
        <source>%1 proved</source>
        <translation>%1 demostrada</translation>
    </message>
    <message>
        <source>%1 estimated</source>
        <translation>%1 estimada</translation>
    </message>
    <message>
        <source>%1 to %2 estimated</source>
        <translation>de %1 a %2, estimada</translation>
    </message>
</context>
<context>
    <name>BirthdaysWords</name>
    <message>
        <source>A value is born on the day that is the height of its tree. Of the %1 born by day %2, only 0 is lost for whoever starts.</source>
        <translation>Un valor nace el día que indica la altura de su árbol. De los %1 nacidos hasta el día %2, solo en el 0 pierde quien empieza.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>How many values are there?</source>
        <translation>¿Cuántos valores hay?</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Grundy value</source>
        <translation>Valor de Grundy</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>Only a sample of the cold squares is drawn.</source>
        <translation>Solo se dibuja una muestra de las casillas frías.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>%1 from pile %2</source>
        <translation>%1 del montón %2</translation>
    </message>
    <message>
        <source>coin %1</source>
        <translation>la moneda %1</translation>
    </message>
    <message>
        <source>%1 from the left end</source>
        <translation>%1 del extremo izquierdo</translation>
    </message>
    <message>
        <source>%1 from the right end</source>
        <translation>%1 del extremo derecho</translation>
    </message>
    <message>
        <source>%1 each from piles %2</source>
        <translation>%1 de cada uno de los montones %2</translation>
    </message>
    <message>
        <source>coins %1</source>
        <translation>las monedas %1</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>cubierta</translation>
    </message>
    <message>
        <source>which holds %1</source>
        <translation>que tiene %1</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>cara</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>ya no está libre</translation>
    </message>
    <message>
        <source>%1 into %2 pieces of %3</source>
        <translation>%1 en %2 trozos de %3</translation>
    </message>
    <message>
        <source>Left’s</source>
        <translation>de Izquierda</translation>
    </message>
    <message>
        <source>Right’s</source>
        <translation>de Derecha</translation>
    </message>
    <message>
        <source>the toad on %1</source>
        <translation>el sapo de %1</translation>
    </message>
    <message>
        <source>the frog on %1</source>
        <translation>la rana de %1</translation>
    </message>
    <message>
        <source>%1, arrow to %2</source>
        <translation>%1, flecha a %2</translation>
    </message>
    <message>
        <source>%1 from the pile</source>
        <translation>%1 del montón</translation>
    </message>
    <message>
        <source>A board that is drawn has at most %1 squares, and %2 along a side.</source>
        <translation>Un tablero que se dibuja tiene como máximo %1 casillas, y %2 por lado.</translation>
    </message>
    <message>
        <source>At most %1 piles can be drawn.</source>
        <translation>Se pueden dibujar como máximo %1 montones.</translation>
    </message>
</context>
<context>
    <name>Cakes</name>
    <message>
        <source>Give at most %1 cakes.</source>
        <translation>Indica como máximo %1 pasteles.</translation>
    </message>
    <message>
        <source>Cake %1 is missing.</source>
        <translation>Falta el pastel %1.</translation>
    </message>
    <message>
        <source>%1 is no cake.</source>
        <translation>%1 no es un pastel.</translation>
    </message>
    <message>
        <source>%1 is out of range: a cake’s sides are from 1 to %2.</source>
        <translation>%1 está fuera de rango: los lados de un pastel miden de 1 a %2.</translation>
    </message>
</context>
<context>
    <name>CakesWords</name>
    <message>
        <source>The greedy cut makes as many pieces as the side’s largest prime factor. Another cut is better for Left on %1% of these cakes; the share depends on their size.</source>
        <translation>El corte voraz hace tantos trozos como indica el mayor factor primo del lado. Otro corte es mejor para Izquierda en el %1% de estos pasteles; la proporción depende de su tamaño.</translation>
    </message>
    <message>
        <source>Cakes with both sides from 2 up</source>
        <translation>Pasteles con ambos lados de 2 o más</translation>
    </message>
    <message>
        <source>The greedy cut is wrong for Left</source>
        <translation>El corte voraz es un error para Izquierda</translation>
    </message>
    <message>
        <source>… for at least one player</source>
        <translation>… para al menos un jugador</translation>
    </message>
    <message>
        <source>… for the player who is ahead</source>
        <translation>… para quien lleva ventaja</translation>
    </message>
    <message>
        <source>Cakes of one row</source>
        <translation>Pasteles de una fila</translation>
    </message>
    <message>
        <source>Worth 1 + p + pq + …, for primes p ≥ q ≥ …</source>
        <translation>Valen 1 + p + pq + …, con primos p ≥ q ≥ …</translation>
    </message>
    <message>
        <source>Is the greedy cut the best?</source>
        <translation>¿Es el corte voraz el mejor?</translation>
    </message>
    <message>
        <source>Give the longest side.</source>
        <translation>Indica el lado más largo.</translation>
    </message>
</context>
<context>
    <name>CatalogueWords</name>
    <message>
        <source>Say from how many piles a move may take, from 1 to %1, as in moore:2.</source>
        <translation>Indica de cuántos montones se puede quitar en una jugada, de 1 a %1, como en moore:2.</translation>
    </message>
    <message>
        <source>Unknown game %1. The games are: %2.</source>
        <translation>Juego desconocido: %1. Los juegos son: %2.</translation>
    </message>
</context>
<context>
    <name>Census</name>
    <message>
        <source>%1 is out of range: give a number from %2 to %3.</source>
        <translation>%1 está fuera de rango: indica un número de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 was not expected.</source>
        <translation>No se esperaba %1.</translation>
    </message>
    <message>
        <source>Name one of the censuses: %1.</source>
        <translation>Indica uno de los recuentos: %1.</translation>
    </message>
</context>
<context>
    <name>ChallengePath</name>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Clear the progress</source>
        <translation>Borrar el progreso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>%1 (a sample of the points)</source>
        <extracomment>After an axis&apos;s name, where a chart draws only a sample of its points.</extracomment>
        <translation>%1 (una muestra de los puntos)</translation>
    </message>
</context>
<context>
    <name>ChartPanel</name>
    <message>
        <source>Chart view</source>
        <translation>Vista del gráfico</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>Estima la pendiente</translation>
    </message>
    <message>
        <source>Shows a line to drag onto the points. The Up and Down keys turn it too.</source>
        <translation>Muestra una recta para arrastrarla hasta los puntos. También se gira con las teclas Arriba y Abajo.</translation>
    </message>
    <message>
        <source>Answers are hidden. The chart shows your moves, your marks and the sieve.</source>
        <translation>Las respuestas están ocultas. El gráfico muestra tus jugadas, tus marcas y la criba.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>This lesson has no task, so its page gives no code.</source>
        <translation>Esta lección no tiene tareas, así que su página no da ningún código.</translation>
    </message>
    <message>
        <source>Step %1: right at once for %2 of %3</source>
        <translation>Paso %1: bien a la primera para %2 de %3</translation>
    </message>
    <message>
        <source>This line has more than one code. Give each pupil one line, with one code.</source>
        <translation>Esta línea tiene más de un código. Pon a cada alumno en una línea, con un solo código.</translation>
    </message>
    <message>
        <source>No name was found on line %1.</source>
        <translation>No se encontró ningún nombre en la línea %1.</translation>
    </message>
    <message>
        <source>More than one row has the name %1.</source>
        <translation>Más de una fila tiene el nombre %1.</translation>
    </message>
</context>
<context>
    <name>ClassWords</name>
    <message>
        <source>%1 is no file. Name a lesson’s file, a lesson of the course by its number from 1 to %2, or challenges.</source>
        <translation>%1 no es un archivo. Indica el archivo de una lección, una lección del curso por su número de 1 a %2, o challenges.</translation>
    </message>
    <message>
        <source>Name one lesson: its file, its number in the course, or challenges.</source>
        <translation>Indica una sola lección: su archivo, su número en el curso, o challenges.</translation>
    </message>
    <message>
        <source>%1 has an unknown ending: use .html.</source>
        <translation>%1 tiene una extensión desconocida: usa .html.</translation>
    </message>
    <message>
        <source>The hardest first. %1.</source>
        <translation>Primero los más difíciles. %1.</translation>
    </message>
    <message>
        <source>a web page on which pupils play the lesson</source>
        <translation>una página web en la que los alumnos juegan la lección</translation>
    </message>
    <message>
        <source>reads the names and codes from that page</source>
        <translation>lee los nombres y los códigos de esa página</translation>
    </message>
</context>
<context>
    <name>Clobber</name>
    <message>
        <source>Clobber</source>
        <translation>Clobber</translation>
    </message>
    <message>
        <source>Take a neighbouring stone, and make the last capture.</source>
        <translation>Captura una ficha vecina y haz tú la última captura.</translation>
    </message>
    <message>
        <source>Click your stone, and then the stone that it takes. Or drag it there.</source>
        <translation>Haz clic en tu ficha y luego en la que captura. O arrástrala hasta allí.</translation>
    </message>
    <message>
        <source>Write rows × columns for a full board, as in 3x4, or the rows with x for Left’s stones, o for Right’s and . for an empty square, as in xox|ox.</source>
        <translation>Escribe filas × columnas para un tablero lleno, como en 3x4, o bien las filas con la letra x para las fichas de Izquierda, la letra o para las de Derecha y . para una casilla vacía, como en xox|ox.</translation>
    </message>
    <message>
        <source>Left (solid)</source>
        <translation>Izquierda (rellenas)</translation>
    </message>
    <message>
        <source>Right (hollow)</source>
        <translation>Derecha (huecas)</translation>
    </message>
    <message>
        <source>Begin with one of your own stones.</source>
        <translation>Empieza por una de tus fichas.</translation>
    </message>
    <message>
        <source>Now click the stone that it takes.</source>
        <translation>Ahora haz clic en la ficha que captura.</translation>
    </message>
    <message>
        <source>That stone has no neighbour to take.</source>
        <translation>Esa ficha no tiene ninguna vecina que capturar.</translation>
    </message>
    <message>
        <source>A stone takes one of the other player’s that shares a side with it.</source>
        <translation>Una ficha captura una ficha rival que comparta un lado con ella.</translation>
    </message>
    <message>
        <source>Move one of your stones onto one of the other player’s that shares a side with it, and take that stone away.</source>
        <translation>Mueve una de tus fichas sobre una ficha rival que comparta un lado con ella, y retira la ficha rival.</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>Pierde quien no puede mover.</translation>
    </message>
</context>
<context>
    <name>CoinRow</name>
    <message>
        <source>A row holds at most %1 coins.</source>
        <translation>Una fila tiene como máximo %1 monedas.</translation>
    </message>
    <message>
        <source>%1 is too large: a coin is worth at most 10^12.</source>
        <translation>%1 es demasiado grande: una moneda vale como máximo 10^12.</translation>
    </message>
</context>
<context>
    <name>CoinRowsCount</name>
    <message>
        <source>This census takes from 1 to %1 rows of one length.</source>
        <translation>Este recuento admite de 1 a %1 filas de una misma longitud.</translation>
    </message>
    <message>
        <source>A row rewards the move if the first player gets at least half. Every row of even length does, which is proved.</source>
        <translation>Una fila favorece a quien empieza si el primer jugador consigue al menos la mitad. Está demostrado que así ocurre en toda fila de longitud par.</translation>
    </message>
    <message>
        <source>Rows of length %1</source>
        <translation>Filas de longitud %1</translation>
    </message>
    <message>
        <source>… that reward the move</source>
        <translation>… que favorecen a quien empieza</translation>
    </message>
    <message>
        <source>… as does every stretch of them</source>
        <translation>… y también todos sus tramos</translation>
    </message>
    <message>
        <source>Is it good to move first?</source>
        <translation>¿Conviene empezar?</translation>
    </message>
    <message>
        <source>Give the coins’ values, with commas and no spaces, and the greatest length of a row.</source>
        <translation>Indica los valores de las monedas, con comas y sin espacios, y la longitud máxima de la fila.</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message>
        <source>A row of coins</source>
        <translation>Una fila de monedas</translation>
    </message>
    <message>
        <source>Take a coin from either end, and end up richer.</source>
        <translation>Toma una moneda de un extremo y acaba con más dinero.</translation>
    </message>
    <message>
        <source>Take turns to take the coin at either end of the row. When none is left, the larger total wins.</source>
        <translation>Por turnos, cada jugador toma la moneda de uno de los extremos de la fila. Cuando no queda ninguna, gana quien suma más.</translation>
    </message>
    <message>
        <source>Click a coin at either end.</source>
        <translation>Haz clic en la moneda de uno de los extremos.</translation>
    </message>
    <message>
        <source>Write the values of the coins, as in 8,15,3,7.</source>
        <translation>Escribe los valores de las monedas, como en 8,15,3,7.</translation>
    </message>
    <message>
        <source>Only the two coins at the ends can be taken.</source>
        <translation>Solo se pueden tomar las dos monedas de los extremos.</translation>
    </message>
    <message>
        <source>Two classes</source>
        <translation>Dos grupos</translation>
    </message>
    <message>
        <source>Name the coins A, B, A, B and so on.</source>
        <translation>Llama a las monedas A y B, de forma alterna.</translation>
    </message>
    <message>
        <source>The ends are one A and one B. So the player to move can take every A, or every B, and gets at least half. That is safe, but not always best.</source>
        <translation>En los extremos hay una A y una B. Así que quien tiene el turno puede llevarse todas las A, o todas las B, y consigue al menos la mitad. Es seguro, pero no siempre es lo mejor.</translation>
    </message>
    <message>
        <source>Both ends have the same letter. After this move, the other player can take every A that is left, or every B.</source>
        <translation>Los dos extremos tienen la misma letra. Tras esta jugada, el rival puede llevarse todas las A que queden, o todas las B.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>The margin is how much more of these coins the player to move gets than the other, if both play their best. It is the coin taken, less the other player’s margin on the rest.</source>
        <translation>La ventaja es cuánto más que su rival saca de estas monedas quien tiene el turno, si ambos juegan lo mejor posible. Es la moneda que toma menos la ventaja del rival en el resto.</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>moneda</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>el resto</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>ventaja</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>derecha</translation>
    </message>
</context>
<context>
    <name>CommandOptions</name>
    <message>
        <source>Unknown option %1. Accepted here: %2.</source>
        <translation>Opción desconocida: %1. Aquí se admiten: %2.</translation>
    </message>
    <message>
        <source>%1 is given twice: give it once.</source>
        <translation>%1 aparece dos veces: indícalo solo una vez.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 necesita un valor.</translation>
    </message>
    <message>
        <source>%1 is out of range: %2 takes a number from %3 to %4.</source>
        <translation>%1 está fuera de rango: %2 admite un número de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 is unknown: %2 takes one of %3.</source>
        <translation>No se reconoce %1: %2 admite uno de estos valores: %3.</translation>
    </message>
    <message>
        <source>%1 was not expected: this command takes only options.</source>
        <translation>No se esperaba %1: este comando solo admite opciones.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Wythoff: play, explore and teach Wythoff’s game and its variants.</source>
        <translation>Wythoff: juega, explora y enseña el juego de Wythoff y sus variantes.</translation>
    </message>
    <message>
        <source>The window:</source>
        <translation>La ventana:</translation>
    </message>
    <message>
        <source>Commands, which print and exit:</source>
        <translation>Comandos, que muestran el resultado y terminan:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>the rule, such as gdwn:1,2 or &apos;formula:queen or knight&apos;</source>
        <translation>la regla, como gdwn:1,2 o &apos;formula:queen or knight&apos;</translation>
    </message>
    <message>
        <source>the player who cannot move wins</source>
        <translation>gana quien no puede mover</translation>
    </message>
    <message>
        <source>for tables; cold also takes bfile-x and bfile-y</source>
        <translation>para tablas; cold admite también bfile-x y bfile-y</translation>
    </message>
    <message>
        <source>shape a board or a chart</source>
        <translation>ajustan un tablero o un gráfico</translation>
    </message>
    <message>
        <source>leaves those out of it</source>
        <translation>omite esos elementos de la figura</translation>
    </message>
    <message>
        <source>the language of the window and of messages</source>
        <translation>el idioma de la ventana y de los mensajes</translation>
    </message>
    <message>
        <source>this text; the version</source>
        <translation>este texto; la versión</translation>
    </message>
    <message>
        <source>A number may be a power, such as 10^100. The exit status is 0 for an answer, 2 for refused input and 1 for any other failure.</source>
        <translation>Un número puede ser una potencia, como 10^100. El código de salida es 0 si hay respuesta, 2 si se rechaza la entrada y 1 ante cualquier otro fallo.</translation>
    </message>
    <message>
        <source>draws one of them</source>
        <translation>dibuja uno de ellos</translation>
    </message>
    <message>
        <source>the names of the other games</source>
        <translation>los nombres de los otros juegos</translation>
    </message>
    <message>
        <source>who wins one of them, and by which moves</source>
        <translation>quién gana en uno de ellos, y con qué jugadas</translation>
    </message>
    <message>
        <source>counts of their positions</source>
        <translation>recuentos de sus posiciones</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a command. The commands are: %2.</source>
        <translation>%1 no es un archivo ni un comando. Los comandos son: %2.</translation>
    </message>
    <message>
        <source>The window opens one file at a time.</source>
        <translation>La ventana abre los archivos de uno en uno.</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see wythoff --help.</source>
        <translation>No hay pantalla para la ventana. Los comandos no la necesitan: consulta wythoff --help.</translation>
    </message>
    <message>
        <source>No beam is known: there is none, or too little is solved to tell.</source>
        <translation>No se conoce ningún haz: no lo hay, o se ha resuelto demasiado poco para saberlo.</translation>
    </message>
    <message>
        <source>The beam at %1 is not straight: its y/x ranges from %2 to %3.</source>
        <translation>El haz de pendiente %1 no es recto: su y/x varía de %2 a %3.</translation>
    </message>
    <message>
        <source>slope and share of each upper beam</source>
        <translation>pendiente y proporción de cada haz superior</translation>
    </message>
    <message>
        <source>the beams of each gdwn:p,q, beside the conjecture</source>
        <translation>los haces de cada gdwn:p,q, junto a la conjetura</translation>
    </message>
    <message>
        <source>the first square where another rule differs</source>
        <translation>la primera casilla en la que difiere otra regla</translation>
    </message>
    <message>
        <source>Give one of --count N [--from K], --max-x X [--from K] and --box N.</source>
        <translation>Indica solo una de estas opciones: --count N [--from K], --max-x X [--from K] o --box N.</translation>
    </message>
    <message>
        <source>n x y for N cold pairs from number K</source>
        <translation>n x y de N pares fríos desde el número K</translation>
    </message>
    <message>
        <source>n x y for the cold pairs with x up to X</source>
        <translation>n x y de los pares fríos con x hasta X</translation>
    </message>
    <message>
        <source>x y for the cold squares with x, y below N</source>
        <translation>x y de las casillas frías con x, y menores que N</translation>
    </message>
    <message>
        <source>%1 takes two ends, such as 0:100.</source>
        <translation>%1 necesita dos extremos, como 0:100.</translation>
    </message>
    <message>
        <source>--log is for the charts %1.</source>
        <translation>--log es para los gráficos %1.</translation>
    </message>
    <message>
        <source>%1 is for boards and charts.</source>
        <translation>%1 es para tableros y gráficos.</translation>
    </message>
    <message>
        <source>No period shows for x below %1.</source>
        <translation>No se observa ningún periodo para x menor que %1.</translation>
    </message>
    <message>
        <source>%1 is past the limit: Grundy values need a table, so each pile may be at most %2.</source>
        <translation>%1 supera el límite: los valores de Grundy necesitan una tabla, así que cada montón puede tener como máximo %2.</translation>
    </message>
    <message>
        <source>the Grundy value; for several queens, the XOR</source>
        <translation>el valor de Grundy; con varias damas, el XOR</translation>
    </message>
    <message>
        <source>N rows of Grundy values</source>
        <translation>N filas de valores de Grundy</translation>
    </message>
    <message>
        <source>x y for the squares with that value</source>
        <translation>x y de las casillas con ese valor</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>La lista está vacía.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>Give either a position or --input, not both.</source>
        <translation>Indica una posición o --input, pero no ambas cosas.</translation>
    </message>
    <message>
        <source>a winning move, or all, or &quot;cold&quot;</source>
        <translation>una jugada ganadora, o todas, o &quot;cold&quot;</translation>
    </message>
    <message>
        <source>the same for each line; - is standard input</source>
        <translation>lo mismo por línea; - es la entrada estándar</translation>
    </message>
    <message>
        <source>The file names its own rule: leave out --rule and --misere.</source>
        <translation>El archivo ya indica su regla: omite --rule y --misere.</translation>
    </message>
    <message>
        <source>The lesson has no steps to draw.</source>
        <translation>La lección no tiene pasos que dibujar.</translation>
    </message>
    <message>
        <source>--step picks a step of a lesson: name a lesson’s file.</source>
        <translation>--step elige un paso de una lección: indica el archivo de una lección.</translation>
    </message>
    <message>
        <source>--box must be at least 1.</source>
        <translation>--box debe ser al menos 1.</translation>
    </message>
    <message>
        <source>Each level has a board of its own: give --box or --level, not both.</source>
        <translation>Cada nivel tiene su propio tablero: omite --box o --level.</translation>
    </message>
    <message>
        <source>--level and --sheet are for worksheets.</source>
        <translation>--level y --sheet son para las hojas de ejercicios.</translation>
    </message>
    <message>
        <source>The move graph gives the answers away, so it cannot be drawn with answers hidden.</source>
        <translation>El grafo de jugadas revela las respuestas, así que no se puede dibujar con las respuestas ocultas.</translation>
    </message>
    <message>
        <source>Only the first page was written. A PDF holds them all.</source>
        <translation>Solo se ha escrito la primera página. Un PDF las contiene todas.</translation>
    </message>
    <message>
        <source>writes PNG, SVG, PDF or TikZ</source>
        <translation>escribe PNG, SVG, PDF o TikZ</translation>
    </message>
    <message>
        <source>The descriptions first differ at %1.</source>
        <translation>Las descripciones difieren por primera vez en %1.</translation>
    </message>
    <message>
        <source>The graph from %1 is too large: the limit is %2 moves. Start nearer the corner.</source>
        <translation>El grafo desde %1 es demasiado grande: el límite es de %2 jugadas. Empieza más cerca de la esquina.</translation>
    </message>
    <message>
        <source>compares the four descriptions of the cold squares</source>
        <translation>compara las cuatro descripciones de las casillas frías</translation>
    </message>
    <message>
        <source>the move graph in Graphviz DOT</source>
        <translation>el grafo de jugadas en DOT de Graphviz</translation>
    </message>
    <message>
        <source>the rule names with their parameters</source>
        <translation>los nombres de las reglas con sus parámetros</translation>
    </message>
    <message>
        <source>A position is missing: give two numbers, such as 3 5.</source>
        <translation>Falta una posición: indica dos números, como 3 5.</translation>
    </message>
    <message>
        <source>There is an odd count of numbers: give two for each queen, such as 3 4 2 2.</source>
        <translation>Hay una cantidad impar de números: indica dos por cada dama, como 3 4 2 2.</translation>
    </message>
    <message>
        <source>exercises for nim, subtract, cram or domineering</source>
        <translation>ejercicios para nim, subtract, cram o domineering</translation>
    </message>
    <message>
        <source>That step shows another game: draw it with render board.</source>
        <translation>Ese paso muestra otro juego: dibújalo con render board.</translation>
    </message>
    <message>
        <source>draws its thermograph</source>
        <translation>dibuja su termograma</translation>
    </message>
    <message>
        <source>The cold squares of %1 fill the board, so a box may have a side of at most %2.</source>
        <translation>Las casillas frías de %1 llenan el tablero, así que el lado del recuadro puede ser como mucho %2.</translation>
    </message>
    <message>
        <source>--max-x is for Wythoff’s game: for another rule, give --box N.</source>
        <translation>--max-x es para el juego de Wythoff: con otra regla, indica --box N.</translation>
    </message>
    <message>
        <source>%1 is past the limit: both piles may be up to %2, or one of any size if the other is at most %3.</source>
        <translation>%1 supera el límite: ambos montones pueden llegar a %2, o uno ser de cualquier tamaño si el otro no pasa de %3.</translation>
    </message>
    <message>
        <source>Give --value G with either --box N or --max-x X, and without --row.</source>
        <translation>Indica --value G con --box N o con --max-x X, y sin --row.</translation>
    </message>
    <message>
        <source>the same for each column up to X</source>
        <translation>lo mismo para cada columna hasta X</translation>
    </message>
    <message>
        <source>the period of the row’s values</source>
        <translation>el periodo de los valores de la fila</translation>
    </message>
    <message>
        <source>The four descriptions are those of Wythoff’s game in normal play: leave out --rule and --misere, or give --claim.</source>
        <translation>Las cuatro descripciones son las del juego de Wythoff en modo normal: omite --rule y --misere, o indica --claim.</translation>
    </message>
    <message>
        <source>settles the cold squares, or a Grundy value, at any size</source>
        <translation>demuestra cuáles son las casillas frías, o las de un valor de Grundy, a cualquier tamaño</translation>
    </message>
    <message>
        <source>whether the cold squares are just those where it holds</source>
        <translation>si las casillas frías son justo aquellas donde se cumple</translation>
    </message>
    <message>
        <source>--size takes one side or two, in pixels or centimetres, such as 640x400 or 8cm.</source>
        <translation>--size admite un lado o dos, en píxeles o centímetros, como 640x400 u 8cm.</translation>
    </message>
    <message>
        <source>compares two positions</source>
        <translation>compara dos posiciones</translation>
    </message>
    <message>
        <source>answers each line; - is standard input</source>
        <translation>responde a cada línea; - es la entrada estándar</translation>
    </message>
    <message>
        <source>--game takes a --position, but no file, --rule or --at.</source>
        <translation>--game admite --position, pero no un archivo, --rule ni --at.</translation>
    </message>
    <message>
        <source>Wythoff could not start.</source>
        <translation>Wythoff no ha podido iniciarse.</translation>
    </message>
    <message>
        <source>Say what to render: board, chart, graph, worksheet, position, thermograph or handout, and at most one file.</source>
        <translation>Indica qué dibujar: board, chart, graph, worksheet, position, thermograph o handout, y como máximo un archivo.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>CountersPane</name>
    <message>
        <source>Take from</source>
        <translation>Quitar de</translation>
    </message>
    <message>
        <source>one pile</source>
        <translation>un montón</translation>
    </message>
    <message>
        <source>both piles</source>
        <translation>ambos montones</translation>
    </message>
</context>
<context>
    <name>CountersPicture</name>
    <message>
        <source>%1 from pile %2</source>
        <translation>%1 del montón %2</translation>
    </message>
    <message>
        <source>Too many counters to show</source>
        <translation>Demasiadas fichas para mostrarlas</translation>
    </message>
</context>
<context>
    <name>Cram</name>
    <message>
        <source>Cram</source>
        <translation>Cram</translation>
    </message>
    <message>
        <source>Fill a board with dominoes, and lay the last one.</source>
        <translation>Llena un tablero de dominós y pon tú el último.</translation>
    </message>
    <message>
        <source>Write rows × columns, as in 4x5, or the rows with . for a free square and # for a covered one, as in ...|.#.|...</source>
        <translation>Escribe filas × columnas, como en 4x5, o las filas con . para una casilla libre y # para una cubierta, como en ...|.#.|...</translation>
    </message>
    <message>
        <source>That square is covered.</source>
        <translation>Esa casilla está cubierta.</translation>
    </message>
    <message>
        <source>Now click a free square next to it.</source>
        <translation>Ahora haz clic en una casilla libre a su lado.</translation>
    </message>
    <message>
        <source>No domino fits there.</source>
        <translation>Ahí no cabe ningún dominó.</translation>
    </message>
    <message>
        <source>A domino covers two squares that share a side.</source>
        <translation>Un dominó cubre dos casillas que comparten un lado.</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Turn the free squares half way round the cross: they look the same. So every domino (1) has a twin (2). The other player always answers with the twin, and the player to move runs out first.</source>
        <translation>Gira las casillas libres media vuelta alrededor de la cruz: se ven igual. Así que cada dominó (1) tiene un gemelo (2). El rival responde siempre con el gemelo, y quien tiene el turno se queda antes sin jugadas.</translation>
    </message>
    <message>
        <source>A player can copy every move if a half turn gives every domino a twin. Here it does not, and no move makes it so.</source>
        <translation>Un jugador puede copiar todas las jugadas si media vuelta le da un gemelo a cada dominó. Aquí no es así, y ninguna jugada lo consigue.</translation>
    </message>
    <message>
        <source>Lay the marked domino. Then the free squares look the same after a half turn round the cross. From there on, answer every domino with its twin, and you win.</source>
        <translation>Pon el dominó marcado. Entonces las casillas libres se ven igual tras media vuelta alrededor de la cruz. Desde ahí, responde a cada dominó con su gemelo y ganarás.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>No domino joins two regions, so each is a game of its own, with a Grundy value.</source>
        <translation>Ningún dominó une dos regiones, así que cada una es un juego aparte, con su valor de Grundy.</translation>
    </message>
    <message>
        <source>Add the values in binary, without carrying. The player to move loses exactly when the sum is 0.</source>
        <translation>Suma los valores en binario, sin llevar. Quien tiene el turno pierde si la suma es 0, y solo entonces.</translation>
    </message>
    <message>
        <source>A region marked ? is too large to work out quickly.</source>
        <translation>Una región marcada con ? es demasiado grande para calcularla rápido.</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>Una trampa</translation>
    </message>
    <message>
        <source>Looking the same is not enough. After domino 1, what is left looks the same after a half turn. But domino 2 lies on the cross, so it is its own twin. It has no answer, and it wins.</source>
        <translation>No basta con que se vea igual. Tras el dominó 1, lo que queda se ve igual al dar media vuelta. Pero el dominó 2 está sobre la cruz, así que es su propio gemelo. No tiene respuesta, y gana.</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>A quarter turn also keeps this board as it is, but it is no way to copy. It takes domino 1 to domino 2, yet not 2 back to 1. So answering 1 with 2 breaks the pattern, and here it throws the win away.</source>
        <translation>Un cuarto de vuelta también deja igual este tablero, pero no sirve para copiar. Lleva el dominó 1 al 2, pero no el 2 de vuelta al 1. Por eso responder al 1 con el 2 rompe el patrón, y aquí deja escapar la victoria.</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares, across or down.</source>
        <translation>Por turnos, cada jugador pone un dominó sobre dos casillas libres, en horizontal o en vertical.</translation>
    </message>
    <message>
        <source>Whoever lays the last domino wins.</source>
        <translation>Gana quien pone el último dominó.</translation>
    </message>
    <message>
        <source>Click a square, and a second if there is a choice. Or drag across both.</source>
        <translation>Haz clic en una casilla, y en otra si puedes elegir. O arrastra de una a otra.</translation>
    </message>
</context>
<context>
    <name>CramSolver</name>
    <message>
        <source>A region of the board is too large to work out.</source>
        <translation>Una región del tablero es demasiado grande para calcularla.</translation>
    </message>
</context>
<context>
    <name>DecisionsCount</name>
    <message>
        <source>A turn is a real decision if some of its moves are better than others. Here that holds for %1 of the %2 turns that can arise, whoever starts.</source>
        <translation>Un turno es una decisión real si algunas de sus jugadas son mejores que otras. Aquí ocurre en %1 de los %2 turnos que pueden darse, empiece quien empiece.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>Sin jugadas</translation>
    </message>
    <message>
        <source>With just one move</source>
        <translation>Con una sola jugada</translation>
    </message>
    <message>
        <source>With moves that are all as good</source>
        <translation>Con jugadas igual de buenas</translation>
    </message>
    <message>
        <source>Real decisions</source>
        <translation>Decisiones reales</translation>
    </message>
    <message>
        <source>Moves in the longest game</source>
        <translation>Jugadas de la partida más larga</translation>
    </message>
    <message>
        <source>This game is too large to go through. Try a smaller position.</source>
        <translation>Este juego es demasiado grande para recorrerlo entero. Prueba con una posición más pequeña.</translation>
    </message>
    <message>
        <source>How often does the choice matter?</source>
        <translation>¿Cuántas veces importa la elección?</translation>
    </message>
    <message>
        <source>Give a game and a small position, as in nim 3,4,5.</source>
        <translation>Indica un juego y una posición pequeña, como en nim 3,4,5.</translation>
    </message>
</context>
<context>
    <name>DiscoverCard</name>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Borrar las marcas</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Criba</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Clear the sieve</source>
        <translation>Borrar la criba</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descubrir</translation>
    </message>
</context>
<context>
    <name>Domineering</name>
    <message>
        <source>Domineering</source>
        <translation>Domineering</translation>
    </message>
    <message>
        <source>One lays dominoes vertically, the other horizontally.</source>
        <translation>Uno pone dominós en vertical; el otro, en horizontal.</translation>
    </message>
    <message>
        <source>Write rows × columns, as in 4x5, or the rows with . for a free square and # for a covered one, as in ...|.#.|...</source>
        <translation>Escribe filas × columnas, como en 4x5, o las filas con . para una casilla libre y # para una cubierta, como en ...|.#.|...</translation>
    </message>
    <message>
        <source>Left (vertical)</source>
        <translation>Izquierda (vertical)</translation>
    </message>
    <message>
        <source>Right (horizontal)</source>
        <translation>Derecha (horizontal)</translation>
    </message>
    <message>
        <source>That square is covered.</source>
        <translation>Esa casilla está cubierta.</translation>
    </message>
    <message>
        <source>Now click the free square above or below it.</source>
        <translation>Ahora haz clic en la casilla libre de arriba o de abajo.</translation>
    </message>
    <message>
        <source>Now click the free square to its left or right.</source>
        <translation>Ahora haz clic en la casilla libre a su izquierda o a su derecha.</translation>
    </message>
    <message>
        <source>Left needs two free squares, one above the other.</source>
        <translation>Izquierda necesita dos casillas libres, una encima de la otra.</translation>
    </message>
    <message>
        <source>Right needs two free squares side by side.</source>
        <translation>Derecha necesita dos casillas libres, una al lado de la otra.</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares. Left’s dominoes are vertical, and Right’s are horizontal.</source>
        <translation>Por turnos, cada jugador pone un dominó sobre dos casillas libres. Los dominós de Izquierda son verticales, y los de Derecha, horizontales.</translation>
    </message>
    <message>
        <source>Whoever has no room for a domino loses.</source>
        <translation>Pierde quien no tiene sitio para un dominó.</translation>
    </message>
    <message>
        <source>Click a square, and a second if there is a choice. Or drag across both.</source>
        <translation>Haz clic en una casilla, y en otra si puedes elegir. O arrastra de una a otra.</translation>
    </message>
</context>
<context>
    <name>EarlierGamesDialog</name>
    <message>
        <source>Earlier games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>Whatever you played, set up or marked is kept here when something else takes its place.</source>
        <translation>Todo lo que jugaste, preparaste o marcaste se guarda aquí cuando otra cosa ocupa su lugar.</translation>
    </message>
    <message>
        <source>&amp;Forget it</source>
        <translation>&amp;Olvidar</translation>
    </message>
    <message>
        <source>&amp;Bring it back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>EarlyValues</name>
    <message>
        <source>Left wins</source>
        <translation>Gana Izquierda</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>Gana Derecha</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>Gana quien empieza</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>Pierde quien empieza</translation>
    </message>
    <message>
        <source>Give a day, from 0 to 3.</source>
        <translation>Indica un día, de 0 a 3.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation>No se pudo escribir la salida: %1</translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation>No se pudo escribir el archivo %1: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>This needs about %1 MB of memory, which is more than is available. Ask for a smaller range.</source>
        <translation>Esto necesita unos %1 MB de memoria, más de la disponible. Pide un rango menor.</translation>
    </message>
    <message>
        <source>Memory ran out. Ask for a smaller range.</source>
        <translation>Se agotó la memoria. Pide un rango menor.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Error interno: %1</translation>
    </message>
    <message>
        <source>Unknown language %1. The languages are: %2.</source>
        <translation>Idioma desconocido: %1. Los idiomas son: %2.</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>Imagine folding your board along the diagonal through the corner. What do you notice?</source>
        <translation>Imagina que doblas el tablero por la diagonal que pasa por la esquina. ¿Qué observas?</translation>
    </message>
    <message>
        <source>Cold squares land on cold squares: if (x, y) is cold, so is (y, x).</source>
        <translation>Las casillas frías caen sobre casillas frías: si (x, y) es fría, (y, x) también.</translation>
    </message>
    <message>
        <source>The two halves differ: %1 is cold, but its mirror image is not.</source>
        <translation>Las dos mitades son distintas: %1 es fría, pero su simétrica no.</translation>
    </message>
    <message>
        <source>The counts from left to right are %1.</source>
        <translation>De izquierda a derecha hay %1.</translation>
    </message>
    <message>
        <source>No column has two, because the upper one could move to the lower one.</source>
        <translation>Ninguna columna tiene dos, porque desde la de arriba se podría mover a la de abajo.</translation>
    </message>
    <message>
        <source>Count the cold squares in each column. What do you notice? Can you say why?</source>
        <translation>Cuenta las casillas frías de cada columna. ¿Qué observas? ¿Sabes por qué?</translation>
    </message>
    <message>
        <source>The differences are %1.</source>
        <translation>Las diferencias son %1.</translation>
    </message>
    <message>
        <source>In pair n the difference is n.</source>
        <translation>En el par n, la diferencia es n.</translation>
    </message>
    <message>
        <source>Read down the column y − x. What do you notice?</source>
        <translation>Lee la columna y − x de arriba abajo. ¿Qué observas?</translation>
    </message>
    <message>
        <source>Read down the column y/x. What do you notice? What would you expect far from the corner?</source>
        <translation>Lee la columna y/x de arriba abajo. ¿Qué observas? ¿Qué crees que pasará lejos de la esquina?</translation>
    </message>
    <message>
        <source>The ratios wobble less and less, and come close to the golden ratio, 1.618…</source>
        <translation>Los cocientes oscilan cada vez menos y se acercan al número áureo, 1.618…</translation>
    </message>
    <message>
        <source>No pattern is known for this rule. Accept any observation that fits the table.</source>
        <translation>No se conoce ningún patrón para esta regla. Acepta cualquier observación que encaje con la tabla.</translation>
    </message>
    <message>
        <source>Far from the corner the ratios come close to %1 (proved).</source>
        <translation>Lejos de la esquina, los cocientes se acercan a %1 (demostrado).</translation>
    </message>
    <message>
        <source>Far from the corner the ratios seem to gather near %1 (estimated).</source>
        <translation>Lejos de la esquina, los cocientes parecen agruparse cerca de %1 (estimado).</translation>
    </message>
    <message>
        <source>A 0 means that the column’s cold square lies above the board.</source>
        <translation>Un 0 significa que la casilla fría de esa columna queda por encima del tablero.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Blocking Wythoff</source>
        <translation>Wythoff con bloqueo</translation>
    </message>
    <message>
        <source>Move as a queen, but first your opponent may block any k − 1 of your moves.</source>
        <translation>Mueve como una dama, pero antes tu rival puede bloquear k − 1 jugadas tuyas cualesquiera.</translation>
    </message>
    <message>
        <source>Counting cold options</source>
        <translation>Contar las opciones frías</translation>
    </message>
    <message>
        <source>A square is cold when it has fewer than k = %1 cold options, for then all can be blocked. This one has %2.</source>
        <translation>Una casilla es fría cuando tiene menos de k = %1 opciones frías, pues entonces se pueden bloquear todas. Esta tiene %2.</translation>
    </message>
    <message>
        <source>The slides parallel to %1/%2 repeat too slowly: the least common multiple of their lengths may be at most %3.</source>
        <translation>Los deslizamientos paralelos a %1/%2 tardan demasiado en repetirse: el mínimo común múltiplo de sus longitudes puede ser como máximo %3.</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>Tu propia regla</translation>
    </message>
    <message>
        <source>Move as a rook, or by any multiple of a slide, or once by a leap; each may be mirrored.</source>
        <translation>Mueve como una torre, o cualquier múltiplo de un deslizamiento, o un solo salto; también valen sus simétricos.</translation>
    </message>
    <message>
        <source>So %1 is cold.</source>
        <translation>Por tanto, %1 es fría.</translation>
    </message>
    <message>
        <source>So %1 is hot.</source>
        <translation>Por tanto, %1 es caliente.</translation>
    </message>
    <message>
        <source>The cold pairs are %1.</source>
        <translation>Los pares fríos son %1.</translation>
    </message>
    <message>
        <source>These piles differ by %1, which is no multiple of %2.</source>
        <translation>Estos montones difieren en %1, que no es múltiplo de %2.</translation>
    </message>
    <message>
        <source>These piles differ by %1, as only the pair with n = %2 does. That pair is %3.</source>
        <translation>Estos montones difieren en %1, como solo ocurre en el par con n = %2. Ese par es %3.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>La fórmula</translation>
    </message>
    <message>
        <source>The greedy rule</source>
        <translation>La regla voraz</translation>
    </message>
    <message>
        <source>Pair n starts with the least number not yet used, and adds %1 for its partner. Every number is used once: %2 in pair %3, which is %4.</source>
        <translation>El par n empieza por el menor número aún sin usar, y su compañero se obtiene sumándole %1. Cada número se usa una vez: el %2, en el par %3, que es %4.</translation>
    </message>
    <message>
        <source>The sieve</source>
        <translation>La criba</translation>
    </message>
    <message>
        <source>Each row and each column has one cold square: the first from which no earlier cold square can be reached. The pile %1 is paired with %2.</source>
        <translation>Cada fila y cada columna tiene una casilla fría: la primera desde la que no se alcanza ninguna casilla fría anterior. El montón %1 se empareja con %2.</translation>
    </message>
    <message>
        <source>Diagonal blocking</source>
        <translation>Bloqueo diagonal</translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take equally from both piles.</source>
        <translation>Mueve como en m-Wythoff, pero antes tu rival puede bloquear p − 1 de las jugadas que quitan lo mismo de ambos montones.</translation>
    </message>
    <message>
        <source>Generalized diagonal (GDWN)</source>
        <translation>Diagonal generalizada (GDWN)</translation>
    </message>
    <message>
        <source>Move as a queen, or take any multiple of p from one pile with the same multiple of q from the other.</source>
        <translation>Mueve como una dama, o quita cualquier múltiplo de p de un montón y el mismo múltiplo de q del otro.</translation>
    </message>
    <message>
        <source>p must be less than q, as in gdwn:1,2.</source>
        <translation>p debe ser menor que q, como en gdwn:1,2.</translation>
    </message>
    <message>
        <source>Imitation Nim</source>
        <translation>Nim de imitación</translation>
    </message>
    <message>
        <source>Take from one pile. After t is taken from the smaller pile, taking t to t + m − 1 from the larger imitates, which is allowed only p − 1 times running.</source>
        <translation>Quita de un montón. Después de que se quite t del montón menor, quitar entre t y t + m − 1 del mayor es imitar, y solo se permite p − 1 veces seguidas.</translation>
    </message>
    <message>
        <source>Zero stands apart: it pairs only with zero.</source>
        <translation>El cero es un caso aparte: solo se empareja con el cero.</translation>
    </message>
    <message>
        <source>The smaller pile ends in an odd number of zeros, so its partner is its digits moved up one place: %1.</source>
        <translation>El montón menor termina en un número impar de ceros, así que su compañero se obtiene desplazando sus cifras un lugar a la izquierda: %1.</translation>
    </message>
    <message>
        <source>The smaller pile uses the 2 but not the 4, so its partner is its digits moved up one place, plus 5: %1.</source>
        <translation>El montón menor usa el 2 pero no el 4, así que su compañero se obtiene desplazando sus cifras un lugar a la izquierda y sumando 5: %1.</translation>
    </message>
    <message>
        <source>By its digits the smaller pile starts no pair: it is the partner of a smaller number.</source>
        <translation>Según sus cifras, el montón menor no inicia ningún par: es el compañero de un número más pequeño.</translation>
    </message>
    <message>
        <source>Lucas digits (observed, not proved)</source>
        <translation>Cifras de Lucas (observado, no demostrado)</translation>
    </message>
    <message>
        <source>Lucas game</source>
        <translation>Juego de Lucas</translation>
    </message>
    <message>
        <source>Move as a queen, or take 1 from the smaller pile with 2 from the larger, or take everything when the piles differ by one.</source>
        <translation>Mueve como una dama, o quita 1 del montón menor y 2 del mayor, o quítalo todo cuando los montones difieran en uno.</translation>
    </message>
    <message>
        <source>Maharaja Nim</source>
        <translation>Nim del maharajá</translation>
    </message>
    <message>
        <source>Move toward the corner as a queen, or leap as a knight.</source>
        <translation>Mueve hacia la esquina como una dama, o salta como un caballo.</translation>
    </message>
    <message>
        <source>Modulo Wythoff</source>
        <translation>Wythoff modular</translation>
    </message>
    <message>
        <source>Take from both piles in amounts that differ by less than m, or from one pile an amount whose remainder modulo m·p is less than m.</source>
        <translation>Quita de ambos montones cantidades que difieran en menos de m, o de un solo montón una cantidad cuyo resto módulo m·p sea menor que m.</translation>
    </message>
    <message>
        <source>m-Wythoff</source>
        <translation>m-Wythoff</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m.</source>
        <translation>Quita de un montón, o de ambos cantidades que difieran en menos de m.</translation>
    </message>
    <message>
        <source>Equal piles</source>
        <translation>Montones iguales</translation>
    </message>
    <message>
        <source>A square is cold when its piles are equal: whatever is taken from one, the reply takes from the other.</source>
        <translation>Una casilla es fría cuando sus montones son iguales: lo que se quite de uno, el rival lo quita del otro.</translation>
    </message>
    <message>
        <source>The rule of wide gaps</source>
        <translation>La regla de los huecos anchos</translation>
    </message>
    <message>
        <source>Go up through the numbers used so far until the next is missing or more than %1 away, and add %1: that starts pair n. Its partner is %2·n larger. The last pair to start at or below %3 is pair %4, which is %5.</source>
        <translation>Recorre en orden creciente los números ya usados hasta que no haya siguiente o este diste más de %1, y suma %1: así empieza el par n. Su compañero lo supera en %2·n. El último par que empieza en %3 o antes es el par %4, que es %5.</translation>
    </message>
    <message>
        <source>NIM(a, b)</source>
        <translation>NIM(a, b)</translation>
    </message>
    <message>
        <source>Take two amounts that differ by less than a, or of which one is less than b.</source>
        <translation>Quita dos cantidades que difieran en menos de a, o de las cuales una sea menor que b.</translation>
    </message>
    <message>
        <source>Rook blocking</source>
        <translation>Bloqueo de torre</translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take at least m from one pile alone.</source>
        <translation>Mueve como en m-Wythoff, pero antes tu rival puede bloquear p − 1 de las jugadas que quitan al menos m de un solo montón.</translation>
    </message>
    <message>
        <source>l must be less than p, as in shifted:1,2,1.</source>
        <translation>l debe ser menor que p, como en shifted:1,2,1.</translation>
    </message>
    <message>
        <source>The shift</source>
        <translation>El desplazamiento</translation>
    </message>
    <message>
        <source>Of those pairs and their mirror images, only the ones with %1 count on this board. Here %2.</source>
        <translation>De esos pares y sus simétricos, en este tablero solo cuentan los que cumplen %1. Aquí, %2.</translation>
    </message>
    <message>
        <source>Shifted board</source>
        <translation>Tablero desplazado</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m·p, on a board that lacks a corner m·l wide and m·(p − l) high.</source>
        <translation>Quita de un montón, o de ambos cantidades que difieran en menos de m·p, en un tablero al que le falta una esquina de m·l de ancho y m·(p − l) de alto.</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>Cifras de Fibonacci</translation>
    </message>
    <message>
        <source>A pair is cold when the smaller pile ends in an even number of zeros, and the larger is the same digits with one more zero.</source>
        <translation>Un par es frío cuando el montón menor termina en un número par de ceros y el mayor tiene las mismas cifras con un cero más.</translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, which is odd.</source>
        <translation>Aquí el número de ceros es %1, que es impar.</translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, and one more zero makes %2.</source>
        <translation>Aquí el número de ceros es %1, y con un cero más se obtiene %2.</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>Juego de Wythoff</translation>
    </message>
    <message>
        <source>The queen moves any distance left, down, or diagonally toward the corner.</source>
        <translation>La dama se mueve cualquier distancia a la izquierda, hacia abajo o en diagonal hacia la esquina.</translation>
    </message>
    <message>
        <source>Working outward</source>
        <translation>Desde la esquina hacia fuera</translation>
    </message>
    <message>
        <source>Start in the corner, and decide each square after all the squares that it can move to.</source>
        <translation>Empieza en la esquina y decide cada casilla después de todas aquellas a las que se puede mover desde ella.</translation>
    </message>
    <message>
        <source>No move from here reaches a cold square, so this one is cold.</source>
        <translation>Ninguna jugada desde aquí llega a una casilla fría, así que esta es fría.</translation>
    </message>
    <message>
        <source>A move from here reaches a cold square, so this one is hot.</source>
        <translation>Una jugada desde aquí llega a una casilla fría, así que esta es caliente.</translation>
    </message>
    <message>
        <source>Your own formula</source>
        <translation>Tu propia fórmula</translation>
    </message>
    <message>
        <source>Take i from pile x and j from pile y, wherever a condition that you type holds.</source>
        <translation>Quita i del montón x y j del montón y, siempre que se cumpla la condición que escribas.</translation>
    </message>
    <message>
        <source>The rook’s game</source>
        <translation>El juego de la torre</translation>
    </message>
    <message>
        <source>The queen moves like a rook, left or down. It is Nim with two piles.</source>
        <translation>La dama se mueve como una torre, a la izquierda o hacia abajo. Es el Nim con dos montones.</translation>
    </message>
</context>
<context>
    <name>FigureDialog</name>
    <message>
        <source>Export a figure</source>
        <translation>Exportar una figura</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Gráfico</translation>
    </message>
    <message>
        <source>Si&amp;ze in pixels</source>
        <translation>&amp;Tamaño en píxeles</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>Eje &amp;horizontal</translation>
    </message>
    <message>
        <source>Across, from</source>
        <translation>Eje horizontal, desde</translation>
    </message>
    <message>
        <source>Across, to</source>
        <translation>Eje horizontal, hasta</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Eje &amp;vertical</translation>
    </message>
    <message>
        <source>Up, from</source>
        <translation>Eje vertical, desde</translation>
    </message>
    <message>
        <source>Up, to</source>
        <translation>Eje vertical, hasta</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic axis</source>
        <translation>&amp;Eje logarítmico</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>&amp;Comparar con</translation>
    </message>
    <message>
        <source>Col&amp;ours</source>
        <translation>C&amp;olores</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>&amp;Beams</source>
        <translation>H&amp;aces</translation>
    </message>
    <message>
        <source>&amp;Their labels</source>
        <translation>&amp;Sus etiquetas</translation>
    </message>
    <message>
        <source>&amp;Queen</source>
        <translation>&amp;Dama</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Leyenda</translation>
    </message>
    <message>
        <source>Ca&amp;ption</source>
        <translation>Te&amp;xto</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>FigureOptions</name>
    <message>
        <source>%1 is no end for this axis: write a number such as 1.5, of at most nine digits.</source>
        <translation>%1 no sirve como extremo de este eje: escribe un número como 1.5, de nueve cifras como máximo.</translation>
    </message>
    <message>
        <source>Grundy value %1</source>
        <translation>Valor de Grundy %1</translation>
    </message>
    <message>
        <source>A range must end above its start, and %1 is not above %2.</source>
        <translation>El final de un rango debe ser mayor que su inicio, y %1 no es mayor que %2.</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>pendiente %1</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>The printer could not be opened.</source>
        <translation>No se pudo acceder a la impresora.</translation>
    </message>
    <message>
        <source>The caption is too long for a picture: the limit is %1 characters.</source>
        <translation>El texto es demasiado largo para una imagen: el límite es de %1 caracteres.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>%1 has an unknown ending: use .png, .svg, .pdf or .tex.</source>
        <translation>%1 tiene una extensión desconocida: usa .png, .svg, .pdf o .tex.</translation>
    </message>
    <message>
        <source>The figure has more than %1 shapes, which is too many for TeX. Save it as PDF, or choose a smaller range.</source>
        <translation>La figura tiene más de %1 formas, demasiadas para TeX. Guárdala como PDF o elige un rango menor.</translation>
    </message>
    <message>
        <source>The caption is too long for a picture: the limit is %1 lines.</source>
        <translation>El texto es demasiado largo para una imagen: el límite es de %1 líneas.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file %1 already exists. Replace it?</source>
        <translation>El archivo %1 ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Qué contar</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
</context>
<context>
    <name>FlipRow</name>
    <message>
        <source>%1 is neither H for heads nor T for tails.</source>
        <translation>%1 no es H (cara) ni T (cruz).</translation>
    </message>
    <message>
        <source>Give from 1 to %1 coins.</source>
        <translation>Indica de 1 a %1 monedas.</translation>
    </message>
    <message>
        <source>%1 has a gap that could mean an empty place, or two boards. Leave it out, or put one between all the signs.</source>
        <translation>%1 tiene un hueco que podría ser un lugar vacío o separar dos tableros. Quítalo, o pon uno entre todos los signos.</translation>
    </message>
</context>
<context>
    <name>FormulaWords</name>
    <message>
        <source>%1 is unknown. The words are %2.</source>
        <translation>No se reconoce %1. Las palabras son: %2.</translation>
    </message>
    <message>
        <source>A number, a letter such as i, or a condition is expected here.</source>
        <translation>Aquí se espera un número, una letra como i o una condición.</translation>
    </message>
    <message>
        <source>A sign such as * or &lt;, “and”, “or”, or the end is expected before %1.</source>
        <translation>Antes de %1 se espera un signo como * o &lt;, «and», «or» o el final de la fórmula.</translation>
    </message>
    <message>
        <source>An opening bracket is expected here.</source>
        <translation>Aquí se espera un paréntesis de apertura.</translation>
    </message>
    <message>
        <source>A closing bracket is expected here.</source>
        <translation>Aquí se espera un paréntesis de cierre.</translation>
    </message>
    <message>
        <source>A comma and a second number are expected here.</source>
        <translation>Aquí se esperan una coma y un segundo número.</translation>
    </message>
    <message>
        <source>%1 is a condition, but a number is expected.</source>
        <translation>%1 es una condición, pero se espera un número.</translation>
    </message>
    <message>
        <source>%1 is a number, but a condition is expected. Compare it with another number.</source>
        <translation>%1 es un número, pero se espera una condición. Compáralo con otro número.</translation>
    </message>
    <message>
        <source>A number may have at most 18 digits.</source>
        <translation>Un número puede tener como máximo 18 cifras.</translation>
    </message>
    <message>
        <source>Brackets and signs may lie at most %1 deep.</source>
        <translation>Los paréntesis y los signos pueden tener como máximo %1 niveles, unos dentro de otros.</translation>
    </message>
    <message>
        <source>The formula divides by zero on the square %1, for the move %2.</source>
        <translation>La fórmula divide entre cero en la casilla %1, con la jugada %2.</translation>
    </message>
    <message>
        <source>The formula overflows on the square %1, for the move %2: its numbers may reach 4 × 10^18.</source>
        <translation>La fórmula da un número demasiado grande en la casilla %1, con la jugada %2: sus números pueden llegar como máximo a 4 × 10^18.</translation>
    </message>
    <message>
        <source>The formula has a negative exponent on the square %1, for the move %2.</source>
        <translation>La fórmula tiene un exponente negativo en la casilla %1, con la jugada %2.</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters, besides spaces.</source>
        <translation>Una fórmula puede tener como máximo %1 caracteres, sin contar los espacios.</translation>
    </message>
    <message>
        <source>Column %1 of the formula: %2</source>
        <translation>Carácter %1 de la fórmula: %2</translation>
    </message>
    <message>
        <source>%1 allows no move: i and j are what a move takes, and it cannot add counters.</source>
        <translation>%1 no permite ninguna jugada: i y j son lo que una jugada quita, y no puede añadir fichas.</translation>
    </message>
    <message>
        <source>The formula takes the root of a negative number on the square %1, for the move %2.</source>
        <translation>La fórmula saca la raíz de un número negativo en la casilla %1, con la jugada %2.</translation>
    </message>
    <message>
        <source>A claim is about squares, not moves: write it with x and y alone.</source>
        <translation>Una conjetura habla de casillas, no de jugadas: escríbela solo con x e y.</translation>
    </message>
</context>
<context>
    <name>FullValueDialog</name>
    <message>
        <source>Every digit</source>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>GameSheetWriter</name>
    <message>
        <source>With one pile, from which sizes does the player to move lose? What is the pattern?</source>
        <translation>Con un solo montón, ¿con qué tamaños pierde quien tiene el turno? ¿Cuál es el patrón?</translation>
    </message>
    <message>
        <source>With two piles, when does the player to move lose? Can you say why?</source>
        <translation>Con dos montones, ¿cuándo pierde quien tiene el turno? ¿Sabes decir por qué?</translation>
    </message>
    <message>
        <source>When the piles are equal: the other player copies each move on the other pile.</source>
        <translation>Cuando los montones son iguales: el otro jugador copia cada jugada en el otro montón.</translation>
    </message>
    <message>
        <source>Split the piles into groups of 1, 2, 4 and 8, with no size twice in a pile. What do the lost positions share?</source>
        <translation>Divide los montones en grupos de 1, 2, 4 y 8, sin repetir tamaño en un montón. ¿Qué tienen en común las posiciones perdedoras?</translation>
    </message>
    <message>
        <source>Every size of group comes in pairs. The sum in binary, without carrying, is 0.</source>
        <translation>Los grupos de cada tamaño van en parejas. La suma en binario, sin llevar, es 0.</translation>
    </message>
    <message>
        <source>On an empty 4 × 4 board the second player can always win. How?</source>
        <translation>En un tablero vacío de 4 × 4, el segundo jugador siempre puede ganar. ¿Cómo?</translation>
    </message>
    <message>
        <source>By copying: lay the domino that a half turn of the board makes of the last one.</source>
        <translation>Copiando: pon el dominó donde quedaría el último si el tablero diera media vuelta.</translation>
    </message>
    <message>
        <source>Which kind of room can only the vertical player use? Why is it worth making?</source>
        <translation>¿Qué tipo de hueco solo puede usar quien juega en vertical? ¿Por qué conviene crearlo?</translation>
    </message>
    <message>
        <source>Two free squares, one above the other, with none free beside them. It is a spare move that the other player cannot spoil.</source>
        <translation>Dos casillas libres, una encima de otra, sin ninguna libre a los lados. Es una jugada de reserva que el otro jugador no puede estropear.</translation>
    </message>
    <message>
        <source>1. Find a winning move</source>
        <translation>1. Busca una jugada ganadora</translation>
    </message>
    <message>
        <source>You lay the vertical dominoes, and it is your move.</source>
        <translation>Tú pones los dominós verticales, y te toca.</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>Mark a move that wins, or write “none”.</source>
        <translation>Marca una jugada ganadora o escribe «ninguna».</translation>
    </message>
    <message>
        <source>2. What do you notice?</source>
        <translation>2. ¿Qué observas?</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>Tableros para jugar</translation>
    </message>
    <message>
        <source>Mark the moves with a pencil. One player picks the board, and the other chooses who begins.</source>
        <translation>Marca las jugadas con lápiz. Un jugador elige el tablero y el otro decide quién empieza.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>There are worksheets for these games: %1.</source>
        <translation>Hay hojas de ejercicios para estos juegos: %1.</translation>
    </message>
</context>
<context>
    <name>GdwnMapDialog</name>
    <message>
        <source>Map of GDWN pairs</source>
        <translation>Mapa de pares GDWN</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Each cell is the queen’s game with the extra slide (p, q), computed up to x = 1,000,000. Larsson’s conjecture predicts the same squares as Wythoff, one beam, or a split. Click a cell to open that game.</source>
        <translation>Cada celda es el juego de la dama con el deslizamiento adicional (p, q), calculado hasta x = 1&#xa0;000&#xa0;000. La conjetura de Larsson predice las mismas casillas que en Wythoff, un solo haz o una división en dos. Haz clic en una celda para abrir ese juego.</translation>
    </message>
    <message>
        <source>&amp;Largest q</source>
        <translation>q &amp;máximo</translation>
    </message>
    <message>
        <source>&amp;Cells show</source>
        <translation>Las &amp;celdas muestran</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Colour only: the whole map</source>
        <translation>Solo el color: todo el mapa</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message>
        <source>A square (x, y)</source>
        <translation>Una casilla (x, y)</translation>
    </message>
    <message>
        <source>Cold pair number n</source>
        <translation>El par frío número n</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>&amp;Dónde</translation>
    </message>
</context>
<context>
    <name>GraphPanel</name>
    <message>
        <source>Layout of the picture</source>
        <translation>Disposición de la imagen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Cada jugada</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Tree of moves</source>
        <translation>Árbol de jugadas</translation>
    </message>
</context>
<context>
    <name>GraphPicture</name>
    <message>
        <source>%1 more hot</source>
        <translation>calientes: %1 más</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>… %1 to go</source>
        <translation>… y %1 más</translation>
    </message>
    <message>
        <source>… and so on</source>
        <translation>… etcétera</translation>
    </message>
    <message>
        <source>Moves left under best play: %1.</source>
        <translation>Jugadas restantes con juego óptimo: %1.</translation>
    </message>
    <message>
        <source>Real decisions, where some move wins and some loses: %1 of the graph’s %2 turns.</source>
        <translation>Decisiones reales, en las que alguna jugada gana y alguna pierde: %1 de los %2 turnos del grafo.</translation>
    </message>
    <message>
        <source>The graph is too large to count its real decisions.</source>
        <translation>El grafo es demasiado grande para contar sus decisiones reales.</translation>
    </message>
    <message>
        <source>The graph is too large to count the moves left or its real decisions.</source>
        <translation>El grafo es demasiado grande para contar las jugadas restantes o sus decisiones reales.</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Grafo de jugadas</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>The board has no squares.</source>
        <translation>El tablero no tiene casillas.</translation>
    </message>
    <message>
        <source>Row %1 holds %2, which is no kind of square here.</source>
        <translation>La fila %1 contiene %2, que aquí no es ningún tipo de casilla.</translation>
    </message>
    <message>
        <source>Row %1 is not as long as row 1.</source>
        <translation>La fila %1 no mide lo mismo que la fila 1.</translation>
    </message>
    <message>
        <source>That size has no usual start, so it does not say where the pieces stand.</source>
        <translation>Ese tamaño no tiene una posición inicial habitual, así que no dice dónde están las piezas.</translation>
    </message>
    <message>
        <source>Row %1 does not begin below the row above it. Write a sign for every square.</source>
        <translation>La fila %1 no empieza justo debajo de la anterior. Escribe un signo por cada casilla.</translation>
    </message>
    <message>
        <source>Row %1 is empty. Write one board, with a sign for every square.</source>
        <translation>La fila %1 está vacía. Escribe un solo tablero, con un signo por cada casilla.</translation>
    </message>
    <message>
        <source>The gap in %1 could mean an empty square. Leave it out, or write a dot.</source>
        <translation>El hueco de %1 podría ser una casilla vacía. Quítalo, o escribe un punto.</translation>
    </message>
    <message>
        <source>A board has at most %1 squares.</source>
        <translation>Un tablero tiene como máximo %1 casillas.</translation>
    </message>
    <message>
        <source>A board is missing before or after a +.</source>
        <translation>Falta un tablero antes o después de un +.</translation>
    </message>
    <message>
        <source>Laid side by side, these boards need more than %1 squares.</source>
        <translation>Uno al lado del otro, estos tableros necesitan más de %1 casillas.</translation>
    </message>
</context>
<context>
    <name>GrundyPanel</name>
    <message>
        <source>Show on the board</source>
        <translation>Ver en el tablero</translation>
    </message>
    <message>
        <source>Light up the value</source>
        <translation>Resaltar el valor</translation>
    </message>
    <message>
        <source>Value to light up</source>
        <translation>Valor que se resalta</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
</context>
<context>
    <name>HandoutDialog</name>
    <message>
        <source>Page for pupils</source>
        <translation>Página para los alumnos</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Qué:</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Your notes are never in the page, but the answers are. It is for practice, and not for an examination.</source>
        <translation>Tus notas nunca están en la página, pero las respuestas sí. Sirve para practicar, no para un examen.</translation>
    </message>
    <message>
        <source>&amp;Try it in the browser</source>
        <translation>&amp;Probar en el navegador</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>HandoutWords</name>
    <message>
        <source>the pile</source>
        <translation>el montón</translation>
    </message>
    <message>
        <source>pile %1</source>
        <translation>montón %1</translation>
    </message>
    <message>
        <source>Type how many to take.</source>
        <translation>Escribe cuántas quitar.</translation>
    </message>
</context>
<context>
    <name>HeapGame</name>
    <message>
        <source>Take at least one counter.</source>
        <translation>Quita al menos una ficha.</translation>
    </message>
    <message>
        <source>Pile %1 holds only %2.</source>
        <translation>El montón %1 solo tiene %2.</translation>
    </message>
</context>
<context>
    <name>Heaps</name>
    <message>
        <source>Number %1 of the list is missing.</source>
        <translation>Falta el número que va en el lugar %1 de la lista.</translation>
    </message>
    <message>
        <source>%1 seems to have thousands separators: write the digits without them.</source>
        <translation>%1 parece llevar separadores de miles: escribe las cifras sin ellos.</translation>
    </message>
    <message>
        <source>Give from %1 to %2 piles.</source>
        <translation>Indica de %1 a %2 montones.</translation>
    </message>
    <message>
        <source>It is not clear whether the %1 on the first line counts the others. Write all the numbers on one line.</source>
        <translation>No está claro si el %1 de la primera línea indica cuántos son los demás. Escribe todos los números en una línea.</translation>
    </message>
    <message>
        <source>It is not clear whether %1 is one number or two. Use one kind of separator, and no thousands separators or fractions.</source>
        <translation>No está claro si %1 es un número o dos. Usa un solo tipo de separador, sin separadores de miles ni fracciones.</translation>
    </message>
    <message>
        <source>The piles may have %1 digits in all.</source>
        <translation>Los montones pueden tener %1 cifras en total.</translation>
    </message>
</context>
<context>
    <name>HeapsPicture</name>
    <message>
        <source>pile %1</source>
        <translation>montón %1</translation>
    </message>
</context>
<context>
    <name>HelpWords</name>
    <message>
        <source>Stop presenting, drawing or selecting</source>
        <translation>Dejar de presentar, dibujar o seleccionar</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>About Wythoff</source>
        <translation>Acerca de Wythoff</translation>
    </message>
    <message>
        <source>Play, explore and teach Wythoff’s game and its variants.</source>
        <translation>Juega, explora y enseña el juego de Wythoff y sus variantes.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty. Built with Qt %1 and GMP %2.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3, sin garantía. Creado con Qt %1 y GMP %2.</translation>
    </message>
    <message>
        <source>The Spanish, Chinese and Persian texts are model-translated.</source>
        <translation>Los textos en español, chino y persa están traducidos por un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Teclado y ratón</translation>
    </message>
    <message>
        <source>&amp;About Wythoff</source>
        <translation>&amp;Acerca de Wythoff</translation>
    </message>
</context>
<context>
    <name>InfinitesimalsWords</name>
    <message>
        <source>%1 is no infinitesimal: play in it does not always end at 0.</source>
        <translation>%1 no es un infinitesimal: su juego no siempre termina en 0.</translation>
    </message>
    <message>
        <source>An infinitesimal is smaller than any positive fraction, and each is added to every value born by day 3. It never changes the number at which play ends, but where that is 0 it can change who wins.</source>
        <translation>Un infinitesimal es menor que cualquier fracción positiva, y aquí cada uno se suma a todos los valores nacidos hasta el día 3. Nunca cambia el número en que termina el juego, pero si ese número es 0, puede cambiar quién gana.</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Play ends at another number</source>
        <translation>El juego termina en otro número</translation>
    </message>
    <message>
        <source>The temperature changes</source>
        <translation>Cambia la temperatura</translation>
    </message>
    <message>
        <source>Who wins changes</source>
        <translation>Cambia quién gana</translation>
    </message>
    <message>
        <source>… by adding %1</source>
        <translation>… al sumar %1</translation>
    </message>
    <message>
        <source>Values whose play can end at 0</source>
        <translation>Valores cuyo juego puede terminar en 0</translation>
    </message>
    <message>
        <source>Values whose winner changes</source>
        <translation>Valores cuyo ganador cambia</translation>
    </message>
    <message>
        <source>What can a tiny game change?</source>
        <translation>¿Qué puede cambiar un juego diminuto?</translation>
    </message>
    <message>
        <source>Give up to 20 infinitesimals, with spaces only between them.</source>
        <translation>Indica hasta 20 infinitesimales, con espacios solo entre uno y otro.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The file is larger than 16 MB, the limit for a game or a lesson.</source>
        <translation>El archivo supera los 16 MB, el límite para una partida o una lección.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not JSON: %1 in line %2.</source>
        <translation>El archivo está dañado o no es JSON: %1 en la línea %2.</translation>
    </message>
    <message>
        <source>The file is JSON, but no saved game or lesson.</source>
        <translation>El archivo es JSON, pero no es una partida ni una lección guardada.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>this must be %1.</source>
        <translation>esto debe ser %1.</translation>
    </message>
    <message>
        <source>this is missing, and must be %1.</source>
        <translation>falta este dato, que debe ser %1.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a list no longer than %1</source>
        <translation>una lista de longitud máxima %1</translation>
    </message>
    <message>
        <source>Line %1 has a letter in an older encoding, such as Windows-1252: save the file as UTF-8.</source>
        <translation>La línea %1 tiene una letra en una codificación antigua, como Windows-1252: guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>The file comes from a newer Wythoff: its format is version %1, and this program reads up to version %2.</source>
        <translation>El archivo es de un Wythoff más reciente: su formato es la versión %1, y este programa lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>A name holds at most %1 characters.</source>
        <translation>Un nombre tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>move %1 is illegal. %2</source>
        <translation>la jugada %1 no es válida. %2</translation>
    </message>
    <message>
        <source>x and y may be at most %1.</source>
        <translation>x e y pueden valer como máximo %1.</translation>
    </message>
    <message>
        <source>&quot;to&quot; must lie above and to the right of &quot;from&quot;.</source>
        <translation>&quot;to&quot; debe estar por encima y a la derecha de &quot;from&quot;.</translation>
    </message>
    <message>
        <source>a square, such as [&quot;3&quot;, &quot;5&quot;]</source>
        <translation>una casilla, como [&quot;3&quot;, &quot;5&quot;]</translation>
    </message>
    <message>
        <source>The file could not be opened again. %1</source>
        <translation>El archivo no se podría volver a abrir. %1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Give from 2 to %1 answers to choose from.</source>
        <translation>Escribe de 2 a %1 respuestas para elegir.</translation>
    </message>
    <message>
        <source>The right answer must be one of the choices.</source>
        <translation>La respuesta correcta debe ser una de las opciones.</translation>
    </message>
    <message>
        <source>An answer to choose holds at most %1 characters.</source>
        <translation>Una respuesta para elegir admite como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Write a fraction as a decimal, such as 0.5.</source>
        <translation>Escribe la fracción como decimal, por ejemplo 0.5.</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation>Editar la lección</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>Añadir esta vista como paso</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation>Usar esta vista</translation>
    </message>
    <message>
        <source>Replaces the step’s scene with what the window shows now.</source>
        <translation>Sustituye la escena del paso por lo que muestra ahora la ventana.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>Ta&amp;rea</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Make a winning move</source>
        <translation>Haz una jugada ganadora</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gana la partida</translation>
    </message>
    <message>
        <source>Mark the cold squares in view</source>
        <translation>Marca las casillas frías a la vista</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>Estima la pendiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What the class reads</source>
        <translation>Lo que lee la clase</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Elige una respuesta</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Una en cada línea</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Hide the answers in this step</source>
        <translation>Ocultar las respuestas en este paso</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Docente</translation>
    </message>
    <message>
        <source>Expected answer, shown by Page Down</source>
        <translation>Respuesta esperada; se muestra con Av Pág</translation>
    </message>
    <message>
        <source>Notes, for you alone</source>
        <translation>Notas, solo para ti</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Shown after the last step</source>
        <translation>Se muestra tras el último paso</translation>
    </message>
    <message>
        <source>Put the removed step back</source>
        <translation>Recuperar el paso quitado</translation>
    </message>
    <message>
        <source>First set up any game as the class is to see it.</source>
        <translation>Primero prepara cualquier juego tal como debe verlo la clase.</translation>
    </message>
    <message>
        <source>The board differs from this step, and is not part of the lesson. Use this view, add it as a step, or go back to the step.</source>
        <translation>El tablero es distinto de este paso y no forma parte de la lección. Usa esta vista, añádela como paso o vuelve al paso.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The rules and the piles</source>
        <translation>Las reglas y los montones</translation>
    </message>
    <message>
        <source>Working back from the corner</source>
        <translation>Razonar desde la esquina</translation>
    </message>
    <message>
        <source>Look at the table. What does y − x do? Which numbers turn up as x or y, and how often?</source>
        <translation>Mira la tabla. ¿Cómo cambia y − x? ¿Qué números aparecen como x o como y, y cuántas veces?</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>Estima la pendiente</translation>
    </message>
    <message>
        <source>Here are the first cold squares. Do you see a shape?</source>
        <translation>Estas son las primeras casillas frías. ¿Ves alguna forma?</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>Cifras de Fibonacci</translation>
    </message>
    <message>
        <source>Grundy values and two queens</source>
        <translation>Valores de Grundy y dos damas</translation>
    </message>
    <message>
        <source>These queens have the values 2 and 1. Make them equal. Click a queen to pick her up.</source>
        <translation>Estas damas tienen los valores 2 y 1. Iguálalos. Haz clic en una dama para elegirla.</translation>
    </message>
    <message>
        <source>When the beams split</source>
        <translation>Cuando los haces se dividen</translation>
    </message>
    <message>
        <source>The queen moves left, down or diagonally. Whoever reaches the corner wins.
Her square is also two piles of counters.
Some squares are traps: whoever must move from one will lose.</source>
        <translation>La dama va a la izquierda, hacia abajo o en diagonal. Gana quien llega a la esquina.
Su casilla representa también dos montones de fichas.
Algunas casillas son trampas: pierde quien tiene que mover desde una.</translation>
    </message>
    <message>
        <source>Two players take turns to move one queen. She goes any distance left, down, or diagonally toward the corner.</source>
        <translation>Dos jugadores mueven por turnos una dama: cualquier distancia a la izquierda, abajo o en diagonal hacia la esquina.</translation>
    </message>
    <message>
        <source>Ask for one move that is allowed and one that is not. Click both: the board says why a move is refused.</source>
        <translation>Pide una jugada válida y otra que no lo sea. Haz clic en las dos: el tablero explica por qué rechaza una jugada.</translation>
    </message>
    <message>
        <source>Whoever moves the queen onto the star wins. It is your move: win now!</source>
        <translation>Gana quien lleva la dama a la estrella. Te toca: ¡gana ya!</translation>
    </message>
    <message>
        <source>Let a pupil name the square, x first and then y.</source>
        <translation>Pide a un alumno que nombre la casilla: primero x y luego y.</translation>
    </message>
    <message>
        <source>Play a game: one half of the class against the other. Which squares would you hate to move from?</source>
        <translation>Una partida: media clase contra la otra media. ¿Desde qué casillas no querrías tener que mover?</translation>
    </message>
    <message>
        <source>Try (1, 2) and (2, 1): every move from there hands over the win.</source>
        <translation>Prueba (1, 2) y (2, 1): desde ahí, toda jugada regala la victoria.</translation>
    </message>
    <message>
        <source>After one game on the screen, pairs play on the printed boards with a coin. Collect the squares that they fear.</source>
        <translation>Tras una partida en la pantalla, juegan por parejas con una moneda en los tableros impresos. Anota las casillas que temen.</translation>
    </message>
    <message>
        <source>Here is another game. Take any number from one pile, or the same number from both. Whoever takes the last counter wins.</source>
        <translation>Otro juego: quita las fichas que quieras de un montón, o la misma cantidad de ambos. Gana quien quita la última.</translation>
    </message>
    <message>
        <source>Play it once, and do not mention the queen.</source>
        <translation>Juega una vez, sin mencionar la dama.</translation>
    </message>
    <message>
        <source>Make a few moves, and watch both pictures. What do you notice?</source>
        <translation>Haz unas jugadas y mira las dos imágenes. ¿Qué observas?</translation>
    </message>
    <message>
        <source>The two games are one! The queen’s square (x, y) counts the two piles.</source>
        <translation>¡Los dos juegos son el mismo! La casilla (x, y) de la dama cuenta las fichas de los dos montones.</translation>
    </message>
    <message>
        <source>Move on the board and with the counters in turn.</source>
        <translation>Mueve una vez en el tablero y otra con las fichas.</translation>
    </message>
    <message>
        <source>Which move of the queen takes counters from both piles?</source>
        <translation>¿Qué jugada de la dama quita fichas de ambos montones?</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>The diagonal one. Left takes from pile x, and down takes from pile y.</source>
        <translation>La diagonal. Ir a la izquierda quita del montón x, y bajar quita del montón y.</translation>
    </message>
    <message>
        <source>Now play the computer. You can win from here, but one slip is enough to lose.</source>
        <translation>Ahora juega contra la máquina. Desde aquí puedes ganar, pero basta un error para perder.</translation>
    </message>
    <message>
        <source>After a slip the computer shows how it wins. Let the class vote on each move.</source>
        <translation>Tras un error, la máquina muestra cómo gana. Deja que la clase vote cada jugada.</translation>
    </message>
    <message>
        <source>From a cold square, every move leads to a hot one.
From a hot square, some move leads to a cold one.
To win, always move to a cold square.</source>
        <translation>Desde una casilla fría, toda jugada lleva a una caliente.
Desde una casilla caliente, alguna jugada lleva a una fría.
Para ganar, mueve siempre a una casilla fría.</translation>
    </message>
    <message>
        <source>Call a square cold if the player who must move from it loses. The corner is cold: your opponent has just won.</source>
        <translation>Una casilla es fría si pierde quien tiene que mover desde ella. La esquina es fría: tu rival acaba de ganar.</translation>
    </message>
    <message>
        <source>“Loses” means: against an opponent who makes no mistake.</source>
        <translation>«Pierde» quiere decir: contra un rival que no comete errores.</translation>
    </message>
    <message>
        <source>From every square with a cross you can reach the corner, and win. Call these squares hot.</source>
        <translation>Desde cada casilla con una cruz puedes llegar a la esquina y ganar. A estas casillas las llamamos calientes.</translation>
    </message>
    <message>
        <source>Pupils cross these out on their worksheets too.</source>
        <translation>Los alumnos también las tachan en su hoja de ejercicios.</translation>
    </message>
    <message>
        <source>Imagine that you must move from (1, 2). Follow each arrow. Is (1, 2) cold or hot?</source>
        <translation>Imagina que tienes que mover desde (1, 2). Sigue cada flecha. ¿(1, 2) es fría o caliente?</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Fría</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>Caliente</translation>
    </message>
    <message>
        <source>Cold: all four moves land on a hot square. For the same reason, (2, 1) is cold.</source>
        <translation>Fría: las cuatro jugadas llevan a una casilla caliente. Por la misma razón, (2, 1) es fría.</translation>
    </message>
    <message>
        <source>This is the key idea. A square is cold when every move from it leads to a hot square.</source>
        <translation>Esta es la idea clave. Una casilla es fría cuando todas sus jugadas llevan a una casilla caliente.</translation>
    </message>
    <message>
        <source>A square is hot if it has a move to a cold one. Click the other cold squares, then Check.</source>
        <translation>Una casilla es caliente si tiene una jugada a una fría. Haz clic en las demás casillas frías y luego en Comprobar.</translation>
    </message>
    <message>
        <source>(3, 5) and (5, 3), then (4, 7) and (7, 4).</source>
        <translation>(3, 5) y (5, 3); después, (4, 7) y (7, 4).</translation>
    </message>
    <message>
        <source>One click marks a square cold, and a second marks it hot. Pairs work on paper first.</source>
        <translation>Un clic marca la casilla como fría, y otro, como caliente. Las parejas trabajan primero en papel.</translation>
    </message>
    <message>
        <source>This is a sieve. Strike out every square that can move to a cold one. The next free squares must be cold.</source>
        <translation>Esto es una criba. Tacha toda casilla desde la que se llega a una fría. Las siguientes casillas libres son frías.</translation>
    </message>
    <message>
        <source>Each Page Down is one step of the sieve. Before each, ask where the next cold squares will be.</source>
        <translation>Cada Av Pág es un paso de la criba. Antes de cada uno, pregunta dónde estarán las siguientes casillas frías.</translation>
    </message>
    <message>
        <source>y − x counts up: 0, 1, 2, 3, … Each number from 1 on turns up just once.</source>
        <translation>y − x crece de uno en uno: 0, 1, 2, 3, … Cada número a partir del 1 aparece una sola vez.</translation>
    </message>
    <message>
        <source>Some numbers, such as 11 and 12, are still to come. Ask where they will go.</source>
        <translation>Algunos números, como el 11 y el 12, aún no han salido. Pregunta dónde irán.</translation>
    </message>
    <message>
        <source>The next pair starts with 11, the smallest number not used yet. What is its y?</source>
        <translation>El siguiente par empieza por 11, el menor número aún sin usar. ¿Cuánto vale su y?</translation>
    </message>
    <message>
        <source>18, because y − x must be 7 this time.</source>
        <translation>18, porque esta vez y − x tiene que ser 7.</translation>
    </message>
    <message>
        <source>To win, move to a cold square. The table’s pairs work either way round. Make a winning move!</source>
        <translation>Para ganar, mueve a una casilla fría. Los pares de la tabla valen también al revés. ¡Haz una jugada ganadora!</translation>
    </message>
    <message>
        <source>Here x and y differ by 3, and a diagonal move keeps that difference.</source>
        <translation>Aquí x e y difieren en 3, y una jugada en diagonal mantiene esa diferencia.</translation>
    </message>
    <message>
        <source>The cold squares lie along two beams.
The upper beam’s slope is the golden ratio, φ = 1.618…
In pair n, x is n·φ rounded down, and y = x + n.</source>
        <translation>Las casillas frías siguen dos haces.
La pendiente del haz superior es el número áureo, φ = 1.618…
En el par n, x es n·φ redondeado hacia abajo, e y = x + n.</translation>
    </message>
    <message>
        <source>Now from farther away. How are the cold squares arranged?</source>
        <translation>Ahora, desde más lejos. ¿Cómo se colocan las casillas frías?</translation>
    </message>
    <message>
        <source>They keep close to two straight lines through the corner.</source>
        <translation>Se quedan cerca de dos rectas que pasan por la esquina.</translation>
    </message>
    <message>
        <source>The two lines are mirror images, because swapping the piles changes nothing.</source>
        <translation>Las dos rectas son simétricas, porque intercambiar los montones no cambia nada.</translation>
    </message>
    <message>
        <source>Drag the line until it runs along the upper points, then Check.</source>
        <translation>Arrastra la recta hasta que siga los puntos de arriba y pulsa Comprobar.</translation>
    </message>
    <message>
        <source>Collect guesses for the slope first. The line counts as right within 2%.</source>
        <translation>Pide primero estimaciones de la pendiente. La recta se da por buena con un error de hasta el 2%.</translation>
    </message>
    <message>
        <source>The slope from the corner to a cold square is y/x. Read down the last column. What happens?</source>
        <translation>La pendiente de la esquina a una casilla fría es y/x. Lee la última columna de arriba abajo. ¿Qué pasa?</translation>
    </message>
    <message>
        <source>The numbers wobble, but less and less.</source>
        <translation>Los números suben y bajan, pero cada vez menos.</translation>
    </message>
    <message>
        <source>Scroll down the table to see larger pairs.</source>
        <translation>Baja por la tabla para ver pares mayores.</translation>
    </message>
    <message>
        <source>Here is y/x for the first 40 pairs. Which number does it settle on? Round it to one decimal place.</source>
        <translation>Aquí está y/x para los primeros 40 pares. ¿A qué número se acerca? Redondéalo a un decimal.</translation>
    </message>
    <message>
        <source>About 1.6, or a little more. Have you met such a number before?</source>
        <translation>A 1.6, o un poco más. ¿Has visto antes un número así?</translation>
    </message>
    <message>
        <source>It is the golden ratio, a famous number. Its name is φ (say “fie”), and φ = 1.618…</source>
        <translation>Es el famoso número áureo. Se llama φ (se lee «fi»), y φ = 1.618…</translation>
    </message>
    <message>
        <source>This is the first time that the class meets φ.</source>
        <translation>Es la primera vez que la clase se encuentra con φ.</translation>
    </message>
    <message>
        <source>The two lines are called beams. Their slopes are φ and 1/φ.</source>
        <translation>Las dos rectas se llaman haces. Sus pendientes son φ y 1/φ.</translation>
    </message>
    <message>
        <source>If time is short, go straight on to the last step. The steps between explain why.</source>
        <translation>Si hay poco tiempo, ve directamente al último paso. Los pasos intermedios explican el porqué.</translation>
    </message>
    <message>
        <source>We take on trust that there is such an average. Wythoff proved the exact result in 1907.</source>
        <translation>Damos por hecho que esa media existe. Wythoff demostró el resultado exacto en 1907.</translation>
    </message>
    <message>
        <source>Ask first: what share of all numbers are multiples of 3? And of 5?</source>
        <translation>Pregunta antes: ¿qué parte de todos los números son múltiplos de 3? ¿Y de 5?</translation>
    </message>
    <message>
        <source>In pair n, x is n·φ rounded down, and y is n more. The queen’s x and y differ by 5. Work out pair 5, and move there.</source>
        <translation>En el par n, x es n·φ sin decimales, e y vale n más. La x y la y de la dama difieren en 5. Calcula el par 5 y mueve ahí.</translation>
    </message>
    <message>
        <source>5·φ = 8.09…, so pair 5 is (8, 13).</source>
        <translation>5·φ = 8.09…, así que el par 5 es (8, 13).</translation>
    </message>
    <message>
        <source>Every number is a sum of Fibonacci numbers.
In these digits, a cold pair’s smaller number ends in an even number of zeros.
The larger number has one 0 more.</source>
        <translation>Todo número es una suma de números de Fibonacci.
En un par frío, el número menor termina en un número par de ceros.
El mayor tiene un 0 más.</translation>
    </message>
    <message>
        <source>Look at the cold pairs (1, 2), (3, 5) and (8, 13). Do you know these numbers?</source>
        <translation>Mira los pares fríos (1, 2), (3, 5) y (8, 13). ¿Conoces estos números?</translation>
    </message>
    <message>
        <source>They are the Fibonacci numbers. Each is the sum of the two before it.</source>
        <translation>Son los números de Fibonacci. Cada uno es la suma de los dos anteriores.</translation>
    </message>
    <message>
        <source>Use 1, 2, 3, 5, 8, … as place values. Always take the largest that fits. Then 4 is written 101, and 7 is written 1010.</source>
        <translation>Usa 1, 2, 3, 5, 8, … como valores de posición. Toma siempre el mayor que quepa. Así, 4 se escribe 101, y 7, 1010.</translation>
    </message>
    <message>
        <source>Compare this with ones, tens and hundreds. Here every digit is 0 or 1.</source>
        <translation>Compáralo con las unidades, decenas y centenas. Aquí cada cifra es 0 o 1.</translation>
    </message>
    <message>
        <source>6 = 5 + 1, which is written 1001.</source>
        <translation>6 = 5 + 1, que se escribe 1001.</translation>
    </message>
    <message>
        <source>Click some cold squares, and compare the digits of their two numbers. What do you notice?</source>
        <translation>Haz clic en varias casillas frías y compara las cifras de sus dos números. ¿Qué observas?</translation>
    </message>
    <message>
        <source>The larger number is the smaller one with one more 0 at the end.</source>
        <translation>El número mayor es el menor con un 0 más al final.</translation>
    </message>
    <message>
        <source>Try squares on both sides of the diagonal. The corner is the one exception.</source>
        <translation>Prueba casillas a ambos lados de la diagonal. La esquina es la única excepción.</translation>
    </message>
    <message>
        <source>One more 0 is not enough: (2, 3) has it, yet it is hot. In a cold pair, how does the smaller number end?</source>
        <translation>No basta con un 0 más: (2, 3) lo tiene y es caliente. En un par frío, ¿cómo termina el número menor?</translation>
    </message>
    <message>
        <source>It ends in an even number of zeros: none, two, four, …</source>
        <translation>Termina en un número par de ceros: ninguno, dos, cuatro…</translation>
    </message>
    <message>
        <source>Click (1, 2), (3, 5), (4, 7) and (8, 13), and count the zeros at the end.</source>
        <translation>Haz clic en (1, 2), (3, 5), (4, 7) y (8, 13), y cuenta los ceros del final.</translation>
    </message>
    <message>
        <source>9 = 8 + 1 is written 10001. Add a 0 to find its partner, and make a winning move.</source>
        <translation>9 = 8 + 1 se escribe 10001. Añade un 0 para hallar su compañero y haz una jugada ganadora.</translation>
    </message>
    <message>
        <source>100010 is 13 + 2 = 15, so move to (9, 15).</source>
        <translation>100010 es 13 + 2 = 15, así que mueve a (9, 15).</translation>
    </message>
    <message>
        <source>18 = 13 + 5 is written 101000. It ends in three zeros, so it is the larger of its pair. Drop a 0, and win.</source>
        <translation>18 = 13 + 5 se escribe 101000. Termina en tres ceros, así que es el mayor de su par. Quita un 0 y gana.</translation>
    </message>
    <message>
        <source>10100 is 8 + 3 = 11, so move to (18, 11).</source>
        <translation>10100 es 8 + 3 = 11, así que mueve a (18, 11).</translation>
    </message>
    <message>
        <source>Moving to (7, 4) or to (9, 15) wins too.</source>
        <translation>También se gana moviendo a (7, 4) o a (9, 15).</translation>
    </message>
    <message>
        <source>A square’s Grundy value is the smallest value that no move from it reaches.
Cold squares have the value 0.
With two queens, win by making their values equal.</source>
        <translation>El valor de Grundy de una casilla es el menor valor al que no llega ninguna de sus jugadas.
Las casillas frías valen 0.
Con dos damas, se gana igualando sus valores.</translation>
    </message>
    <message>
        <source>The corner gets the value 0. Any other square gets the smallest of 0, 1, 2, … that no move from it can reach. What goes here?</source>
        <translation>La esquina vale 0. Otra casilla vale el menor de 0, 1, 2, … al que no llega ninguna de sus jugadas. ¿Qué va aquí?</translation>
    </message>
    <message>
        <source>Its moves reach 0 and 1, so it gets 2. This is its Grundy value.</source>
        <translation>Sus jugadas llegan a 0 y a 1, así que vale 2. Ese es su valor de Grundy.</translation>
    </message>
    <message>
        <source>The frames mark the squares that one move can reach.</source>
        <translation>Los marcos señalan las casillas a las que se llega en una jugada.</translation>
    </message>
    <message>
        <source>The framed squares are one move away. Which is the smallest value that is missing among them?</source>
        <translation>Las casillas con marco están a una jugada. ¿Cuál es el menor valor que falta entre ellas?</translation>
    </message>
    <message>
        <source>They have the values 1 and 2. So 0 is missing.</source>
        <translation>Tienen los valores 1 y 2. Así que falta el 0.</translation>
    </message>
    <message>
        <source>Many will say 3. Remind them to start counting at 0.</source>
        <translation>Muchos dirán 3. Recuérdales que se empieza a contar en 0.</translation>
    </message>
    <message>
        <source>One more. What is the Grundy value of (3, 2)?</source>
        <translation>Una más. ¿Cuál es el valor de Grundy de (3, 2)?</translation>
    </message>
    <message>
        <source>Its moves reach 0, 1, 2, 3 and 4, so it gets 5.</source>
        <translation>Sus jugadas llegan a 0, 1, 2, 3 y 4, así que vale 5.</translation>
    </message>
    <message>
        <source>Pupils can now fill in a whole board on paper.</source>
        <translation>Ahora los alumnos pueden rellenar un tablero entero en papel.</translation>
    </message>
    <message>
        <source>Here are many more values. Where are the zeros?</source>
        <translation>Aquí hay muchos más valores. ¿Dónde están los ceros?</translation>
    </message>
    <message>
        <source>On the cold squares, and nowhere else.</source>
        <translation>En las casillas frías, y en ninguna otra.</translation>
    </message>
    <message>
        <source>No move leads from a 0 to a 0, and every other square has a move to a 0.</source>
        <translation>Ninguna jugada lleva de un 0 a otro 0, y todas las demás casillas tienen una jugada a un 0.</translation>
    </message>
    <message>
        <source>Now there are two queens, and you move one of them on each turn. Their badges show equal values. Would you like to go first?</source>
        <translation>Ahora hay dos damas, y en cada turno mueves una. Sus etiquetas muestran valores iguales. ¿Te gustaría empezar?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>No. Any move makes the values differ, and your opponent makes them equal again.</source>
        <translation>No. Cualquier jugada hace distintos los valores, y tu rival los vuelve a igualar.</translation>
    </message>
    <message>
        <source>Play it out. A click on a queen picks her up.</source>
        <translation>Juega la partida hasta el final. Un clic en una dama la elige.</translation>
    </message>
    <message>
        <source>This way of adding without carrying is called XOR. A winning move makes this sum 0.</source>
        <translation>Esta forma de sumar sin llevar se llama XOR. Deja la suma en 0.</translation>
    </message>
    <message>
        <source>From far away the values make a landscape. Nobody knows a simple formula for it.</source>
        <translation>Desde lejos, los valores forman un paisaje. Nadie conoce una fórmula sencilla para él.</translation>
    </message>
    <message>
        <source>One new move can change every part of the pattern.
Some new moves split each beam in two.
Nobody has proved which ones do.</source>
        <translation>Una sola jugada nueva puede cambiar todo el patrón.
Algunas jugadas nuevas dividen cada haz en dos.
Nadie ha demostrado cuáles lo hacen.</translation>
    </message>
    <message>
        <source>Give the queen one more kind of move. She may also take from both piles, twice as many from one as from the other.</source>
        <translation>Dale a la dama un tipo de jugada más: también puede quitar de ambos montones, de uno el doble que del otro.</translation>
    </message>
    <message>
        <source>On the board this is a knight’s move, repeated in a straight line.</source>
        <translation>En el tablero es un salto de caballo, repetido en línea recta.</translation>
    </message>
    <message>
        <source>Now (1, 2) can reach the corner, so it is hot. Click the new cold squares, then Check.</source>
        <translation>Ahora desde (1, 2) se llega a la esquina, así que es caliente. Haz clic en las nuevas casillas frías y en Comprobar.</translation>
    </message>
    <message>
        <source>The discs are the new cold squares, and the diamonds are the old ones. Do the new ones still follow two lines?</source>
        <translation>Los discos son las nuevas casillas frías, y los rombos, las de antes. ¿Las nuevas también siguen dos rectas?</translation>
    </message>
    <message>
        <source>Collect guesses before you zoom out in the next step.</source>
        <translation>Pide predicciones antes de alejar la vista en el paso siguiente.</translation>
    </message>
    <message>
        <source>Zoom out: each beam has split in two! That they split is proved. Their slopes are only estimated.</source>
        <translation>Desde lejos: ¡cada haz se ha dividido en dos! Está demostrado que se dividen. Sus pendientes solo son estimadas.</translation>
    </message>
    <message>
        <source>Urban Larsson proved the split.</source>
        <translation>Urban Larsson demostró la división.</translation>
    </message>
    <message>
        <source>The ratios y/x crowd around two values, about 1.478 and 2.248. Only a few early pairs stray far from them.</source>
        <translation>Los cocientes y/x se agrupan cerca de dos valores, 1.478 y 2.248. Solo algunos de los primeros pares se alejan mucho.</translation>
    </message>
    <message>
        <source>Not every new move does this. Take 3 from one pile for every 4 from the other, and no cold square changes.</source>
        <translation>No toda jugada nueva hace esto. Quita 3 de un montón por cada 4 del otro, y no cambia ninguna casilla fría.</translation>
    </message>
    <message>
        <source>Larsson’s guess: the old cold pairs, like (1, 2), and those with 1 added to both numbers, like (2, 3). Nobody has proved it.</source>
        <translation>Larsson cree que son los pares fríos de antes, como (1, 2), y esos pares más uno, como (2, 3). Nadie lo ha demostrado.</translation>
    </message>
    <message>
        <source>Game › Map of GDWN pairs tests this guess on many rules.</source>
        <translation>Partida › Mapa de pares GDWN pone a prueba esta conjetura con muchas reglas.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>That was the last challenge.
The lessons explain the pattern behind them all.</source>
        <translation>Ese era el último reto.
Las lecciones explican el patrón que hay detrás de todos.</translation>
    </message>
    <message>
        <source>One move
The queen goes left, down or diagonally. Move her onto the star.</source>
        <translation>Una jugada
La dama va a la izquierda, hacia abajo o en diagonal. Llévala a la estrella.</translation>
    </message>
    <message>
        <source>Set a trap
You cannot reach the star yet. Make sure that the computer cannot either, and win.</source>
        <translation>Pon una trampa
Aún no puedes llegar a la estrella. Haz que la máquina tampoco pueda, y gana.</translation>
    </message>
    <message>
        <source>Two steps ahead
Beat the computer to the star.</source>
        <translation>Dos pasos por delante
Llega a la estrella antes que la máquina.</translation>
    </message>
    <message>
        <source>First or second?
You may choose who moves first from here. Which do you want to be?</source>
        <translation>¿Primero o segundo?
Puedes elegir quién empieza desde aquí. ¿Qué prefieres ser?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Second: every first move from (5, 3) loses.</source>
        <translation>Segundo: desde (5, 3), cualquier primera jugada pierde.</translation>
    </message>
    <message>
        <source>A bigger trap
Beat the computer to the star.</source>
        <translation>Una trampa mayor
Llega a la estrella antes que la máquina.</translation>
    </message>
    <message>
        <source>Counters
Take from one pile, or the same number from both. Take the last counter.</source>
        <translation>Fichas
Quita de un montón, o la misma cantidad de ambos. Llévate la última ficha.</translation>
    </message>
    <message>
        <source>The chessboard
Beat the computer to the star.</source>
        <translation>El tablero de ajedrez
Llega a la estrella antes que la máquina.</translation>
    </message>
    <message>
        <source>The missing trap
Each column has just one trap: a square that you lose from. In the column x = 6, what is its y?</source>
        <translation>La trampa que falta
Cada columna tiene una sola trampa: una casilla desde la que pierdes. ¿Cuál es su y en la columna 6?</translation>
    </message>
    <message>
        <source>The long game
Beat the computer to the star.</source>
        <translation>La partida larga
Llega a la estrella antes que la máquina.</translation>
    </message>
    <message>
        <source>A little way out
Find a move that wins.</source>
        <translation>Más lejos
Busca una jugada ganadora.</translation>
    </message>
    <message>
        <source>Far out
Find a move that wins.</source>
        <translation>Aún más lejos
Busca una jugada ganadora.</translation>
    </message>
    <message>
        <source>Very far out
Find a move that wins.</source>
        <translation>Muy lejos
Busca una jugada ganadora.</translation>
    </message>
    <message>
        <source>Out of sight
The queen is on (100, 200). One move straight down wins. To which y?</source>
        <translation>Hasta perderse de vista
La dama está en (100, 200). Una jugada hacia abajo gana. ¿Hasta qué y?</translation>
    </message>
    <message>
        <source>Two queens
Move one queen on each turn; a click picks her up. Whoever makes the last move wins.</source>
        <translation>Dos damas
Mueve una dama en cada turno; elígela con un clic. Gana quien hace la última jugada.</translation>
    </message>
    <message>
        <source>Two queens with numbers
The numbers are Grundy values. Find out how they help, and make the last move.</source>
        <translation>Dos damas con números
Los números son valores de Grundy. Descubre cómo ayudan y haz la última jugada.</translation>
    </message>
    <message>
        <source>Last move loses
The rule is turned round: whoever makes the last move loses. Win!</source>
        <translation>La última jugada pierde
La regla se invierte: pierde quien hace la última jugada. ¡Gana!</translation>
    </message>
    <message>
        <source>Last move loses, farther out
The rule is turned round: whoever makes the last move loses. Win!</source>
        <translation>La última jugada pierde, más lejos
La regla se invierte: pierde quien hace la última jugada. ¡Gana!</translation>
    </message>
    <message>
        <source>The maharaja
This queen may also jump like a knight. Beat the computer to the star.</source>
        <translation>El maharajá
Esta dama también puede saltar como un caballo. Llega a la estrella antes que la máquina.</translation>
    </message>
    <message>
        <source>The knight’s road
This queen may also repeat a knight’s jump in a straight line. Beat the computer to the star.</source>
        <translation>El camino del caballo
Esta dama también repite el salto del caballo en línea recta. Llega a la estrella antes que la máquina.</translation>
    </message>
    <message>
        <source>Why φ? From row to row, x grows by 1 or 2. Call its average step s. Then in pair n, x is about s·n.</source>
        <translation>¿Por qué φ? De fila en fila, x crece 1 o 2. Llamemos «s» al aumento medio. Así, en el par n, x es más o menos s·n.</translation>
    </message>
    <message>
        <source>In pair n, y is n more than x. If x is about s·n, what is y about?</source>
        <translation>En el par n, y vale n más que x. Si x es más o menos s·n, ¿cuánto vale y, más o menos?</translation>
    </message>
    <message>
        <source>s·n + 1</source>
        <translation>s·n + 1</translation>
    </message>
    <message>
        <source>(s + 1)·n</source>
        <translation>(s + 1)·n</translation>
    </message>
    <message>
        <source>2·s·n</source>
        <translation>2·s·n</translation>
    </message>
    <message>
        <source>s·n + n = (s + 1)·n, so the average step of y is s + 1.</source>
        <translation>s·n + n = (s + 1)·n, así que el aumento medio de y es s + 1.</translation>
    </message>
    <message>
        <source>Steps of 2 hit 1/2 of all numbers: 2, 4, 6, …
Steps of 3 hit 1/3 of them: 3, 6, 9, …

So the x values make up 1/s of them, and the y values make up 1/(s + 1).</source>
        <translation>Con pasos de 2 pisas 1/2 de todos los números: 2, 4, 6, …
Con pasos de 3 pisas 1/3 de ellos: 3, 6, 9, …

Así que los valores x son 1/s del total, y los valores y son 1/(s + 1).</translation>
    </message>
    <message>
        <source>Every number from 1 on turns up just once, as an x or as a y. So the two shares make one whole:

1/s + 1/(s + 1) = 1</source>
        <translation>Cada número aparece una sola vez, como x o como y. Así que las dos partes suman uno:

1/s + 1/(s + 1) = 1</translation>
    </message>
    <message>
        <source>Multiply both sides by s·(s + 1):

(s + 1) + s = s² + s

Subtract s from both sides:

s + 1 = s²</source>
        <translation>Multiplica ambos lados por s·(s + 1):

(s + 1) + s = s² + s

Resta «s» en ambos lados:

s + 1 = s²</translation>
    </message>
    <message>
        <source>Let pupils try s = 1.6 and s = 1.62 on a calculator.</source>
        <translation>Deja que los alumnos prueben s = 1.6 y s = 1.62 con la calculadora.</translation>
    </message>
    <message>
        <source>Just one positive number has s² = s + 1:

s = (1 + √5)/2 = φ

And the slope is y/x = (s + 1)/s = s²/s = φ.</source>
        <translation>Solo un número positivo cumple s² = s + 1:

s = (1 + √5)/2 = φ

Y la pendiente es y/x = (s + 1)/s = s²/s = φ.</translation>
    </message>
    <message>
        <source>Older pupils can solve s² − s − 1 = 0 with the quadratic formula.</source>
        <translation>Los alumnos mayores pueden resolver s² − s − 1 = 0 con la fórmula de la ecuación de segundo grado.</translation>
    </message>
    <message>
        <source>This is the only winning move.</source>
        <translation>Es la única jugada ganadora.</translation>
    </message>
    <message>
        <source>With three queens, write each value as a sum of 4, 2 and 1: that is binary. Move so that each column has an even number of ones.</source>
        <translation>Con tres damas, escribe cada valor como suma de 4, 2 y 1: eso es binario. Mueve para que cada columna tenga un número par de unos.</translation>
    </message>
    <message>
        <source>Now take 2 from one pile for every 3 from the other. The ratios split again. Which new moves do that?</source>
        <translation>Ahora quita 2 de un montón por cada 3 del otro. Los cocientes vuelven a dividirse. ¿Qué jugadas nuevas lo provocan?</translation>
    </message>
    <message>
        <source>The rook
This queen moves like a rook: only left or down. Beat the computer to the star.</source>
        <translation>La torre
Esta dama se mueve como una torre: solo a la izquierda o hacia abajo. Llega a la estrella antes que la máquina.</translation>
    </message>
    <message>
        <source>Who lays the last domino?</source>
        <translation>¿Quién pone el último dominó?</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares. Whoever lays the last one wins. Play a game in two teams.</source>
        <translation>Por turnos, cada equipo pone un dominó sobre dos casillas libres. Gana quien pone el último. Una partida: media clase contra la otra media.</translation>
    </message>
    <message>
        <source>Now play the computer, and watch its answers. What is it doing?</source>
        <translation>Ahora juega contra la máquina y fíjate en sus respuestas. ¿Qué está haciendo?</translation>
    </message>
    <message>
        <source>It copies you. Each of its dominoes is yours after a half turn round the centre: your domino’s twin.</source>
        <translation>Te copia. Cada dominó suyo es el tuyo tras media vuelta alrededor del centro: el gemelo de tu dominó.</translation>
    </message>
    <message>
        <source>This time the computer begins. Can you beat it with its own trick?</source>
        <translation>Esta vez empieza la máquina. ¿Puedes ganarle con su propio truco?</translation>
    </message>
    <message>
        <source>Always lay the twin of its last domino. The twin is always free, so you never run out first.</source>
        <translation>Pon siempre el gemelo de su último dominó. El gemelo siempre está libre, así que nunca te quedas sin jugadas antes que ella.</translation>
    </message>
    <message>
        <source>This board has far too many games to try them all. Can you still be sure to win?</source>
        <translation>En este tablero hay demasiadas partidas para probarlas todas. ¿Puedes, aun así, asegurarte la victoria?</translation>
    </message>
    <message>
        <source>Yes. Copying works on every board with two even sides, and we know why. That is a proof.</source>
        <translation>Sí. Copiar funciona en todo tablero con los dos lados pares, y sabemos por qué. Eso es una demostración.</translation>
    </message>
    <message>
        <source>This board also looks the same after a half turn. But one domino has no twin. Which one?</source>
        <translation>Este tablero también se ve igual tras media vuelta. Pero hay un dominó que no tiene gemelo. ¿Cuál?</translation>
    </message>
    <message>
        <source>The one in the middle is its own twin. Whoever lays it leaves a board on which copying works.</source>
        <translation>El del centro es su propio gemelo. Quien lo pone deja un tablero en el que copiar funciona.</translation>
    </message>
    <message>
        <source>One side is even and one is odd. You begin. Win!</source>
        <translation>Un lado es par y el otro, impar. Empiezas tú. ¡Gana!</translation>
    </message>
    <message>
        <source>Lay the middle domino first, and then copy.</source>
        <translation>Pon primero el dominó del centro, y luego copia.</translation>
    </message>
    <message>
        <source>Now both sides are odd. Can the second player just copy?</source>
        <translation>Ahora los dos lados son impares. ¿Le basta con copiar al segundo jugador?</translation>
    </message>
    <message>
        <source>No. A domino on the centre square overlaps its twin. For such boards nobody knows a simple rule.</source>
        <translation>No. Un dominó sobre la casilla central se solapa con su gemelo. Para estos tableros nadie conoce una regla sencilla.</translation>
    </message>
    <message>
        <source>To sum up: if every move has a twin that is still free, the second player wins by copying. This is called a pairing strategy.</source>
        <translation>En resumen: si cada jugada tiene una gemela que sigue libre, el segundo jugador gana copiando. Esto se llama estrategia de emparejamiento.</translation>
    </message>
    <message>
        <source>Who wins, and by how much?</source>
        <translation>¿Quién gana, y por cuánto?</translation>
    </message>
    <message>
        <source>Left lays dominoes vertically, and Right lays them horizontally. Whoever has no room loses. Play a game in two teams.</source>
        <translation>Izquierda pone los dominós en vertical, y Derecha, en horizontal. Pierde quien se queda sin sitio. Una partida: media clase contra la otra media.</translation>
    </message>
    <message>
        <source>This board has fallen into three regions. Who has room in each, and for how many dominoes?</source>
        <translation>Este tablero ha quedado dividido en tres regiones. ¿Quién tiene sitio en cada una, y para cuántos dominós?</translation>
    </message>
    <message>
        <source>Left has 2 moves, and Right has 1 and 1. We count Left’s as plus and Right’s as minus. These numbers are the regions’ values.</source>
        <translation>Izquierda tiene 2 jugadas, y Derecha tiene 1 y 1. Las de Izquierda suman y las de Derecha restan. Estos números son los valores de las regiones.</translation>
    </message>
    <message>
        <source>The values add up to 0. You begin, as Left. Can you win?</source>
        <translation>Los valores suman 0. Empiezas tú, como Izquierda. ¿Puedes ganar?</translation>
    </message>
    <message>
        <source>No. When the sum is 0, whoever starts runs out first. Above 0 Left wins, and below 0 Right wins, whoever starts.</source>
        <translation>No. Si la suma es 0, quien empieza se queda antes sin jugadas. Si es mayor que 0 gana Izquierda, y si es menor gana Derecha, empiece quien empiece.</translation>
    </message>
    <message>
        <source>Here both have room. Who wins if Left starts? And if Right started? Is the lead a whole move?</source>
        <translation>Aquí los dos tienen sitio. ¿Quién gana si empieza Izquierda? ¿Y si empezara Derecha? ¿La ventaja es de una jugada entera?</translation>
    </message>
    <message>
        <source>Left wins either way, but the lead is only half a move. The next board shows why.</source>
        <translation>Izquierda gana en los dos casos, pero su ventaja es solo de media jugada. El siguiente tablero muestra por qué.</translation>
    </message>
    <message>
        <source>Two of those regions, and one spare move for Right. Who wins if Left starts? And if Right started?</source>
        <translation>Dos de esas regiones, y una jugada de reserva para Derecha. ¿Quién gana si empieza Izquierda? ¿Y si empezara Derecha?</translation>
    </message>
    <message>
        <source>Whoever starts loses, so the sum is 0. Two such regions balance one move: each is worth a half.</source>
        <translation>Pierde quien empieza, así que la suma es 0. Dos regiones así compensan una jugada: cada una vale un medio.</translation>
    </message>
    <message>
        <source>Who wins this one? Is its value above 0, below 0, or 0?</source>
        <translation>¿Quién gana aquí? ¿Su valor es mayor que 0, menor que 0 o igual a 0?</translation>
    </message>
    <message>
        <source>Whoever starts wins. So the value is not above 0, below 0 or equal to 0. It is no number: it is called star, and written ∗.</source>
        <translation>Gana quien empieza. Así que el valor no es mayor que 0, ni menor, ni igual a 0. No es un número: se llama estrella y se escribe ∗.</translation>
    </message>
    <message>
        <source>Here too, whoever starts wins. What does the starter gain besides?</source>
        <translation>Aquí también gana quien empieza. ¿Qué consigue además?</translation>
    </message>
    <message>
        <source>A spare move. Left can move to 1 and Right to −1. We write {1|−1}, or ±1. Both want to play here first.</source>
        <translation>Una jugada de reserva. Izquierda puede mover a 1, y Derecha, a −1. Escribimos {1|−1}, o ±1. Los dos quieren jugar aquí primero.</translation>
    </message>
    <message>
        <source>Now put it together. You begin, as Left. Which region is the most urgent? Win!</source>
        <translation>Ahora júntalo todo. Empiezas tú, como Izquierda. ¿Qué región es la más urgente? ¡Gana!</translation>
    </message>
    <message>
        <source>Take the ±1 first. A number can wait: a move there only uses up your lead.</source>
        <translation>Juega primero en el ±1. Un número puede esperar: mover ahí solo gasta tu ventaja.</translation>
    </message>
    <message>
        <source>To sum up: every region has a value, the values add, and their sum tells who wins. After the lesson, the Why? tab shows them for any board.</source>
        <translation>En resumen: cada región tiene un valor, los valores se suman y su suma dice quién gana. Después de la lección, la pestaña «Por qué» los muestra para cualquier tablero.</translation>
    </message>
    <message>
        <source>The race to 23</source>
        <translation>La carrera al 23</translation>
    </message>
    <message>
        <source>Work back from the end of a game.
A pile is a trap if every move from it lets the other player win.
Leave a trap on every turn, and you win.</source>
        <translation>Razona hacia atrás desde el final de la partida.
Un montón es una trampa si toda jugada desde él deja ganar al otro.
Deja una trampa en cada turno y ganarás.</translation>
    </message>
    <message>
        <source>There are 23 counters. Take 1, 2, 3 or 4. Whoever takes the last one wins. Play in two teams.</source>
        <translation>Hay 23 fichas. Quita 1, 2, 3 o 4. Gana quien quita la última. Una partida: media clase contra la otra media.</translation>
    </message>
    <message>
        <source>Let pairs play with counters, or count aloud up to 23: it is the same game. Ask when they first knew who would win.</source>
        <translation>Que jueguen por parejas con fichas, o contando en voz alta hasta 23: es el mismo juego. Pregunta cuándo supieron quién iba a ganar.</translation>
    </message>
    <message>
        <source>Only 4 are left, and it is your move. Win!</source>
        <translation>Solo quedan 4, y te toca. ¡Gana!</translation>
    </message>
    <message>
        <source>From 1, 2, 3 or 4 the player to move wins at once.</source>
        <translation>Con 1, 2, 3 o 4, quien tiene el turno gana en una jugada.</translation>
    </message>
    <message>
        <source>Now 5 are left. Would you rather go first or second?</source>
        <translation>Ahora quedan 5. ¿Prefieres ser primero o segundo?</translation>
    </message>
    <message>
        <source>Second. Whatever the first player takes, you take the rest. So 5 is a trap.</source>
        <translation>Segundo. Quite lo que quite el primero, tú te llevas el resto. Así que 5 es una trampa.</translation>
    </message>
    <message>
        <source>Have the class try all four first moves.</source>
        <translation>Pide a la clase que pruebe las cuatro primeras jugadas posibles.</translation>
    </message>
    <message>
        <source>Ask which other piles can reach 5: they are 6, 7 and 9.</source>
        <translation>Pregunta desde qué otros montones se llega a 5: son 6, 7 y 9.</translation>
    </message>
    <message>
        <source>10. From there every move leaves 6, 7, 8 or 9, and each of those can reach 5.</source>
        <translation>10. Desde ahí, toda jugada deja 6, 7, 8 o 9, y desde cada uno se llega a 5.</translation>
    </message>
    <message>
        <source>Write the numbers from 0 to 23 on the board, and let the class circle the traps.</source>
        <translation>Escribe en la pizarra los números del 0 al 23, y que la clase rodee las trampas.</translation>
    </message>
    <message>
        <source>Now race the computer from 23. You begin.</source>
        <translation>Ahora compite con la máquina desde 23. Empiezas tú.</translation>
    </message>
    <message>
        <source>Take 3 to leave 20. Then make each pair of moves add up to 5.</source>
        <translation>Quita 3 para dejar 20. Después, haz que su jugada y la tuya sumen siempre 5.</translation>
    </message>
    <message>
        <source>The computer never slips here. A pupil who wins has found the whole strategy.</source>
        <translation>Aquí la máquina nunca falla. Quien le gane ha encontrado la estrategia completa.</translation>
    </message>
    <message>
        <source>Nobody needs to play this one out. That is what a strategy is for.</source>
        <translation>No hace falta jugar esta partida. Para eso sirve una estrategia.</translation>
    </message>
    <message>
        <source>A new rule: take 1, 3 or 4, but never 2. The first trap after 0 is 2. Which is the next?</source>
        <translation>Una regla nueva: quita 1, 3 o 4, pero nunca 2. La primera trampa después de 0 es 2. ¿Cuál es la siguiente?</translation>
    </message>
    <message>
        <source>7. The traps are 0, 2, 7, 9, 14, 16, and so on: the pattern repeats every 7.</source>
        <translation>7. Las trampas son 0, 2, 7, 9, 14, 16, etc.: el patrón se repite cada 7.</translation>
    </message>
    <message>
        <source>Work back in the same way. Quick pupils can choose amounts of their own under Game › New game.</source>
        <translation>Razona hacia atrás de la misma forma. Quienes acaben pronto pueden elegir sus propias cantidades en Partida › Nueva partida.</translation>
    </message>
    <message>
        <source>Nim and binary sums</source>
        <translation>El Nim y las sumas en binario</translation>
    </message>
    <message>
        <source>Take as many counters as you like from one pile. Whoever takes the last one wins. Play in two teams.</source>
        <translation>Quita las fichas que quieras de un solo montón. Gana quien quita la última. Una partida: media clase contra la otra media.</translation>
    </message>
    <message>
        <source>Play two or three games. Ask for positions that the class already knows to be traps.</source>
        <translation>Deja que jueguen dos o tres partidas. Pregunta qué posiciones saben ya que son trampas.</translation>
    </message>
    <message>
        <source>Two equal piles. Would you rather go first or second?</source>
        <translation>Dos montones iguales. ¿Prefieres ser primero o segundo?</translation>
    </message>
    <message>
        <source>Second. Whatever is taken from one pile, take the same from the other.</source>
        <translation>Segundo. Lo que te quiten de un montón, quítalo tú del otro.</translation>
    </message>
    <message>
        <source>Copying always has a reply, so the copier takes the last counter.</source>
        <translation>Quien copia siempre tiene respuesta, así que se lleva la última ficha.</translation>
    </message>
    <message>
        <source>These piles are not equal. Make a winning move.</source>
        <translation>Estos montones no son iguales. Haz una jugada ganadora.</translation>
    </message>
    <message>
        <source>Two piles are now solved: make them equal.</source>
        <translation>El juego con dos montones ya está resuelto: hay que igualarlos.</translation>
    </message>
    <message>
        <source>Three piles: 1, 2 and 3. Would you rather go first or second?</source>
        <translation>Tres montones: 1, 2 y 3. ¿Prefieres ser primero o segundo?</translation>
    </message>
    <message>
        <source>Second. After any move you can leave two equal piles.</source>
        <translation>Segundo. Tras cualquier jugada puedes dejar dos montones iguales.</translation>
    </message>
    <message>
        <source>There are only six first moves. Give one to each group to refute.</source>
        <translation>Solo hay seis primeras jugadas. Da una a cada equipo para que busque cómo ganarle.</translation>
    </message>
    <message>
        <source>Split a pile into groups of 1, 2, 4 or 8, with no size twice. So 5 is 4 + 1. How many groups does 7 make?</source>
        <translation>Divide un montón en grupos de 1, 2, 4 u 8, sin repetir tamaño. Así, 5 es 4 + 1. ¿Cuántos grupos salen de 7?</translation>
    </message>
    <message>
        <source>Three: 7 is 4 + 2 + 1. In binary it is written 111.</source>
        <translation>Tres: 7 es 4 + 2 + 1. En binario se escribe 111.</translation>
    </message>
    <message>
        <source>Always take the largest group that fits. Every number splits in just one way.</source>
        <translation>Toma siempre el mayor grupo que quepa. Cada número se divide de una sola forma.</translation>
    </message>
    <message>
        <source>Split 1, 2 and 3 into groups. Then do the same for 1, 4 and 5. Both are traps. What do they share?</source>
        <translation>Divide 1, 2 y 3 en grupos. Luego haz lo mismo con 1, 4 y 5. Las dos posiciones son trampas. ¿Qué tienen en común?</translation>
    </message>
    <message>
        <source>Every size of group comes in pairs. Here 1, 4 and 4 + 1 have two 1s and two 4s.</source>
        <translation>Los grupos de cada tamaño van en parejas. Aquí, 1, 4 y 4 + 1 tienen dos unos y dos cuatros.</translation>
    </message>
    <message>
        <source>A move changes one pile, so it must break a pair. From any other position some move restores the pairs.</source>
        <translation>Una jugada cambia un solo montón, así que rompe alguna pareja. Desde cualquier otra posición, alguna jugada rehace las parejas.</translation>
    </message>
    <message>
        <source>Split 3, 4 and 5. Which group has no partner? Make a winning move.</source>
        <translation>Divide 3, 4 y 5. ¿Qué grupo no tiene pareja? Haz una jugada ganadora.</translation>
    </message>
    <message>
        <source>The 2 has no partner. Take 2 from the pile of 3.</source>
        <translation>El 2 no tiene pareja. Quita 2 del montón de 3.</translation>
    </message>
    <message>
        <source>Find the largest group without a partner, and take from a pile that has it.</source>
        <translation>Busca el mayor grupo sin pareja y quita de un montón que lo tenga.</translation>
    </message>
    <message>
        <source>In binary, 3, 5 and 7 are 011, 101 and 111. Add each column without carrying, so that 1 + 1 is 0. Which number do you get?</source>
        <translation>En binario, 3, 5 y 7 son 011, 101 y 111. Suma cada columna sin llevar, de modo que 1 + 1 da 0. ¿Qué número sale?</translation>
    </message>
    <message>
        <source>001, which is 1. The position is a trap just when this sum is 0.</source>
        <translation>001, es decir, 1. La posición es una trampa si esta suma es 0, y solo entonces.</translation>
    </message>
    <message>
        <source>A column adds up to 0 just when its groups come in pairs. Charles Bouton published this in 1901.</source>
        <translation>Una columna suma 0 justo cuando sus grupos van en parejas. Charles Bouton lo publicó en 1901.</translation>
    </message>
    <message>
        <source>Now beat the computer. Make the sum 0 on every turn.</source>
        <translation>Ahora gana a la máquina. Deja la suma en 0 en cada turno.</translation>
    </message>
    <message>
        <source>Work back from the corner, as in lesson 4.</source>
        <translation>Razona desde la esquina, como en la lección 4.</translation>
    </message>
    <message>
        <source>If every move has a twin, copying wins.
With two even sides, the second player copies.
With one even side, the first player takes the middle, and then copies.</source>
        <translation>Si cada jugada tiene una gemela, se gana copiando.
Con dos lados pares, copia el segundo jugador.
Con un solo lado par, el primero ocupa el centro y luego copia.</translation>
    </message>
    <message>
        <source>Pairs can play on squared paper. Ask whether they would rather begin.</source>
        <translation>Pueden jugar por parejas en papel cuadriculado. Pregunta si prefieren empezar.</translation>
    </message>
    <message>
        <source>Let several pupils play a whole game before anyone explains.</source>
        <translation>Deja que varios alumnos jueguen una partida entera antes de que nadie lo explique.</translation>
    </message>
    <message>
        <source>If the twin is hard to find, turn a paper copy of the board upside down.</source>
        <translation>Si cuesta encontrar el gemelo, da media vuelta a una copia del tablero en papel.</translation>
    </message>
    <message>
        <source>Ask why the twin must be free: the board looked the same after a half turn before each of the computer’s moves.</source>
        <translation>Pregunta por qué el gemelo tiene que estar libre: antes de cada jugada de la máquina, el tablero se veía igual tras media vuelta.</translation>
    </message>
    <message>
        <source>Have the class draw the twin of each of the seven dominoes.</source>
        <translation>Pide a la clase que dibuje el gemelo de cada uno de los siete dominós.</translation>
    </message>
    <message>
        <source>Other first moves win too, but only the middle one comes with a simple plan.</source>
        <translation>Otras primeras jugadas también ganan, pero solo la del centro tiene un plan sencillo.</translation>
    </message>
    <message>
        <source>The second player does win on this board, but not by copying.</source>
        <translation>En este tablero sí gana el segundo jugador, pero no copiando.</translation>
    </message>
    <message>
        <source>Ask for other games in which copying works, such as Nim with two equal piles.</source>
        <translation>Pregunta por otros juegos en los que copiar funciona, como el Nim con dos montones iguales.</translation>
    </message>
    <message>
        <source>Every region has a value.
The values of the regions add.
Above 0 Left wins, and below 0 Right wins. At 0 whoever starts loses.</source>
        <translation>Cada región tiene un valor.
Los valores de las regiones se suman.
Por encima de 0 gana Izquierda, y por debajo, Derecha. Con 0 pierde quien empieza.</translation>
    </message>
    <message>
        <source>Unlike in Cram, a free place may be of use to one player only.</source>
        <translation>A diferencia del Cram, un hueco puede servirle a un solo jugador.</translation>
    </message>
    <message>
        <source>Let the class lay dominoes in each region to count them.</source>
        <translation>Deja que la clase ponga dominós en cada región para contarlos.</translation>
    </message>
    <message>
        <source>Let a pupil try against the computer first.</source>
        <translation>Deja que antes un alumno lo intente contra la máquina.</translation>
    </message>
    <message>
        <source>Split the class: one half lets Left start, and the other Right.</source>
        <translation>Divide la clase: en una mitad empieza Izquierda, y en la otra, Derecha.</translation>
    </message>
    <message>
        <source>Star is also a Nim pile of one counter.</source>
        <translation>La estrella es también un montón de Nim con una sola ficha.</translation>
    </message>
    <message>
        <source>A position in which both want to move first is called hot.</source>
        <translation>Una posición en la que los dos quieren mover primero se llama caliente.</translation>
    </message>
    <message>
        <source>Ask for the value of each region before the first move.</source>
        <translation>Pregunta el valor de cada región antes de la primera jugada.</translation>
    </message>
    <message>
        <source>Game › More games has other games with values, such as Toads and Frogs.</source>
        <translation>En Partida › Más juegos hay otros juegos con valores, como Sapos y ranas.</translation>
    </message>
    <message>
        <source>A short race
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>Carrera corta
Quita 1, 2, 3 o 4 fichas. Llévate la última.</translation>
    </message>
    <message>
        <source>A longer race
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>Carrera más larga
Quita 1, 2, 3 o 4 fichas. Llévate la última.</translation>
    </message>
    <message>
        <source>The race to 23
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>La carrera al 23
Quita 1, 2, 3 o 4 fichas. Llévate la última.</translation>
    </message>
    <message>
        <source>Two piles
Take any number from one pile. Get the last counter.</source>
        <translation>Dos montones
Quita las que quieras de un montón. Llévate la última ficha.</translation>
    </message>
    <message>
        <source>Three piles
Take any number from one pile. Get the last counter.</source>
        <translation>Tres montones
Quita las que quieras de un montón. Llévate la última ficha.</translation>
    </message>
    <message>
        <source>Three tall piles
Take any number from one pile. Get the last counter.</source>
        <translation>Tres montones altos
Quita las que quieras de un montón. Llévate la última ficha.</translation>
    </message>
    <message>
        <source>One domino
Lay dominoes in turn. Lay the last one.</source>
        <translation>Un dominó
Los dominós se ponen por turnos. Pon tú el último.</translation>
    </message>
    <message>
        <source>Twelve squares
Lay dominoes in turn. Lay the last one.</source>
        <translation>Doce casillas
Los dominós se ponen por turnos. Pon tú el último.</translation>
    </message>
    <message>
        <source>Twenty squares
Lay dominoes in turn. Lay the last one.</source>
        <translation>Veinte casillas
Los dominós se ponen por turnos. Pon tú el último.</translation>
    </message>
    <message>
        <source>Four coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>Cuatro monedas
Toma una moneda de uno de los extremos. Acaba con más dinero que la máquina.</translation>
    </message>
    <message>
        <source>Six coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>Seis monedas
Toma una moneda de uno de los extremos. Acaba con más dinero que la máquina.</translation>
    </message>
    <message>
        <source>Eight coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>Ocho monedas
Toma una moneda de uno de los extremos. Acaba con más dinero que la máquina.</translation>
    </message>
    <message>
        <source>Standing dominoes
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>Dominós de pie
Tus dominós van en vertical, y los de la máquina, en horizontal. Pon tú el último.</translation>
    </message>
    <message>
        <source>Room of your own
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>Tu propio hueco
Tus dominós van en vertical, y los de la máquina, en horizontal. Pon tú el último.</translation>
    </message>
    <message>
        <source>Sixteen squares
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>Dieciséis casillas
Tus dominós van en vertical, y los de la máquina, en horizontal. Pon tú el último.</translation>
    </message>
    <message>
        <source>Three links
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>Tres enlaces
Asegura enlaces para unir A con B. La máquina corta uno tras cada jugada tuya.</translation>
    </message>
    <message>
        <source>A small bridge
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>Un puente pequeño
Asegura enlaces para unir A con B. La máquina corta uno tras cada jugada tuya.</translation>
    </message>
    <message>
        <source>A long bridge
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>Un puente largo
Asegura enlaces para unir A con B. La máquina corta uno tras cada jugada tuya.</translation>
    </message>
    <message>
        <source>Play it twice: the button Next game lets the other side begin.</source>
        <translation>Que jueguen dos veces: con el botón «Siguiente partida» empieza el otro bando.</translation>
    </message>
    <message>
        <source>Split every pile into groups of 1, 2, 4, 8, and so on.
If every size of group comes in pairs, the position is a trap.
That is adding in binary without carrying, and it is the key to every game of Nim.</source>
        <translation>Divide cada montón en grupos de 1, 2, 4, 8, etc.
Si los grupos de cada tamaño van en parejas, la posición es una trampa.
Eso es sumar en binario sin llevar, y es la clave de toda partida de Nim.</translation>
    </message>
    <message>
        <source>The sum is 6, and there are three winning first moves. Let the class check each turn on paper.</source>
        <translation>La suma es 6, y hay tres primeras jugadas ganadoras. Que la clase compruebe cada turno en papel.</translation>
    </message>
    <message>
        <source>Left wins</source>
        <translation>Gana Izquierda</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>Gana Derecha</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>Gana quien empieza</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>Pierde quien empieza</translation>
    </message>
    <message>
        <source>There are 99 counters. Would you rather go first or second?</source>
        <translation>Hay 99 fichas. ¿Prefieres jugar primero o segundo?</translation>
    </message>
    <message>
        <source>First. Take 4 to leave 95: the traps are the multiples of 5.</source>
        <translation>Primero. Quita 4 y deja 95: las trampas son los múltiplos de 5.</translation>
    </message>
    <message>
        <source>A trap is a pile from which the player to move loses. Here are 8. Can you leave a trap?</source>
        <translation>Una trampa es un montón desde el que pierde quien tiene el turno. Aquí hay 8. ¿Puedes dejar una trampa?</translation>
    </message>
    <message>
        <source>0 and 5 are traps. How many counters has the next trap?</source>
        <translation>0 y 5 son trampas. ¿Cuántas fichas tiene la siguiente trampa?</translation>
    </message>
    <message>
        <source>Your turn: write 6 in Fibonacci digits, with the place values 1, 2, 3, 5, 8, …</source>
        <translation>Te toca: escribe 6 con cifras de Fibonacci, cuyas posiciones valen 1, 2, 3, 5, 8, …</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
</context>
<context>
    <name>ListLayout</name>
    <message>
        <source>It is not clear which two columns hold the piles: head them x and y, and give no other column those headings.</source>
        <translation>No está claro qué dos columnas contienen los montones: ponles los encabezados x e y, y no los uses en ninguna otra columna.</translation>
    </message>
    <message>
        <source>%1 does not fit the columns of the list.</source>
        <translation>%1 no encaja en las columnas de la lista.</translation>
    </message>
    <message>
        <source>%1 has no number for pile %2.</source>
        <translation>%1 no tiene número para el montón %2.</translation>
    </message>
</context>
<context>
    <name>Maundy</name>
    <message>
        <source>Maundy Cake</source>
        <translation>Pastel de Maundy</translation>
    </message>
    <message>
        <source>Click a dashed line to cut the cake into equal pieces.</source>
        <translation>Haz clic en una línea discontinua para cortar el pastel en trozos iguales.</translation>
    </message>
    <message>
        <source>Write each cake as rows × columns, with + between cakes, as in 2x3+4x6.</source>
        <translation>Escribe cada pastel como filas × columnas, con + entre los pasteles, como en 2x3+4x6.</translation>
    </message>
    <message>
        <source>Left (vertical)</source>
        <translation>Izquierda (vertical)</translation>
    </message>
    <message>
        <source>Right (horizontal)</source>
        <translation>Derecha (horizontal)</translation>
    </message>
    <message>
        <source>Left cuts along a vertical line.</source>
        <translation>Izquierda corta por una línea vertical.</translation>
    </message>
    <message>
        <source>Right cuts along a horizontal line.</source>
        <translation>Derecha corta por una línea horizontal.</translation>
    </message>
    <message>
        <source>Primes</source>
        <translation>Primos</translation>
    </message>
    <message>
        <source>Count the prime factors of the marked cake’s sides, with repeats. If its width has more, the cake is good for Left. If its height has more, it is good for Right. If they have equally many, it is worth 0.</source>
        <translation>Cuenta los factores primos de los lados del pastel marcado, incluidos los repetidos. Si el número de columnas tiene más, el pastel favorece a Izquierda. Si el de filas tiene más, favorece a Derecha. Si tienen la misma cantidad, vale 0.</translation>
    </message>
    <message>
        <source>primes</source>
        <translation>primos</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>The player to move cannot cut the marked cake.</source>
        <translation>Quien tiene el turno no puede cortar el pastel marcado.</translation>
    </message>
    <message>
        <source>What the marked cake is worth after each of Left’s cuts. The highest is best for Left.</source>
        <translation>Lo que vale el pastel marcado tras cada corte de Izquierda. El valor más alto es el mejor para Izquierda.</translation>
    </message>
    <message>
        <source>What the marked cake is worth after each of Right’s cuts. The lowest is best for Right.</source>
        <translation>Lo que vale el pastel marcado tras cada corte de Derecha. El valor más bajo es el mejor para Derecha.</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>trozos</translation>
    </message>
    <message>
        <source>each</source>
        <translation>cada uno</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>en total</translation>
    </message>
    <message>
        <source>Cut cakes into equal pieces, and make the last cut.</source>
        <translation>Corta pasteles en trozos iguales y haz el último corte.</translation>
    </message>
    <message>
        <source>Take turns to cut one cake along its lines into two or more equal pieces. Left’s cuts are vertical, and Right’s are horizontal.</source>
        <translation>Por turnos, cada jugador corta un pastel por sus líneas en dos o más trozos iguales. Los cortes de Izquierda son verticales, y los de Derecha, horizontales.</translation>
    </message>
    <message>
        <source>Whoever cannot cut loses.</source>
        <translation>Pierde quien no puede cortar.</translation>
    </message>
</context>
<context>
    <name>Misere</name>
    <message>
        <source>%1 cannot be played so that the last move loses.</source>
        <translation>%1 no se puede jugar de modo que la última jugada pierda.</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1, misère</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Pierde quien hace la última jugada.</translation>
    </message>
    <message>
        <source>Bouton’s rule</source>
        <translation>Regla de Bouton</translation>
    </message>
    <message>
        <source>Values do not add</source>
        <translation>Los valores no se suman</translation>
    </message>
    <message>
        <source>The player to move wins with the piles</source>
        <translation>Gana quien mueve con los montones</translation>
    </message>
    <message>
        <source>The player to move loses with the piles</source>
        <translation>Pierde quien mueve con los montones</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>The program knows no rule for this game, so it tries the moves. A player who cannot move has won. A position is lost if every move from it gives the other player a win.</source>
        <translation>El programa no conoce una regla para este juego, así que prueba las jugadas. Quien no puede mover ha ganado. Una posición está perdida si cada jugada desde ella le da la victoria al otro.</translation>
    </message>
    <message>
        <source>While at least two piles hold more than one counter, play as in usual Nim: make the binary sum 0. If it is 0 already, the player to move loses.</source>
        <translation>Mientras al menos dos montones tengan más de una ficha, juega como en el Nim normal: haz que la suma binaria sea 0. Si ya es 0, pierde quien mueve.</translation>
    </message>
    <message>
        <source>At most one pile holds more than one counter, so the binary sum no longer decides. The player to move loses just if there are only single counters, and an odd number of them. So try to leave that.</source>
        <translation>Como mucho un montón tiene más de una ficha, así que la suma binaria ya no decide. Quien mueve pierde justo cuando solo hay fichas sueltas, y en número impar. Así que intenta dejar eso.</translation>
    </message>
    <message>
        <source>In usual Nim, two equal piles are worth 0, so the player to move loses. When the last move loses, the values of the parts no longer tell who wins the whole. The piles 1, 1 and the piles 2, 2 are both worth 0, but in misère Nim:</source>
        <translation>En el Nim normal, dos montones iguales valen 0, así que pierde quien mueve. Cuando la última jugada pierde, los valores de las partes ya no dicen quién gana el conjunto. Los montones 1, 1 y los montones 2, 2 valen 0, pero en el Nim misère:</translation>
    </message>
</context>
<context>
    <name>MockTurtles</name>
    <message>
        <source>Mock Turtles</source>
        <translation>Falsas tortugas</translation>
    </message>
    <message>
        <source>Click up to three coins, then Move.</source>
        <translation>Haz clic en una, dos o tres monedas y luego en Mover.</translation>
    </message>
    <message>
        <source>Write H for heads and T for tails, as in TTHTHHTT.</source>
        <translation>Escribe H para cara y T para cruz, como en TTHTHHTT.</translation>
    </message>
    <message>
        <source>Turn at most three coins.</source>
        <translation>Voltea como máximo tres monedas.</translation>
    </message>
    <message>
        <source>Click more coins, or Move.</source>
        <translation>Haz clic en más monedas, o en Mover.</translation>
    </message>
    <message>
        <source>Also click a coin with heads, farther to the right.</source>
        <translation>Haz clic también en una moneda con cara (H), más a la derecha.</translation>
    </message>
    <message>
        <source>Of the coins that you turn, the one farthest to the right must go from heads to tails.</source>
        <translation>La moneda elegida más a la derecha debe pasar de cara (H) a cruz (T).</translation>
    </message>
    <message>
        <source>Codeword</source>
        <translation>Palabra código</translation>
    </message>
    <message>
        <source>The lost rows are the words of a Hamming code: they have an even number of heads, whose places add up to 0 in binary without carrying.</source>
        <translation>Las filas perdedoras son las palabras de un código de Hamming: tienen un número par de caras, y los números de sus lugares suman 0 en binario, sin llevar.</translation>
    </message>
    <message>
        <source>This row is a codeword. Any two differ in four coins at least, so no move reaches another.</source>
        <translation>Esta fila es una palabra código. Dos cualesquiera difieren en al menos cuatro monedas, así que ninguna jugada lleva a otra.</translation>
    </message>
    <message>
        <source>This row is a codeword, but for the errors that are marked. To win, mend them: turn %1.</source>
        <translation>Esta fila es una palabra código con errores, marcados con «!». Corrígelos y ganarás: voltea %1.</translation>
    </message>
    <message>
        <source>This row is a codeword with one error, which is marked. That coin shows tails, so it cannot be turned alone. Go to another codeword: turn %1.</source>
        <translation>Esta fila es una palabra código con un error, marcado con «!». Esa moneda muestra cruz, así que no se puede voltear sola. Ve a otra palabra código: voltea %1.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>codeword</source>
        <translation>palabra código</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Heads at place i is worth 2·i or 2·i + 1, whichever has an odd number of ones in binary. Add the values without carrying. The player to move loses exactly when the sum is 0.</source>
        <translation>Una cara en el lugar i vale 2·i o 2·i + 1: el que tenga un número impar de unos en binario. Suma los valores sin llevar. Quien tiene el turno pierde si la suma es 0, y solo entonces.</translation>
    </message>
    <message>
        <source>Turn up to three coins over, and leave only tails.</source>
        <translation>Da la vuelta a tres monedas como máximo y deja solo cruces.</translation>
    </message>
    <message>
        <source>Take turns to turn over one, two or three coins. The one farthest to the right must go from heads (H) to tails (T).</source>
        <translation>Por turnos, cada jugador voltea una, dos o tres monedas. De ellas, la que está más a la derecha debe pasar de cara (H) a cruz (T).</translation>
    </message>
    <message>
        <source>Whoever leaves only tails wins.</source>
        <translation>Gana quien deja solo cruces.</translation>
    </message>
</context>
<context>
    <name>Moore</name>
    <message>
        <source>Moore’s slow Nim</source>
        <translation>Nim lento de Moore</translation>
    </message>
    <message>
        <source>Click the piles to take from, then Move.</source>
        <translation>Haz clic en los montones de los que quieres quitar y luego en Mover.</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>Escribe los tamaños de los montones, como en 3,4,5.</translation>
    </message>
    <message>
        <source>Click more piles, or Move.</source>
        <translation>Haz clic en más montones, o en Mover.</translation>
    </message>
    <message>
        <source>Parity word</source>
        <translation>Palabra de paridad</translation>
    </message>
    <message>
        <source>List the piles from the largest down, and write 1 for odd and 0 for even.</source>
        <translation>Ordena los montones de mayor a menor, y escribe 1 si es impar y 0 si es par.</translation>
    </message>
    <message>
        <source>The answer comes from a search.</source>
        <translation>La respuesta sale de una búsqueda.</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>Esto está demostrado.</translation>
    </message>
    <message>
        <source>For this many piles that is only observed, so the answer comes from a search.</source>
        <translation>Con tantos montones esto solo se ha observado, así que la respuesta sale de una búsqueda.</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>To win, take %1.</source>
        <translation>Para ganar, quita %1.</translation>
    </message>
    <message>
        <source>then</source>
        <translation>después</translation>
    </message>
    <message>
        <source>With this many piles the game must be searched, and no pile may hold more than %1.</source>
        <translation>Con tantos montones hace falta una búsqueda, y ningún montón puede tener más de %1.</translation>
    </message>
    <message>
        <source>sizes</source>
        <translation>tamaños</translation>
    </message>
    <message>
        <source>Take one counter each from a few piles, and take the last.</source>
        <translation>Quita una ficha de cada uno de varios montones y llévate la última.</translation>
    </message>
    <message>
        <source>Most piles in a move</source>
        <translation>Montones por jugada</translation>
    </message>
    <message>
        <source>Take turns to pick some piles, at most %1, and take one counter from each.</source>
        <translation>Por turnos, cada jugador elige algunos montones, como máximo %1, y quita una ficha de cada uno.</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>Gana quien quita la última ficha.</translation>
    </message>
</context>
<context>
    <name>MooreWords</name>
    <message>
        <source>A word that is sometimes lost</source>
        <translation>Una palabra que a veces pierde</translation>
    </message>
    <message>
        <source>A word that is always lost</source>
        <translation>Una palabra que siempre pierde</translation>
    </message>
    <message>
        <source>Parity words</source>
        <translation>Palabras de paridad</translation>
    </message>
    <message>
        <source>Words that are always lost</source>
        <translation>Palabras que siempre pierden</translation>
    </message>
    <message>
        <source>Words that are sometimes lost</source>
        <translation>Palabras que a veces pierden</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>Esto está demostrado.</translation>
    </message>
    <message>
        <source>This is only observed, on these piles.</source>
        <translation>Esto solo se ha observado, en estos montones.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>Pierde quien tiene el turno</translation>
    </message>
    <message>
        <source>With this many odd piles: %1</source>
        <translation>Con montones impares: %1</translation>
    </message>
    <message>
        <source>… and lost</source>
        <translation>… y perdedoras</translation>
    </message>
    <message>
        <source>Do odd and even decide?</source>
        <translation>¿Deciden los pares y los impares?</translation>
    </message>
    <message>
        <source>Give the number of piles, the largest pile, and from how many piles a move may take.</source>
        <translation>Indica el número de montones, el tamaño del mayor y de cuántos se puede quitar en una jugada.</translation>
    </message>
</context>
<context>
    <name>MoveBar</name>
    <message>
        <source>Take</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>How many to take</source>
        <translation>Cuántas quitar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>MoveOrdersCount</name>
    <message>
        <source>The board may have up to %1 free squares.</source>
        <translation>El tablero puede tener hasta %1 casillas libres.</translation>
    </message>
    <message>
        <source>Turns that can arise</source>
        <translation>Turnos que pueden darse</translation>
    </message>
    <message>
        <source>Fewest replies first</source>
        <translation>Primero las que dejan menos respuestas</translation>
    </message>
    <message>
        <source>Winning moves first</source>
        <translation>Primero las jugadas ganadoras</translation>
    </message>
    <message>
        <source>Most own moves remaining first</source>
        <translation>Primero las que dejan más jugadas propias</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Fila por fila</translation>
    </message>
    <message>
        <source>Most replies first</source>
        <translation>Primero las que dejan más respuestas</translation>
    </message>
    <message>
        <source>Losing moves first</source>
        <translation>Primero las jugadas perdedoras</translation>
    </message>
    <message>
        <source>A search for who wins can stop at the first winning move, so the order in which it tries moves matters. Here it looks at %1 turns with the best order, and at %2 with the worst.</source>
        <translation>Una búsqueda de quién gana puede parar en la primera jugada ganadora, así que importa el orden en que prueba las jugadas. Aquí examina %1 turnos con el mejor orden, y %2 con el peor.</translation>
    </message>
    <message>
        <source>Which move should a search try first?</source>
        <translation>¿Qué jugada debe probar primero una búsqueda?</translation>
    </message>
    <message>
        <source>Give a board, as in 4x5.</source>
        <translation>Indica un tablero, como en 4x5.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>There is no such queen.</source>
        <translation>Esa dama no existe.</translation>
    </message>
    <message>
        <source>Taking nothing is no move: the queen must leave her square.</source>
        <translation>No quitar nada no es una jugada: la dama debe salir de su casilla.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 está fuera del tablero.</translation>
    </message>
    <message>
        <source>The queen cannot move right or up: piles only shrink.</source>
        <translation>La dama no puede ir a la derecha ni hacia arriba: los montones solo disminuyen.</translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y. Take from one pile, or equally from both.</source>
        <translation>Eso quita %1 de x y %2 de y. Quita de un solo montón, o lo mismo de ambos.</translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y, which this rule does not allow.</source>
        <translation>Eso quita %1 de x y %2 de y, algo que esta regla no permite.</translation>
    </message>
    <message>
        <source>A pawn blocks %1: the queen may pass over it, but not land there.</source>
        <translation>Un peón bloquea %1: la dama puede pasar por encima, pero no detenerse ahí.</translation>
    </message>
    <message>
        <source>That would imitate the last move once too often.</source>
        <translation>Eso imitaría la última jugada una vez más de lo permitido.</translation>
    </message>
    <message>
        <source>The pawns must be set before the queen moves.</source>
        <translation>Hay que poner los peones antes de mover la dama.</translation>
    </message>
    <message>
        <source>No pawns may be set now.</source>
        <translation>Ahora no se pueden poner peones.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n pawn(s) may be set.</source>
        <translation>
            <numerusform>Solo se puede poner %n peón.</numerusform>
            <numerusform>Solo se pueden poner %n peones.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pawn must stand on a move that this rule lets you block.</source>
        <translation>El peón debe ponerse en una jugada que esta regla permita bloquear.</translation>
    </message>
    <message>
        <source>Two pawns cannot share a square.</source>
        <translation>Dos peones no pueden compartir casilla.</translation>
    </message>
    <message>
        <source>no pawns</source>
        <translation>sin peones</translation>
    </message>
    <message>
        <source>pawns on %1</source>
        <translation>peones en %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>fría</translation>
    </message>
    <message>
        <source>hot</source>
        <translation>caliente</translation>
    </message>
</context>
<context>
    <name>NamedFormula</name>
    <message>
        <source>The king</source>
        <translation>El rey</translation>
    </message>
    <message>
        <source>Move one square left, down or diagonally.</source>
        <translation>Mueve una casilla a la izquierda, hacia abajo o en diagonal.</translation>
    </message>
    <message>
        <source>The short queen</source>
        <translation>La dama de paso corto</translation>
    </message>
    <message>
        <source>Move as a queen, but at most three squares.</source>
        <translation>Mueve como una dama, pero tres casillas como máximo.</translation>
    </message>
    <message>
        <source>(s, t)-Wythoff</source>
        <translation>(s, t)-Wythoff</translation>
    </message>
    <message>
        <source>Take from one pile, or from both if the larger amount is at most one more than twice the smaller.</source>
        <translation>Quita de un montón, o de ambos si la cantidad mayor no pasa del doble de la menor más uno.</translation>
    </message>
    <message>
        <source>(2, 3)-Maharaja</source>
        <translation>(2, 3)-Maharajá</translation>
    </message>
    <message>
        <source>Move as a queen, or take 2 from one pile with 3 from the other.</source>
        <translation>Mueve como una dama, o quita 2 de un montón y 3 del otro.</translation>
    </message>
    <message>
        <source>Modular Wythoff</source>
        <translation>Wythoff módulo 15</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by a multiple of 15.</source>
        <translation>Quita de un montón, o de ambos cantidades que difieran en un múltiplo de 15.</translation>
    </message>
    <message>
        <source>Ryuo Nim</source>
        <translation>Nim de Ryuo</translation>
    </message>
    <message>
        <source>Move as a rook, or one square diagonally.</source>
        <translation>Mueve como una torre, o una casilla en diagonal.</translation>
    </message>
    <message>
        <source>A target triangle</source>
        <translation>Un triángulo como meta</translation>
    </message>
    <message>
        <source>Move as a queen. The game ends once at most two counters are left.</source>
        <translation>Mueve como una dama. La partida termina cuando quedan dos fichas o menos.</translation>
    </message>
    <message>
        <source>Euclid</source>
        <translation>Euclides</translation>
    </message>
    <message>
        <source>Take a multiple of one pile from the other. The game ends once a pile is empty.</source>
        <translation>Quita de un montón un múltiplo del otro. La partida termina cuando un montón queda vacío.</translation>
    </message>
    <message>
        <source>R-Wythoff</source>
        <translation>R-Wythoff</translation>
    </message>
    <message>
        <source>Take equally from both piles, or any number from the larger one.</source>
        <translation>Quita lo mismo de ambos montones, o cualquier cantidad del mayor.</translation>
    </message>
    <message>
        <source>E-Wythoff</source>
        <translation>E-Wythoff</translation>
    </message>
    <message>
        <source>Move as a queen, or take more from the smaller pile than from the larger.</source>
        <translation>Mueve como una dama, o quita más del montón menor que del mayor.</translation>
    </message>
    <message>
        <source>F-Wythoff</source>
        <translation>F-Wythoff</translation>
    </message>
    <message>
        <source>Take from one pile, or equally from both if the smaller then still fits into the larger as many times.</source>
        <translation>Quita de un montón, o lo mismo de ambos si después el menor sigue cabiendo en el mayor el mismo número de veces.</translation>
    </message>
    <message>
        <source>Wythoff with a reserve (Wₖ)</source>
        <translation>Wythoff con reserva (Wₖ)</translation>
    </message>
    <message>
        <source>Move as a queen, but a diagonal move must leave at least 3 in each pile.</source>
        <translation>Mueve como una dama, pero una jugada en diagonal debe dejar al menos 3 en cada montón.</translation>
    </message>
</context>
<context>
    <name>NamedValueWords</name>
    <message>
        <source>The bracket after %1 is not closed.</source>
        <translation>El paréntesis que sigue a %1 no se cierra.</translation>
    </message>
    <message>
        <source>Positions of %1 have no values here, so they cannot be added or compared.</source>
        <translation>Las posiciones de %1 no tienen valores aquí, así que no se pueden sumar ni comparar.</translation>
    </message>
    <message>
        <source>The value of %1 is not known.</source>
        <translation>No se conoce el valor de %1.</translation>
    </message>
    <message>
        <source>The value of %1 takes too long to find as you type. The command “wythoff solve” can take longer.</source>
        <translation>Se tarda demasiado en hallar el valor de %1 mientras escribes. La orden «wythoff solve» puede dedicarle más tiempo.</translation>
    </message>
    <message>
        <source>%1 is worth a Nim pile of more than %2, which is too large for a sum.</source>
        <translation>%1 vale un montón de Nim de más de %2, demasiado grande para una suma.</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No move is left, and in misère play the player who cannot move wins.</source>
        <translation>No quedan jugadas, y en modo misère gana quien no puede mover.</translation>
    </message>
    <message>
        <source>The queen has reached the corner.</source>
        <translation>La dama ha llegado a la esquina.</translation>
    </message>
    <message>
        <source>No move is left, and the player who cannot move loses.</source>
        <translation>No quedan jugadas, y pierde quien no puede mover.</translation>
    </message>
    <message numerus="yes">
        <source>Click up to %n dotted square(s) to block.</source>
        <translation>
            <numerusform>Haz clic en %n casilla con punto, como máximo, para bloquearla.</numerusform>
            <numerusform>Haz clic en %n casillas con punto, como máximo, para bloquearlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who wins from here is still being solved.</source>
        <translation>Aún se está calculando quién gana desde aquí.</translation>
    </message>
    <message>
        <source>Who wins from here is not known, so the computer can only guess.</source>
        <translation>No se sabe quién gana desde aquí, así que la máquina solo puede jugar a tientas.</translation>
    </message>
    <message>
        <source>Cold square: the pawns can block every winning move.</source>
        <translation>Casilla fría: los peones pueden bloquear todas las jugadas ganadoras.</translation>
    </message>
    <message>
        <source>Hot square: the pawns cannot block every winning move.</source>
        <translation>Casilla caliente: los peones no pueden bloquear todas las jugadas ganadoras.</translation>
    </message>
    <message>
        <source>you lose, unless the computer slips.</source>
        <translation>pierdes, salvo que la máquina se equivoque.</translation>
    </message>
    <message>
        <source>the player to move loses.</source>
        <translation>quien tiene el turno pierde.</translation>
    </message>
    <message>
        <source>whatever you do, the computer can win.</source>
        <translation>hagas lo que hagas, la máquina puede ganar.</translation>
    </message>
    <message>
        <source>Cold square: %1</source>
        <translation>Casilla fría: %1</translation>
    </message>
    <message>
        <source>Cold position: %1</source>
        <translation>Posición fría: %1</translation>
    </message>
    <message>
        <source>you can win, by moving %1.</source>
        <translation>puedes ganar moviendo %1.</translation>
    </message>
    <message>
        <source>the player to move wins, by moving %1.</source>
        <translation>quien tiene el turno gana moviendo %1.</translation>
    </message>
    <message>
        <source>you can win, by moving to %1.</source>
        <translation>puedes ganar moviendo a %1.</translation>
    </message>
    <message>
        <source>the player to move wins, by moving to %1.</source>
        <translation>quien tiene el turno gana moviendo a %1.</translation>
    </message>
    <message>
        <source>Hot square: %1</source>
        <translation>Casilla caliente: %1</translation>
    </message>
    <message>
        <source>Hot position: %1</source>
        <translation>Posición caliente: %1</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Pierde quien hace la última jugada.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Gana quien hace la última jugada.</translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation>La máquina está en pausa.</translation>
    </message>
    <message>
        <source>Imitations running, of %1 allowed: %2 %3, %4 %5.</source>
        <extracomment>%2 and %4 are the players&apos; names, and %3 and %5 their counts.</extracomment>
        <translation>Imitaciones seguidas (máximo %1). %2: %3; %4: %5.</translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile imitates.</source>
        <translation>Quitar %1 del montón mayor es imitar.</translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile is forbidden.</source>
        <translation>Está prohibido quitar %1 del montón mayor.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>a tientas</translation>
    </message>
    <message>
        <source>Computer against computer (%1)</source>
        <translation>Máquina contra máquina (%1)</translation>
    </message>
    <message>
        <source>You against the computer (%1)</source>
        <translation>Tú contra la máquina (%1)</translation>
    </message>
    <message>
        <source>Last move, %1: %2.</source>
        <translation>Última jugada (%1): %2.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 está fuera del tablero.</translation>
    </message>
    <message>
        <source>Square %1.</source>
        <translation>Casilla %1.</translation>
    </message>
    <message>
        <source>%1 is cold: whoever must move from it loses.</source>
        <translation>%1 es fría: quien tiene el turno ahí pierde.</translation>
    </message>
    <message>
        <source>%1 is hot: whoever must move from it can win.</source>
        <translation>%1 es caliente: quien tiene el turno ahí gana.</translation>
    </message>
    <message>
        <source>Whether %1 is cold is not known.</source>
        <translation>No se sabe si %1 es fría.</translation>
    </message>
    <message>
        <source>Pair %1.</source>
        <translation>Par %1.</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>Tu marca: %1.</translation>
    </message>
    <message>
        <source>It has no options, so its Grundy value is 0.</source>
        <translation>No tiene opciones, así que su valor de Grundy es 0.</translation>
    </message>
    <message>
        <source>Its options have the values %1. The first gap, %2, is its Grundy value.</source>
        <translation>Sus opciones tienen los valores %1. El primero que falta, %2, es su valor de Grundy.</translation>
    </message>
    <message>
        <source>The Grundy value of %1 is %2, by a proved period.</source>
        <translation>El valor de Grundy de %1 es %2, por un periodo demostrado.</translation>
    </message>
    <message>
        <source>Whoever moves the queen onto the star wins.</source>
        <translation>Gana quien lleva la dama a la estrella.</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>Aquí %1.</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Bridg-It needs a size from 1 to %1.</source>
        <translation>Bridg-It necesita un tamaño de 1 a %1.</translation>
    </message>
    <message>
        <source>A network has at most %1 links.</source>
        <translation>Una red tiene como máximo %1 enlaces.</translation>
    </message>
    <message>
        <source>%1 is no link: join two short names with - or =.</source>
        <translation>%1 no es un enlace: une dos nombres cortos con - o =.</translation>
    </message>
    <message>
        <source>No link touches the ends, which are the capitals A and B.</source>
        <translation>Ningún enlace toca los extremos, que son las mayúsculas A y B.</translation>
    </message>
    <message>
        <source>dot %2 of row %1</source>
        <translation>punto %2 de la fila %1</translation>
    </message>
    <message>
        <source>the link from %1 to %2</source>
        <translation>el enlace de %1 a %2</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Tú contra la máquina</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>Máquina contra máquina</translation>
    </message>
    <message>
        <source>&amp;Computer’s level</source>
        <translation>&amp;Nivel de la máquina</translation>
    </message>
    <message>
        <source>Beginner: often moves at random</source>
        <translation>Principiante: suele mover al azar</translation>
    </message>
    <message>
        <source>Casual: sometimes slips</source>
        <translation>Aficionada: a veces falla</translation>
    </message>
    <message>
        <source>Strong: seldom slips</source>
        <translation>Fuerte: rara vez falla</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecta</translation>
    </message>
    <message>
        <source>Who &amp;begins</source>
        <translation>Quién &amp;empieza</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>N&amp;ombres</translation>
    </message>
    <message>
        <source>Name of player 1</source>
        <translation>Nombre del jugador 1</translation>
    </message>
    <message>
        <source>Name of player 2</source>
        <translation>Nombre del jugador 2</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>&amp;Tu bando</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Posiciones iniciales</translation>
    </message>
    <message>
        <source>At &amp;random</source>
        <translation>Al &amp;azar</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>Escribe los tamaños de los montones, como en 3,4,5.</translation>
    </message>
    <message>
        <source>Take from one pile only.</source>
        <translation>Quita de un solo montón.</translation>
    </message>
    <message>
        <source>Binary sums</source>
        <translation>Sumas en binario</translation>
    </message>
    <message>
        <source>Write the piles in binary, and add each column without carrying: an even number of ones gives 0.</source>
        <translation>Escribe los montones en binario y suma cada columna sin llevar: un número par de unos da 0.</translation>
    </message>
    <message>
        <source>The sum is 0, and any move changes it. So the player to move loses.</source>
        <translation>La suma es 0, y cualquier jugada la cambia. Así que quien tiene el turno pierde.</translation>
    </message>
    <message>
        <source>To win, make the sum 0. Find its first 1, and pick a pile with a 1 in that column: take %1.</source>
        <translation>Para ganar, deja la suma en 0. Busca el primer 1 de la suma y elige un montón con un 1 en esa columna: quita %1.</translation>
    </message>
    <message>
        <source>Take from one pile, and get the last counter.</source>
        <translation>Quita fichas de un montón y llévate la última.</translation>
    </message>
    <message>
        <source>Take turns to take any number of counters from one pile.</source>
        <translation>Por turnos, cada jugador quita las fichas que quiera de un solo montón.</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>Gana quien quita la última ficha.</translation>
    </message>
    <message>
        <source>Click a counter to take it and all after it in its pile.</source>
        <translation>Haz clic en una ficha para quitarla, junto con las que la siguen en su montón.</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Teacher’s notes</source>
        <translation>Notas del docente</translation>
    </message>
    <message>
        <source>Expected answer</source>
        <translation>Respuesta esperada</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Intercambiar las pantallas</translation>
    </message>
</context>
<context>
    <name>NumberReader</name>
    <message>
        <source>%1 is too large: the most digits a number may have is %2.</source>
        <translation>%1 es demasiado grande: un número puede tener como máximo %2 cifras.</translation>
    </message>
    <message>
        <source>%1 is not a number: write digits, such as 13, or a power, such as 10^100.</source>
        <translation>%1 no es un número: escribe cifras, como 13, o una potencia, como 10^100.</translation>
    </message>
    <message>
        <source>A number is missing: write digits, such as 13.</source>
        <translation>Falta un número: escribe cifras, como 13.</translation>
    </message>
    <message>
        <source>%1 is in E notation, which drops digits: write every digit (in a spreadsheet, format the cell as text), or a power such as 10^11.</source>
        <translation>%1 está en notación E, que pierde cifras: escríbelas todas (en una hoja de cálculo, da formato de texto a la celda) o usa una potencia como 10^11.</translation>
    </message>
    <message>
        <source>%1 seems to have thousands separators: write the digits without them.</source>
        <translation>%1 parece llevar separadores de miles: escribe las cifras sin ellos.</translation>
    </message>
    <message>
        <source>%1 is a fraction: write a whole number.</source>
        <translation>%1 es fraccionario: escribe un número entero.</translation>
    </message>
    <message>
        <source>%1 is negative: write a whole number from 0 up.</source>
        <translation>%1 es negativo: escribe un número entero de 0 en adelante.</translation>
    </message>
    <message>
        <source>%1 seems to be one number with thousands separators: write two numbers without them, such as 1000 2000.</source>
        <translation>%1 parece un solo número con separadores de miles: escribe dos números sin ellos, como 1000 2000.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n number(s), but a position is two numbers, such as 3 5.</source>
        <translation>
            <numerusform>%1 tiene %n número, pero una posición consta de dos, como 3 5.</numerusform>
            <numerusform>%1 tiene %n números, pero una posición consta de dos, como 3 5.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>A page holds 1 to %1 steps, and this lesson has %2.</source>
        <translation>Una página admite de 1 a %1 pasos, y esta lección tiene %2.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>This is too large to be played on the page, so it is only a picture there. Try a smaller position.</source>
        <translation>Es demasiado grande para jugarlo en la página, así que allí es solo una imagen. Prueba una posición más pequeña.</translation>
    </message>
    <message>
        <source>Too large to be played on the page, and so only a picture with its question: step %1.</source>
        <translation>Demasiado grande para jugarlo en la página, y por eso solo una imagen con su pregunta: paso %1.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>This board is only a picture. Play it on paper.</source>
        <translation>Este tablero es solo una imagen. Juégalo en papel.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>To play, open this page in a web browser. On an iPad, open it from your school’s site, and not as a file.</source>
        <translation>Para jugar, abre esta página en un navegador. En un iPad, ábrela desde el sitio de tu centro, no como archivo.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>sin hacer</translation>
    </message>
    <message>
        <source>answer shown</source>
        <translation>respuesta mostrada</translation>
    </message>
    <message>
        <source>right later</source>
        <translation>bien más tarde</translation>
    </message>
    <message>
        <source>right at once</source>
        <translation>bien a la primera</translation>
    </message>
    <message>
        <source>Copy this code, and give it to your teacher with your name.</source>
        <translation>Copia este código y dáselo a tu docente con tu nombre.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>El código está copiado.</translation>
    </message>
    <message>
        <source>Select the code, and copy it or write it down.</source>
        <translation>Selecciona el código y cópialo o anótalo.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>This erases your work and your code, for the next pupil.</source>
        <translation>Esto borra tu trabajo y tu código, para el siguiente alumno.</translation>
    </message>
    <message>
        <source>Erase and start again</source>
        <translation>Borrar y empezar de nuevo</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>No es eso. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Your number</source>
        <translation>Tu número</translation>
    </message>
    <message>
        <source>Type a number, such as 12 or 0.5.</source>
        <translation>Escribe un número, como 12 o 0,5.</translation>
    </message>
    <message>
        <source>Tap a square once for cold, and twice for hot.</source>
        <translation>Toca una casilla una vez para fría y dos para caliente.</translation>
    </message>
    <message>
        <source>marked cold</source>
        <translation>marcada como fría</translation>
    </message>
    <message>
        <source>marked hot</source>
        <translation>marcada como caliente</translation>
    </message>
    <message>
        <source>The framed marks are wrong. An arrow shows a winning move.</source>
        <translation>Las marcas enmarcadas están mal. Una flecha muestra una jugada ganadora.</translation>
    </message>
    <message>
        <source>Right so far. Cold squares still to find: %1.</source>
        <translation>Bien hasta ahora. Casillas frías por encontrar: %1.</translation>
    </message>
    <message>
        <source>Right: you have found them all.</source>
        <translation>Correcto: las has encontrado todas.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Right: your line runs along the points.</source>
        <translation>Correcto: tu recta sigue los puntos.</translation>
    </message>
    <message>
        <source>Your line is too steep.</source>
        <translation>Tu recta tiene demasiada pendiente.</translation>
    </message>
    <message>
        <source>Your line is not steep enough.</source>
        <translation>A tu recta le falta pendiente.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>Te toca, como %1</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Turno: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>Con juego óptimo, ganas.</translation>
    </message>
    <message>
        <source>%1 can win, whatever the other does.</source>
        <translation>%1 puede ganar, haga lo que haga su rival.</translation>
    </message>
    <message>
        <source>Last move: %1.</source>
        <translation>Última jugada: %1.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Take from %1</source>
        <translation>Cuántas quitas (%1)</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>Eso no es una jugada.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jugar contra la máquina</translation>
    </message>
    <message>
        <source>Play a neighbour</source>
        <translation>Jugar con un compañero</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>Correcto: esa jugada gana.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>That ends the game, and you do not win it.</source>
        <translation>Eso termina la partida, y no la ganas.</translation>
    </message>
    <message>
        <source>The computer answers %1. Now you cannot win.</source>
        <translation>La máquina responde %1. Ahora no puedes ganar.</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>Una jugada ganadora: %1.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>Ninguna jugada gana ante un juego óptimo.</translation>
    </message>
    <message>
        <source>only a picture</source>
        <translation>solo una imagen</translation>
    </message>
    <message>
        <source>No pupil can do the task of step %1, as no move wins there.</source>
        <translation>Ningún alumno puede hacer la tarea del paso %1, pues allí ninguna jugada gana.</translation>
    </message>
    <message>
        <source>Still to do: step %1.</source>
        <translation>Falta por hacer: paso %1.</translation>
    </message>
    <message>
        <source>The computer answers %1, and wins.</source>
        <translation>La máquina responde moviendo %1, y gana.</translation>
    </message>
</context>
<context>
    <name>PairingCount</name>
    <message>
        <source>This census takes at most %1 free squares.</source>
        <translation>Este recuento admite como máximo %1 casillas libres.</translation>
    </message>
    <message>
        <source>Positions that can arise</source>
        <translation>Posiciones que pueden darse</translation>
    </message>
    <message>
        <source>The simple check says “win”</source>
        <translation>La prueba simple dice «ganas»</translation>
    </message>
    <message>
        <source>… and is wrong</source>
        <translation>… y se equivoca</translation>
    </message>
    <message>
        <source>The careful check says “win”</source>
        <translation>La prueba cuidadosa dice «ganas»</translation>
    </message>
    <message>
        <source>Paired by a half turn</source>
        <translation>Emparejadas por media vuelta</translation>
    </message>
    <message>
        <source>Kept by a quarter turn</source>
        <translation>Iguales tras un cuarto de vuelta</translation>
    </message>
    <message>
        <source>Does pairing work?</source>
        <translation>¿Funciona emparejar?</translation>
    </message>
    <message>
        <source>Give a board, as in 4x5.</source>
        <translation>Indica un tablero, como en 4x5.</translation>
    </message>
    <message>
        <source>A simple check says that you win if some move leaves a board that looks the same after a half turn. It is wrong %1 times out of %2. A careful check also makes sure that no domino is its own twin.</source>
        <translation>Una prueba simple dice que ganas si alguna jugada deja un tablero que se ve igual tras media vuelta. Se equivoca %1 de %2 veces. Una prueba cuidadosa comprueba además que ningún dominó sea su propio gemelo.</translation>
    </message>
</context>
<context>
    <name>PanelWords</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Grundy</source>
        <translation>Grundy</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>y/x against n</source>
        <translation>y/x frente a n</translation>
    </message>
    <message>
        <source>Histogram of y/x</source>
        <translation>Histograma de y/x</translation>
    </message>
    <message>
        <source>Density of x</source>
        <translation>Densidad de x</translation>
    </message>
    <message>
        <source>Cold squares</source>
        <translation>Casillas frías</translation>
    </message>
    <message>
        <source>Height above the beam</source>
        <translation>Altura sobre el haz</translation>
    </message>
</context>
<context>
    <name>ParityWords</name>
    <message>
        <source>The lost words have an even number of ones.</source>
        <translation>Las palabras perdedoras tienen un número par de unos.</translation>
    </message>
    <message>
        <source>In the lost words all digits are equal.</source>
        <translation>En las palabras perdedoras todas las cifras son iguales.</translation>
    </message>
    <message>
        <source>The lost words end in 0, and all their other digits are equal.</source>
        <translation>Las palabras perdedoras terminan en 0, y sus demás cifras son todas iguales.</translation>
    </message>
    <message>
        <source>Only the word of zeros is lost.</source>
        <translation>Solo pierde la palabra formada por ceros.</translation>
    </message>
    <message>
        <source>No simple test of the word is known here.</source>
        <translation>Aquí no se conoce ninguna regla sencilla para la palabra.</translation>
    </message>
    <message>
        <source>Cut the word into three blocks: its last two digits, the two before them, and the rest. It is lost if no block mixes 0 and 1, and none or two of the blocks are ones.</source>
        <translation>Corta la palabra en tres bloques: sus dos últimas cifras, las dos anteriores y el resto. Es perdedora si ningún bloque mezcla 0 y 1, y hay cero o dos bloques de unos.</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>The marks of Why and of the hint</source>
        <translation>Las marcas de «Por qué» y de la pista</translation>
    </message>
    <message>
        <source>The step’s caption</source>
        <translation>El texto del paso</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Wythoff with more piles</source>
        <translation>Wythoff con más montones</translation>
    </message>
    <message>
        <source>The queen’s game with three piles or more, where no formula is known.</source>
        <translation>El juego de la dama con tres montones o más, para el que no se conoce fórmula.</translation>
    </message>
    <message>
        <source>Click a counter, then any other piles to take as many from, then Move.</source>
        <translation>Haz clic en una ficha, luego en otros montones si quieres quitarles la misma cantidad, y después en Mover.</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>Escribe los tamaños de los montones, como en 3,4,5.</translation>
    </message>
    <message>
        <source>Click more piles, or Move.</source>
        <translation>Haz clic en más montones, o en Mover.</translation>
    </message>
    <message>
        <source>A slice</source>
        <translation>Un corte</translation>
    </message>
    <message>
        <source>Let pile 1 be x and pile 2 be y, and keep the others as they are. The discs are the lost positions, and the queen stands on the present one. With the other piles empty, the discs form Wythoff’s two beams.</source>
        <translation>Llama x al montón 1 e y al montón 2, y deja los demás como están. Los discos son las posiciones perdedoras, y la dama es la posición actual. Con los demás montones vacíos, los discos forman los dos haces de Wythoff.</translation>
    </message>
    <message>
        <source>To win, take %1.</source>
        <translation>Para ganar, quita %1.</translation>
    </message>
    <message>
        <source>With this many piles the game must be searched, and no pile may hold more than %1.</source>
        <translation>Con tantos montones hace falta una búsqueda, y ningún montón puede tener más de %1.</translation>
    </message>
    <message>
        <source>Take turns to pick one pile or several, and take the same number of counters from each.</source>
        <translation>Por turnos, cada jugador elige uno o varios montones y quita la misma cantidad de fichas de cada uno.</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>Gana quien quita la última ficha.</translation>
    </message>
</context>
<context>
    <name>PilesWords</name>
    <message>
        <source>Each lost position is counted once, whatever the order of its piles, and the empty one counts too. For three piles or more, no formula for them is known.</source>
        <translation>Cada posición perdedora se cuenta una vez, sin importar el orden de sus montones, y la vacía también cuenta. Con tres montones o más no se conoce ninguna fórmula para ellas.</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>Pierde quien tiene el turno</translation>
    </message>
    <message>
        <source>Counters in all of them</source>
        <translation>Fichas entre todas ellas</translation>
    </message>
    <message>
        <source>How many positions are lost?</source>
        <translation>¿Cuántas posiciones son perdedoras?</translation>
    </message>
    <message>
        <source>Give the number of piles, and the largest pile.</source>
        <translation>Indica el número de montones y el tamaño del mayor.</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Steps to show and print</source>
        <translation>Pasos que se muestran y se imprimen</translation>
    </message>
    <message>
        <source>Start lesson 3</source>
        <translation>Empezar la lección 3</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>The class sees</source>
        <translation>La clase ve</translation>
    </message>
    <message>
        <source>Expected answer</source>
        <translation>Respuesta esperada</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>%1, steps %2 to %3</source>
        <translation>%1, pasos del %2 al %3</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>En la pantalla</translation>
    </message>
    <message>
        <source>learns the rules, and plays in pairs with a coin</source>
        <translation>aprende las reglas y juega por parejas con una moneda</translation>
    </message>
    <message>
        <source>finds that the piles are the same game, and plays the computer</source>
        <translation>descubre que los montones son el mismo juego y juega contra la máquina</translation>
    </message>
    <message>
        <source>works back from the corner, and marks cold squares</source>
        <translation>razona desde la esquina y marca casillas frías</translation>
    </message>
    <message>
        <source>runs the sieve, and looks for patterns in the table</source>
        <translation>aplica la criba y busca patrones en la tabla</translation>
    </message>
    <message>
        <source>guesses the slope, and meets the golden ratio</source>
        <translation>estima la pendiente y conoce el número áureo</translation>
    </message>
    <message>
        <source>sees why, and wins with the formula</source>
        <translation>entiende el porqué y gana con la fórmula</translation>
    </message>
    <message>
        <source>A 45-minute lesson</source>
        <translation>Una clase de 45 minutos</translation>
    </message>
    <message>
        <source>Each pair of pupils needs a coin and a printed board, and each pupil a worksheet (File › Worksheet). Start lesson 3 and press F11. From then on Page Down does whatever comes next, and Page Up goes back.</source>
        <translation>Cada pareja necesita una moneda y un tablero impreso, y cada alumno, una hoja de ejercicios (Archivo › Hoja de ejercicios). Empieza la lección 3 y pulsa F11. A partir de ahí, Av Pág pasa a lo siguiente y Re Pág vuelve atrás.</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Now it can copy each of your moves with the other queen.</source>
        <translation>Ahora puede copiar cada jugada tuya con la otra dama.</translation>
    </message>
    <message>
        <source>It has a winning answer to each of your moves from there.</source>
        <translation>Desde ahí tiene una respuesta ganadora para cada jugada tuya.</translation>
    </message>
    <message>
        <source>Now you must make the last move.</source>
        <translation>Ahora tienes que hacer tú la última jugada.</translation>
    </message>
    <message>
        <source>Wherever you go from there, it can reach the corner.</source>
        <translation>Vayas adonde vayas desde ahí, puede llegar a la esquina.</translation>
    </message>
    <message>
        <source>Wherever you go from there, it can reach %1, and you are just as stuck.</source>
        <translation>Vayas adonde vayas desde ahí, puede llegar a %1, y sigues sin salida.</translation>
    </message>
    <message>
        <source>That ends the game, and you lose it.</source>
        <translation>Con eso termina la partida, y la pierdes.</translation>
    </message>
    <message>
        <source>That move lets the opponent win.</source>
        <translation>Esa jugada deja ganar al rival.</translation>
    </message>
    <message>
        <source>The computer answers %1, and wins.</source>
        <translation>La máquina responde moviendo %1, y gana.</translation>
    </message>
    <message>
        <source>The computer answers %1.</source>
        <translation>La máquina responde moviendo %1.</translation>
    </message>
    <message>
        <source>Whether that move wins is not known.</source>
        <translation>No se sabe si esa jugada gana.</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>Correcto: esa jugada gana.</translation>
    </message>
    <message>
        <source>No move wins from that square.</source>
        <translation>Desde esa casilla ninguna jugada gana.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>For example, after %1 it plays %2.</source>
        <translation>Por ejemplo, tras %1 juega %2.</translation>
    </message>
    <message>
        <source>Now the queens’ Grundy values cancel out. Whatever you change, it can make them cancel again.</source>
        <translation>Ahora los valores de Grundy de las damas se anulan. Cambies lo que cambies, puede volver a anularlos.</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>Máquina %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>principiante</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>aficionada</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>fuerte</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfecta</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>pair number n</source>
        <translation>número de par n</translation>
    </message>
    <message>
        <source>height above the nearest beam</source>
        <translation>altura sobre el haz más cercano</translation>
    </message>
    <message>
        <source>the beam</source>
        <translation>el haz</translation>
    </message>
    <message>
        <source>y/x for x from %1 to %2</source>
        <translation>y/x para x de %1 a %2</translation>
    </message>
    <message>
        <source>share of pairs, %</source>
        <translation>proporción de pares, %</translation>
    </message>
    <message>
        <source>density of the x values</source>
        <translation>densidad de los valores de x</translation>
    </message>
    <message>
        <source>x; the density is %1 at %2</source>
        <translation>x; la densidad es %1 en %2</translation>
    </message>
    <message>
        <source>the bound 1/φ</source>
        <translation>la cota 1/φ</translation>
    </message>
    <message>
        <source>This view needs the cold squares and the beams, which are hidden.</source>
        <translation>Esta vista necesita las casillas frías y los haces, que están ocultos.</translation>
    </message>
    <message>
        <source>pile x</source>
        <translation>montón x</translation>
    </message>
    <message>
        <source>pile y</source>
        <translation>montón y</translation>
    </message>
    <message>
        <source>guess: slope %1</source>
        <translation>tu pendiente: %1</translation>
    </message>
    <message>
        <source>Answers are hidden. This view grows with the sieve, in Discover.</source>
        <translation>Las respuestas están ocultas. Esta vista crece con la criba, en Descubrir.</translation>
    </message>
    <message>
        <source>slope about %1</source>
        <translation>pendiente aprox. %1</translation>
    </message>
    <message>
        <source>This view needs the cold squares in order, but a column may hold endlessly many.</source>
        <translation>Esta vista necesita las casillas frías en orden, pero una columna puede tener infinitas.</translation>
    </message>
    <message>
        <source>%1 (points out of view: %2)</source>
        <translation>%1 (puntos fuera de la vista: %2)</translation>
    </message>
    <message>
        <source>No beam is known: there is none, or too little is solved to tell.</source>
        <translation>No se conoce ningún haz: no lo hay, o se ha resuelto demasiado poco para saberlo.</translation>
    </message>
    <message>
        <source>This view cannot show the compared rule: one of its columns may hold endlessly many cold squares.</source>
        <translation>Esta vista no puede mostrar la regla comparada: una de sus columnas puede tener infinitas casillas frías.</translation>
    </message>
    <message>
        <source>This view cannot show the compared rule: no beam of it is known.</source>
        <translation>Esta vista no puede mostrar la regla comparada: no se conoce ningún haz suyo.</translation>
    </message>
    <message>
        <source>This view needs a beam, and none is known.</source>
        <translation>Esta vista necesita un haz, y no se conoce ninguno.</translation>
    </message>
    <message>
        <source>For the compared rule, x runs from %1 to %2.</source>
        <translation>Para la regla comparada, x va de %1 a %2.</translation>
    </message>
    <message>
        <source>The compared rule is not solved in the hatched part.</source>
        <translation>La regla comparada no está resuelta en la parte rayada.</translation>
    </message>
    <message>
        <source>The Grundy values are not known in the hatched part.</source>
        <translation>Los valores de Grundy no se conocen en la parte rayada.</translation>
    </message>
    <message>
        <source>pairs per column</source>
        <translation>pares por columna</translation>
    </message>
</context>
<context>
    <name>PositionFile</name>
    <message>
        <source>A line is longer than 8 MB: write one position on each line.</source>
        <translation>Una línea supera los 8 MB: escribe una posición en cada línea.</translation>
    </message>
    <message>
        <source>%1 was passed over as a heading.</source>
        <translation>Se omitió %1 por tomarse como encabezado.</translation>
    </message>
    <message>
        <source>No position was found: every line has words. Write two numbers on each line, such as 3,5.</source>
        <translation>No se encontró ninguna posición: todas las líneas tienen palabras. Escribe dos números en cada línea, como 3,5.</translation>
    </message>
    <message>
        <source>%1 was passed over as the number of rows.</source>
        <translation>%1 se omitió por ser el número de filas.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8. In a spreadsheet, save it as &quot;CSV UTF-8&quot;.</source>
        <translation>El archivo no es texto en UTF-8. En una hoja de cálculo, guárdalo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>%1 sums up the other rows, so it is no position.</source>
        <translation>%1 resume las demás filas, así que no es una posición.</translation>
    </message>
</context>
<context>
    <name>PositionSolver</name>
    <message>
        <source>Name a game and a position. The games are: %1.</source>
        <translation>Indica un juego y una posición. Los juegos son: %1.</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>Falta la posición.</translation>
    </message>
    <message>
        <source>Give either --with or --outcome, not both.</source>
        <translation>Indica --with o --outcome, pero no ambos.</translation>
    </message>
    <message>
        <source>Each line is read as a board of its own. Join the rows of one board with |.</source>
        <translation>Cada línea se lee como un tablero aparte. Une las filas de un mismo tablero con |.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>There is no such page: the last is page %1.</source>
        <translation>Esa página no existe: la última es la %1.</translation>
    </message>
    <message>
        <source>No printer is set up. To get a PDF instead, choose File › Export.</source>
        <translation>No hay ninguna impresora configurada. Para obtener un PDF, elige Archivo › Exportar.</translation>
    </message>
</context>
<context>
    <name>ProofWords</name>
    <message>
        <source>Not settled: with pawns or imitation counts, the square alone does not fix the moves.</source>
        <translation>Sin resolver: con peones o cuentas de imitación, la casilla sola no determina las jugadas.</translation>
    </message>
    <message>
        <source>Not settled: a proof needs a linear formula, without too many cases.</source>
        <translation>Sin resolver: la demostración necesita una fórmula lineal, sin demasiados casos.</translation>
    </message>
    <message>
        <source>Not settled: no automaton was found that fits the squares below %1.</source>
        <translation>Sin resolver: no se encontró un autómata que encaje con las casillas por debajo de %1.</translation>
    </message>
    <message>
        <source>Not settled: checking a guess would take too long.</source>
        <translation>Sin resolver: comprobar un candidato llevaría demasiado tiempo.</translation>
    </message>
    <message>
        <source>Proved for every square: an automaton of %1 states, which reads %2, tells cold from hot.</source>
        <translation>Demostrado para toda casilla: un autómata de %1 estados, que lee %2, distingue las frías de las calientes.</translation>
    </message>
    <message>
        <source>Not settled: it is not linear</source>
        <translation>Sin resolver: no es lineal</translation>
    </message>
    <message>
        <source>Proved for every square</source>
        <translation>Demostrada para toda casilla</translation>
    </message>
    <message>
        <source>Not settled: no proof was found</source>
        <translation>Sin resolver: no se halló demostración</translation>
    </message>
    <message>
        <source>binary digits</source>
        <translation>cifras binarias</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>Cifras de Fibonacci</translation>
    </message>
    <message>
        <source>digits worth %1</source>
        <translation>cifras que valen %1</translation>
    </message>
    <message>
        <source>Proved: the cold squares are just those where your claim holds.</source>
        <translation>Demostrado: las casillas frías son justo aquellas donde se cumple tu conjetura.</translation>
    </message>
    <message>
        <source>Your claim is right for x, y &lt; %1. It is not proved.</source>
        <translation>Tu conjetura se cumple para x, y &lt; %1. No está demostrada.</translation>
    </message>
    <message>
        <source>Your claim cannot be worked out at %1. Look for a division by zero, the root of a negative number, or a huge power.</source>
        <translation>Tu conjetura no se puede calcular en %1. Busca una división entre cero, la raíz de un número negativo o una potencia enorme.</translation>
    </message>
    <message>
        <source>Your claim is wrong at %1: it leaves out that cold square.</source>
        <translation>Tu conjetura falla en %1: deja fuera esa casilla fría.</translation>
    </message>
    <message>
        <source>Your claim is wrong at %1: it holds there, but the square is hot.</source>
        <translation>Tu conjetura falla en %1: allí se cumple, pero la casilla es caliente.</translation>
    </message>
</context>
<context>
    <name>QueenHelp</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Two players take turns moving one queen: any distance left, down, or diagonally toward the corner. Whoever moves her into the corner wins.</source>
        <translation>Dos jugadores mueven por turnos una misma dama: cualquier distancia a la izquierda, hacia abajo o en diagonal hacia la esquina. Gana quien la lleve a la esquina.</translation>
    </message>
    <message>
        <source>The same game with piles</source>
        <translation>El mismo juego con montones</translation>
    </message>
    <message>
        <source>The square (x, y) is two piles of counters. Take any number from one pile, or the same number from both. Whoever takes the last counter wins.</source>
        <translation>La casilla (x, y) representa dos montones de fichas. Quita cualquier cantidad de un montón, o la misma cantidad de ambos. Gana quien quite la última ficha.</translation>
    </message>
    <message>
        <source>Cold and hot</source>
        <translation>Frías y calientes</translation>
    </message>
    <message>
        <source>A square is cold if the player who must move from it loses against best play, and hot if that player can win. To win, always move to a cold square.</source>
        <translation>Una casilla es fría si quien tiene el turno en ella pierde ante un juego óptimo, y caliente si puede ganar. Para ganar, mueve siempre a una casilla fría.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Small dots are your legal moves, blue discs are cold squares, and rings are winning moves. Click a dot to move. Hide answers takes the discs and rings away.</source>
        <translation>Los puntos pequeños son tus jugadas válidas; los discos azules, las casillas frías; y los anillos, las jugadas ganadoras. Haz clic en un punto para mover. «Ocultar respuestas» quita los discos y los anillos.</translation>
    </message>
    <message>
        <source>Three modes</source>
        <translation>Tres modos</translation>
    </message>
    <message>
        <source>In Play a click moves the queen. In Explore it inspects a square. In Discover it marks your guess. The Lessons menu has six guided tours.</source>
        <translation>En Jugar, un clic mueve la dama. En Explorar, examina una casilla. En Descubrir, marca tu suposición. El menú Lecciones tiene seis recorridos guiados.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift ten squares; with Ctrl the view</source>
        <translation>Mover el cursor; con Mayús, diez casillas; con Ctrl, la vista</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Hacer clic donde está el cursor</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Mayús+Intro</translation>
    </message>
    <message>
        <source>Drop the queen at the cursor, even on another queen</source>
        <translation>Soltar la dama en el cursor, incluso sobre otra dama</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Pan, or move the queen</source>
        <translation>Desplazar la vista o mover la dama</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Rueda o pellizco</translation>
    </message>
    <message>
        <source>Zoom; with Shift tenfold</source>
        <translation>Zoom; con Mayús, por diez</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Botón derecho</translation>
    </message>
    <message>
        <source>Drag for an arrow, click for a circle</source>
        <translation>Arrastrar para una flecha, clic para un círculo</translation>
    </message>
    <message>
        <source>On the chart</source>
        <translation>En el gráfico</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Select the previous or the next pair</source>
        <translation>Seleccionar el par anterior o el siguiente</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Turn the guess line</source>
        <translation>Girar la recta de estimación</translation>
    </message>
    <message>
        <source>On the counters</source>
        <translation>En las fichas</translation>
    </message>
    <message>
        <source>Choose the pile</source>
        <translation>Elegir el montón</translation>
    </message>
    <message>
        <source>Choose how many; with Shift from both piles</source>
        <translation>Elegir cuántas; con Mayús, de ambos montones</translation>
    </message>
    <message>
        <source>Take them</source>
        <translation>Quitarlas</translation>
    </message>
</context>
<context>
    <name>QueenPageWords</name>
    <message>
        <source>A chart of the cold squares</source>
        <translation>Un gráfico de las casillas frías</translation>
    </message>
    <message>
        <source>%1 in Fibonacci digits</source>
        <translation>%1 con cifras de Fibonacci</translation>
    </message>
    <message>
        <source>Tap a counter to take it and all after it. Then tap one in the other pile, or Move.</source>
        <translation>Toca una ficha para quitarla junto con todas las que la siguen. Luego toca una del otro montón, o Mover.</translation>
    </message>
    <message>
        <source>Type how many to take.</source>
        <translation>Escribe cuántas quitar.</translation>
    </message>
    <message>
        <source>Tap a square that the queen can reach.</source>
        <translation>Toca una casilla a la que pueda llegar la dama.</translation>
    </message>
    <message>
        <source>Tap a queen, and then a square that she can reach.</source>
        <translation>Toca una dama y luego una casilla a la que pueda llegar.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>The cold squares lie along two beams.</source>
        <translation>Las casillas frías siguen dos haces.</translation>
    </message>
    <message>
        <source>Block the other player: tap dots to set pawns, or Move to set no more.</source>
        <translation>Bloquea al otro jugador: toca puntos para poner peones, o Mover para no poner más.</translation>
    </message>
</context>
<context>
    <name>QueenTasks</name>
    <message>
        <source>Marking cold squares needs a view of at most %1 squares across.</source>
        <translation>Para marcar casillas frías, la vista debe tener como máximo %1 casillas de ancho.</translation>
    </message>
    <message>
        <source>Whether you have found them all is not known: these squares are not all solved.</source>
        <translation>No se sabe si las has encontrado todas: no todas estas casillas están resueltas.</translation>
    </message>
    <message>
        <source>Right: you have found them all.</source>
        <translation>Correcto: las has encontrado todas.</translation>
    </message>
    <message numerus="yes">
        <source>Right so far, with %n cold square(s) still to find.</source>
        <translation>
            <numerusform>Vas bien: falta %n casilla fría por encontrar.</numerusform>
            <numerusform>Vas bien: faltan %n casillas frías por encontrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>First switch on the chart’s guess line, and drag it.</source>
        <translation>Activa primero «Estima la pendiente» en el gráfico y arrastra la recta.</translation>
    </message>
    <message>
        <source>Whether your line is right is not known: no beam has been found.</source>
        <translation>No se sabe si tu recta es correcta: no se ha encontrado ningún haz.</translation>
    </message>
    <message>
        <source>Right: your line runs along the points.</source>
        <translation>Correcto: tu recta sigue los puntos.</translation>
    </message>
    <message>
        <source>Your line is too steep.</source>
        <translation>Tu recta tiene demasiada pendiente.</translation>
    </message>
    <message>
        <source>Your line is not steep enough.</source>
        <translation>A tu recta le falta pendiente.</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>Al principio: %1</translation>
    </message>
</context>
<context>
    <name>RandomTurnsWords</name>
    <message>
        <source>%1: lowest chance</source>
        <translation>%1: probabilidad mínima</translation>
    </message>
    <message>
        <source>%1: highest chance</source>
        <translation>%1: probabilidad máxima</translation>
    </message>
    <message>
        <source>Suppose that a coin picks who moves each time; the table gives Left’s chance. In %1 of the %2 games where Left has a choice and a win, the move with the best chance loses when turns alternate.</source>
        <translation>Supón que una moneda decide quién mueve cada vez; la tabla da la probabilidad de que gane Izquierda. En %1 de los %2 juegos en que Izquierda puede elegir y ganar, la jugada con mayor probabilidad pierde cuando los turnos se alternan.</translation>
    </message>
    <message>
        <source>Left has a choice and a win</source>
        <translation>Izquierda puede elegir y ganar</translation>
    </message>
    <message>
        <source>The best chance is a losing move</source>
        <translation>La mayor probabilidad es de una jugada perdedora</translation>
    </message>
    <message>
        <source>A losing move ties for the best chance</source>
        <translation>Una jugada perdedora empata en la mayor probabilidad</translation>
    </message>
    <message>
        <source>What if a coin picks the mover?</source>
        <translation>¿Y si una moneda decide quién mueve?</translation>
    </message>
    <message>
        <source>%1: values with that chance</source>
        <translation>%1: valores con esa probabilidad</translation>
    </message>
</context>
<context>
    <name>ReadingWords</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>El archivo %1 no existe.</translation>
    </message>
    <message>
        <source>%1 is a folder: name a file.</source>
        <translation>%1 es una carpeta: indica un archivo.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: check its permissions.</source>
        <translation>No se puede leer el archivo %1: comprueba sus permisos.</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>sum</source>
        <translation>suma</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Take %1 from both piles, to reach %2.</source>
        <translation>Quita %1 de ambos montones para llegar a %2.</translation>
    </message>
    <message>
        <source>Take %1 from pile %2, to reach %3.</source>
        <translation>Quita %1 del montón %2 para llegar a %3.</translation>
    </message>
    <message>
        <source>Take %1 from x and %2 from y, to reach %3.</source>
        <translation>Quita %1 de x y %2 de y para llegar a %3.</translation>
    </message>
    <message>
        <source>There is no move from here, so the player to move has lost.</source>
        <translation>Desde aquí no hay jugadas, así que quien tiene el turno ha perdido.</translation>
    </message>
    <message>
        <source>The opponent’s pawns can block all its cold options: %1.</source>
        <translation>Los peones del rival pueden bloquear todas sus opciones frías: %1.</translation>
    </message>
    <message>
        <source>No move from here wins (there are %1): the opponent can answer each, if need be by imitating.</source>
        <translation>Ninguna jugada gana desde aquí (hay %1): el rival puede responder a todas, imitando si hace falta.</translation>
    </message>
    <message>
        <source>None of its options is cold (there are %1), so every move hands the opponent a win.</source>
        <translation>Ninguna de sus opciones es fría (hay %1), así que toda jugada le regala la victoria al rival.</translation>
    </message>
    <message>
        <source>There is no move from here, so in misère play the player to move has won.</source>
        <translation>Desde aquí no hay jugadas, así que en modo misère quien tiene el turno ha ganado.</translation>
    </message>
    <message>
        <source>The pawns cannot block all its cold options:</source>
        <translation>Los peones no pueden bloquear todas sus opciones frías:</translation>
    </message>
    <message>
        <source>The player to move can leave the opponent in a cold position:</source>
        <translation>Quien tiene el turno puede dejar al rival en una posición fría:</translation>
    </message>
    <message>
        <source>There are %1 such moves in all.</source>
        <translation>En total hay %1 jugadas así.</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>%1 está fuera del tablero</translation>
    </message>
    <message>
        <source>This rule’s board lacks its corner.</source>
        <translation>Al tablero de esta regla le falta la esquina.</translation>
    </message>
    <message>
        <source>%1 is not known</source>
        <translation>%1 no se conoce</translation>
    </message>
    <message>
        <source>It lies beyond what has been solved.</source>
        <translation>Está más allá de lo que se ha resuelto.</translation>
    </message>
    <message>
        <source>%1 is cold: the player to move loses</source>
        <translation>%1 es fría: quien tiene el turno pierde</translation>
    </message>
    <message>
        <source>%1 is hot: the player to move wins</source>
        <translation>%1 es caliente: quien tiene el turno gana</translation>
    </message>
    <message>
        <source>Its value lies beyond the table computed so far.</source>
        <translation>Su valor está más allá de la tabla calculada hasta ahora.</translation>
    </message>
    <message>
        <source>The mex</source>
        <translation>El mex</translation>
    </message>
    <message>
        <source>A square’s Grundy value is the least that none of its options has, and cold means 0.</source>
        <translation>El valor de Grundy de una casilla es el menor que no tiene ninguna de sus opciones, y ser fría equivale a valer 0.</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>La demostración</translation>
    </message>
    <message>
        <source>Each pair of digits leads it to the state written below. It ends in state %1, which means cold.</source>
        <translation>Cada par de cifras lo lleva al estado escrito debajo. Termina en el estado %1, que significa fría.</translation>
    </message>
    <message>
        <source>Each pair of digits leads it to the state written below. It ends in state %1, which means hot.</source>
        <translation>Cada par de cifras lo lleva al estado escrito debajo. Termina en el estado %1, que significa caliente.</translation>
    </message>
    <message>
        <source>The later digits cannot change that, and are left out.</source>
        <translation>Las cifras siguientes no pueden cambiarlo y se omiten.</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>The window takes piles of up to %1 digits.</source>
        <translation>La ventana admite montones de hasta %1 cifras.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Move %1 is illegal.</source>
        <translation>La jugada %1 no es válida.</translation>
    </message>
    <message>
        <source>Its places must be on the board, and in ascending order.</source>
        <translation>Sus lugares deben estar en el tablero, y en orden creciente.</translation>
    </message>
    <message>
        <source>The window takes cakes of up to %1 squares in all.</source>
        <translation>La ventana admite pasteles de hasta %1 casillas en total.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves. To go on, choose Edit and then “Play from here”.</source>
        <translation>Una partida puede tener como máximo %1 jugadas. Para seguir, elige Editar y luego «Jugar desde aquí».</translation>
    </message>
</context>
<context>
    <name>RenderWords</name>
    <message>
        <source>This kind of picture does not take %1.</source>
        <translation>Este tipo de imagen no admite %1.</translation>
    </message>
    <message>
        <source>Name a saved game of the gallery, or else the game with --game and the position with --position.</source>
        <translation>Indica una partida guardada de «Más juegos», o bien el juego con --game y la posición con --position.</translation>
    </message>
    <message>
        <source>%1 has no thermographs: they are for games in which the sides have moves of their own, such as domineering.</source>
        <translation>%1 no tiene termogramas: son para juegos en los que cada bando tiene sus propias jugadas, como domineering.</translation>
    </message>
    <message>
        <source>The position’s value is not known.</source>
        <translation>No se conoce el valor de la posición.</translation>
    </message>
    <message>
        <source>With --game, render a position, a thermograph or a worksheet.</source>
        <translation>Con --game, usa render position, render thermograph o render worksheet.</translation>
    </message>
    <message>
        <source>Misère play has no values, and so no thermographs.</source>
        <translation>El juego misère no tiene valores, y por tanto tampoco termogramas.</translation>
    </message>
</context>
<context>
    <name>ResultCode</name>
    <message>
        <source>A list of results holds at most %1 rows.</source>
        <translation>Una lista de resultados admite como máximo %1 filas.</translation>
    </message>
    <message>
        <source>There is no code.</source>
        <translation>No hay código.</translation>
    </message>
    <message>
        <source>%1 is no code, as no code has the character %2.</source>
        <translation>%1 no es un código, pues ningún código lleva el carácter %2.</translation>
    </message>
    <message>
        <source>%1 is mistyped: its length is %2, and that of this lesson’s codes is %3.</source>
        <translation>%1 está mal escrito: su longitud es %2, y la de los códigos de esta lección es %3.</translation>
    </message>
    <message>
        <source>%1 is mistyped: a character is wrong.</source>
        <translation>%1 está mal escrito: hay un carácter equivocado.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of the program.</source>
        <translation>%1 viene de una versión más reciente del programa.</translation>
    </message>
    <message>
        <source>%1 belongs to another lesson, or to this one before its tasks were changed.</source>
        <translation>%1 es de otra lección, o de esta antes de que cambiaran sus tareas.</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Mark results</source>
        <translation>Corregir resultados</translation>
    </message>
    <message>
        <source>&amp;Lesson:</source>
        <translation>&amp;Lección:</translation>
    </message>
    <message>
        <source>Names and codes</source>
        <translation>Nombres y códigos</translation>
    </message>
    <message>
        <source>Paste the names and codes here, one pupil on each line.</source>
        <translation>Pega aquí los nombres y los códigos, un alumno en cada línea.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Hardest:</source>
        <translation>Más difíciles:</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>The rule’s name</source>
        <translation>Nombre de la regla</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>Misère</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
</context>
<context>
    <name>SetupCard</name>
    <message>
        <source>Set up a position</source>
        <translation>Preparar una posición</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Write it as text</source>
        <translation>Escribirla como texto</translation>
    </message>
</context>
<context>
    <name>SheetPictureWords</name>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>Cifras de Fibonacci</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>On paper, circle the cold squares.</source>
        <translation>En el papel, rodea las casillas frías.</translation>
    </message>
    <message>
        <source>On paper, draw the line with a ruler.</source>
        <translation>En el papel, traza la recta con una regla.</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>Answer key: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Level %1, version %2</source>
        <translation>Nivel %1, versión %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
</context>
<context>
    <name>SlideCard</name>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Cerrar la lección</translation>
    </message>
</context>
<context>
    <name>SolutionWords</name>
    <message>
        <source>Who wins is not known.</source>
        <translation>No se sabe quién gana.</translation>
    </message>
    <message>
        <source>Other moves may win too.</source>
        <translation>Puede que también ganen otras jugadas.</translation>
    </message>
</context>
<context>
    <name>StartWords</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Montones</translation>
    </message>
    <message>
        <source>Largest pile</source>
        <translation>Montón más grande</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Cakes: %1</source>
        <translation>Pasteles: %1</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>Partes: %1</translation>
    </message>
    <message>
        <source>Links: %1</source>
        <translation>Enlaces: %1</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>Monedas: %1</translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>Show every digit</source>
        <translation>Ver todas las cifras</translation>
    </message>
    <message>
        <source>Take</source>
        <extracomment>Followed by a field for the amount, and the buttons &quot;from x&quot;, &quot;from y&quot; and &quot;from both&quot;.</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Amount to take</source>
        <translation>Cantidad que se quita</translation>
    </message>
    <message>
        <source>from x</source>
        <translation>de x</translation>
    </message>
    <message>
        <source>from y</source>
        <translation>de y</translation>
    </message>
    <message>
        <source>from both</source>
        <translation>de ambos</translation>
    </message>
    <message>
        <source>For unequal amounts type two numbers, such as 2 1.</source>
        <translation>Para cantidades distintas, escribe dos números, como 2 1.</translation>
    </message>
    <message>
        <source>Review the moves</source>
        <translation>Analizar jugadas</translation>
    </message>
    <message>
        <source>Done with pawns</source>
        <translation>Peones listos</translation>
    </message>
    <message>
        <source>Put the queen there</source>
        <translation>Poner ahí la dama</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
</context>
<context>
    <name>SubgraphsWords</name>
    <message>
        <source>This census takes at most %1 free links, and %2 in all.</source>
        <translation>Este recuento admite como máximo %1 enlaces libres, y %2 en total.</translation>
    </message>
    <message>
        <source>Each set of the free links is a game of its own. In none of them is it better to move second, because a move never harms the one who makes it.</source>
        <translation>Cada conjunto de enlaces libres es un juego aparte. En ninguno conviene jugar segundo, porque una jugada nunca perjudica a quien la hace.</translation>
    </message>
    <message>
        <source>Sets of links</source>
        <translation>Conjuntos de enlaces</translation>
    </message>
    <message>
        <source>Cut wins, whoever starts</source>
        <translation>Gana Cortador, empiece quien empiece</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>Gana quien empieza</translation>
    </message>
    <message>
        <source>Short wins, whoever starts</source>
        <translation>Gana Conector, empiece quien empiece</translation>
    </message>
    <message>
        <source>Who wins with fewer links?</source>
        <translation>¿Quién gana con menos enlaces?</translation>
    </message>
    <message>
        <source>Give a small network.</source>
        <translation>Indica una red pequeña.</translation>
    </message>
</context>
<context>
    <name>Subtraction</name>
    <message>
        <source>Say which amounts a move may take, each from 1 to %1, as in subtract:1,2,3,4.</source>
        <translation>Indica qué cantidades se pueden quitar en una jugada, cada una de 1 a %1, como en subtract:1,2,3,4.</translation>
    </message>
    <message>
        <source>The counting race</source>
        <translation>La carrera de contar</translation>
    </message>
    <message>
        <source>Take just a few counters at a time, and get the last.</source>
        <translation>Quita unas pocas fichas cada vez y llévate la última.</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 23 or 7,9.</source>
        <translation>Escribe los tamaños de los montones, como en 23 o 7,9.</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>Puedes quitar</translation>
    </message>
    <message>
        <source>Take from one pile only.</source>
        <translation>Quita de un solo montón.</translation>
    </message>
    <message>
        <source>You may take only: %1.</source>
        <translation>Solo puedes quitar: %1.</translation>
    </message>
    <message>
        <source>A pattern that repeats</source>
        <translation>Un patrón que se repite</translation>
    </message>
    <message>
        <source>With several piles, give each its value: the least of 0, 1, 2, … that no move from it reaches. Add the values in binary, without carrying, and move so that the sum is 0.</source>
        <translation>Con varios montones, da a cada uno su valor: el menor de 0, 1, 2, … al que no llega ninguna de sus jugadas. Suma los valores en binario, sin llevar, y juega para que la suma sea 0.</translation>
    </message>
    <message>
        <source>Here the player to move loses.</source>
        <translation>Aquí pierde quien tiene el turno.</translation>
    </message>
    <message>
        <source>Here, to win, take %1.</source>
        <translation>Aquí, para ganar, quita %1.</translation>
    </message>
    <message>
        <source>Work back from 0. A pile is lost for the player to move if no move leaves a lost pile. The lost piles begin %1.</source>
        <translation>Razona hacia atrás desde 0. Un montón es perdedor para quien tiene el turno si ninguna jugada deja un montón perdedor. Los primeros montones perdedores son %1.</translation>
    </message>
    <message>
        <source>From %1 on, the pattern repeats every %2 counters. That is proved: a whole stretch as long as the largest move comes again.</source>
        <translation>A partir de %1, el patrón se repite cada %2 fichas. Está demostrado: se repite un tramo entero tan largo como la mayor jugada.</translation>
    </message>
    <message>
        <source>The values do not repeat in piles of up to %1.</source>
        <translation>Los valores no se repiten en los primeros %1 montones.</translation>
    </message>
    <message>
        <source>Take turns to take counters from one pile. You may take only these amounts: %1.</source>
        <translation>Por turnos, cada jugador quita fichas de un solo montón. Solo se pueden quitar estas cantidades: %1.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Gana quien hace la última jugada.</translation>
    </message>
    <message>
        <source>Click a counter to take it and all after it in its pile. You may take: %1.</source>
        <translation>Haz clic en una ficha para quitarla, junto con las que la siguen en su montón. Puedes quitar: %1.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>A sum has at most %1 parts.</source>
        <translation>Una suma tiene como máximo %1 partes.</translation>
    </message>
</context>
<context>
    <name>SumGame</name>
    <message>
        <source>Sums of values</source>
        <translation>Sumas de valores</translation>
    </message>
    <message>
        <source>Type any sum of games, see its value, and play it.</source>
        <translation>Escribe cualquier suma de juegos, mira su valor y juégala.</translation>
    </message>
    <message>
        <source>Each tree is a game. Choose one tree, and go down one branch from its top: Left to the left, and Right along a dashed branch to the right. Whoever has no branch left loses. Edit lets you type a sum of your own.</source>
        <translation>Cada árbol es un juego. Elige un árbol y baja por una rama desde lo más alto: Izquierda, hacia la izquierda, y Derecha, por una rama discontinua hacia la derecha. Pierde quien se queda sin ramas. Con «Editar» puedes escribir tu propia suma.</translation>
    </message>
    <message>
        <source>Click a shaded box to move there.</source>
        <translation>Haz clic en un recuadro sombreado para mover allí.</translation>
    </message>
    <message>
        <source>Write a sum as CGSuite does, as in {2|0} + ^* - 1/2. Its parts may be numbers, * and *2, ^ and v, +-1, Tiny(2), or {Left’s moves|Right’s moves}.</source>
        <translation>Escribe una suma como en CGSuite, por ejemplo {2|0} + ^* - 1/2. Sus partes pueden ser números, * y *2, ^ y v, +-1, Tiny(2) o {jugadas de Izquierda|jugadas de Derecha}.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Left goes one step down to the left.</source>
        <translation>Izquierda baja un paso hacia la izquierda.</translation>
    </message>
    <message>
        <source>Right goes one step down to the right.</source>
        <translation>Derecha baja un paso hacia la derecha.</translation>
    </message>
    <message>
        <source>A part may also be a position of another game, as in nim(3) or domineering(2x3).</source>
        <translation>Una parte también puede ser una posición de otro juego, como en nim(3) o domineering(2x3).</translation>
    </message>
</context>
<context>
    <name>Switching</name>
    <message>
        <source>The switching game</source>
        <translation>El juego de conectar y cortar</translation>
    </message>
    <message>
        <source>One player joins A to B, and the other cuts links.</source>
        <translation>Un jugador une A con B, y el otro corta enlaces.</translation>
    </message>
    <message>
        <source>Short claims one free link each turn, and wins by joining A to B with claimed links. Cut removes one free link each turn, and wins by making that impossible.</source>
        <translation>Conector asegura un enlace libre en cada turno, y gana si une A con B mediante enlaces asegurados. Cortador quita un enlace libre en cada turno, y gana si lo hace imposible.</translation>
    </message>
    <message>
        <source>Click a free link.</source>
        <translation>Haz clic en un enlace libre.</translation>
    </message>
    <message>
        <source>Write the links, with - for a free one and = for a claimed one, as in A-C C=D D-B, or bridgit:4.</source>
        <translation>Escribe los enlaces, con - si está libre y = si está asegurado, como en A-C C=D D-B, o bridgit:4.</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Conector</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortador</translation>
    </message>
    <message>
        <source>Pick one link that is still free.</source>
        <translation>Elige un enlace que siga libre.</translation>
    </message>
    <message>
        <source>Two trees</source>
        <translation>Dos árboles</translation>
    </message>
    <message>
        <source>A tree is a set of links that joins some dots and has no loop. Claimed links count for every tree.</source>
        <translation>Un árbol es un conjunto de enlaces que une varios puntos sin formar ningún ciclo. Los enlaces asegurados cuentan para todos los árboles.</translation>
    </message>
    <message>
        <source>Trees 1 and 2 share no link, and each joins the same dots, A and B among them. When Cut breaks one, Short mends it with a link of the other. So Short wins, whoever starts.</source>
        <translation>Los árboles 1 y 2 no comparten ningún enlace, y ambos unen los mismos puntos, entre ellos A y B. Cuando Cortador rompe uno, Conector lo repara con un enlace del otro. Así que gana Conector, empiece quien empiece.</translation>
    </message>
    <message>
        <source>Trees 1 and 2 join the same dots, but one of them needs the dashed link, which is not there. It is as if Cut had just taken it. Whoever moves first wins: Short by mending the gap with a link of the other tree.</source>
        <translation>Los árboles 1 y 2 unen los mismos puntos, pero uno necesita el enlace discontinuo, que no existe. Es como si Cortador acabara de quitarlo. Gana quien mueve primero: Conector lo logra cerrando el hueco con un enlace del otro árbol.</translation>
    </message>
    <message>
        <source>Even with one more link from A to B, there are no two trees that share no link and join the same dots, A and B among them. So Cut wins, whoever starts.</source>
        <translation>Ni con un enlace más de A a B hay dos árboles sin enlaces en común que unan los mismos puntos, entre ellos A y B. Así que gana Cortador, empiece quien empiece.</translation>
    </message>
    <message>
        <source>Other moves may win too.</source>
        <translation>Puede que también ganen otras jugadas.</translation>
    </message>
    <message>
        <source>%1 and %2 would be two different dots. Write one dot in one way, or rename the other.</source>
        <translation>%1 y %2 serían dos puntos distintos. Escribe cada punto siempre igual, o cambia el nombre del otro.</translation>
    </message>
</context>
<context>
    <name>TableExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Start at n = 1, as the OEIS does for Wythoff’s pairs</source>
        <translation>Empezar en n = 1, como hace la OEIS con los pares de Wythoff</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Start at n</source>
        <translation>Desde n</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Cold positions</source>
        <translation>Posiciones frías</translation>
    </message>
    <message>
        <source>Double-click a number to see every digit.</source>
        <translation>Haz doble clic en un número para ver todas sus cifras.</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>Your number</source>
        <translation>Tu número</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Back to the step</source>
        <translation>Volver al paso</translation>
    </message>
</context>
<context>
    <name>TerritoriesCount</name>
    <message>
        <source>The board may have up to %1 squares, all free.</source>
        <translation>El tablero puede tener hasta %1 casillas, todas libres.</translation>
    </message>
    <message>
        <source>Alone in a region, an amazon can often use every free square, and on a strip she always can. But where squares touch only at corners, she may have to waste some.</source>
        <translation>Sola en una región, una amazona a menudo puede usar todas las casillas libres, y en una tira siempre puede. Pero si hay casillas que solo se tocan por las esquinas, quizá tenga que desperdiciar algunas.</translation>
    </message>
    <message>
        <source>Boards with one amazon</source>
        <translation>Tableros con una amazona</translation>
    </message>
    <message>
        <source>She must waste a square</source>
        <translation>Tiene que desperdiciar una casilla</translation>
    </message>
    <message>
        <source>2 × 3 boards where she must</source>
        <translation>Tableros de 2 × 3 en que tiene que hacerlo</translation>
    </message>
    <message>
        <source>Can an amazon use all her squares?</source>
        <translation>¿Puede una amazona usar todas sus casillas?</translation>
    </message>
    <message>
        <source>Give a board, as in 3x3. A strip counts the shorter ones too.</source>
        <translation>Indica un tablero, como en 3x3. Con una tira se cuentan también las más cortas.</translation>
    </message>
</context>
<context>
    <name>ThermographPlot</name>
    <message>
        <source>end of play</source>
        <translation>final del juego</translation>
    </message>
    <message>
        <source>tax</source>
        <translation>impuesto</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>Termograma</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Wythoff’s game</source>
        <translation>Juego de Wythoff</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Siguientes pasos</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Move the queen, and get her to the corner.</source>
        <translation>Mueve la dama y llévala a la esquina.</translation>
    </message>
</context>
<context>
    <name>Toads</name>
    <message>
        <source>Toads and Frogs</source>
        <translation>Sapos y ranas</translation>
    </message>
    <message>
        <source>Step and jump along a strip, and do not get stuck.</source>
        <translation>Avanza y salta por una tira, y no te quedes sin jugadas.</translation>
    </message>
    <message>
        <source>Click the animal that is to move.</source>
        <translation>Haz clic en el animal que quieres mover.</translation>
    </message>
    <message>
        <source>Write one row with t for a toad, f for a frog and . for an empty square, as in tt..ff</source>
        <translation>Escribe una fila con t para un sapo, f para una rana y . para una casilla vacía, como en tt..ff</translation>
    </message>
    <message>
        <source>Left (toads)</source>
        <translation>Izquierda (sapos)</translation>
    </message>
    <message>
        <source>Right (frogs)</source>
        <translation>Derecha (ranas)</translation>
    </message>
    <message>
        <source>Click a toad: they are solid, and face right.</source>
        <translation>Haz clic en un sapo: son las figuras rellenas, que miran a la derecha.</translation>
    </message>
    <message>
        <source>Click a frog: they are hollow, and face left.</source>
        <translation>Haz clic en una rana: son las figuras huecas, que miran a la izquierda.</translation>
    </message>
    <message>
        <source>It can neither step nor jump.</source>
        <translation>No puede avanzar ni saltar.</translation>
    </message>
    <message>
        <source>A strip has one row, not %1.</source>
        <translation>Una tira tiene una fila, no %1.</translation>
    </message>
    <message>
        <source>Left’s toads go to the right, and Right’s frogs go to the left. An animal steps onto the next square if it is empty, or jumps over one of the other kind onto an empty square.</source>
        <translation>Los sapos de Izquierda van hacia la derecha, y las ranas de Derecha, hacia la izquierda. Un animal avanza a la casilla siguiente si está vacía, o salta sobre uno de la otra especie hasta una casilla vacía.</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>Pierde quien no puede mover.</translation>
    </message>
</context>
<context>
    <name>TurnCard</name>
    <message>
        <source>Review the moves</source>
        <translation>Analizar jugadas</translation>
    </message>
</context>
<context>
    <name>TurtlesWords</name>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>Pierde quien tiene el turno</translation>
    </message>
    <message>
        <source>Won for the player to move</source>
        <translation>Gana quien tiene el turno</translation>
    </message>
    <message>
        <source>Coins away from a lost row: %1</source>
        <translation>Monedas de distancia a una fila perdedora: %1</translation>
    </message>
    <message>
        <source>Fewest coins in a winning move: %1</source>
        <translation>Mínimo de monedas en una jugada ganadora: %1</translation>
    </message>
    <message>
        <source>How far from a codeword?</source>
        <translation>¿A qué distancia de una palabra código?</translation>
    </message>
    <message>
        <source>Give the number of coins.</source>
        <translation>Indica el número de monedas.</translation>
    </message>
    <message>
        <source>The codewords are the lost rows: %2 of %1. A winning move may need more coins than the nearest codeword does, because tails cannot be turned alone.</source>
        <translation>Las palabras código son las filas perdedoras: %2 de %1. Una jugada ganadora puede necesitar más monedas que la palabra código más cercana, porque una cruz no se puede voltear sola.</translation>
    </message>
</context>
<context>
    <name>ValueReasons</name>
    <message>
        <source>The value is not known.</source>
        <translation>No se conoce el valor.</translation>
    </message>
    <message>
        <source>This value is above 0, so Left wins, whoever starts.</source>
        <translation>Este valor es mayor que 0, así que gana Izquierda, empiece quien empiece.</translation>
    </message>
    <message>
        <source>This value is below 0, so Right wins, whoever starts.</source>
        <translation>Este valor es menor que 0, así que gana Derecha, empiece quien empiece.</translation>
    </message>
    <message>
        <source>This value is not 0, and neither above nor below it, so whoever starts wins.</source>
        <translation>Este valor no es 0, ni mayor ni menor que 0, así que gana quien empieza.</translation>
    </message>
    <message>
        <source>This value is 0, so whoever starts loses.</source>
        <translation>Este valor es 0, así que pierde quien empieza.</translation>
    </message>
    <message>
        <source>In {a|b}, Left can move to a and Right to b.</source>
        <translation>En {a|b}, Izquierda puede mover a la opción a, y Derecha, a la opción b.</translation>
    </message>
    <message>
        <source>Left’s moves come before the longest run of bars, and Right’s after it.</source>
        <translation>Las jugadas de Izquierda van antes del grupo de barras más largo, y las de Derecha, después.</translation>
    </message>
    <message>
        <source>±a is short for {a|−a}.</source>
        <translation>±a es la forma corta de {a|−a}.</translation>
    </message>
    <message>
        <source>∗ (star) is one move that either player may take, and ∗2 is a Nim pile of 2.</source>
        <translation>∗ (estrella) es una jugada que puede hacer cualquiera de los dos, y ∗2 es un montón de Nim de 2 fichas.</translation>
    </message>
    <message>
        <source>↑ (up) is a lead for Left that is less than any positive fraction, and ↓ (down) is one for Right.</source>
        <translation>↑ (arriba) es una ventaja para Izquierda menor que cualquier fracción positiva, y ↓ (abajo) es lo mismo para Derecha.</translation>
    </message>
    <message>
        <source>Tiny is a lead for Left that is even less than ↑, and Miny is one for Right.</source>
        <translation>Tiny es una ventaja para Izquierda aún menor que ↑, y Miny es lo mismo para Derecha.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>A value counts spare moves: Left’s as plus, and Right’s as minus.</source>
        <translation>Un valor cuenta las jugadas de reserva: las de Izquierda suman y las de Derecha restan.</translation>
    </message>
    <message>
        <source>No move touches two of the parts, so their values add.</source>
        <translation>Ninguna jugada afecta a dos de las partes, así que sus valores se suman.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>The simplest game with this value is its canonical form. Left’s moves go down to the left, and Right’s dashed ones to the right.</source>
        <translation>El juego más simple con este valor es su forma canónica. Las jugadas de Izquierda bajan hacia la izquierda, y las de Derecha, con línea discontinua, hacia la derecha.</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>Termograma</translation>
    </message>
    <message>
        <source>This value is a number: a move in it only costs the mover, so its temperature is below 0.</source>
        <translation>Este valor es un número: mover en él solo perjudica a quien mueve, así que su temperatura es menor que 0.</translation>
    </message>
    <message>
        <source>Whoever starts, play ends at the same number. Only the last move is at stake, so the temperature is 0.</source>
        <translation>Empiece quien empiece, el juego termina en el mismo número. Solo se disputa la última jugada, así que la temperatura es 0.</translation>
    </message>
    <message>
        <source>Let every move cost a tax. The solid line shows at which number play ends if Left starts, and the dashed one if Right does. They meet at the mean. The tax there is the temperature: how urgent it is to move.</source>
        <translation>Supón que cada jugada paga un impuesto. La línea continua muestra en qué número termina el juego si empieza Izquierda, y la discontinua, si empieza Derecha. Se juntan en la media. El impuesto en ese punto es la temperatura: lo urgente que es mover.</translation>
    </message>
    <message>
        <source>End of play if Left starts</source>
        <translation>Final del juego si empieza Izquierda</translation>
    </message>
    <message>
        <source>End of play if Right starts</source>
        <translation>Final del juego si empieza Derecha</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Birthday (height of the tree)</source>
        <translation>Día de nacimiento (altura del árbol)</translation>
    </message>
    <message>
        <source>Left’s chance if a coin picks who moves</source>
        <translation>Probabilidad de que gane Izquierda si una moneda decide quién mueve</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>Unfold</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>In the notation of CGSuite</source>
        <translation>En la notación de CGSuite</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>The value is missing.</source>
        <translation>Falta el valor.</translation>
    </message>
    <message>
        <source>The value ends too soon: a part or a closing bracket is missing.</source>
        <translation>El valor termina antes de tiempo: falta una parte, o cerrar un paréntesis o una llave.</translation>
    </message>
    <message>
        <source>At %1 it is not clear which bar is the outer one. Double it, or add braces.</source>
        <translation>En %1 no está claro qué barra es la exterior. Duplícala o añade llaves.</translation>
    </message>
    <message>
        <source>The braces that end at character %1 need a bar between the moves of Left and Right.</source>
        <translation>Las llaves que se cierran en el carácter %1 necesitan una barra entre las jugadas de Izquierda y las de Derecha.</translation>
    </message>
    <message>
        <source>The fraction at %1 is not allowed: a value has only halves, quarters, eighths and so on.</source>
        <translation>La fracción en %1 no se admite: un valor solo tiene medios, cuartos, octavos, etcétera.</translation>
    </message>
    <message>
        <source>Character number %1 was not expected, at %2.</source>
        <translation>No se esperaba el carácter número %1, en %2.</translation>
    </message>
    <message>
        <source>The search would need too much memory.</source>
        <translation>La búsqueda necesitaría demasiada memoria.</translation>
    </message>
    <message>
        <source>A number is too large or too fine: the limits are 10^9 and 1/2^%1.</source>
        <translation>Un número es demasiado grande o tiene un denominador demasiado grande: los límites son 10^9 y 1/2^%1.</translation>
    </message>
    <message>
        <source>A value is too deep: the limit is %1 moves.</source>
        <translation>Un valor es demasiado profundo: el límite es de %1 jugadas.</translation>
    </message>
    <message>
        <source>A value is too long: the limit is a million characters.</source>
        <translation>Un valor es demasiado largo: el límite es de un millón de caracteres.</translation>
    </message>
    <message>
        <source>The search would take too long.</source>
        <translation>La búsqueda tardaría demasiado.</translation>
    </message>
    <message>
        <source>The number at %1 does not fit: after ^, v or * it must be a whole number up to %2.</source>
        <translation>El número en %1 no sirve: después de ^, v o * debe ser un número entero hasta %2.</translation>
    </message>
    <message>
        <source>The product at %1 is not allowed: a game can only be taken a whole number of times.</source>
        <translation>El producto en %1 no está permitido: un juego solo puede tomarse un número entero de veces.</translation>
    </message>
    <message>
        <source>At %1 it is not clear whether the star means “times”. Write a product as 2*(-1), and a difference as 2* - 1.</source>
        <translation>En %1 no está claro si la estrella significa «por». Escribe un producto como 2*(-1), y una resta como 2* - 1.</translation>
    </message>
    <message>
        <source>This game can last more than %1 moves, which is too long to search.</source>
        <translation>Esta partida puede durar más de %1 jugadas, demasiado para una búsqueda.</translation>
    </message>
</context>
<context>
    <name>ValuedGame</name>
    <message>
        <source>A region of the board is too large to work out.</source>
        <translation>Una región del tablero es demasiado grande para calcularla.</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>%1 is out of range: the parameter %2 must be a whole number from %3 to %4.</source>
        <translation>%1 está fuera de rango: el parámetro %2 debe ser un número entero de %3 a %4.</translation>
    </message>
    <message>
        <source>Wrong number of parameters: this rule is written %1.</source>
        <translation>Número de parámetros incorrecto: esta regla se escribe %1.</translation>
    </message>
    <message>
        <source>%1 is no slide or leap: write moves as in custom:slide=1/1,1/3:leap=2/3.</source>
        <translation>%1 no es un deslizamiento ni un salto: escribe las jugadas como en custom:slide=1/1,1/3:leap=2/3.</translation>
    </message>
    <message>
        <source>Too many slides and leaps: a rule may have at most %1.</source>
        <translation>Demasiados deslizamientos y saltos: una regla puede tener como máximo %1.</translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts, and %1 has them.</source>
        <translation>El modo misère es solo para reglas sin peones ni recuento de imitaciones, y %1 no es una de ellas.</translation>
    </message>
    <message>
        <source>Unknown rule %1. The rules are: %2.</source>
        <translation>Regla desconocida: %1. Las reglas son: %2.</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1, misère</translation>
    </message>
    <message>
        <source>%1 is off the board: %2 needs x ≥ %3 or y ≥ %4.</source>
        <translation>%1 está fuera del tablero: %2 requiere x ≥ %3 o y ≥ %4.</translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved for piles of up to %2 digits.</source>
        <translation>Eso supera el límite: %1 se resuelve para montones de hasta %2 cifras.</translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved while the smaller pile is at most %2.</source>
        <translation>Eso supera el límite: %1 se resuelve mientras el montón menor no pase de %2.</translation>
    </message>
    <message>
        <source>That is past the limit: %1 needs a full table, so each pile may be at most %2.</source>
        <translation>Eso supera el límite: %1 necesita una tabla completa, así que cada montón puede tener como máximo %2.</translation>
    </message>
    <message>
        <source>Misère play has no Grundy values that add by XOR: they need normal play.</source>
        <translation>En modo misère no hay valores de Grundy que se sumen con XOR: requieren el modo normal.</translation>
    </message>
    <message>
        <source>This rule has no Grundy values that add by XOR: with pawns or imitation counts, the square alone does not fix the moves.</source>
        <translation>Esta regla no tiene valores de Grundy que se sumen con XOR: con peones o recuento de imitaciones, la casilla sola no determina las jugadas.</translation>
    </message>
    <message>
        <source>That is past the limit: for %1 the pairs are known for x &lt; %2, and there are %3 of them.</source>
        <translation>Eso supera el límite: en %1 se conocen los pares con x &lt; %2, que son %3.</translation>
    </message>
    <message>
        <source>A game needs from 1 to %1 queens.</source>
        <translation>Una partida necesita de 1 a %1 damas.</translation>
    </message>
    <message>
        <source>Take i from pile x and j from pile y, where this holds: %1.</source>
        <translation>Quita i del montón x y j del montón y, siempre que se cumpla: %1.</translation>
    </message>
    <message>
        <source>Move by any multiple of a slide, or once by a leap; each may be mirrored.</source>
        <translation>Mueve cualquier múltiplo de un deslizamiento, o un solo salto; también valen sus simétricos.</translation>
    </message>
    <message>
        <source>The pairs of %1 cannot be numbered, because its first column may hold endlessly many. Ask for a box instead.</source>
        <translation>Los pares de %1 no se pueden numerar, porque su primera columna puede tener infinitos. Pide en su lugar una zona cuadrada (--box).</translation>
    </message>
    <message>
        <source>%1 has only %2 pairs with piles of up to %3 digits.</source>
        <translation>%1 solo tiene %2 pares con montones de hasta %3 cifras.</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>against the computer, with the answers hidden</source>
        <translation>contra la máquina, con las respuestas ocultas</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>how to win, in ten short lessons</source>
        <translation>a ganar, en diez lecciones breves</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>the board, with everything shown</source>
        <translation>el tablero, con todo a la vista</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Cram, Nim and others</source>
        <translation>Cram, Nim y otros</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Explanations</source>
        <translation>Explicaciones</translation>
    </message>
    <message>
        <source>Compare all four on a board of side</source>
        <translation>Comparar las cuatro en tablero de lado</translation>
    </message>
    <message>
        <source>Side of the board to check</source>
        <translation>Lado del tablero que se comprueba</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>&amp;Páginas</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>All three, the key last</source>
        <translation>Todo, con las soluciones al final</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>Pape&amp;l</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Board size</source>
        <translation>&amp;Tamaño del tablero</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>&amp;Versión</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Exercises and boards to play on</source>
        <translation>Ejercicios y tableros para jugar</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>Tableros para jugar</translation>
    </message>
    <message>
        <source>Versions A and B ask about different positions. Each has its own key, which you can also print later.</source>
        <translation>Las versiones A y B preguntan por posiciones distintas. Cada una tiene sus soluciones, que también puedes imprimir más tarde.</translation>
    </message>
</context>
<context>
    <name>WorksheetWriter</name>
    <message>
        <source>1. Work back from the corner</source>
        <translation>1. Razona desde la esquina</translation>
    </message>
    <message>
        <source>2. Find a winning move</source>
        <translation>2. Busca una jugada ganadora</translation>
    </message>
    <message>
        <source>From each square, write where you would move, or “none” if the square is cold.</source>
        <translation>Escribe adónde moverías desde cada casilla, o «ninguna» si la casilla es fría.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Pierde quien hace la última jugada.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Gana quien hace la última jugada.</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>Tableros para jugar</translation>
    </message>
    <message>
        <source>One player puts a coin on a square, and the other chooses who begins.</source>
        <translation>Un jugador pone una moneda en una casilla y el otro elige quién empieza.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>Desde %1: %2</translation>
    </message>
    <message>
        <source>A square is cold if the player who must move from it loses, and hot if that player can win. Shade the cold squares.</source>
        <translation>Una casilla es fría si quien tiene el turno en ella pierde, y caliente si puede ganar. Sombrea las casillas frías.</translation>
    </message>
    <message>
        <source>Then list the cold squares with x ≤ y in order, until the table is full.</source>
        <translation>Después anota en orden las casillas frías con x ≤ y, hasta llenar la tabla.</translation>
    </message>
    <message>
        <source>One player marks a square with a pencil, and the other chooses who begins.</source>
        <translation>Un jugador marca una casilla con lápiz y el otro elige quién empieza.</translation>
    </message>
    <message>
        <source>3. What do you notice?</source>
        <translation>3. ¿Qué observas?</translation>
    </message>
</context>
<context>
    <name>wythoff::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersDialog</name>
    <message>
        <source>Answers for %1</source>
        <translation>Respuestas para %1</translation>
    </message>
    <message>
        <source>%1. Answered: %2. Refused: %3. Headings passed over: %4.</source>
        <translation>%1. Respondidas: %2. Rechazadas: %3. Encabezados omitidos: %4.</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Guardar las respuestas</translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation>No se guardaron las respuestas.</translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersModel</name>
    <message>
        <source>The window takes lists of up to %1 positions. For longer ones use the command line.</source>
        <translation>La ventana admite listas de hasta %1 posiciones. Para listas más largas, usa la línea de comandos.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Jugadas ganadoras</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>There are no positions in it, no game and no lesson.</source>
        <translation>No contiene posiciones, ni una partida ni una lección.</translation>
    </message>
</context>
<context>
    <name>wythoff::Application</name>
    <message>
        <source>The last state could not be brought back.</source>
        <translation>No se pudo recuperar el último estado.</translation>
    </message>
    <message>
        <source>Memory ran out, so the program must close.</source>
        <translation>Se ha agotado la memoria, así que el programa debe cerrarse.</translation>
    </message>
    <message>
        <source>Your work is kept, and comes back at the next start.</source>
        <translation>Tu trabajo se ha conservado, y volverá en el próximo inicio.</translation>
    </message>
    <message>
        <source>Another window left some work. It is under Game › Earlier games.</source>
        <translation>Otra ventana dejó algo de trabajo. Está en Partida › Partidas anteriores.</translation>
    </message>
</context>
<context>
    <name>wythoff::Autosave</name>
    <message>
        <source>This game is so long that only its latest moves would come back after a restart.</source>
        <translation>Esta partida es tan larga que al reiniciar solo volverían sus últimas jugadas.</translation>
    </message>
</context>
<context>
    <name>wythoff::Blank</name>
    <message>
        <source>Blank screen</source>
        <translation>Pantalla vacía</translation>
    </message>
</context>
<context>
    <name>wythoff::BoardController</name>
    <message>
        <source>That pile holds only %1.</source>
        <translation>Ese montón solo tiene %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>Dama en %1.</translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation>Cursor: %1</translation>
    </message>
</context>
<context>
    <name>wythoff::Boards</name>
    <message>
        <source>This program has no page named %1.</source>
        <translation>Este programa no tiene ninguna página llamada %1.</translation>
    </message>
    <message>
        <source>This game has no such task.</source>
        <translation>Este juego no tiene esa tarea.</translation>
    </message>
</context>
<context>
    <name>wythoff::ChallengePath</name>
    <message>
        <source>%1, solved</source>
        <translation>%1, resuelto</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Forget which challenges have been solved?</source>
        <translation>¿Olvidar qué retos se han resuelto?</translation>
    </message>
</context>
<context>
    <name>wythoff::ChartPanel</name>
    <message>
        <source>Zoom the chart in</source>
        <translation>Acercar el gráfico</translation>
    </message>
    <message>
        <source>Zoom the chart out</source>
        <translation>Alejar el gráfico</translation>
    </message>
    <message>
        <source>Reset the chart’s zoom</source>
        <translation>Restablecer el zoom del gráfico</translation>
    </message>
</context>
<context>
    <name>wythoff::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>The cold squares of %1.</source>
        <translation>Las casillas frías de %1.</translation>
    </message>
    <message>
        <source>The squares that you have marked or sieved.</source>
        <translation>Las casillas que has marcado o cribado.</translation>
    </message>
    <message>
        <source>A beam: %1.</source>
        <translation>Un haz: %1.</translation>
    </message>
    <message>
        <source>Your guess: slope %1.</source>
        <translation>Tu estimación: pendiente %1.</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>Dama en %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::ClaimField</name>
    <message>
        <source>Your claim: cold just where</source>
        <translation>Tu conjetura: fría justo donde</translation>
    </message>
    <message>
        <source>A condition on x and y. Enter proves it, or shows a square where it is wrong.</source>
        <translation>Una condición sobre x e y. Intro la demuestra, o muestra una casilla donde falla.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Cold just where</source>
        <translation>Fría justo donde</translation>
    </message>
    <message>
        <source>Checking your claim</source>
        <translation>Comprobando tu conjetura</translation>
    </message>
    <message>
        <source>your claim</source>
        <translation>tu conjetura</translation>
    </message>
</context>
<context>
    <name>wythoff::ClassActions</name>
    <message>
        <source>&amp;Draw arrows and circles</source>
        <translation>&amp;Dibujar flechas y círculos</translation>
    </message>
    <message>
        <source>Present with the &amp;chart</source>
        <translation>Presentar con el &amp;gráfico</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>&amp;Comprobar</translation>
    </message>
    <message>
        <source>R&amp;un the sieve</source>
        <translation>&amp;Ejecutar la criba</translation>
    </message>
    <message>
        <source>&amp;Erase the drawings</source>
        <translation>&amp;Borrar los dibujos</translation>
    </message>
    <message>
        <source>Sieve: one step on</source>
        <translation>Criba: avanzar un paso</translation>
    </message>
    <message>
        <source>Sieve: one step back</source>
        <translation>Criba: retroceder un paso</translation>
    </message>
</context>
<context>
    <name>wythoff::CountersView</name>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Pile x holds %1, and pile y holds %2.</source>
        <translation>El montón x tiene %1, y el montón y tiene %2.</translation>
    </message>
    <message>
        <source>Enter takes %1 from x and %2 from y.</source>
        <translation>Intro quita %1 de x y %2 de y.</translation>
    </message>
</context>
<context>
    <name>wythoff::DiagramView</name>
    <message>
        <source>Diagram of the moves</source>
        <translation>Diagrama de las jugadas</translation>
    </message>
    <message>
        <source>Cursor on the move %1/%2. The rule is %3.</source>
        <translation>Cursor en la jugada %1/%2. La regla es %3.</translation>
    </message>
</context>
<context>
    <name>wythoff::DigitsPanel</name>
    <message>
        <source>%1 in Fibonacci digits</source>
        <translation>%1 con cifras de Fibonacci</translation>
    </message>
</context>
<context>
    <name>wythoff::DiscoverCard</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Sieve step %1</source>
        <translation>Paso %1 de la criba</translation>
    </message>
    <message>
        <source>Where does the player to move lose? Click a square once to mark it cold, and again for hot.</source>
        <translation>¿Dónde pierde quien tiene el turno? Haz clic en una casilla para marcarla como fría, y otra vez para marcarla como caliente.</translation>
    </message>
    <message>
        <source>No sieve for this rule</source>
        <translation>No hay criba para esta regla</translation>
    </message>
</context>
<context>
    <name>wythoff::Discovery</name>
    <message>
        <source>Nothing is marked yet: click a square once for cold, twice for hot.</source>
        <translation>Aún no hay marcas: haz clic en una casilla una vez si es fría y dos si es caliente.</translation>
    </message>
    <message>
        <source>%1 is not hot: no move from there wins.</source>
        <translation>%1 no es caliente: desde ahí ninguna jugada gana.</translation>
    </message>
    <message>
        <source>%1 is not cold: whoever must move from it has won.</source>
        <translation>%1 no es fría: quien tiene el turno ahí ha ganado.</translation>
    </message>
    <message>
        <source>%1 is not cold: moving to %2 wins.</source>
        <translation>%1 no es fría: se gana moviendo a %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) wrong.</source>
        <translation>
            <numerusform>%n marca incorrecta.</numerusform>
            <numerusform>%n marcas incorrectas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) checked, and none is wrong.</source>
        <translation>
            <numerusform>%n marca comprobada, y es correcta.</numerusform>
            <numerusform>%n marcas comprobadas, y todas son correctas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be checked.</source>
        <translation>
            <numerusform>%n no se pudo comprobar.</numerusform>
            <numerusform>%n no se pudieron comprobar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each step turns the next free square cold, and strikes out the squares that can move to it.</source>
        <translation>Cada paso marca como fría la siguiente casilla libre y tacha las casillas desde las que se puede mover a ella.</translation>
    </message>
    <message>
        <source>The next free square is %1.</source>
        <translation>La siguiente casilla libre es %1.</translation>
    </message>
    <message>
        <source>The next free squares are %1 and %2.</source>
        <translation>Las siguientes casillas libres son %1 y %2.</translation>
    </message>
    <message>
        <source>Whatever can move there is struck out.</source>
        <translation>Se tachan todas las casillas desde las que se llega ahí.</translation>
    </message>
    <message>
        <source>Under this rule a square on a line can still turn cold.</source>
        <translation>Con esta regla, una casilla situada sobre una línea aún puede resultar fría.</translation>
    </message>
    <message>
        <source>Whether these marks are right is not known: their squares are not solved.</source>
        <translation>No se sabe si estas marcas son correctas: sus casillas no están resueltas.</translation>
    </message>
</context>
<context>
    <name>wythoff::EarlierGamesDialog</name>
    <message>
        <source>Lesson: %1, step %2</source>
        <translation>Lección: %1, paso %2</translation>
    </message>
    <message>
        <source>It has changes that are not saved.</source>
        <translation>Tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>It could not be brought back.</source>
        <translation>No se pudo recuperar.</translation>
    </message>
</context>
<context>
    <name>wythoff::ExportActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>&amp;Copiar como imagen</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>&amp;Imprimir</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Writing the table</source>
        <translation>Escribiendo la tabla</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>No se imprimió nada.</translation>
    </message>
</context>
<context>
    <name>wythoff::FigureDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Give both ends of the range.</source>
        <translation>Indica los dos extremos del rango.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>As PDF or SVG: %1 cm wide and %2 cm high. As TikZ: %3 cm wide. A PNG has twice the pixels each way.</source>
        <translation>En PDF o SVG: %1 cm de ancho y %2 cm de alto. En TikZ: %3 cm de ancho. Un PNG tiene el doble de píxeles en cada dirección.</translation>
    </message>
</context>
<context>
    <name>wythoff::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a game, a lesson or a list of positions</source>
        <translation>Abrir una partida, una lección o una lista de posiciones</translation>
    </message>
    <message>
        <source>Games, lessons and lists</source>
        <translation>Partidas, lecciones y listas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>No se abrió %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>The file %1 may have been changed elsewhere since it was opened here. Replacing it would lose those changes.</source>
        <translation>Puede que el archivo %1 se haya modificado en otro sitio desde que se abrió aquí. Si lo reemplazas, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Reemplazarlo</translation>
    </message>
    <message>
        <source>Save under &amp;another name…</source>
        <translation>Guardar con &amp;otro nombre…</translation>
    </message>
</context>
<context>
    <name>wythoff::FormulaEdit</name>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Numbers: i j x y + − * / % ^ min max abs gcd isqrt xor. Conditions: == != &lt; &lt;= &gt; &gt;= fib not and or. Ready-made moves: rook, queen, knight.</source>
        <translation>Números: i j x y + − * / % ^ min max abs gcd isqrt xor. Condiciones: == != &lt; &lt;= &gt; &gt;= fib not and or. Jugadas listas para usar: rook (torre), queen (dama), knight (caballo).</translation>
    </message>
</context>
<context>
    <name>wythoff::GameActions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Rule &amp;details</source>
        <translation>De&amp;talles de la regla</translation>
    </message>
    <message>
        <source>Pick the next &amp;queen</source>
        <translation>Elegir la &amp;siguiente dama</translation>
    </message>
    <message>
        <source>&amp;Map of GDWN pairs…</source>
        <translation>&amp;Mapa de pares GDWN…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descubrir</translation>
    </message>
    <message>
        <source>A click moves the queen.</source>
        <translation>Un clic mueve la dama.</translation>
    </message>
    <message>
        <source>A click inspects a square, or puts the queen there.</source>
        <translation>Un clic examina una casilla o pone ahí la dama.</translation>
    </message>
    <message>
        <source>A click marks a guess.</source>
        <translation>Un clic marca una suposición.</translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation>Pa&amp;usar la máquina</translation>
    </message>
    <message>
        <source>Computer’s next move</source>
        <translation>Siguiente jugada de la máquina</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>Ritmo de la máquina</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
</context>
<context>
    <name>wythoff::GameDocument</name>
    <message>
        <source>game</source>
        <translation>partida</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>&amp;Save the game</source>
        <translation>&amp;Guardar la partida</translation>
    </message>
    <message>
        <source>Save the &amp;game as…</source>
        <translation>Guardar la &amp;partida como…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Unsaved game</source>
        <translation>Partida sin guardar</translation>
    </message>
    <message>
        <source>This game cannot be kept for the next start, so it is lost unless you save it.</source>
        <translation>Esta partida no se puede conservar para el próximo inicio, así que se perderá si no la guardas.</translation>
    </message>
</context>
<context>
    <name>wythoff::GameModel</name>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Le toca a la máquina.</translation>
    </message>
    <message>
        <source>Set your pawns</source>
        <translation>Pon tus peones</translation>
    </message>
    <message>
        <source>%1 sets pawns</source>
        <translation>Pone peones: %1</translation>
    </message>
</context>
<context>
    <name>wythoff::GdwnMapDialog</name>
    <message>
        <source>Computed: %1 of %2. Unlike the prediction (marked ≠): %3.</source>
        <translation>Calculados: %1 de %2. Distintos de la predicción (marcados con ≠): %3.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>wythoff::GdwnMapModel</name>
    <message>
        <source>Mapping GDWN pairs</source>
        <translation>Calculando el mapa de pares GDWN</translation>
    </message>
    <message>
        <source>same</source>
        <extracomment>Very short: these three fill the cells of a table.</extracomment>
        <translation>igual</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>splits</source>
        <translation>divide</translation>
    </message>
    <message>
        <source>same squares as Wythoff</source>
        <translation>las mismas casillas que en Wythoff</translation>
    </message>
    <message>
        <source>one beam</source>
        <translation>un solo haz</translation>
    </message>
    <message>
        <source>p = %1, q = %2. Computed: %3. Predicted: %4.</source>
        <translation>p = %1, q = %2. Cálculo: %3. Predicción: %4.</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>aún no</translation>
    </message>
    <message>
        <source>Estimated slopes: %1.</source>
        <translation>Pendientes estimadas: %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::GoToDialog</name>
    <message>
        <source>For example %1</source>
        <translation>Por ejemplo, %1</translation>
    </message>
    <message>
        <source>That pair is not known: this rule is solved for n below %1.</source>
        <translation>Ese par no se conoce: esta regla está resuelta para n menor que %1.</translation>
    </message>
    <message>
        <source>That pair lies past the board’s limit of %1 digits.</source>
        <translation>Ese par supera el límite del tablero, de %1 cifras.</translation>
    </message>
    <message>
        <source>Solving that far…</source>
        <translation>Resolviendo hasta ahí…</translation>
    </message>
</context>
<context>
    <name>wythoff::GraphPanel</name>
    <message>
        <source>The moves from %1.</source>
        <translation>Las jugadas desde %1.</translation>
    </message>
    <message>
        <source>Exploring the graph…</source>
        <translation>Explorando el grafo…</translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation>La imagen revelaría las respuestas.</translation>
    </message>
    <message>
        <source>The best line: %1.</source>
        <translation>La mejor línea: %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::GraphView</name>
    <message>
        <source>Move graph</source>
        <translation>Grafo de jugadas</translation>
    </message>
    <message>
        <source>Round, filled nodes are cold; square ones are hot. Heavy arrows are winning moves.</source>
        <translation>Los nodos redondos y rellenos son fríos; los cuadrados, calientes. Las flechas gruesas son jugadas ganadoras.</translation>
    </message>
</context>
<context>
    <name>wythoff::GrundyPanel</name>
    <message>
        <source>Grundy values of a row</source>
        <translation>Valores de Grundy de una fila</translation>
    </message>
    <message>
        <source>Answers are hidden. Reveal the Grundy values under Layers.</source>
        <translation>Las respuestas están ocultas. Muestra los valores de Grundy desde Capas.</translation>
    </message>
    <message>
        <source>The values are being computed.</source>
        <translation>Se están calculando los valores.</translation>
    </message>
    <message>
        <source>A queen stands beyond the table, so her value is not known.</source>
        <translation>Una dama está más allá de la tabla, así que su valor no se conoce.</translation>
    </message>
    <message>
        <source>With several queens (see New game), the XOR of their values decides.</source>
        <translation>Con varias damas (en Nueva partida), decide el XOR de sus valores.</translation>
    </message>
    <message>
        <source>The XOR is 0, so the position is cold: the player to move loses.</source>
        <translation>El XOR es 0, así que la posición es fría: quien tiene el turno pierde.</translation>
    </message>
    <message>
        <source>The XOR is not 0. These moves make it 0, and win: %1.</source>
        <translation>El XOR no es 0. Estas jugadas lo dejan en 0 y ganan: %1.</translation>
    </message>
    <message>
        <source>Additive period %1 from x = %2: observed up to x = %3, not proved.</source>
        <translation>Periodo aditivo %1 desde x = %2: observado hasta x = %3, no demostrado.</translation>
    </message>
    <message>
        <source>No additive period is observed up to x = %1.</source>
        <translation>No se observa ningún periodo aditivo hasta x = %1.</translation>
    </message>
    <message>
        <source>This square lies beyond the table, so its value is not known.</source>
        <translation>Esta casilla está fuera de la tabla, así que no se conoce su valor.</translation>
    </message>
    <message>
        <source>Period %1 from x = %2: observed up to x = %3, not proved.</source>
        <translation>Periodo %1 desde x = %2: observado hasta x = %3, no demostrado.</translation>
    </message>
    <message>
        <source>Each period adds %1 to the values.</source>
        <translation>Cada periodo suma %1 a los valores.</translation>
    </message>
    <message>
        <source>Additive period %1 from x = %2: proved for every x.</source>
        <translation>Periodo aditivo %1 desde x = %2: demostrado para todo x.</translation>
    </message>
</context>
<context>
    <name>wythoff::HandoutActions</name>
    <message>
        <source>&amp;Page for pupils…</source>
        <translation>&amp;Página para los alumnos…</translation>
    </message>
    <message>
        <source>&amp;Mark results…</source>
        <translation>Corre&amp;gir resultados…</translation>
    </message>
    <message>
        <source>The game on the board</source>
        <translation>La partida del tablero</translation>
    </message>
</context>
<context>
    <name>wythoff::HandoutDialog</name>
    <message>
        <source>No web browser could be started. Save the page, and open it yourself.</source>
        <translation>No se pudo abrir ningún navegador. Guarda la página y ábrela tú.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>(only a picture) %1</source>
        <translation>(solo una imagen) %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
</context>
<context>
    <name>wythoff::Hints</name>
    <message>
        <source>There is no hint: this position is not solved.</source>
        <translation>No hay pista: esta posición no está resuelta.</translation>
    </message>
    <message>
        <source>Hint: the pawns cannot block every winning move.</source>
        <translation>Pista: los peones no pueden bloquear todas las jugadas ganadoras.</translation>
    </message>
    <message>
        <source>Hint: nothing wins against best play. Take little, and hope for a slip.</source>
        <translation>Pista: ninguna jugada gana ante un juego óptimo. Quita poco y espera un error.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Pista: %1.</translation>
    </message>
    <message>
        <source>Hint: move to %1.</source>
        <translation>Pista: mueve a %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonActions</name>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>&amp;Cerrar la lección</translation>
    </message>
    <message>
        <source>&amp;New lesson…</source>
        <translation>&amp;Nueva lección…</translation>
    </message>
    <message>
        <source>&amp;Edit the lesson…</source>
        <translation>&amp;Editar la lección…</translation>
    </message>
    <message>
        <source>&amp;Add this view as a step</source>
        <translation>&amp;Añadir esta vista como paso</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>&amp;Teacher’s notes</source>
        <translation>Notas del &amp;docente</translation>
    </message>
    <message>
        <source>A 45-minute &amp;lesson</source>
        <translation>Una clase de 45 &amp;minutos</translation>
    </message>
    <message>
        <source>Lesson &amp;plan…</source>
        <translation>&amp;Plan de la lección…</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>Plan de la lección</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>Pasos %1 a %2</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>Paso &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Paso &amp;siguiente</translation>
    </message>
    <message>
        <source>Show the &amp;answer</source>
        <translation>&amp;Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>&amp;Ocultar respuestas</translation>
    </message>
    <message>
        <source>&amp;Reset for the next class</source>
        <translation>&amp;Reiniciar para la próxima clase</translation>
    </message>
    <message>
        <source>Ear&amp;lier games…</source>
        <translation>Partidas an&amp;teriores…</translation>
    </message>
    <message>
        <source>The work on this lesson is kept. To clear it, choose Class › Reset for the next class.</source>
        <translation>El trabajo de esta lección se conserva. Para borrarlo, elige Clase › Reiniciar para la próxima clase.</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>Ret&amp;os</translation>
    </message>
    <message>
        <source>Pupils’ s&amp;heet…</source>
        <translation>&amp;Hoja del alumno…</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonDocument</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lección</translation>
    </message>
    <message>
        <source>&amp;Save the lesson</source>
        <translation>&amp;Guardar la lección</translation>
    </message>
    <message>
        <source>Save the &amp;lesson as…</source>
        <translation>Guardar la &amp;lección como…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>Lección sin guardar</translation>
    </message>
    <message>
        <source>The lesson %1 has changes that are not saved.</source>
        <translation>La lección %1 tiene cambios sin guardar.</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonEditor</name>
    <message>
        <source>A lesson holds at most %1 steps.</source>
        <translation>Una lección tiene como máximo %1 pasos.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>A text holds at most %1 characters.</source>
        <translation>Un texto tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The step keeps its earlier answer.</source>
        <translation>El paso conserva su respuesta anterior.</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonPlayer</name>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · paso %2 de %3</translation>
    </message>
</context>
<context>
    <name>wythoff::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>The work could not be finished.</source>
        <translation>No se pudo terminar el trabajo.</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveGraphModel</name>
    <message>
        <source>Exploring the move graph</source>
        <translation>Explorando el grafo de jugadas</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveList</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>✗ Missed a win: %1</source>
        <translation>✗ Se ganaba con: %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveListModel</name>
    <message>
        <source>✗ marks a move that threw away a win. Click it to see on the board what would have won.</source>
        <translation>✗ marca una jugada que dejó escapar la victoria. Haz clic en ella para ver en el tablero cómo se ganaba.</translation>
    </message>
</context>
<context>
    <name>wythoff::MovesPanel</name>
    <message>
        <source>Click a move to go back to it.</source>
        <translation>Haz clic en una jugada para volver a ella.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>wythoff::NewGameDialog</name>
    <message>
        <source>Go on from the score %1</source>
        <translation>Seguir con el marcador %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>wythoff::NotesWindow</name>
    <message>
        <source>Next: the class sees the answer.</source>
        <translation>A continuación: la clase ve la respuesta.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A continuación: %1</translation>
    </message>
    <message>
        <source>Next: the summary.</source>
        <translation>A continuación: el resumen.</translation>
    </message>
    <message>
        <source>Next: one more step on the board.</source>
        <translation>Después: un paso más en el tablero.</translation>
    </message>
</context>
<context>
    <name>wythoff::PilesView</name>
    <message>
        <source>Piles</source>
        <translation>Montones</translation>
    </message>
    <message>
        <source>Click a counter to take it and those to its right. With Shift, take as many from both piles.</source>
        <translation>Haz clic en una ficha para quitarla junto con las de su derecha. Con Mayús, quitas la misma cantidad de ambos montones.</translation>
    </message>
</context>
<context>
    <name>wythoff::PlayAgain</name>
    <message>
        <source>Next game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <translation>Siguiente nivel: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>Más fácil: %1</translation>
    </message>
    <message>
        <source>Next g&amp;ame</source>
        <translation>Siguiente p&amp;artida</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>&amp;Jugar otra vez</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenExports</name>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>Grafo de jugadas</translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation>La imagen revelaría las respuestas.</translation>
    </message>
    <message>
        <source>Exploring the move graph</source>
        <translation>Explorando el grafo de jugadas</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>How many rows, from n = %1?</source>
        <translation>¿Cuántas filas, desde n = %1?</translation>
    </message>
    <message>
        <source>OEIS b-file of x</source>
        <translation>b-file de x para la OEIS</translation>
    </message>
    <message>
        <source>OEIS b-file of y</source>
        <translation>b-file de y para la OEIS</translation>
    </message>
    <message>
        <source>Table of cold pairs…</source>
        <translation>Tabla de pares fríos…</translation>
    </message>
    <message>
        <source>1: a small board</source>
        <translation>1: un tablero pequeño</translation>
    </message>
    <message>
        <source>2: a board and a table</source>
        <translation>2: un tablero y una tabla</translation>
    </message>
    <message>
        <source>3: beyond the board</source>
        <translation>3: más allá del tablero</translation>
    </message>
    <message>
        <source>One page, any board size</source>
        <translation>Una página, tablero de cualquier tamaño</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenPage</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Close the rule’s details</source>
        <translation>Cerrar los detalles de la regla</translation>
    </message>
    <message>
        <source>&amp;Welcome card</source>
        <translation>Tarjeta de &amp;bienvenida</translation>
    </message>
    <message>
        <source>M&amp;ore games</source>
        <translation>Más ju&amp;egos</translation>
    </message>
    <message>
        <source>There is nothing to paste: copy a list of positions first.</source>
        <translation>No hay nada que pegar: copia primero una lista de posiciones.</translation>
    </message>
    <message>
        <source>Reading the pasted list</source>
        <translation>Leyendo la lista pegada</translation>
    </message>
    <message>
        <source>the pasted list</source>
        <translation>la lista pegada</translation>
    </message>
    <message>
        <source>Paste a l&amp;ist of positions</source>
        <translation>Pegar u&amp;na lista de posiciones</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenStarts</name>
    <message>
        <source>As in the chosen picture</source>
        <translation>Como en la imagen elegida</translation>
    </message>
    <message>
        <source>On a square that I type</source>
        <translation>En la casilla que yo escriba</translation>
    </message>
    <message>
        <source>On a square that I click</source>
        <translation>En la casilla en la que haga clic</translation>
    </message>
    <message>
        <source>Where the second player puts the queen</source>
        <translation>Donde el segundo jugador ponga la dama</translation>
    </message>
    <message>
        <source>or type one, such as 25, 30</source>
        <translation>o escribe una, como 25, 30</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Sq&amp;uare</source>
        <translation>Ca&amp;silla</translation>
    </message>
    <message>
        <source>Queens: %1</source>
        <translation>Damas: %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damas</translation>
    </message>
    <message>
        <source>To place the queen: %1.</source>
        <translation>Coloca la dama: %1.</translation>
    </message>
    <message>
        <source>such as (25, 30), or (3, 4) (5, 0) for two queens</source>
        <translation>como (25, 30), o (3, 4) (5, 0) para dos damas</translation>
    </message>
</context>
<context>
    <name>wythoff::Recovery</name>
    <message>
        <source>It is kept as %1.</source>
        <translation>Se conserva como %1.</translation>
    </message>
    <message>
        <source>Unsaved work would be lost in a crash, so save it yourself. %1</source>
        <translation>Si el programa fallara, se perdería el trabajo sin guardar, así que guárdalo tú. %1</translation>
    </message>
    <message>
        <source>Last time the program stopped while it was opening this.</source>
        <translation>La última vez, el programa se detuvo mientras lo abría.</translation>
    </message>
    <message>
        <source>Your work is under Game › Earlier games.</source>
        <translation>Tu trabajo está en Partida › Partidas anteriores.</translation>
    </message>
</context>
<context>
    <name>wythoff::ResultsDialog</name>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Each pupil finds a code at the end of the page from File › Export › Page for pupils.</source>
        <translation>Cada alumno encuentra un código al final de la página de Archivo › Exportar › Página para los alumnos.</translation>
    </message>
    <message>
        <source>Codes read: %1. Refused: %2. Click a step’s number to put it on the board.</source>
        <translation>Códigos leídos: %1. Rechazados: %2. Haz clic en el número de un paso para ponerlo en el tablero.</translation>
    </message>
    <message>
        <source>The file is larger than 1 MB, which no list of results is.</source>
        <translation>El archivo pasa de 1 MB, y ninguna lista de resultados es tan grande.</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>No se pudo leer el archivo.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
</context>
<context>
    <name>wythoff::ResultsModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleCard</name>
    <message>
        <source>Source: %1. The rule’s wording is reconstructed.</source>
        <translation>Fuente: %1. El enunciado de la regla es una reconstrucción.</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Fuente: %1.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Pierde quien hace la última jugada.</translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts.</source>
        <translation>El modo misère es solo para reglas sin peones ni recuento de imitaciones.</translation>
    </message>
    <message>
        <source>Click a square once for a slide (arrow), again for a leap (ring). A click on the rook’s lines takes them away.</source>
        <translation>Haz clic en una casilla para un deslizamiento (flecha), y otra vez para un salto (anillo). Un clic en las líneas de la torre las quita.</translation>
    </message>
    <message>
        <source>A move takes i from pile x and j from pile y.</source>
        <translation>Una jugada quita i del montón x y j del montón y.</translation>
    </message>
    <message>
        <source>The diagram shows the moves from %1.</source>
        <translation>El diagrama muestra las jugadas desde %1.</translation>
    </message>
    <message>
        <source>Try “queen or i == 2*j”, or click the diagram.</source>
        <translation>Prueba «queen or i == 2*j», o haz clic en el diagrama.</translation>
    </message>
    <message>
        <source>Looking for a proof…</source>
        <translation>Buscando una demostración…</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleComparison</name>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>◇ marks %1. The cold squares are the same for x, y &lt; %2.</source>
        <translation>◇ marca %1. Las casillas frías coinciden para x, y &lt; %2.</translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: cold here, hot there.</source>
        <translation>◇ marca %1. Difieren por primera vez en %2: fría aquí, caliente allí.</translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: hot here, cold there.</source>
        <translation>◇ marca %1. Difieren por primera vez en %2: caliente aquí, fría allí.</translation>
    </message>
    <message>
        <source>◇ marks %1. The cold squares are the same everywhere: that is proved.</source>
        <translation>◇ marca %1. Las casillas frías son las mismas en todas partes: está demostrado.</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleNameBox</name>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Pick a rule, or type its name with any parameters.</source>
        <translation>Elige una regla o escribe su nombre, con sus parámetros si los tiene.</translation>
    </message>
    <message>
        <source>no other rule</source>
        <translation>ninguna otra</translation>
    </message>
</context>
<context>
    <name>wythoff::RulePicker</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>Crea la tuya</translation>
    </message>
    <message>
        <source>More moves than the queen</source>
        <translation>Más jugadas que la dama</translation>
    </message>
    <message>
        <source>Fewer moves, or another goal</source>
        <translation>Menos jugadas, u otra meta</translation>
    </message>
    <message>
        <source>Your opponent has a say</source>
        <translation>Tu rival interviene</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Investigación</translation>
    </message>
</context>
<context>
    <name>wythoff::ScreenSaverHold</name>
    <message>
        <source>Presenting</source>
        <translation>Presentación en curso</translation>
    </message>
</context>
<context>
    <name>wythoff::SettingsActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>I&amp;dioma</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>Ani&amp;mar las jugadas</translation>
    </message>
    <message>
        <source>Reset settings and layout</source>
        <translation>Restablecer ajustes y disposición</translation>
    </message>
</context>
<context>
    <name>wythoff::SlideCard</name>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>Aquí termina la lección.</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Siguiente lección: %1</translation>
    </message>
</context>
<context>
    <name>wythoff::Solutions</name>
    <message>
        <source>Solving %1</source>
        <translation>Resolviendo %1</translation>
    </message>
    <message>
        <source>Computing Grundy values</source>
        <translation>Calculando los valores de Grundy</translation>
    </message>
    <message>
        <source>Looking for a proof</source>
        <translation>Buscando una demostración</translation>
    </message>
</context>
<context>
    <name>wythoff::StatusCard</name>
    <message>
        <source>Place the queen</source>
        <translation>Coloca la dama</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Queen %1 on %2</source>
        <translation>Dama %1 en %2</translation>
    </message>
    <message>
        <source>Queen on %1</source>
        <translation>Dama en %1</translation>
    </message>
    <message>
        <source>Click the square where the game is to start. To move first: %1.</source>
        <translation>Haz clic en la casilla donde empezará la partida. Primer turno: %1.</translation>
    </message>
    <message>
        <source>Click a square to inspect it, and once more to put the queen there.</source>
        <translation>Haz clic en una casilla para examinarla, y otra vez para poner ahí la dama.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>wythoff::StatusLine</name>
    <message>
        <source>Resume solving</source>
        <translation>Seguir resolviendo</translation>
    </message>
    <message>
        <source>%1 squares across</source>
        <translation>%1 casillas de ancho</translation>
    </message>
</context>
<context>
    <name>wythoff::StepBar</name>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Challenge %1 of %2: %3</source>
        <translation>Reto %1 de %2: %3</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>This lesson has no steps yet. Set up the board, and add it as a step.</source>
        <translation>Esta lección aún no tiene pasos. Prepara el tablero y añádelo como paso.</translation>
    </message>
</context>
<context>
    <name>wythoff::StepTools</name>
    <message>
        <source>Done with pawns</source>
        <translation>Peones listos</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
</context>
<context>
    <name>wythoff::TablePanel</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Answers are hidden. The table grows with the sieve, in Discover.</source>
        <translation>Las respuestas están ocultas. La tabla crece con la criba, en Descubrir.</translation>
    </message>
    <message>
        <source>These pairs are still being solved.</source>
        <translation>Estos pares aún se están calculando.</translation>
    </message>
    <message>
        <source>These pairs are not known: they lie beyond what is solved.</source>
        <translation>Estos pares no se conocen: están más allá de lo resuelto.</translation>
    </message>
    <message>
        <source>This rule’s cold squares cannot be listed in order, because a column may hold endlessly many. The board and the chart show them.</source>
        <translation>Las casillas frías de esta regla no se pueden listar en orden, porque una columna puede tener infinitas. El tablero y el gráfico las muestran.</translation>
    </message>
    <message>
        <source>◇ marks %1.</source>
        <translation>◇ marca %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::TaskBar</name>
    <message>
        <source>It does not count yet, as answers were shown.</source>
        <translation>Aún no cuenta, porque se mostraron respuestas.</translation>
    </message>
</context>
<context>
    <name>wythoff::TaskModel</name>
    <message>
        <source>Type a number first.</source>
        <translation>Escribe primero un número.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>No es eso. Inténtalo otra vez.</translation>
    </message>
</context>
<context>
    <name>wythoff::Timeline</name>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana: %1</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Turno: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>Te toca, como %1</translation>
    </message>
</context>
<context>
    <name>wythoff::ViewActions</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit the game</source>
        <translation>&amp;Encuadrar la partida</translation>
    </message>
    <message>
        <source>&amp;Go to square…</source>
        <translation>&amp;Ir a la casilla…</translation>
    </message>
    <message>
        <source>Go to cold &amp;pair…</source>
        <translation>Ir al &amp;par frío…</translation>
    </message>
    <message>
        <source>&amp;Reveal the next layer</source>
        <translation>&amp;Revelar la siguiente capa</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>Pa&amp;nel</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Capas</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Tablero de ajedrez</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Jugadas válidas</translation>
    </message>
    <message>
        <source>Cold squares</source>
        <translation>Casillas frías</translation>
    </message>
    <message>
        <source>Winning moves and verdicts</source>
        <translation>Jugadas ganadoras y veredictos</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Haces</translation>
    </message>
    <message>
        <source>Wythoff’s beams, for reference</source>
        <translation>Haces de Wythoff, como referencia</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Valores de Grundy</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>Mo&amp;strar</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>The board and the piles</source>
        <translation>El tablero y los montones</translation>
    </message>
    <message>
        <source>The piles alone</source>
        <translation>Solo los montones</translation>
    </message>
    <message>
        <source>The panel alone</source>
        <translation>Solo el panel</translation>
    </message>
    <message>
        <source>The lesson’s caption alone</source>
        <translation>Solo el texto de la lección</translation>
    </message>
    <message>
        <source>Switch between board and piles</source>
        <translation>Alternar entre tablero y montones</translation>
    </message>
</context>
<context>
    <name>wythoff::WelcomeCard</name>
    <message>
        <source>The queen can move here.</source>
        <translation>La dama puede moverse aquí.</translation>
    </message>
    <message>
        <source>A cold square: whoever must move from it loses.</source>
        <translation>Una casilla fría: pierde quien tiene que mover desde ella.</translation>
    </message>
    <message>
        <source>The beams: lines that the cold squares follow.</source>
        <translation>Los haces: rectas en torno a las que están las casillas frías.</translation>
    </message>
    <message>
        <source>Two players take turns to move the queen any distance left, down, or diagonally toward the corner. Whoever moves her onto the star wins.</source>
        <translation>Dos jugadores mueven por turnos la dama: cualquier distancia a la izquierda, hacia abajo o en diagonal hacia la esquina. Gana quien la lleve a la estrella.</translation>
    </message>
</context>
<context>
    <name>wythoff::WhyPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Checking the four descriptions</source>
        <translation>Comprobando las cuatro descripciones</translation>
    </message>
    <message>
        <source>Cold squares: %1 by the formula, %2 by the greedy rule, %3 by Fibonacci digits, %4 by the mex.</source>
        <translation>Casillas frías: %1 según la fórmula, %2 según la regla voraz, %3 según las cifras de Fibonacci, %4 según el mex.</translation>
    </message>
    <message>
        <source>The four sets are the same.</source>
        <translation>Los cuatro conjuntos coinciden.</translation>
    </message>
    <message>
        <source>They first differ at %1.</source>
        <translation>Difieren por primera vez en %1.</translation>
    </message>
    <message>
        <source>Answers are hidden</source>
        <translation>Respuestas ocultas</translation>
    </message>
    <message>
        <source>This panel explains why a square is cold or hot, once they are shown.</source>
        <translation>Cuando se muestren, este panel explicará por qué una casilla es fría o caliente.</translation>
    </message>
    <message>
        <source>This is for a lone queen. With several, see the Grundy panel.</source>
        <translation>Esto vale para una sola dama. Con varias, mira el panel Grundy.</translation>
    </message>
    <message>
        <source>This is for a game that starts there, before any pawn or imitation.</source>
        <translation>Esto vale para una partida que empieza ahí, antes de cualquier peón o imitación.</translation>
    </message>
</context>
<context>
    <name>wythoff::WorksheetDialog</name>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Pupils’ sheet</source>
        <translation>Hoja del alumno</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation>Cursor: %1</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::EdgeButtons</name>
    <message>
        <source>Wider</source>
        <translation>Más ancho</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Más estrecho</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Más alto</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más bajo</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::FindingsModel</name>
    <message>
        <source>example ›</source>
        <translation>ejemplo ›</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contando</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Gallery</name>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryActions</name>
    <message>
        <source>&amp;Wythoff’s game</source>
        <translation>Juego de &amp;Wythoff</translation>
    </message>
    <message>
        <source>Make the &amp;move</source>
        <translation>&amp;Hacer la jugada</translation>
    </message>
    <message>
        <source>&amp;Edit the position</source>
        <translation>&amp;Editar la posición</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>Present with &amp;Why</source>
        <translation>Presentar con «Por &amp;qué»</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>M&amp;ore games</source>
        <translation>&amp;Más juegos</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Cop&amp;y the position</source>
        <translation>&amp;Copiar la posición</translation>
    </message>
    <message>
        <source>&amp;Paste a position</source>
        <translation>Pe&amp;gar una posición</translation>
    </message>
    <message>
        <source>The position is on the clipboard, as text.</source>
        <translation>La posición está en el portapapeles, como texto.</translation>
    </message>
    <message>
        <source>&amp;Draw arrows and circles</source>
        <translation>&amp;Dibujar flechas y círculos</translation>
    </message>
    <message>
        <source>&amp;Erase the drawings</source>
        <translation>&amp;Borrar los dibujos</translation>
    </message>
    <message>
        <source>&amp;Findings…</source>
        <translation>&amp;Hallazgos…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>What you pasted is no position of this game.</source>
        <translation>Lo que pegaste no es una posición de este juego.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryExports</name>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>Termograma</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>1: easy</source>
        <translation>1: fácil</translation>
    </message>
    <message>
        <source>3: hard</source>
        <translation>3: difícil</translation>
    </message>
    <message>
        <source>2: medium</source>
        <translation>2: medio</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryPage</name>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Inicio, Fin</translation>
    </message>
    <message>
        <source>Go to the first or the last place to play</source>
        <translation>Ir al primer o al último lugar donde se puede jugar</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Click at the cursor; with Shift, right-click</source>
        <translation>Hacer clic donde está el cursor; con Mayús, clic derecho</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Your own position</source>
        <translation>Tu propia posición</translation>
    </message>
    <message>
        <source>Click a tile to play that game. Its rules stand beside its board.</source>
        <translation>Haz clic en una tarjeta para jugar a ese juego. Sus reglas aparecen junto al tablero.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryStarts</name>
    <message>
        <source>Misère: the last move loses</source>
        <translation>Misère: la última jugada pierde</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryTasks</name>
    <message>
        <source>Not known: the search was stopped.</source>
        <translation>No se sabe: la búsqueda se detuvo.</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Resolviendo</translation>
    </message>
    <message>
        <source>Not known: this lies beyond what is solved.</source>
        <translation>No se sabe: está más allá de lo resuelto.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>Ninguna jugada gana ante un juego óptimo.</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>Una jugada ganadora: %1.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Whether that move wins is not known.</source>
        <translation>No se sabe si esa jugada gana.</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>Correcto: esa jugada gana.</translation>
    </message>
    <message>
        <source>That move does not win against best play.</source>
        <translation>Esa jugada no gana contra el mejor juego.</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>Al principio: %1</translation>
    </message>
    <message>
        <source>The computer begins, and can win.</source>
        <translation>Empieza la máquina, y puede ganar.</translation>
    </message>
    <message>
        <source>The computer begins, and you can win.</source>
        <translation>Empieza la máquina, y tú puedes ganar.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::MoveEntry</name>
    <message>
        <source>Hint: %1.</source>
        <translation>Pista: %1.</translation>
    </message>
    <message>
        <source>No winning move is known.</source>
        <translation>No se conoce ninguna jugada ganadora.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>Ninguna jugada gana ante un juego óptimo.</translation>
    </message>
    <message>
        <source>Type how many to take, then click a pile.</source>
        <translation>Escribe cuántas quieres quitar y haz clic en un montón.</translation>
    </message>
    <message>
        <source>No winning move is known. A guess: %1.</source>
        <translation>No se conoce ninguna jugada ganadora. A tientas: %1.</translation>
    </message>
    <message>
        <source>Drag for an arrow, or click for a circle. The same again erases it.</source>
        <translation>Arrastra para dibujar una flecha, o haz clic para un círculo. Si lo repites, se borra.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::MovesModel</name>
    <message>
        <source>Reviewing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Slips found: %1.</source>
        <translation>Errores encontrados: %1.</translation>
    </message>
    <message>
        <source>Some positions were too large to judge.</source>
        <translation>Algunas posiciones eran demasiado grandes para evaluarlas.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Narration</name>
    <message>
        <source>With best play it ends in a draw.</source>
        <translation>Con juego óptimo, acaba en empate.</translation>
    </message>
    <message>
        <source>With best play you win by %1.</source>
        <translation>Con juego óptimo, ganas por %1.</translation>
    </message>
    <message>
        <source>%1 can win by %2.</source>
        <translation>%1 puede ganar por %2.</translation>
    </message>
    <message>
        <source>The computer can win, whatever you do.</source>
        <translation>Hagas lo que hagas, la máquina puede ganar.</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>Con juego óptimo, ganas.</translation>
    </message>
    <message>
        <source>%1 can win, whatever the other does.</source>
        <translation>%1 puede ganar, haga lo que haga su rival.</translation>
    </message>
    <message>
        <source>Who wins is not known.</source>
        <translation>No se sabe quién gana.</translation>
    </message>
    <message>
        <source>Working out who wins…</source>
        <translation>Calculando quién gana…</translation>
    </message>
    <message>
        <source>The computer is guessing.</source>
        <translation>La máquina juega a tientas.</translation>
    </message>
    <message>
        <source>The computer’s move was a guess.</source>
        <translation>La máquina hizo su jugada a tientas.</translation>
    </message>
    <message>
        <source>The computer waits while an earlier position is shown.</source>
        <translation>La máquina espera mientras se muestra una posición anterior.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Last move: %1.</source>
        <translation>Última jugada: %1.</translation>
    </message>
    <message>
        <source>The computer can win by %1.</source>
        <translation>La máquina puede ganar por %1.</translation>
    </message>
    <message>
        <source>You lose, unless the computer slips.</source>
        <translation>Pierdes, salvo que la máquina se equivoque.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Panels</name>
    <message>
        <source>Why?</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::PlayModel</name>
    <message>
        <source>The search was stopped.</source>
        <translation>Se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Resolviendo</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::SetupCard</name>
    <message>
        <source>Click free space for a new dot. Drag from dot to dot for a link, or to free space to move the dot. Click a link to claim it. A right click removes a dot or a link.</source>
        <translation>Haz clic en un espacio libre para crear un punto. Arrastra de un punto a otro para crear un enlace, o a un espacio libre para mover el punto. Haz clic en un enlace para asegurarlo. Un clic derecho quita un punto o un enlace.</translation>
    </message>
    <message>
        <source>Type or paste a sum here. A click on a box makes that move, and a right click takes its tree away.</source>
        <translation>Escribe o pega aquí una suma. Un clic en un recuadro hace esa jugada, y un clic derecho quita su árbol.</translation>
    </message>
    <message>
        <source>A click on a line cuts there, and a right click takes that cake away.</source>
        <translation>Un clic en una línea corta por ahí, y un clic derecho quita ese pastel.</translation>
    </message>
    <message>
        <source>Click a square again and again to choose what it holds. The + and − at the edges resize the board.</source>
        <translation>Haz clic varias veces en una casilla para elegir qué contiene. Los botones + y − de los bordes cambian el tamaño del tablero.</translation>
    </message>
    <message>
        <source>Click the board to change it. The + and − at its edges resize it.</source>
        <translation>Haz clic en el tablero para modificarlo. Los botones + y − de los bordes cambian su tamaño.</translation>
    </message>
    <message>
        <source>A click adds 1, and a right click takes 1 away. The + and − at the side add or remove a pile or a coin.</source>
        <translation>Un clic suma 1 y un clic derecho resta 1. Los botones + y − del lado añaden o quitan un montón o una moneda.</translation>
    </message>
</context>
</TS>
