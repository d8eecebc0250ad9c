//! Checks on the values of flags.

#[derive(Debug, thiserror::Error)]
#[error("not a number from 0 to 1")]
pub(crate) struct NotAShare;

/// A number from 0 to 1, and so never NaN, which would spread to all that it touched.
pub(crate) fn share<T: std::str::FromStr + Into<f64> + Copy>(text: &str) -> Result<T, NotAShare> {
    text.parse().ok().filter(|&share: &T| (0.0..=1.0).contains(&share.into())).ok_or(NotAShare)
}
