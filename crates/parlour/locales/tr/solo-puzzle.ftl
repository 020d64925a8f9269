game-solo-puzzle = Panoyla baş başa. Az harfle çöz.
solo-sample = H_YDİ S_N Ç_Z
rules-solo-worth = Gizli kelimeleri bul ve yaz, bulmacanın değeri kadar puanı kasana koy.
rules-solo-letters = Yardım için istediğin harfi söyle. Harf varsa { $found }, yoksa { $absent } puanın gider.
rules-solo-wrong = Yanlış cevap { $wrong_solve } puan götürür.
rules-solo-misses = Olmayan harf ya da yanlış cevap { $count } canından birini götürür. Canın kalmazsa ya da pas geçersen bulmacadan puan alamazsın.
rules-solo-strict = Harf işaretleri önemli: â, é gibi harfleri işaretiyle yaz.
solo-rounds = Kaç tane
solo-strict = Harf işaretleri doğru olmalı

solo-round = Bulmaca { $round }/{ $rounds }
solo-tally = { $solved }/{ $rounds } çözüldü
solo-points = { $count } puan
solo-in_all =
    { $count ->
        [1] { $figure } toplam puan
       *[other] { $figure } toplam puan
    }
solo-worth = Değeri
solo-gain = +{ $points }
solo-hearts = { $count } can kaldı
solo-costs = Takıldın mı? Harf varsa { $found }, yoksa { $absent } puanın gider.
solo-full = Bütün kutular açıldı. Şimdi cevabı yaz.
solo-keyboard = Söylemek istediğin harfin tuşuna bas. Cevabı yazmak için Enter tuşuna bas.
solo-key-found = { $letter }, var
solo-key-absent = { $letter }, yok
solo-accents = İşaretli harfler
solo-answer-strict = İşaretleriyle
solo-answer-tried = Bu cevabı zaten denedin.
solo-answer-wrong = Olmadı. { $cost } puan gitti.
solo-answer-wrong-strict = Olmadı. { $cost } puan gitti. Harf işaretleri önemli!
solo-answers = Cevaplar
solo-tried = Yanlış tahminlerin: { $texts }

solo-do-letters = Harf söylemeye dön
solo-do-pass-ask = Bu bulmacayı pas geçiyor musun? Puan alamazsın, geri de dönemezsin.
solo-do-continue-round_over = Sonraki bulmaca
solo-do-continue-over = Sonucumu göster

solo-mark-solved = { $round }. bulmaca: çözüldü
solo-mark-failed = { $round }. bulmaca: çözülemedi
solo-mark-passed = { $round }. bulmaca: pas geçildi
solo-mark-unplayed = { $round }. bulmaca: oynanmadı
solo-verdict-solved = Çözüldü!
solo-verdict-flawless = Hatasız çözüldü!
solo-verdict-failed = Can kalmadı
solo-verdict-late = Süre doldu
solo-verdict-stopped = Çözülemedi
solo-verdict-passed = Pas geçildi
solo-verdict-unplayed = Bu bulmaca kaçtı

solo-round_began = { $round }. bulmaca.
solo-called = { $count } tane { $letter } var. { $cost } puan gitti.
solo-called-none = { $letter } yok. { $cost } puan gitti.
solo-wrong_solve = Cevap “{ $text }” değil. { $cost } puan gitti.
solo-wrong_solve-private = Yanlış cevap. { $cost } puan gitti.
solo-round_ended-solved = Çözüldü: { $points } puan.
solo-round_ended-failed = Çözülemedi.
solo-round_ended-passed = Pas geçildi.
solo-round_ended-unplayed = Oynanmadı.
solo-answer_shown = Cevap: { $answer }
