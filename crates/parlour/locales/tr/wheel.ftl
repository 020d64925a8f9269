game-wheel = Çarkı çevir, harf söyle, bulmacayı çöz.
wheel-sample = B_L Ş_NS
rules-wheel-toss_up = Hızlı turda kutular kendiliğinden açılır. Cevabı bulunca zile bas, sonra cevabını ver.
rules-wheel-spin = Çarkı çevir ve bir sessiz harf söyle. Açılan her kutu için dilimdeki puanı alır, yeniden oynarsın.
rules-wheel-spin-letters = Çarkı çevir ve bir harf söyle. Açılan her kutu için dilimdeki puanı alır, yeniden oynarsın.
rules-wheel-vowel = Sesli harf almak bu turdaki puanından { $price } puan götürür.
rules-wheel-miss = Olmayan ya da daha önce söylenmiş bir harf söylersen sıran geçer. Yanlış cevapta da öyle.
rules-wheel-bankrupt = İflas bu turdaki puanını siler ama kasana dokunmaz.
rules-wheel-solve = Bulmacayı çöz, puanını kasana koy. Kasası en yüksek olan kazanır.
rules-wheel-bonus = Bonus turunda lider birkaç harf seçer, sonra süre dolana kadar tahmin eder.
wheel-pack = Bulmacalar
wheel-packs-mine = Paketlerim
wheel-packs-server = Bu sunucuda
wheel-packs-built_in = Hazır
wheel-import = Kendi bulmacalarını getir
wheel-shuffled = Karışık
wheel-rounds = Tur sayısı
wheel-rounds-limited = Bu paketteki bulmacalar { $count } tura yeter.
wheel-show_used = Söylenen harfleri göster
wheel-party = Parti kuralları: başta hızlı tur, sonda bonus turu
wheel-with_toss_up = Hızlı turla başla
wheel-with_bonus = Bonus turuyla bitir
wheel-segment-toss_up = Hızlı tur
wheel-segment-tie_break = Uzatma
wheel-segment-bonus = Bonus turu
wheel-segment-round = Tur { $round }/{ $rounds }
wheel-board = Bulmaca: { $words }
wheel-board-empty = Bulmaca henüz panoda değil
wheel-blank = kapalı
wheel-bankrupt = İflas
wheel-lose_turn = Sıra geçer
wheel-bank = kasa { $points }
wheel-out = terk etti
wheel-taken_out = oyun dışı
wheel-banked = toplam
wheel-is_locked_out = hakkı bitti
wheel-given = Verilen: { $letters }
wheel-picks = Seçilen: { $letters }
wheel-final_value = Her sessiz harf { $points } puan.
wheel-final_value-letters = Her harf { $points } puan.
wheel-used = Söylenen: { $letters }

wheel-do-spin = Çevir
wheel-do-buy = Sesli harf al ({ $price })
wheel-do-free = Bedava sesli harf al
wheel-do-solve = Çöz
wheel-do-buzz = Bas!
wheel-do-buzz_for = { $name } için bas
wheel-do-pass = Pas geç
wheel-do-continue-round = Sonraki tur
wheel-do-continue-tie_break = Uzatmaya geç
wheel-do-continue-bonus = Bonus turuna geç
wheel-do-continue-null = Kazananları göster
wheel-do-give_up = Pes et
wheel-do-give_up-ask = Bu bulmacada pes ediyor musun? Diğerleri de kabul ederse bu bulmacada kazanılan puanlar kimsenin kasasına girmez.
wheel-do-agree = Evet, pes edelim
wheel-do-play_on = Hayır, devam
wheel-do-back = Geri
wheel-consonants = Sessizler
wheel-consonants-letters = Harfler
wheel-letters = Harfler
wheel-vowels = Sesliler
wheel-answer = Cevabın
wheel-answer-kept = Şu an cevap veremezsin. Yazdıkların silinmez.
wheel-submit = Cevabım bu

