//! The window's sounds: synthesised here, and played on a thread of their own.

#[cfg_attr(not(windows), path = "sound/miniaudio.rs")]
#[cfg_attr(windows, path = "sound/wasapi.rs")]
mod device;

use std::{
    f32::consts::TAU,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

/// The rate at which the device is opened.
const RATE: f32 = 48_000.0;
/// An open device costs CPU, so it is closed after this much silence.
const LINGER: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sound {
    Stone,
    LowTime,
    Won,
    Lost,
    /// A game has ended with no winner or loser at this screen.
    Ended,
    /// A guest, an offer or a message has come.
    Notice,
}

/// A struck note.
struct Note {
    start: f32,
    hertz: f32,
    /// Seconds in which it fades to about a third.
    decay: f32,
    volume: f32,
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let melody = |pitches: &[f32], gap: f32, decay: f32| {
            let strike = |(index, &hertz): (usize, &f32)| {
                let start = 0.1 + index as f32 * gap;
                let overtone = Note { start, hertz: hertz * 2.0, decay: decay / 2.0, volume: 0.04 };
                [Note { start, hertz, decay, volume: 0.16 }, overtone]
            };
            pitches.iter().enumerate().flat_map(strike).collect()
        };
        match self {
            // The knock of the board under the ring of the stone: brief, and out of tune.
            Self::Stone => [
                (230.0, 0.022, 0.2),
                (610.0, 0.014, 0.2),
                (1480.0, 0.009, 0.2),
                (2390.0, 0.006, 0.16),
                (3870.0, 0.004, 0.12),
                (5710.0, 0.002, 0.08),
            ]
            .map(|(hertz, decay, volume)| Note { start: 0.0, hertz, decay, volume })
            .into(),
            Self::LowTime => melody(&[988.0, 988.0, 988.0], 0.13, 0.04),
            Self::Won => melody(&[523.3, 659.3, 784.0, 1046.5], 0.11, 0.22),
            Self::Lost => melody(&[440.0, 349.2, 293.7], 0.17, 0.24),
            Self::Ended => melody(&[523.3, 523.3], 0.18, 0.2),
            Self::Notice => melody(&[659.3, 880.0], 0.1, 0.12),
        }
    }

    fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + 7.0 * note.decay).fold(0.0, f32::max);
        let level = |note: &Note, time: f32| {
            let age = (time - note.start).max(0.0);
            note.volume * (-age / note.decay).exp() * (TAU * note.hertz * age).sin()
        };
        let sample = |index| notes.iter().map(|note| level(note, index as f32 / RATE)).sum();
        (0..(seconds * RATE) as usize).map(sample).collect()
    }
}

/// Plays sounds without ever blocking or failing.
pub(super) struct Speaker {
    queue: Sender<Sound>,
    pub(super) muted: bool,
}

impl Speaker {
    /// The system's audio device, which is opened only to play.
    pub(super) fn system() -> Self {
        let (speaker, sounds) = Self::unplugged();
        // Without a thread there is no sound, which is no error.
        thread::Builder::new().name("sound".into()).spawn(move || serve(&sounds)).ok();
        speaker
    }

    /// A speaker whose sounds go to the receiver.
    pub(super) fn unplugged() -> (Self, Receiver<Sound>) {
        let (queue, sounds) = mpsc::channel();
        (Self { queue, muted: false }, sounds)
    }

    pub(super) fn play(&self, sound: Sound) {
        if !self.muted {
            self.queue.send(sound).ok();
        }
    }
}

fn serve(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        let (voices, new_voices) = mpsc::channel::<Vec<f32>>();
        let mut playing = Vec::new();
        let mix = move |out: &mut [f32]| {
            playing.extend(new_voices.try_iter().map(Vec::into_iter));
            out.fill_with(|| {
                playing.iter_mut().filter_map(Iterator::next).sum::<f32>().clamp(-1.0, 1.0)
            });
            playing.retain(|voice| voice.len() > 0);
        };
        let _device = device::open(mix);
        let later = std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok());
        for sound in [first].into_iter().chain(later) {
            voices.send(sound.samples()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_fades_out_before_the_device_closes() {
        for sound in
            [Sound::Stone, Sound::LowTime, Sound::Won, Sound::Lost, Sound::Ended, Sound::Notice]
        {
            let samples = sound.samples();
            let peak = |samples: &[f32]| {
                samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()))
            };
            assert!((0.1..1.0).contains(&peak(&samples)), "{sound:?}");
            assert!(peak(&samples[samples.len() - 100..]) < 0.002, "{sound:?}");
            assert!(samples.len() as f32 / RATE < LINGER.as_secs_f32(), "{sound:?}");
        }
    }
}
