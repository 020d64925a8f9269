letter-confirmation-subject = Conferma il tuo indirizzo per Parlour
letter-confirmation =
    Qualcuno ha dato questo indirizzo a un server Parlour, per sapere quando è il suo turno.
    Se la richiesta è tua, confermala entro una settimana:

    { $link }

    Altrimenti ignora questa email. A un indirizzo non confermato non viene inviato altro.

letter-reset-subject = Reimposta la tua password di Parlour
letter-reset =
    Scegli entro un’ora una nuova password per { $name }:

    { $link }

    Se la richiesta non è tua, ignora questa email. La tua password resta com’è.

letter-match = { $game } con { $names }

letter-invitation-subject = Invito: { $match }
letter-invitation =
    { $name }, hai un invito per una partita: { $match }.

    Accetta o rifiuta qui:
    { $link }

letter-turn-subject = Tocca a te: { $match }
letter-turn = { $name }, tocca a te in questa partita: { $match }.
letter-turn-round = Manche { $round } di { $rounds }: { $category }
letter-turn-runs_on = (la parola continua)
letter-turn-deadline = Il tuo tempo scade { $time }.

letter-reminder-subject = Promemoria: le tue partite in corso su Parlour
letter-reminder = { $name }, queste partite sono in corso:
letter-reminder-own_turn = { $match } (tocca a te)
letter-reminder-their_turn = { $match } (non tocca a te)
letter-reminder-more = Le altre sono qui: { $link }

letter-unsubscribe = Per non ricevere più queste email: { $link }
