//! How the notebooks of the ready practicals start.

use pocketcade_analysis::Model;
use pocketcade_words::{Message, message};

use super::Range;
use crate::file::Setup;
use crate::study::Study;

struct Practical {
    scene: &'static str,
    /// The columns that it uses, which an edit or a homework may have taken away.
    needs: &'static str,
    sweep: &'static str,
    computed: &'static [&'static str],
    axes: [&'static str; 2],
    /// What is found from a straight line, if one is fitted.
    derived: &'static str,
}

/// The pendulum's swing of 20° would make g 1.5% too small, so its period is that of a tiny swing.
const TINY_SWING: &str = "T₀² = (T * agm(1, cos(a / 2)))^2";

const PRACTICALS: [Practical; 6] = [
    Practical {
        scene: "pendulum",
        needs: "L a T",
        sweep: "L=0.5:3.5:0.2",
        computed: &[TINY_SWING],
        axes: ["L", "T₀²"],
        derived: "g = 4 * pi^2 / slope",
    },
    Practical {
        scene: "hooke",
        needs: "m x",
        sweep: "m=0.2:2:0.1",
        computed: &["F = m * g"],
        axes: ["F", "x"],
        derived: "k = 1 / slope",
    },
    Practical {
        scene: "spring",
        needs: "m T",
        sweep: "m=0.5:4:0.25",
        computed: &["T^2"],
        axes: ["m", "T^2"],
        derived: "k = 4 * pi^2 / slope",
    },
    Practical {
        scene: "friction",
        needs: "m Fk",
        sweep: "m=1:5:0.25",
        computed: &["N = m * g"],
        axes: ["N", "Fk"],
        derived: "μ = slope",
    },
    Practical {
        scene: "atwood",
        needs: "m1 m2 M a",
        sweep: "m1=1:3:0.1",
        computed: &["r = (m1 - m2) / (m1 + m2 + M / 2)"],
        axes: ["r", "a"],
        derived: "g = slope",
    },
    Practical {
        scene: "resonance",
        needs: "f A2",
        sweep: "f=0.3:2:0.05",
        computed: &[],
        axes: ["f", "A2"],
        derived: "",
    },
];

fn of(setup: &Setup) -> Option<&'static Practical> {
    let has = |name| setup.lesson.headings().any(|(own, _)| own == name);
    let origin = setup.origin()?;
    PRACTICALS.iter().find(|it| it.scene == origin && it.needs.split(' ').all(has))
}

/// What a notebook of this scene draws and fits at first.
pub(super) fn study(setup: &Setup) -> Study {
    of(setup).map_or_else(Study::default, |it| Study {
        computed: it.computed.iter().map(|&formula| formula.into()).collect(),
        x: it.axes[0].into(),
        y: it.axes[1].into(),
        // Scatter grows with a reading, for which a line through zero claims too small an error.
        model: (!it.derived.is_empty()).then_some(Model::Line),
        between: None,
        derived: it.derived.into(),
    })
}

/// The range that the scene's practical goes through, if it has one.
pub(crate) fn usual_sweep(setup: &Setup) -> Option<Range> {
    let fits = |it: &Range| {
        [it.from, it.to].iter().all(|&end| setup.lesson.slider_for(&it.slider, end).is_ok())
    };
    of(setup)?.sweep.parse().ok().filter(fits)
}

/// What a class must be told of a column that it has not computed itself.
pub(crate) fn explanation(study: &Study) -> Option<Message> {
    study.computed.iter().any(|it| it == TINY_SWING).then(|| message!("notebook-tiny-swing"))
}
