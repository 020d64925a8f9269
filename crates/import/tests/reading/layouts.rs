//! Lists that are more than a puzzle a row. Each is read with no question.

use super::*;

#[track_caller]
fn all_surely_give(expected: &str, files: &[&str]) {
    let readings = files.iter().map(|file| (file, report(file)));
    let readings = readings.map(|(file, report)| (file, puzzles(&report), report.sure));
    let wrong: Vec<_> = readings.filter(|(_, found, sure)| found != expected || !sure).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const CLUED: &str = "heron/a bird that wades + otter/it swims in rivers + rowan/a tree with berries + \
    wasp/it stings in summer";

#[test]
fn a_clue_may_have_a_line_of_its_own() {
    all_surely_give(
        CLUED,
        &[
            "heron\na bird that wades\notter\nit swims in rivers\nrowan\na tree with berries\nwasp\nit stings in summer",
            "a bird that wades\nheron\nit swims in rivers\notter\na tree with berries\nrowan\nit stings in summer\nwasp",
            "heron\na bird that wades\n\notter\nit swims in rivers\n\nrowan\na tree with berries\n\nwasp\nit stings in summer",
            "Word: heron\nHint: a bird that wades\nWord: otter\nHint: it swims in rivers\nWord: rowan\nHint: a tree\nwith berries\nWord: wasp\nHint: it stings in summer",
            "Our words, with what they mean\n### 1. **heron**\n- **Meaning**: a bird that wades\n### 2. **otter**\n- **Meaning**: it swims in rivers\n### 3. **rowan**\n- **Meaning**: a tree with berries\n### 4. **wasp**\n- **Meaning**: it stings in summer",
            "- heron\n  - a bird that wades\n- otter\n  - it swims in rivers\n- rowan\n  - a tree with berries\n- wasp\n  - it stings in summer",
            "1. heron\n   a bird that wades\n2. otter\n   it swims in rivers\n3. rowan\n   a tree with berries\n4. wasp\n   it stings in summer",
            "---\ntitle: Words\ntags:\n  - nature\n---\n# Glossary\nFor Friday\n### heron\na bird that wades\n#### Example\nI saw one\n### otter\nit swims in rivers\n### rowan\na tree with berries\n### wasp\nit stings in summer",
            "a bird\nthat wades\n(heron)\n***\nit swims in rivers\n(otter)\n***\na tree\nwith\nberries\n(rowan)\n***\nit stings in summer\n(wasp)",
        ],
    );
}

#[test]
fn a_category_may_have_a_line_of_its_own() {
    all_surely_give(
        "BIRD/HERON + BIRD/WREN + BIRD/SWIFT + TREE/ROWAN + TREE/BIRCH + TREE/ALDER",
        &[
            "HERON\nBIRD\nWREN\nBIRD\nSWIFT\nBIRD\nROWAN\nTREE\nBIRCH\nTREE\nALDER\nTREE",
            "BIRD\nHERON\nBIRD\nWREN\nBIRD\nSWIFT\nTREE\nROWAN\nTREE\nBIRCH\nTREE\nALDER",
        ],
    );
}

#[test]
fn any_mark_may_divide_a_word_from_its_meaning() {
    let cards = || CLUED.split(" + ");
    let files = ["#####", " => ", "~", " -- ", " = ", "    ", "&"]
        .map(|mark| cards().map(|card| card.replace('/', mark) + "\n").collect::<String>());
    all_surely_give(CLUED, &files.each_ref().map(String::as_str));
    let files = [(",", ";"), ("\t", ";"), ("<>", "###")]
        .map(|(sides, end)| cards().map(|card| card.replace('/', sides) + end).collect::<String>());
    all_surely_give(CLUED, &files.each_ref().map(String::as_str));
    all_surely_give(
        CLUED,
        &[
            "heron (a bird that wades)\notter (it swims in rivers)\nrowan (a tree with berries)\nwasp (it stings in summer)",
            "heron (n.) - a bird that wades\notter (n.) – it swims in rivers\nrowan /ˈrəʊən/ - a tree with berries\nwasp-it stings in summer",
            "These come up in the test on Friday.\n- **heron** – a bird that wades\n- **otter** – it swims in rivers\n- **rowan** – a tree with berries\n- **wasp** – it stings in summer",
            "No.,Word,Meaning,,,Word,Meaning\n1,heron,a bird that wades,,3,rowan,a tree with berries\n2,otter,it swims in rivers,,4,wasp,it stings in summer",
            "Word,Meaning,,Word,Meaning\nheron,a bird that wades,,rowan,a tree with berries\notter,it swims in rivers,,wasp,it stings in summer",
        ],
    );
}

#[test]
fn the_left_side_of_an_equals_sign_is_the_answer_however_short_the_right() {
    all_surely_give(
        "chilly/cold + sturdy/strong and solid + mend/fix + lane/narrow road",
        &["chilly = cold\nsturdy = strong and solid\nmend = fix\nlane = narrow road"],
    );
}

#[test]
fn of_two_phrases_around_a_typed_mark_the_first_is_the_answer() {
    all_surely_give(
        "under the weather/a little ill + over the moon/very glad indeed + in hot water/in some trouble",
        &[
            "under the weather = a little ill\nover the moon = very glad indeed\nin hot water = in some trouble",
        ],
    );
}

#[test]
fn numbers_among_the_answers_to_questions_raise_no_doubt() {
    all_surely_give(
        "heron/Which bird wades? + otter/Who swims? + rowan/Which tree has berries? + wasp/What stings?",
        &[
            "Which bird wades?;heron\nWho swims?;otter\nHow many legs has an ant?;6\nWhich tree has berries?;rowan\nWhat stings?;wasp\nHow many has a spider?;8",
        ],
    );
}

#[test]
fn an_anki_export_loses_its_directives_markup_and_own_columns() {
    all_surely_give(
        "Nature/heron/a bird that wades + Nature/sea otter/it swims",
        &[
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
         x9$Kq\tBasic\tNature\t<i>heron</i>[sound:heron.mp3]\ta bird<br>that wades\tbirds\n\
         Zt!p2\tBasic\tNature\tsea&nbsp;otter\t<div>it swims</div>\t",
        ],
    );
    all_surely_give(
        "heron/The ___ wades + otter/An ___ swims",
        &["#separator:Semicolon\nThe {{c1::heron}} wades;\nAn {{c1::otter::a mammal}} swims;"],
    );
    let cards = CLUED.replace(" + ", "\n");
    all_surely_give(
        CLUED,
        &[
            &format!("#separator:tab\n{}", cards.replace('/', ";")),
            &format!("```\n#separator:tab\n#html:false\n{}\n```", cards.replace('/', "\t")),
        ],
    );
}

#[test]
fn a_table_whose_lines_were_saved_as_single_cells_is_divided_again() {
    let rows = CLUED.split(" + ").map(|card| format!("\"{}\"\n", card.replace('/', ",")));
    all_surely_give(CLUED, &[&format!("\"Word,Meaning\"\n{}", String::from_iter(rows))]);
}

#[test]
fn one_tag_in_a_list_is_somebodys_text() {
    all_surely_give(
        "<b>Birds</b>/heron + Trees/ash &amp; oak",
        &["Category;Answer\n<b>Birds</b>;heron\nTrees;\"ash &amp; oak\""],
    );
}

#[test]
fn a_quiz_gives_its_correct_choices() {
    all_surely_give(
        "heron/Which bird wades? + otter/Who swims? + rowan/Which tree has berries?",
        &[
            ",Template,,,,,\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,\"Time limit (sec) – 5, 10\",Correct answer(s) - choose one\n\
         1,Which bird wades?,wren,heron,swift,20,2\n2,Who swims?,otter,mole,,20,\"1,2\"\n3,Which tree has berries?,ash,oak,rowan,20,3",
            "Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Correct Answer(s)\n(Only the number)\"\n\
         1,Which bird wades?,wren,heron,swift,2\n2,Who swims?,otter,mole,,1\n3,Which tree has berries?,ash,oak,rowan,3\n4,,,,,",
            "Question #,Question Text,Answer\n1,Which bird wades?,heron\n2,Who swims?,otter\n3,Which tree has berries?,rowan",
            "front,back\nWhich bird wades?,heron\nWho swims?,otter\nWhich tree has berries?,rowan",
            "Question,Answer 2,Answer 1,Answer 3,Correct\nWhich bird wades?,heron,wren,swift,2.0\nWho swims?,mole,otter,hare,1.0\nWhich tree has berries?,oak,ash,rowan,3.0",
            "Question,Wrong 1,Wrong 2,Correct\nWhich bird wades?,wren,swift,heron\nWho swims?,mole,hare,otter\nWhich tree has berries?,ash,oak,rowan",
            "Which bird wades?;wren;heron;swift;B\nWho swims?;otter;mole;hare;A\nWhich tree has berries?;ash;oak;rowan;C",
            "Which bird wades?;wren;heron;swift;heron\nWho swims?;otter;mole;hare;otter\nWhich tree has berries?;ash;oak;rowan;rowan",
            "Which bird wades?\nA. wren\nB. heron\nC. swift\nANSWER: B\n\nWho swims?\nA. otter\nB. mole\nC. hare\nANSWER: A\n\nWhich tree has berries?\nA. ash\nB. oak\nC. rowan\nANSWER: C",
            "Which bird wades?\nwren\nheron*\nswift\nWho swims?\notter*\nmole\nhare\nvole\nWhich tree has berries?\nash\noak\nrowan*",
            "Nature quiz\n1. Which bird wades?\n2. Who swims?\n3. Which tree has berries?\n\nAnswers\n1. heron\n2. otter\n3. rowan",
            "Which bird wades?\nA) wren\nB) heron\nAnswer: B) heron\n\nWho swims?\nA) otter\nB) mole\nAnswer: A) otter\n\nWhich tree has berries?\nA) ash\nB) rowan\nAnswer: B) rowan",
            "Q: Which bird wades?\nA: heron\nQ: Who swims?\nA: otter\nQ: Which tree has berries?\nA: rowan",
            r#"[{"question":"Which bird wades?","options":["wren","heron"],"answer":1},{"question":"Who swims?","options":["otter","mole"],"answer":0},{"question":"Which tree has berries?","options":["ash","rowan"],"answer":1}]"#,
            r#"const quiz = [{question:"Which bird wades?",answers:[{text:"wren",correct:false},{text:"heron",correct:true}]},
          {question:"Who swims?",answers:[{text:"otter",correct:true},{text:"mole",correct:false}]},
          {question:"Which tree has berries?",answers:[{text:"ash",correct:false},{text:"rowan",correct:true}]}];"#,
        ],
    );
}

