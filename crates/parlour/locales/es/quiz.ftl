pupil-loading = Buscando el reto…
pupil-about-host =
    { $count ->
        [1] Un panel, para jugar todos a la vez.
       *[other] { $count } paneles, para jugar todos a la vez.
    }
pupil-about-own =
    { $count ->
        [1] Un panel, a tu ritmo. Tienes un intento.
       *[other] { $count } paneles, a tu ritmo. Tienes un intento.
    }
pupil-closes = Se cierra el { $time }.
pupil-name-hint = Usa el nombre por el que te conoce tu profe o el anfitrión.
pupil-pick = ¿Quién eres tú?
pupil-search = Busca tu nombre
pupil-no_match = Ningún nombre libre coincide.
pupil-taken = ya está
pupil-closed = Este reto se ha cerrado y ya no puedes unirte.
pupil-locked = El anfitrión ha bloqueado este reto. Pídele que te deje entrar.
pupil-full = Ya se han elegido todos los nombres de la lista. Si uno es el tuyo, avisa al anfitrión.
pupil-out = Aquí ya no estás en este reto. El anfitrión te ha quitado o te ha pasado a otro dispositivo.
pupil-gone = Este reto ya no existe
pupil-gone-text = El anfitrión lo ha borrado, o ha caducado. Sus respuestas y sus notas también han desaparecido.
pupil-host = Tú organizas este reto. Esta dirección es para quienes participan.

pupil-move-ask = ¿Empezaste en otro dispositivo?
pupil-move-hint = Pide al anfitrión un código de cambio. Tus notas van contigo.
pupil-move-lead = Este enlace pasa tu intento a este dispositivo. Tus notas van contigo.
pupil-move-code = Código de cambio
pupil-move-go = Seguir aquí
pupil-move-no = En este dispositivo no

pupil-ready = Vamos
pupil-lobby = El primer panel aparecerá aquí cuando el anfitrión empiece.
pupil-late = Entras en el siguiente panel.
pupil-here =
    { $count ->
        [1] Has llegado antes que nadie.
       *[other] Ya hay { $count } personas.
    }
pupil-points =
    { $count ->
        [one] { $figure } punto
       *[other] { $figure } puntos
    }
pupil-hush = ¡Shh!
pupil-done = Tu panel está oculto mientras juegan los demás. Enseguida llega la respuesta.
pupil-done-count =
    { $done ->
        [one] Ha terminado { $done } de { $participants }
       *[other] Han terminado { $done } de { $participants }
    }
pupil-next = Esperando al anfitrión
pupil-place = ¡Estás en el puesto { $place }!

pupil-cut_short = El reto se cerró antes de que jugaras todos los paneles.
pupil-practise = Practicar los que fallé
pupil-practise-hint = La práctica es solo para ti. No cambia ninguna nota.
pupil-practise-again = Practicar otra vez
pupil-practice-bar = Práctica: sin nota
pupil-practice-back = Volver a mi resultado
pupil-retry-allowed = El anfitrión te ha dado otro intento.
pupil-retry = Empezar otro intento
pupil-retry-ask = ¿Empezar otro intento? Sustituirá las notas que tienes ahora.
pupil-retry-no = Conservar mis notas

daily-today = Hoy
daily-lead =
    { $count ->
        [one] { $count } panel para el { $day }, el mismo para todo el mundo. Tienes un intento.
       *[other] { $count } paneles para el { $day }, los mismos para todo el mundo. Tienes un intento.
    }
daily-players =
    { $count ->
        [1] Hoy lo ha intentado una persona.
       *[other] Hoy lo han intentado { $count } personas.
    }
daily-streak =
    { $count ->
        [1] Primer día de tu racha
       *[other] { $count } días seguidos
    }
daily-streak-none = Resuelve un panel en un día y empezarás una racha.
daily-streak-best =
    { $count ->
        [1] Tu mejor racha: un día
       *[other] Tu mejor racha: { $count } días
    }
daily-spread = Resultados de hoy
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] Has terminado antes que nadie.
       *[other] Han terminado { $count } personas.
    }
daily-next = Paneles nuevos en { $clock }
daily-next-ready = Ya están listos los paneles de un nuevo día
daily-account = Con una cuenta, tu racha se guarda en todos tus dispositivos.
daily-share = Copiar resultado
daily-share-text = Tu resultado, para compartir
daily-share-title = Panel del día de Parlour, { $day }
daily-share-by_hand = Tu resultado está seleccionado. Cópialo desde ahí.
