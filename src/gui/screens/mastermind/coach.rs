//! Hints, the best guess and coach mode.

use slint::ComponentHandle;

use crate::{
    app::{App, CoachRequest, CoachView, HintEvent, HintView, MastermindEvent, News, Remark},
    gui::{
        convert::{int, refill},
        link::Link,
        ui::{AppWindow, CardKind, CardWord, CoachAdapter, MastermindAdapter, Remark as Said},
    },
    mastermind::{
        Colour, Refusal,
        logic::Position,
        reason::{Hint, Page, Picture},
    },
    player::ActiveGame,
    wording::{Card, Words},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let coach = window.global::<CoachAdapter>();
    coach.on_hint(link.sender(MastermindEvent::AskCoach(CoachRequest::Hint)));
    coach.on_best_guess(link.sender(MastermindEvent::AskCoach(CoachRequest::BestGuess)));
    coach.on_toggle_mode(link.sender(MastermindEvent::AskCoach(CoachRequest::ToggleCoachMode)));
    coach.on_walk(link.sender(HintEvent::Walk));
    coach.on_go_back(link.sender(HintEvent::Back));
    coach.on_close_hint(link.sender(HintEvent::Close));
}

/// Returns what its card points to.
pub fn show(window: &AppWindow, app: &App) -> Picture {
    let (coach, board) = (window.global::<CoachAdapter>(), window.global::<MastermindAdapter>());
    let view = app.coach();
    coach.set_mode(app.settings().coach_mode);
    let counts = view.codes_left().into_iter().map(|count| count.map_or(0, int));
    coach.set_counts(refill(coach.get_counts(), counts));
    show_remark(&coach, &view);

    let (kind, card) = card(app).unwrap_or_default();
    coach.set_card(kind);
    let rules = app.game().and_then(ActiveGame::series).map(|series| series.game().rules());
    let words = Words::for_rules(app.language(), rules.unwrap_or_default());
    let with_pegs = |text| {
        let word = |(text, colour): (&str, Option<Colour>)| CardWord {
            text: text.into(),
            peg: colour.map_or(0, |colour| colour.key().into()),
        };
        words.with_colours(text).into_iter().map(word)
    };
    coach.set_title_words(refill(coach.get_title_words(), with_pegs(&card.title)));
    coach.set_text_words(refill(coach.get_text_words(), with_pegs(&card.text)));
    coach.set_title(card.title.as_str().into());
    coach.set_text(card.text.as_str().into());
    coach.set_lesson(card.technique.map_or(0, |lesson| lesson as i32));
    coach.set_technique(
        card.technique.map(|lesson| words.technique(lesson)).unwrap_or_default().into(),
    );
    coach.set_can_go_back(matches!(app.hint(), Some(HintView::Shown(_, Page::Link(1..)))));
    coach.set_walking(app.walked().is_some());

    let (row, ruling) = app.game().and_then(|game| ruling(app, game)).unzip();
    let pointed: Vec<usize> = row
        .map_or_else(|| card.picture.rows.iter().map(|&(row, _)| row).collect(), |row| vec![row]);
    let top = pointed.iter().copied().max();
    // Rings take the place of frames.
    let is_framed =
        |own| pointed.contains(&own) && (row.is_some() || card.picture.grounds.is_none());
    board.set_ruling(ruling.unwrap_or_default().into());
    board.set_lit(refill(board.get_lit(), (0..top.map_or(0, |top| top + 1)).map(is_framed)));
    board.set_top_lit(top.map_or(-1, int));
    card.picture
}

fn card(app: &App) -> Option<(CardKind, Card)> {
    if let Some(exercise) = app.exercise() {
        return Some((CardKind::Lesson, Words::of(app.language()).exercise(exercise)));
    }
    let HintView::Shown(hint, page) = app.hint()? else {
        return Some((CardKind::Thinking, Card::default()));
    };
    let kind = match (hint, page, hint.page_after(page)) {
        (_, Page::Where, Some(_)) => CardKind::Where,
        (_, _, Some(_)) => CardKind::Link,
        (Hint::Step(_) | Hint::WrongNote(_), ..) => CardKind::Conclusion,
        (Hint::Solved(_) | Hint::UnsureNote(_) | Hint::Nothing, ..) => CardKind::LastWord,
    };
    let game = app.game()?.series()?.game();
    Some((
        kind,
        Words::for_rules(app.language(), game.rules()).hint(
            &Position::new(game.rules(), game.rows()),
            hint,
            page,
        ),
    ))
}

/// The row that rules out a guess which was refused, or the answer to a puzzle, and why.
fn ruling(app: &App, active: &ActiveGame) -> Option<(usize, String)> {
    let (game, draft) = active.series().map(|series| (series.game(), series.draft()))?;
    let guess = match app.feedback().news {
        Some(News::Refused(Refusal::RuledOut(_))) => draft.code().ok()?,
        _ => game.rows().last().filter(|_| active.hides_its_answer())?.guess,
    };
    let row = game.rules().ruling_out(guess, game.rows())?;
    let words = Words::for_rules(app.language(), game.rules());
    Some((row, words.ruled_out(game.rules(), guess, row, game.rows()[row])))
}

fn show_remark(coach: &CoachAdapter, view: &CoachView) {
    let rows = view.contradiction().unwrap_or_default();
    let (said, number) = match view.remark() {
        _ if !rows.is_empty() => (Said::Contradiction, 0),
        None => (Said::None, 0),
        Some(Remark::Thinking) => (Said::Thinking, 0),
        Some(Remark::CodesLeft(count)) => (Said::CodesLeft, int(count)),
        Some(Remark::RuledOutBy(row)) => (Said::RuledOut, int(row + 1)),
        Some(Remark::Advice(advice)) => {
            coach.set_proven(advice.proven);
            (if advice.could_win { Said::Guess } else { Said::Probe }, int(advice.codes_left))
        }
    };
    coach.set_remark(said);
    coach.set_number(number);
    let rounds: Vec<String> = rows.iter().map(|row| (row + 1).to_string()).collect();
    let (last, earlier) =
        rounds.split_last().map_or(("", &[][..]), |(last, earlier)| (last, earlier));
    coach.set_earlier_rounds(earlier.join(", ").into());
    coach.set_last_round(last.into());
}
