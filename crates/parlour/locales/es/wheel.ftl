game-wheel = Gira, di letras y resuelve el panel.
wheel-sample = BU_NA SU_RTE
rules-wheel-toss_up = En la prueba de velocidad, las casillas se destapan solas. Pulsa cuando sepas la respuesta y dila.
rules-wheel-spin = Gira y di una consonante. Ganas el valor del gajo por cada casilla que destape, y sigues jugando.
rules-wheel-spin-letters = Gira y di una letra. Ganas el valor del gajo por cada casilla que destape, y sigues jugando.
rules-wheel-vowel = Una vocal cuesta { $price } de tus puntos de esta ronda.
rules-wheel-miss = Si la letra no está o ya se ha dicho, pierdes el turno. Si fallas la respuesta, también.
rules-wheel-bankrupt = La quiebra te quita los puntos de esta ronda, pero nunca los del banco.
rules-wheel-solve = Resuelve el panel para llevar tus puntos al banco. Gana quien tenga más en el banco.
rules-wheel-bonus = En el panel final, quien va en cabeza elige unas letras y prueba respuestas hasta que se acaba el tiempo.
wheel-pack = Paneles
wheel-packs-mine = Mis paquetes
wheel-packs-server = En este servidor
wheel-packs-built_in = Incluidos
wheel-import = Trae tus propios paneles
wheel-shuffled = Al azar
wheel-rounds = Rondas
wheel-rounds-limited =
    { $count ->
        [1] Este paquete tiene paneles para una ronda.
       *[other] Este paquete tiene paneles para { $count } rondas.
    }
wheel-show_used = Mostrar las letras ya dichas
wheel-party = Reglas de fiesta: prueba de velocidad al empezar y panel final
wheel-with_toss_up = Prueba de velocidad inicial
wheel-with_bonus = Con panel final
wheel-segment-toss_up = Velocidad
wheel-segment-tie_break = Desempate
wheel-segment-bonus = Panel final
wheel-segment-round = Ronda { $round } de { $rounds }
wheel-board = Panel: { $words }
wheel-board-empty = El panel aún no está puesto
wheel-blank = hueco
wheel-bankrupt = Quiebra
wheel-lose_turn = Pierde turno
wheel-bank = banco { $points }
wheel-out = se rindió
wheel-taken_out = ya no juega
wheel-banked = total
wheel-is_locked_out = sin pulsador
wheel-given = De regalo: { $letters }
wheel-picks = Elegidas: { $letters }
wheel-final_value = Cada consonante vale { $points }.
wheel-final_value-letters = Cada letra vale { $points }.
wheel-used = Dichas: { $letters }

wheel-do-spin = Girar
wheel-do-buy = Comprar vocal ({ $price })
wheel-do-free = Pedir vocal gratis
wheel-do-solve = Resolver
wheel-do-buzz = ¡Pulsa!
wheel-do-buzz_for = Pulsar por { $name }
wheel-do-pass = Pasar
wheel-do-continue-round = Próxima ronda
wheel-do-continue-tie_break = Ir al desempate
wheel-do-continue-bonus = Ir al panel final
wheel-do-continue-null = Ver quién gana
wheel-do-give_up = Dejarlo
wheel-do-give_up-ask = ¿Dejar este panel? Si los demás aceptan, nadie se lleva al banco los puntos ganados en él.
wheel-do-agree = Sí, lo dejamos
wheel-do-play_on = No, seguimos
wheel-do-back = Atrás
wheel-consonants = Consonantes
wheel-consonants-letters = Letras
wheel-letters = Letras
wheel-vowels = Vocales
wheel-answer = Tu respuesta
wheel-answer-kept = Ahora no puedes responder. Lo que escribas se guarda.
wheel-submit = Es mi respuesta

