operator-title = Gestión
operator-lead = Cuida de este Parlour y de su gente.
operator-parts = Partes de esta página
operator-tab-now = Ahora
operator-tab-players = Jugadores
operator-tab-class = Añadir clase
operator-tab-settings = Ajustes
operator-tab-log = Registro
operator-closed = Esta página es para quien administra este Parlour
operator-closed-laptop = Para administrarlo, vuelve a iniciar Parlour en su ordenador. Se abrirá un navegador con esta página.
operator-closed-server = Si eres tú, entra con la cuenta de administrador.
operator-link-dead = Este enlace ha caducado o ya se ha usado
operator-cancel = Cancelar

now-phones = Móviles
now-phones-at = Escanea el código o ve a { $address }
now-phones-stop = No admitir móviles
now-phones-stop-ask = ¿Desconectar todos los móviles? Sus partidas se conservan y sus relojes siguen corriendo.
now-phones-help = Si un móvil no puede abrirlo
now-phones-help-1 = Conecta el móvil al mismo wifi que este ordenador y apaga los datos móviles.
now-phones-help-2 = Permite Parlour en el cortafuegos de este ordenador. En Windows, marca tanto las redes privadas como las públicas.
now-phones-help-3 = El wifi de escuelas, de hoteles o para invitados suele aislar los dispositivos. Conecta a todo el mundo al punto de acceso de un móvil. El código se actualiza solo.
now-phones-fixed = Solo este ordenador puede abrir este Parlour. Para admitir móviles, inícialo sin ningún comando o con { $command }
now-here = Aquí ahora
now-rooms = En juego
now-rooms-none = No se está jugando nada. Aquí aparecen las partidas, los retos y los torneos.
room-kind-match = Partida
room-kind-party = Fiesta
room-kind-quiz = Reto
room-kind-tournament = Torneo
room-in_lobby = en el salón
room-since = Desde el { $time }
room-host = { $name } (organiza)
room-you = { $name } (tú)
room-others = y { $count } más
room-unlist = Quitar del salón
room-end = Acabar
room-end-named = Acabar { $name }
room-end-match = ¿Acabar esta partida de { $name }? No gana nadie y no se podrá retomar.
room-end-quiz = ¿Acabar { $name }? Ya nadie podrá responder. Su anfitrión conserva el informe.
room-end-tournament = ¿Acabar { $name }? Las partidas en juego se cancelan y la clasificación pasa a ser definitiva.

people-search = Buscar jugador o visitante
people-none = Ningún nombre contiene eso.
people-here = aquí ahora
people-account = cuenta
people-banned = sin acceso
people-operator = administra
people-you = tú
people-since = Primera visita: { $time }
people-screen_name = Apodo: { $name }
people-name = Nuevo nombre
people-name-hint = No podrá volver a cambiarlo. Si regresa como visitante con otro perfil, usa «Expulsar».
people-name-hint-account = Después entrará con el nuevo nombre y no podrá usar otro.
people-rename = Renombrar
people-renamed = Ahora se llama { $name }.
people-release = Dejarle elegir nombre otra vez
people-released = Ya puede volver a elegir su nombre.
people-ban = Expulsar
people-ban-ask = ¿Expulsar a { $name }? Se cierra su sesión y se rinde en sus partidas.
people-shut_out = Ya no puede entrar desde su navegador, pero sí desde otro: bloquea la sala para que no vuelva.
people-unban = Readmitir
people-unbanned = Ya puede volver.
people-reset = Nueva contraseña
people-reset-ask = ¿Dar una nueva contraseña a { $name }? Se cierra su sesión. Sus programas siguen funcionando.
people-delete = Borrar
people-delete-ask = ¿Borrar a { $name } para siempre, con sus paneles, retos y puntuaciones?

