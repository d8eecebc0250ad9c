//! Carries out a player's command.

use std::time::Duration;

use gomoku_protocol::{Host, Offer, Presence, Refusal, Request};
use web_time::Instant;

use super::Runner;
use crate::play::{
    club::Organiser,
    command::{ClubCommand, Command},
    computer::{Computer, Opponent},
    engine_choice::EngineChoice,
    host_session::HostSession,
    news::News,
    problem::LanProblem,
    role::Role,
    saving::Origin,
};

impl Runner {
    pub(super) fn obey(&mut self, command: Command, now: Instant) -> Result<(), Refusal> {
        match command {
            Command::Answer(answer) => self.role.session_mut().answer(answer, now),
            Command::Request(request) => self.role.session_mut().request(request, now),
            Command::Claim => self.role.session_mut().claim(now),
            Command::Say(text) => self.role.session_mut().say(&text, now),
            Command::FindHost(typed) => {
                let (Presence::Lost { .. }, Role::Visiting { route, .. }) =
                    (self.role.session().presence(), &self.role)
                else {
                    return Err(Refusal::HostNotLost);
                };
                let mistake = typed.parse().map(|address| route.suggest(address)).err();
                self.news.extend(mistake.map(LanProblem::Address).map(News::warning));
                Ok(())
            }
            Command::TogglePause => self.offline_host()?.toggle_pause(now),
            Command::RetryComputer => self.offline_host()?.set_stalled(false, now),
            Command::StartAgainst(strength) => {
                let Role::Offline { opponent: Some(opponent), .. } = &self.role else {
                    return Err(Refusal::OnlyOffline);
                };
                let brain = EngineChoice::BuiltIn(strength);
                let computer = Computer { brain, ..opponent.computer.clone() };
                self.role.session_mut().request(Request::Offer(Offer::Start), now)?;
                // The game that this ends is saved with the opponent that it had.
                self.flush(Origin::Player);
                if let Role::Offline { opponent, .. } = &mut self.role {
                    *opponent = Some(Opponent::new(computer, self.autosave.home().clone()));
                }
                Ok(())
            }
            Command::SetSettings(settings) => {
                let host = match &mut self.role {
                    Role::Offline { driver, .. } | Role::Hosting { driver, .. } => {
                        driver.session_mut() as &mut dyn HostSession
                    }
                    Role::Organising { driver, .. } => driver.session_mut(),
                    Role::Visiting { .. } => return Err(Refusal::OnlyHost),
                };
                settings.check()?;
                host.configure(&|options| options.settings = settings, now);
                Ok(())
            }
            Command::Host(_) if matches!(self.role, Role::Offline { .. }) => {
                Err(Refusal::OnlyOnLan)
            }
            Command::Host(command) => {
                let (host, listening, _) = self.role.host().ok_or(Refusal::OnlyHost)?;
                listening.obey(host, command, now)
            }
            Command::Club(command) => self.obey_in_club(command, now),
            Command::TimeUsed { used, asleep } => {
                if let Role::Visiting { driver, .. } = &mut self.role {
                    let [used, asleep] =
                        [used, asleep].map(|time| Duration::from_millis(time.into()));
                    driver.session_mut().set_time_used(used, asleep, now);
                }
                Ok(())
            }
            Command::PutAside => {
                self.role.session_mut().put_aside(now);
                Ok(())
            }
            Command::Leave => {
                self.role.session_mut().leave(now);
                Ok(())
            }
        }
    }

    fn offline_host(&mut self) -> Result<&mut Host, Refusal> {
        let Role::Offline { driver, .. } = &mut self.role else { return Err(Refusal::OnlyOffline) };
        Ok(driver.session_mut())
    }

    fn obey_in_club(&mut self, command: ClubCommand, now: Instant) -> Result<(), Refusal> {
        self.role.session().view().club.ok_or(Refusal::OnlyInClub)?;
        match &mut self.role {
            Role::Offline { .. } | Role::Hosting { .. } => return Err(Refusal::OnlyInClub),
            Role::Visiting { driver, .. } => {
                let ClubCommand::Ask(ask) = command else { return Err(Refusal::OnlyHost) };
                driver.session_mut().ask(ask, now)?;
            }
            Role::Organising { driver, organiser, .. } => {
                let club = driver.session_mut();
                match command {
                    ClubCommand::Order(order) => {
                        self.news.extend(organiser.obey(club, order, self.autosave.home(), now))
                    }
                    ClubCommand::ReadMembers => {
                        let warnings = Organiser::read_members(club, self.autosave.home());
                        self.news.extend(warnings.into_iter().map(News::warning));
                    }
                    ClubCommand::SaveResults => organiser.want_results(),
                    ClubCommand::Ask(ask) => club.as_player(now, |own| own.ask(ask, now))?,
                }
            }
        }
        Ok(())
    }
}
