//! The errors on a batch of games and their gradient, worked out on several threads.

use std::{iter, panic, thread};

use super::{
    algebra::add,
    model::{PARAMETERS, Sharing},
    pass::Pass,
    targets::{Lesson, Losses},
};

pub(super) struct Trainer {
    pub(super) sharing: Sharing,
    pub(super) weights: Vec<f32>,
    pub(super) pass: Pass,
    /// For each further thread its pass, and its part of the gradient.
    helpers: Vec<(Pass, Vec<f32>)>,
}

impl Trainer {
    pub(super) fn new(threads: usize) -> Self {
        let zeros = || vec![0.0; PARAMETERS];
        let helpers = (1..threads).map(|_| (Pass::new(), zeros())).collect();
        Self { sharing: Sharing::new(), weights: zeros(), pass: Pass::new(), helpers }
    }

    /// The errors of `parameters` on `lessons`. Their gradient goes to a zeroed `gradient`.
    pub(super) fn measure<'a>(
        &mut self,
        parameters: &[f32],
        lessons: impl Iterator<Item = &'a Lesson>,
        mut gradient: Option<&mut [f32]>,
    ) -> Losses {
        let Self { sharing, weights, pass, helpers } = self;
        sharing.compose(parameters, weights);
        // Dealt out in order of length, the shares are even and the same in every run.
        let mut lessons: Vec<_> = lessons.collect();
        lessons.sort_by_key(|lesson| lesson.moves.len());
        let (threads, is_learning) = (helpers.len() + 1, gradient.is_some());
        let work = |first: usize, pass: &mut Pass, mut gradient: Option<&mut [f32]>| {
            let mut losses = Losses::default();
            for lesson in lessons.iter().skip(first).step_by(threads) {
                pass.learn(weights, lesson, &mut losses, gradient.as_deref_mut());
            }
            losses
        };
        let losses = thread::scope(|scope| {
            let others: Vec<_> = iter::zip(1.., helpers.iter_mut())
                .map(|(first, (pass, part))| {
                    scope.spawn(move || work(first, pass, is_learning.then_some(part)))
                })
                .collect();
            let own = work(0, pass, gradient.as_deref_mut());
            let ends = others.into_iter().map(|other| other.join());
            ends.map(|end| end.unwrap_or_else(|cause| panic::resume_unwind(cause)))
                .fold(own, |sum, losses| sum + losses)
        });
        if let Some(gradient) = gradient {
            for (_, part) in helpers {
                add(gradient, part);
                part.fill(0.0);
            }
            sharing.pull_back(gradient);
        }
        losses
    }
}
