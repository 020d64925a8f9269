organise-name = Turnuvanın adı
organise-name-usual = { $game } turnuvası
organise-game = Oyun
organise-format = Sistem
organise-format-swiss = Seninle aynı puandakilere karşı birkaç tur. Kimse elenmez.
organise-format-round_robin = Herkes herkesle oynar. Küçük gruplara uygun, en fazla { $round_robin_entrants } kişi alır.
organise-format-knockout = Finale kadar kazanan devam eder, kaybeden elenir.
organise-untimed = Süre sınırı yoksa maça gelmeyen biri, sen araya girene kadar turu bekletir.
organise-rounds = Tur sayısı
organise-rounds-usual = Otomatik
organise-rounds-hint = Kimlerin geldiğini görünce değiştirebilirsin.
organise-length = Her eşleşmedeki maç sayısı
organise-length-hint = İlk hamleyi sırayla yaparlar.
organise-advance = Sonraki tur başlasın
organise-advance-auto = Kendiliğinden, { $time } sonra
organise-advance-at_once = Kendiliğinden, hemen
organise-advance-host = Ben söyleyince
organise-seeding = İlk sıralama
organise-seeding-rating = Reytinge göre
organise-seeding-lot = Kurayla
organise-openings = Rastgele açılışlar
organise-openings-hint = Maçlar birkaç hamle oynanmış, dengeli bir konumdan başlar. Reytingi etkilemez.
organise-listed = Lobide göster
organise-listed-hint = Orada gören herkes katılabilir ya da izleyebilir.
organise-mine = Turnuvalarım
organise-empty = Henüz yok. Yönettiğin ya da oynadığın turnuvalar burada saklanır.
organise-keep = Turnuvalarını güvenceye al

direct-link = Bu turnuvanın bağlantısı
direct-length = Her eşleşmede { $count } maç
direct-called = Maçın başladı: { $name }
direct-done = { $count } masadan { $done } tanesi bitti
direct-round_over = Tur { $round }/{ $rounds } bitti
direct-due = Sonraki tura kalan: { $clock }
direct-cancelled = Bu turnuva iptal edildi
direct-hold-too_few = İki kişi olunca başlatabilirsin.
direct-hold-paused = Ara verildi. Kimse hamle yapamaz, süreler işlemiyor.
direct-hold-real =
    { $count ->
        [1] { $boards } numaralı masanın sonucunu girmen bekleniyor.
       *[other] { $boards } numaralı masaların sonuçlarını girmen bekleniyor.
    }
direct-hold-real-many = { $count } sonuç girmen bekleniyor.
direct-hold-playing =
    { $count ->
        [1] { $boards } numaralı masada oyun sürüyor.
       *[other] { $boards } numaralı masalarda oyun sürüyor.
    }
direct-hold-playing-many = { $count } masada oyun sürüyor.

direct-start-ask-swiss = { $count } oyuncuyla başlasın mı? Sonradan gelenler ilk turu kaçırır.
direct-start-ask-round_robin = { $count } oyuncuyla başlasın mı? Sonradan gelenleri senin alman gerekir, tur sayısı da artar.
direct-start-ask-knockout = { $count } oyuncuyla başlasın mı? Eşleşmeler belirlenir, geç gelenler yalnızca boş kalan yerlere girebilir.
direct-next = { $round }. turu başlat
direct-stalled =
    { $count ->
        [1] { $names } izinliyken { $round }. tur eşleştirilemiyor.
       *[other] { $names } izinliyken { $round }. tur eşleştirilemiyor.
    }
direct-stalled-in = { $name } oyuna dönsün
direct-last = Bu tur bitince turnuva da biter.
direct-last-undo = Vazgeç, devam etsin
direct-running = Ayarlar
direct-rounds = { $count } tur.
direct-rounds-change = Turları değiştir
direct-rounds-ask = Oynanacak tur kalmıyor, yani turnuva şimdi ve kesin olarak biter.
direct-advice = Bu kadar oyuncu için önerilen: { $suggested }.
direct-advice-taken = Bu kadar oyuncu için uygun.
direct-advance-auto = Her tur, { $time } aradan sonra kendiliğinden başlar.
direct-advance-at_once = Her tur, önceki biter bitmez başlar.
direct-advance-host = Her tur sen söyleyince başlar.
direct-advance-to_auto = Beni bekleme
direct-advance-to_host = Beni bekle
direct-door-locked = Yeni gelenler sen alana kadar bekler.
direct-end-title = Turnuva erken bitsin mi?
direct-end-finish = Bu turdan sonra bitir
direct-end-between = { $round }. turdan sonraki puan durumu kesinleşir.
direct-end-void =
    { $count ->
        [1] Şimdi bitirirsen tek masadaki oyun iptal olur. { $round }. turda henüz sonuç olmadığı için bu tur hiç sayılmaz.
       *[other] Şimdi bitirirsen { $count } masanın hepsinde oyun iptal olur. { $round }. turda henüz sonuç olmadığı için bu tur hiç sayılmaz.
    }
direct-end-uneven = Şimdi bitirirsen { $round }. tur olduğu gibi sayılır, bu da hâlâ oynayanlara haksızlık olur.
direct-end-done = { $count } masa bitti, sonucu geçerli.
direct-end-begun = { $count } masa yarıda kalır, yalnızca biten maçları sayılır.
direct-end-off = { $count } masa iptal olur, puan getirmez.
direct-end-final = Bitirmek geri alınamaz.
direct-cancel = Turnuvayı iptal et
direct-cancel-ask = Turnuva iptal edilsin mi? Kodu artık çalışmaz, kaydolanların yeni bir turnuvaya katılması gerekir.

