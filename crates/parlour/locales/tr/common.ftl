### Model-written Turkish. The player is addressed as “sen”, a group as “siz”.
### No variable takes a suffix, or a particle such as “mi” or “de”: a word after it carries that.
###
### game = oyun
### match = maç
### table = masa
### seat = koltuk
### player = oyuncu
### guest = misafir
### account = hesap
### host = yönetici (“sunucu” is the server)
### operator, whoever runs the server = site sorumlusu (short: sorumlu)
### party = parti
### room code = oda kodu
### big screen = büyük ekran
### quiz = test
### marks, points = puan
### attempt (at a quiz) = deneme
### puzzle = bulmaca
### pack = paket
### answer = cevap
### clue = ipucu
### hint = öneri
### category = kategori
### tile = kutu
### wedge = dilim
### spin = çevirmek, çeviriş
### call (a letter) = söylemek
### vowel, consonant = sesli harf, sessiz harf
### Bankrupt, Lose a Turn = İflas, Sıra geçer (never “Pas”, which is the player's own choice)
### pass = pas geçmek
### heart = can
### bank = kasa
### toss-up = hızlı tur
### buzz = zile basmak
### bonus round = bonus turu
### turn = sıra
### move = hamle
### round = tur
### draw = beraberlik, berabere
### resign = terk etmek
### tournament = turnuva
### check-in = kayıt
### pairing = eşleşme
### board = tahta; (numbered, in a tournament) = masa; (of a puzzle) = pano
### bye = bay, bay geçmek
### forfeit = hükmen
### tie-break (in a tournament) = eşitlik bozma; (on the wheel) = uzatma
### standings = puan durumu
### rankings = sıralama
### rating = reyting
### replay = tekrar
### rematch = rövanş
### token = anahtar

language-name = Türkçe
language-direction = ltr
language-locale = tr

title-tic-tac-toe = XOX
title-four-in-a-row = Dörtlü Sıra
title-gomoku = Gomoku
title-ultimate = Süper XOX
title-wheel = Bulmaca Çarkı
title-solo-puzzle = Solo Bulmaca

player-guest = misafir
player-as_guest = { $name } (misafir)
player-bot = bot
player-as_bot = { $name } (bot)

stand_in-computer = Bilgisayar
stand_in-team = Takım { $number }
stand_in-deleted = Silinmiş oyuncu
stand_in-deleted-numbered = Silinmiş oyuncu { $number }
stand_in-entrant =
    { $number ->
        [1] Bilgisayar (seviye { $level })
       *[other] Bilgisayar { $number } (seviye { $level })
    }

tie-buchholz_cut_1 = Buchholz-1
tie-buchholz = Buchholz
tie-sonneborn_berger = Sonneborn-Berger
tie-direct = Aralarındaki maç
