//! Checks that hand the verdict to others.

registry! {
    "any" => any::Any,
    "judge" => judge::Judge,
}

pub(crate) use self::any::judge as judge_any;
