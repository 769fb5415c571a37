//! A game in which the player makes the code, as it is saved.

use serde::{Deserialize, Serialize};

use super::{
    draft::SavedDraft,
    json::{Hex, line},
    rules::SavedMastermindChoice,
    veil::{unveil, veil},
};
use crate::{
    deal::MastermindChoice,
    mastermind::{Making, Mark, Marks, Row},
    player::{ActiveGame, Breaker, GameId, Play, Source},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedMaking {
    id: Hex,
    for_friend: bool,
    rules: SavedMastermindChoice,
    /// The code, whole or in the making, as a veiled row.
    code: String,
    set: bool,
    rows: Vec<(String, String)>,
    guess: Option<String>,
    correcting: Option<usize>,
    marks: String,
}

impl SavedMaking {
    pub fn of(game: &ActiveGame) -> Option<Self> {
        let making = game.making()?;
        let code =
            making.setting().map_or_else(|| SavedDraft::of_code(making.secret()), SavedDraft::of);
        Some(Self {
            id: Hex(game.number),
            for_friend: game.source.breaker() == Some(Breaker::Friend),
            rules: SavedMastermindChoice::of(MastermindChoice::one_game(making.rules())),
            code: veil(game.game_id(), line(&code)),
            set: making.setting().is_none(),
            rows: making
                .rows()
                .iter()
                .map(|row| (row.guess.to_string(), row.marks.to_string()))
                .collect(),
            guess: making.next_guess().map(|guess| guess.to_string()),
            correcting: making.correcting(),
            marks: making.marks().iter().map(|mark| mark.letter()).collect(),
        })
    }

    pub fn replay(self) -> Option<ActiveGame> {
        let choice = self.rules.check()?;
        let code = unveil(GameId { number: self.id.0, index: 0 }, &self.code)?;
        let mut making = Making::new(choice.rules);
        *making.setting_mut()? =
            serde_json::from_slice::<SavedDraft>(&code).ok()?.replay(choice.rules)?;
        if self.set {
            making.set_code().ok().filter(|()| !self.for_friend)?;
        }
        let marks = |text: &str| text.chars().map(Mark::from_letter).collect::<Option<Vec<Mark>>>();
        let row = |(guess, given): &(String, String)| {
            Some(Row {
                guess: guess.parse().ok()?,
                marks: Marks::given(&marks(given)?, choice.rules.marking()),
            })
        };
        let mut making = making.with_rows(self.rows.iter().map(row).collect::<Option<_>>()?)?;
        if let Some(guess) = self.guess {
            making.take_guess(guess.parse().ok()?);
        }
        if let Some(row) = self.correcting {
            making.correct(row);
        }
        for mark in marks(&self.marks)? {
            making.add_mark(mark);
        }
        let breaker = if self.for_friend { Breaker::Friend } else { Breaker::Computer };
        Some(ActiveGame::new(
            self.id.0,
            Source::SetByHand(choice.rules, breaker),
            Play::Making(making),
        ))
    }
}
