//! The words that [`Name`] knows, in lower case and without accents. They are model-written.

use super::Name;

pub const NAMED: [(Name, &str); 11] = [
    (
        Name::Correct,
        "correct correcta correcto correta correto correcte corretta corretto esatta bonne richtig \
        richtige korrekt juist juiste poprawna prawidlowa spravna helyes corect oikea dogru benar \
        верныи правильныи правильна σωστη",
    ),
    (
        Name::Answer,
        "answer ans solution respuesta solucion antwort antworten losung loesung losungswort reponse \
        risposta risposte soluzione resposta solucao odpowiedz odpowiedzi rozwiazanie haslo hasla \
        cevap yanit ответ ответы отгадка відповідь отговор одговор απαντηση λυση תשובה פתרון \
        antwoord oplossing svar vastaus vastus odpoved tajenka valasz megoldas megfejtes raspuns \
        jawaban odgovor atsakymas atbilde dapan pergjigje cavab جواب الجواب الاجابة اجابة پاسخ \
        պատասխան პასუხი",
    ),
    (
        Name::Word,
        "puzzle word wordlist headword lemma term vocabulary vocab spelling keyword palabra termino \
        vocabulario acertijo wort worter woerter begriff ratsel vokabel vokabeln mot terme enigme parola \
        parole termine palavra termo slowo slowa slowko wyraz kelime kelimeler sozcuk bulmaca слово слова \
        термин термін дума думи реч λεξη λεξεις מילה מילים woord woorden ord ordet glosa sana sanat \
        slovo slova slovicko szo szavak cuvant cuvinte kata kosakata paraula rijec rec beseda zodis \
        vards sona fjala soz tuvung كلمة الكلمة کلمه واژه لغت բառ სიტყვა",
    ),
    (
        Name::Phrase,
        "phrase expression idiom proverb saying quote frase frasi expresion refran dicho modismo proverbio \
        proverbe sprichwort redewendung spreekwoord ordsprak fraza przyslowie powiedzenie ifade deyim \
        atasozu фраза пословица идиома φραση ביטוי",
    ),
    (
        Name::Label,
        "text texto texte testo tekst текст body corpo content value name nombre nom nome naam namn \
        navn nimi nazwa nazev nev nama isim название title titulo titre titel titolo item entry \
        front vorderseite recto sentence satz zdanie cumle משפט \
        verb verbo verbe infinitive infinitiv infinitivo noun adjective",
    ),
    (
        Name::Category,
        "category categories topic theme subject group genre deck categoria categorie categorieen \
        kategorie kategorien kategoria kategori kategorija kategooria tema thema temat teema grupo \
        gruppe groupe gruppo grupa rubrik konu onderwerp amne emne aihe luokka chude категория \
        категорія категорија тема κατηγορια θεμα קטגוריה נושא الفية فية التصنيف موضوع دسته",
    ),
    (
        Name::Clue,
        "clue hint tip definition def meaning description desc question prompt translation \
        translate trans riddle gloss explanation synonym back taboo forbidden \
        pista ayuda definicion significado \
        descripcion pregunta traduccion adivinanza hinweis tipp frage fragen bedeutung beschreibung \
        erklarung ubersetzung ruckseite indice traduction signification sens verso indizio \
        suggerimento definizione descrizione significato traduzione domanda dica definicao descricao \
        traducao pergunta enunciado podpowiedz wskazowka definicja pytanie opis tlumaczenie znaczenie ipucu \
        soru anlam anlami tanim aciklama подсказка вопрос загадка определение описание перевод \
        значение підказка питання визначення опис переклад въпрос превод υποδειξη ερωτηση ορισμος \
        βοηθεια μεταφραση רמז שאלה הגדרה תרגום vraag omschrijving betekenis vertaling ledtrad fraga \
        betydelse oversattning forklaring beskrivning beskrivelse betydning sporsmal sporgsmal vihje \
        kysymys kaannos selitys napoveda otazka preklad vyznam popis kerdes jelentes segitseg leiras \
        intrebare indiciu definitie traducere pitanje prijevod znacenje klausimas vertimas tolge \
        soal pertanyaan petunjuk arti deskripsi definisi terjemahan nghia goiy cauhoi سوال السوال \
        المعني معني معنی الترجمة ترجمة ترجمه تلميح",
    ),
    (
        Name::Choice,
        "option opt choice alternative wrong incorrect distractor decoy fake opcion opciones \
        incorrecta alternativa opcao opcoe errada opzione opzioni choix proposition falsch falsche \
        alternativ opcja secenek pilihan вариант варианты варіант",
    ),
    (
        Name::Aside,
        "id uuid guid no nr num number numero nummer lp stt index idx row rank order difficulty \
        level grade cefr points score length letters count frequency freq date year time limit \
        second created updated author source note comment example sample usage ex tag url link image img \
        picture photo icon emoji audio sound file path slug code round week unit lesson chapter \
        type pos speech class gender article plural ipa phonetic pronunciation transcription \
        language lang status used version dificultad nivel ejemplo imagen tipo schwierigkeit beispiel \
        beispielsatz artikel difficulte niveau exemple difficolta livello esempio dificuldade exemplo poziom \
        trudnosc przyklad zorluk seviye ornek номер сложность уровень пример транскрипция phienam vidu loaitu",
    ),
    (
        Name::Language,
        "german greek norwegian farsi chinese pinyin romaji kanji kana hanzi espanol castellano ingles \
        aleman frances englisch franzosisch spanisch italienisch latein anglais allemand espagnol \
        inglese tedesco angielski niemiecki ingilizce almanca engels duits frans engelska tyska \
        spanska franska engelsk tysk norsk englanti ruotsi anglicky cesky anglictina nemecky angol nemet \
        engleza romana engleski inggris indonesia tienganh англиискии немецкии англіиська αγγλικα",
    ),
    (
        Name::Topic,
        "animal pet food drink fruit vegetable colour color country countries city cities place thing \
        person people movie film song book sport event occupation job \
        profession landmark nature science history geography music holiday school weather family \
        kitchen plant bird flower vehicle transport clothes clothing technology object game \
        animales comida fruta verdura colores pais paises ciudades pelicula lugar lugares cosa objeto \
        deporte profesiones tier tiere essen obst gemuse farben lander stadte berufe \
        animaux couleur pays ville legume metier nourriture animali cibo frutta colori citta \
        paesi animais cores cidade filme esporte profissoes zwierzeta zwierze jedzenie owoce \
        warzywa kraje panstwa miasta zawody filmy hayvan hayvanlar meyve meyveler \
        ulkeler sehirler renkler meslekler dieren eten landen kleuren djur frukt farger dyr elaimet \
        ruoka zvirata ovoce allatok gyumolcsok animale fructe hewan buah negara животные еда фрукты \
        овощи города страны профессии спорт цвета тварини фрукти країни",
    ),
];

