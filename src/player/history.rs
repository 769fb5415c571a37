//! Every game that has ended, and what is looked up in them while playing: the hall of fame
//! and the daily puzzles. Both are kept up as games come, so no move has to read them all.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use super::{GameId, Origin, Outcome, ProfileId, Record, RuleSet};
use crate::{card_match::Level, deal::GameKind};

const HALL_SIZE: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// Oldest first. The maps below hold indexes into it.
    records: Vec<Record>,
    ids: HashSet<(ProfileId, GameId)>,
    halls: HashMap<RuleSet, Vec<usize>>,
    first_goes: HashMap<(ProfileId, Date, GameKind), usize>,
    counts: HashMap<ProfileId, usize>,
    stars: HashMap<(ProfileId, Level), u8>,
}

impl FromIterator<Record> for History {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Self {
        let mut history = Self::default();
        records.into_iter().for_each(|record| history.add(record));
        history
    }
}

impl History {
    /// Adds the newest game, unless it is here already.
    pub fn add(&mut self, record: Record) {
        if !self.ids.insert((record.profile, record.id)) {
            return;
        }
        let index = self.records.len();
        record.players().for_each(|player| *self.counts.entry(player).or_default() += 1);
        if let Some((level, stars)) = record.stars() {
            let best = self.stars.entry((record.profile, level)).or_default();
            *best = stars.max(*best);
        }
        if let Origin::Daily(date) = record.origin {
            self.first_goes
                .entry((record.profile, date, record.rule_set().kind()))
                .or_insert(index);
        }
        if record.is_ranked() && record.outcome() == Outcome::Won {
            let hall = self.halls.entry(record.rule_set().in_hall()).or_default();
            // On a tie the newer win ranks higher.
            let rank = hall.partition_point(|&other| self.records[other].moves() < record.moves());
            hall.insert(rank, index);
            hall.truncate(HALL_SIZE);
        }
        self.records.push(record);
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Without the games of the other profiles.
    pub fn only(self, kept: impl Fn(ProfileId) -> bool) -> Self {
        if self.records.iter().all(|record| kept(record.profile)) {
            return self;
        }
        self.records.into_iter().filter(|record| kept(record.profile)).collect()
    }

    pub fn into_records(self) -> Vec<Record> {
        self.records
    }

    pub fn count(&self, profile: ProfileId) -> usize {
        self.counts.get(&profile).copied().unwrap_or(0)
    }

    /// The best wins under these rules, the best first.
    pub fn hall(&self, rules: RuleSet) -> impl Iterator<Item = &Record> {
        self.halls.get(&rules.in_hall()).into_iter().flatten().map(|&index| &self.records[index])
    }

    /// The rules whose table has an entry.
    pub fn halls(&self) -> impl Iterator<Item = RuleSet> {
        self.halls.keys().copied()
    }

    /// A game's place in the hall of fame, from 1.
    pub fn rank(&self, rules: RuleSet, id: GameId) -> Option<usize> {
        self.hall(rules).position(|record| record.id == id).map(|place| place + 1)
    }

    /// The most that a win of this level has earned, or 0.
    pub fn stars(&self, profile: ProfileId, level: Level) -> u8 {
        self.stars.get(&(profile, level)).copied().unwrap_or(0)
    }

    pub fn first_go(&self, profile: ProfileId, date: Date, kind: GameKind) -> Option<&Record> {
        self.first_goes.get(&(profile, date, kind)).map(|&index| &self.records[index])
    }

    /// The days in a row on which the first go at either daily puzzle was a win. Today
    /// does not end a streak before it is over.
    pub fn streak(&self, profile: ProfileId, today: Date) -> usize {
        let won = |&date: &Date| {
            let mut goes =
                GameKind::ALL.into_iter().filter_map(|k| self.first_go(profile, date, k));
            goes.any(|record| record.outcome() == Outcome::Won)
        };
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!won(&today))).take_while(won).count()
    }
}
