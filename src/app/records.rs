//! The history, and what the statistics and the hall of fame show of it.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    accuracy::Accuracy,
    mastermind::{Answer, Question},
    screen::Screen,
};
use crate::{
    deal::{Choice, GameKind},
    player::{History, Household, Outcome, Profile, Record, RuleSet, Statistics},
};

/// The past games that are listed at first, and that each "Show more" adds.
const PAGE: usize = 20;
/// The latest games whose accuracy is shown.
const REVIEWED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsEvent {
    ChooseGame(GameKind),
    NextRules,
    PreviousRules,
    MoreGames,
}

#[derive(Clone, Debug)]
pub struct Records {
    history: History,
    is_loaded: bool,
    /// The rest is worked out when one of the two screens opens, not at every move.
    rules: RuleSet,
    choices: Vec<RuleSet>,
    listed: usize,
    figures: BTreeMap<RuleSet, Statistics>,
    accuracy: Accuracy,
}

impl Default for Records {
    fn default() -> Self {
        Self {
            history: History::default(),
            is_loaded: false,
            rules: RuleSet::of(Choice::usual(GameKind::Mastermind)),
            choices: Vec::new(),
            listed: PAGE,
            figures: BTreeMap::new(),
            accuracy: Accuracy::default(),
        }
    }
}

impl Records {
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Until then, the history has only the games of this run.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// The rules that the screen is about.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The rules of the same game that can be stepped through.
    pub fn choices(&self) -> &[RuleSet] {
        &self.choices
    }

    pub fn statistics(&self) -> Option<&Statistics> {
        self.figures.get(&self.rules)
    }

    /// The past games on the screen, the newest first.
    pub fn listed_games(&self) -> impl Iterator<Item = &Record> {
        let indexes = self.statistics().into_iter().flat_map(|figures| figures.games.iter().rev());
        indexes.take(self.listed).filter_map(|&index| self.history.records().get(index))
    }

    /// The latest Mastermind games that were played to their end without hints, the oldest first.
    pub fn reviewed_games(&self) -> Vec<&Record> {
        let figures = self.statistics().filter(|_| self.rules.kind() == GameKind::Mastermind);
        let counted = figures.into_iter().flat_map(|figures| figures.counted.iter().rev());
        let is_own_work = |record: &&Record| {
            !record.helped && record.moves() > 0 && record.outcome() != Outcome::Abandoned
        };
        let mut games: Vec<&Record> = counted
            .filter_map(|&index| self.history.records().get(index))
            .filter(is_own_work)
            .take(REVIEWED)
            .collect();
        games.reverse();
        games
    }

    pub fn accuracy(&self) -> &Accuracy {
        &self.accuracy
    }

    pub fn question(&self) -> Option<Question> {
        self.accuracy.question(&self.reviewed_games())
    }

    pub fn take_answer(&mut self, question: &Question, answer: &Answer) {
        let mut accuracy = std::mem::take(&mut self.accuracy);
        accuracy.take_answer(question, answer, &self.reviewed_games());
        self.accuracy = accuracy;
    }

    pub fn handle(&mut self, event: RecordsEvent, screen: Screen, profile: &Profile) {
        match event {
            RecordsEvent::ChooseGame(kind) => {
                self.open(screen, profile.last_choices.of(kind), profile);
                self.prefer_played_rules(screen, Some(kind), profile);
            }
            RecordsEvent::NextRules => self.step_rules(1),
            RecordsEvent::PreviousRules => self.step_rules(self.choices.len().saturating_sub(1)),
            RecordsEvent::MoreGames => self.listed += PAGE,
        }
    }

    /// Starts on the rules of this choice.
    pub fn open(&mut self, screen: Screen, choice: Choice, profile: &Profile) {
        self.rules = RuleSet::of(choice);
        self.listed = PAGE;
        self.work_out(screen, profile);
    }

    /// A screen that would be empty turns to the rules of its newest game, of one kind or any.
    pub fn prefer_played_rules(
        &mut self,
        screen: Screen,
        kind: Option<GameKind>,
        profile: &Profile,
    ) {
        let is_wanted = |rules: &RuleSet| kind.is_none_or(|kind| kind == rules.kind());
        let has_hall = |rules: &RuleSet| self.history.hall(*rules).next().is_some();
        let newest = match screen {
            Screen::Statistics if self.statistics().is_none() => {
                let played = self.figures.iter().filter(|(rules, _)| is_wanted(rules));
                played.max_by_key(|(_, figures)| figures.games.last()).map(|(&rules, _)| rules)
            }
            Screen::HallOfFame if !has_hall(&self.rules) => {
                let played = self.history.records().iter().rev().map(Record::rule_set);
                played.filter(is_wanted).find(has_hall)
            }
            _ => None,
        };
        if let Some(rules) = newest {
            self.rules = rules;
            self.work_out(screen, profile);
        }
    }

    /// Does nothing for another screen than the two.
    pub fn work_out(&mut self, screen: Screen, profile: &Profile) {
        let mut choices: BTreeSet<RuleSet> = match screen {
            Screen::Statistics => {
                self.figures = Statistics::all(&self.history, profile.id);
                self.figures.keys().copied().collect()
            }
            Screen::HallOfFame => {
                // Puzzles have no hall.
                let is_puzzle = self.rules.kind() == GameKind::Puzzle;
                self.rules = if is_puzzle {
                    RuleSet::of(profile.last_choices.mastermind.into())
                } else {
                    self.rules.in_hall()
                };
                self.history.halls().collect()
            }
            _ => return,
        };
        choices.insert(self.rules);
        self.choices = choices.into_iter().filter(|c| c.kind() == self.rules.kind()).collect();
    }

    pub fn add(&mut self, records: impl IntoIterator<Item = Record>) {
        for record in records {
            self.history.add(record);
        }
    }

    /// Takes the saved games. Those of this run come after them.
    pub fn take_loaded(&mut self, loaded: History) {
        let of_this_run = std::mem::replace(&mut self.history, loaded);
        self.add(of_this_run.into_records());
        self.is_loaded = true;
    }

    pub fn follow(&mut self, household: &Household) {
        self.history.follow(household);
    }

    fn step_rules(&mut self, steps: usize) {
        if let Some(place) = self.choices.iter().position(|&choice| choice == self.rules) {
            self.rules = self.choices[(place + steps) % self.choices.len()];
        }
        self.listed = PAGE;
    }
}
