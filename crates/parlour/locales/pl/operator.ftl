operator-title = Administrator
operator-lead = Dbaj o ten serwer Parlour i jego graczy.
operator-parts = Części tej strony
operator-tab-now = Teraz
operator-tab-players = Gracze
operator-tab-class = Dodaj klasę
operator-tab-settings = Ustawienia
operator-tab-log = Historia
operator-closed = Ta strona jest dla administratora Parlour
operator-closed-laptop = Aby zostać administratorem, uruchom Parlour ponownie na jego komputerze. Otworzy się przeglądarka z tą stroną.
operator-closed-server = Jeśli to ty, zaloguj się na konto administratora.
operator-link-dead = Ten link wygasł lub został już użyty
operator-cancel = Anuluj

now-phones = Telefony
now-phones-at = Zeskanuj kod lub wejdź na { $address }
now-phones-stop = Odłącz telefony
now-phones-stop-ask = Odłączyć wszystkie telefony? Ich partie zostaną, a czas będzie biec dalej.
now-phones-help = Jeśli telefon nie może się połączyć
now-phones-help-1 = Podłącz telefon do tej samej sieci Wi-Fi co ten komputer i wyłącz dane komórkowe.
now-phones-help-2 = Przepuść Parlour przez zaporę tego komputera. W systemie Windows zaznacz sieci prywatne i publiczne.
now-phones-help-3 = Wi-Fi w szkole, w hotelu lub dla gości często oddziela urządzenia od siebie. Wtedy udostępnij wszystkim sieć z telefonu. Kod zmieni się sam.
now-phones-fixed = Parlour działa teraz tylko na tym komputerze. Aby wpuścić telefony, uruchom program bez polecenia albo tak: { $command }
now-here = Teraz na stronie
now-rooms = Trwające gry
now-rooms-none = Nikt teraz nie gra. Tu pojawią się partie, quizy i turnieje.
room-kind-match = Partia
room-kind-party = Impreza
room-kind-quiz = Quiz
room-kind-tournament = Turniej
room-in_lobby = w poczekalni
room-since = Otwarto { $time }
room-host = { $name } (prowadzący)
room-you = { $name } (ty)
room-others = i jeszcze { $count }
room-unlist = Usuń z poczekalni
room-end = Zakończ
room-end-named = Zakończ: { $name }
room-end-match = Zakończyć tę partię gry „{ $name }”? Nikt nie wygra i nie da się jej wznowić.
room-end-quiz = Zakończyć quiz „{ $name }”? Nikt już nie odpowie. Prowadzący zachowa raport.
room-end-tournament = Zakończyć turniej „{ $name }”? Trwające partie zostaną anulowane, a klasyfikacja będzie ostateczna.

people-search = Znajdź gracza lub gościa
people-none = Nikt nie ma tego w nazwie.
people-here = jest tutaj
people-account = konto
people-banned = blokada
people-operator = admin
people-you = ty
people-since = Pierwsza wizyta: { $time }
people-screen_name = Pseudonim: { $name }
people-name = Nowa nazwa
people-name-hint = Ta osoba nie przywróci starej nazwy. Jeśli wróci jako nowy gość, zablokuj ją.
people-name-hint-account = Ta osoba będzie się logować nową nazwą i nie użyje żadnej innej.
people-rename = Zmień
people-renamed = Nowa nazwa: { $name }.
people-release = Pozwól znów wybierać nazwę
people-released = Ta osoba znów może wybierać sobie nazwę.
people-ban = Blokuj
people-ban-ask = { $name } – zablokować? Ta osoba zostanie wylogowana i podda swoje partie.
people-shut_out = Zablokowano. Blokada obejmuje tylko jedną przeglądarkę: zablokuj pokój, aby ta osoba nie weszła z innej.
people-unban = Odblokuj
people-unbanned = Ta osoba może wrócić.
people-reset = Nowe hasło
people-reset-ask = Nadać nowe hasło do konta „{ $name }”? Ta osoba zostanie wylogowana. Jej programy będą działać dalej.
people-delete = Usuń
people-delete-ask = { $name } – usunąć na zawsze, razem z zagadkami, quizami i rankingami?

