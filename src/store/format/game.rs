//! One game as it is saved: its rules, its deal and its moves.

use std::{collections::HashSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Hex,
    rules::{SavedBoardRules, SavedGridRules},
    veil::{unveil, veil},
};
use crate::{
    card_match::{self, Word},
    deal::{Choice, Deal},
    mastermind::{self, Code, Colour},
    player::{GameId, Played},
};

/// Lets the games of a long history share their words.
pub type Words = HashSet<Arc<Word>>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum SavedGame {
    Mastermind {
        rules: SavedBoardRules,
        seed: Hex,
        skip: u8,
        secret: String,
        guesses: Vec<String>,
        gave_up: bool,
    },
    CardMatch {
        rules: SavedGridRules,
        seed: Hex,
        /// Sorted, so that their order tells nothing.
        words: Vec<SavedWord>,
        layout: String,
        flips: Vec<u8>,
        #[serde(default)]
        out_of_time: bool,
    },
}

/// Id and text, and for a picture its name and whether it stands alone.
#[derive(Serialize, Deserialize)]
pub struct SavedWord(
    String,
    String,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<(String, bool)>,
);

impl SavedWord {
    fn of(word: &Word) -> Self {
        Self(
            word.id.clone(),
            word.text.clone(),
            word.picture.clone().map(|name| (name, word.wordless)),
        )
    }

    fn word(self) -> Word {
        let (picture, wordless) = self.2.unzip();
        Word { id: self.0, text: self.1, picture, wordless: wordless == Some(true) }
    }
}

impl SavedGame {
    pub fn of(id: GameId, deal: Deal, played: &Played) -> Self {
        let seed = Hex(deal.seed);
        match (deal.choice, played) {
            (Choice::Mastermind(choice), Played::Board(game)) => Self::Mastermind {
                rules: SavedBoardRules::of(choice),
                seed,
                skip: deal.skip,
                secret: veil(id, game.secret().pegs().iter().map(|peg| peg.key())),
                guesses: game.rows().iter().map(|row| row.guess.to_string()).collect(),
                gave_up: game.was_given_up(),
            },
            (Choice::CardMatch(choice), Played::Cards(game)) => {
                let mut words: Vec<&Word> = game.cards().iter().map(Arc::as_ref).collect();
                words.sort_unstable();
                words.dedup();
                let place = |card: &Arc<Word>| words.partition_point(|word| *word < card) as u8;
                Self::CardMatch {
                    rules: SavedGridRules::of(choice),
                    seed,
                    layout: veil(id, game.cards().iter().map(place)),
                    words: words.into_iter().map(SavedWord::of).collect(),
                    out_of_time: game.is_out_of_time(),
                    flips: game.flips().to_vec(),
                }
            }
            _ => unreachable!("a game is dealt from its own deal"),
        }
    }

    pub fn replay(self, id: GameId, known: &mut Words) -> Option<(Deal, Played)> {
        match self {
            Self::Mastermind { rules, seed, skip, secret, guesses, gave_up } => {
                let choice = rules.check()?;
                let pegs: Option<Vec<Colour>> =
                    unveil(id, &secret)?.into_iter().map(Colour::from_key).collect();
                let mut game = mastermind::Game::new(choice.rules, Code::new(&pegs?).ok()?).ok()?;
                for guess in guesses {
                    game.guess(guess.parse().ok()?).ok()?;
                }
                if gave_up {
                    game.give_up();
                }
                let deal = Deal { choice: Choice::Mastermind(choice), seed: seed.0, skip };
                Some((deal, Played::Board(game)))
            }
            Self::CardMatch { rules, seed, words, layout, flips, out_of_time } => {
                let choice = rules.check()?;
                let words: Vec<Arc<Word>> =
                    words.into_iter().map(|saved| share(known, saved.word())).collect();
                let card = |place: u8| words.get(usize::from(place)).cloned();
                let cards = unveil(id, &layout)?.into_iter().map(card).collect::<Option<_>>()?;
                let mut game = card_match::Game::laid_out(choice.rules, cards)?;
                for card in flips {
                    game.flip(card.into()).ok()?;
                    game.hide();
                }
                if out_of_time {
                    game.run_out_of_time();
                }
                Some((Deal::new(Choice::CardMatch(choice), seed.0), Played::Cards(game)))
            }
        }
    }
}

fn share(known: &mut Words, word: Word) -> Arc<Word> {
    known.get(&word).cloned().unwrap_or_else(|| {
        let word = Arc::new(word);
        known.insert(word.clone());
        word
    })
}
