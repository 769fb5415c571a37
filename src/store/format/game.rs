//! One game as it is saved: its rules, its deal and its moves.

use std::{collections::HashSet, sync::Arc};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    json::Hex,
    rules::{SavedCardMatchChoice, SavedMastermindChoice},
    veil::{unveil, veil},
};
use crate::{
    card_match::{self, Word},
    deal::{Choice, Deal},
    mastermind::{self, Code, Colour, Grade, Puzzle},
    player::{Breaker, GameId, Origin, Played, Source},
};

/// Lets the games of a long history share their words.
pub type Words = HashSet<Arc<Word>>;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedOrigin {
    Fresh,
    Seed,
    Code,
    Replay,
    Daily(Date),
    Late(Date),
    /// A person set the code. A game that the computer guesses is a `SavedMaking`.
    Friend,
}

impl SavedOrigin {
    pub fn of(source: Source) -> Self {
        match source {
            Source::Dealt(_, Origin::Fresh) => Self::Fresh,
            Source::Dealt(_, Origin::Seed) => Self::Seed,
            Source::Dealt(_, Origin::Code) => Self::Code,
            Source::Dealt(_, Origin::Replay) => Self::Replay,
            Source::Dealt(_, Origin::Daily(date)) => Self::Daily(date),
            Source::Dealt(_, Origin::Late(date)) => Self::Late(date),
            Source::SetByHand(..) => Self::Friend,
        }
    }

    fn source(self, deal: Deal) -> Option<Source> {
        let origin = match (self, deal.choice) {
            (Self::Fresh, _) => Origin::Fresh,
            (Self::Seed, _) => Origin::Seed,
            (Self::Code, _) => Origin::Code,
            (Self::Replay, _) => Origin::Replay,
            (Self::Daily(date), _) => Origin::Daily(date),
            (Self::Late(date), _) => Origin::Late(date),
            (Self::Friend, Choice::Mastermind(choice)) => {
                return Some(Source::SetByHand(choice.rules, Breaker::Friend));
            }
            (Self::Friend, _) => return None,
        };
        Some(Source::Dealt(deal, origin))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum SavedGame {
    Mastermind {
        rules: SavedMastermindChoice,
        seed: Hex,
        skip: u8,
        secret: String,
        guesses: Vec<String>,
        gave_up: bool,
    },
    CardMatch {
        rules: SavedCardMatchChoice,
        seed: Hex,
        /// Sorted, so that their order tells nothing.
        words: Vec<SavedWord>,
        layout: String,
        flips: Vec<u8>,
        #[serde(default)]
        out_of_time: bool,
    },
    Puzzle {
        grade: Grade,
        seed: Hex,
        secret: String,
        /// So many of the guesses came with it.
        given: usize,
        guesses: Vec<String>,
        gave_up: bool,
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
    pub fn of(id: GameId, source: Source, played: &Played) -> Self {
        // The format wants a seed for a code that a person set, too. It is never read.
        let deal = source.deal().unwrap_or(Deal::new(source.choice(), 0));
        let seed = Hex(deal.seed);
        match (deal.choice, played) {
            (Choice::Mastermind(choice), Played::Mastermind(game)) => Self::Mastermind {
                rules: SavedMastermindChoice::of(choice),
                seed,
                skip: deal.skip,
                secret: veiled_secret(id, game),
                guesses: guesses(game),
                gave_up: game.was_given_up(),
            },
            (Choice::Puzzle(grade), Played::Mastermind(game)) => Self::Puzzle {
                grade,
                seed,
                secret: veiled_secret(id, game),
                given: Puzzle::given_rows(game),
                guesses: guesses(game),
                gave_up: game.was_given_up(),
            },
            (Choice::CardMatch(choice), Played::CardMatch(game)) => {
                let mut words: Vec<&Word> = game.cards().iter().map(Arc::as_ref).collect();
                words.sort_unstable();
                words.dedup();
                let place = |card: &Arc<Word>| words.partition_point(|word| *word < card) as u8;
                Self::CardMatch {
                    rules: SavedCardMatchChoice::of(choice),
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

    pub fn replay(
        self,
        id: GameId,
        origin: SavedOrigin,
        known: &mut Words,
    ) -> Option<(Source, Played)> {
        let (deal, played) = self.replay_moves(id, known)?;
        Some((origin.source(deal)?, played))
    }

    fn replay_moves(self, id: GameId, known: &mut Words) -> Option<(Deal, Played)> {
        match self {
            Self::Mastermind { rules, seed, skip, secret, guesses, gave_up } => {
                let choice = rules.check()?;
                let game = replay_board(id, choice.rules, &secret, &guesses, gave_up)?;
                let deal = Deal { choice: Choice::Mastermind(choice), seed: seed.0, skip };
                Some((deal, Played::Mastermind(game)))
            }
            Self::Puzzle { grade, seed, secret, given, guesses, gave_up } => {
                let game =
                    replay_board(id, Puzzle::rules(grade, given)?, &secret, &guesses, gave_up)?;
                let is_whole = game.first_rounds(given).rows().len() == given;
                is_whole
                    .then_some((Deal::new(Choice::Puzzle(grade), seed.0), Played::Mastermind(game)))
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
                Some((Deal::new(Choice::CardMatch(choice), seed.0), Played::CardMatch(game)))
            }
        }
    }
}

fn veiled_secret(id: GameId, game: &mastermind::Game) -> String {
    veil(id, game.secret().pegs().iter().map(|peg| peg.key()))
}

fn guesses(game: &mastermind::Game) -> Vec<String> {
    game.rows().iter().map(|row| row.guess.to_string()).collect()
}

fn replay_board(
    id: GameId,
    rules: mastermind::Rules,
    secret: &str,
    guesses: &[String],
    gave_up: bool,
) -> Option<mastermind::Game> {
    let pegs: Option<Vec<Colour>> = unveil(id, secret)?.into_iter().map(Colour::from_key).collect();
    let mut game = mastermind::Game::new(rules, Code::new(&pegs?).ok()?).ok()?;
    for guess in guesses {
        game.guess(guess.parse().ok()?).ok()?;
    }
    if gave_up {
        game.give_up();
    }
    Some(game)
}

fn share(known: &mut Words, word: Word) -> Arc<Word> {
    known.get(&word).cloned().unwrap_or_else(|| {
        let word = Arc::new(word);
        known.insert(word.clone());
        word
    })
}