wheel-prompt-spin-buy-solve = Te toca: gira, compra vocal o resuelve
wheel-prompt-spin-buy-solve-named = Turno de { $name }: gira, compra vocal o resuelve
wheel-prompt-spin-solve = Te toca: gira o resuelve
wheel-prompt-spin-solve-named = Turno de { $name }: gira o resuelve
wheel-prompt-buy-solve = Te toca: compra vocal o resuelve
wheel-prompt-buy-solve-named = Turno de { $name }: compra vocal o resuelve
wheel-prompt-solve = Te toca: resuelve
wheel-prompt-solve-named = Turno de { $name }: resuelve
wheel-prompt-calling = Te toca: di una consonante por { $points }
wheel-prompt-calling-named = Turno de { $name }: di una consonante por { $points }
wheel-prompt-calling-letters = Te toca: di una letra por { $points }
wheel-prompt-calling-letters-named = Turno de { $name }: di una letra por { $points }
wheel-prompt-giving_up = Te toca: ¿dejamos este panel?
wheel-prompt-giving_up-named = Turno de { $name }: ¿dejamos este panel?
wheel-prompt-buzzed = Te toca: di la respuesta
wheel-prompt-buzzed-named = Turno de { $name }: di la respuesta
wheel-prompt-final_letter = Te toca: di cualquier letra
wheel-prompt-final_letter-named = Turno de { $name }: di cualquier letra
wheel-prompt-final_solve = Te toca: resuelve o pasa
wheel-prompt-final_solve-named = Turno de { $name }: resuelve o pasa
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Te toca: elige una consonante más
       *[other] Te toca: elige { $count } consonantes
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] Turno de { $name }: elige una consonante más
       *[other] Turno de { $name }: elige { $count } consonantes
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Te toca: elige una letra más
       *[other] Te toca: elige { $count } letras
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] Turno de { $name }: elige una letra más
       *[other] Turno de { $name }: elige { $count } letras
    }
wheel-prompt-bonus_vowel = Te toca: elige una vocal
wheel-prompt-bonus_vowel-named = Turno de { $name }: elige una vocal
wheel-prompt-bonus_solving = Te toca: ¡sigue probando!
wheel-prompt-bonus_solving-named = Turno de { $name }: ¡sigue probando!
wheel-over-round = Fin de la ronda { $round }
wheel-over-toss_up = Fin de la prueba de velocidad
wheel-over-tie_break = Fin del desempate
wheel-over-bonus = Ha terminado el panel final
wheel-now-toss_up = ¡Pulsa cuando lo sepas!
wheel-now-out = Estás fuera de la partida. Puedes mirar.
wheel-now-locked_out = En este panel ya no juegas
wheel-now-buzzed = { $name } ha pulsado antes
wheel-now-bonus_choosing = { $name } elige las letras
wheel-now-bonus_solving = { $name } contra el reloj

wheel-round_began = Ronda { $round }. Empieza { $name }.
wheel-spun = { $name } cae en { $wedge }.
wheel-called = { $name } encuentra { $count } × { $letter } y suma { $points }.
wheel-called-none = { $name } dice la { $letter }. No hay ninguna.
wheel-called-repeat = { $name } dice la { $letter }, que ya se había dicho.
wheel-bought = { $name } compra la { $letter } y encuentra { $count }.
wheel-bought-none = { $name } compra la { $letter }. No hay ninguna.
wheel-bought-repeat = { $name } compra la { $letter }, que ya se había dicho.
wheel-went_bankrupt = Pierde { $lost }.
wheel-no_vowels_left = No quedan vocales.
wheel-no_consonants_left = No quedan consonantes.
wheel-no_consonants_left-letters = No quedan letras.
wheel-wrong_solve = { $name } falla la respuesta.
wheel-timed_out = { $name } se queda sin tiempo.
wheel-solved = { $name } resuelve y se lleva { $points } al banco: { $answer }
wheel-give_up_offered = { $name } propone dejar este panel.
wheel-give_up_agreed = { $name } está de acuerdo.
wheel-give_up_declined = { $name } quiere seguir.
wheel-toss_up_began = Prueba de velocidad. Las casillas se destapan una a una.
wheel-buzzed = { $name } ha pulsado.
wheel-locked_out = { $name } ya no puede pulsar.
wheel-final_spin = Último giro: { $points }.
wheel-bonus_began = { $name } juega el panel final.
wheel-picked = { $name } elige la { $letter }.
wheel-picks_shown =
    { $count ->
        [1] Las letras elegidas destapan una casilla.
       *[other] Las letras elegidas destapan { $count } casillas.
    }
wheel-picks_shown-none = Las letras elegidas no destapan ninguna casilla.
wheel-turn_skipped = { $name } pierde el turno.
wheel-puzzle_replaced = Aquí va otro panel.
wheel-round_scores_cleared = Los puntos de esta ronda vuelven a cero.
wheel-score_set = El anfitrión ha corregido los puntos de { $name }.
wheel-undone = El anfitrión ha deshecho un paso.
wheel-given_up = Era: { $answer }
