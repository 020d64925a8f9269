field-name = Nombre
field-password = Contraseña
field-present_password = Contraseña actual
field-new_password = Nueva contraseña
password-hint =
    { $count ->
        [one] Al menos { $count } carácter.
       *[other] Al menos { $count } caracteres.
    }

enter-in = Entrar
enter-in-lead = ¡Qué bien verte otra vez en la mesa!
enter-closed = Este servidor no admite cuentas nuevas. Juega como visitante o pregunta a quien lo administra.
enter-in-leaves = Tienes partidas como visitante. Si entras en una cuenta, las pierdes para siempre. Para conservarlas, mejor crea una cuenta.
enter-in-leaves-operator = Este navegador es el del administrador. Si entras en una cuenta, dejará de serlo y perderás lo que estés organizando. Para probar la tarjeta de un alumno, usa una ventana privada.
enter-in-leaves-packs = Tienes paquetes de paneles como visitante. Si entras en una cuenta, se quedan atrás. Para conservarlos, mejor crea una cuenta o expórtalos antes.
enter-in-leaves-quizzes = Tienes retos como visitante. Si entras en una cuenta, se quedan atrás con sus informes. Para conservarlos, mejor crea una cuenta.
enter-up = Crear una cuenta
enter-up-lead = Juega desde cualquier dispositivo, recibe invitaciones por tu nombre y consigue una puntuación.
enter-up-keeps = Conservas las partidas que tienes como visitante.
enter-up-keeps-packs = Conservas tus paquetes de paneles.
enter-up-keeps-quizzes = Conservas tus retos y sus informes.
enter-up-name = Los demás lo usan para invitarte. No se puede cambiar después.
enter-up-email = Correo (opcional)
enter-up-email-hint = Para avisarte cuando te toque y para restablecer tu contraseña. Nadie más lo ve.
enter-up-screen_name = Apodo (opcional)
enter-up-submit = Registrarme
enter-to-in = Volver a «Entrar»
enter-to-up = ¿Primera vez? Crea una cuenta
enter-to-forgot = ¿Olvidaste tu contraseña?
enter-forgot = ¿Olvidaste tu contraseña?
enter-forgot-lead = Si tu cuenta tiene un correo confirmado, te enviamos un enlace para volver a entrar.
enter-forgot-who = Nombre o correo
enter-forgot-submit = Enviar el enlace
enter-forgot-sent = Si esa cuenta tiene un correo confirmado, el enlace va de camino. Vale durante una hora.
enter-forgot-otherwise = Si no tienes un correo confirmado, pide a quien administra este servidor que restablezca tu contraseña.
enter-forgot-operator = Pide a quien administra este servidor que la restablezca. Puede darte una contraseña nueva.
enter-done = ¡Hola, { $name }!
enter-done-confirm = Para recibir mensajes en { $email }, abre el enlace del correo de confirmación.
enter-continue = Continuar

account-title = Tu cuenta
account-lead = Has entrado como { $name }.
account-guest = Juegas como visitante, solo en este navegador.
account-profile = Tu perfil
account-sign_out = Cerrar sesión
account-saved = Guardado.
account-screen_name = Apodo
account-screen_name-hint = Aparece junto a tu nombre en tu perfil y en «Los mejores».
account-screen_name-save = Guardar apodo
account-bot = Con marca de robot
account-bot-text = Un programa ha jugado con este nombre, así que todo el mundo ve esta marca a su lado.
account-bot-remove = Quitar la marca
account-bot-removed = Marca quitada. Volverá si un programa juega otra vez por ti.
account-public = Lo que ven de ti
account-password = Contraseña
account-password-save = Cambiar contraseña
account-password-saved = Cambiada. Se ha cerrado la sesión en tus otros dispositivos.
account-password-revoke = Anular también mis claves de API, por si alguien más sabía la contraseña
account-password-saved-revoked = Cambiada. Se ha cerrado la sesión en tus otros dispositivos y se han anulado tus claves de API.

mail-title = Correo
mail-address = Tu correo
mail-address-hint = Nadie más lo ve. Déjalo vacío para no recibir ningún mensaje.
mail-password = Tu contraseña, para cambiar el correo
mail-save = Guardar correo
mail-none = Añade un correo para saber cuándo te toca y para restablecer la contraseña si la pierdes.
mail-confirmed = La dirección { $email } está confirmada.
mail-unconfirmed = La dirección { $email } aún no está confirmada. No recibirá nada más hasta que abras el enlace del correo de confirmación. Si ya la tuviste antes, el enlace que recibió entonces vuelve a valer.
mail-waiting = Aún no se ha enviado a { $email } la confirmación de esta cuenta. Cada dirección recibe una al día, y la tuya saldrá el { $time }.
mail-unsent = La dirección { $email } no está confirmada y no tiene ninguna confirmación que aún valga. Comprueba que esté bien escrita.
mail-send = Pedir una confirmación
mail-resend = Reenviar la confirmación
mail-resent = Va de camino.
mail-subscribe = Avisarme de mis turnos e invitaciones y enviarme un recordatorio diario
mail-subscribed = Estos avisos están activados.
mail-unsubscribed = Estos avisos están desactivados.
mail-unused = Este servidor no envía correos, pero aún guarda { $email }.
mail-remove = Quitar la dirección
mail-removed = Se ha quitado la dirección.

