// This has Cargo link the program again when the linker script changes. Were build.rs to watch the script, all the C++
// would be compiled again too.
const _: &str = include_str!("../resources/start-order.ld");

fn main() -> std::process::ExitCode {
    lianliankan::run()
}
