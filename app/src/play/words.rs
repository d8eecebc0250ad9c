//! The words for tables, the network and clubs. They include those of the parts below.

mod club;
mod network;
mod printouts;
mod status;
mod table;

pub use self::{club::*, network::page_url, printouts::*, status::*, table::*};
pub use crate::store::words::*;
