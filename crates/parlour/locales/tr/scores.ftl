rankings-title = Sıralama
rankings-game = Oyun
rankings-order = Ölçüt
rankings-order-rating = Reytinge göre
rankings-order-record = Sonuca göre
rankings-about-rating = { $game }, reytinge göre. Daha güçlü bir oyuncuyu yenmek daha çok kazandırır.
rankings-about-record = { $game }, önce galibiyet oranına, sonra beraberlik oranına, sonra hamle azlığına göre.
rankings-rank = Sıra
rankings-player = Oyuncu
rankings-rating = Reyting
rankings-games = Maç
rankings-wins = Gal.
rankings-draws = Ber.
rankings-losses = Mağ.
rankings-win_share = Gal.
rankings-draw_share = Ber.
rankings-average_moves = Ort. hamle
rankings-empty = Sıralamada henüz kimse yok. Hesaplar arasında bir maç bitir, ilk sen ol.
rankings-find = Rakip bul
rankings-key = Yanında ? olan reyting geçicidir: ilk { $count } maçta düşük tutulur.
rating-provisional = geçici

profile-since = { $date } tarihinden beri oynuyor
profile-invite = Maça davet et
profile-unknown = Bu adda bir hesap yok
profile-unknown-text = Misafirlerin ve silinen hesapların profili olmaz.
profile-unrated = Henüz reyting yok. Hesaplar arasındaki maçlar reytinglidir.
profile-results = Sonuçlar
profile-empty = Henüz biten maç yok.
profile-against = { $game }, rakip: { $names }
profile-no_account = hesabı yok
profile-moves = { $count } hamle
profile-rating = reyting { $rating }
profile-not_rated = reytingsiz
profile-replay = Tekrar
profile-replay-named = { $game } maçının tekrarı, { $date }
result-win = Kazandı
result-draw = Berabere
result-loss = Kaybetti
result-by-resignation = maç terk edildi
result-by-forfeit = hükmen
result-by-timeout = süre doldu
result-by-abandoned = yarıda bırakıldı
result-by-agreement = anlaşmayla
result-by-too_long = uzunluk sınırında durduruldu

chart-summary =
    { $count ->
        [1] Bir maçta { $first } iken { $last } oldu.
       *[other] { $count } maçta { $first } iken { $last } oldu. En yüksek { $high }, en düşük { $low }.
    }
