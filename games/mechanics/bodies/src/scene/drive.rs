//! A force or a torque that may change with time.

use alloc::sync::Arc;
use core::fmt;

/// The size of a force or a torque.
#[derive(Clone)]
pub enum Drive {
    /// The same at all times.
    Steady(f64),
    /// A function of the scene's time. It must give the same bits on every platform.
    Varying(Arc<dyn Fn(f64) -> f64 + Send + Sync>),
}

impl Drive {
    /// The drive that follows this function of time.
    pub fn varying(function: impl Fn(f64) -> f64 + Send + Sync + 'static) -> Drive {
        Drive::Varying(Arc::new(function))
    }

    /// Its value at `time`.
    #[inline]
    pub fn at(&self, time: f64) -> f64 {
        match self {
            Drive::Steady(value) => *value,
            Drive::Varying(function) => function(time),
        }
    }

    /// Whether it is zero at all times.
    pub fn is_idle(&self) -> bool {
        matches!(self, Drive::Steady(0.0))
    }

    /// Whether it changes with time.
    pub fn varies(&self) -> bool {
        matches!(self, Drive::Varying(_))
    }
}

impl Default for Drive {
    fn default() -> Drive {
        Drive::Steady(0.0)
    }
}

impl From<f64> for Drive {
    fn from(value: f64) -> Drive {
        Drive::Steady(value)
    }
}

/// A function equals only its own clones.
impl PartialEq for Drive {
    fn eq(&self, other: &Drive) -> bool {
        match (self, other) {
            (Drive::Steady(own), Drive::Steady(other)) => own == other,
            (Drive::Varying(own), Drive::Varying(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

impl fmt::Debug for Drive {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Drive::Steady(value) => value.fmt(formatter),
            Drive::Varying(_) => formatter.write_str("f(t)"),
        }
    }
}
