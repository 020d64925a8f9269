//! The AdamW optimiser.

#[derive(Clone, Copy, Default)]
pub struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    /// Moves a weight against its gradient, which it clears, and by `decay` towards zero.
    #[inline(always)]
    pub fn step(&mut self, weight: &mut f32, gradient: &mut f32, rate: f32, decay: f32) {
        // The tiny terms keep idle moments from becoming subnormal, which is slow.
        self.mean += 0.1 * (*gradient - self.mean) + 1e-20;
        self.square += 0.005 * (*gradient * *gradient - self.square) + 1e-20;
        *weight -= rate * (self.mean / (self.square.sqrt() + 1e-2) + decay * *weight);
        *gradient = 0.0;
    }
}
