//! The statistics and the hall of fame.

use std::collections::{BTreeMap, BTreeSet};

use super::{App, Browse, Dialog, Naming, Screen};
use crate::{
    deal::Choice,
    player::{History, RuleSet, Statistics},
};

const PAGE: usize = 20;

/// What the two screens show. It is worked out when they open, not at every move.
#[derive(Clone, Debug)]
pub struct Records {
    pub rules: RuleSet,
    /// The rules of this game that can be stepped through.
    pub choices: Vec<RuleSet>,
    /// How many past games are listed.
    pub listed: usize,
    figures: BTreeMap<RuleSet, Statistics>,
}

impl Default for Records {
    fn default() -> Self {
        let rules = RuleSet::of(Choice::usual(Default::default()));
        Self { rules, choices: Vec::new(), listed: PAGE, figures: BTreeMap::new() }
    }
}

impl Records {
    pub fn statistics(&self) -> Option<&Statistics> {
        self.figures.get(&self.rules)
    }
}

impl App {
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Until then, the history has only the games of this run.
    pub fn history_is_loaded(&self) -> bool {
        self.history_loaded
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The place in the hall of fame of the game on the screen.
    pub fn rank(&self) -> Option<usize> {
        let table = self.table().filter(|_| self.history_loaded)?;
        self.history.rank(RuleSet::of(table.deal.choice), table.game_id())
    }

    pub(super) fn see_rank(&mut self) {
        if self.profile().named {
            self.open(Screen::HallOfFame);
        } else {
            self.dialog = Some(Dialog::Name(Naming::ForHall, None));
        }
    }

    pub(super) fn take_history(&mut self, loaded: History) {
        // A past game's index is about to change.
        if let Some(place) = self.trail.iter().position(|screen| matches!(screen, Screen::Past(_)))
        {
            self.trail.truncate(place);
        }
        let of_this_run = std::mem::take(&mut self.history);
        self.take_history_of_household(loaded);
        of_this_run.into_records().into_iter().for_each(|record| self.history.add(record));
        self.history_loaded = true;
        self.refresh_records();
    }

    /// Leaves out the games of profiles that have been deleted.
    pub(super) fn take_history_of_household(&mut self, history: History) {
        self.history = history.only(|id| self.household.profiles.contains_key(&id));
    }

    pub(super) fn open_records(&mut self, screen: Screen) {
        let last = self.settings().last_choice(self.profile().last_played.kind);
        self.records.rules =
            RuleSet::of(self.table_at_hand().map_or(last, |table| table.deal.choice));
        self.records.listed = PAGE;
        self.work_out_records(screen);
    }

    pub(super) fn refresh_records(&mut self) {
        self.work_out_records(self.screen());
    }

    pub(super) fn browse(&mut self, step: Browse) {
        let Records { rules, choices, listed, .. } = &self.records;
        let place = choices.iter().position(|choice| choice == rules).unwrap_or(0);
        let after = |steps: usize| choices.iter().cycle().nth(place + steps).unwrap_or(rules);
        (self.records.rules, self.records.listed) = match step {
            Browse::Game(kind) => (RuleSet::of(self.settings().last_choice(kind)), PAGE),
            Browse::NextRules => (*after(1), PAGE),
            Browse::PreviousRules => (*after(choices.len().saturating_sub(1)), PAGE),
            Browse::MoreGames => (*rules, listed + PAGE),
        };
        if matches!(step, Browse::Game(_)) {
            self.refresh_records();
        }
    }

    fn work_out_records(&mut self, screen: Screen) {
        let records = &mut self.records;
        let mut choices: BTreeSet<RuleSet> = match screen {
            Screen::Statistics => {
                records.figures = Statistics::all(&self.history, self.current);
                records.figures.keys().copied().collect()
            }
            Screen::HallOfFame => {
                records.rules = records.rules.in_hall();
                self.history.halls().collect()
            }
            _ => return,
        };
        choices.insert(records.rules);
        records.choices =
            choices.into_iter().filter(|c| c.kind() == records.rules.kind()).collect();
    }
}
