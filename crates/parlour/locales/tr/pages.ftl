close = Kapat
save = Kaydet
retry = Yine dene
more = Daha fazla
nav-label = Ana menü
nav-matches = Maçlarım
nav-awaited = { $count } maç seni bekliyor
nav-packs = Bulmacalar
nav-lobby = Lobi
nav-rankings = Sıralama
nav-operator = Sorumlu
nav-menu = Menü
nav-sign_in = Giriş yap
nav-account = { $name }: hesabın
nav-sound = Ses
nav-language = Dil
nav-language-now = Dil: { $language }
quoted = “{ $text }”
nav-rename = { $name }: adını değiştir
name-title = Adın
name-label = Sana nasıl seslenelim?

home-title = Çek bir sandalye.
home-lead = Bir oyun seç. Bilgisayarla oyna ya da bağlantıyı arkadaşına gönder.
home-games = Oyunlar
home-code = Oda kodun var mı?
home-join = Katıl
home-party = Parti düzenle
home-party-lead = Bütün odaya Bulmaca Çarkı: bir büyük ekran, en fazla { $count } telefon.
home-quiz = Test ver
home-quiz-lead = Sınıfta ya da evde herkes her bulmacayı cevaplar. Kimin neyi bildiğini görürsün.
home-tournament = Turnuva düzenle
home-tournament-lead = Kulüp ya da sınıf için eşleşmeler, puan durumu ve kürsü.
home-daily = Günün bulmacası
home-daily-lead = Herkese aynı. Serini bozma.
home-classic = Sınıf için tuval sürümü
home-classic-download = Tuval sürümünü indir
home-api = Programlar için API
home-waiting =
    { $count ->
        [1] Bir maç hamleni bekliyor
       *[other] { $count } maç hamleni bekliyor
    }
home-invited =
    { $count ->
        [1] { $game }: { $names } seni davet ediyor
       *[other] { $count } davetin var
    }

matches-title = Maçlarım
matches-empty = Henüz maçın yok.
matches-pick = Oyun seç
matches-your_turn = Sıra sende
matches-invited = Davetlisin

lobby-title = Lobi
lobby-lead = Açık masalar. Birine otur ya da kendi masanı aç. Her oyuncunun en yeni üç masası görünür.
lobby-matches = Maçlar
lobby-post = Masa aç
lobby-empty = Şu an bekleyen yok. Bir masa aç, burada görünsün.
lobby-free = { $count } koltuk boş
lobby-mine = Bu masadasın
lobby-all = Tüm oyunlar
lobby-game = Oyun

tournament-list = Turnuvalar
tournament-format-round_robin = Lig usulü
tournament-format-swiss = İsviçre
tournament-format-knockout = Eleme
tournament-status-open = Katılıma açık
tournament-status-playing = { $round }. turda
tournament-status-finished = Bitti
tournament-status-cancelled = İptal edildi
tournament-entrants = { $count } oyuncu
tournament-points =
    { $score ->
        [1] { $points } puan
       *[other] { $points } puan
    }
tournament-placed =
    { $score ->
        [1] { $points } puanla { $place }. sırada
       *[other] { $points } puanla { $place }. sırada
    }
tournament-summons = Turnuva maçın başladı. Masana geç

missing-title = Burada bir şey yok
missing-text = Bağlantı eksik olabilir ya da maçın, testin veya turnuvanın süresi dolmuştur.

problem-file_over_limit = Bu dosya { $mebibytes } MiB sınırını aşıyor. Parçalara böl.
problem-file_unreadable = Bu açılamıyor. Klasör değil, dosya seç.
problem-answer_in_pack = Bu cevap { $number }. bulmacada zaten var.
problem-no_room_to_bring = O misafirde bütün paketlerine ve testlerine yetecek yer yok, bu yüzden hiçbir şey değişmedi. Önce birkaçını indir ya da sil.
problem-one_file = Dosyaları birer birer bırak.
problem-no_puzzles = Bir pakette en az bir bulmaca olmalı.
problem-offline = Sunucuya ulaşılamıyor. Ağ bağlantını kontrol edip yine dene.
problem-outbuzzed-other = Geç kaldın: önce { $name } bastı.
problem-outbuzzed-mate = Takım arkadaşın önce bastı.
problem-offer_gone = Bu teklif artık geçerli değil.
problem-no_name = Oyuncunun hesap adını yaz.
problem-script = Bu sayfada bir sorun çıktı. Sayfayı yenile, olmazsa daha yeni bir tarayıcı dene.
problem-cookies_blocked = Bu tarayıcı çerezleri engelliyor ama Parlour seni bir çerezle tanır. Bu site için çerezlere izin verip yine dene.
problem-name_in_quiz = Bu testte bu adda başka biri var. Örneğin soyadının baş harfini ekle.
