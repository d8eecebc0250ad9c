//! A club: one host with many tables and no seat. Its members are [`Visitor`](crate::Visitor)s,
//! whom it tells of the [`Room`], and leads from table to table.

#[doc(hidden)]
pub use crate::session::venue::{Call, NewTable, Newcomer, Venue};
pub use crate::{
    entry::Ruling,
    room::{Room, RoomChange, Stay},
    wire::club::*,
};
