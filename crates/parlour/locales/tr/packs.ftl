packs-title = Bulmacaların
packs-lead = Bu haftanın kelime listesini Bulmaca Çarkı oyununa ya da teste dönüştür.
packs-for_quiz-title = Testin için bir liste
packs-for_quiz-lead = Yalnızca kelimeler yeter, istersen anlamlarını da ekle. Liste paket olarak saklanır.
packs-for_quiz-back = Testlere dön
packs-mine = Paketlerim
packs-server = Bu sunucuda
packs-empty = Henüz paketin yok. Bir liste getir, burada saklansın.
packs-size = { $count } bulmaca
packs-shown = { $count } oynandı
packs-shared = Paylaşıldı
packs-play = Oyna
packs-play-named = Oyna: { $name }
packs-quiz = Test hazırla
packs-quiz-named = Test hazırla: { $name }

source-drop = Buraya dosya bırak
source-sample = H_Ş G_LDİN!
source-formats = Excel, Word, OpenDocument, CSV, metin, JSON, YAML, XML, kod dosyası ya da Anki, Quizlet veya Kahoot'tan aktarılmış bir dosya. En fazla { $mebibytes } MiB.
source-choose = Dosya seç
source-paste = Ya da bir liste yapıştır veya yaz
source-example =
    Hayvanlar:
    Kutup ayısı
    Van kedisi

    Yiyecekler:
    Su böreği
source-read = Listeyi oku
source-reading = Okunuyor…
source-pasted = Bulmacalarım

preview-title = Bulmacalarını kontrol et
preview-found = { $count } bulmaca bulundu.
preview-skipped = { $count } satır atlandı.
preview-none_skipped = Hiçbir şey atlanmadı.
preview-warnings = Bir göz at
preview-save = Paketi kaydet
preview-save-for_quiz = Testte kullan
preview-other = Başka liste kullan
preview-other-ask = Bu listeden çıkılsın mı? Düzeltmelerin kaybolur.
preview-unsure = Bu pek bulmaca listesine benzemiyor. Panolara bak, yanlışsa okunma şeklini değiştir.

question-title = Hangisi doğru?
question-lead =
    { $count ->
        [1] Liste yalnızca böyle okununca bulmaca çıkıyor. Sonradan değiştirebilirsin.
       *[other] Bu liste { $count } farklı şekilde okunabilir. Sonradan fikrini değiştirebilirsin.
    }
question-neither = Hiçbiri
readings-title = Bu listeyi okuma şekilleri
readings-use = Bunu seç
readings-used = Seçili
readings-use-named = Bunu seç: { $summary }. { $sample }
readings-used-named = Seçili: { $summary }. { $sample }
readings-answer = İlk cevap: { $text }
readings-category = Kategori: { $text }
readings-clue = İpucu: { $text }
readings-in_language = { $count } { $language } bulmaca
language-both = { $name } ({ $own })

reading-title = Olmadı mı? Okunma şeklini değiştir
reading-answer = Cevap sütunu
reading-category = Kategori sütunu
reading-clue = İpucu sütunu
reading-none = Yok
reading-column = { $number }: { $text }
reading-header = Başlık satırı
reading-header-true = Başlık var
reading-header-false = Başlık yok
reading-encoding = Kodlama
reading-separator = Ayırıcı
reading-automatic = Otomatik
reading-reset = Hepsini baştan belirle
reading-layout = Her bulmaca
layout-rows = Bir satır
layout-lines-2 = İki satır
layout-lines-3 = Üç satır
layout-blocks = Bir satır grubu
layout-headings = Bir başlık ve yazısı
layout-columns = Kategorisinin altında bir hücre
layout-lists = Kategorisinin yanında bir hücre
layout-cells = Tek bir hücre
separator-comma = Virgül
separator-semicolon = Noktalı virgül
separator-tab = Sekme
separator-pipe = Dik çizgi
separator-other = Ya da şununla ayır
separator-none = Yok: her satır bir cevap
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Batı Avrupa (1252)
encoding-windows-1250 = Orta Avrupa (1250)
encoding-windows-1251 = Kiril (1251)
encoding-windows-1253 = Yunanca (1253)
encoding-windows-1254 = Türkçe (1254)
encoding-windows-1255 = İbranice (1255)
encoding-windows-1256 = Arapça (1256)
encoding-windows-1257 = Baltık (1257)
encoding-windows-1258 = Vietnamca (1258)
encoding-macintosh = Batı Avrupa (Mac)
encoding-iso-8859-2 = Orta Avrupa (ISO)
encoding-iso-8859-7 = Yunanca (ISO)
encoding-koi8-r = Rusça (KOI8-R)
encoding-koi8-u = Ukraynaca (KOI8-U)
encoding-ibm866 = Kiril (DOS)

