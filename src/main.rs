fn main() -> std::process::ExitCode {
    lianliankan::run()
}
