warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Bazı karakterler { $encoding } olarak okunamıyor.
warning-guessed_encoding = Kodlama tahmin edildi: { $encoding }. Noktalı ve işaretli harfleri kontrol et.
warning-mixed_encoding = Kodlama karışık: UTF-8 ve diğer satırlar için tahminen { $encoding }.
warning-restored_letters = Dosya yanlış kodlamayla kaydedilmiş. Harfleri düzeltildi.
warning-guessed_language = Dil tahmin edildi: { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] Ayırıcı tahmin edildi: sekme.
        [dash] Ayırıcı tahmin edildi: tire.
        [brackets] Ayırıcı tahmin edildi: parantez.
        [spaces] Ayırıcı tahmin edildi: birkaç boşluk.
        [space] Ayırıcı tahmin edildi: boşluk.
       *[other] Ayırıcı tahmin edildi: “{ $separator }”.
    }
warning-guessed_column-answer = Cevaplar tahminen { $number }. sütunda ({ $sample }).
warning-guessed_column-category = Kategoriler tahminen { $number }. sütunda ({ $sample }).
warning-guessed_column-clue = İpuçları tahminen { $number }. sütunda ({ $sample }).
warning-unused_column = { $number }. sütundan ({ $sample }) hiçbir şey alınmadı.
warning-far_columns = { $max }. sütundan sonrası alınmadı.
warning-unfit_choice = Seçimlerinden biri bu listeye uymadığı için kullanılmadı.
warning-guessed_header = { $row }. satır ({ $text }) başlık satırı sayıldı.
warning-extra_cells = { $row }. satırda diğerlerinden fazla hücre var. Bulmacasını kontrol et.
warning-category_twice = { $row }. satırda kategori iki kez yazılmış. Bulmacasını kontrol et.
warning-filled_down = Kategorisi olmayan satırlara üsttekinin kategorisi verildi.
warning-unlike_rows = Dosyanın geri kalanına benzemeyen { $count } satır alınmadı.
warning-hidden_rows = “{ $sheet }” sayfasındaki { $count } gizli satır alınmadı: { $names }
warning-hidden_columns = “{ $sheet }” sayfasındaki { $count } gizli sütun alınmadı: { $names }
warning-hidden_sheets = { $count } gizli sayfa alınmadı: { $names }
warning-all_sheets_hidden = Dolu sayfaların hepsi gizli: okunması için birini görünür yap.
warning-unread_key = “{ $key }” anahtarı bulmaca olarak okunmadı.
warning-unread_variable = Koddaki “{ $key }” bulmaca olarak okunmadı.
warning-parallel_lists = Aynı uzunluktaki listeler tek bir tablonun sütunları olarak okundu.
warning-columns_as_lists = Her sütun, kategorisi en üstte olan bir cevap listesi olarak okundu.
warning-rows_as_lists = Her satır, kategorisi en başta olan bir cevap listesi olarak okundu.
warning-every_cell = Her hücre bir cevap olarak okundu.
warning-side_by_side = Her { $count } sütun ayrı bir tablo olarak okundu.
warning-stanzas = Her { $count } satır bir bulmaca olarak okundu.
warning-blocks = İki boş satır arasındaki satırlar bir bulmaca olarak okundu.
warning-headings_as_answers = Her başlık cevap, altındaki yazı da ipucu olarak okundu.
warning-riddles = Her satır grubu bir cevap ve ipucu olarak okundu.
warning-questions = Her soru altındaki satırlarla birlikte okundu.
warning-numbered_answers = Her soru aynı numaralı cevapla birlikte okundu.
warning-html = Hücreler HTML olarak okundu, etiketler alınmadı.
warning-word_notes = Kelimeden sonra gelen (n.) gibi tür ve okunuş notları alınmadı.
warning-more = Listeye sığmayan başka uyarılar da var.

skip-no_answer = cevap boş: harf yok
skip-no_letters = cevapta bu dilin alfabesinden harf yok
skip-long_answer = cevap çok uzun: { $max } kutudan fazla
skip-long_category = kategori çok uzun: { $max } karakterden fazla
skip-long_clue = ipucu çok uzun: { $max } karakterden fazla
skip-control = içinde kontrol karakteri var
skip-garbled = bir harf bozuk: başka bir kodlama dene
skip-repeat = { $row }. satırın aynısı
skip-repeat_of_sheet = { $sheet } sayfasındaki { $row }. satırın aynısı
skip-title = listenin üstündeki ana başlık
skip-title_above_header = başlık satırının üstündeki ana başlık
skip-header_again = yine başlık satırı
skip-heading = başlık
skip-category_heading = alttaki satırların kategorisi sayılan başlık
skip-index_letter = harf başlığı
skip-empty_category = cevabı olmayan kategori
skip-no_heading = bir başlığın altında değil
skip-unplayable_heading = cevap olamayacak bir başlığın altında
skip-no_riddle = bilmecesi olmayan satır
skip-divider = ayırma çizgisi
skip-comment = yorum
skip-remark = liste maddeleri arasındaki not
skip-blank_to_fill = doldurulacak satır
skip-around_table = tablonun çevresindeki yazı
skip-notes_sheet = not sayfasında
skip-unlike = dosyadaki diğer bulmacalara benzemiyor
