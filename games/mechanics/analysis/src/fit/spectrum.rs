//! The strongest frequencies in points that need not be evenly spaced.
//!
//! The transform is written here because FFT crates use the platform's sines and vector
//! instructions, which differ in the last bit.

use std::f64::consts::TAU;

use nalgebra::Complex;

use super::{Point, mean};

const PEAKS: usize = 4;

/// The median step between different x, which are in order.
pub(super) fn usual_gap(points: &[Point]) -> f64 {
    let gaps = points.windows(2).map(|pair| pair[1][0] - pair[0][0]);
    let mut gaps = Vec::from_iter(gaps.filter(|&gap| gap > 0.0));
    // Most gaps are equal, on which the page's `select_nth_unstable` takes quadratic time.
    gaps.sort_unstable_by(f64::total_cmp);
    gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
}

/// The frequencies of the highest peaks. The x are in order, and start at 0.
pub(super) fn peaks(points: &[Point]) -> Vec<f64> {
    let (span, gap) = (points[points.len() - 1][0], usual_gap(points));
    if !span.is_normal() {
        return Vec::new();
    }
    // The grid grows with the number of points, however close some of them are.
    let step = (gap / 4.0).max(span / points.len().max(1 << 16) as f64);
    let size = (2 * (span / step) as usize + 4).max(1 << 10).next_power_of_two();
    let mut grid = vec![Complex::new(0.0, 0.0); size];
    let level = mean(points.iter().map(|it| it[1]));
    for &[x, y] in points {
        let (cell, share) = ((x / step) as usize, (x / step).fract());
        grid[cell].re += (y - level) * (1.0 - share);
        grid[cell + 1].re += (y - level) * share;
    }
    transform(&mut grid);
    let frequency = |bin: usize| bin as f64 / (size as f64 * step);
    let power = |bin: usize| grid[bin].norm_sqr();
    let bins = (1..size / 2).take_while(|&bin| frequency(bin) < 0.5 / gap);
    let is_peak = |&bin: &usize| power(bin) > power(bin - 1) && power(bin) >= power(bin + 1);
    let mut peaks = Vec::from_iter(bins.filter(is_peak));
    peaks.sort_by(|&a, &b| power(b).total_cmp(&power(a)));
    peaks.into_iter().take(PEAKS).map(frequency).collect()
}

/// The fast Fourier transform of Cooley and Tukey, for a length that is a power of two.
fn transform(cells: &mut [Complex<f64>]) {
    let bits = cells.len().ilog2();
    for index in 0..cells.len() {
        let mirrored = index.reverse_bits() >> (usize::BITS - bits);
        if index < mirrored {
            cells.swap(index, mirrored);
        }
    }
    for half in (0..bits).map(|stage| 1usize << stage) {
        let (sin, cos) = libm::sincos(-TAU / (2 * half) as f64);
        for block in cells.chunks_exact_mut(2 * half) {
            let (evens, odds) = block.split_at_mut(half);
            let mut turn = Complex::new(1.0, 0.0);
            for (even, odd) in evens.iter_mut().zip(odds) {
                let turned = *odd * turn;
                (*even, *odd) = (*even + turned, *even - turned);
                turn *= Complex::new(cos, sin);
            }
        }
    }
}
