close = Schließen
save = Speichern
retry = Noch einmal
more = Mehr zeigen
nav-label = Hauptmenü
nav-matches = Meine Partien
nav-awaited =
    { $count ->
        [one] { $count } wartet auf dich
       *[other] { $count } warten auf dich
    }
nav-packs = Rätsel
nav-lobby = Lobby
nav-rankings = Rangliste
nav-operator = Verwaltung
nav-menu = Menü
nav-sign_in = Anmelden
nav-account = { $name }: dein Konto
nav-sound = Ton
nav-language = Sprache
nav-language-now = Sprache: { $language }
quoted = „{ $text }“
nav-rename = { $name }: Namen ändern
name-title = Dein Name
name-label = Wie sollen dich die anderen nennen?

home-title = Setz dich dazu.
home-lead = Such dir ein Spiel aus. Spiel gegen den Computer oder schick Freunden den Link.
home-games = Spiele
home-code = Hast du einen Raumcode?
home-join = Los
home-party = Party starten
home-party-lead = Rätselrad für den ganzen Raum: eine Leinwand und bis zu { $count } Handys.
home-quiz = Quiz veranstalten
home-quiz-lead = Alle raten bei jedem Rätsel mit, in der Klasse oder zu Hause. Du siehst, wer was geschafft hat.
home-tournament = Turnier leiten
home-tournament-lead = Paarungen, Tabelle und Siegertreppchen, für Verein oder Klasse.
home-daily = Tagesrätsel
home-daily-lead = Für alle gleich. Halte deine Serie.
home-classic = Canvas-Version für den Unterricht
home-classic-download = Canvas-Version herunterladen
home-api = API für Programme
home-waiting =
    { $count ->
        [1] Eine Partie wartet auf deinen Zug
       *[other] { $count } Partien warten auf deinen Zug
    }
home-invited =
    { $count ->
        [1] { $game }: eine Einladung von { $names }
       *[other] Du hast { $count } Einladungen
    }

matches-title = Meine Partien
matches-empty = Du hast noch keine Partien.
matches-pick = Spiel wählen
matches-your_turn = Du bist dran
matches-invited = Du bist eingeladen

lobby-title = Lobby
lobby-lead = Offene Tische. Setz dich dazu oder biete selbst einen an. Pro Spieler siehst du die neuesten drei.
lobby-matches = Partien
lobby-post = Partie anbieten
lobby-empty = Gerade wartet niemand. Biete eine Partie an, dann erscheint sie hier.
lobby-free =
    { $count ->
        [1] Ein Platz frei
       *[other] { $count } Plätze frei
    }
lobby-mine = Du sitzt an diesem Tisch
lobby-all = Alle Spiele
lobby-game = Spiel

tournament-list = Turniere
tournament-format-round_robin = Rundenturnier
tournament-format-swiss = Schweizer System
tournament-format-knockout = K.-o.-System
tournament-status-open = Einlass läuft
tournament-status-playing = In Runde { $round }
tournament-status-finished = Beendet
tournament-status-cancelled = Abgesagt
tournament-entrants =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
tournament-points =
    { $score ->
        [0.5] { $points } Punkt
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
tournament-placed =
    { $score ->
        [0.5] Platz { $place } mit { $points } Punkt
        [one] Platz { $place } mit { $points } Punkt
       *[other] Platz { $place } mit { $points } Punkten
    }
tournament-summons = Deine Turnierpartie läuft. Geh an dein Brett

missing-title = Hier ist nichts
missing-text = Vielleicht ist der Link unvollständig, oder die Partie, das Quiz oder das Turnier ist abgelaufen.

problem-file_over_limit = Die Datei ist größer als die erlaubten { $mebibytes } MiB. Teile sie auf.
problem-file_unreadable = Das lässt sich nicht öffnen. Wähle eine Datei, keinen Ordner.
problem-answer_in_pack = Rätsel { $number } hat schon diese Lösung.
problem-no_room_to_bring = Dieser Gast hat nicht genug Platz für alle deine Pakete und Quizze, deshalb wurde nichts geändert. Exportiere oder lösche erst ein paar.
problem-one_file = Zieh immer nur eine Datei hierher.
problem-no_puzzles = Ein Paket braucht mindestens ein Rätsel.
problem-offline = Der Server ist nicht erreichbar. Prüfe die Verbindung und versuch es noch einmal.
problem-outbuzzed-other = Zu spät: { $name } war schneller.
problem-outbuzzed-mate = Jemand aus deinem Team war schneller.
problem-offer_gone = Dieses Angebot gilt nicht mehr.
problem-no_name = Gib den Kontonamen des Spielers ein.
problem-script = Auf dieser Seite ist etwas schiefgegangen. Lade sie neu. Hilft das nicht, nimm einen neueren Browser.
problem-cookies_blocked = Dieser Browser blockiert Cookies, aber Parlour braucht eines, um dich zu erkennen. Erlaube Cookies für diese Seite und versuch es noch einmal.
problem-name_in_quiz = In diesem Quiz heißt schon jemand so. Ergänze zum Beispiel einen Anfangsbuchstaben.
