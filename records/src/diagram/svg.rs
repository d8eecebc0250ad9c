//! Draws a diagram as SVG.

use quick_xml::escape::escape;

use super::{Diagram, Figure, Layout, Rgb, Style};

impl Diagram {
    /// The diagram as an SVG image, with coordinates.
    pub fn to_svg(&self, style: Style) -> String {
        let Layout { size: [width, height], paper, figures, .. } = self.layout(style);
        let figures: String = figures.iter().map(|figure| element(figure) + "\n").collect();
        let paper = paint(Some(paper));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" stroke-linecap="square">
<rect width="{width}" height="{height}" fill="{paper}"/>
{figures}</svg>
"#
        )
    }
}

fn element(figure: &Figure) -> String {
    match figure {
        Figure::Circle { center: [x, y], radius, fill, edge } => {
            let (width, ink) = edge.unzip();
            let (fill, ink, width) = (paint(*fill), paint(ink), width.unwrap_or(0));
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{ink}" stroke-width="{width}"/>"#
            )
        }
        Figure::Path { corners, width, ink } => {
            let name = if corners.first() == corners.last() { "polygon" } else { "polyline" };
            let points: Vec<_> = corners.iter().map(|[x, y]| format!("{x},{y}")).collect();
            let (points, ink) = (points.join(" "), paint(Some(*ink)));
            format!(
                r#"<{name} points="{points}" fill="none" stroke="{ink}" stroke-width="{width}"/>"#
            )
        }
        Figure::Text { center: [x, y], size, ink, text } => {
            // Not every renderer centres text upright, so the baseline is placed here.
            let (y, ink, text) = (y + (size * 36 + 50) / 100, paint(Some(*ink)), escape(text));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{text}</text>"#)
        }
    }
}

fn paint(color: Option<Rgb>) -> String {
    color.map_or("none".into(), |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
}
