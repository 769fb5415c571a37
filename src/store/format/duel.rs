//! A game in which the player makes the code, as it is saved.

use serde::{Deserialize, Serialize};

use super::{
    Hex,
    rules::SavedBoardRules,
    slot::SavedDraft,
    veil::{unveil, veil},
};
use crate::{
    deal::{Deal, MastermindChoice},
    mastermind::{Duel, Mark, Marks, Row},
    player::{ActiveGame, GameId, Origin, Play},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel {
    id: Hex,
    for_friend: bool,
    rules: SavedBoardRules,
    /// The code, whole or in the making, as a veiled row.
    code: String,
    set: bool,
    rows: Vec<(String, String)>,
    guess: Option<String>,
    correcting: Option<usize>,
    marks: String,
}

impl SavedDuel {
    pub fn of(table: &ActiveGame) -> Option<Self> {
        let duel = table.duel()?;
        let code =
            duel.setting().map_or_else(|| SavedDraft::of_code(duel.secret()), SavedDraft::of);
        Some(Self {
            id: Hex(table.id),
            for_friend: table.origin == Origin::Friend,
            rules: SavedBoardRules::of(MastermindChoice {
                rules: duel.rules(),
                ..MastermindChoice::default()
            }),
            code: veil(table.game_id(), super::line(&code)),
            set: duel.setting().is_none(),
            rows: duel
                .rows()
                .iter()
                .map(|row| (row.guess.to_string(), row.marks.to_string()))
                .collect(),
            guess: duel.next_guess().map(|guess| guess.to_string()),
            correcting: duel.correcting(),
            marks: duel.marks().iter().map(|mark| mark.letter()).collect(),
        })
    }

    pub fn replay(self) -> Option<ActiveGame> {
        let choice = self.rules.check()?;
        let code = unveil(GameId { table: self.id.0, game: 0 }, &self.code)?;
        let mut duel = Duel::new(choice.rules);
        *duel.setting_mut()? =
            serde_json::from_slice::<SavedDraft>(&code).ok()?.replay(choice.rules)?;
        if self.set {
            duel.set_code().ok().filter(|()| !self.for_friend)?;
        }
        let marks = |text: &str| text.chars().map(Mark::from_letter).collect::<Option<Vec<Mark>>>();
        let row = |(guess, given): &(String, String)| {
            Some(Row {
                guess: guess.parse().ok()?,
                marks: Marks::given(&marks(given)?, choice.rules.marking()),
            })
        };
        let mut duel = duel.with_rows(self.rows.iter().map(row).collect::<Option<_>>()?)?;
        if let Some(guess) = self.guess {
            duel.take_guess(guess.parse().ok()?);
        }
        duel.correct(self.correcting.unwrap_or(usize::MAX));
        marks(&self.marks)?.into_iter().for_each(|mark| duel.add_mark(mark));
        let origin = if self.for_friend { Origin::Friend } else { Origin::Computer };
        Some(ActiveGame::with(self.id.0, Deal::new(choice.into(), 0), origin, Play::Duel(duel)))
    }
}
