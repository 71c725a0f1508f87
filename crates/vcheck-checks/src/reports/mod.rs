//! What test runners and coverage tools report.
