quizzes-lead = Herkes her bulmacayı cevaplar, sen de kimin neyi bildiğini görürsün.
quizzes-make = Test hazırla
quizzes-paste = Yeni liste yapıştır
quizzes-pack-missing = Bu paket silinmiş ya da başkasına ait. Başka bir paket seç.
quizzes-go-host = Şimdi canlı oyna
quizzes-go-host-hint = Hep birlikte, büyük ekranla
quizzes-go-own = Ödev olarak ver
quizzes-go-own-hint = Bağlantıyla, kendi hızlarında
quizzes-settings = Ayarlar ve sınıf listesi
quizzes-group-all = Her test
quizzes-group-host = Canlı
quizzes-group-own = Ödev
quizzes-group-people = Kimler katılıyor
quizzes-name = Testin adı
quizzes-name-usual = Test: { $pack }
quizzes-count = Bulmaca sayısı
quizzes-count-usual = Otomatik
quizzes-shuffled = Bulmacaları rastgele seç
quizzes-strict = Harf işaretleri doğru olmalı
quizzes-seconds = Bulmaca başına saniye
quizzes-closes_at = Kapanış zamanı
quizzes-own_order = Her öğrenciye farklı sırayla
quizzes-names = Sınıf listesi, her satıra bir ad
quizzes-names-hint = Öğrenciler adlarını buradan seçer, sen de kimin başlamadığını görürsün. Bağlantısı olan herkes listeyi okuyabilir.
quizzes-names-refused = { $name }: { $reason }
quizzes-names-few = { $count } ad: { $first }
quizzes-names-many = { $count } ad: { $first } …
quizzes-mine = Testlerim
quizzes-empty = Henüz testin yok. Yukarıdan bir tane hazırla, raporu burada saklansın.
quizzes-dates = Hazırlanma: { $made }. Silinme: { $end }.

show-answer = Ve cevap…
show-share = { $part }/{ $whole }
show-done = { $figure } kişi tamamladı
show-solved = { $figure } kişi çözdü
show-finished = { $figure } kişi bitirdi
show-gain = +{ $gain }
show-runners_up = Onları da kutlarız: { $names }
show-level = ve { $points } puanlı { $count } kişi daha
show-thanks = Oynadığınız için teşekkürler
show-own_pace = Katıl ve kendi hızında ilerle.
show-closed = Bu test kapandı.
show-early = Henüz kimse katılmadı. Yine de ilk bulmaca ve süresi başlasın mı?
show-reveal = Cevabı aç
show-next = Sonraki bulmaca
show-podium = Kazananları göster
show-report = Raporu aç
show-report-hint = Raporda herkesin puanı var: önce projeksiyonu kapat.

desk-stranger = Bu sayfa testin yöneticisi içindir
desk-stranger-text = Test seninse hazırladığın tarayıcıda aç, giriş yap ya da kurtarma bağlantını kullan.
desk-stranger-join = Testi çözmeye git
desk-gone-text = Silinmiş ya da süresi dolmuş.
desk-made = Hazırlanma: { $date }
desk-private = Bu sayfa yalnızca senin için. Projeksiyona büyük ekranı yansıt.
desk-link = Bu testin bağlantısı
desk-pace-host = Canlı
desk-pace-own = Ödev
desk-status-host-open = Başlamadı
desk-status-host-playing = Sürüyor
desk-status-host-finished = Bitti
desk-status-own-playing = Açık
desk-status-own-finished = Kapalı
desk-progress-nobody = Henüz kimse katılmadı
desk-progress-unused = Kimse katılmadı
desk-progress-own = { $count } kişiden { $done } kişi bitirdi
desk-progress-solving = Bulmaca { $round }/{ $rounds }: { $count } kişiden { $done } kişi tamamladı
desk-progress-answer = Bulmaca { $round }/{ $rounds }: cevap ekranda
desk-progress-over = { $count } kişi katıldı
desk-closes = Kapanış: { $time }
desk-closing = Kapanışı ayarla
desk-closing-hint = Bu cihazın saat dilimine göre. O sırada hâlâ çözenler durdurulur.
desk-closing-never = Kapanış zamanı yok
desk-reopen = Yeniden aç
desk-reopen-hint = Böylece başlamamış olanlar da çözebilir. Kapanış zamanı istemiyorsan boş bırak.
desk-locked-hint = Yeni kimse katılamaz. Katılmış olanlar devam eder.
desk-end-host-ask = Test şimdi bitsin mi? Kalan bulmacalar oynanmaz. Bu geri alınamaz.
desk-end-own = Şimdi kapat
desk-end-own-ask = Test şimdi kapansın mı? Hâlâ çözenler durdurulur, bitirmeleri için yeni bir deneme gerekir.
desk-expires = Bu test; adları, cevapları ve puanlarıyla birlikte { $date } tarihinde silinecek.
desk-delete = Testi sil
desk-delete-ask =
    { $count ->
        [1] Bu test silinsin mi? Bir öğrencinin adı, cevapları ve puanları tamamen silinir.
       *[other] Bu test silinsin mi? { $count } öğrencinin adları, cevapları ve puanları tamamen silinir.
    }
