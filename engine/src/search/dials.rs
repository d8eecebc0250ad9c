//! The numbers that shape the search. `gomoku-lab tune` finds them, and they work only together.
//!
//! Depths and policy logits are 64 to the unit, and so is a share. A pair that ends in `_per_ply`
//! is an amount and what it gains with each ply of depth that is left.

macro_rules! dials {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $step:literal;)+) => {
        /// A setting of every dial.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Dials {
            $($(#[$doc])* pub(crate) $name: i32,)+
        }

        impl Default for Dials {
            fn default() -> Self {
                Self { $($name: $value,)+ }
            }
        }

        impl Dials {
            /// Each dial's name, its value, and a change that is large enough to show in games.
            /// No value may be negative.
            pub fn each(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

dials! {
    /// The depth that a move costs, by its kind.
    quiet_cost = 86, 12;
    three_cost = 14, 12;
    four_cost = 18, 12;
    defense_cost = 21, 10;
    /// A four that puts off the answer to a three.
    delay_cost = 27, 14;
    /// For each doubling of the number of likely moves.
    breadth_cost = 19, 8;
    /// For a deep node where no earlier search found a move.
    unguided_cost = 20, 20;

    /// A position becomes a leaf with this much depth left, less a share of its two sides.
    calm_depth = 54, 20;
    calm_sides = 8, 3;
    /// The fours that a leaf may try.
    leaf_fours = 18, 8;

    /// How far below the window a position is hopeless, besides a share of its upside.
    hopeless = 49, 30;
    hopeless_per_ply = 82, 20;
    hopeless_upside = 37, 20;
    hopeless_upside_per_ply = 13, 8;
    /// The share of its depth that a nearly hopeless position loses.
    deficit_discount = 15, 10;
    /// How far above the window a position has a safe lead. These five mirror the five above.
    lead = 18, 20;
    lead_per_ply = 39, 15;
    lead_downside = 20, 16;
    lead_downside_per_ply = 14, 7;
    lead_discount = 3, 10;
    /// Added to the margin of a lead while a three is to be answered.
    lead_under_threat = 62, 40;
    /// The share of an earlier search's depth that the margins count as done.
    trust = 13, 16;

    /// How far a move's logit may be below the likeliest's.
    most_doubt = 62, 30;
    most_doubt_per_ply = 44, 8;
    root_doubt = 206, 50;
    root_doubt_per_ply = 28, 14;
    /// In quarters of a move.
    most_moves = 19, 5;
    most_moves_per_ply = 5, 3;
    most_moves_when_lost = 35, 10;
    most_moves_when_lost_per_ply = 17, 6;
    /// The depth that is added, for the above, on the main line and against a three.
    patience_on_main_line = 123, 50;
    patience_in_defense = 4, 50;

    /// Reductions: for each unit of doubt, and more for each doubling of the depth.
    doubt_reduction = 37, 10;
    deep_doubt_reduction = 1, 4;
    /// For each doubling of the move's number, times each doubling of the depth.
    late_reduction = 14, 5;
    /// Where the first move was expected to refute the position.
    cut_reduction = 48, 20;
    spared_on_main_line = 57, 24;
    spared_in_defense = 5, 20;
    spared_for_threat = 13, 20;

    /// What a move's logit gains from having refuted other positions.
    killer = 56, 24;
    older_killer = 19, 20;
    counter = 72, 24;
    history = 90, 32;
    /// How fast history is won and lost, in 1024ths for each ply.
    history_gain = 72, 20;
    history_loss = 51, 14;

    /// The shares of the network's past errors that correct it.
    last_move_correction = 32, 14;
    two_move_correction = 41, 14;
    /// How fast they are learned, in 1024ths for each ply.
    correction_rate = 60, 32;

    /// From this depth, a move that is better than all others by the margin is searched deeper.
    singular_depth = 516, 80;
    singular_margin = 54, 36;
    singular_extension = 43, 24;

    /// How far from the last score an iteration first expects its own.
    aspiration = 29, 16;
}
