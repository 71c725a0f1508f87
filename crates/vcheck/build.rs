//! Rebuilds the binary when an embedded folder changes, and links it so that it starts quickly.

fn main() {
    for folder in ["skill", "examples"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if std::env::var("HOST") == std::env::var("TARGET") {
        shorten_loading();
    }
}

/// Loading is most of what a small check costs.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn shorten_loading() {
    unsafe extern "C" {
        safe fn gnu_get_libc_version() -> *const std::ffi::c_char;
    }

    // With the unwinder linked in, there is one library fewer to load.
    println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");

    // SAFETY: glibc returns a constant C string.
    let version = unsafe { std::ffi::CStr::from_ptr(gnu_get_libc_version()) }.to_string_lossy();
    if version.split('.').map_while(|number| number.parse::<u32>().ok()).ge([2, 36]) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}