desk-delete-ask-unused = Bu test silinsin mi? Bağlantısı ve kodu artık çalışmaz.

person-add = Ad ekle
person-unlist = Listeden çıkar
person-allow_retry = Yeni deneme hakkı ver
person-allow_retry-hint = Yeniden başlayana kadar puanları durur, sonra yerini yenileri alır.
person-may_retry = Yeni deneme hakkı var. Başlayana kadar bu puanlar geçerli.
person-move = Yeni cihaza taşı
person-move-hint = Aynı puanlarla kaldığı yerden devam eder.
person-move-lead = Bunu yalnızca { $name } görsün: kim kullanırsa denemeyi o devralır. Bir kez kullanılabilir.
person-move-code = Taşıma kodu
person-move-link = Yeni cihaz için bağlantı
person-remove = Çıkar
person-remove-ask-joined = { $name } çıkarılsın mı? Cevapları ve puanları silinir. Testi kilitlemezsen yeniden katılabilir.
person-remove-ask-listed = { $name } çıkarılsın mı? Cevapları ve puanları silinir, adı yeniden seçilebilir.

report-title = Rapor
report-empty = Bağlantıyı ya da kodu paylaş. Gelenlerin adları burada görünür.
report-uncover = Cevap ve puanları göster
report-register = Değiştirmek ya da çıkarmak için bir ada dokun.
report-totals-started = { $figure } kişi başladı
report-totals-finished = { $figure } kişi bitirdi
report-totals-mean =
    { $count ->
        [1] { $figure } ortalama puan
       *[other] { $figure } ortalama puan
    }
report-absent = Başlamayanlar: { $names }
report-absent-more = Başlamayanlar: { $names } ve { $count } kişi daha
report-revise =
    { $count ->
        [1] En zor bulmacayla yeni test
       *[other] En zor { $count } bulmacayla yeni test
    }
report-revision = { $name }: en zorlar
report-print = Yazdır
report-csv = CSV
report-xlsx = Excel
report-hardest = Zordan kolaya
report-number = No. { $number }
report-outcome = { $played } kişiden { $solved } kişi çözdü. Ortalama: { $points }
report-outcome-none = Kimse oynamadı
report-pupils = { $count } öğrenci
report-more_mistakes = Tabloda { $count } tane daha var.
report-grid = Kim neyi bildi
report-grid-hint = En zor bulmacalar başta. Adını değiştirmek, çıkarmak, yeni deneme hakkı vermek ya da yeni cihaza taşımak için öğrencinin adına dokun.
report-rows = Öğrenciler
report-columns = Bulmacalar
report-find = Öğrenci ara
report-not_found = Bu adda kimse yok.
report-pupil = Öğrenci
report-total = Toplam
report-failed = Bilemedi
report-passed = Pas geçti
report-not_started = Başlamadı
report-playing = oynuyor
report-unfinished = bitirmedi
report-attempt = { $attempt }. deneme
report-solved_by = Çözenler
report-mean = Ortalama puan
