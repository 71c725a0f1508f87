//! A long-running command under limits of spend, time and stall.
