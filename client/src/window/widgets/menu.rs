//! A menu at a place on the screen.

use eframe::egui::{
    Align2, Area, Color32, Context, Frame, Id, Key, KeyboardShortcut, Modal, Modifiers, Order,
    Pos2, Rect, Role, Sense, Ui, UiKind, WidgetInfo, vec2,
};

use super::button::react;
use crate::window::theme::{Type, palette, space};

const SIZE: [f32; 2] = [300.0, 28.0];

pub(crate) struct MenuItem<T> {
    pub(crate) label: String,
    pub(crate) key: Option<(Modifiers, Key)>,
    /// An item that is disabled has none.
    pub(crate) value: Option<T>,
}

/// Shows a menu while it is called. Returns what was chosen, and whether the menu stays.
pub(crate) fn menu<T>(
    ctx: &Context,
    at: Pos2,
    name: &str,
    groups: impl Iterator<Item = Vec<MenuItem<T>>>,
) -> (Option<T>, bool) {
    let (groups, id) = (Vec::from_iter(groups), Id::unique("menu"));
    // Each length has an area of its own, as an area remembers its size.
    let id = id.with(groups.iter().map(Vec::len).sum::<usize>());
    let area = Area::new(id).kind(UiKind::Modal).sense(Sense::hover()).order(Order::Foreground);
    let modal = Modal::new(id).area(area.fixed_pos(at).constrain(true).fade_in(false));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(space::XS);
    let shown = modal.frame(frame).backdrop_color(Color32::from_black_alpha(12)).show(ctx, |ui| {
        ui.set_width(SIZE[0]);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.accesskit_node_builder(id, |node| node.set_label(name));
        let mut chosen = None;
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for item in group {
                let is_clicked = ui.add_enabled_ui(item.value.is_some(), |ui| row(ui, &item)).inner;
                chosen = item.value.filter(|_| is_clicked).or(chosen);
            }
        }
        chosen
    });
    let stays = !shown.should_close()
        && !shown.backdrop_response.secondary_clicked()
        && shown.inner.is_none();
    (shown.inner, stays)
}

/// Where the right button was clicked in this frame, if that was in `rect` and under no dialog.
pub(crate) fn right_click_in(ui: &Ui, rect: Rect) -> Option<Pos2> {
    let at = ui
        .input(|input| input.pointer.interact_pos().filter(|_| input.pointer.secondary_clicked()));
    at.filter(|_| {
        ui.rect_contains_pointer(rect)
            && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
    })
}

fn row<T>(ui: &mut Ui, item: &MenuItem<T>) -> bool {
    let (rect, response) = ui.allocate_exact_size(SIZE.into(), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), &item.label));
    let is_pointed_at = response.hovered() && ui.input(|input| input.pointer.is_moving());
    if ui.is_enabled() && (is_pointed_at || ui.memory(|memory| memory.focused().is_none())) {
        response.request_focus();
    }
    let (palette, painter) = (palette(ui), ui.painter());
    let fill = if response.has_focus() { palette.control } else { Color32::TRANSPARENT };
    painter.rect_filled(rect, space::XS, react(fill, palette.text, &response));
    let inner = rect.shrink2(vec2(space::S, 0.0));
    let write = |align: Align2, text: &str, style: Type, ink| {
        painter.text(align.pos_in_rect(&inner), align, text, style.font(), ink);
    };
    write(Align2::LEFT_CENTER, &item.label, Type::Body, palette.text);
    if let Some((with, key)) = item.key {
        let keys = ui.ctx().format_shortcut(&KeyboardShortcut::new(with, key));
        write(Align2::RIGHT_CENTER, &keys, Type::Caption, palette.muted);
    }
    response.clicked()
}
