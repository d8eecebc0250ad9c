//! An offline table for a program with no threads, timers or files. Its owner brings the time and
//! the computer's replies, and keeps the records.

use std::{mem, time::Duration};

use gomoku_protocol::{Change, Event, Host, Offer, Refusal, Request, Round, Score, Session, Side};
use gomoku_records::Record;
use gomoku_rules::Game;
use web_time::Instant;

use super::{
    Command, Computer, EngineChoice, GameView, Mode, Name, News, OfflinePlan, Question, Reply,
    View, game_view::saved_game,
};
use crate::store::{unique_name, updated_record};

pub struct OfflineTable {
    host: Host,
    name: String,
    pair: [String; 2],
    computer: Option<Computer>,
    /// The name of the current game's record, and that record once the game has begun.
    record: (String, Option<Record>),
    /// The records that have changed, by name. One whose every step was taken back is `None`.
    unsaved: Vec<(String, Option<Record>)>,
    news: Vec<News>,
}

impl OfflineTable {
    /// `saved` is the record of the plan's game and its name, if there is one to go on with.
    pub fn new(plan: OfflinePlan, saved: Option<(String, Record)>, now: Instant) -> Self {
        let host = plan.host(Score::default(), Duration::ZERO, now);
        let OfflinePlan { name, computer, pair, .. } = plan;
        let record = saved.map_or((unique_name(), None), |(name, record)| (name, Some(record)));
        Self { host, name, pair, computer, record, unsaved: Vec::new(), news: Vec::new() }
    }

    pub fn computer(&self) -> Option<&Computer> {
        self.computer.as_ref()
    }

    pub fn record_name(&self) -> &str {
        &self.record.0
    }

    pub fn obey(&mut self, command: Command, now: Instant) {
        let obeyed = match command.clone() {
            Command::Answer(answer) => self.host.answer(answer, now),
            Command::Request(request) => self.host.request(request, now),
            Command::TogglePause => self.host.toggle_pause(now),
            Command::RetryComputer => self.host.set_stalled(false, now),
            Command::StartAgainst(_) => self.host.request(Request::Offer(Offer::Start), now),
            Command::TimeUsed { .. } | Command::Leave | Command::PutAside => Ok(()),
            Command::Claim
            | Command::Say(_)
            | Command::FindHost(_)
            | Command::SetSettings(_)
            | Command::Host(_)
            | Command::Club(_) => Err(Refusal::OnlyOnLan),
        };
        // The game that a start ends is saved with the opponent that it had.
        self.flush();
        match (obeyed, command, &mut self.computer) {
            (Err(refusal), command, _) => self.news.push(News::Refused(command, refusal)),
            (Ok(()), Command::StartAgainst(strength), Some(computer)) => {
                computer.brain = EngineChoice::BuiltIn(strength);
            }
            (Ok(()), ..) => {}
        }
    }

    /// What the computer should be thinking about.
    pub fn question(&self) -> Option<(Question, Game)> {
        Some((Question::at(&self.host)?, self.host.view().round?.game.clone()))
    }

    pub fn hear(&mut self, reply: Reply, now: Instant) {
        self.news.extend(reply.give_to(&mut self.host, now));
    }

    /// When [`Self::publish`] must be called at the latest.
    pub fn deadline(&self) -> Option<Instant> {
        self.host.deadline()
    }

    /// What has happened, and the table as it stands `now`.
    pub fn publish(&mut self, now: Instant) -> (Vec<News>, View) {
        self.host.tick(now);
        self.flush();
        let (table, (name, record)) = (self.host.view(), &self.record);
        let path = record.as_ref().map(|_| format!("{name}.sgf").into());
        let shown = |round| GameView::new(round, &table, self.mode(), self.names(), path);
        let mut view = View::new(&table, self.mode(), table.round.as_ref().map(shown), None, None);
        view.busy |= Question::at(&self.host).is_some();
        (mem::take(&mut self.news), view)
    }

    /// The records to store, or to remove, before the news is shown.
    pub fn take_unsaved(&mut self) -> Vec<(String, Option<Record>)> {
        mem::take(&mut self.unsaved)
    }

    fn mode(&self) -> Mode {
        if self.computer.is_some() { Mode::Solo } else { Mode::Local }
    }

    fn names(&self) -> [Name; 2] {
        Name::offline(&self.name, &self.pair, self.computer.as_ref())
    }

    fn flush(&mut self) {
        let (mode, side) = (self.mode(), self.host.view().side);
        for event in self.host.take_output().events {
            if let Event::Game(change, round) = &event {
                if *change == Change::Started {
                    self.record = (unique_name(), None);
                }
                self.save(round, side);
            }
            News::tell(&mut self.news, event, mode, side);
        }
    }

    fn save(&mut self, round: &Round, side: Option<Side>) {
        let (before, has_begun) = (self.record.1.take(), !round.game.history().is_empty());
        if has_begun || before.is_some() {
            let saved = saved_game(round, self.mode(), side, self.names());
            self.record.1 = has_begun.then(|| updated_record(before, &saved));
            self.unsaved.push(self.record.clone());
        }
    }
}
