//! A drawing as an SVG file, whose text can be searched and edited.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::BytesText;

use super::{Drawing, Mark, Point, level, opened, rounded};

impl Drawing {
    /// Draws on white. A screen reader calls the picture by its `title`.
    pub fn write_svg(&self, out: impl Write, title: &str) -> io::Result<()> {
        let [width, height] = self.size.map(rounded);
        let mut file = Writer::new_with_indent(out, b' ', 0);
        let svg = file.create_element("svg").with_attributes([
            ("xmlns", "http://www.w3.org/2000/svg"),
            ("width", &format!("{width}pt")),
            ("height", &format!("{height}pt")),
            ("viewBox", &format!("0 0 {width} {height}")),
            ("font-family", "Ubuntu, Arial, Helvetica, sans-serif"),
            ("stroke-linejoin", "round"),
        ]);
        svg.write_inner_content(|file| {
            file.create_element("title").write_text_content(BytesText::new(title))?;
            let paper = [("width", "100%"), ("height", "100%"), ("fill", "#fff")];
            file.create_element("rect").with_attributes(paper).write_empty()?;
            self.marks.iter().try_for_each(|(mark, grey)| write_mark(file, mark, *grey))
        })?;
        file.get_mut().write_all(b"\n")
    }
}

fn write_mark(file: &mut Writer<impl Write>, mark: &Mark, grey: f32) -> io::Result<()> {
    let colour = &*format!("#{0:02x}{0:02x}{0:02x}", level(grey));
    let number = |length: f32| rounded(length).to_string();
    let list = |points: &[Point]| {
        Vec::from_iter(points.as_flattened().iter().copied().map(number)).join(" ")
    };
    match mark {
        Mark::Polygon(corners) => {
            let attributes = [("points", &*list(corners)), ("fill", colour)];
            file.create_element("polygon").with_attributes(attributes).write_empty()?
        }
        Mark::Line { points, width, dash } => {
            let (points, is_closed) = opened(points);
            file.create_element(if is_closed { "polygon" } else { "polyline" })
                .with_attributes([("points", &*list(points)), ("fill", "none")])
                .with_attributes([("stroke", colour), ("stroke-width", &number(*width))])
                .with_attributes(dash.map(number).as_deref().map(|it| ("stroke-dasharray", it)))
                .write_empty()?
        }
        Mark::Text(text) => file
            .create_element("text")
            .with_attributes([("x", &*number(text.at[0])), ("y", &number(text.at[1]))])
            .with_attributes([("font-size", &*number(text.size)), ("fill", colour)])
            .with_attributes(text.is_centred.then_some(("text-anchor", "middle")))
            .with_attributes(text.is_bold.then_some(("font-weight", "bold")))
            .write_text_content(BytesText::new(&text.text))?,
    };
    Ok(())
}
