//! The seats that one player has had. A seat is 0 for the first, or 1 for the second.

/// Both figures count the first seat as positive and the second as negative.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seats {
    balance: i32,
    /// How many games running the last seat was had.
    run: i32,
}

fn sign(seat: usize) -> i32 {
    if seat == 0 { 1 } else { -1 }
}

impl Seats {
    pub(super) fn take(&mut self, seat: usize) {
        let sign = sign(seat);
        self.balance += sign;
        self.run = if self.run * sign > 0 { self.run + sign } else { sign };
    }

    pub(super) fn is_third_running(self, seat: usize) -> bool {
        self.run * sign(seat) >= 2
    }

    pub(super) fn unbalances(self, seat: usize) -> bool {
        self.balance * sign(seat) >= 2
    }

    /// How many rules `seat` would break.
    pub(super) fn breaches(self, seat: usize) -> i32 {
        i32::from(self.is_third_running(seat)) + i32::from(self.unbalances(seat))
    }

    /// How unwelcome `seat` is, from 0 to 3. Balance matters more than taking turns.
    pub(super) fn dislike(self, seat: usize) -> i32 {
        2 * i32::from(self.balance * sign(seat) > 0) + i32::from(self.run * sign(seat) > 0)
    }
}
