//! The readings of one part of a file: every likely separator, header, layout and choice of columns,
//! scored on a sample.

use std::collections::HashSet;
use std::rc::Rc;

use crate::layout::{Grid, Layout, UNFIT, headers};
use crate::names::Name;
use crate::part::{Overflow, Part, Separator};
use crate::score::{Chosen, Profile, Roles, ranked_roles};
use crate::table::{Row, has_letters, share};
use crate::{Cause, HintFault, Options};

/// A reading that is behind by fewer points than this is worth a question.
pub const CLOSE: f64 = 1.5;
/// One that is behind by fewer is offered, even if nobody is asked.
pub const NEAR: f64 = 2.0 * CLOSE;
/// A layout with fewer points has little for it, even if it wins.
const FORCED: f64 = -2.0;
/// A layout with fewer points cannot win, unless it was asked for.
const HOPELESS: f64 = -9.0;

/// How a part becomes a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub separator: Separator,
    pub header: Option<usize>,
    pub layout: Layout,
}

#[derive(Clone)]
pub struct Reading {
    pub shape: Shape,
    pub roles: Roles,
    pub score: f64,
    /// Of the sample.
    pub grid: Rc<Grid>,
    pub profiles: Rc<[Profile]>,
    /// One of the person's choices that it had to leave out.
    pub misfit: Option<HintFault>,
}

/// The readings of a part, the best first. No two give nearly the same answers.
pub fn ranked(
    part: &Part,
    options: &Options,
    like: Option<&Reading>,
) -> Result<Vec<Reading>, Cause> {
    let layout = options.layout.as_deref().map(Layout::named).transpose()?;
    // With no separator, a line is an answer.
    let layout = layout.or((options.is_undivided() && part.is_divisible()).then_some(Layout::Rows));
    let sample = part.sample();
    let mut readings = of_sample(&sample, options, layout)?;
    if readings.is_empty() {
        let misfit =
            layout.map(|layout| HintFault::UnfitLayout { layout: layout.name().to_owned() });
        readings = of_sample(&sample, options, None)?;
        readings.iter_mut().for_each(|reading| reading.misfit = misfit.clone());
    }
    if readings.is_empty() {
        // Only directives, or cells that hold nothing but unseen characters.
        let shape = Shape { separator: Separator::None, header: None, layout: Layout::Rows };
        readings = of_grid(shape, Grid::default(), options, 0.0, 0.0);
    }
    for reading in &mut readings {
        // The sheets of a workbook are mostly laid out alike.
        let is_alike = like.is_some_and(|like| {
            like.shape.layout == reading.shape.layout && like.roles.answer == reading.roles.answer
        });
        reading.score +=
            if is_alike { CLOSE } else { 0.0 } - if reading.misfit.is_some() { 4.0 } else { 0.0 };
    }
    readings.sort_by(|one, other| other.score.total_cmp(&one.score));
    Ok(shortlist(&readings))
}

/// The best three that differ. A third choice of column makes way for another layout that is near.
fn shortlist(ranked: &[Reading]) -> Vec<Reading> {
    let mut best: Vec<Reading> = Vec::new();
    for reading in ranked {
        let is_varied = best.iter().any(|one| one.shape.layout != ranked[0].shape.layout);
        if best.len() == 3 && (is_varied || ranked[0].score - reading.score >= NEAR) {
            break;
        }
        let is_wanted = best.len() < 3 || reading.shape.layout != ranked[0].shape.layout;
        if is_wanted && !best.iter().any(|better| better.is_like(reading)) {
            best.truncate(2);
            best.push(reading.clone());
        }
    }
    best
}

fn of_sample(
    sample: &Part,
    options: &Options,
    told: Option<Layout>,
) -> Result<Vec<Reading>, Cause> {
    let mut readings = Vec::new();
    for (separator, separator_points) in separators(sample, options)? {
        let order = if separator.is_directed() || sample.is_cards { 1.7 } else { 0.4 };
        for overflow in [Overflow::Joined, Overflow::Kept] {
            let divided = sample.divided(&separator, overflow)?;
            let table = &divided.table;
            let joined = divided.joined.len() as f64 / table.rows.len().max(1) as f64;
            let layouts = Layout::all().filter(|layout| {
                layout.overflow() == overflow && told.is_none_or(|told| told == *layout)
            });
            let layouts = layouts.filter(|layout| {
                layout.suits(table) && (options.answer.is_none() || !layout.is_all_answers())
            });
            let headers = headers(table, options.header);
            for (layout, (header, header_points)) in
                layouts.flat_map(|layout| std::iter::repeat(layout).zip(headers(layout)))
            {
                let grid = layout.arrange(table.with_rows(table.rows.clone()), header);
                if grid.points <= if told.is_some() { UNFIT } else { HOPELESS } {
                    continue;
                }
                let points = separator_points + header_points + grid.points - 2.0 * joined;
                let shape = Shape { separator: separator.clone(), header, layout };
                readings.extend(of_grid(shape, grid, options, points, order));
            }
        }
    }
    Ok(readings)
}

fn separators(sample: &Part, options: &Options) -> Result<Vec<(Separator, f64)>, HintFault> {
    let told = options.separator.as_deref().map(Separator::named).transpose()?;
    Ok(match told.or(sample.declared.clone()) {
        _ if !sample.is_divisible() => vec![(Separator::None, 0.0)],
        Some(separator) => vec![(separator, 0.0)],
        None => Separator::candidates(sample),
    })
}

