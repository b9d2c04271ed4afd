//! Trains the photo reader's network, on cells that are drawn here and on nothing else.

mod fonts;
mod gradient;
mod specimen;

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use nalgebra::DMatrix;
use pocketcade_sudoku_photo::network::Network;

use self::fonts::Digits;
use self::gradient::Gradient;

const STEPS: u64 = 14_000;
const BATCH: u64 = 48;
/// It is fixed, so that the sums do not depend on the machine's cores.
const THREADS: u64 = 2;
const PEAK_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.03;
const REPORT_STEPS: u64 = 1000;

pub(crate) fn run(fonts: &Path, weights: &Path) -> Result<()> {
    let (fonts, mut network, mut rng) = (fonts::load(fonts)?, Network::blank(), Rng::with_seed(0));
    println!("Drawing {} cells in {} fonts.", STEPS * BATCH, fonts.len());
    for layer in &mut network.layers {
        let reach = (6.0 / layer.weights.ncols() as f32).sqrt();
        layer.weights.apply(|weight| *weight = reach * (2.0 * rng.f32() - 1.0));
        layer.weights.fill_column(layer.weights.ncols() - 1, 0.0);
    }
    let (mut adam, mut misses) = (Adam::new(&network), 0);
    for step in 1..=STEPS {
        let gradient = batch(&network, &fonts, step);
        adam.step(&mut network, &gradient.layers, step);
        misses += gradient.misses;
        if step % REPORT_STEPS == 0 {
            let share = f64::from(std::mem::take(&mut misses)) / (REPORT_STEPS * BATCH) as f64;
            println!(
                "Step {step} of {STEPS}: {:.2}% of the new cells were misread.",
                100.0 * share
            );
        }
    }
    Ok(std::fs::write(weights, network.to_bytes())?)
}

/// Every cell has a seed of its own, and none is shown twice.
fn batch(network: &Network, fonts: &[Digits], step: u64) -> Gradient {
    let share = |thread: u64| {
        let mut gradient = Gradient::new(network);
        for seed in (step * BATCH + thread..(step + 1) * BATCH).step_by(THREADS as usize) {
            let (input, class) = specimen::draw(fonts, &mut Rng::with_seed(seed));
            gradient.add(network, input, class);
        }
        gradient
    };
    std::thread::scope(|scope| {
        let others = Vec::from_iter((1..THREADS).map(|thread| scope.spawn(move || share(thread))));
        others
            .into_iter()
            .fold(share(0), |sum, other| sum.join(other.join().expect("a thread panicked")))
    })
}

/// AdamW, at a rate that rises briefly and then falls to nothing.
struct Adam {
    /// For each layer, running means of the gradient and of its square.
    moments: Vec<[DMatrix<f32>; 2]>,
}

impl Adam {
    fn new(network: &Network) -> Self {
        Self {
            moments: Gradient::new(network)
                .layers
                .into_iter()
                .map(|zeros| [zeros.clone(), zeros])
                .collect(),
        }
    }

    fn step(&mut self, network: &mut Network, gradient: &[DMatrix<f32>], step: u64) {
        const MEMORIES: [f32; 2] = [0.9, 0.99];
        let progress = step as f32 / STEPS as f32;
        let rate = PEAK_RATE * (progress / 0.02).min(1.0) * (1.0 - progress);
        let [first_bias, second_bias] = MEMORIES.map(|memory| 1.0 - memory.powi(step as i32));
        for ((layer, gradient), [means, squares]) in
            network.layers.iter_mut().zip(gradient).zip(&mut self.moments)
        {
            means.zip_apply(gradient, |mean, slope| *mean += (1.0 - MEMORIES[0]) * (slope - *mean));
            squares.zip_apply(gradient, |square, slope| {
                *square += (1.0 - MEMORIES[1]) * (slope * slope + 1e-12 - *square)
            });
            // A mean that fades for ever would become subnormal, which is slow.
            means.apply(|mean| *mean = if mean.abs() < 1e-12 { 0.0 } else { *mean });
            layer.weights.zip_zip_apply(means, squares, |weight, mean, square| {
                *weight -= rate
                    * (mean / first_bias / (square / second_bias).sqrt() + WEIGHT_DECAY * *weight);
            });
        }
    }
}
