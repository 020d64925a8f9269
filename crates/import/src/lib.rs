//! Reads puzzle lists.
