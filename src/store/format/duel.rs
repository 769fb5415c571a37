//! The players and the score of a duel. They are saved beside its game.

use serde::{Deserialize, Serialize};

use super::json::Hex;
use crate::{
    mastermind::Score,
    player::{Duel, Duellist, Name, ProfileId},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel {
    players: [SavedDuellist; 2],
    games: u8,
    points: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedDuellist {
    Profile(Hex),
    Guest(Option<String>),
    Careless,
    Perfect,
}

impl SavedDuel {
    pub fn of(duel: &Duel) -> Self {
        let players = duel.players.each_ref().map(|player| match player {
            Duellist::Profile(id) => SavedDuellist::Profile(Hex(id.0)),
            Duellist::Guest(name) => SavedDuellist::Guest(name.as_ref().map(Name::to_string)),
            Duellist::CarelessComputer => SavedDuellist::Careless,
            Duellist::PerfectComputer => SavedDuellist::Perfect,
        });
        Self { players, games: duel.score.games(), points: duel.score.points().to_vec() }
    }

    pub fn check(self) -> Option<Duel> {
        let players = self.players.map(|player| match player {
            SavedDuellist::Profile(id) => Duellist::Profile(ProfileId(id.0)),
            SavedDuellist::Guest(name) => {
                Duellist::Guest(name.and_then(|name| Name::new(&name).ok()))
            }
            SavedDuellist::Careless => Duellist::CarelessComputer,
            SavedDuellist::Perfect => Duellist::PerfectComputer,
        });
        let score = Score::new(self.games, self.points)?;
        (!players[0].is_computer()).then_some(Duel { players, score })
    }
}
