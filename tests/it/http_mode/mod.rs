//! HTTP mode, through the real binary on loopback.

mod conformance;
mod front;
#[cfg(target_os = "linux")]
mod load;
#[cfg(unix)]
mod replicas;
mod served;
mod sessions;
mod start_up;
mod users;
