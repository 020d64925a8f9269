//! Scripts, YAML and XML.

use super::*;

const WORDS: &str = "otter + sea horse + heron";
const CLUED: &str = "otter/it's a playful swimmer + heron/a bird that wades";
const SORTED: &str = "Birds/heron + Birds/wren + Trees/birch + Trees/rowan";

#[track_caller]
fn all_give(format: &str, expected: &str, files: &[&str]) {
    let reading = |file: &str| match read(file.as_bytes(), &Hints::default()) {
        Ok(report) => format!("{}: {}", report.format, puzzles(&report)),
        Err(error) => error.to_string(),
    };
    let readings = files.iter().map(|file| (file, reading(file)));
    let expected = format!("{format}: {expected}");
    let wrong: Vec<_> = readings.filter(|(_, found)| *found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn refusal(file: &str) -> String {
    read(file.as_bytes(), &Hints::default()).err().unwrap().to_string()
}

#[test]
fn an_array_of_words_is_read_in_any_language() {
    all_give(
        "script",
        WORDS,
        &[
            "export default ['otter', `sea horse`, \"heron\",] as const;",
            "module.exports = [\n  'otter', // 'mink',\n  /* two */ 'sea ' + 'horse',\n  'h\\u0065ron'\n]",
            "const words: ReadonlyArray<string> = Object.freeze(['otter', 'sea horse', 'heron']);",
            "const words = `otter\nsea horse\nheron`.trim().split('\\n');",
            "const game = (function () {\n  var words = ['otter', 'sea horse', 'heron'];\n})();",
            "var words = [“otter”, “sea horse”, “heron”];",
            "import random\n# it's short\nWORDS = ('otter',\n  'sea horse'\n  'heron')\nprint(WORDS)",
            "words: list[str] = 'otter,sea horse,heron'.split(',')",
            "def pick():\n    return random.choice([u'otter', 'sea horse', 'heron'])",
            "<?php\n$words = array('otter', 'sea horse', 'heron');\n?>",
            "class A {\n  static String[] words = new String[] {\"otter\", \"sea horse\", \"heron\"};\n}",
            "List<String> words = new ArrayList<>(Arrays.asList(\"otter\", \"sea horse\", \"heron\"));",
            "var words = new List<string>()\n{\n  \"otter\", \"sea horse\", @\"heron\"\n};",
            "#include <stdio.h>\nconst char *words[3] = {\"otter\", \"sea horse\", \"heron\"};",
            "-- it's Lua\nreturn {\"otter\", \"sea horse\", \"heron\"}",
            "final words = const <String>['otter', 'sea horse', 'heron'];",
            "words := []string{\"otter\", \"sea horse\", \"heron\"}",
            "let words = vec![\"otter\", \"sea horse\", \"heron\"];",
            "['otter', 'sea horse', 'heron']",
        ],
    );
    all_give("script", "otter + heron", &["WORDS = %w[otter heron]", "w = 'otter heron'.split()"]);
}

#[test]
fn records_in_a_script_have_their_clues() {
    all_give(
        "script",
        CLUED,
        &[
            r#"const all: {word: string}[] = [{word: "otter", hint: 'it\'s a playful swimmer'}, {word: 'heron', hint: "a bird that wades"},]"#,
            r#"[{word: "otter", hint: "it's a playful swimmer"}, {'word': 'heron', 'hint': 'a bird that wades'}]"#,
            r#"WORDS = {"otter": "it's a playful swimmer", "heron": ("a bird " "that wades")}"#,
            r#"WORDS = [dict(word="otter", hint="it's a playful swimmer"), dict(word="heron", hint="a bird that wades")]"#,
            r#"$words = ["otter" => "it's a playful swimmer", "heron" => "a bird that wades"];"#,
            r#"Puzzle[] all = {new Puzzle("otter", "it's a playful swimmer"), new Puzzle("heron", "a bird that wades")};"#,
            r#"var all = new[] {new Card {Word = "otter", Hint = "it's a playful swimmer"}, new Card {Word = "heron", Hint = "a bird that wades"}};"#,
            r#"local all = {["otter"] = "it's a playful swimmer"; heron = "a bird that wades"}"#,
            r#"ALL = [{:word => "otter", :hint => "it's a playful swimmer"}, {word: "heron", hint: "a bird that wades"}]"#,
            r#"let all: [Card] = [Card(word: "otter", hint: "it's a playful swimmer"), Card(word: "heron", hint: "a bird that wades")]"#,
            r#"val all = mapOf("otter" to "it's a playful swimmer", "heron" to "a bird that wades")"#,
        ],
    );
}

#[test]
fn several_arrays_are_categories_and_the_rest_of_the_program_is_left_out() {
    all_give(
        "script",
        SORTED,
        &[
            r##"import { draw } from "./draw.js";
            const keys = ["q", "w", "e", "r", "t", "y", "u", "i", "o", "Enter"];
            const rows = ["qwertyuiop", "asdfghjkl"], inks = ["#ffeedd", "rgb(0, 0, 0)"];
            const gallows = [`+--+\n|  O`, `+--+\n| /|`], sizes = [1, 2];
            const boxStyle = { display: "flex", color: "red" };
            const Birds = ["heron", "wren"];
            const wheel = [300, 400, 500, 600, 700, "Lose a turn", "Bankrupt"];
            paint = function () { pen.fill = "black"; pen.line = "white"; };
            let guessed = []
            const Trees: string[] = ["birch", "rowan"];
            const reply = prompt("Your guess", "a letter");
            if (/['"]/.test(reply)) alert(["Well done", "Play again"]);"##,
            "a = ['heron', 'wren']\nb = ['birch', 'rowan']\nTOPICS = {'Birds': a, 'Trees': b}",
            "all['Birds'] = ['heron', 'wren'];\nall['Trees'] = ['birch', 'rowan'];",
        ],
    );
}

#[test]
fn structured_yaml_is_read() {
    all_give(
        "yaml",
        CLUED,
        &[
            "- word: otter\n  hint: it's a playful swimmer # mine\n- word: heron\n  hint: >-\n    a bird\n    that wades",
            "otter: \"it's a playful swimmer\"\nheron: 'a bird that wades'",
            "otter:\n  clue: it's a playful swimmer\nheron:\n  clue: a bird that wades",
            "- word:\u{A0}otter\n\u{A0} hint: it's a playful swimmer\n- word: heron\n  hint: a bird that wades",
            "word: otter\nhint: it's a playful swimmer\n---\nword: heron\nhint: a bird that wades",
        ],
    );
    all_give(
        "yaml",
        SORTED,
        &[
            "Birds: [heron, wren]\nTrees: [birch, rowan]",
            "---\nBirds:\n- heron\n- wren\nTrees:\n- birch\n- rowan",
            "- {category: &b Birds, word: heron}\n- {category: *b, word: wren}\n- &t {category: Trees, word: birch}\n- {<<: *t, word: rowan}",
        ],
    );
    all_give("yaml", "no + null + on", &["- word: no\n- word: 'null'\n- word: on"]);
}

#[test]
fn simple_xml_is_read() {
    all_give(
        "xml",
        CLUED,
        &[
            "<all><card><word>otter</word><hint>it&apos;s a <b>playful</b> swimmer</hint></card>\n<card><word><![CDATA[heron]]></word><hint><i>a</i> bird that&#32;wades</hint></card></all>",
            r#"<?xml version="1.0"?><all xmlns="urn:a"><!-- mine --><card word="otter" hint="it's a playful swimmer"/><card word="heron" hint="a bird that wades"/></all>"#,
            r#"<word hint="it's a playful swimmer">otter</word><word hint="a bird that wades">heron</word>"#,
            "<all><word>otter</word><hint>it's a playful swimmer</hint><word>heron</word><hint>a bird that wades</hint></all>",
            r#"<table><row><field name="word">otter</field><field name="hint">it's a playful swimmer</field></row><row><field name="word">heron</field><field name="hint">a bird that wades</field></row></table>"#,
            "<table><puzzle word='otter' hint=\"it's a playful swimmer\"/><puzzle word='heron' hint='a bird that wades'/></table>",
            "<plist><dict><key>otter</key><string>it's a playful swimmer</string><key>heron</key><string>a bird that wades</string></dict></plist>",
        ],
    );
    all_give(
        "xml",
        SORTED,
        &[
            r#"<all><group of="Birds"><w>heron</w><w>wren</w></group><group of="Trees"><w>birch</w><w>rowan</w></group></all>"#,
            "<all><Birds><w>heron</w><w>wren</w></Birds><Trees><w>birch</w><w>rowan</w></Trees></all>",
            "<all><topic>Birds</topic><w>heron</w><w>wren</w><topic>Trees</topic><w>birch</w><w>rowan</w></all>",
            r#"<resources><string name="app">Quiz</string><string-array name="Birds"><item>"heron"</item><item>wr\u0065n</item></string-array><string-array name="Trees"><item>birch</item><item>rowan</item></string-array></resources>"#,
        ],
    );
    all_give(
        "xml",
        "Birds/heron + Birds/wren + Trees/birch",
        &[
            r#"<all><topic id="Birds"><w>heron</w><w>wren</w></topic><topic id="Trees"><w>birch</w></topic></all>"#,
        ],
    );
}

#[test]
fn xml_is_in_the_encoding_that_it_declares() {
    let file = report(b"<?xml version='1.0' encoding='ISO-8859-2'?><a><w>\xBF\xF3\xB3w</w></a>");
    assert_eq!((puzzles(&file).as_str(), file.encoding.as_str()), ("żółw", "iso-8859-2"));
}

#[test]
fn an_entity_of_a_dtd_is_left_as_it_is_written() {
    let file = "<!DOCTYPE a [<!ENTITY pet \"otter\">]><a><w>my &pet;</w><w>salt & pepper</w></a>";
    all_give("xml", "my &pet; + salt & pepper", &[file]);
}

#[test]
fn a_web_page_or_a_drawing_is_refused() {
    for file in [
        "<!DOCTYPE html>\n<p>otter<br>heron",
        "<table><tr><td>otter</td></tr></table>",
        "<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg'><text>otter</text></svg>",
    ] {
        assert!(refusal(file).starts_with("This is a web page, a drawing"), "{file}");
    }
}

#[test]
fn a_note_or_a_table_that_resembles_another_format_stays_text() {
    for file in [
        "Birds:\n- heron\n- wren",
        "otter: a swimmer\nheron: a wader",
        "- otter: a swimmer\n- heron: a wader",
        "Q: \"Who wades?\"\nA: \"heron\"\nQ: \"Who swims?\"\nA: \"otter\"",
        "---\ntitle: Birds\n---\n- heron\n- wren",
        "---\nheron\nwren",
        &format!("{}\nheron\nwren", "- ".repeat(40)),
        "otter = \"a swimmer\"\nheron = \"a wader\"",
        "otter = swimmer (it's playful)\nheron = wader (grey, tall)",
        "list\tx = ['one', 'two']\ntuple\tx = ('one', 'two')",
        "Write x = ['one', 'two']\nLook before you leap\nHaste makes waste",
        "[Birds]\nheron's nest\nwren",
        "(almost) there\n(not) 'quite'",
        "<b>otter</b>\ta swimmer\n<b>heron</b>\ta wader",
        "<Birds>\nheron\nwren",
    ] {
        let report = report(file);
        assert!(["text", "csv", "tsv"].contains(&report.format), "{}: {file}", report.format);
    }
}

#[test]
fn a_skipped_value_has_its_line() {
    for file in [
        "const words = [\n'otter',\n/* a\nb */ 'heron',\n'42',\n];",
        "words = '''\notter\nheron\n\n42\n'''.split()",
        "<a>\n<w>otter</w>\n<w>\nheron</w>\n<w>42</w></a>",
        "---\n- otter\n\n- heron\n- '42'",
    ] {
        assert_eq!(report(file).skipped[0].row, 5, "{file}");
    }
}

#[test]
fn a_fault_is_told_with_its_format_and_line() {
    for (file, start, end) in [
        ("// mine\nconst words = ['otter',\n'heron'", "The script is not valid", "line 2."),
        ("const words = [\n'otter',\n'heron's nest',\n'wren'];", "The script is not", "line 3."),
        ("- word: otter\n  hint: a: b\n- word: heron\n  hint: c", "The YAML is not", "line 2."),
        ("<a>\n<w>otter</w>\n<w>heron</v>\n</a>", "The XML is not valid", "line 3."),
        ("<a>\n<w>otter</w>\n<w>heron</w>", "The XML is not valid", "line 3."),
        ("[\"otter\",\n\"heron\" \"wren\"]", "The JSON is not valid", "line 2 column 9."),
        ("import os\ndef a():\n  if b('c'):\n    return d(1)", "This is a program", "the list."),
    ] {
        let refusal = refusal(file);
        assert!(refusal.starts_with(start) && refusal.ends_with(end), "{refusal}");
    }
}
