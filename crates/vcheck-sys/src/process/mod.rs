//! Commands that end with all their children.
