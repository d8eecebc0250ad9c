//! A club: one host with many tables and no seat. Its members are [`Visitor`](crate::Visitor)s,
//! whom it tells of the [`Room`], and leads from table to table.

pub use crate::{
    entry::Ruling,
    room::{Room, RoomChange, RoomView},
    text::clean_title,
    wire::club::*,
};
