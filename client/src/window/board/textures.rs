//! Keeps the generated wood and stones on the graphics card.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use eframe::egui::{
    ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions,
    epaint::textures::TextureFilter,
};
use gomoku_rules::Color;

use crate::window::art;

/// Resizing the window passes through many sizes of stone, which are not worth keeping.
const MOST_KEPT: usize = 48;
const LARGEST_STONE: usize = 256;

static WOOD: LazyLock<Arc<ColorImage>> = LazyLock::new(|| Arc::new(art::wood()));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Texture {
    Wood,
    Shadow,
    /// Made at the size in pixels that it is shown at, which keeps its edge sharp.
    Stone(Color, usize),
}

type Cache = HashMap<Texture, TextureHandle>;

impl Texture {
    pub(super) fn id(self, ctx: &Context) -> TextureId {
        let cached = |cache: &mut Cache| cache.get(&self).map(TextureHandle::id);
        with_cache(ctx, cached).unwrap_or_else(|| {
            let handle = self.load(ctx);
            let id = handle.id();
            with_cache(ctx, |cache| {
                if cache.len() >= MOST_KEPT {
                    cache.retain(|texture, _| !matches!(texture, Self::Stone(..)));
                }
                cache.insert(self, handle)
            });
            id
        })
    }

    fn load(self, ctx: &Context) -> TextureHandle {
        let linear = TextureOptions::LINEAR;
        let (image, options) = match self {
            Self::Wood => {
                (Arc::clone(&WOOD), linear.with_mipmap_mode(Some(TextureFilter::Nearest)))
            }
            Self::Shadow => (Arc::new(art::shadow()), linear),
            Self::Stone(color, side) => {
                (Arc::new(art::stone(color, side.clamp(4, LARGEST_STONE))), linear)
            }
        };
        ctx.load_texture(format!("{self:?}"), image, options)
    }
}

fn with_cache<R>(ctx: &Context, action: impl FnOnce(&mut Cache) -> R) -> R {
    ctx.data_mut(|data| action(data.get_temp_mut_or_default(Id::unique("board textures"))))
}