#[test]
fn letters_that_head_a_list_are_no_puzzles_and_give_none_away() {
    all_surely_give(
        "alder + ash + beech + birch + cedar",
        &[
            "## A\n- alder\n- ash\n## B\n- beech\n- birch\n## Ce\n- cedar",
            "A\nalder\nash\nB\nbeech\nbirch\nC\ncedar",
            "## Aa\n- alder\n- ash\n\n## Bb\n- beech\n- birch\n\n## Cc\n- cedar",
        ],
    );
}

#[test]
fn a_topic_is_the_category_inside_or_outside_a_level() {
    all_surely_give(
        "Birds/wren + Birds/ptarmigan + Trees/ash + Trees/sycamore",
        &[
            r#"{"Birds":{"easy":[{"word":"wren"}],"hard":[{"word":"ptarmigan"}]},"Trees":{"easy":[{"word":"ash"}],"hard":[{"word":"sycamore"}]}}"#,
            r#"{"easy":{"Birds":["wren","ptarmigan"]},"hard":{"Trees":["ash","sycamore"]}}"#,
            "# Birds\n## Easy\nwren\n## Hard\nptarmigan\n# Trees\n## Easy\nash\n## Hard\nsycamore",
        ],
    );
}

#[test]
fn headings_need_no_mark_where_they_stand_out() {
    all_surely_give(
        "WADERS/heron + WADERS/stork + WADERS/crane + OLD TREES/yew + OLD TREES/oak + OLD TREES/lime",
        &[
            "WADERS\nheron\nstork\ncrane\nOLD TREES\nyew\noak\nlime",
            "WADERS\n------\nheron\nstork\ncrane\n\nOLD TREES\n------\nyew\noak\nlime",
        ],
    );
}

