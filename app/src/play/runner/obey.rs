//! Carries out a player's command.

use std::{any::Any, time::Instant};

use gomoku_protocol::{Host, Offer, Presence, Refusal, Request, Session, Visitor};

use super::Runner;
use crate::play::{
    command::{ClubCommand, Command},
    computer::{Computer, Opponent},
    engine_choice::EngineChoice,
    front_end::News,
    host_session::{as_a_mut, hosts_mut},
    problem::LanProblem,
    role::Role,
};

impl<S: Session + Any> Runner<S> {
    pub(super) fn obey(&mut self, command: Command, now: Instant) -> Result<(), Refusal> {
        let session = self.driver.session_mut();
        match command {
            Command::Answer(answer) => session.answer(answer, now),
            Command::Request(request) => session.request(request, now),
            Command::Claim => session.claim(now),
            Command::Say(text) => session.say(&text, now),
            Command::FindHost(typed) => match (&self.place, session.presence()) {
                (Role::Visiting { route, .. }, Presence::Lost { .. }) => {
                    let mistake = typed.parse().map(|address| route.suggest(address)).err();
                    self.news.extend(mistake.map(LanProblem::Address).map(News::warning));
                    Ok(())
                }
                _ => Err(Refusal::HostNotLost),
            },
            Command::TogglePause => {
                as_a_mut::<Host>(session).ok_or(Refusal::OnlyOffline)?.toggle_pause(now)
            }
            Command::RetryComputer => {
                as_a_mut::<Host>(session).ok_or(Refusal::OnlyOffline)?.set_stalled(false, now)
            }
            Command::StartAgainst(strength) => {
                let Role::Offline(_, Some(opponent)) = &self.place else {
                    return Err(Refusal::OnlyOffline);
                };
                let computer = Computer {
                    brain: EngineChoice::BuiltIn(strength),
                    ..opponent.computer.clone()
                };
                session.request(Request::Offer(Offer::Start), now)?;
                // The game that this ends is saved with the opponent that it had.
                self.flush();
                if let Role::Offline(_, Some(opponent)) = &mut self.place {
                    **opponent = Opponent::new(computer, self.autosave.home().clone());
                }
                Ok(())
            }
            Command::SetSettings(settings) => {
                let host = hosts_mut(session).ok_or(Refusal::OnlyHost)?;
                Ok(settings.check().map(|()| host.configure(&|o| o.settings = settings, now))?)
            }
            Command::Host(_) if matches!(self.place, Role::Offline(..)) => Err(Refusal::OnlyOnLan),
            Command::Host(command) => {
                let hosting = self.place.listening().zip(hosts_mut(session));
                let (listening, host) = hosting.ok_or(Refusal::OnlyHost)?;
                listening.obey(host, command, now)
            }
            Command::Club(command) => self.obey_in_club(command, now),
            Command::Leave => {
                session.leave(now);
                Ok(())
            }
        }
    }

    fn obey_in_club(&mut self, command: ClubCommand, now: Instant) -> Result<(), Refusal> {
        let session = self.driver.session_mut();
        session.view().club.ok_or(Refusal::OnlyInClub)?;
        let Role::Organising(organiser) = &mut self.place else {
            let ClubCommand::Ask(ask) = command else { return Err(Refusal::OnlyHost) };
            return as_a_mut::<Visitor>(session).ok_or(Refusal::OnlyInClub)?.ask(ask, now);
        };
        let hall = as_a_mut(session).ok_or(Refusal::OnlyInClub)?;
        match command {
            ClubCommand::Order(order) => self.news.extend(organiser.obey(hall, order, now)),
            ClubCommand::SaveResults => organiser.want_results(),
            ClubCommand::Ask(ask) => hall.as_player(now, |own| own.ask(ask, now))?,
        }
        Ok(())
    }
}
