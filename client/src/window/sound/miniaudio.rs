//! The sound device everywhere but on Windows.

use std::fs;

use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

/// Plays what `mix` writes until the result is dropped.
pub(super) fn open(mut mix: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    let mut context = ContextBuilder::new();
    if cfg!(target_os = "linux") {
        // Asked for a sound card where there is none, ALSA fills the terminal with complaints.
        context.preferred_backends(
            [Backend::PulseAudio].into_iter().chain(has_sound_card().then_some(Backend::Alsa)),
        );
    }
    let context = context.build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, out| mix(out))
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}

fn has_sound_card() -> bool {
    let mut devices = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().to_string_lossy().starts_with("pcm"))
}
