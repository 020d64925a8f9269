letter-confirmation-subject = Confirma tu correo para Parlour
letter-confirmation =
    Alguien ha dado esta dirección a un servidor de Parlour para saber cuándo le toca jugar.
    Si has sido tú, confírmala en el plazo de una semana:

    { $link }

    Si no, ignora este correo. A una dirección sin confirmar no se le envía nada más.

letter-reset-subject = Restablece tu contraseña de Parlour
letter-reset =
    Tienes una hora para elegir una nueva contraseña para { $name }:

    { $link }

    Si no lo has pedido tú, ignora este correo. Tu contraseña sigue igual.

letter-match = { $game } con { $names }

letter-invitation-subject = Invitación: { $match }
letter-invitation =
    { $name }, tienes una invitación para jugar: { $match }.

    Acéptala o recházala aquí:
    { $link }

letter-turn-subject = Te toca: { $match }
letter-turn = { $name }, te toca jugar: { $match }.
letter-turn-round = Ronda { $round } de { $rounds }: { $category }
letter-turn-runs_on = (la palabra continúa)
letter-turn-deadline = Tu tiempo se acaba el { $time }.

letter-reminder-subject = Recordatorio: tus partidas en curso en Parlour
letter-reminder = { $name }, tienes estas partidas en curso:
letter-reminder-own_turn = { $match } (te toca)
letter-reminder-their_turn = { $match } (le toca a tu rival)
letter-reminder-more = Hay más en { $link }

letter-unsubscribe = Para dejar de recibir estos correos: { $link }