class-title = Cuentas para una clase
class-lead = Cada nombre recibe una cuenta y una tarjeta con su contraseña, para imprimir y recortar.
class-paste = Pega o escribe los nombres, uno por línea, o suelta aquí un archivo
class-read = Revisar los nombres
class-choose = Elegir archivo
class-status-numbered = lleva un número, porque el nombre se repite
class-status-taken = ya tiene cuenta: si es otra persona, añade una inicial
class-status-too_long = demasiado largo: acórtalo arriba
class-status-unusable = no vale como nombre: corrígelo arriba
class-status-left_out = no se toma como nombre
class-make =
    { $count ->
        [1] Crear 1 cuenta
       *[other] Crear { $count } cuentas
    }
class-none = Aquí no hay ningún nombre nuevo. Si alguien ha perdido su tarjeta, busca su nombre y dale una nueva contraseña.
class-making =
    { $count ->
        [one] { $count } cuenta creada hasta ahora.
       *[other] { $count } cuentas creadas hasta ahora.
    }
class-taken = Alguien acaba de quedarse con { $names }, así que no hay tarjeta.

cards-title =
    { $count ->
        [one] { $count } tarjeta
       *[other] { $count } tarjetas
    }
cards-once =
    { $count ->
        [1] Imprímela o anótala ahora. La contraseña no se volverá a mostrar.
       *[other] Imprímelas ahora. Las contraseñas no se volverán a mostrar.
    }
cards-no_address = Aún no se admiten móviles, así que las tarjetas no llevan dirección.
cards-print = Imprimir
cards-done = Listo
cards-done-ask = ¿Cerrar las tarjetas sin imprimirlas? Las contraseñas no se podrán volver a mostrar.
cards-discard = Cerrar tarjetas
cards-go = Ve a { $address } y pulsa «Entrar».
cards-go-any = Abre Parlour y pulsa «Entrar».

settings-title = Opciones
switch-sign_up = Cualquiera puede crear una cuenta
switch-sign_up-hint = Si lo desactivas, los visitantes siguen jugando y tú aún puedes añadir una clase.
switch-lobby = El salón público
switch-lobby-hint = Si lo desactivas, la gente solo se reúne con un enlace, un código o una invitación.
switch-name_filter = Rechazar nombres groseros
switch-name_filter-hint = Frena los más evidentes a partir de ahora. Si rechaza un nombre real, puedes ponerlo tú.
switch-phones = Admitir móviles
switch-fixed = Esto se fijó al iniciar Parlour.
switch-saved = Guardado.
backup-title = Copias de seguridad
backup-last = La última copia diaria se hizo el { $time }.
backup-none = Aún no se ha hecho ninguna copia diaria.
backup-off = Este servidor no hace copias diarias.
backup-kept =
    { $most ->
        [1] La última se guarda en { $folder }
       *[other] Las { $most } últimas se guardan en { $folder }
    }
backup-failed = El último intento falló: { $failure }
backup-download = Descargar una copia
backup-private = Contiene las partidas, las notas y los correos de todo el mundo, así que no la compartas.

log-empty = Aún no se ha hecho nada. Todo lo que hace un administrador aparece aquí durante un año.
log-shell = { $name } (desde una terminal)
log-shell-unnamed = Alguien desde una terminal
log-use_link = { $who } inició Parlour y pasó a administrarlo en ese navegador
log-promote = { $who } dio acceso a la página de gestión a { $name }
log-demote = { $who } quitó el acceso a la página de gestión a { $name }
log-add_account = { $who } creó una cuenta para { $name }
log-rename = { $who } cambió el nombre de { $name } por { $new_name }
log-release_name = { $who } permitió a { $name } volver a elegir nombre
log-ban = { $who } expulsó a { $name }
log-unban = { $who } readmitió a { $name }
log-delete = { $who } borró a { $name }
log-reset_password = { $who } dio una nueva contraseña a { $name }
log-end_match = { $who } puso fin a una partida de { $name }
log-end_quiz = { $who } puso fin al reto { $name }
log-end_tournament = { $who } puso fin al torneo { $name }
log-unlist = { $who } quitó del salón una partida de { $name }
log-switch_on = { $who } activó «{ $switch }»
log-switch_off = { $who } desactivó «{ $switch }»
log-download_backup = { $who } descargó una copia de seguridad