skipped-title = Atlanan satırlar
skipped-row = { $row }. satır
skipped-sheet_row = { $sheet }, { $row }. satır
skipped-correct = Düzelt
skipped-correct-named = Düzelt: { $place }
skipped-layout-title = Başlıklar ve boş satırlar
skipped-layout = { $count } başlık ya da boş satır alınmadı
skipped-use = Ekle
skipped-use-named = Bulmaca olarak ekle: { $place }
skipped-added = Eklendi

pager-range = { $first }–{ $last } / { $count }
pager-previous = Önceki sayfa
pager-next = Sonraki sayfa
pager-onward = Sonrakileri göster
pager-page = Sayfa
pager-label = Sayfalar: { $list }

puzzles-title = Bulmacalar
puzzles-find = Bulmaca ara
puzzles-add = Bulmaca ekle
puzzles-empty = Burada bulmaca yok. Bir tane ekle.
puzzles-not_found = Bu kelimeler hiçbir bulmacada geçmiyor.
puzzles-edit = { $number }. bulmacayı düzenle
puzzles-earlier = { $number }. bulmacayı öne al
puzzles-later = { $number }. bulmacayı arkaya al
puzzles-remove = { $number }. bulmacayı çıkar
puzzles-placed = { $answer } artık { $number }. sırada.
puzzles-removed = { $answer } çıkarıldı.
puzzles-undo = Geri al
puzzle-answer = Cevap
puzzle-category = Kategori
puzzle-clue = İpucu (isteğe bağlı)
puzzle-number = Paketteki sırası
puzzle-done = Tamam

pack-name = Paketin adı
pack-language = Dil
pack-order = Oynanma sırası
pack-order-false = Sırayla
pack-order-true = Karışık
pack-next = Sonraki maçın ilk bulmacası
pack-all = Tüm paketlerim
pack-alone = Yalnız oyna
pack-export = CSV indir
pack-share = Paylaş
pack-delete = Sil
pack-delete-ask = { $name } silinsin mi? Bu geri alınamaz.
pack-keep = Kalsın
pack-missing = Bu paket burada yok
pack-missing-text = Silinmiş ya da başkasına ait. Seninse giriş yap ya da kurtarma bağlantını aç.

unsaved-note = Kaydedilmemiş değişikliklerin var.
unsaved-save = Hepsini kaydet
unsaved-saved = Kaydedildi.
unsaved-first = Önce değişikliklerin kaydedilsin mi?
unsaved-discard = Kaydetme
unsaved-discard-ask = Değişikliklerinden vazgeçiyor musun?
unsaved-stay = Düzenlemeye dön
unsaved-merged = Başka yerde yapılan değişikliklerle birlikte kaydedildi.
unsaved-gone = Bu paket artık paketlerin arasında yok. Elindeki hâli yeni paket olarak kaydedilsin mi?
unsaved-anew = Yeni paket olarak kaydet
unsaved-saved_anew = Yeni paket olarak kaydedildi.

sharing-title = Bu paketi paylaş
sharing-lead = Bağlantısı olan herkes cevaplarıyla birlikte bir kopya alabilir. Senin paketini değiştiremezler.
sharing-homework = Bu bağlantı cevapları gösterir, öğrencilere verme.
sharing-homework-quiz = Ödev vermek için test hazırla.
sharing-start = Bağlantı al
sharing-link = Bu paketin bağlantısı
sharing-stop = Paylaşımı kapat
sharing-stopped = Bağlantı artık çalışmıyor. Alınmış kopyalar sahiplerinde kalır.
shared-lead = Bulmaca Çarkı için { $count } { $language } bulmaca. Kendi kopyanı dilediğin gibi oyna ve düzenle.
shared-copy = Kopyasını al
shared-missing = Bu bağlantı artık çalışmıyor
shared-missing-text = Bağlantı eksik olabilir ya da paketin sahibi paylaşımı kapatmıştır.
