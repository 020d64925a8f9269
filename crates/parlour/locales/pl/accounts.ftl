field-name = Nazwa
field-password = Hasło
field-present_password = Obecne hasło
field-new_password = Nowe hasło
password-hint =
    { $count ->
        [one] Co najmniej { $count } znak.
        [few] Co najmniej { $count } znaki.
        [many] Co najmniej { $count } znaków.
       *[other] Co najmniej { $count } znaków.
    }

enter-in = Zaloguj się
enter-in-lead = Witaj znów przy stole.
enter-closed = Na tym serwerze nie można zakładać kont. Graj jako gość albo zapytaj administratora.
enter-in-leaves = Masz partie jako gość. Po zalogowaniu na konto stracisz je bezpowrotnie. Jeśli chcesz je zachować, załóż nowe konto.
enter-in-leaves-operator = To przeglądarka administratora. Po zalogowaniu stracisz tę rolę i wszystko, co teraz prowadzisz. Kartę ucznia wypróbuj w oknie prywatnym.
enter-in-leaves-packs = Masz zestawy zagadek jako gość. Po zalogowaniu na konto je stracisz. Jeśli chcesz je zachować, załóż nowe konto albo najpierw je pobierz.
enter-in-leaves-quizzes = Masz quizy jako gość. Po zalogowaniu na konto stracisz je razem z raportami. Jeśli chcesz je zachować, załóż nowe konto.
enter-up = Załóż konto
enter-up-lead = Graj na każdym urządzeniu, dostawaj zaproszenia i zdobywaj ranking.
enter-up-keeps = Partie, które masz jako gość, zostaną z tobą.
enter-up-keeps-packs = Twoje zestawy zagadek zostaną z tobą.
enter-up-keeps-quizzes = Twoje quizy i raporty zostaną z tobą.
enter-up-name = Inni wpiszą ją, żeby cię zaprosić. Nie da się jej później zmienić.
enter-up-email = Adres e-mail (opcjonalnie)
enter-up-email-hint = Do powiadomień, że twoja kolej, i do odzyskania hasła. Nikt inny go nie zobaczy.
enter-up-screen_name = Pseudonim (opcjonalnie)
enter-up-submit = Zarejestruj się
enter-to-in = Wróć do logowania
enter-to-up = Pierwszy raz? Załóż konto
enter-to-forgot = Nie pamiętasz hasła?
enter-forgot = Nie pamiętasz hasła?
enter-forgot-lead = Jeśli twoje konto ma potwierdzony adres, wrócisz na nie dzięki linkowi z e-maila.
enter-forgot-who = Nazwa lub adres e-mail
enter-forgot-submit = Wyślij link
enter-forgot-sent = Jeśli to konto ma potwierdzony adres, link jest już w drodze. Działa przez godzinę.
enter-forgot-otherwise = Nie masz potwierdzonego adresu? Poproś administratora o nowe hasło.
enter-forgot-operator = Poproś o pomoc administratora serwera. Może dać ci nowe hasło.
enter-done = Witaj, { $name }
enter-done-confirm = Aby dostawać wiadomości na adres { $email }, otwórz link z e-maila z potwierdzeniem.
enter-continue = Dalej

account-title = Twoje konto
account-lead = Zalogowano jako { $name }.
account-guest = Grasz jako gość, tylko w tej przeglądarce.
account-profile = Twój profil
account-sign_out = Wyloguj
account-saved = Zapisano.
account-screen_name = Pseudonim
account-screen_name-hint = Widać go obok twojej nazwy w profilu i w rankingach.
account-screen_name-save = Zapisz pseudonim
account-bot = Oznaczenie „bot”
account-bot-text = Pod tą nazwą grał program, więc wszyscy widzą przy niej to oznaczenie.
account-bot-remove = Usuń oznaczenie
account-bot-removed = Oznaczenie usunięte. Wróci, jeśli program znów za ciebie zagra.
account-public = Co widzą inni
account-password = Hasło
account-password-save = Zmień hasło
account-password-saved = Hasło zmienione. Pozostałe urządzenia są wylogowane.
account-password-revoke = Wycofaj też moje klucze API, na wypadek gdyby ktoś znał hasło
account-password-saved-revoked = Hasło zmienione. Pozostałe urządzenia są wylogowane, a klucze API wycofane.

mail-title = E-mail
mail-address = Adres e-mail
mail-address-hint = Nikt inny go nie zobaczy. Zostaw puste pole, jeśli nie chcesz żadnych wiadomości.
mail-password = Twoje hasło, aby zmienić adres
mail-save = Zapisz adres
mail-none = Dodaj adres, aby wiedzieć, kiedy twoja kolej, i móc odzyskać hasło.
mail-confirmed = Adres { $email } jest potwierdzony.
mail-unconfirmed = Adres { $email } nie jest jeszcze potwierdzony. Nic więcej na niego nie wyślemy, dopóki nie otworzysz linku z e-maila z potwierdzeniem. Jeśli ten adres był już na twoim koncie, wysłany wtedy link znów działa.
mail-waiting = Na adres { $email } nie wysłano jeszcze potwierdzenia dla tego konta. Na jeden adres wysyłamy jedno dziennie. Twoje wyślemy w tym terminie: { $time }.
mail-unsent = Adres { $email } nie jest potwierdzony i nie ma dla niego ważnego linku. Sprawdź, czy nie ma w nim literówki.
mail-send = Poproś o potwierdzenie
mail-resend = Wyślij potwierdzenie ponownie
mail-resent = Już jest w drodze.
mail-subscribe = Daj znać, gdy jest moja kolej lub mam zaproszenie, i przypominaj raz dziennie
mail-subscribed = Te wiadomości są włączone.
mail-unsubscribed = Te wiadomości są wyłączone.
mail-unused = Ten serwer nie wysyła e-maili, ale wciąż przechowuje adres { $email }.
mail-remove = Usuń adres
mail-removed = Adres usunięty.

