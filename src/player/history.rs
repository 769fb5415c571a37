//! Every game that has ended, and what is looked up in them while playing: the hall of fame
//! and the daily puzzles. Both are kept up as games come, so no move has to read them all.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

use super::{
    household::Household,
    record::{GameId, Outcome, Record, RecordKey},
    rule_set::RuleSet,
    source::Origin,
};
use crate::{
    card_match::Level,
    deal::{GameKind, ProfileId},
    mastermind,
};

const HALL_SIZE: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// In the order of play. The maps below hold indexes into it.
    records: Vec<Record>,
    indexes: HashMap<RecordKey, usize>,
    halls: HashMap<RuleSet, Vec<usize>>,
    first_goes: HashMap<(ProfileId, Date, GameKind), usize>,
    counts: HashMap<ProfileId, usize>,
    codes_broken: HashMap<ProfileId, usize>,
    stars: HashMap<(ProfileId, Level), u8>,
    /// The deleted profiles. They have no place in a hall until they are brought back.
    unranked: BTreeSet<ProfileId>,
}

impl History {
    /// An empty history, in whose halls these deleted profiles get no place.
    pub fn with_unranked(unranked: BTreeSet<ProfileId>) -> Self {
        Self { unranked, ..Self::default() }
    }

    /// Adds the newest game, unless it is here already.
    pub fn add(&mut self, record: Record) {
        let index = self.records.len();
        if *self.indexes.entry(record.key()).or_insert(index) != index {
            return;
        }
        for player in record.players() {
            *self.counts.entry(player).or_default() += 1;
        }
        if record.mastermind().is_some() && record.outcome() == Outcome::Won {
            *self.codes_broken.entry(record.starter).or_default() += 1;
        }
        if let Some((level, stars)) = record.stars() {
            let best = self.stars.entry((record.starter, level)).or_default();
            *best = stars.max(*best);
        }
        if let Some(date) = record.source.daily() {
            self.first_goes
                .entry((record.starter, date, record.rule_set().kind()))
                .or_insert(index);
        }
        if record.is_ranked()
            && record.outcome() == Outcome::Won
            && !self.unranked.contains(&record.starter)
        {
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

    pub fn get(&self, key: RecordKey) -> Option<&Record> {
        self.indexes.get(&key).map(|&index| &self.records[index])
    }

    /// Drops each game of which no player exists any more, and keeps deleted profiles out of the halls.
    pub fn follow(&mut self, household: &Household) {
        let is_kept = |record: &Record| record.keeper(|id| household.has(id)).is_some();
        let unranked = household.deleted();
        if unranked != self.unranked || !self.records.iter().all(is_kept) {
            let old = std::mem::replace(self, Self::with_unranked(unranked));
            old.records.into_iter().filter(is_kept).for_each(|record| self.add(record));
        }
    }

    pub fn into_records(self) -> Vec<Record> {
        self.records
    }

    pub fn count(&self, profile: ProfileId) -> usize {
        self.counts.get(&profile).copied().unwrap_or(0)
    }

    pub fn codes_broken(&self, profile: ProfileId) -> usize {
        self.codes_broken.get(&profile).copied().unwrap_or(0)
    }

    /// The Mastermind game that this one was a second go at.
    pub fn first_line(&self, again: &Record) -> Option<&Record> {
        let game = again.mastermind().filter(|_| !again.source.is_puzzle())?;
        let is_original = |record: &&Record| {
            let is_same = |old: &mastermind::Game| match again.source.origin() {
                Some(_) => record.source.deal() == again.source.deal(),
                None => {
                    (old.secret(), old.rows().first()) == (game.secret(), game.rows().first())
                        && record.source == again.source
                }
            };
            record.source.origin() != Some(Origin::Replay)
                && record.mastermind().is_some_and(is_same)
        };
        let earlier =
            &self.records[..self.indexes.get(&again.key()).copied().unwrap_or(self.records.len())];
        let may_be_again = again.source.origin().is_none_or(|origin| origin == Origin::Replay);
        may_be_again.then(|| earlier.iter().rfind(is_original))?
    }

    /// The games that would go with this profile: those that no other one that exists played.
    pub fn count_kept_only_by(
        &self,
        profile: ProfileId,
        exists: impl Fn(ProfileId) -> bool,
    ) -> usize {
        let own = self.records.iter().filter(|record| record.players().any(|id| id == profile));
        own.filter(|record| record.keeper(|id| id != profile && exists(id)).is_none()).count()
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

    /// The last level that is unlocked. Each win unlocks the next one.
    pub fn highest_level(&self, profile: ProfileId) -> Level {
        let won = Level::all().filter(|&level| self.stars(profile, level) > 0).last();
        won.map_or(Level::FIRST, |won| won.next().unwrap_or(won))
    }

    pub fn first_go(&self, profile: ProfileId, date: Date, kind: GameKind) -> Option<&Record> {
        self.first_goes.get(&(profile, date, kind)).map(|&index| &self.records[index])
    }

    /// The first goes at a day's games that were won.
    pub fn daily_wins(&self, profile: ProfileId, date: Date) -> impl Iterator<Item = &Record> {
        let goes =
            GameKind::ALL.into_iter().filter_map(move |kind| self.first_go(profile, date, kind));
        goes.filter(|record| record.outcome() == Outcome::Won)
    }

    /// The days in a row on which the first go at one of that day's games was a win. Today
    /// does not end a streak before it is over.
    pub fn streak(&self, profile: ProfileId, today: Date) -> usize {
        let last_day = if self.counts_for_streak(profile, today) {
            Some(today)
        } else {
            today.yesterday().ok()
        };
        let days = std::iter::successors(last_day, |date| date.yesterday().ok());
        days.take_while(|&date| self.counts_for_streak(profile, date)).count()
    }

    pub fn best_streak(&self, profile: ProfileId) -> usize {
        let days = self
            .first_goes
            .keys()
            .filter(|(player, ..)| *player == profile)
            .map(|&(_, date, _)| date);
        let ends = days.filter(|date| {
            !date.tomorrow().is_ok_and(|next| self.counts_for_streak(profile, next))
        });
        ends.map(|date| self.streak(profile, date)).max().unwrap_or(0)
    }

    fn counts_for_streak(&self, profile: ProfileId, date: Date) -> bool {
        self.daily_wins(profile, date)
            .any(|record| record.source.origin() == Some(Origin::Daily(date)))
    }
}