#[test]
fn a_plain_list_stays_one_however_regular_it_is() {
    let letters = |number: usize| {
        format!("{number:03}").bytes().map(|digit| char::from(digit + 49)).collect::<String>()
    };
    let kinds = ["red", "enormous", "old", "peculiar", "shy", "wonderful"];
    let lists: [Vec<String>; 4] = [
        (0..300).map(|number| format!("Puzzle number {number}")).collect(),
        (0..300).map(|number| format!("word{}", letters(number))).collect(),
        (0..60).map(|number| format!("{} {}", kinds[number % 6], letters(number / 6))).collect(),
        ["Grace Hopper", "Alan Turing", "Ada Lovelace", "Mary Anning", "Emmy Noether"]
            .map(String::from)
            .into(),
    ];
    for list in lists {
        all_surely_give(&list.join(" + "), &[&list.join("\n")]);
    }
}

#[test]
fn a_stray_colon_in_a_long_list_makes_no_category() {
    let words =
        ["ay", "ill"].iter().flat_map(|end| ('a'..='z').map(move |one| format!("{one}{end}\n")));
    let read = report(format!("{}heron:\notter\n", String::from_iter(words)));
    assert_eq!((read.puzzles.len(), read.puzzles[53].category.as_str()), (54, ""));
}

