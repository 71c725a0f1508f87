//! An approved goal, judged on evidence.