direct-boards = Masalar
direct-round-current = { $name } (şu an)
direct-round-back = Şimdiki tura dön
direct-round-choice = Gösterilecek tur
direct-find-board = Birinin masasını bul
direct-find-entrant = Oyuncu ara
direct-not_found = Bu adda kimse yok.
direct-all = Tümünü göster ({ $count })
direct-fewer = Daha az göster
direct-pairing = { $first } – { $second }
direct-own_board = Oyna
direct-unmoved = { $name } oynayacak ama henüz hamle yapmadı.
direct-stand_in =
    { $count ->
        [1] Bilgisayar gerçek tahtanın başına oturamaz. Burada bir maç aç. { $name } maçı burada oynasın ya da hamleleri sen aktar. Sonra sonucu gir.
       *[other] Bilgisayar gerçek tahtanın başına oturamaz. Burada { $count } maç aç, ilk hamleyi sırayla yapsınlar. { $name } maçları burada oynasın ya da hamleleri sen aktar. Sonra sonucu gir.
    }
direct-stand_in-open =
    { $count ->
        [1] Maçı yeni sekmede aç
       *[other] Maç aç: önce { $name }
    }
direct-result-enter = Sonucu gir
direct-result-decide = Araya gir
direct-result-correct = Düzelt
direct-result-stands = { $place }: şimdiki sonuç { $score }. Değişiklik kayda geçer.
direct-result-won =
    { $count ->
        [1] { $name } kazandı
       *[other] { $name } { $more }–{ $less } kazandı
    }
direct-result-draw =
    { $count ->
        [1] Berabere
       *[other] { $more }–{ $less } berabere
    }
direct-result-score = { $count } maçın toplam skoru
direct-result-no_extra = Ya da ek maç gerekmediyse
direct-result-sure = Sonucu belirle
direct-result-ask-playing = Hâlâ oynuyorlar. Yine de sonuç belirlensin mi? Maçları iptal olur ve yeniden devam edilemez.
direct-result-ask-ended = Bu masanın sonucu az önce belli oldu. Seninkiyle değiştirilsin mi?
direct-result-ask-knockout = Tur atlayan değişsin mi? Eski kazananın sonraki turda başladığı maç iptal olur.
direct-absent = Maça gelmeyen
direct-absent-both = İkisi de gelmedi
direct-absent-ask = { $name } gelmedi mi? Yenik sayılır ve maç iptal olur. İki tur kaçıran oyuncu turnuvadan çıkarılır.
direct-corrections = Son düzeltmeler

direct-entrants = Oyuncular
direct-empty = Kodu ya da bağlantıyı paylaş. Gelenlerin adları burada görünür.
direct-note-you = sen
direct-note-computer = bilgisayar, seviye { $level }
direct-note-real_board = gerçek tahta
direct-note-sits_out = izinli
direct-add = Ekle
direct-add-mixed = Bilgisayar gerçek tahtanın başına oturamaz. İkisi eşleşirse bu cihazda onlara bir maç açar, sonucu sen girersin.
direct-add-done = Tamam
direct-added = { $name } eklendi. Sırada kim var?
direct-bot = Program ekle
direct-bot-text = Bunu programın olduğu yerde çalıştır, iki tireden sonra programın kendi komutunu yaz.
direct-add_computer = Bilgisayar ekle
direct-add_person = Kişi ekle
direct-add_person-hint = Telefonu olmayanlar için. Gerçek tahtada oynarlar, sonuçları sen girersin.
direct-play = Sen de oyna
direct-play-hint = Maçın başlayınca bu sayfa haber verir.
direct-sit_out = Sonraki tur izinli olsun
direct-sit_out-swiss = O turdan puan almaz, sonra yeniden eşleştirilir.
direct-sit_out-round_robin = O eşleşme ek bir turda oynanır.
direct-sit_in = Vazgeç, sonraki tur oynasın
direct-admit = Yeniden al
direct-remove = Oyundan çıkar
direct-remove-early = Çıkar
direct-remove-ask-playing = { $name } çıkarılsın mı? Oynadığı eşleşmeyi kaybeder. Sonraki turlar için yeniden alabilirsin.
direct-remove-ask-swiss = { $name } çıkarılsın mı? Sonuçları kalır, sen yeniden alana kadar hiçbir turda oynamaz.
direct-remove-ask-round_robin = { $name } çıkarılsın mı? Sonuçları kalır, sen yeniden alana kadar diğer bütün eşleşmelerini kaybeder.
direct-remove-ask-knockout = { $name } çıkarılsın mı? Rakibi tur atlar.
direct-door = Kapıdakiler
direct-waiting =
    { $count ->
        [1] Biri içeri alınmayı bekliyor
       *[other] { $count } kişi içeri alınmayı bekliyor
    }
direct-late-swiss = Geç gelen sonraki turda başlar, kaçırdığı turlardan puan almaz.
direct-late-round_robin = Geç gelen herkesle oynar, bu da tur sayısını artırır.
direct-late-knockout = Geç gelen yalnızca ilk turda, bay geçen birinin karşısına girebilir.
direct-returning = dönmek istiyor
direct-admit-all = Hepsini al
direct-outside-admit = İçeri al
direct-outside-remove = Geri çevir
direct-kept_out = Katılmayanlar ({ $count })
