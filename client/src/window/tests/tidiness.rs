//! Finds text and controls that are cut off or lie on one another, in what was really painted.

use eframe::egui::{LayerId, Rect, Shape, WidgetRect, epaint::ClippedShape};

use super::driver::Driver;

/// Glyphs may overhang their box a little.
const TOLERANCE: f32 = 1.0;

/// A piece of text or a control.
struct Item {
    name: String,
    rect: Rect,
    visible: Rect,
    /// It is in a scrolling area, whose top and bottom may cut it.
    scrolls: bool,
}

impl Driver {
    /// Fails if anything is cut off, overlaps, or has no name for a screen reader.
    #[track_caller]
    pub(crate) fn assert_tidy(&mut self) {
        self.settle();
        self.harness.check_accessibility();
        let faults = self.faults();
        assert!(faults.is_empty(), "{faults:#?}\non a screen that shows {:?}", self.texts());
    }

    pub(super) fn faults(&self) -> Vec<String> {
        [self.painted_texts().into_iter().map(|(item, _)| item).collect(), self.controls()]
            .iter()
            .flat_map(|items: &Vec<Item>| faults_among(items))
            .collect()
    }

    /// The texts that end in an ellipsis for want of room.
    pub(crate) fn shortened_texts(&self) -> Vec<String> {
        self.painted_texts()
            .into_iter()
            .filter(|(_, is_elided)| *is_elided)
            .map(|(item, _)| item.name)
            .collect()
    }

    /// Under a dialog, only the dialog's.
    fn painted_texts(&self) -> Vec<(Item, bool)> {
        let window = self.harness.ctx.content_rect();
        let shapes = &self.harness.output().shapes;
        let is_backdrop = |clipped: &ClippedShape| matches!(&clipped.shape, Shape::Rect(shape) if shape.rect.contains_rect(window) && shape.fill.a() > 0);
        let on_top = shapes.iter().rposition(is_backdrop).unwrap_or(0);
        let text = |clipped: &ClippedShape| {
            let Shape::Text(text) = &clipped.shape else { return None };
            let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect);
            // A text field scrolls sideways.
            let is_field = clip.height() < 40.0;
            let rect = if is_field { rect.intersect(clip) } else { rect };
            let scrolls = clip.y_range() != window.y_range();
            let item = Item {
                name: text.galley.text().to_owned(),
                rect,
                visible: rect.intersect(clip),
                scrolls,
            };
            (rect.is_positive() && !item.name.is_empty()).then_some((item, text.galley.elided))
        };
        shapes[on_top..].iter().filter_map(text).collect()
    }

    fn controls(&self) -> Vec<Item> {
        let ctx = &self.harness.ctx;
        let window = ctx.content_rect();
        let layer = ctx.memory(|memory| memory.top_modal_layer()).unwrap_or(LayerId::background());
        ctx.viewport(|viewport| {
            let controls = viewport
                .prev_pass
                .widgets
                .get_layer(layer)
                .filter(|widget| widget.sense.is_focusable());
            let item = |widget: &WidgetRect| Item {
                name: format!("the control at {:?}", widget.rect),
                rect: widget.rect,
                visible: widget.interact_rect.intersect(window),
                // Whether it can be scrolled to is told by its text.
                scrolls: true,
            };
            controls.map(item).collect()
        })
    }
}

fn faults_among(items: &[Item]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let lost = item.rect.size() - item.visible.size();
        if lost.x > TOLERANCE || (lost.y > TOLERANCE && !item.scrolls) {
            faults.push(format!("{:?} is cut off", item.name));
        }
        for other in &items[..index] {
            if item.visible.intersect(other.visible).size().min_elem() > TOLERANCE {
                faults.push(format!("{:?} overlaps {:?}", item.name, other.name));
            }
        }
    }
    faults
}