tokens-title = Claves de API
tokens-lead = Con una clave, un programa puede jugar en tu nombre.
tokens-label = ¿Para qué es?
tokens-make = Crear una clave
tokens-secret = Tu nueva clave
tokens-once = Cópiala ahora. No se volverá a mostrar.
tokens-copy = Copiar
tokens-copy_by_hand = La clave está seleccionada. Cópiala desde ahí.
tokens-made = creada el { $date }
tokens-revoke = Anular
tokens-revoke-named = Anular { $label }
tokens-revoke-ask = ¿Anular { $label }? Los programas que usen esta clave dejarán de funcionar.
tokens-keep = Conservar

data-title = Tus datos
data-lead = Un solo archivo con tu perfil, tus paneles, tus resultados y todas las jugadas de tus partidas.
data-download = Descargar mis datos
data-delete = Borrar mi cuenta
data-delete-guest = Borrar mis datos
data-delete-warning = No se puede deshacer. Te rindes en tus partidas en curso, pierdes tus paquetes de paneles, pierdes tus retos con todas sus notas y sales de «Los mejores». Tus rivales conservan su historial, sin tu nombre.
data-delete-confirm = Borrar para siempre

reset-title = Elige una nueva contraseña
reset-lead = Se cerrará la sesión en tus otros dispositivos y se anularán tus claves de API.
reset-submit = Guardar y entrar
reset-done = Has cambiado tu contraseña
reset-done-text = Has entrado como { $name }.
reset-again = Pedir otro enlace
confirm-title = Confirma tu correo
confirm-lead = Así Parlour podrá avisarte cuando te toque y ayudarte si pierdes la contraseña.
confirm-submit = Confirmar
confirm-done = Tu correo está confirmado
confirm-done-text = Puedes desactivar los avisos en la página de tu cuenta.
unsubscribe-title = ¿Dejar de recibir correos de Parlour?
unsubscribe-lead = No recibirás avisos de turnos ni de invitaciones, ni el recordatorio diario.
unsubscribe-submit = Darme de baja
unsubscribe-done = Te has dado de baja
unsubscribe-done-text = Puedes volver a activar los avisos en la página de tu cuenta.

keep-title = No pierdas tus paquetes
keep-title-quizzes = No pierdas tus retos
keep-lead = Eres visitante, así que solo una cookie de este navegador sabe que son tuyos.
recovery-title = Enlace de rescate
recovery-lead = Lleva tus paquetes, retos y partidas a cualquier navegador.
recovery-make = Crear enlace de rescate
recovery-link = Tu enlace de rescate
recovery-secret = Guárdalo en un lugar privado: quien lo abra entrará como si fueras tú.
recovery-replace-ask = Ya tienes un enlace de rescate. Si creas otro, el anterior dejará de funcionar.
recovery-replace = Crear otro enlace
recovery-keep = Conservar el anterior
recover-title = Recupera tus paquetes
recover-lead = Con este enlace entras con el perfil de visitante que lo creó.
recover-replaces = Aquí juegas como { $name }. Si el enlace es de otro perfil de visitante, se cierra la sesión de { $name }.
recover-leaves = Aquí juegas como { $name }. Si el enlace es de otro perfil de visitante, se cierra la sesión de { $name } y sus partidas se quedan atrás.
recover-bring =
    { $count ->
        [1] Llevarme el paquete que tengo aquí
       *[other] Llevarme los { $count } paquetes que tengo aquí
    }
recover-bring-quizzes = Llevarme los retos y los paquetes que tenga aquí
recover-bring-hint = Cualquiera que tenga este enlace podrá abrir lo que te lleves.
recover-leave-ask =
    { $count ->
        [1] ¿Dejar atrás tu paquete? Solo podrás recuperarlo con un enlace de rescate creado antes aquí.
       *[other] ¿Dejar atrás { $count } paquetes? Solo podrás recuperarlos con un enlace de rescate creado antes aquí.
    }
recover-leave-ask-quizzes = ¿Dejar atrás tus retos, sus informes y los paquetes que tengas? Solo podrás recuperarlos con un enlace de rescate creado antes aquí.
recover-leave = Dejar atrás
recover-stay = Volver
recover-submit = Continuar con ese perfil
