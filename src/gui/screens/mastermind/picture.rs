//! What the notes and a hint draw on the board.

use slint::ComponentHandle;

use super::{notes, values::peg};
use crate::{
    app::App,
    gui::{
        convert::{int, refill},
        ui::{AppWindow, Emphasis, Ghost, Join, PegLook, PegSign, PictureAdapter, RowLook},
    },
    mastermind::{
        Colour, Row, Rules, Standing,
        logic::{Fact, Knowledge},
        notes::Count,
        reason::{Counted, Picture, Place},
    },
};

/// More would crowd the cover. The rows and the notes show them too.
const MOST_STRUCK: usize = 4;

pub fn show(window: &AppWindow, app: &App, picture: &Picture) {
    let adapter = window.global::<PictureAdapter>();
    let game = app.game().and_then(|game| Some(game.series()?.game()));
    let of_lesson = app.exercise().map(|exercise| (exercise.rules, &exercise.rows[..]));
    let (rules, rows) =
        of_lesson.or(game.map(|game| (game.rules(), game.rows()))).unwrap_or_default();
    let notes = notes::shown(app, picture).unwrap_or_default();
    let known = notes.known(rules);
    let rows = if notes.is_empty() && *picture == Picture::default() { &[] } else { rows };

    let pegs = rows.iter().enumerate().flat_map(|(row, played)| {
        played
            .guess
            .pegs()
            .iter()
            .enumerate()
            .map(move |(hole, &colour)| (Place { row, hole }, colour))
    });
    let join = |&[one, other]: &[Place; 2]| Join {
        row: int(one.row),
        hole: int(one.hole),
        other_row: int(other.row),
        other_hole: int(other.hole),
    };
    // A lesson has no notes, and its cover shows its code.
    let ghosts = if app.hint().is_some() { ghosts(picture, &known, rules) } else { Vec::new() };
    adapter.set_pegs(refill(
        adapter.get_pegs(),
        pegs.map(|(place, colour)| peg_look(picture, &known, place, colour)),
    ));
    adapter.set_rows(refill(
        adapter.get_rows(),
        rows.iter().enumerate().map(|(index, row)| row_look(picture, index, row)),
    ));
    adapter.set_joins(refill(adapter.get_joins(), picture.joined.iter().map(join)));
    adapter.set_ghosts_clash(
        !ghosts.is_empty() && picture.clash.is_some_and(|clash| clash.rows().is_empty()),
    );
    adapter.set_taken(refill(
        adapter.get_taken(),
        known.holes().map(|hole| ghosts.iter().any(|ghost| ghost.hole == int(hole))),
    ));
    adapter.set_ghosts(refill(adapter.get_ghosts(), ghosts));
}

fn peg_look(picture: &Picture, known: &Knowledge, place: Place, colour: Colour) -> PegLook {
    if let Some(&(_, fact)) = picture.shown.iter().find(|(shown, _)| *shown == place) {
        return look_of(fact, Emphasis::News);
    }
    let emphasis = match &picture.grounds {
        Some(grounds) if grounds.contains(&place) && picture.clashes_in(place.row) => {
            Emphasis::Clash
        }
        Some(grounds) if grounds.contains(&place) => Emphasis::Ground,
        Some(_) if !picture.joined.as_flattened().contains(&place) => Emphasis::Dim,
        _ => Emphasis::Plain,
    };
    // At a clash, the notes have its conclusion, and the pegs must still show what led to it.
    let ghost = picture
        .ghosts
        .iter()
        .rfind(|fact| fact.colour() == colour && fact.hole().is_none_or(|hole| hole == place.hole));
    let sign = match (ghost, Standing::of(known, place.hole, colour)) {
        _ if is_beside_the_point(picture, place.row) => PegSign::None,
        (Some(&fact), _) => return look_of(fact, emphasis),
        (_, Some(Standing::Right)) => PegSign::Right,
        (_, Some(Standing::Out)) => PegSign::Out,
        (_, Some(Standing::Misplaced)) => PegSign::Elsewhere,
        // These two matter only to a hint.
        _ if picture.grounds.is_none() => PegSign::None,
        _ if !known.allows(place.hole, colour) => PegSign::NotHere,
        _ if known.least(colour) > 0 => PegSign::Present,
        _ => PegSign::None,
    };
    PegLook { emphasis, sign, ..PegLook::default() }
}

