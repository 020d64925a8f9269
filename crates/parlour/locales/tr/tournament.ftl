tournament-loading = Turnuva aranıyor…
tournament-gone = Bu turnuva artık yok
tournament-gone-text = Bağlantı eksik olabilir ya da turnuvanın süresi dolmuştur.
tournament-round = Tur { $round }/{ $rounds }
tournament-paused = Ara verildi
tournament-last_round = Bu son tur
tournament-standings = Puan durumu
tournament-cross_table = Çapraz tablo
tournament-ending-completed = Bütün turlar oynandı.
tournament-ending-no_pairing = Aynı iki oyuncu yeniden karşılaşmadan yeni tur eşleştirilemediği için erken bitti.
tournament-ending-too_few = İkiden az oyuncu kaldığı için erken bitti.
tournament-ending-host = Yönetici erken bitirdi.
tournament-ending-operator = Site sorumlusu erken bitirdi.
tournament-ending-idle = Uzun süre hiçbir şey olmadığı için bitti.
tournament-entrant-waiting = içeri alınmayı bekliyor
tournament-entrant-left = ayrıldı
tournament-entrant-absent = çıkarıldı: iki tur kaçırdı
tournament-entrant-removed = yönetici çıkardı

entrant-about-round_robin = Herkes herkesle oynar.
entrant-about-swiss = Herkes her turda, puanı kendisine yakın biriyle oynar. Kimse elenmez.
entrant-about-knockout = Tek kişi kalana kadar her eşleşmenin kazananı tur atlar.
entrant-join-ask = İstek gönder
entrant-join-again = Yeniden katıl
entrant-join-back = Dönmek istiyorum
entrant-join-late = Turnuva başladı ama hâlâ katılabilirsin.
entrant-join-late-next = Turnuva başladı ama hâlâ katılabilirsin. Sonraki turda oynamaya başlarsın.
entrant-join-locked = Kimin katılacağına artık yönetici karar veriyor. Bu arada izleyebilirsin.
entrant-join-host = Yönetici sensin. Sen de oynayabilirsin.
entrant-no_room = Turnuva dolu, başka kimse katılamaz.
entrant-no_room-knockout = Eleme turnuvası başladı ve yer kalmadı, başka kimse katılamaz.
entrant-namesake = Burada zaten bir { $wanted } var, bu yüzden senin adın { $name } oldu. O { $wanted } sensen ve yeni bir cihazdan girdiysen yöneticiye söyle ki kimse eskisini beklemesin.
entrant-watching = İzliyorsun
entrant-rename = Adımı değiştir
entrant-here = { $count } oyuncu burada
entrant-bracket = Fikstüre bak
entrant-screen = Büyük ekran
entrant-place =
    { $score ->
        [1] { $count } kişi arasında { $points } puanla { $place }. sıradasın.
       *[other] { $count } kişi arasında { $points } puanla { $place }. sıradasın.
    }
entrant-place-shared =
    { $score ->
        [1] { $count } kişi arasında { $points } puanla { $place }. sırayı paylaşıyorsun.
       *[other] { $count } kişi arasında { $points } puanla { $place }. sırayı paylaşıyorsun.
    }
entrant-finished = { $count } kişi arasında { $place }. oldun
entrant-finished-shared = { $count } kişi arasında { $place }. sırayı paylaştın
entrant-champion = Turnuvayı kazandın!
entrant-scored =
    { $score ->
        [1] { $points } puan topladın.
       *[other] { $points } puan topladın.
    }
entrant-over = Turnuva bitti
entrant-cancelled = Turnuva iptal edildi

