//! The time to read 300,000 rows as phyphox writes them, and to fit each law to them.

use std::f64::consts::TAU;
use std::fmt::Write;
use std::time::Instant;

use pocketcade_analysis::{Model, fit, read};

fn main() {
    let mut file =
        String::from("\"Time (s)\",\"x (m/s^2)\",\"y (m/s^2)\",\"z (m/s^2)\",\"Speed (m/s)\"\n");
    for row in 1..=300_000 {
        let (time, noise) = (f64::from(row) / 500.0, (f64::from(row).powi(2) * 0.618).sin());
        let swing = (-time / 200.0).exp() * (TAU * time / 1.6).cos() + 0.1 * noise;
        let speed = 2.0 * time.sqrt() + noise;
        writeln!(file, "{time:.9E},{swing:.9E},{noise:.9E},{:.9E},{speed:.9E}", 9.81 + noise)
            .unwrap();
    }
    let start = Instant::now();
    let columns = read(file.as_bytes()).unwrap().columns;
    println!("reading {} MB: {:.2?}", file.len() / 1_000_000, start.elapsed());
    for model in Model::ALL {
        let (start, y) = (Instant::now(), if model == Model::Oscillation { 1 } else { 4 });
        let found = fit(model, &columns[0].values, &columns[y].values).unwrap();
        println!("{}: {:.2?}, giving {:.5?}", model.name(), start.elapsed(), found.values);
    }
}
