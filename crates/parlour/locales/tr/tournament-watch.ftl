watch-round = { $round }. tur
watch-round-short = T{ $round }
watch-round-quarter = Çeyrek final
watch-round-semi = Yarı final
watch-round-final = Final
watch-place = { $round }, { $board }. masa
watch-pairings = Kim kiminle oynuyor
watch-board = Masa { $board }
watch-board-playing = sürüyor
watch-board-real_board = gerçek tahtada
watch-board-stopped = bitmedi
watch-bye-swiss = bay geçiyor
watch-bye-knockout = bay geçiyor
watch-bye-round_robin = dinleniyor
watch-match_of = maç { $number }/{ $length }
watch-forfeited-illegal_move = hükmen: kural dışı hamle
watch-forfeited-crashed = hükmen: çöktü
watch-forfeited-timeout = hükmen: çok gecikti
watch-forfeit =
    { $count ->
        [1] hükmen
       *[other] ikisi de oynamadı
    }
watch-extra = eşitlikten sonra ek maçlar
watch-by_lot = kurayla belirlendi
watch-corrected = düzeltildi
watch-entered = sonucu yönetici girdi
watch-winner = (kazandı)

watch-way-live = İzle
watch-way-replay = Tekrar
watch-way-matches = Maçlar
watch-way-label = { $way }: { $board }. masa
watch-loading = Maçlar aranıyor…
watch-match = { $number }. maç
watch-match-extra = { $number }. ek maç
watch-matches-hint = İzlemek için bir maç seç. Önce yazılan puan { $name } adlı oyuncunun.

watch-column-place = Sıra
watch-column-name = Ad
watch-column-points = Puan
watch-column-record = Gal., ber., mağ.
watch-column-reach = Aşama
watch-reach-in = Yarışta
watch-reach-out =
    { $stage ->
        [final] Finalde kaybetti
        [semi] Yarı finalde elendi
        [quarter] Çeyrek finalde elendi
       *[other] { $round }. turda elendi
    }
watch-reach-champion = Şampiyon
watch-reach-unbeaten = Sonuna kadar elenmedi
watch-record-wins = { $count } galibiyet
watch-record-draws = { $count } beraberlik
watch-record-losses = { $count } yenilgi
watch-record-byes = { $count } bay
watch-kind-computer = seviye { $level }
watch-kind-real_board = gerçek tahta
watch-sits_out = sonraki tur izinli
watch-ties =
    { $count ->
        [1] Eşitlik bozma: { $first }
        [2] Eşitlik bozma: { $first }, sonra { $second }
       *[other] Eşitlik bozma: { $first }, sonra { $second }, sonra { $third }
    }
watch-tie-own = Seninki: { $value }.
tie-buchholz_cut_1-means = { $term }: bütün rakiplerinin puanlarının toplamı. Bir tur sayılmaz: kaçırdığın bir tur, o yoksa en düşük puanlı olan.
tie-buchholz-means = { $term }: bütün rakiplerinin puanlarının toplamı.
tie-sonneborn_berger-means = { $term }: her rakibinin puanı çarpı ondan aldığın puan.
tie-direct-means = { $term }: hepiniz birbirinizle oynadıysanız, seninle eşit olanlardan aldığın puanlar.
watch-counting = Sıralama nasıl belirlenir?
watch-counting-swiss-1 = Galibiyet (+) 1, beraberlik (=) ½, yenilgi (−) 0 puandır. Puanlar eşitse sırayla şunlara bakılır, eşitlik yine bozulmazsa sıra paylaşılır.
watch-counting-swiss-2 = Bay geçmek galibiyet değerindedir. Maça gelmeyen hükmen yenilir, rakibi kazanır. İki tur kaçıran turnuvadan çıkarılır. İzinli geçen tur puan getirmez.
watch-counting-swiss-3 = Eşitlik bozmada, oynamadığın tur seninle aynı puandaki birine karşı oynanmış sayılır. Rakibinin turnuva sonunda kaçırdığı turlar da onun için beraberlik sayılır.
watch-counting-round_robin-1 = Galibiyet (+) 1, beraberlik (=) ½, yenilgi (−) 0 puandır. Puanlar eşitse sırayla şunlara bakılır, eşitlik yine bozulmazsa sıra paylaşılır.
watch-counting-round_robin-2 = Oyuncu sayısı tekse herkes bir tur dinlenir ve o turdan puan almaz. Maça gelmeyen hükmen yenilir, bu maç oynanmış sayılır. İki tur kaçıran turnuvadan çıkarılır.
watch-counting-knockout-1 = Skorlar ne olursa olsun, ne kadar ilerlersen sıran o kadar yüksek olur. Aynı turda elenenler aynı sırayı paylaşır.
watch-counting-knockout-2 = Eşit biten eşleşmede iki ek maç oynanır, eşitlik sürerse kura çekilir. Bay geçen tur atlar ama puan almaz. Maça gelmeyen hükmen yenilir.