pub const NEW_SHEETS: &str = "sheet hoja tabelle tabellenblatt feuil feuille foglio planilha folha \
    plan arkusz sayfa лист аркуш φυλλο גיליון blad ark taul list munka table data worksheet page \
    export puzzles words wordlist";
pub const NOTES: &str =
    "readme notes instructions about info help settings instrucciones anleitung";
pub const CONTAINERS: &str = "puzzles packs data items list entries rows records results result \
    values fields attributes payload response root categories rounds cards flashcards words wordlist \
    wordbank dictionary quiz quizzes levels resources default";
pub const GAMES: &str = "hangman wheel game word puzzle secret all my";
pub const METADATA: &str =
    "meta metadata settings config options info columns schema tags author links";
pub const LEVELS: &str = "easy medium normal hard difficult expert beginner intermediate advanced \
    level facil medio media dificil nivel leicht einfach mittel schwer facile moyen difficile \
    niveau latwy sredni trudny kolay orta zor легкии среднии сложныи";
pub const GRAMMAR: &str = "true false yes no noun verb adjective adverb preposition pronoun \
    conjunction interjection determiner n v adj adv prep pron conj vt vi m f nm nf pl phr phrv a s ad art num int \
    der die das sustantivo verbo adjetivo substantiv nomen adjektiv nom verbe adjectif multiple boolean";
