letter-confirmation-subject = Parlour için adresini onayla
letter-confirmation =
    Biri, sırası gelince haber almak için bu adresi bir Parlour sunucusuna verdi.
    O sensen bir hafta içinde onayla:

    { $link }

    Değilsen bu e-postayı dikkate alma. Onaylanmamış bir adrese başka bir şey gönderilmez.

letter-reset-subject = Parlour şifreni sıfırla
letter-reset =
    Bir saat içinde { $name } hesabı için yeni bir şifre seç:

    { $link }

    Bunu sen istemediysen bu e-postayı dikkate alma. Şifren aynı kalır.

letter-match = { $names } ile { $game }

letter-invitation-subject = Davet: { $match }
letter-invitation =
    { $name }, bir maça davetlisin: { $match }.

    Buradan kabul et ya da reddet:
    { $link }

letter-turn-subject = Sıra sende: { $match }
letter-turn = { $name }, { $match } maçında sıra sende.
letter-turn-round = Tur { $round }/{ $rounds }: { $category }
letter-turn-runs_on = (kelime devam ediyor)
letter-turn-deadline = Sürenin dolacağı zaman: { $time }.

letter-reminder-subject = Hatırlatma: süren Parlour maçların
letter-reminder = { $name }, şu maçların sürüyor:
letter-reminder-own_turn = { $match } (sıra sende)
letter-reminder-their_turn = { $match } (sıra rakipte)
letter-reminder-more = Diğerleri burada: { $link }

letter-unsubscribe = Bu e-postaları kapatmak için: { $link }
