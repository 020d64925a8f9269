use super::*;

/// The tag, then those of the rivals. Commas part the texts.
fn guessed(answers: &str, context: &str) -> String {
    let texts = |list| str::split(list, ',').collect::<Vec<_>>();
    let Guess { alphabet, rivals, .. } = guess(&texts(answers), &texts(context)).unwrap();
    [alphabet].iter().chain(&rivals).map(|one| one.tag).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_loan_or_foreign_row_leaves_a_list_english() {
    for odd in ["crème brûlée", "café", "piñata", "déjà vu", "борщ", "寿司"] {
        assert_eq!(guessed(&format!("{odd},fish pie,toast,green beans,honey"), ""), "en", "{odd}");
    }
}

#[test]
fn a_short_plain_list_is_english_unless_it_is_clearly_not() {
    assert_eq!(guessed("piano,violin,cello,tuba", ""), "en");
    assert_eq!(guessed("Canadian,Brazilian,Kenyan,Indian,Korean,Italian,Mexican,Cuban", ""), "en");
    assert_eq!(guessed("gatto nero,la finestra,formaggio,bicchiere di vino,ragazzo", ""), "it");
}

#[test]
fn clues_count_only_where_the_answers_leave_doubt() {
    let spanish = "sirve para cortar,el animal que ladra,se usa cuando llueve,está en la cocina";
    assert_eq!(guessed("knife,dog,umbrella,fridge", spanish), "en");
    let english = "it grows in the woods,a small red house,you eat it with butter,the longest day";
    assert_eq!(guessed("blåbär,röd stuga,knäckebröd,midsommar", english), "sv");
    let swedish = "den växer på ängen,går att äta,ett djur i skogen,något som är sött";
    let german = "wächst auf der Wiese,kann man essen,ein Tier im Wald,etwas Süßes für Kinder";
    assert!(guessed("Bär,Säge,Öl", swedish).starts_with("sv"));
    assert!(guessed("Bär,Säge,Öl", german).starts_with("de"));
}

#[test]
fn a_close_language_is_a_rival_only_if_its_tiles_differ() {
    let found = guessed("Bär,Säge,Öl", "");
    assert!(found.contains("de") && found.contains("sv"), "{found}");
    // Danish or Norwegian: the board is the same.
    assert!(["da", "nb"].contains(&&*guessed("blåbær,grøn,første,måne,brød", "")));
}

#[test]
fn a_script_with_a_large_part_of_the_rows_is_a_rival() {
    assert_eq!(guessed("window,chair,spoon,kitchen,крыша,объявление,мышь", ""), "en ru");
}

#[test]
fn a_script_with_no_alphabet_is_named() {
    let lists = [
        ("Chinese", ["苹果", "火车站", "tea"]),
        ("Japanese", ["図書館", "食べる", "新幹線"]),
        ("Korean", ["사과", "기차역", "123"]),
        ("Thai", ["แมว", "รถไฟ", ""]),
        ("Devanagari", ["पानी", "किताब", "घर"]),
        ("Lao", ["ນ້ຳ", "ເຂົ້າ", "ແມວ"]),
    ];
    for (name, answers) in lists {
        assert_eq!(guess(&answers, &[]).err(), Some(name));
        assert!(!is_playable(answers[0]));
    }
    assert!(is_playable("Tokyo 東京") && is_playable("ქალაქი") && !is_playable("12:00"));
}

#[test]
fn a_long_list_is_judged_by_all_its_parts() {
    let answers = ["apple", "žlutá řeka", "černý kůň", "příliš těžký", "šťastný večer"];
    let list: Vec<_> = (0..50_000).map(|row| format!("{} {row}", answers[row % 5])).collect();
    let list: Vec<_> = list.iter().map(String::as_str).collect();
    assert_eq!(guess(&list, &[]).unwrap().alphabet.tag, "cs");
    assert_eq!(guess(&[], &[]).unwrap().alphabet.tag, "en");
}