wheel-prompt-spin-buy-solve = Sıra sende: çevir, sesli harf al ya da çöz
wheel-prompt-spin-buy-solve-named = { $name }, sıra sende: çevir, sesli harf al ya da çöz
wheel-prompt-spin-solve = Sıra sende: çevir ya da çöz
wheel-prompt-spin-solve-named = { $name }, sıra sende: çevir ya da çöz
wheel-prompt-buy-solve = Sıra sende: sesli harf al ya da çöz
wheel-prompt-buy-solve-named = { $name }, sıra sende: sesli harf al ya da çöz
wheel-prompt-solve = Sıra sende: çöz
wheel-prompt-solve-named = { $name }, sıra sende: çöz
wheel-prompt-calling = Sıra sende: { $points } puan için bir sessiz harf söyle
wheel-prompt-calling-named = { $name }, sıra sende: { $points } puan için bir sessiz harf söyle
wheel-prompt-calling-letters = Sıra sende: { $points } puan için bir harf söyle
wheel-prompt-calling-letters-named = { $name }, sıra sende: { $points } puan için bir harf söyle
wheel-prompt-giving_up = Sıra sende: bu bulmacada pes edelim mi?
wheel-prompt-giving_up-named = { $name }, sıra sende: bu bulmacada pes edelim mi?
wheel-prompt-buzzed = Sıra sende: cevabı ver
wheel-prompt-buzzed-named = { $name }, sıra sende: cevabı ver
wheel-prompt-final_letter = Sıra sende: istediğin harfi söyle
wheel-prompt-final_letter-named = { $name }, sıra sende: istediğin harfi söyle
wheel-prompt-final_solve = Sıra sende: çöz ya da pas geç
wheel-prompt-final_solve-named = { $name }, sıra sende: çöz ya da pas geç
wheel-prompt-bonus_choosing =
    { $count ->
        [1] Sıra sende: bir sessiz harf daha seç
       *[other] Sıra sende: { $count } sessiz harf seç
    }
wheel-prompt-bonus_choosing-named =
    { $count ->
        [1] { $name }, sıra sende: bir sessiz harf daha seç
       *[other] { $name }, sıra sende: { $count } sessiz harf seç
    }
wheel-prompt-bonus_choosing-letters =
    { $count ->
        [1] Sıra sende: bir harf daha seç
       *[other] Sıra sende: { $count } harf seç
    }
wheel-prompt-bonus_choosing-letters-named =
    { $count ->
        [1] { $name }, sıra sende: bir harf daha seç
       *[other] { $name }, sıra sende: { $count } harf seç
    }
wheel-prompt-bonus_vowel = Sıra sende: bir sesli harf seç
wheel-prompt-bonus_vowel-named = { $name }, sıra sende: bir sesli harf seç
wheel-prompt-bonus_solving = Sıra sende: denemeye devam!
wheel-prompt-bonus_solving-named = { $name }, sıra sende: denemeye devam!
wheel-over-round = { $round }. tur bitti
wheel-over-toss_up = Hızlı tur bitti
wheel-over-tie_break = Uzatma bitti
wheel-over-bonus = Bonus turu bitti
wheel-now-toss_up = Bulunca zile bas!
wheel-now-out = Oyun dışı kaldın. İzleyebilirsin.
wheel-now-locked_out = Bu bulmacada hakkın bitti
wheel-now-buzzed = Zile önce { $name } bastı
wheel-now-bonus_choosing = { $name } harfleri seçiyor
wheel-now-bonus_solving = { $name } zamana karşı yarışıyor

wheel-round_began = { $round }. tur. { $name } başlıyor.
wheel-spun = { $name } çevirdi: { $wedge }.
wheel-called = { $name }, { $count } tane { $letter } buldu: { $points } puan.
wheel-called-none = { $name }, { $letter } dedi. Hiç yok.
wheel-called-repeat = { $name } yine { $letter } dedi.
wheel-bought = { $name }, { $letter } harfini satın aldı. { $count } tane var.
wheel-bought-none = { $name }, { $letter } harfini satın aldı. Hiç yok.
wheel-bought-repeat = { $name } yine { $letter } harfini satın aldı.
wheel-went_bankrupt = { $lost } puan gitti.
wheel-no_vowels_left = Sesli harf kalmadı.
wheel-no_consonants_left = Sessiz harf kalmadı.
wheel-no_consonants_left-letters = Harf kalmadı.
wheel-wrong_solve = { $name } yanlış cevap verdi.
wheel-timed_out = { $name } için süre doldu.
wheel-solved = { $name } çözdü ve kasasına { $points } puan koydu: { $answer }
wheel-give_up_offered = { $name } bu bulmacada pes etmeyi öneriyor.
wheel-give_up_agreed = { $name } kabul etti.
wheel-give_up_declined = { $name } devam etmek istiyor.
wheel-toss_up_began = Hızlı tur. Kutular birer birer açılıyor.
wheel-buzzed = { $name } zile bastı.
wheel-locked_out = { $name } bu bulmacada hakkını kaybetti.
wheel-final_spin = Son çeviriş: { $points }.
wheel-bonus_began = Bonus turunu { $name } oynuyor.
wheel-picked = { $name }, { $letter } harfini seçti.
wheel-picks_shown = Seçilen harfler { $count } kutu açtı.
wheel-picks_shown-none = Seçilen harfler hiç kutu açmadı.
wheel-turn_skipped = { $name } için sıra atlandı.
wheel-puzzle_replaced = İşte yeni bir bulmaca.
wheel-round_scores_cleared = Bu turun puanları sıfırlandı.
wheel-score_set = Yönetici { $name } için puanı düzeltti.
wheel-undone = Yönetici bir adımı geri aldı.
wheel-given_up = Cevap şuydu: { $answer }
