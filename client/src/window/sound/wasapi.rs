//! The sound device on Windows.

use cpal::{
    BufferSize, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

/// Plays what `mix` writes until the result is dropped.
pub(super) fn open(mut mix: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    // Windows converts this to what the device wants.
    let format =
        StreamConfig { channels: 1, sample_rate: 48_000, buffer_size: BufferSize::Default };
    let device = cpal::default_host().default_output_device()?;
    let stream = device.build_output_stream(format, move |out, _| mix(out), drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
