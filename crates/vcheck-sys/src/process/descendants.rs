//! Which processes belong to a keeper, and signalling those alone.

use std::collections::HashSet;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getsid};

use super::table::{self, Process};

pub(super) struct Descendants {
    keeper: Pid,
    members: Vec<Process>,
}

impl Descendants {
    /// The keeper leads a session, and must be alive or not yet reaped, so that its id is still its own.
    pub fn of(keeper: Pid) -> Self {
        Self { keeper, members: Vec::new() }
    }

    /// Looks at the system's table again, and says how many members there are.
    pub fn refresh(&mut self) -> usize {
        self.choose_from(table::processes());
        self.members.len()
    }

    pub fn signal(&mut self, signal: Signal) {
        self.refresh();
        for member in &self.members {
            // An id that passed to a stranger since the table was read is in another session.
            if getsid(Some(member.pid)) == Ok(member.session) {
                let _ = kill(member.pid, signal);
            }
        }
    }

    /// A member is in the keeper's session, was a member before, or is the child of a member or of the keeper.
    fn choose_from(&mut self, mut others: Vec<Process>) {
        let earlier: HashSet<_> = self.members.drain(..).map(|member| (member.pid, member.started)).collect();
        let mut parents = HashSet::from([self.keeper]);
        others.retain(|process| process.pid != self.keeper);
        loop {
            let known = self.members.len();
            self.members.extend(others.extract_if(.., |process| {
                process.session == self.keeper
                    || parents.contains(&process.parent)
                    || earlier.contains(&(process.pid, process.started))
            }));
            if self.members.len() == known {
                return;
            }
            parents.extend(self.members[known..].iter().map(|member| member.pid));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows are id, parent, session and start.
    fn members(descendants: &mut Descendants, rows: &[[i32; 4]]) -> Vec<i32> {
        let process = |&[pid, parent, session, started]: &[i32; 4]| Process {
            pid: Pid::from_raw(pid),
            parent: Pid::from_raw(parent),
            session: Pid::from_raw(session),
            started: started as u64,
        };
        descendants.choose_from(rows.iter().map(process).collect());
        descendants.members.iter().map(|member| member.pid.as_raw()).collect()
    }

    #[test]
    fn children_in_other_sessions_belong_and_neighbours_do_not() {
        let rows = [[5, 1, 5, 0], [9, 12, 12, 4], [10, 5, 10, 1], [11, 10, 10, 2], [12, 11, 12, 3], [13, 5, 5, 5]];
        assert_eq!(members(&mut Descendants::of(Pid::from_raw(10)), &rows), [11, 12, 9]);
    }

    #[test]
    fn an_orphan_is_remembered_but_a_stranger_with_its_id_is_not() {
        let mut descendants = Descendants::of(Pid::from_raw(10));
        assert_eq!(members(&mut descendants, &[[11, 10, 10, 2], [12, 11, 12, 3]]), [11, 12]);
        assert_eq!(members(&mut descendants, &[[12, 1, 12, 3]]), [12]);
        assert_eq!(members(&mut descendants, &[[12, 1, 12, 8]]), [0; 0]);
    }
}