tokens-title = Klucze API
tokens-lead = Dzięki kluczowi program może grać w twoim imieniu.
tokens-label = Do czego służy?
tokens-make = Utwórz klucz
tokens-secret = Twój nowy klucz
tokens-once = Skopiuj go teraz. Więcej go nie zobaczysz.
tokens-copy = Kopiuj
tokens-copy_by_hand = Klucz jest zaznaczony. Teraz go skopiuj.
tokens-made = utworzono { $date }
tokens-revoke = Wycofaj
tokens-revoke-named = Wycofaj klucz „{ $label }”
tokens-revoke-ask = Wycofać klucz „{ $label }”? Program, który go używa, przestanie działać.
tokens-keep = Zostaw

data-title = Twoje dane
data-lead = W jednym pliku znajdziesz swój profil, zagadki, wyniki i każdy ruch ze swoich partii.
data-download = Pobierz moje dane
data-delete = Usuń moje konto
data-delete-guest = Usuń moje dane
data-delete-warning = Tego nie da się cofnąć. Poddasz trwające partie, stracisz zestawy zagadek i quizy ze wszystkimi wynikami oraz znikniesz z rankingów. Przeciwnicy zachowają swoją historię, ale bez twojej nazwy.
data-delete-confirm = Usuń na zawsze

reset-title = Ustaw nowe hasło
reset-lead = Pozostałe urządzenia zostaną wylogowane, a twoje klucze API wycofane.
reset-submit = Zapisz i zaloguj
reset-done = Hasło zmienione
reset-done-text = Zalogowano jako { $name }.
reset-again = Poproś o nowy link
confirm-title = Potwierdź swój adres
confirm-lead = Wtedy Parlour da ci znać, kiedy twoja kolej, i pomoże odzyskać hasło.
confirm-submit = Potwierdź
confirm-done = Adres potwierdzony
confirm-done-text = Wiadomości możesz wyłączyć na stronie konta.
unsubscribe-title = Wyłączyć e-maile z Parlour?
unsubscribe-lead = Nie dostaniesz już wiadomości, że twoja kolej, ani zaproszeń, ani codziennych przypomnień.
unsubscribe-submit = Wyłącz
unsubscribe-done = E-maile wyłączone
unsubscribe-done-text = Możesz je znów włączyć na stronie konta.

keep-title = Nie strać swoich zestawów
keep-title-quizzes = Nie strać swoich quizów
keep-lead = Grasz jako gość, więc tylko ciasteczko w tej przeglądarce pamięta, że są twoje.
recovery-title = Link ratunkowy
recovery-lead = Otworzy twoje zestawy, quizy i partie w każdej przeglądarce.
recovery-make = Utwórz link ratunkowy
recovery-link = Twój link ratunkowy
recovery-secret = Dobrze go schowaj: kto go otworzy, wejdzie tu jako ty.
recovery-replace-ask = Masz już link ratunkowy. Gdy utworzysz nowy, stary przestanie działać.
recovery-replace = Utwórz nowy link
recovery-keep = Zostaw stary
recover-title = Odzyskaj swoje zestawy
recover-lead = Ten link zaloguje cię jako gościa, który go utworzył.
recover-replaces = Grasz tu jako { $name }. Jeśli to link innego gościa, nie będziesz już grać jako { $name }.
recover-leaves = Grasz tu jako { $name }. Jeśli to link innego gościa, nie będziesz już grać jako { $name } i stracisz obecne partie.
recover-bring =
    { $count ->
        [1] Zabierz zestaw, który tu mam
        [few] Zabierz { $count } zestawy, które tu mam
        [many] Zabierz { $count } zestawów, które tu mam
       *[other] Zabierz { $count } zestawów, które tu mam
    }
recover-bring-quizzes = Zabierz quizy i zestawy, które tu mam
recover-bring-hint = To, co zabierzesz, otworzy każdy, kto ma ten link.
recover-leave-ask =
    { $count ->
        [1] Porzucić zestaw? Wrócisz do niego tylko przez utworzony tu wcześniej link ratunkowy.
        [few] Porzucić { $count } zestawy? Wrócisz do nich tylko przez utworzony tu wcześniej link ratunkowy.
        [many] Porzucić { $count } zestawów? Wrócisz do nich tylko przez utworzony tu wcześniej link ratunkowy.
       *[other] Porzucić { $count } zestawów? Wrócisz do nich tylko przez utworzony tu wcześniej link ratunkowy.
    }
recover-leave-ask-quizzes = Porzucić quizy, ich raporty i zestawy? Wrócisz do nich tylko przez utworzony tu wcześniej link ratunkowy.
recover-leave = Porzuć
recover-stay = Wróć
recover-submit = Wejdź jako ten gość
