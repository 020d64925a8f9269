pupil-loading = Test aranıyor…
pupil-about-host = { $count } bulmaca, hep birlikte oynanacak.
pupil-about-own = { $count } bulmaca, kendi hızında. Tek deneme hakkın var.
pupil-closes = Kapanış: { $time }.
pupil-name-hint = Öğretmeninin ya da yöneticinin bildiği adını kullan.
pupil-pick = Hangisi sensin?
pupil-search = Adını bul
pupil-no_match = Buna uyan boşta bir ad yok.
pupil-taken = katıldı
pupil-closed = Bu test kapandı, artık katılamazsın.
pupil-locked = Yönetici bu testi kilitledi. Seni de almasını iste.
pupil-full = Listedeki bütün adlar alınmış. Biri seninse yöneticiye söyle.
pupil-out = Bu cihazda artık testte değilsin. Yönetici seni çıkardı ya da başka bir cihaza taşıdı.
pupil-gone = Bu test artık yok
pupil-gone-text = Yönetici silmiş ya da süresi dolmuş. Cevaplar ve puanlar da onunla birlikte silindi.
pupil-host = Bu testin yöneticisi sensin. Bu adres testi çözecekler için.

pupil-move-ask = Başka cihazda mı başladın?
pupil-move-hint = Yöneticiden taşıma kodu iste. Puanların da seninle gelir.
pupil-move-lead = Bu bağlantı denemeni bu cihaza taşır. Puanların da seninle gelir.
pupil-move-code = Taşıma kodu
pupil-move-go = Burada devam et
pupil-move-no = Bu cihazda değil

pupil-ready = Hazır
pupil-lobby = Yönetici başlatınca ilk bulmaca burada görünecek.
pupil-late = Sonraki bulmacada sen de katılacaksın.
pupil-here =
    { $count ->
        [1] İlk gelen sensin.
       *[other] { $count } kişi burada.
    }
pupil-points =
    { $count ->
        [1] { $figure } puan
       *[other] { $figure } puan
    }
pupil-hush = Şşşt!
pupil-done = Diğerleri oynarken panon gizli. Cevap birazdan geliyor.
pupil-done-count = { $participants } kişiden { $done } kişi tamamladı
pupil-next = Yönetici bekleniyor
pupil-place = { $place }. sıradasın!

pupil-cut_short = Sen bütün bulmacaları oynayamadan test kapandı.
pupil-practise = Bilemediklerime çalış
pupil-practise-hint = Alıştırma yalnızca senin için. Puanını değiştirmez.
pupil-practise-again = Yine çalış
pupil-practice-bar = Alıştırma: puan yok
pupil-practice-back = Sonucuma dön
pupil-retry-allowed = Yönetici sana yeni bir deneme hakkı verdi.
pupil-retry = Yeni denemeye başla
pupil-retry-ask = Yeni deneme başlasın mı? Şimdiki puanlarının yerini alır.
pupil-retry-no = Puanlarım kalsın

daily-today = Bugün
daily-lead = { $day } için { $count } bulmaca, herkese aynı. Tek hakkın var.
daily-players = Bugün { $count } kişi denedi.
daily-streak =
    { $count ->
        [1] Serinin ilk günü
       *[other] Üst üste { $count } gün
    }
daily-streak-none = Bir bulmaca çözdüğün gün serin başlar.
daily-streak-best = En uzun serin: { $count } gün
daily-spread = Bugünün puanları
daily-band = { $from }–{ $to }
daily-finished =
    { $count ->
        [1] İlk bitiren sensin.
       *[other] { $count } kişi bitirdi.
    }
daily-next = Yeni bulmacalara kalan süre: { $clock }
daily-next-ready = Yeni günün bulmacaları hazır
daily-account = Hesap açarsan serin bütün cihazlarında sürer.
daily-share = Sonucumu kopyala
daily-share-text = Paylaşmak için sonucun
daily-share-title = Parlour'da günün bulmacası, { $day }
daily-share-by_hand = Sonucun seçildi. Oradan kopyala.
