use parlour_rules::alphabet::Alphabet;
use serde_json::json;

use super::*;

/// Model-written. Commas part the rows.
const LISTS: [(&str, &str); 36] = [
    ("ar", "مدرسة,سيارة كبيرة,الشمس,كتاب جديد,حديقة"),
    ("az", "günəş,məktəb,qırmızı alma,çörək,gözəl şəhər"),
    ("be", "воўк,сіняе неба,дзяўчынка,вялікі горад,яблык"),
    ("bg", "ябълка,пътят към къщи,слънце,голям въпрос,щъркел"),
    ("ca", "col·legi,la platja petita,formatge,això és meu,els ocells"),
    ("cs", "večerní město,příští týden,růžový keř,lžíce,čerstvý chléb"),
    ("cy", "ysgol gynradd,llyfrgell,mynydd uchel,cwrw,tŷ bach gwyn"),
    ("da", "rødgrød med fløde,køkken,lille hæk,søndag,skildpadde,kærlighed"),
    ("de", "Kühlschrank,Straßenbahn,grüne Wiese,Mädchen,schöner Tag"),
    ("eo", "ĉevalo,ruĝa ŝipo,manĝaĵo,aŭtuno,belaj floroj"),
    ("es", "la montaña,cumpleaños,el jardín,pequeño ratón,azúcar"),
    ("et", "õunapuu,väike küla,jäätis,sõber,päikesetõus"),
    ("eu", "etxe txikia,itsasoko ura,zuhaitzak,eskerrik asko,gaztelua,sagarrondoa"),
    ("fa", "پنجره,گل سرخ,کتابخانه,چای داغ,دانشگاه"),
    ("fi", "hyvää päivää,järvi,kirjasto,pöytä,mansikka,metsässä"),
    ("fr", "château fort,fenêtre,à bientôt,école,garçon"),
    ("ga", "fáilte romhat,an fharraige mhór,bóthar,leabharlann,oíche mhaith"),
    ("hr", "kuća,žuto cvijeće,đak,rijeka,čokolada,prijatelj"),
    ("hu", "hűtőszekrény,könyvtár,gyönyörű,erdő,édesanya"),
    ("hy", "արև,գրադարան,ծիրան,մեծ քաղաք,ջուր"),
    ("is", "þjóðvegur,fjörður,góðan daginn,eldfjall,bókasafn"),
    ("ka", "მზე,წიგნი,დიდი ქალაქი,ვაშლი,წყალი"),
    ("kk", "кітапхана,үлкен қала,әже,өзен,жаңбыр"),
    ("lt", "ąžuolas,saulė,geležinkelis,žąsų pulkas,mokykla"),
    ("lv", "ābols,mazā māja,ķirsis,grāmata,zaļš mežs"),
    ("mk", "куќа,ѕвезда,меѓу пријатели,јаболко,сонце"),
    ("mt", "ħobż,għasfur,ġnien sabiħ,żiemel,ċavetta"),
    ("nl", "zonnebloem,het oude huis,fietsen,ijsbeer,een kopje koffie,sneeuwpop"),
    ("ro", "pădure,țară frumoasă,înghețată,școală,pâine"),
    ("sk", "ľadový medveď,kôň,päť jabĺk,vŕba,veľká rieka"),
    ("sq", "shtëpi e bardhë,mirëmëngjes,çelës,gjuhë,lule dielli"),
    ("sr", "кућа,љубав,ђак,његова књига,џеп"),
    ("sv", "räksmörgås,sjön,på ängen,kärlek,trädgård"),
    ("ur", "لڑکی,ٹھنڈا پانی,بڑے پہاڑ,گھر,کھڑکی"),
    ("vi", "bánh mì,trường học,mặt trời,đồng hồ,cây dừa"),
    ("yi", "אַ גוטן טאָג,שטעטל,פֿענצטער,קינדערלעך,מאַמע לשון,װאַסער"),
];

#[test]
fn a_short_list_shows_its_language_in_either_case_and_every_letter_can_be_called() {
    let mut wrong = Vec::new();
    for (tag, list) in LISTS {
        let alphabet = Alphabet::find(tag).unwrap();
        let faces = alphabet.tiles(list).into_iter().map(|tile| tile.face);
        for list in [list.to_owned(), faces.collect()] {
            let rows: Vec<_> = list.split(',').map(|answer| json!({"answer": answer})).collect();
            let report = report(json!(rows).to_string());
            if report.language != tag {
                wrong.push((report.language, list));
            }
        }
        let mut given = alphabet.tiles(list).into_iter().filter(|tile| tile.letter.is_none());
        assert!(given.all(|tile| !tile.face.contains(char::is_alphabetic)), "{tag}");
    }
    assert_eq!(wrong, []);
}
