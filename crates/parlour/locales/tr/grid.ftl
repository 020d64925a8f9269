game-tic-tac-toe = Üçünü sırala. Bir dakikalık oyun.
game-four-in-a-row = Pulları at, dördünü sırala.
game-gomoku = Geniş tahtada beş taşı sırala.
game-ultimate = Dokuz tahta bir arada. Hamlen rakibin yerini seçer.
rules-tic-tac-toe-1 = Sırası gelen boş bir kareyi işaretler.
rules-tic-tac-toe-2 = Yatay, dikey ya da çapraz üç işaret dizen kazanır.
rules-four-in-a-row-1 = Sırası gelen bir pul atar. Pul en alttaki boş yere düşer.
rules-four-in-a-row-2 = Yatay, dikey ya da çapraz dört pul dizen kazanır.
rules-gomoku-turns = Sırası gelen, iki çizginin kesiştiği yere bir taş koyar. Siyah başlar.
rules-gomoku-exact = Yatay, dikey ya da çapraz tam { $line } taş dizen kazanır.
rules-gomoku-or_more = Yatay, dikey ya da çapraz en az { $line } taş dizen kazanır.
rules-ultimate-1 = Üç işaret dizen küçük tahtayı alır. Üç küçük tahta dizen maçı kazanır.
rules-ultimate-2 = Oynadığın kare sonraki küçük tahtayı belirler: sol üst kare, rakibini sol üst tahtaya gönderir.
rules-ultimate-3 = O tahta kazanılmış ya da dolmuşsa rakibin istediği açık tahtada oynar.
gomoku-rows = Satır
gomoku-cols = Sütun
gomoku-line = Dizilecek taş sayısı
gomoku-exact = Daha uzun dizi sayılmaz
ultimate-anywhere = Sıra sende: açık bir tahtada oyna
ultimate-anywhere-named = { $name }, sıra sende: açık bir tahtada oyna
ultimate-prompt =
    { $board ->
        [top-left] Sıra sende: sol üst tahtada oyna
        [top] Sıra sende: üst tahtada oyna
        [top-right] Sıra sende: sağ üst tahtada oyna
        [left] Sıra sende: sol tahtada oyna
        [middle] Sıra sende: orta tahtada oyna
        [right] Sıra sende: sağ tahtada oyna
        [bottom-left] Sıra sende: sol alt tahtada oyna
        [bottom] Sıra sende: alt tahtada oyna
       *[bottom-right] Sıra sende: sağ alt tahtada oyna
    }
ultimate-prompt-named =
    { $board ->
        [top-left] { $name }, sıra sende: sol üst tahtada oyna
        [top] { $name }, sıra sende: üst tahtada oyna
        [top-right] { $name }, sıra sende: sağ üst tahtada oyna
        [left] { $name }, sıra sende: sol tahtada oyna
        [middle] { $name }, sıra sende: orta tahtada oyna
        [right] { $name }, sıra sende: sağ tahtada oyna
        [bottom-left] { $name }, sıra sende: sol alt tahtada oyna
        [bottom] { $name }, sıra sende: alt tahtada oyna
       *[bottom-right] { $name }, sıra sende: sağ alt tahtada oyna
    }
grid-prompt-column = Sıra sende: bir sütun seç
grid-prompt-column-named = { $name }, sıra sende: bir sütun seç
grid-prompt-line = Sıra sende: { $line } taş diz
grid-prompt-line-named = { $name }, sıra sende: { $line } taş diz
grid-prompt-exact = Sıra sende: tam { $line } taş diz
grid-prompt-exact-named = { $name }, sıra sende: tam { $line } taş diz
grid-hint = Öneri
grid-hint-cell = Şunu dene: { $cell }.
grid-board = Tahta
grid-cell = Satır { $row }, sütun { $col }, { $mark }
grid-cell-named = Satır { $row }, sütun { $col }, { $name }, { $mark }
grid-empty = boş
grid-prompt = Sıra sende: bir kare seç
grid-prompt-named = { $name }, sıra sende: bir kare seç
grid-confirm = Buraya oynamak için bir daha dokun.
grid-placed = { $name } oynadı: { $cell }.
grid-won = { $name } diziyi tamamladı.
grid-drawn = Hamle kalmadı.

cell-square = { $number }. kare
cell-column = { $number }. sütun
cell-stone-X = siyah
cell-stone-O = beyaz
labels-coordinates = Koordinatlar
labels-numbers = Hamle numaraları
