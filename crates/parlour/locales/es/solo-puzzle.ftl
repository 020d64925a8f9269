game-solo-puzzle = Tú y el panel, nadie más. Resuélvelo con pocas letras.
solo-sample = T_ SÍ PU_DES
rules-solo-worth = Adivina las palabras ocultas y escríbelas para llevarte lo que vale el panel.
rules-solo-letters = Di cualquier letra para ayudarte. Si está, cuesta { $found }; si no está, cuesta { $absent }.
rules-solo-wrong = Una respuesta incorrecta cuesta { $wrong_solve }.
rules-solo-misses =
    { $count ->
        [1] Una letra que no está o una respuesta incorrecta te quita tu único corazón. Si te quedas sin ninguno o pasas, el panel no da puntos.
       *[other] Una letra que no está o una respuesta incorrecta te quita uno de tus { $count } corazones. Si te quedas sin ninguno o pasas, el panel no da puntos.
    }
rules-solo-strict = Las tildes cuentan: escríbelas donde van.
solo-rounds = Cuántos
solo-strict = Las tildes cuentan

solo-round = Panel { $round } de { $rounds }
solo-tally = Resueltos: { $solved } de { $rounds }
solo-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
solo-in_all =
    { $count ->
        [one] { $figure } punto en total
       *[other] { $figure } puntos en total
    }
solo-worth = Vale
solo-gain = +{ $points }
solo-hearts =
    { $count ->
        [1] Queda un corazón
       *[other] Quedan { $count } corazones
    }
solo-costs = ¿No te sale? Una letra cuesta { $found } (o { $absent } si no está).
solo-full = Todas las casillas están destapadas. Ahora escribe la respuesta.
solo-keyboard = Teclea una letra para decirla. Pulsa Intro para escribir la respuesta.
solo-key-found = { $letter }, está
solo-key-absent = { $letter }, no está
solo-accents = Letras con tilde
solo-answer-strict = Con tildes
solo-answer-tried = Ya has probado esa respuesta.
solo-answer-wrong = No es eso. Te cuesta { $cost }.
solo-answer-wrong-strict = No es eso. Te cuesta { $cost }. ¡Las tildes cuentan!
solo-answers = Las respuestas
solo-tried = Tus fallos: { $texts }

solo-do-letters = Mejor digo una letra
solo-do-pass-ask = ¿Pasar al siguiente? Este panel no te dará puntos y no podrás volver a él.
solo-do-continue-round_over = Siguiente panel
solo-do-continue-over = Ver mi resultado

solo-mark-solved = Panel { $round }: resuelto
solo-mark-failed = Panel { $round }: sin resolver
solo-mark-passed = Panel { $round }: saltado
solo-mark-unplayed = Panel { $round }: sin jugar
solo-verdict-solved = ¡Resuelto!
solo-verdict-flawless = ¡Resuelto sin fallos!
solo-verdict-failed = Sin corazones
solo-verdict-late = ¡Tiempo!
solo-verdict-stopped = Sin resolver
solo-verdict-passed = Panel saltado
solo-verdict-unplayed = Este se te ha escapado

solo-round_began = Panel { $round }.
solo-called = { $count } × { $letter }. Cuesta { $cost }.
solo-called-none = No hay ninguna { $letter }. Cuesta { $cost }.
solo-wrong_solve = No es «{ $text }». Cuesta { $cost }.
solo-wrong_solve-private = Respuesta incorrecta. Cuesta { $cost }.
solo-round_ended-solved =
    { $points ->
        [one] Resuelto: { $points } punto.
       *[other] Resuelto: { $points } puntos.
    }
solo-round_ended-failed = Sin resolver.
solo-round_ended-passed = Saltado.
solo-round_ended-unplayed = Sin jugar.
solo-answer_shown = La respuesta: { $answer }