class-title = Konta dla klasy
class-lead = Każda osoba dostanie konto i kartę z hasłem do wydrukowania i wycięcia.
class-paste = Wklej lub wpisz imiona, po jednym w linijce, albo upuść tu plik
class-read = Sprawdź imiona
class-choose = Wybierz plik
class-status-numbered = z numerem, bo imię się powtarza
class-status-taken = ma już konto: jeśli to ktoś inny, dodaj inicjał
class-status-too_long = za długie: skróć je powyżej
class-status-unusable = to nie może być nazwa: popraw powyżej
class-status-left_out = nie uznano za imię
class-make =
    { $count ->
        [1] Załóż 1 konto
        [few] Załóż { $count } konta
        [many] Załóż { $count } kont
       *[other] Załóż { $count } kont
    }
class-none = Nie ma tu nowych imion. Jeśli zginęła karta, znajdź gracza i nadaj nowe hasło.
class-making =
    { $count ->
        [one] Na razie założono { $count } konto.
        [few] Na razie założono { $count } konta.
        [many] Na razie założono { $count } kont.
       *[other] Na razie założono { $count } kont.
    }
class-taken = Ktoś właśnie zajął te nazwy, więc nie ma dla nich kart: { $names }.

cards-title =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
        [many] { $count } kart
       *[other] { $count } kart
    }
cards-once =
    { $count ->
        [1] Wydrukuj ją lub przepisz teraz. Hasła więcej nie zobaczysz.
       *[other] Wydrukuj je teraz. Haseł więcej nie zobaczysz.
    }
cards-no_address = Telefony nie mogą jeszcze dołączać, więc na kartach nie ma adresu.
cards-print = Drukuj
cards-done = Gotowe
cards-done-ask = Schować karty bez drukowania? Haseł nie da się pokazać ponownie.
cards-discard = Schowaj karty
cards-go = Wejdź na { $address } i naciśnij „Zaloguj”.
cards-go-any = Otwórz Parlour i naciśnij „Zaloguj”.

settings-title = Opcje
switch-sign_up = Każdy może założyć konto
switch-sign_up-hint = Po wyłączeniu goście nadal mogą grać, a ty możesz dodać klasę.
switch-lobby = Otwarta poczekalnia
switch-lobby-hint = Po wyłączeniu gracze spotykają się tylko przez link, kod lub zaproszenie.
switch-name_filter = Blokuj brzydkie nazwy
switch-name_filter-hint = Od teraz zatrzymuje te oczywiste. Jeśli odrzuci prawdziwe imię lub nazwisko, możesz je nadać ręcznie.
switch-phones = Wpuszczaj telefony
switch-fixed = To ustalono przy uruchamianiu Parlour.
switch-saved = Zapisano.
backup-title = Kopie danych
backup-last = Ostatnia codzienna kopia: { $time }.
backup-none = Nie ma jeszcze żadnej codziennej kopii.
backup-off = Ten serwer nie robi codziennych kopii.
backup-kept = Ostatnie kopie ({ $most }) są w folderze { $folder }
backup-failed = Ostatnia próba się nie udała: { $failure }
backup-download = Pobierz kopię
backup-private = Zawiera partie, wyniki i adresy e-mail wszystkich, więc nikomu jej nie udostępniaj.

log-empty = Na razie pusto. Wszystko, co robi administrator, widać tu przez rok.
log-shell = { $name } (w konsoli)
log-shell-unnamed = Ktoś w konsoli
log-use_link = { $who } uruchamia Parlour i zostaje administratorem w tej przeglądarce
log-promote = { $who } nadaje rolę administratora: { $name }
log-demote = { $who } odbiera rolę administratora: { $name }
log-add_account = { $who } zakłada konto: { $name }
log-rename = { $who } zmienia nazwę „{ $name }” na „{ $new_name }”
log-release_name = { $who } pozwala znów wybierać nazwę: { $name }
log-ban = { $who } blokuje: { $name }
log-unban = { $who } zdejmuje blokadę: { $name }
log-delete = { $who } usuwa: { $name }
log-reset_password = { $who } nadaje nowe hasło: { $name }
log-end_match = { $who } kończy partię gry „{ $name }”
log-end_quiz = { $who } kończy quiz „{ $name }”
log-end_tournament = { $who } kończy turniej „{ $name }”
log-unlist = { $who } usuwa z poczekalni partię gry „{ $name }”
log-switch_on = { $who } włącza opcję „{ $switch }”
log-switch_off = { $who } wyłącza opcję „{ $switch }”
log-download_backup = { $who } pobiera kopię danych