entrant-in-text = Bu sayfayı açık tut. Yönetici başlatınca tahtan burada görünecek.
entrant-waiting = Yöneticinin seni alması bekleniyor
entrant-waiting-text = Bu sayfayı açık tut. Seni alır almaz sayfa değişecek.
entrant-left = Turnuvadan ayrıldın
entrant-absent = Turnuvadan çıkarıldın
entrant-absent-text = İki tur kaçırdın. Sonuçların duruyor, yönetici seni yeniden alabilir.
entrant-back_in = Yeniden turnuvadasın!
entrant-removed = Yönetici seni çıkardı
entrant-removed-text = Yine de izleyebilirsin. Bir yanlışlık varsa yöneticiye söyle.
entrant-unpaired = Bu turda maçın yok
entrant-unpaired-next = Sonraki turda oynamaya başlarsın.
entrant-bye-swiss = Bay geçiyorsun
entrant-bye-swiss-text = Oyuncu sayısı tek olduğu için bu tur rakibin yok. Kazanmış sayılırsın.
entrant-bye-round_robin = Bu tur dinleniyorsun
entrant-bye-round_robin-text = Herkes sırayla dinlenir. Dinlenmek puan getirmez.
entrant-bye-knockout = Bay geçiyorsun
entrant-bye-knockout-text = Oynamadan sonraki tura çıkıyorsun.
entrant-real_board = { $name } ile gerçek tahtada oyna
entrant-real_board-text = Bitince sonucu yöneticiye söyle.
entrant-real_board-length = { $count } maç oynayın, sırayla başlayın.
entrant-real_board-first = { $board }. masadasın, ilk hamle senin.
entrant-real_board-second = { $board }. masadasın, ilk hamleyi { $name } yapacak.
entrant-playing = { $name } ile oynuyorsun
entrant-playing-text = Sonraki maçın birazdan burada görünecek.
entrant-won = { $name } karşısında kazandın
entrant-drew = { $name } ile berabere kaldın
entrant-lost = { $name } karşısında kaybettin
entrant-won-by_lot = Kurayı sen kazandın
entrant-lost-by_lot = Kurayı { $name } kazandı
entrant-by_lot = { $name } ile ek maçlardan sonra da eşit kaldığınız için kura çekildi.
entrant-extra = Eşitlik olduğu için kazananı iki ek maç belirler. Eşitlik sürerse kura çekilir.
entrant-won-absent = { $name } oynamadığı için sen kazandın
entrant-missed = Bu turda oynamadın
entrant-entered = Bu sonucu yönetici girdi.
entrant-corrected = Yönetici bu sonucu düzeltti.
entrant-through =
    { $stage ->
        [final] Finale çıktın.
        [semi] Yarı finale çıktın.
        [quarter] Çeyrek finale çıktın.
       *[other] { $round }. tura çıktın.
    }
entrant-out = Turnuvadan elendin
entrant-out-text = Elendin ama kalıp izleyebilirsin.
entrant-out-when =
    { $stage ->
        [final] Finalde kaybettin.
        [semi] Yarı finalde kaybettin.
        [quarter] Çeyrek finalde kaybettin.
       *[other] { $round }. turda kaybettin.
    }
entrant-out-later = Kalıp izleyebilirsin.
entrant-sits_out = Yönetici seni sonraki tur için izinli saydı.
entrant-score = Skor: { $own }–{ $other }

entrant-next-paused = Yönetici turnuvaya ara verdi. Süreler işlemiyor.
entrant-next-at = { $round } için kalan süre: { $clock }
entrant-next-host =
    { $stage ->
        [final] Yöneticinin finali başlatması bekleniyor.
        [semi] Yöneticinin yarı finali başlatması bekleniyor.
        [quarter] Yöneticinin çeyrek finali başlatması bekleniyor.
       *[other] Yöneticinin { $round }. turu başlatması bekleniyor.
    }
entrant-next-playing = { $count } masada oyun sürüyor.
entrant-next-stay = Başka bir maçı izliyor olsan da tahtan burada kendiliğinden açılır.

entrant-begins = { $round }: rakibin { $name }.
entrant-match = Maç { $number }/{ $length }
entrant-so_far-ahead = { $own }–{ $other } öndesin
entrant-so_far-level = { $own }–{ $other } berabere
entrant-so_far-behind = { $own }–{ $other } geridesin
entrant-last = Son maçın: { $result }
entrant-next_match = Sonraki maç birazdan başlıyor.
entrant-back = Puan durumuna dön

entrant-leave-ask-early = Turnuvadan ayrılıyor musun? Adın listeden silinir.
entrant-leave-ask-waiting = Turnuvadan ayrılıyor musun? Yöneticiye giden katılma isteğin geri çekilir.
entrant-leave-ask-between = Turnuvadan ayrılıyor musun? Başka tur oynamazsın. Şimdiye kadarki sonuçların kalır.
entrant-leave-ask-playing = Turnuvadan ayrılıyor musun? { $name } ile kalan maçlarını kaybedersin ve başka tur oynamazsın.
entrant-leave-ask-knockout = Turnuvadan ayrılıyor musun? Fikstürdeki yerini bırakmış olursun.
