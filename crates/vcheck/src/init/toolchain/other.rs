use super::{Silencer, Step, Toolchain};
use crate::init::folder::{Folder, places};

const GLOB: &str = "*.{c,h,cc,cpp,hpp,java,kt,cs,rb,php,swift,sh,lua,ex,hs,zig}";
const IGNORED: Silencer = Silencer {
    id: "no-new-pragma",
    regex: r"(GCC|clang)\s+(diagnostic\s+ignored|system_header)",
    example: r#"#pragma GCC diagnostic ignored "-Wall""#,
};

pub fn toolchain(folder: &Folder) -> Toolchain {
    let has_make = folder.has("Makefile");
    Toolchain {
        glob: GLOB,
        extension: "c",
        sources: places(&folder.code(GLOB, &["tests", "test", "spec"]), GLOB),
        tests: folder.present(&["tests", "test", "spec"]),
        settings: folder.present(&["Makefile"]),
        test: has_make.then(|| Step::of("make test")),
        // Without -B, a file that is up to date would not repeat its warnings.
        build: has_make.then(|| Step { fault: r"\b(warning|error):", silencers: &[IGNORED], ..Step::of("make -B") }),
        port: 8000,
        ..Toolchain::default()
    }
}