#[test]
fn a_key_that_only_names_the_game_is_no_category() {
    all_surely_give("heron + otter", &[r#"{"hangmanItems": ["heron", "otter"]}"#]);
}

#[test]
fn an_indent_puts_words_under_their_category_and_a_note_under_its_word() {
    all_surely_give(
        "Waders/heron + Waders/stork + Waders/crane + Old trees/yew + Old trees/oak + Old trees/lime",
        &[
            "Waders\n  heron\n  stork\n  crane\nOld trees\n  yew\n  oak\n  lime",
            "- Waders\n  - heron\n  - stork\n  - crane\n- Old trees\n  - yew\n  - oak\n  - lime",
            "1. Waders\n\t* heron\n\t* stork\n\t* crane\n\n2. Old trees\n\t* yew\n\t* oak\n\t* lime",
        ],
    );
    all_surely_give(
        "heron + stork + crane + yew + oak + lime",
        &[
            "- heron\n  - it wades all day\n- stork\n- crane\n- yew\n  - it grows very old\n- oak\n- lime",
        ],
    );
}

#[test]
fn a_worksheet_gives_only_its_numbered_words() {
    all_surely_give(
        "heron + stork + crane + yew + oak",
        &[
            "Spellings for week 3\nName: ________\n\n1. heron\n2. stork\n3. crane\n4. yew\n5. oak\n\nTest on Friday!",
        ],
    );
}

#[test]
fn commas_outrank_spaces_and_a_blank_is_no_separator() {
    all_surely_give(
        "cat + dog + guinea pig + rabbit + hamster",
        &["cat, dog, guinea pig, rabbit, hamster"],
    );
    all_surely_give(
        "sun/The ___ is shining. + milk/I drink ___ daily. + walk/We ___ to school.",
        &["The ___ is shining. (sun)\nI drink ___ daily. (milk)\nWe ___ to school. (walk)"],
    );
}

#[test]
fn one_word_without_its_meaning_raises_no_doubt() {
    all_surely_give(
        &format!("{CLUED} + yew"),
        &[&(CLUED.replace(" + ", "\n").replace('/', ": ") + "\nyew")],
    );
}

#[test]
fn the_entries_of_a_word_are_its_meanings() {
    let record = |card: &str| {
        let (word, meaning) = card.split_once('/').unwrap();
        format!("- word: {word}\n  entries:\n  - text: {meaning}\n")
    };
    all_surely_give(CLUED, &[&String::from_iter(CLUED.split(" + ").map(record))]);
}

#[test]
fn a_title_needs_no_empty_line_above_plain_words() {
    let words = "heron\nstork\ncrane\nyew\noak\nlime";
    all_surely_give(
        &words.replace('\n', " + "),
        &[&format!("WORD BANK\n{words}"), &format!("Spelling words\n{words}")],
    );
}

#[test]
fn a_usual_category_needs_only_a_space_after_it() {
    let file = "PROVERB HASTE MAKES WASTE\nPROVERB TIME IS MONEY\nPROVERB LOOK BEFORE YOU LEAP\n\
        PROVERB BETTER LATE THAN NEVER\nFOOD BREAD AND BUTTER\nFOOD HOT TOMATO SOUP";
    assert!(puzzles(&report(file)).starts_with("PROVERB/HASTE MAKES WASTE + "));
}
