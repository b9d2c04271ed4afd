//! The classifier: a small convolutional network that says what one cell holds.

use nalgebra::DMatrix;

use crate::plane::{Plane, quantile};

/// The pixels along the side of a cell's picture.
pub const SIDE: usize = 24;
/// It tells an empty cell, the nine digits, and a digit that is not upright.
pub const CLASSES: usize = 11;
pub const TURNED: usize = 10;

/// The side of each layer's input, and its channels in and out. A side of 1 is a dense layer, and
/// any other a 3×3 convolution that is followed by a 2×2 maximum.
const SHAPES: [[usize; 3]; 5] =
    [[SIDE, 1, 16], [SIDE / 2, 16, 32], [SIDE / 4, 32, 56], [1, 9 * 56, 112], [1, 112, CLASSES]];

/// Activations are matrices with a row for each channel and a column for each pixel.
#[derive(Clone)]
pub struct Layer {
    /// A row for each channel out. The last column is the bias.
    pub weights: DMatrix<f32>,
    /// For each weight at each pixel, the element of the input that it meets, if any.
    pub taps: Vec<Option<u16>>,
    side: usize,
}

#[derive(Clone)]
pub struct Network {
    pub layers: Vec<Layer>,
}

impl Network {
    /// The one that `cargo xtask sudoku-train` has made.
    pub fn trained() -> Self {
        let mut bytes = include_bytes!("../weights.bin").iter().copied();
        let mut network = Self::blank();
        for layer in &mut network.layers {
            for mut row in layer.weights.row_iter_mut() {
                let step = f32::from_le_bytes([(); 4].map(|()| bytes.next().unwrap_or_default()));
                row.iter_mut()
                    .zip(&mut bytes)
                    .for_each(|(weight, byte)| *weight = step * f32::from(byte as i8));
            }
        }
        network
    }

    /// What [`trained`](Self::trained) reads: for each row a step, and each weight as a byte of steps.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.layers.iter().flat_map(|layer| layer.weights.row_iter()) {
            let step = row.amax() / 127.0;
            bytes.extend(step.to_le_bytes());
            bytes.extend(row.iter().map(|weight| (weight / step).round() as i8 as u8));
        }
        bytes
    }

    /// One whose weights are all 0.
    pub fn blank() -> Self {
        Self { layers: SHAPES.map(Layer::new).into() }
    }

    /// The logit of each class, for the `input` of one cell.
    pub fn logits(&self, input: Vec<f32>) -> Vec<f32> {
        let (last, hidden) = (&self.layers[SHAPES.len() - 1], &self.layers[..SHAPES.len() - 1]);
        let features = hidden.iter().fold(input, |input, layer| {
            let sums = &layer.weights * layer.gather(&input);
            layer.winners(&sums).map(|winner| sums[winner].max(0.0)).collect()
        });
        (&last.weights * last.gather(&features)).data.into()
    }
}

impl Layer {
    fn new([side, channels, outputs]: [usize; 3]) -> Self {
        let reach = usize::from(side > 1);
        let near = |own: usize| {
            (0..=2 * reach).map(move |step| (own + step).checked_sub(reach).filter(|&it| it < side))
        };
        let mut taps = Vec::new();
        for pixel in 0..side * side {
            for (y, x) in near(pixel / side).flat_map(|y| near(pixel % side).map(move |x| (y, x))) {
                taps.extend(
                    (0..channels)
                        .map(|channel| Some(((y? * side + x?) * channels + channel) as u16)),
                );
            }
            taps.push(None);
        }
        Self { weights: DMatrix::zeros(outputs, taps.len() / (side * side)), taps, side }
    }

    /// What the weights meet: a column for each pixel.
    pub fn gather(&self, input: &[f32]) -> DMatrix<f32> {
        let met =
            self.taps.iter().map(|tap| tap.map_or(0.0, |it| input[usize::from(it)])).collect();
        let mut met = DMatrix::from_vec(self.weights.ncols(), self.side * self.side, met);
        met.fill_row(self.weights.ncols() - 1, 1.0);
        met
    }

    /// The elements of `sums` that go on to the next layer.
    pub fn winners<'a>(&self, sums: &'a DMatrix<f32>) -> impl Iterator<Item = usize> + use<'a> {
        let (side, half, channels) = (self.side, self.side.div_ceil(2), sums.nrows());
        let steps = if side > 1 { [0, 1, side, side + 1] } else { [0; 4] };
        let corners = (0..half * half).map(move |pixel| 2 * (pixel / half * side + pixel % half));
        corners.flat_map(move |corner| {
            (0..channels).map(move |channel| {
                let [first, rest @ ..] = steps.map(|step| (corner + step) * channels + channel);
                rest.into_iter()
                    .fold(first, |best, it| if sums[it] > sums[best] { it } else { best })
            })
        })
    }
}

/// How far the middle of a `cell` is from being plain.
pub fn contrast(cell: &Plane) -> f32 {
    let rows = cell.levels.chunks(SIDE).skip(SIDE / 5).take(SIDE - 2 * (SIDE / 5));
    let middle = Vec::from_iter(rows.flat_map(|row| &row[SIDE / 5..SIDE - SIDE / 5]).copied());
    quantile(middle.clone(), 0.97) - quantile(middle, 0.03)
}

/// The network's input for a `cell` of a grid whose digits have this `usual` contrast. A faint
/// cell is not brought up to that, or the grain of an empty one would look like a digit.
pub fn input(cell: &Plane, usual: f32) -> Vec<f32> {
    let (paper, scale) =
        (quantile(cell.levels.clone(), 0.5), (contrast(cell) + usual).max(0.01) / 2.0);
    cell.levels.iter().map(|level| ((paper - level) / scale).clamp(-2.0, 2.0)).collect()
}

/// Logits as chances.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let sum: f32 = logits.iter().map(|logit| (logit - most).exp()).sum();
    logits.iter().map(|logit| (logit - most).exp() / sum).collect()
}
