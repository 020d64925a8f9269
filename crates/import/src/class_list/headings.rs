//! What registers call their columns, and themselves. Model-written.

const WHOLE: &str = "name names fullname displayname student students pupil pupils learner \
    players nom nomcomplet élève nombrecompleto alumno alumnos estudiante schüler \
    nomecompleto aluno alunno studente naam uczeń imięinazwisko adsoyad adısoyadı öğrenci фио піб \
    ученик учень ονοματεπώνυμο שם שםמלא";
const GIVEN: &str = "firstname firstnames first givenname forename forenames vorname prénom prenom \
    nombre nombres nome voornaam imię imie adı isim имя імя όνομα שםפרטי";
const FAMILY: &str = "lastname lastnames last surname surnames familyname nachname familienname \
    nomdefamille apellido apellidos cognome sobrenome apelido achternaam nazwisko soyad soyadı \
    фамилия прізвище επώνυμο שםמשפחה";
/// As in "Student's first name".
const OWNERS: [&str; 7] =
    ["students", "student", "pupils", "pupil", "childs", "legal", "preferred"];
const TITLES: &str = "class year grade form group period total page klasse clase classe klasa turma \
    sınıf класс клас τάξη כיתה";

/// Subheadings, and the rows that Canvas adds to a class.
const NO_NAMES: [&str; 4] = ["boys", "girls", "points possible", "student, test"];

/// If these cells are a heading, the columns that make a name, in the order in which it is said.
pub fn columns(cells: &[String]) -> Option<Vec<usize>> {
    let find = |known: &str| cells.iter().position(|cell| is_among(cell, known));
    match (find(GIVEN), find(WHOLE), find(FAMILY)) {
        // In French and German, "Name" beside a first name is the family's.
        (Some(first), _, Some(last))
        | (Some(first), Some(last), _)
        | (_, Some(first), Some(last)) => Some(vec![first, last]),
        (None, None, Some(only)) if is_among(&cells[only], "last") => None,
        (given, whole, family) => {
            given.or(whole).or(family).or_else(|| find("username login")).map(|only| vec![only])
        }
    }
}

fn is_among(cell: &str, known: &str) -> bool {
    // Unicode counts the Ukrainian apostrophe as a letter.
    let is_mark = |symbol: char| !symbol.is_alphanumeric() || symbol == 'ʼ';
    let letters = cell.to_lowercase().replace(is_mark, "");
    let bare = OWNERS.iter().filter_map(|owner| letters.strip_prefix(owner));
    bare.chain([&*letters]).any(|form| known.split_whitespace().any(|word| word == form))
}

/// Such as "Year 5" or "Class list".
pub fn is_title(text: &str) -> bool {
    let text = text.to_lowercase();
    NO_NAMES.contains(&text.as_str())
        || text.split_once(' ').is_some_and(|(first, rest)| {
            TITLES.split_whitespace().any(|title| title == first)
                && (rest.contains(char::is_numeric) || rest.starts_with("list"))
        })
}
