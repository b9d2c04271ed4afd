//! Reading and fitting as bytes, for a worker.

use serde::{Deserialize, Serialize};

use crate::{Error, Fit, Model, Table};

/// What a worker is asked.
#[derive(Serialize, Deserialize)]
pub enum Job<'a> {
    /// To [`read`](crate::read()) a file.
    Read(&'a [u8]),
    /// To [`fit`](crate::fit()) a law to these x and y.
    Fit(Model, Vec<f64>, Vec<f64>),
}

impl Job<'_> {
    /// The bytes that ask for the table of a file.
    pub fn read(file: &[u8]) -> Vec<u8> {
        encode(&Job::Read(file))
    }

    /// The bytes that ask for a fit.
    pub fn fit(model: Model, x: &[f64], y: &[f64]) -> Vec<u8> {
        encode(&Job::Fit(model, x.to_vec(), y.to_vec()))
    }
}

/// What a worker gives back.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// The table of a file.
    Table(Table),
    /// The law that was found.
    Fit(Fit),
    /// Why there is neither.
    Error(Error),
}

impl Answer {
    /// What came of [`Job::read`].
    pub fn table(answer: &[u8]) -> Result<Table, Error> {
        match Self::decode(answer)? {
            Self::Table(table) => Ok(table),
            _ => Err(Error::NoAnswer),
        }
    }

    /// What came of [`Job::fit`].
    pub fn fit(answer: &[u8]) -> Result<Fit, Error> {
        match Self::decode(answer)? {
            Self::Fit(fit) => Ok(fit),
            _ => Err(Error::NoAnswer),
        }
    }

    fn decode(answer: &[u8]) -> Result<Self, Error> {
        match postcard::from_bytes(answer).map_err(|_| Error::NoAnswer)? {
            Self::Error(error) => Err(error),
            answer => Ok(answer),
        }
    }
}

/// Does a [`Job`], and gives its [`Answer`].
pub fn work(job: &[u8]) -> Vec<u8> {
    let answer = match postcard::from_bytes(job) {
        Ok(Job::Read(file)) => crate::read(file).map(Answer::Table),
        Ok(Job::Fit(model, x, y)) => crate::fit(model, &x, &y).map(Answer::Fit),
        Err(_) => Err(Error::NoAnswer),
    };
    encode(&answer.unwrap_or_else(Answer::Error))
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("writing to memory cannot fail")
}