fn row_look(picture: &Picture, index: usize, row: &Row) -> RowLook {
    let counted =
        picture.rows.iter().rfind(|(own, _)| *own == index).map(|&(_, counted)| match counted {
            Counted::Blacks => row.marks.black(),
            Counted::All => row.marks.black() + row.marks.white(),
        });
    RowLook {
        emphasis: match counted {
            Some(_) if picture.clashes_in(index) => Emphasis::Clash,
            None if is_beside_the_point(picture, index) => Emphasis::Dim,
            _ => Emphasis::Plain,
        },
        // Where there is none, the ring goes round the whole plate.
        ringed_marks: counted
            .map_or(0, |marks| if marks == 0 { int(row.guess.pegs().len()) } else { marks.into() }),
    }
}

fn is_beside_the_point(picture: &Picture, row: usize) -> bool {
    picture.grounds.is_some() && picture.rows.iter().all(|&(own, _)| own != row)
}

/// The pegs that are known, and then what the hint supposes or shows.
fn ghosts(picture: &Picture, known: &Knowledge, rules: Rules) -> Vec<Ghost> {
    let is_supposed = !picture.ghosts.is_empty();
    let mut facts = if is_supposed { picture.ghosts.clone() } else { picture.news.clone() };
    let is_struck = |fact: &Fact| matches!(fact, Fact::IsNot(..));
    if !is_supposed && facts.iter().filter(|fact| is_struck(fact)).count() > MOST_STRUCK {
        facts.retain(|fact| !is_struck(fact));
    }
    let own = facts.len();
    let settled = known.holes().filter_map(|hole| Some(Fact::Is(hole, known.peg(hole)?)));
    let is_new = |fact: &Fact| {
        picture.clash.is_some() && picture.news.iter().any(|news| news.hole() == fact.hole())
    };
    let settled: Vec<Fact> =
        settled.filter(|fact| !facts.contains(fact) && !is_new(fact)).collect();
    facts.extend(settled);
    // A hole that has its peg needs none that are struck out, unless that is the supposition.
    let is_filled =
        |hole| facts.iter().any(|fact| matches!(fact, Fact::Is(own, _) if *own == hole));
    let is_drawn = |&(place, &fact): &(usize, &Fact)| {
        is_supposed && place == 0 || !matches!(fact, Fact::IsNot(hole, _) if is_filled(hole))
    };
    let drawn: Vec<(usize, &Fact)> = facts.iter().enumerate().filter(is_drawn).collect();
    let ghost = |(index, &(place, &fact)): (usize, &(usize, &Fact))| {
        let beside = |some: &[(usize, &Fact)]| {
            int(some.iter().filter(|(_, other)| other.hole() == fact.hole()).count())
        };
        let is_news = picture.clash.is_none() && picture.news.contains(&fact);
        let mut look = look_of(fact, if is_news { Emphasis::News } else { Emphasis::Plain });
        if matches!(fact, Fact::Is(..)) && (is_supposed || !is_news) {
            look.sign = PegSign::None;
        }
        if is_supposed && place == 0 {
            look.count = format!("{}?", look.count).into();
        }
        Ghost {
            peg: peg(rules, fact.colour()),
            hole: fact.hole().map_or(-1, int),
            slot: beside(&drawn[..index]),
            slots: beside(&drawn),
            faint: is_supposed && place < own
                || matches!(fact, Fact::IsNot(..) | Fact::AtMost(_, 0)),
            look,
        }
    };
    drawn.iter().enumerate().map(ghost).collect()
}

fn look_of(fact: Fact, emphasis: Emphasis) -> PegLook {
    let (sign, count) = match fact {
        Fact::Is(..) => (PegSign::Right, Count::default()),
        Fact::IsNot(..) => (PegSign::NotHere, Count::default()),
        Fact::AtMost(_, 0) => (PegSign::Out, Count::default()),
        Fact::AtMost(_, most) => (PegSign::None, Count { least: 0, most: Some(most) }),
        Fact::AtLeast(_, least) => (PegSign::Present, Count { least, most: None }),
    };
    PegLook { emphasis, sign, count: notes::count_sign(count).into() }
}
