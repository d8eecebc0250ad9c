use gomoku_engine::lab::{Analyst, Inputs, Weights, layout::SCORE_PER_LOGIT};
use gomoku_rules::{Game, Rule, Settings};
use rand::RngExt;

use super::{Trainer, adam::Adam, model, pass::Pass};
use crate::{
    random::random_for,
    record::{Record, Verdict},
};

fn record(rule: Rule) -> Record {
    let moves: Vec<_> =
        "h8 i9 j8 g7 i7 k9 j9 j10 c3".split(' ').map(|m| m.parse().unwrap()).collect();
    let verdicts = moves.iter().map(|&best| Some(Verdict { best, score: 150 })).collect();
    Record { settings: Settings::default().with_rule(rule), result: 1.0, moves, verdicts }
}

#[test]
fn the_engine_judges_as_the_trainer_does() {
    let mut random = random_for(1, 0);
    let mut parameters = model::random_parameters(&mut random);
    parameters.iter_mut().for_each(|parameter| *parameter += random.random_range(-0.05..0.05));
    for rule in [Rule::Freestyle, Rule::Renju] {
        let mut trainer = Trainer::new(vec![record(rule)]).unwrap();
        let mut analyst =
            Analyst::new(&Weights::read(&trainer.sharing.export(&parameters)).unwrap(), 1);
        trainer.sharing.compose(&parameters, &mut trainer.weights);
        let empty = Pass::default().pool(&trainer.weights, &trainer.empty.points);
        let [samples, _] = trainer.library.samples(0.5, 1.0);
        let mut game = Game::new(record(rule).settings);
        record(rule).moves.iter().for_each(|&played| game.play(played).unwrap());
        // Samples run from the last position back.
        for sample in samples.into_iter().take(3) {
            game.rewind(game.history().len() - 1);
            let (mut inputs, mut pass) = (Inputs::default(), Pass::default());
            assert!(trainer.library.encode(sample, &mut inputs));
            let (value, logits) = pass.infer(&trainer.weights, &empty, &inputs);
            let guess = analyst.guess(&game) as f32 / SCORE_PER_LOGIT as f32;
            assert!((guess - value).abs() < 0.03, "{guess} and {value}");
            for (played, logit) in analyst.policy(&game) {
                let index = game.board().vacant_points().position(|point| played == point.into());
                assert!((logit - logits[index.unwrap()]).abs() < 0.2, "{played}");
            }
        }
    }
}

#[test]
fn training_learns_a_few_positions_by_heart() {
    let mut trainer = Trainer::new(vec![record(Rule::Renju)]).unwrap();
    let [samples, _] = trainer.library.samples(0.5, 1.0);
    let mut adam = Adam::new(model::random_parameters(&mut random_for(2, 0)));
    let mut gradient = vec![0.0; model::PARAMETERS];
    let mut step = || {
        let losses =
            trainer.measure(&adam.parameters, samples.iter().copied(), Some(&mut gradient));
        adam.step(&mut gradient, 0.005, 0.0);
        losses.value + losses.policy
    };
    let (first, last) = (step(), (0..40).map(|_| step()).fold(f64::MAX, f64::min));
    assert!(last < first / 3.0, "from {first} to {last}");
}