watch-title = Sonuçlar: { $name }
watch-back = Turnuvaya dön
watch-own-page = Kendi sayfana dön
watch-own-match = Maçın başladı
watch-results = Tüm sonuçlar
watch-print = Yazdır
watch-csv-standings = Puan durumu (CSV)
watch-csv-pairings = Eşleşmeler (CSV)
watch-unstarted = İlk tur başlayınca sonuçlar burada görünür.
watch-bracket = Fikstür
watch-cell = { $round }. tur, { $name }, rakibi { $other }
watch-cell-alone = { $round }. tur, { $name }
watch-cell-missed = { $round }. tur, { $name }, maç yok
watch-mark-bye = bay
watch-mark-forfeit = H
watch-key-swiss = Her turda rakibin numarası ve ondan alınan puan görünür.
watch-key-round_robin = Her satırda, numarasına göre her rakipten alınan puan görünür.
watch-key-knockout = Bir eşleşmeyi seçince maçlarının tekrarı açılır.
watch-key-1 = Bir sonucu seçince maçın tekrarı açılır.
watch-key-2 = × ilk oynadı, ○ ikinci oynadı, H hükmen, * düzeltildi, … sürüyor, – oynanmadı.
watch-corrections = Düzeltmeler
watch-correction = { $name } – { $other }: yönetici { $from } sonucunu { $to } olarak değiştirdi.

watch-wall = Bu turun masaları
watch-lead-none = Kim öne geçecek?
watch-level =
    { $score ->
        [1] ve { $points } puanlı { $count } kişi daha
       *[other] ve { $points } puanlı { $count } kişi daha
    }
watch-section = Bölüm { $section }/{ $sections }
watch-next = Sırada: { $round }
watch-in_play =
    { $count ->
        [1] Bir masada oyun sürüyor.
       *[other] { $all } masanın { $count } tanesinde oyun sürüyor.
    }
watch-in_play-all = { $count } masanın hepsinde oyun sürüyor.
watch-in_play-both = İki masada da oyun sürüyor.
watch-rests-swiss = { $names } bay geçiyor.
watch-rests-round_robin =
    { $count ->
        [1] { $names } bu tur dinleniyor.
       *[other] { $names } bu tur dinleniyor.
    }
watch-rests-knockout =
    { $count ->
        [1] { $names } bay geçiyor.
       *[other] { $names } bay geçiyor.
    }
watch-rests-many = { $count } oyuncu bay geçiyor.
watch-lot-news = { $name } ile { $other } berabere kaldı, kurayı { $name } kazandı.
watch-lot-many = Eşit biten { $count } eşleşme kurayla belirlendi.
watch-crowded = { $place }. sırayı { $count } kişi daha paylaşıyor.
watch-by_tie_break = Puanı eşit olanların sırası eşitlik bozmayla belirlendi.
watch-no_results = Kimse puan alamadan bitti