fn of_grid(shape: Shape, grid: Grid, options: &Options, points: f64, order: f64) -> Vec<Reading> {
    let grid = Rc::new(grid);
    let profiles: Rc<[Profile]> = Profile::all(&grid).into();
    let (chosen, misfit) = match Chosen::of(options, &grid) {
        (told, _) if shape.layout.is_all_answers() => {
            (Chosen { category: told.category.filter(Option::is_none), ..Chosen::default() }, None)
        }
        found => found,
    };
    let best = |ranked: &[(Roles, f64)]| ranked.first().map_or(UNFIT, |&(_, points)| points);
    let mut ranked = ranked_roles(&grid, &profiles, chosen, order);
    // Choosing a column says nothing about the shape, which keeps the points of its own best roles.
    let free = if chosen == Chosen::default() {
        best(&ranked)
    } else {
        best(&ranked_roles(&grid, &profiles, Chosen::default(), order))
    };
    let (base, most) = (points + free, best(&ranked));
    if ranked.is_empty() {
        ranked.push((Roles::default(), UNFIT));
    }
    let reading = |(roles, points): (Roles, f64)| Reading {
        shape: shape.clone(),
        roles,
        score: base - (most - points),
        grid: grid.clone(),
        profiles: profiles.clone(),
        misfit: misfit.clone(),
    };
    ranked.into_iter().map(reading).collect()
}

impl Reading {
    /// Whether it would be taken for a list of puzzles even with no other reading to beat.
    pub fn is_good(&self) -> bool {
        let Some(answer) = self.profiles.get(self.roles.answer) else { return false };
        let (Shape { separator, layout, .. }, rows) = (&self.shape, &self.grid.rows);
        // A mark that only some lines have may be a part of their answers.
        let unmarked = rows.iter().filter(|row| row.lone().is_some()).count();
        let is_patchy = separator.is_directed()
            && !layout.is_all_answers()
            && unmarked > (rows.len() * 15 / 100).max(usize::from(rows.len() > 3));
        let is_list = self.profiles.len() == 1 && *layout == Layout::Rows;
        let clue = self.roles.clue.and_then(|clue| self.profiles.get(clue));
        (answer.is_good() || clue.is_some_and(|clue| answer.answers(clue)))
            && self.grid.points > FORCED
            && !is_patchy
            && !(is_list && self.hides_records(answer))
    }

    /// Whether a list of single lines shows signs that several of them belong together.
    fn hides_records(&self, answer: &Profile) -> bool {
        let rows = &self.grid.rows;
        let runs = |is_joined: fn(&Row, &Row) -> bool| rows.chunk_by(is_joined).count();
        let are_short = |runs: usize| runs >= 6 && rows.len() < runs * 8;
        let groups = rows.iter().map(|row| &row.group).collect::<HashSet<_>>().len();
        if self.grid.is_data {
            let runs = runs(|row, next| row.group == next.group);
            return are_short(runs) && runs > groups * 3;
        }
        let blocks = runs(|row, next| row.number + 1 >= next.number);
        let is_mixed = answer.spread > 0.85 || (0.15..0.85).contains(&answer.questions);
        is_mixed
            || self.grid.has_two_kinds
            || groups == 1
                && are_short(blocks)
                && rows.len() * 2 >= blocks * 3
                && answer.words > 1.5
    }

    /// Whether a small part that is read so holds puzzles too. In a tree, the keys must say that it does.
    pub fn belongs_with(&self, main: &Reading) -> bool {
        let is_named = |one: &Reading| {
            one.grid.name(one.roles.answer).is_some_and(|name| name <= Name::Phrase)
        };
        let is_loose = self.shape.layout == Layout::Cells && main.roles.clue.is_some();
        self.is_good() && !is_loose && (!self.grid.is_data || is_named(self) || !is_named(main))
    }

    /// Whether the two start with the same answer and share most of the others.
    fn is_like(&self, other: &Reading) -> bool {
        let [mine, theirs] = [self, other].map(|reading| {
            let answers = reading.grid.column(reading.roles.answer);
            answers.filter(|answer| has_letters(answer)).collect::<Vec<_>>()
        });
        let covers = |one: &[&str], other: &[&str]| {
            let known: HashSet<_> = one.iter().collect();
            other.is_empty() || share(other, |answer| known.contains(answer)) >= 0.85
        };
        mine.first() == theirs.first() && covers(&mine, &theirs) && covers(&theirs, &mine)
    }

    /// `given`, and whatever else tells this reading from each of its `rivals`.
    pub fn options(&self, given: &Options, rivals: &[&Reading]) -> Options {
        let mut options = given.clone();
        for rival in rivals {
            let (shape, other) = (&self.shape, &rival.shape);
            if shape.separator != other.separator {
                options.separator = Some(shape.separator.name());
            }
            if shape.layout != other.layout
                || options.is_undivided() && shape.layout != Layout::Rows
            {
                options.layout = Some(shape.layout.name().to_owned());
            }
            if shape.header.is_some() != other.header.is_some() {
                options.header = Some(shape.header.is_some());
            }
            if self.roles.answer != rival.roles.answer && !shape.layout.is_all_answers() {
                options.answer = Some((self.roles.answer + 1).to_string());
            }
        }
        options
    }
}
