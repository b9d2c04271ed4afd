//! Backpropagation of the cross-entropy.

use nalgebra::DMatrix;
use pocketcade_sudoku_photo::network::{Network, softmax};

/// A sum over some cells.
pub(super) struct Gradient {
    pub(super) layers: Vec<DMatrix<f32>>,
    pub(super) misses: u32,
}

impl Gradient {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            layers: network.layers.iter().map(|layer| layer.weights.map(|_| 0.0)).collect(),
            misses: 0,
        }
    }

    pub(super) fn join(mut self, other: Self) -> Self {
        self.layers.iter_mut().zip(other.layers).for_each(|(own, other)| *own += other);
        Self { misses: self.misses + other.misses, ..self }
    }

    pub(super) fn add(&mut self, network: &Network, mut input: Vec<f32>, class: usize) {
        let mut passes = Vec::new();
        for layer in &network.layers {
            let met = layer.gather(&input);
            let sums = &layer.weights * &met;
            let winners = Vec::from_iter(layer.winners(&sums));
            let length = std::mem::replace(
                &mut input,
                winners.iter().map(|&it| sums[it].max(0.0)).collect(),
            )
            .len();
            passes.push((length, met, sums, winners));
        }
        let mut slopes =
            passes.last().map_or(Vec::new(), |(_, _, logits, _)| softmax(logits.as_slice()));
        self.misses += u32::from(slopes.iter().any(|&chance| chance > slopes[class]));
        slopes[class] -= 1.0;
        // There is nothing to learn from most cells, once training is under way.
        if slopes[class] > -1e-4 {
            return;
        }
        for (index, (length, met, sums, winners)) in passes.into_iter().enumerate().rev() {
            let (layer, is_last) = (&network.layers[index], index + 1 == network.layers.len());
            let mut of_sums = sums.map(|_| 0.0);
            for (winner, slope) in winners.into_iter().zip(slopes) {
                of_sums[winner] =
                    if (is_last || sums[winner] > 0.0) && slope.abs() > 1e-9 { slope } else { 0.0 };
            }
            self.layers[index].gemm(1.0, &of_sums, &met.transpose(), 1.0);
            let of_met = if met.ncols() == 1 {
                layer.weights.tr_mul(&of_sums)
            } else {
                layer.weights.transpose() * of_sums
            };
            slopes = vec![0.0; length];
            for (tap, slope) in layer.taps.iter().zip(of_met.as_slice()) {
                tap.iter().for_each(|&it| slopes[usize::from(it)] += slope);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use pocketcade_sudoku_photo::network::SIDE;

    use super::*;

    #[test]
    fn the_gradient_is_that_of_the_readers_own_forward_pass() {
        let (network, mut rng) = (Network::trained(), fastrand::Rng::with_seed(1));
        let input = Vec::from_iter((0..SIDE * SIDE).map(|_| rng.f32()));
        let mut gradient = Gradient::new(&network);
        gradient.add(&network, input.clone(), 7);
        for (index, slopes) in gradient.layers.iter().enumerate() {
            let steepest = slopes.iamax_full();
            let loss = |change: f32| {
                let mut changed = network.clone();
                changed.layers[index].weights[steepest] += change;
                -softmax(&changed.logits(input.clone()))[7].ln()
            };
            let ratio = (loss(1e-3) - loss(-1e-3)) / 2e-3 / slopes[steepest];
            assert!((ratio - 1.0).abs() < 0.05, "layer {index}: {ratio}");
        }
    }
}
